"""The searches that a mode asks for. They may take seconds, so someone else runs them."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random

from cal24_gui.core.challenge import Challenge
from cal24_gui.core.presets import Game
from cal24_gui.core.pulse import Pulse
from cal24_gui.core.solver.advice import nearest
from cal24_gui.core.solver.solutions import search
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.game.dealing import draws
from cal24_gui.game.hints.hint import Hint, hint
from cal24_gui.game.puzzle import Puzzle, deal_at, deal_for, size_up
from cal24_gui.game.round.timeline import Timeline


class Errand(ABC):
    @abstractmethod
    def run(self, pulse: Pulse) -> object: ...


@dataclass(frozen=True, slots=True)
class Deal(Errand):
    game: Game
    level: int
    seed: str
    unsolvable_too: bool = False
    technique: Technique | None = None

    def run(self, pulse: Pulse) -> Puzzle:
        random = Random(self.seed)
        if self.unsolvable_too:  # as often as the deck deals them
            puzzle = size_up(next(draws(self.game, random)), pulse)
            if not puzzle.easiest:
                return puzzle
        if self.technique:
            return deal_for(self.technique, self.game, random, pulse)
        return deal_at(self.level, self.game, random, pulse)


@dataclass(frozen=True, slots=True)
class SizeUp(Errand):
    challenge: Challenge

    def run(self, pulse: Pulse) -> Puzzle:
        return size_up(self.challenge, pulse)


@dataclass(frozen=True, slots=True)
class FindHint(Errand):
    puzzle: Puzzle
    timeline: Timeline
    last: Hint | None

    def run(self, pulse: Pulse) -> Hint | None:
        return hint(self.puzzle, self.timeline, self.last, pulse)


@dataclass(frozen=True, slots=True)
class FindNearest(Errand):
    """How far from the target the nearest result is, of a hand that cannot make it."""

    challenge: Challenge

    def run(self, pulse: Pulse) -> int:
        best = nearest(self.challenge.ranks, self.challenge.rules, pulse)
        return abs(best.tree.value[0] - self.challenge.target) if best else 0


@dataclass(frozen=True, slots=True)
class CountWays(Errand):
    challenge: Challenge

    def run(self, pulse: Pulse) -> int:
        return sum(1 for _ in search(self.challenge.ranks, self.challenge.rules, pulse))
