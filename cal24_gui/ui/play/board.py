"""The table, the answer line and the keys. It draws a mode's hand, and turns input into moves."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from cal24_gui.game.modes.attempt import Attempt
from cal24_gui.game.modes.mode import Mode
from cal24_gui.game.modes.state import News, Note
from cal24_gui.game.round.moves import Move, Press, Submit, Switch, Write
from cal24_gui.game.round.round import Round
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.answer_line import AnswerLine
from cal24_gui.ui.play.felt import Felt
from cal24_gui.ui.play.pad import Pad
from cal24_gui.ui.play.reveal import Reveal
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.widgets.controls import button, column, lead_focus, row
from cal24_gui.ui.words.play import table_text

_CELEBRATED = (Note.RIGHT, Note.NEW_WAY, Note.NO_SOLUTION)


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
        self._news: News | None = mode.news
        self.switch = button("", self._switch)  # placed by the owner
        self.felt = Felt()
        self.felt.spread.pressed.connect(lambda place: self.play(Press(place)))
        self.reveal = Reveal(services.worker)
        self.line = AnswerLine()
        self.line.edit.textEdited.connect(self._typed)
        self.line.edit.installEventFilter(self)
        self.line.edit.returnPressed.connect(lambda: self._games.send(mode.enter))
        self.pad = Pad(self.play)
        self.setLayout(column((row((self.felt, 3), (self.reveal, 2)), 1), self.line, self.pad))
        lead_focus(self, self.line.edit)

    @property
    def round(self) -> Round | None:
        return self._mode.hand.round if self._mode.hand else None

    def play(self, move: Move) -> None:
        self._games.send(self._mode.move, move)

    def draw(self) -> None:
        mode, now, focused = self._mode, self.round, self.focusWidget()
        hand, live = mode.hand, bool(mode.live)
        merging = now.merging if now else mode.choices.merging
        self.felt.spread.show_round(now, live)
        title = tr("Make {target}").format(target=hand.challenge.target) if hand else ""
        self.felt.title.setText(title)
        self.felt.say(table_text(mode), news=bool(mode.news))
        self.reveal.show_solutions(hand.challenge if hand and hand.revealed else None)
        self.line.show_round(now, live)
        self.switch.setText(tr("Write it out") if merging else tr("Merge cards"))
        self.switch.setEnabled(live)
        self.pad.show_keys(mode.game.rules, merging)
        self.pad.show_timeline(mode.live.timeline if mode.live else None)
        if focused and not focused.isEnabled() and self.isVisible():
            self._refocus()
        if self._settings.animations:
            self._animate()
        self._hand, self._round, self._news = hand, now, mode.news

    def take_key(self, event: QKeyEvent) -> None:
        """A key that the focused widget had no use for: typing reaches the answer from anywhere."""
        edit = self.line.edit
        if event.text() and self.isVisible() and self.window().focusWidget() is not edit:
            edit.setFocus()
            QApplication.sendEvent(edit, event)
        else:
            event.ignore()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if hot := self.hot_keys.get(event.text().upper()):
            hot()
            return True
        return False

    def _typed(self, text: str) -> None:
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
        if mode.hand and mode.hand is not self._hand:
            for place, card in enumerate(cards):
                card.arrive(delay=40 * place)
        elif now and before:
            for merge in now.merges[len(before.merges) :]:
                cards[merge.places[-1]].arrive()
        if mode.news is not self._news and mode.news and mode.news.note in _CELEBRATED:
            self.felt.confetti.burst()

    def _refocus(self) -> None:
        """The focused key was just disabled: go to the first that can come next."""
        choices = [*self.felt.spread.cards, *self.pad.keys.values(), self.line.edit]
        next(each for each in choices if each.isEnabled() and each.isVisible()).setFocus()
