"""The searches that a mode asks for. They may take seconds, so someone else runs them."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import Puzzle, deal_at, deal_for, draws, size_up
from cal24_gui.core.presets import Variant
from cal24_gui.core.solver.advice import nearest
from cal24_gui.core.solver.solutions import search
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.core.timeline import Timeline
from cal24_gui.play.hints.hint import Hint, hint
from cal24_gui.play.round.round import Round


class Errand(ABC):
    @abstractmethod
    def run(self, check_cancelled: CancelCheck) -> object: ...


@dataclass(frozen=True, slots=True)
class Deal(Errand):
    variant: Variant
    level: int
    seed: str
    unsolvable_too: bool = False
    technique: Technique | None = None

    def run(self, check_cancelled: CancelCheck) -> Puzzle:
        random = Random(self.seed)
        if self.unsolvable_too:  # as often as the deck deals them
            puzzle = size_up(next(draws(self.variant, random)), check_cancelled)
            if not puzzle.easiest:
                return puzzle
        if self.technique:
            return deal_for(self.technique, self.variant, random, check_cancelled)
        return deal_at(self.level, self.variant, random, check_cancelled)


@dataclass(frozen=True, slots=True)
class SizeUp(Errand):
    challenge: Challenge

    def run(self, check_cancelled: CancelCheck) -> Puzzle:
        return size_up(self.challenge, check_cancelled)


@dataclass(frozen=True, slots=True)
class FindHint(Errand):
    puzzle: Puzzle
    timeline: Timeline[Round]
    last: Hint | None

    def run(self, check_cancelled: CancelCheck) -> Hint | None:
        return hint(self.puzzle, self.timeline, self.last, check_cancelled)


@dataclass(frozen=True, slots=True)
class FindNearest(Errand):
    """How far from the target the nearest result is, of a hand that cannot make it."""

    challenge: Challenge

    def run(self, check_cancelled: CancelCheck) -> int:
        best = nearest(self.challenge.ranks, self.challenge.rules, check_cancelled)
        return abs(best.tree.value[0] - self.challenge.target) if best else 0


@dataclass(frozen=True, slots=True)
class CountWays(Errand):
    challenge: Challenge

    def run(self, check_cancelled: CancelCheck) -> int:
        return sum(1 for _ in search(self.challenge.ranks, self.challenge.rules, check_cancelled))
