"""A deal that has been sized up, and finding one of the right level."""

from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from cal24_gui.core.challenge import Challenge
from cal24_gui.core.difficulty.model import level_of_hand
from cal24_gui.core.expression import Expression
from cal24_gui.core.presets import Game
from cal24_gui.core.pulse import Pulse
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.rules import Hand, Rules
from cal24_gui.core.solver.solutions import easiest, find_one
from cal24_gui.core.techniques.ladder import LADDER, Technique, technique_of
from cal24_gui.game.dealing import draws, solvable_deals


@dataclass(frozen=True, slots=True)
class Puzzle:
    challenge: Challenge
    level: int | None  # None, like `easiest`, if it has no solution
    easiest: Expression | None

    @property
    def technique(self) -> Technique | None:
        """The hand's own: the earliest on the ladder among its solutions."""
        return technique_of(self.easiest) if self.easiest else None


def size_up(dealt: Challenge, pulse: Pulse) -> Puzzle:
    level = level_of_hand(dealt.ranks, dealt.rules, pulse)
    solution = None if level is None else easiest(dealt.ranks, dealt.rules, pulse)
    return Puzzle(dealt, level, solution.tree if solution else None)


def deal_for(technique: Technique, game: Game, random: Random, pulse: Pulse) -> Puzzle:
    """A hand whose own technique is that one."""
    for dealt in islice(draws(game, random), 2000 if game.deck.size <= 4 else 300):
        if has_technique(dealt.ranks, dealt.rules, technique, pulse):
            return size_up(dealt, pulse)
    raise Refusal(Cause.TECHNIQUE_NOT_FOUND)


def has_technique(hand: Hand, rules: Rules, technique: Technique, pulse: Pulse) -> bool:
    if technique is not Technique.EXTRAS:  # no time goes on a search for those
        rules = replace(rules, extra_operators="")
    # Most hands are ruled out by the first solution to turn up.
    first = find_one(hand, rules, pulse)
    if not first or LADDER.index(first.technique) < LADDER.index(technique):
        return False
    best = easiest(hand, rules, pulse)
    return bool(best and best.technique is technique)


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
