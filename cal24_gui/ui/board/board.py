"""The table, the answer line and the keys. It draws a mode's hand, and sends it events."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from cal24_gui.core.solver.school import needs_only_sums
from cal24_gui.play.modes.attempt import Attempt, Feedback, FeedbackKind
from cal24_gui.play.modes.mode import Mode, Phase
from cal24_gui.play.round.round import Round
from cal24_gui.ui.board.answering import AnswerLine, Pad
from cal24_gui.ui.board.felt import CardTable
from cal24_gui.ui.board.reveal import Reveal
from cal24_gui.ui.board.words import stands_out, table_text
from cal24_gui.ui.page import Services
from cal24_gui.ui.services.tones import Sound
from cal24_gui.ui.widgets.controls import STRETCH, column, framed, lead_focus, row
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
        self._round = self.round
        self._feedback: Feedback | None = mode.feedback
        self._second = mode.counted_second
        self._typed_on: Attempt | None = None  # The keyboard has been used for this hand.

        self.felt = CardTable()
        self.felt.spread.pressed.connect(lambda place: send(mode.press, place))
        self.felt.spread.dropped.connect(lambda place, onto: send(mode.drop, place, onto))
        self.reveal = Reveal(services.worker, lambda way: send(mode.see_how, way), services.learn)
        self.line = AnswerLine()
        self.line.edit.textEdited.connect(self._typed)
        self.line.edit.installEventFilter(self)
        self.line.edit.returnPressed.connect(lambda: send(mode.enter))
        self.pad = Pad(mode, send)
        self._afterwards = row(STRETCH, STRETCH, gap=6)
        self._under = QStackedWidget()
        self._under.addWidget(self.pad)
        self._under.addWidget(framed(self._afterwards, ""))
        top = row((self.felt, 3), (self.reveal, 2))
        self.setLayout(column((top, 1), self.line, self._under, gap=6))
        lead_focus(self, self.line.edit)

    @property
    def round(self) -> Round | None:
        return self._mode.attempt.shown if self._mode.attempt else None

    def add_afterwards(self, *widgets: QWidget) -> None:
        """These take the place of the keys once the hand is over."""
        for widget in widgets:
            self._afterwards.insertWidget(self._afterwards.count() - 1, widget)

    def draw(self, message: str = "") -> None:
        """A `message` is said in the place of the table's own words."""
        mode, now, focused = self._mode, self.round, self.focusWidget()
        attempt, live = mode.attempt, mode.live
        big = self._settings.big_numbers
        if big is None:
            big = mode.big_numbers
        if attempt and attempt.walkthrough:
            self.felt.show_walkthrough(attempt.walkthrough, big, message)
        else:
            self.felt.show_target(attempt.challenge.rules if attempt else None)
            self.felt.spread.show_round(now, bool(live), live.coaching.lit if live else (), big)
            self.felt.message.say(message or table_text(mode), bool(message) or stands_out(mode))
        self.reveal.show_solutions(attempt.challenge if attempt and attempt.revealed else None)
        self.line.show_round(now, bool(live))
        rules = mode.variant.rules
        only_sums = needs_only_sums(now.challenge) if now else rules.school == "sums"
        self.pad.show_keys(rules, self.merging, only_sums)
        self.pad.show_attempt(live)
        self._under.setCurrentIndex(1 if mode.phase is Phase.FINISHED else 0)
        self._fit()
        if focused and not (focused.isEnabled() and focused.isVisible()) and self.isVisible():
            self._refocus()
        if self._settings.animations:
            self._animate()
        if sound := self._sound():
            self._sounds.play(sound)
        self._second = mode.counted_second
        self._attempt = attempt or self._attempt
        self._round, self._feedback = now, mode.feedback

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    @property
    def merging(self) -> bool:
        return self.round.merging if self.round else self._mode.merging

    def _fit(self) -> None:
        """Merged cards show their own steps, so then the line is only for those who type."""
        height = min(max(42, self.window().height() // 12), 110)
        self.pad.scale_to(height)
        self._under.setFixedHeight(height)
        typed = self._mode.attempt is not None and self._typed_on is self._mode.attempt
        if self.round and self.round.text and not self.round.symbol:
            typed = True  # It may have been typed before a restart.
        if not self._mode.live and self.round and self.round.untouched:
            typed = False  # What was typed has been cleared away.
        self.line.scale_to(height if typed or not self.merging else 0)

    def take_key(self, event: QKeyEvent) -> None:
        """Takes a key that the focused widget had no use for, so typing works from anywhere."""
        edit = self.line.edit
        types = event.text() or event.key() == Qt.Key.Key_Dead_Circumflex
        if types and self.isVisible() and self.window().focusWidget() is not edit:
            edit.setFocus()
            QApplication.sendEvent(edit, event)
        else:
            event.ignore()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if hot := self.hot_keys.get(letter_of(event)):
            hot()
            return True
        return False

    def _typed(self, text: str) -> None:
        self._typed_on = self._mode.attempt
        end = len(text.encode("utf-16-le")) // 2  # Qt counts in UTF-16 units.
        self._send(self._mode.write, text, self.line.edit.cursorPosition() == end)

    def _animate(self) -> None:
        mode, now, before = self._mode, self.round, self._round
        # The first hand is simply there: the start would seem slower for growing it.
        if mode.attempt and self._attempt and mode.attempt is not self._attempt:
            self.felt.spread.deal()
        elif now and before:
            for merge in now.merges[len(before.merges) :]:
                self.felt.spread.cards[merge.places[-1]].arrive()
        if self._has_just_won:
            self.felt.confetti.burst()

    @property
    def _news(self) -> FeedbackKind | None:
        feedback = self._mode.feedback
        return feedback.kind if feedback and feedback is not self._feedback else None

    @property
    def _has_just_won(self) -> bool:
        attempt = self._mode.attempt
        return bool(attempt and not attempt.coaching.gave_answer and self._news in _CELEBRATED)

    def _sound(self) -> Sound | None:
        mode, now, before = self._mode, self.round, self._round
        if self._has_just_won:
            return Sound.WIN
        if self._news in _WRONG:
            return Sound.WRONG
        if (
            now
            and before
            and mode.attempt is self._attempt
            and len(now.merges) > len(before.merges)
        ):
            return Sound.MERGE
        return Sound.TICK if mode.counted_second not in (None, self._second) else None

    def _refocus(self) -> None:
        """The focused key was just disabled, so the focus goes to the first that can come next."""
        choices = [*self.pad.keys.values(), *self.felt.spread.cards]
        usable = (each for each in choices if each.isEnabled() and each.isVisible())
        next(usable, self.line.edit).setFocus()
