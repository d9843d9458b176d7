"""The table, the answer line and the keys. It draws a round, and turns input into moves."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from cal24_gui.core.challenge import Challenge
from cal24_gui.game.round.merging import Merging
from cal24_gui.game.round.round import BACKSPACE, Key, Round, Timeline
from cal24_gui.game.round.switching import switched
from cal24_gui.game.round.writing import Writing
from cal24_gui.ui.play.answer_line import AnswerLine
from cal24_gui.ui.play.felt import Felt
from cal24_gui.ui.play.pad import Pad
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.widgets.controls import button, column, lead_focus, row


class Board(QWidget):
    moved = Signal()
    submitted = Signal()

    def __init__(self, beside: QWidget, settings: Settings) -> None:
        """`beside` shares the table's row."""
        super().__init__()
        self.timeline: Timeline | None = None
        self.live = False  # whether it takes moves
        self.hot_keys: dict[str, Callable[[], object]] = {}  # letters that are not typed
        self._settings = settings
        self.switch = button("", self._switch)  # placed by the owner
        self.felt = Felt()
        self.felt.spread.pressed.connect(self.press)
        self.line = AnswerLine()
        self.line.edit.textEdited.connect(self._typed)
        self.line.edit.installEventFilter(self)
        self.line.edit.returnPressed.connect(self.submitted)
        self.pad = Pad(self.press, self.submitted.emit, self.travel, self._clear)
        self.setLayout(column((row((self.felt, 3), (beside, 2)), 1), self.line, self.pad))
        lead_focus(self, self.line.edit)

    @property
    def round(self) -> Round | None:
        return self.timeline.now if self.timeline else None

    @property
    def _animated(self) -> bool:
        return self._settings.flag("animations", default=True)

    def lay(self, challenge: Challenge | None) -> None:
        fresh = challenge and self.round and self.round.challenge != challenge
        way = Merging if self._settings.flag("merging") else Writing
        self.timeline = Timeline((way(challenge),)) if challenge else None
        self.set_live(challenge is not None)
        if fresh and self._animated:
            for place, card in enumerate(self.felt.spread.cards):
                card.arrive(delay=40 * place)

    def celebrate(self) -> None:
        if self._animated:
            self.felt.confetti.burst()

    def set_live(self, live: bool) -> None:
        self.live = live
        self._draw()

    def press(self, key: Key) -> None:
        if self.round:
            self._play(self.round.press(key))

    def travel(self, by: int) -> None:
        if self.timeline and self.live:
            self._advance(self.timeline.move(by))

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
        elif isinstance(now := self.round, Merging):
            return self._type_merge(now, event)
        return hot is not None

    def _type_merge(self, now: Merging, event: QKeyEvent) -> bool:
        """Enter ends a number that is being typed, and otherwise goes on to submit."""
        if event.key() == Qt.Key.Key_Backspace:
            self._play(now.settled() if now.digits else now.press(BACKSPACE))
        elif event.text() == "=" and not now.digits:
            self.pad.equals.click()
        elif event.text():
            self._play(now.type_key(event.text()))
        return bool(now.digits)

    def _switch(self) -> None:
        if now := self.round:
            after = switched(now)
            self._settings.set_flag("merging", isinstance(after, Merging))
            self._advance(Timeline((type(after)(now.challenge),)).then(after))

    def _typed(self, text: str) -> None:
        if not isinstance(now := self.round, Writing):
            return
        at_end = self.line.edit.cursorPosition() == len(text.encode("utf-16-le")) // 2
        after = now.write(text, tidy=at_end)
        # A last = submits, unless it is the start of "24 = ...".
        submits = after.text.endswith("=") and after.text != f"{now.challenge.target} ="
        self._play(now.write(after.text[:-1].rstrip()) if submits else after)
        if submits and self.live:
            self.submitted.emit()

    def _clear(self) -> None:
        if self.round:
            self._play(type(self.round)(self.round.challenge))

    def _play(self, after: Round) -> None:
        if self.timeline and self.live:
            self._advance(self.timeline.then(after))

    def _advance(self, timeline: Timeline) -> None:
        before, self.timeline = self.round, timeline
        self._draw()
        now = timeline.now
        if isinstance(now, Merging) and isinstance(before, Merging) and self._animated:
            for _, place, _ in now.merges[len(before.merges) :]:
                self.felt.spread.cards[place].arrive()
        if now != before and self.live:
            self.moved.emit()

    def _draw(self) -> None:
        now, focused = self.round, self.focusWidget()
        self.felt.spread.show_round(now, self.live)
        self.felt.title.setText(
            tr("Make {target}").format(target=now.challenge.target) if now else ""
        )
        self.line.show_round(now, self.live)
        merging = isinstance(now, Merging)
        self.switch.setText(tr("Write it out") if merging else tr("Merge cards"))
        self.switch.setEnabled(self.live)
        self.pad.show_timeline(self.timeline, self.live)
        if focused and not focused.isEnabled() and self.isVisible():
            self._refocus()

    def _refocus(self) -> None:
        """The focused key was just disabled: go to the first that can come next."""
        choices = [*self.felt.spread.cards, *self.pad.keys.values(), self.line.edit]
        next(each for each in choices if each.isEnabled() and each.isVisible()).setFocus()
