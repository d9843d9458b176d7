"""Facts about many hands: their levels, their numbers of solutions, and their easiest ones."""

import heapq
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any, NamedTuple

from cal24_gui.core.challenge import Challenge
from cal24_gui.core.difficulty.model import level_of_hand
from cal24_gui.core.pulse import Pulse
from cal24_gui.core.rules import Hand, Rules
from cal24_gui.core.solver.solutions import Solution, find_one
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.game.batch import Solved

_SORTED_AT_ONCE = 4000


class Facts(NamedTuple):
    challenge: Challenge
    level: int  # 0 with no solution
    ways: int | None  # with ^ √ ! they are not counted
    easiest: Solution | None
    needs_fractions: bool
    technique: Technique | None = None
    number: int = 0  # its place in the list, from 1


class Show(StrEnum):
    ALL = auto()
    SOLVABLE = auto()
    UNSOLVABLE = auto()
    FRACTIONS = auto()
    UNIQUE = auto()


@dataclass(frozen=True, slots=True)
class Filter:
    show: Show = Show.ALL
    level: int | None = None
    cards: Hand = ()
    technique: Technique | None = None

    def admits(self, facts: Facts) -> bool:
        if self.level and facts.level != self.level:
            return False
        if self.technique and facts.technique is not self.technique:
            return False
        for card in self.cards:
            if facts.challenge.ranks.count(card) < self.cards.count(card):
                return False
        match self.show:
            case Show.SOLVABLE:
                return facts.easiest is not None
            case Show.UNSOLVABLE:
                return facts.easiest is None
            case Show.FRACTIONS:
                return facts.needs_fractions
            case Show.UNIQUE:
                return facts.ways == 1
        return True


class Tally(NamedTuple):
    solvable: int = 0
    ways: int = 0

    def plus(self, hands: Iterable[Facts]) -> "Tally":
        solvable, ways = self
        for facts in hands:
            solvable += facts.easiest is not None
            ways += facts.ways or 0
        return Tally(solvable, ways)


def in_order(hands: Sequence[Facts], key: Callable[[Facts], Any], reverse: bool) -> Iterator[Facts]:
    """As `sorted`, which on a long list would hold the interpreter lock and stall the window."""
    runs = [
        sorted(hands[start : start + _SORTED_AT_ONCE], key=key, reverse=reverse)
        for start in range(0, len(hands), _SORTED_AT_ONCE)
    ]
    return heapq.merge(*runs, key=key, reverse=reverse)


def survey(hands: Iterable[Solved], pulse: Pulse) -> Iterator[Facts]:
    """Adds to each solved hand what the table shows and filters by."""
    known: dict[tuple[Hand, Rules], Facts] = {}
    for number, solved in enumerate(hands, 1):
        key = solved.challenge.key
        if key not in known:
            known[key] = _facts(solved, pulse)
        yield known[key]._replace(challenge=solved.challenge, number=number)


def _facts(solved: Solved, pulse: Pulse) -> Facts:
    challenge = solved.challenge
    hand, rules = challenge.ranks, challenge.rules
    if not solved.solutions:
        loosened = rules.whole_steps and find_one(hand, replace(rules, whole_steps=False), pulse)
        return Facts(challenge, 0, 0, None, bool(loosened))
    easiest = solved.solutions[0]
    fractions = any(part.value[1] > 1 for part in easiest.tree.parts())
    needed = fractions and not find_one(hand, replace(rules, whole_steps=True), pulse)
    level = level_of_hand(hand, rules, pulse) or 0
    return Facts(challenge, level, solved.total, easiest, needed, easiest.technique)
