"""The one table: the felt, the line and the pad. It draws a mode's hand, and sends it events."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from cal24_gui.play.modes.attempt import Attempt, FeedbackKind
from cal24_gui.play.modes.mode import Mode, Phase
from cal24_gui.play.round.clicking import is_miss
from cal24_gui.play.round.round import Round
from cal24_gui.ui.board.card_table import CardTable
from cal24_gui.ui.board.line import Line
from cal24_gui.ui.board.pad import Pad
from cal24_gui.ui.board.pointer import Pointer
from cal24_gui.ui.board.words import stands_out, table_text
from cal24_gui.ui.page import Services
from cal24_gui.ui.services.tones import Sound
from cal24_gui.ui.widgets.controls import column, lead_focus
from cal24_gui.ui.widgets.keyboard import letter_of

_CELEBRATED = (
    FeedbackKind.RIGHT,
    FeedbackKind.NEW_WAY,
    FeedbackKind.NO_SOLUTION,
    FeedbackKind.OTHER_TECHNIQUE,
)
_WRONG = FeedbackKind.WRONG, FeedbackKind.TIME_UP, FeedbackKind.HAS_SOLUTION


class Board(QWidget):
    def __init__(self, services: Services, mode: Mode) -> None:
        super().__init__()
        self.hot_keys: dict[str, Callable[[], object]] = {}  # These letters are not typed.
        self._mode = mode
        self._send = send = services.games.send
        self._settings = services.settings
        self._sounds = services.sounds
        # What was last drawn is kept only so that a change can be animated and heard.
        self._attempt: Attempt | None = mode.attempt
        self._round, self._feedback, self._second = self.round, mode.feedback, mode.counted_second

        self.felt = CardTable()
        self.felt.spread.pressed.connect(lambda place: send(mode.press, place))
        self.felt.spread.dropped.connect(lambda place, onto: send(mode.drop, place, onto))
        self.line = Line(self._set_auto_brackets)
        self.line.edit.textEdited.connect(self._typed)
        self.line.edit.installEventFilter(self)
        self.line.edit.returnPressed.connect(lambda: send(mode.enter))
        self.pad = Pad(mode, send)
        self.pointer = Pointer(self)
        self.setLayout(column((self.felt, 1), self.line, self.pad, gap=8))
        lead_focus(self, self.line.edit)

    @property
    def round(self) -> Round | None:
        return self._mode.attempt.shown if self._mode.attempt else None

    def draw(self, message: str = "") -> None:
        """A `message` is said in the place of the table's own words."""
        mode, now, spread = self._mode, self.round, self.felt.spread
        focused = self.focusWidget()
        spread.slides = self._settings.animations
        for card in spread.cards:
            card.is_big = self._settings.big_numbers
        spread.show_round(now, bool(mode.live), mode.lit, is_won=bool(mode.answer))
        self.felt.show_target(now.challenge.rules if now else None)
        is_over = mode.phase in (Phase.FINISHED, Phase.LOBBY)
        is_news = bool(message) or stands_out(mode)
        self.felt.say(message or table_text(mode), is_news, mode.answer, is_over)
        self.line.draw(mode)
        self.pad.draw()
        self._point()
        if focused and not (focused.isEnabled() and focused.isVisible()) and self.isVisible():
            self._refocus()
        self._show_what_happened()
        self._attempt = mode.attempt or self._attempt
        self._round, self._feedback, self._second = now, mode.feedback, mode.counted_second

    def take_key(self, event: QKeyEvent) -> None:
        """Takes a key that the focused widget had no use for, so typing works from anywhere."""
        edit = self.line.edit
        types = event.text() or event.key() in (Qt.Key.Key_Dead_Circumflex, Qt.Key.Key_Escape)
        if types and self.isVisible() and self.window().focusWidget() is not edit:
            edit.setFocus()
            QApplication.sendEvent(edit, event)
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        height = min(max(40, self.height() // 10), 80)
        self.line.setFixedHeight(height)
        self.pad.setFixedHeight(height)

    def eventFilter(self, edit: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        now, key = self.round, event.key()
        ends_in_a_click = now and now.keys and not now.typed
        if hot := self.hot_keys.get(letter_of(event)):
            hot()
        elif key == Qt.Key.Key_Escape:
            self._send(self._mode.deselect)
        elif key == Qt.Key.Key_Backspace and ends_in_a_click and self._cursor_is_at_end():
            self._send(self._mode.undo)
        else:
            return False
        return True

    def _cursor_is_at_end(self) -> bool:
        edit = self.line.edit
        end = len(edit.text().encode("utf-16-le")) // 2  # Qt counts in UTF-16 units.
        return edit.cursorPosition() == end and not edit.hasSelectedText()

    def _typed(self, line: str) -> None:
        self._send(self._mode.write, line, self._cursor_is_at_end())

    def _set_auto_brackets(self, auto_brackets: bool) -> None:
        self._send(self._mode.set_auto_brackets, auto_brackets)
        self._settings.auto_brackets = auto_brackets

    def _point(self) -> None:
        key, target = self._mode.pointed, None
        if key is not None:
            target = self.felt.spread.cards[key] if isinstance(key, int) else self.pad.keys[key]
        self.pointer.point_at(target, self._settings.animations)

    def _show_what_happened(self) -> None:
        """A deal, a win, a miss and a step each have their own motion and sound."""
        mode, now, before, moves = self._mode, self.round, self._round, self._settings.animations
        news = mode.feedback.kind if mode.feedback and mode.feedback is not self._feedback else None
        if mode.attempt is not self._attempt:
            before = None
            if moves and mode.attempt and self._attempt:
                self.felt.spread.deal()
        if mode.attempt and news in _CELEBRATED:
            self._sounds.play(Sound.WIN)
            if moves:
                self.felt.confetti.burst()
        elif now and before and mode.live and is_miss(now) and not is_miss(before):
            self._sounds.play(Sound.WRONG)
            for card in self.felt.spread.cards:
                if card.missed and moves:
                    card.shake()
        elif news in _WRONG:
            self._sounds.play(Sound.WRONG)
        elif now and before and len(now.merges) > len(before.merges):
            self._sounds.play(Sound.MERGE)
        elif mode.counted_second not in (None, self._second):
            self._sounds.play(Sound.TICK)

    def _refocus(self) -> None:
        """The focused control has just gone, so the focus goes to a card that can come next."""
        cards = (card for card in self.felt.spread.cards if card.isVisible() and card.isEnabled())
        next((card for card in cards if not card.used), self.line.edit).setFocus()
