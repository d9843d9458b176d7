"""What every mode shares: a board, hints, and the moves from one hand to the next."""

from collections.abc import Callable
from typing import Generic, Self, TypeVar

from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from cal24_gui.game.modes.mode import Dealer, Mode
from cal24_gui.game.puzzle import Puzzle
from cal24_gui.game.round.merging import Merging
from cal24_gui.game.round.round import Round
from cal24_gui.ui.page import Page, Services
from cal24_gui.ui.play.board import Board
from cal24_gui.ui.play.reveal import Reveal
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    button,
    column,
    framed,
    give_focus,
    lead_focus,
    row,
)
from cal24_gui.ui.words.reasons import explained, verdict_text

M = TypeVar("M", bound=Mode)


class Table(Page, Generic[M]):
    """A subclass adds its mode's buttons, and extends `draw` to show its mode's state."""

    def __init__(self, services: Services, mode: M) -> None:
        super().__init__(services)
        self.mode = mode
        self.reveal = Reveal(self.worker)
        self.board = Board(self.reveal, self.settings)
        self.felt = self.board.felt
        self.board.moved.connect(self._moved)
        self.board.submitted.connect(self._submitted)
        self._hint_stage = 0
        self._enter_from = 0.0  # an Enter that only ends the winning answer must not move on
        self.hint_button = button(tr("Hint"), self.give_hint)
        self.show_button = button(tr("Show solutions"), self.show_solutions)
        self.next_button = button(tr("Next hand"), self.next_hand, "primary")
        self.extras = row(gap=6)
        buttons = self.hint_button, self.show_button, self.extras, STRETCH, self.board.switch
        self.buttons = row(*buttons, self.next_button, gap=6)
        self.playing = framed(column((self.board, 1), self.buttons), "")
        lead_focus(self.playing, self.board)
        self.screens = QStackedLayout(self)
        self.screens.addWidget(self.playing)
        lead_focus(self, self.playing)

    def commands(self) -> dict[str, Callable[[], object]]:
        buttons = {
            "next": self.next_button,
            "hint": self.hint_button,
            "undo": self.board.pad.undo,
            "redo": self.board.pad.redo,
        }
        return {name: b.click for name, b in buttons.items() if b.isVisible() and b.isEnabled()}

    def start(self) -> None:
        """Called once, unless the table takes over from an old one."""
        self.draw()

    def take_over(self, old: Self) -> None:
        if not old.mode.puzzle:
            return
        self.worker.stop(self)
        self.mode = old.mode
        self.board.timeline = old.board.timeline
        self.board.set_live(old.board.live)
        self.draw()

    def rules_changed(self) -> None:
        """The player has picked other rules above this table."""

    def deal(self, dealer: Dealer | None = None) -> None:
        find = dealer or self.mode.dealer()
        self.mode.in_play = False
        self.board.set_live(False)
        self.worker.start(self, lambda task: find(task.pulse), self.begin, self._cannot_deal)

    def begin(self, puzzle: Puzzle) -> None:
        self.mode.begin(puzzle)
        self.mode.watch.run(self.isVisible())
        self.reveal.dismiss()
        self.board.lay(puzzle.challenge)
        self.draw()
        self._moved()

    def next_hand(self) -> None:
        self.mode.miss()
        if self.mode.over:
            self.draw()
        else:
            self.deal()

    def show_solutions(self) -> None:
        if self.mode.puzzle:
            if self.mode.in_play:
                self.felt.say(tr("This one counts as a miss. You can still try it."))
            self.mode.miss()
            self.reveal.open(self.mode.puzzle.challenge)
            self.draw()

    def give_hint(self) -> None:
        from cal24_gui.game.hints.hint import hint
        from cal24_gui.ui.words.hints import hint_stages

        puzzle, timeline = self.mode.puzzle, self.board.timeline
        if puzzle and timeline:
            self.worker.start(
                self.hint_button,
                lambda task: hint(puzzle, timeline, task.pulse),
                lambda found: self._tell(hint_stages(found, puzzle.challenge.target)),
                self._refused,
            )

    def won(self, now: Round) -> None:
        self.mode.win(str(now.verdict.tree))
        self.board.set_live(False)
        self.felt.say(verdict_text(now.verdict, now.challenge.rules), news=True)
        self.board.celebrate()
        self._enter_from = self.mode.clock() + 1
        self.draw()

    def failed(self, now: Round) -> None:
        self.mode.wrong()
        self.felt.say(verdict_text(now.verdict, now.challenge.rules), news=True)

    def prompt(self, now: Round) -> str:
        left = len(now.challenge.cards) - len(now.used)
        if isinstance(now, Merging):
            if left == 1:
                return tr("That is not {target}. Undo, and try another way.").format(
                    target=now.challenge.target
                )
            return tr("Click a card, an operator, and another card")
        if not now.challenge.rules.use_all_cards:
            return tr("Use as many of the cards as you need")
        if left == 0:
            return tr("All cards are used. Press = to check.")
        return (
            tr("One card left to use")
            if left == 1
            else tr("{count} cards left to use").format(count=left)
        )

    def draw(self) -> None:
        puzzle = self.mode.puzzle if self.board.round else None
        self.felt.level.show_level(puzzle.level if puzzle else None)
        self.hint_button.setEnabled(self.board.live)
        self.show_button.setEnabled(bool(puzzle) and self.reveal.isHidden())

    def show_screen(self, screen: QWidget) -> None:
        if self.screens.currentWidget() is not screen:
            self.screens.setCurrentWidget(screen)
            lead_focus(self, screen)
            if self.isVisible():
                give_focus(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.board.take_key(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.mode.watch.run(self.mode.in_play)

    def hideEvent(self, event: QHideEvent) -> None:
        self.mode.watch.run(False)

    def _moved(self) -> None:
        self._hint_stage = 0
        self.worker.stop(self.hint_button)
        now = self.board.round
        assert now
        if now.verdict.ok:
            self.won(now)
        elif isinstance(now, Merging) and now.refusal:
            self.felt.say(verdict_text(now.refusal, now.challenge.rules), news=True)
        else:
            self.felt.say(self.prompt(now))

    def _submitted(self) -> None:
        now = self.board.round
        if self.board.live and now and now.answer:
            self.failed(now)
        elif not (self.board.live or self.mode.in_play) and self.mode.clock() >= self._enter_from:
            self.next_button.click()

    def _tell(self, stages: list[str]) -> None:
        self.felt.say(stages[min(self._hint_stage, len(stages) - 1)], news=True)
        self._hint_stage += 1
        self.mode.hints += 1

    def _cannot_deal(self, error: Exception) -> None:
        self.reveal.dismiss()
        self.board.lay(None)
        self.draw()
        self._refused(error)

    def _refused(self, error: Exception) -> None:
        self.felt.say(explained(error), news=True)
