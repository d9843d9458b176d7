"""The Practice table."""

from functools import partial
from random import Random
from time import monotonic

from cal24_gui.core.challenge import Challenge
from cal24_gui.core.solver.solutions import search
from cal24_gui.game.modes.mode import Dealer
from cal24_gui.game.modes.practice import Practice
from cal24_gui.game.progress import streak
from cal24_gui.game.puzzle import size_up
from cal24_gui.game.round.round import Round
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.table import Table
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.widgets.controls import button
from cal24_gui.ui.words.game import clock_text

_RECENT = 500


class PracticeTable(Table[Practice]):
    def __init__(self, services: Services) -> None:
        super().__init__(services, Practice(monotonic, services.players.record, Random()))
        self._total: int | None = None  # of the ways to solve this hand
        self._none = button(tr("No solution"), self._claim_none)
        self._another = button(tr("Find another way"), self._try_again)
        for each in (self._none, self._another):
            self.extras.addWidget(each)
        self.settings.changed.connect(self._heard)
        services.players.changed.connect(self.start)

    def start(self) -> None:
        self.deal()
        self.draw()

    def open(self, challenge: Challenge) -> None:
        self.deal(partial(size_up, challenge))

    def deal(self, dealer: Dealer | None = None) -> None:
        level = self.settings.text("level")
        self.mode.game = self.settings.game()
        self.mode.level = int(level) if level in tuple("12345") else None
        self.mode.unsolvable_too = self.settings.flag("unsolvable")
        self.mode.recent = self.services.players.own_results(_RECENT)
        self._total = None
        self.worker.stop(self._another)
        super().deal(dealer)

    def won(self, now: Round) -> None:
        assert now.verdict.tree
        first, new = not self.mode.ways, self.mode.is_new_way(now.verdict.tree)
        super().won(now)
        if not new:
            praise = tr("Right, but that rewords a way you have found.")
        elif not first:
            praise = tr("A new way!")
        else:
            praise = tr("Correct, with a hint.") if self.mode.hints else tr("Correct!")
        self.felt.say(praise, news=True)
        hand, rules = now.challenge.ranks, now.challenge.rules
        if self._total is not None:
            self._count(praise, self._total)
        elif len(hand) <= 6:  # larger hands have more ways than anyone would look for
            self.worker.start(
                self._another,
                lambda task: sum(1 for _ in search(hand, rules, task.pulse)),
                partial(self._count, praise),
                self._refused,
            )

    def draw(self) -> None:
        super().draw()
        mode = self.mode
        if mode.unsolvable_too and mode.in_play:
            self.felt.level.show_level(None)  # a level would give away that there is a solution
        done = bool(mode.played) and mode.played[-1][0] is mode.puzzle
        status = [
            tr("Streak {count}").format(count=streak([*mode.recent, *mode.results[-1:] * done]))
        ]
        self.felt.status.setText("  ·  ".join(status + [clock_text(mode.watch.seconds)] * done))
        more = 0 < len(mode.ways) < (self._total or 0) and not self.board.live
        self._another.setVisible(more and self.reveal.isHidden())
        self.hint_button.setEnabled(self.board.live and not mode.ways)
        self._none.setVisible(mode.unsolvable_too and mode.in_play)

    def _count(self, praise: str, total: int) -> None:
        found = len(self.mode.ways)
        self._total = total = max(total, found)
        if total == 1:
            tally = tr("That is the only way.")
        elif found == total:
            tally = tr("You have found all {total} ways!")
        else:
            tally = tr("{found} of {total:,} ways found.")
        self.felt.say(f"{praise}\n{tally.format(found=found, total=total)}", news=True)
        self.draw()

    def _try_again(self) -> None:
        assert self.mode.puzzle
        self.board.lay(self.mode.puzzle.challenge)
        self.felt.say(tr("Same cards, another way"))
        self.draw()

    def _claim_none(self) -> None:
        if self.mode.claim_no_solution():
            self.board.set_live(False)
            self.board.celebrate()
            self.felt.say(tr("Correct! These cards have no solution."), news=True)
        else:
            self.felt.say(tr("There is a solution. Keep looking!"), news=True)
        self.draw()

    def _heard(self, name: str) -> None:
        if name in ("game", "level", "unsolvable"):
            self.deal()
