"""A solution played out on the table as merges, a clue at a time."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple, Self

from cal24_gui.core.answers.steps import Merge
from cal24_gui.core.arithmetic import Number
from cal24_gui.core.cards import Challenge
from cal24_gui.core.expression import Expression, graft, leaf
from cal24_gui.core.techniques.clues import Clue, cards_of, clues
from cal24_gui.core.techniques.plan import Plan, plan_of
from cal24_gui.play.false_start import false_start
from cal24_gui.play.round.round import Round


class Thought(Enum):
    """A lesson thinks these aloud before it comes to the solution."""

    IDEA = auto()
    TRY = auto()
    THINK_AGAIN = auto()


class Frame(NamedTuple):
    round: Round
    clue: Clue | Thought | None  # A first look at the cards has no clue.
    lit: tuple[int, ...]  # The clue is about the cards at these places.


@dataclass(frozen=True, slots=True)
class Walkthrough:
    challenge: Challenge
    solution: Expression
    at: int = 0
    lesson: str = ""  # It is the example of the lesson with this name.

    @property
    def frames(self) -> list[Frame]:
        return _frames(self.challenge, self.solution, aloud=bool(self.lesson))

    @property
    def frame(self) -> Frame:
        return self.frames[self.at]

    @property
    def at_end(self) -> bool:
        return self.at == len(self.frames) - 1

    def stepped(self, by: int) -> Self:
        return replace(self, at=min(max(self.at + by, 0), len(self.frames) - 1))


def placed_clues(plan: Plan, table: Mapping[int, Number]) -> list[tuple[Clue, tuple[int, ...]]]:
    """Gives each clue with the places that it points to, so that equal cards are never confused.

    Each card of the plan gets a place, and a result lies at that of its last card. What is written
    already stands on the left of a plan and is not on the table, so places go from the right.
    """
    plan = Plan(_with_own_cards(plan.core), tuple(map(_with_own_cards, plan.spares)))
    free, places = dict(table), {}
    for card in reversed(cards_of(plan.tree)):
        if equal := [place for place in free if free[place] == card.value]:
            places[id(card)] = equal[-1]
            del free[equal[-1]]
    placed = []
    for clue in clues(plan):
        last_cards = (id(cards_of(part)[-1]) for part in clue.pointed)
        placed.append((clue, tuple(places[card] for card in last_cards if card in places)))
    return placed


def _with_own_cards(part: Expression) -> Expression:
    """The solver may use one object for two equal cards."""
    return graft(part, (leaf(card.value) for card in cards_of(part)))


@lru_cache(maxsize=8)
def _frames(challenge: Challenge, solution: Expression, aloud: bool) -> list[Frame]:
    now = Round(challenge)
    frames = [Frame(now, Thought.IDEA, ())] if aloud else []
    if aloud and (tried := false_start(challenge)):
        frames += [Frame(now, Thought.TRY, tried.places), Frame(now, Thought.THINK_AGAIN, ())]
    for clue, lit in placed_clues(plan_of(solution), now.table):
        if clue.step and not frames:
            frames.append(Frame(now, None, lit))
        if clue.step:
            merges = (*now.merges, Merge(clue.step.question, lit))
            lit = lit[-1:]  # The result lies at the last of the places.
            now = replace(now, merges=merges, keys=lit)
        frames.append(Frame(now, clue, lit))
    return frames
