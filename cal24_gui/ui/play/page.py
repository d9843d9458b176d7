"""Play: deals a hand, judges the answer, and moves on."""

from collections.abc import Callable
from functools import partial
from random import Random

from cal24_gui.core.reasons import Refusal
from cal24_gui.game.dealing import Deal, deal
from cal24_gui.ui import theme
from cal24_gui.ui.language import tr
from cal24_gui.ui.page import Page, Services
from cal24_gui.ui.play.board import Board
from cal24_gui.ui.play.reveal import Reveal
from cal24_gui.ui.play.welcome import Welcome
from cal24_gui.ui.widgets.controls import STRETCH, button, column, row
from cal24_gui.ui.widgets.game_menu import GameMenu
from cal24_gui.ui.words import refusal_text, verdict_text


class PlayPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.reveal = Reveal(self.worker)
        self.board = Board(self.reveal)
        self.board.moved.connect(self._moved)
        self.board.submitted.connect(self._submitted)
        self._show = button(tr("Show solutions"), self._show_solutions)
        actions = row(self._show, STRETCH, button(tr("Next hand"), self.next_hand, "primary"))
        self.rules = GameMenu(self.settings)
        self.rules.changed.connect(self.next_hand)
        top = row(STRETCH, self.rules)
        self.setLayout(
            column(top, Welcome(self.settings), (self.board, 1), actions, margin=theme.MARGIN)
        )
        self.setFocusProxy(self.board)
        self.board.lay(None)
        self.next_hand()

    def commands(self) -> dict[str, Callable[[], object]]:
        return {
            "next": self.next_hand,
            "undo": partial(self.board.travel, -1),
            "redo": partial(self.board.travel, 1),
        }

    def next_hand(self) -> None:
        game = self.rules.game
        self.worker.start(
            self, lambda task: deal(game, Random(), task.pulse), self.open, self._fail
        )

    def open(self, dealt: Deal) -> None:
        self.worker.stop(self)
        self.reveal.dismiss()
        self._show.setEnabled(True)
        self.board.lay(dealt)
        self._moved()

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, Refusal):
            raise error
        self.reveal.dismiss()
        self._show.setEnabled(False)
        self.board.lay(None)
        self.board.felt.say(refusal_text(error), news=True)

    def _moved(self) -> None:
        now = self.board.round
        assert now
        if now.verdict.ok:
            self.board.set_live(False)
            self.board.felt.say(verdict_text(now.verdict, now.deal.rules), news=True)
            self.board.felt.confetti.burst()
        else:
            left = len(now.deal.cards) - len(now.used)
            self.board.felt.say(tr("Cards left to use: {count}").format(count=left))

    def _submitted(self) -> None:
        if not self.board.live:
            self.next_hand()
        elif now := self.board.round:
            self.board.felt.say(verdict_text(now.verdict, now.deal.rules), news=True)

    def _show_solutions(self) -> None:
        if self.board.round:
            self.reveal.open(self.board.round.deal)
            self._show.setEnabled(False)
