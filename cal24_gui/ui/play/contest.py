"""A contest in the computer room: the field for its code, and its result."""

from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QWidget

from cal24_gui.core.presets import preset_name
from cal24_gui.play.contest_code import new_contest_code, read_code
from cal24_gui.play.modes.sprint import Sprint
from cal24_gui.ui import theme
from cal24_gui.ui.board.felt import Felt
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.match_words import code_text, contest_note
from cal24_gui.ui.widgets.card_art import paint_text
from cal24_gui.ui.widgets.choices import attach_menu
from cal24_gui.ui.widgets.controls import STRETCH, button, column, label, row, set_role
from cal24_gui.ui.widgets.fields import show_values
from cal24_gui.ui.widgets.keyboard import DirectEdit
from cal24_gui.words.game import clock_text
from cal24_gui.words.language import tr


class CodeRow(QWidget):
    """A pupil types the code here, and a teacher makes one."""

    def __init__(self, services: Services, mode: Sprint) -> None:
        super().__init__()
        self._services = services
        self._mode = mode
        send = services.games.send
        self.field = DirectEdit(maxLength=12, placeholderText=tr("Contest code"))
        self.field.setAccessibleName(tr("Contest code"))
        self.field.setFixedWidth(150)
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.textEdited.connect(lambda text: send(mode.type_code, text))
        self.field.returnPressed.connect(lambda: send(mode.start_contest))
        self._start = button(tr("Start the contest"), partial(send, mode.start_contest))
        self._make = QPushButton(tr("Make a code"))
        attach_menu(self._make)
        self._make.menu().addAction(tr("Two minutes"), partial(self._make_code, False))
        self._make.menu().addAction(tr("20 hands in 20 minutes"), partial(self._make_code, True))
        self.note = label(role="message", wrap=True)
        self.note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        controls = row(STRETCH, self.field, self._start, self._make, STRETCH, gap=6)
        self.setLayout(column(controls, self.note, gap=4))
        self.setContentsMargins(0, 10, 0, 0)

    def draw(self) -> None:
        mode = self._mode
        show_values({self.field: mode.typed_code})
        has_code = bool(read_code(mode.typed_code))
        self._start.setEnabled(has_code)
        set_role(self._start, "bright" if has_code else "")
        self._make.setEnabled(bool(preset_name(mode.variant)))
        self.note.setText(code_text(mode))

    def _make_code(self, is_long: bool) -> None:
        code = new_contest_code(self._mode.variant, is_long, self._services.world.random)
        self._services.games.send(self._mode.type_code, str(code or ""))
        self.field.setFocus()  # Enter must now start the contest, and no ordinary Sprint.


class ContestResult(Felt):
    """The score is as large as the window allows, to be read from the aisle."""

    def __init__(self, onward: QPushButton) -> None:
        super().__init__()
        self.name, self.score, self.time = "", "", ""
        self.note = label(role="news", wrap=True)
        self.note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(STRETCH, self.note, row(STRETCH, onward, STRETCH), margin=12))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # A late Enter must not hide the result.

    def show_sprint(self, sprint: Sprint, name: str) -> None:
        """Where the hands never run out, the time says nothing."""
        hands = sprint.course.hands
        self.name = "" if name == tr("Me") else name
        self.score = f"{sprint.solved} / {hands}" if hands else str(sprint.solved)
        self.time = clock_text(sprint.seconds_spent) if hands else tr("solved", "under a number")
        self.note.setText(contest_note(sprint))
        self.setAccessibleName(f"{self.name} {self.score} {self.time}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        height, width = self.note.y(), 0.9 * self.width()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for text, middle, size, ink in (
                (self.name, 0.12, 0.13, theme.ON_FELT),
                (self.score, 0.5, 0.62, theme.GOLD),
                (self.time, 0.88, 0.17, theme.ON_FELT),
            ):
                centre = QPointF(self.width() / 2, middle * height)
                paint_text(painter, text, centre, size * height, width, QColor(ink))
