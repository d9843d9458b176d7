"""The lobby's form for a match of teams: their names, the hands, and the goal."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from cal24_gui.core.library import Record
from cal24_gui.play.modes.projector import Projector
from cal24_gui.play.modes.scoreboard import GOALS, MAX_TEAMS
from cal24_gui.store.kept_hands import LibraryHands
from cal24_gui.store.library_file import LibraryFile
from cal24_gui.ui import theme
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.match_words import colour_name, match_goal_text
from cal24_gui.ui.services.players import MAX_NAME
from cal24_gui.ui.widgets.controls import STRETCH, column, row
from cal24_gui.ui.widgets.fields import combo, show_options, show_values
from cal24_gui.ui.widgets.kept_words import record_name
from cal24_gui.words.game import level_names
from cal24_gui.words.language import tr

_MIXED = "mixed"
_IN_USE = "in use"  # This entry stands for the hands that the match has been given.


class TeamsForm(QWidget):
    def __init__(self, services: Services, mode: Projector, *more: QWidget) -> None:
        """`more` are the owner's own choices, which go beside these."""
        super().__init__()
        self._mode = mode
        self._library = LibraryHands(LibraryFile(services.settings.folder))
        self._send = services.games.send
        self.names = [self._name_field(side) for side in range(MAX_TEAMS)]
        self.hands = combo({}, None, self._choose_hands)
        self.hands.setAccessibleName(tr("The hands"))
        self.hands.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.hands.setMinimumContentsLength(12)
        self.goal = combo(dict(enumerate(map(match_goal_text, GOALS))), None, self._choose_goal)
        self.goal.setAccessibleName(tr("When the match ends"))
        names = row(STRETCH, *((field, 100) for field in self.names), STRETCH, gap=6)
        choices = row(STRETCH, self.hands, self.goal, *more, STRETCH, gap=6)
        self.setLayout(column(names, choices, gap=6))

    @property
    def _kept(self) -> dict[str, Record]:
        return {record.key: record for record in self._mode.source.records or ()}

    def draw(self) -> None:
        scoreboard, source = self._mode.scoreboard, self._mode.source
        for side, field in enumerate(self.names):
            field.setVisible(side < len(scoreboard.teams))
            prompt = tr("{colour} (type a name)") if len(scoreboard.teams) <= 3 else "{colour}"
            field.setPlaceholderText(prompt.format(colour=colour_name(side)))
        show_values(dict(zip(self.names, (side.name for side in scoreboard.teams), strict=False)))
        show_values({self.goal: GOALS.index(scoreboard.goal)})
        options: dict[object, str] = {_MIXED: tr("Mixed levels")}
        options |= level_names().items()
        options |= {key: record_name(record)[:40] for key, record in self._kept.items()}
        chosen: object = source.level or _MIXED
        if source.hands or source.name:
            chosen = next((key for key in self._kept if options[key] == source.name), _IN_USE)
            options.setdefault(
                chosen, source.name or tr("These %n hand(s)", None, len(source.hands))
            )
        show_options(self.hands, options, chosen)

    def showEvent(self, event: QShowEvent) -> None:
        self._send(self._mode.source.list_kept, self._library)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for field in self.names:
            field.setMaximumWidth(max(230, self.width() // 4))

    def _name_field(self, side: int) -> QLineEdit:
        field = QLineEdit(maxLength=MAX_NAME)
        field.setAccessibleName(colour_name(side))
        field.setProperty("role", "side")
        field.setStyleSheet(f"QLineEdit {{ background: {theme.TEAMS[side]} }}")
        field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        field.textChanged.connect(
            lambda name: self._send(self._mode.scoreboard.set_name, side, name)
        )
        field.editingFinished.connect(lambda: field.home(False))  # A long name shows its start.
        return field

    def _choose_goal(self) -> None:
        self._send(self._mode.scoreboard.set_goal, GOALS[self.goal.currentData()])

    def _choose_hands(self) -> None:
        chosen = self.hands.currentData()
        if record := self._kept.get(chosen):
            self._send(self._mode.load_hands, record, record_name(record)[:40])
        elif chosen != _IN_USE:
            self._send(self._mode.set_level, None if chosen == _MIXED else chosen)
