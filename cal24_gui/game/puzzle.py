"""A deal that has been sized up, and finding one of the right level."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import islice
from random import Random

from cal24_gui.core.arithmetic import EXTRAS
from cal24_gui.core.challenge import Challenge
from cal24_gui.core.difficulty.model import level_of_hand
from cal24_gui.core.equivalence import idea_of
from cal24_gui.core.expression import Expression
from cal24_gui.core.presets import Game
from cal24_gui.core.pulse import Pulse
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.solver.solutions import easiest_first, find_one, search
from cal24_gui.game.dealing import solvable_deals


class Kind(StrEnum):
    """What the easiest solution calls for."""

    PRODUCT = auto()
    QUOTIENT = auto()
    SUM = auto()
    DIFFERENCE = auto()
    FRACTIONS = auto()
    EXTRAS = auto()
    UNSOLVABLE = auto()


@dataclass(frozen=True, slots=True)
class Puzzle:
    challenge: Challenge
    level: int | None  # None, like `easiest`, if it has no solution
    easiest: Expression | None

    @property
    def kind(self) -> Kind:
        if not self.easiest:
            return Kind.UNSOLVABLE
        steps = self.easiest.steps()
        if any(step.symbol in EXTRAS for step in steps):
            return Kind.EXTRAS
        if any(step.result[1] > 1 for step in steps):
            return Kind.FRACTIONS
        idea = idea_of(self.easiest)
        upward = all(up for up, _ in idea.parts)
        if idea.kind == "×":
            return Kind.PRODUCT if upward else Kind.QUOTIENT
        return Kind.SUM if upward else Kind.DIFFERENCE


def size_up(dealt: Challenge, pulse: Pulse) -> Puzzle:
    """Where listing every solution would take too long, the first stands in for the easiest."""
    hand, rules = dealt.ranks, dealt.rules
    level = level_of_hand(hand, rules, pulse)
    if level is None:
        return Puzzle(dealt, None, None)
    basic = search(hand, replace(rules, extra_operators=""), pulse) if len(hand) <= 5 else ()
    solution = next(iter(easiest_first(basic)), None) or find_one(hand, rules, pulse)
    return Puzzle(dealt, level, solution.tree if solution else None)


def deal_at(level: int, game: Game, random: Random, pulse: Pulse) -> Puzzle:
    """A solvable hand of that level, or the nearest to it that turns up soon enough."""
    best: tuple[int, Challenge] | None = None
    for dealt in islice(solvable_deals(game, random, pulse), 200 if game.deck.size <= 4 else 8):
        off = abs((level_of_hand(dealt.ranks, dealt.rules, pulse) or 0) - level)
        if not best or off < best[0]:
            best = off, dealt
        if not off:
            break
    if not best:
        raise Refusal(Cause.NOTHING_TO_DEAL)
    return size_up(best[1], pulse)
