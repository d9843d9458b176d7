"""A lobby's form for a match: the names of the sides, the hands, and the goal."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from cal24_gui.core.cards import Challenge
from cal24_gui.core.library import Kind, Record
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.play.modes.match import GOALS, MAX_SIDES, Match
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

_KINDS = Kind.LIST, Kind.PAPER
_MIXED = "mixed"
_IN_USE = "in use"  # This entry stands for the hands that the match has been given.
_MOST_KEPT = 20  # The menu has so many of the latest lists and papers.


class MatchForm(QWidget):
    def __init__(self, services: Services, mode: Match, *more: QWidget) -> None:
        """`more` are the owner's own choices, which go beside these."""
        super().__init__()
        self._services = services
        self._mode = mode
        self._send = services.games.send
        self._kept: dict[str, Record] = {}
        self.names = [self._name_field(side) for side in range(MAX_SIDES)]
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

    def draw(self) -> None:
        mode = self._mode
        for side, field in enumerate(self.names):
            field.setVisible(side < len(mode.sides))
            prompt = tr("{colour} (type a name)") if len(mode.sides) <= 3 else "{colour}"
            field.setPlaceholderText(prompt.format(colour=colour_name(side)))
        show_values(dict(zip(self.names, (side.name for side in mode.sides), strict=False)))
        show_values({self.goal: GOALS.index(mode.goal)})
        options: dict[object, str] = {_MIXED: tr("Mixed levels")}
        options |= level_names().items()
        options |= {key: record_name(record)[:40] for key, record in self._kept.items()}
        chosen: object = mode.level or _MIXED
        if mode.hands or mode.source:
            chosen = next((key for key in self._kept if options[key] == mode.source), _IN_USE)
            options.setdefault(chosen, mode.source or tr("These %n hand(s)", None, len(mode.hands)))
        show_options(self.hands, options, chosen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for field in self.names:
            field.setMaximumWidth(max(230, self.width() // 4))

    def showEvent(self, event: QShowEvent) -> None:
        file = LibraryFile(self._services.settings.folder)
        self._services.worker.start(self, lambda _: file.read(_KINDS), self._list_kept)

    def hideEvent(self, event: QHideEvent) -> None:
        self._services.worker.stop(self)

    def _list_kept(self, records: list[Record] | Refusal) -> None:
        """Hands and Worksheets say why, if the file cannot be read."""
        if not isinstance(records, Refusal):
            latest = sorted(records, key=lambda record: record.changed)[::-1][:_MOST_KEPT]
            self._kept = {record.key: record for record in latest}
            self.draw()

    def _name_field(self, side: int) -> QLineEdit:
        field = QLineEdit(maxLength=MAX_NAME)
        field.setAccessibleName(colour_name(side))
        field.setProperty("role", "side")
        field.setStyleSheet(f"QLineEdit {{ background: {theme.SIDES[side]} }}")
        field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        field.textChanged.connect(lambda name: self._send(self._mode.set_name, side, name))
        field.editingFinished.connect(lambda: field.home(False))  # A long name shows its start.
        return field

    def _choose_goal(self) -> None:
        self._send(self._mode.set_goal, GOALS[self.goal.currentData()])

    def _choose_hands(self) -> None:
        chosen = self.hands.currentData()
        if record := self._kept.get(chosen):
            self._send(self._mode.load_hands, record_name(record)[:40], partial(_load, record))
        elif chosen != _IN_USE:
            self._send(self._mode.set_level, None if chosen == _MIXED else chosen)


def _load(record: Record, variant: Variant, check_cancelled: CancelCheck) -> list[Challenge]:
    """The readers are imported here, on the worker, as most matches never need them."""
    from cal24_gui.files.reading.kept_hands import hands_in

    return hands_in(record, variant, check_cancelled)
