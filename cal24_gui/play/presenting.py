"""Hands shown to a class, in order, with their answers hidden. Nothing is recorded."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice

from cal24_gui.core.answers.parser import Verdict
from cal24_gui.core.answers.written import check_written
from cal24_gui.core.cards import Challenge
from cal24_gui.core.solver.solutions import Solution, easiest_first, plainest
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.plan import plan_of
from cal24_gui.play.hints.coaching import Coaching
from cal24_gui.play.hints.hint import Hint, Stage
from cal24_gui.play.round.round import Round

COUNTDOWNS = (0, 15, 30, 60, 120)  # seconds. 0 is none
_MOST_SHOWN = 60
_ON_THE_WAY = 3  # solutions that Page Down shows before the next hand


def ways_to_show(hand: Challenge, check_cancelled: CancelCheck) -> list[Solution]:
    found = islice(plainest(hand.ranks, hand.rules, check_cancelled), 10 * _MOST_SHOWN)
    return easiest_first(found, len(hand.cards))[:_MOST_SHOWN]


@dataclass
class Presentation:
    hands: Sequence[Challenge]
    at: int = 0
    ways: list[Solution] | None = None  # None until they are found
    revealed: int = 0  # how many. For a hand with none, 1 says so
    coaching: Coaching = field(default_factory=Coaching)
    verdict: Verdict | None = None
    countdown: int = 0
    seconds_left: float = 0

    @property
    def hand(self) -> Challenge:
        return self.hands[self.at]

    @property
    def shown(self) -> list[Solution]:
        return (self.ways or [])[: self.revealed]

    def go(self, by: int) -> None:
        if 0 <= self.at + by < len(self.hands):
            self.at += by
            self.ways, self.revealed, self.coaching, self.verdict = None, 0, Coaching(), None
            self.seconds_left = self.countdown

    def hint(self) -> None:
        """It stops short of the answer, which `reveal` gives."""
        if self.ways is None or self.revealed:
            return
        self.verdict = None
        if not self.ways:
            self.coaching.give(None)
        elif not self.coaching.on_show or self.coaching.stage < Stage.STEP:
            self.coaching.give(Hint(0, Round(self.hand, True), plan_of(self.ways[0].tree)))

    def reveal(self) -> None:
        if self.ways is not None:
            self.revealed, self.verdict = min(self.revealed + 1, max(1, len(self.ways))), None

    def onward(self) -> None:
        """A presenter has just two keys: a hint, then some solutions, then the next hand."""
        if self.ways is None:
            return
        if self.ways and not (self.coaching.on_show or self.revealed):
            self.hint()
        elif self.revealed < max(1, min(len(self.ways), _ON_THE_WAY)):
            self.reveal()
        else:
            self.go(1)

    def back(self) -> None:
        if self.revealed:
            self.revealed -= 1
        elif self.coaching.on_show:
            self.coaching = Coaching()
        else:
            self.go(-1)

    def judge(self, answer: str) -> None:
        solvable, answer = self.ways != [], answer.strip()
        self.verdict = check_written(self.hand, solvable, answer) if answer else None

    def next_countdown(self) -> None:
        self.countdown = COUNTDOWNS[(COUNTDOWNS.index(self.countdown) + 1) % len(COUNTDOWNS)]
        self.seconds_left = self.countdown

    def tick(self, seconds: float) -> None:
        if not (self.revealed or (self.verdict and self.verdict.ok)):
            self.seconds_left = max(0, self.seconds_left - seconds)
