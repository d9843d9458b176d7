"""Solves hands for a report, one at a time, as it is written."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import StrEnum, auto

from cal24_gui.core.rules import Hand, Rules
from cal24_gui.core.searching import Pulse
from cal24_gui.core.solver import Solution, easiest_first, find_one, search
from cal24_gui.files.report import Solved

_REMEMBERED = 50_000  # solutions: long lists repeat their hands


class Which(StrEnum):
    ALL = auto()
    EASIEST = auto()
    FIRST = auto()


def solve_each(
    hands: Iterable[tuple[Hand, int]], rules: Rules, which: Which, pulse: Pulse
) -> Iterator[Solved]:
    """Takes pairs of a hand and its target."""
    known: dict[tuple[Hand, int], tuple[list[Solution], int | None]] = {}
    kept = 0
    for hand, target in hands:
        pulse()
        key = tuple(sorted(hand)), target
        if not (found := known.get(key)):
            found = _solve(hand, replace(rules, target=target), which, pulse)
            kept += len(found[0]) + 1
            if kept < _REMEMBERED:
                known[key] = found
        yield Solved(hand, target, *found)


def _solve(
    hand: Hand, rules: Rules, which: Which, pulse: Pulse
) -> tuple[list[Solution], int | None]:
    if which is Which.FIRST:
        one = find_one(hand, rules, pulse)
        return ([one], None) if one else ([], 0)
    every = easiest_first(search(hand, rules, pulse))
    return every if which is Which.ALL else every[:1], len(every)
