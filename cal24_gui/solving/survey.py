"""The rows of a table of hands: what each holds, and how they are filtered and sorted."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum, auto
from math import inf
from typing import Any, NamedTuple

from cal24_gui.core.batch import Solved
from cal24_gui.core.cards import Challenge
from cal24_gui.core.difficulty.model import rate
from cal24_gui.core.levels import held_level
from cal24_gui.core.rules import Hand, Rules
from cal24_gui.core.solver.solutions import Solution, find_one
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.ladder import LADDER, Technique


class HandSummary(NamedTuple):
    challenge: Challenge
    level: int  # A hand with no solution has 0.
    ways: int | None  # With ^ √ ! they are not counted.
    easiest: Solution | None
    needs_fractions: bool
    technique: Technique | None = None
    number: int = 0  # This is its place in the list, from 1.


class HandColumn(IntEnum):
    NUMBER = 0
    HAND = auto()
    TARGET = auto()
    LEVEL = auto()
    TECHNIQUE = auto()
    WAYS = auto()
    EASIEST = auto()


# A hand with no solution sorts after the hardest.
SORT_KEYS: dict[HandColumn, Callable[[HandSummary], Any]] = {
    HandColumn.NUMBER: lambda row: row.number,
    HandColumn.HAND: lambda row: row.challenge.ranks,
    HandColumn.TARGET: lambda row: row.challenge.target,
    HandColumn.LEVEL: lambda row: row.level or inf,
    HandColumn.TECHNIQUE: lambda row: LADDER.index(row.technique) if row.technique else inf,
    HandColumn.WAYS: lambda row: row.ways or 0,
    HandColumn.EASIEST: lambda row: row.easiest.tree.effort if row.easiest else inf,
}


class Sorting(NamedTuple):
    column: HandColumn
    descending: bool


class RowFilter(StrEnum):
    ALL = auto()
    SOLVABLE = auto()
    UNSOLVABLE = auto()
    FRACTIONS = auto()
    UNIQUE = auto()


@dataclass(frozen=True, slots=True)
class HandFilter:
    show: RowFilter = RowFilter.ALL
    level: int | None = None
    cards: Hand = ()
    technique: Technique | None = None

    def admits(self, summary: HandSummary) -> bool:
        if self.level and summary.level != self.level:
            return False
        if self.technique and summary.technique is not self.technique:
            return False
        for card in self.cards:
            if summary.challenge.ranks.count(card) < self.cards.count(card):
                return False
        match self.show:
            case RowFilter.SOLVABLE:
                return summary.easiest is not None
            case RowFilter.UNSOLVABLE:
                return summary.easiest is None
            case RowFilter.FRACTIONS:
                return summary.needs_fractions
            case RowFilter.UNIQUE:
                return summary.ways == 1
        return True


class Tally(NamedTuple):
    solvable: int = 0
    ways: int = 0

    def plus(self, rows: Iterable[HandSummary]) -> "Tally":
        solved = [row for row in rows if row.easiest]
        return Tally(self.solvable + len(solved), self.ways + sum(row.ways or 0 for row in solved))


def survey(hands: Iterable[Solved], check_cancelled: CancelCheck) -> Iterator[HandSummary]:
    """Adds to each solved hand what the table shows and filters by."""
    known: dict[tuple[Hand, Rules], HandSummary] = {}
    for number, solved in enumerate(hands, 1):
        key = solved.challenge.key
        if key not in known:
            known[key] = _summary(solved, check_cancelled)
        yield known[key]._replace(challenge=solved.challenge, number=number)


def _summary(solved: Solved, check_cancelled: CancelCheck) -> HandSummary:
    challenge = solved.challenge
    hand, rules = challenge.ranks, challenge.rules
    if not solved.solutions:
        loosened = rules.whole_steps and find_one(
            hand, replace(rules, whole_steps=False), check_cancelled
        )
        return HandSummary(challenge, 0, 0, None, bool(loosened))
    easiest = solved.solutions[0]
    fractions = any(part.value[1] > 1 for part in easiest.tree.parts())
    needed = fractions and not find_one(hand, replace(rules, whole_steps=True), check_cancelled)
    score = rate(hand, rules, check_cancelled)
    level = 0 if score is None else held_level(score, len(hand), easiest.technique)
    return HandSummary(challenge, level, solved.total, easiest, needed, easiest.technique)
