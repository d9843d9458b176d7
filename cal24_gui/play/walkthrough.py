"""A solution played out on the table as merges, a clue at a time."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, Self

from cal24_gui.core.arithmetic import Number
from cal24_gui.core.cards import Challenge
from cal24_gui.core.expression import Expression
from cal24_gui.core.techniques.clues import Clue, clues
from cal24_gui.core.techniques.plan import plan_of
from cal24_gui.play.round.clicking import merge
from cal24_gui.play.round.round import Round


class Frame(NamedTuple):
    round: Round
    clue: Clue | None  # A first look at the cards has no clue.
    lit: tuple[int, ...]  # The clue is about the cards at these places.


@dataclass(frozen=True, slots=True)
class Walkthrough:
    challenge: Challenge
    solution: Expression
    at: int = 0

    @property
    def frames(self) -> list[Frame]:
        return _frames(self.challenge, self.solution)

    @property
    def frame(self) -> Frame:
        return self.frames[self.at]

    @property
    def at_end(self) -> bool:
        return self.at == len(self.frames) - 1

    def stepped(self, by: int) -> Self:
        return replace(self, at=min(max(self.at + by, 0), len(self.frames) - 1))


def places_of(numbers: Iterable[Number], table: Mapping[int, Number]) -> tuple[int, ...]:
    """Finds a different place for each of the numbers that is there."""
    places: list[int] = []
    for number in numbers:
        free = [place for place in table if table[place] == number and place not in places]
        if free:
            places.append(free[0])
    return tuple(places)


@lru_cache(maxsize=8)
def _frames(challenge: Challenge, solution: Expression) -> list[Frame]:
    now = Round(challenge, merging=True)
    frames: list[Frame] = []
    for clue in clues(plan_of(solution)):
        lit = places_of(clue.numbers, now.table)
        if clue.step and not frames:
            frames.append(Frame(now, None, lit))
        if clue.step:
            now = merge(now, clue.step.symbol, lit).settled()
            lit = lit[-1:]  # The result lies at the last of the places.
        frames.append(Frame(now, clue, lit))
    return frames
