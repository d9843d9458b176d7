"""Hands shown to a class, in order, with their answers hidden. Nothing is recorded."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from cal24_gui.core.answers.parser import Verdict
from cal24_gui.core.answers.written import check_written
from cal24_gui.core.cards import Challenge
from cal24_gui.core.loop import SearchRequest, State
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.solver.solutions import Solution, easiest_first, plainest
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.plan import plan_of
from cal24_gui.play.hints.hint import Coaching, Hint, Stage
from cal24_gui.play.round.round import Round

_COUNTDOWN_SECONDS = (15, 30, 60, 120)
_MOST_SHOWN = 60
_ON_THE_WAY = 3  # Page Down shows so many solutions before the next hand.


def _ways_to_show(hand: Challenge, check_cancelled: CancelCheck) -> list[Solution]:
    found = islice(plainest(hand.ranks, hand.rules, check_cancelled), 10 * _MOST_SHOWN)
    return easiest_first(found, hand.ranks, hand.rules)[:_MOST_SHOWN]


@dataclass
class Presentation(State):
    hands: Sequence[Challenge]
    at: int = 0
    ways: list[Solution] | None = None  # It is None until they are found.
    refusal: Refusal | None = None  # This says why they could not be found.
    revealed: int = 0  # So many ways are on show. For a hand with none, 1 shows that.
    coaching: Coaching = field(default_factory=Coaching)
    verdict: Verdict | None = None
    countdown: int = 0  # With 0 there is no countdown.
    seconds_left: float = 0

    @property
    def hand(self) -> Challenge:
        return self.hands[self.at]

    @property
    def shown(self) -> list[Solution]:
        return (self.ways or [])[: self.revealed]

    @property
    def hinting(self) -> bool:
        return self.coaching.on_show and not self.revealed

    @property
    def ticking(self) -> bool:
        is_answered = self.revealed or (self.verdict and self.verdict.ok)
        return self.seconds_left > 0 and not is_answered

    def requests(self) -> Iterator[SearchRequest]:
        if self.ways is None and not self.refusal:
            yield SearchRequest(_ways_to_show, (self.hand,), self._found, self._refused)

    def go(self, by: int) -> None:
        if 0 <= self.at + by < len(self.hands):
            self.at += by
            self.ways = self.refusal = self.verdict = None
            self.revealed, self.coaching = 0, Coaching()
            self.seconds_left = self.countdown

    def hint(self) -> None:
        """Hints stop short of the answer, which `reveal` gives."""
        if self.ways is None or self.revealed:
            return
        self.verdict = None
        if not self.ways:
            self.coaching.give(None)
        elif not self.coaching.on_show or self.coaching.stage < Stage.STEP:
            self.coaching.give(Hint(0, Round(self.hand, merging=True), plan_of(self.ways[0].tree)))

    def reveal(self) -> None:
        if self.ways is not None:
            self.revealed = min(self.revealed + 1, len(self.ways) or 1)
            self.verdict = None

    def onward(self) -> None:
        """A presenter has just two keys: a hint, then some solutions, then the next hand."""
        to_reveal = min(len(self.ways), _ON_THE_WAY) if self.ways else 1
        if self.refusal or self.revealed >= to_reveal:
            self.go(1)
        elif self.ways and not (self.coaching.on_show or self.revealed):
            self.hint()
        else:
            self.reveal()

    def back(self) -> None:
        if self.revealed:
            self.revealed -= 1
        elif self.coaching.on_show:
            self.coaching = Coaching()
        else:
            self.go(-1)

    def judge(self, answer: str) -> None:
        may_be_solvable = self.ways != []
        answer = answer.strip()
        self.verdict = check_written(self.hand, may_be_solvable, answer) if answer else None

    def next_countdown(self) -> None:
        longer = (seconds for seconds in _COUNTDOWN_SECONDS if seconds > self.countdown)
        self.seconds_left = self.countdown = next(longer, 0)

    def tick(self, seconds: float) -> None:
        if self.ticking:
            self.seconds_left = max(0, self.seconds_left - seconds)

    def _found(self, ways: list[Solution]) -> None:
        self.ways = ways

    def _refused(self, refusal: Refusal) -> None:
        self.refusal = refusal
