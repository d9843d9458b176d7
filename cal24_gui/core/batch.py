"""Solves many hands, one at a time, for Solve, exports and the command line alike."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from cal24_gui.core.cards import Challenge
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.rules import Hand, Rules
from cal24_gui.core.solver.solutions import (
    Solution,
    easiest_first,
    find_one,
    plainest,
    school_solution,
    search,
)
from cal24_gui.core.tasks import CancelCheck

_MAX_REMEMBERED = 50_000  # Long lists repeat their hands, so this many solutions are remembered.


class SolutionScope(StrEnum):
    ALL = auto()
    EASIEST = auto()
    FIRST = auto()


class Solved(NamedTuple):
    challenge: Challenge
    solutions: Sequence[Solution]  # Only those in the scope are here.
    total: int | None  # This is None if the solutions were not counted.


class Batch:
    """Solves its hands as it is read. One too large to search is only noted in `too_large`."""

    def __init__(
        self, challenges: Iterable[Challenge], scope: SolutionScope, check_cancelled: CancelCheck
    ) -> None:
        self.too_large: dict[int, Challenge] = {}  # The key is the hand's place, from 0.
        self._challenges = challenges
        self._scope = scope
        self._check_cancelled = check_cancelled

    def __iter__(self) -> Iterator[Solved]:
        known: dict[tuple[Hand, Rules], Solved | None] = {}
        kept = 0
        for place, challenge in enumerate(self._challenges):
            self._check_cancelled()
            key = challenge.key
            if key in known:
                solved = known[key]
            else:
                solved = self._solve_if_it_fits(challenge)
                if solved:
                    kept += len(solved.solutions) + 1
                if kept < _MAX_REMEMBERED or not solved:
                    known[key] = solved
            if solved:
                yield Solved(challenge, solved.solutions, solved.total)
            else:
                self.too_large[place] = challenge

    def _solve_if_it_fits(self, challenge: Challenge) -> Solved | None:
        try:
            return solve_one(challenge, self._scope, self._check_cancelled)
        except Refusal as refusal:
            if refusal.cause is Cause.SEARCH_TOO_LARGE:
                return None
            raise


def solve_one(challenge: Challenge, scope: SolutionScope, check_cancelled: CancelCheck) -> Solved:
    hand, rules = challenge.ranks, challenge.rules
    if scope is SolutionScope.FIRST:
        one = school_solution(hand, rules) or find_one(hand, rules, check_cancelled)
        return Solved(challenge, [one], None) if one else Solved(challenge, [], 0)
    if scope is SolutionScope.ALL:
        found = easiest_first(search(hand, rules, check_cancelled), hand, rules)
        return Solved(challenge, found, len(found))
    found = easiest_first(plainest(hand, rules, check_cancelled), hand, rules)
    may_have_more = found and rules.extra_operators
    return Solved(challenge, found[:1], None if may_have_more else len(found))
