"""The table, the answer line and the keys. It draws a mode's hand, and turns input into moves."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from cal24_gui.play.modes.attempt import Attempt
from cal24_gui.play.modes.learning import Learning
from cal24_gui.play.modes.mode import Mode
from cal24_gui.play.modes.state import Feedback, FeedbackKind, Phase
from cal24_gui.play.round.moves import Drop, Move, Press, Submit, Switch, Write
from cal24_gui.play.round.round import Round
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.answer_line import AnswerLine
from cal24_gui.ui.play.felt import Felt
from cal24_gui.ui.play.pad import Pad
from cal24_gui.ui.play.reveal import Reveal
from cal24_gui.ui.widgets.controls import STRETCH, button, column, framed, lead_focus, row
from cal24_gui.ui.widgets.keyboard import letter_of
from cal24_gui.words.language import tr
from cal24_gui.words.play import stands_out, table_text

_CELEBRATED = (
    FeedbackKind.RIGHT,
    FeedbackKind.NEW_WAY,
    FeedbackKind.NO_SOLUTION,
    FeedbackKind.OTHER_TECHNIQUE,
)


class Board(QWidget):
    def __init__(self, services: Services, mode: Mode) -> None:
        super().__init__()
        self.hot_keys: dict[str, Callable[[], object]] = {}  # letters that are not typed
        self._mode = mode
        self._games = services.games
        self._settings = services.settings
        # What was last drawn, only so that a change can be animated.
        self._hand: Attempt | None = mode.hand
        self._round = self.round
        self._news: Feedback | None = mode.news
        self._typed_on: Attempt | None = None  # the hand that the keyboard has been used for

        self.switch = button("", self._switch)  # placed by the owner
        self.felt = Felt()
        self.felt.spread.pressed.connect(lambda place: self.play(Press(place)))
        self.felt.spread.dropped.connect(lambda place, onto: self.play(Drop(place, onto)))
        self.reveal = Reveal(services.worker, lambda way: self._games.send(mode.play_out, way))
        self.line = AnswerLine()
        self.line.edit.textEdited.connect(self._typed)
        self.line.edit.installEventFilter(self)
        self.line.edit.returnPressed.connect(lambda: self._games.send(mode.enter))
        self.pad = Pad(self.play)
        self.afterwards = row(STRETCH, STRETCH, gap=6)  # what the owner offers once a hand is over
        self._under = QStackedWidget()
        self._under.addWidget(self.pad)
        self._under.addWidget(framed(self.afterwards, ""))
        top = row((self.felt, 3), (self.reveal, 2))
        self.setLayout(column((top, 1), self.line, self._under, gap=6))
        lead_focus(self, self.line.edit)

    @property
    def round(self) -> Round | None:
        return self._mode.hand.shown if self._mode.hand else None

    def offer(self, *widgets: QWidget) -> None:
        """In the place of the keys, once the hand is over."""
        for widget in widgets:
            self.afterwards.insertWidget(self.afterwards.count() - 1, widget)

    def play(self, move: Move) -> None:
        self._games.send(self._mode.move, move)

    def draw(self) -> None:
        mode, now, focused = self._mode, self.round, self.focusWidget()
        hand, live = mode.hand, mode.live
        big = self._settings.big_numbers
        big = mode.variant.for_beginners or isinstance(mode, Learning) if big is None else big
        if hand and hand.walk:
            self.felt.show_walk(hand.walk, big)
        else:
            self.felt.show_target(hand.challenge.rules if hand else None)
            self.felt.spread.show_round(now, bool(live), live.coaching.lit if live else (), big)
            self.felt.message.say(table_text(mode), stands_out(mode))
        self.reveal.show_solutions(hand.challenge if hand and hand.revealed else None)
        self.line.show_round(now, bool(live))
        self.switch.setText(tr("Write it out") if self._merging else tr("Merge cards"))
        self.switch.setVisible(mode.phase is not Phase.FINISHED)
        self.switch.setEnabled(bool(live))
        self.pad.show_keys(mode.variant.rules, self._merging)
        self.pad.show_timeline(
            live.timeline if live else None, live.coaching.next_symbol if live else ""
        )
        self._under.setCurrentIndex(1 if mode.phase is Phase.FINISHED else 0)
        self._fit()
        if focused and not (focused.isEnabled() and focused.isVisible()) and self.isVisible():
            self._refocus()
        if self._settings.animations:
            self._animate()
        self._hand, self._round, self._news = hand or self._hand, now, mode.news

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    @property
    def _merging(self) -> bool:
        return self.round.merging if self.round else self._mode.merging

    def _fit(self) -> None:
        """Merged cards show their own steps, so then the line is only for those who type."""
        height = min(max(42, self.window().height() // 12), 110)
        self.pad.scale_to(height)
        self._under.setFixedHeight(height)
        typed = self._mode.hand is not None and self._typed_on is self._mode.hand
        self.line.scale_to(height if typed or not self._merging else 0)

    def take_key(self, event: QKeyEvent) -> None:
        """A key that the focused widget had no use for: typing reaches the answer from anywhere."""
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
        self._typed_on = self._mode.hand
        at_end = self.line.edit.cursorPosition() == len(text.encode("utf-16-le")) // 2
        self.play(Write(text, at_end))
        # After the last card of one long expression, = asks for the verdict as Enter does.
        now = self.round
        whole = now and len(now.used) == len(now.challenge.cards)
        if now and whole and at_end and now.text.endswith("=") and now.text.count("=") == 1:
            self.play(Write(now.text[:-1].rstrip()))
            self.play(Submit())

    def _switch(self) -> None:
        self.play(Switch())
        self._settings.merging = bool(self.round and self.round.merging)

    def _animate(self) -> None:
        mode, now, before = self._mode, self.round, self._round
        cards = self.felt.spread.cards
        # The first hand is simply there: the start would seem slower for growing it.
        if mode.hand and self._hand and mode.hand is not self._hand:
            for place, card in enumerate(cards):
                card.arrive(delay=40 * place)
        elif now and before:
            for merge in now.merges[len(before.merges) :]:
                cards[merge.places[-1]].arrive()
        won = mode.hand and not mode.hand.coaching.gave_answer
        if won and mode.news is not self._news and mode.news and mode.news.note in _CELEBRATED:
            self.felt.confetti.burst()

    def _refocus(self) -> None:
        """The focused key was just disabled: go to the first that can come next."""
        choices = [*self.pad.keys.values(), *self.felt.spread.cards]
        usable = (each for each in choices if each.isEnabled() and each.isVisible())
        next(usable, self.line.edit).setFocus()
