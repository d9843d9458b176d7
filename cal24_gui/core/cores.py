"""The fast search for + − × ÷. It builds each distinct solution once, and nothing else.

A *core* is an expression with no idle part: no terms that cancel to 0, no factors that cancel to 1
(docs/rules.md). Four ideas make listing them fast.

1. One spelling. A core is written with its added terms before its subtracted ones, its multiplied
   factors before its divisors, and each group largest first. So it has exactly one last step, no
   step is below zero, and if the result is whole then so is each step on the way. Nothing is built
   twice, and nothing needs comparing afterwards.
2. Work backwards. To make a goal, split the hand. For each value of the small side and each
   operator, just one value of the large side will do: 24 = ? × 3 asks for 8.
3. Tables. A small hand's values are kept as a set, so most such questions are one look-up. The
   answers to the others are remembered by (hand, goal).
4. A bound. Numerator plus denominator never exceeds the product of (card + 1), since no step makes
   that sum larger than the product of its operands' sums. A goal past it is dropped unsearched.

Only a whole core can be zero, so everything inside one is positive and inverting is safe. The
inner loops spell out the arithmetic on pairs of integers: calls there would double the time.
"""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import gcd, prod
from typing import NamedTuple

from cal24_gui.core.arithmetic import Number
from cal24_gui.core.effort import step_effort
from cal24_gui.core.expression import Expression, leaf
from cal24_gui.core.rules import Hand
from cal24_gui.core.searching import Memo, Pulse, Search, keep_going, splits
from cal24_gui.core.spelling import continues_core

_SHARED = 3  # tables of up to this many cards are small, and serve later searches too


class _Table(NamedTuple):
    """The positive values of a hand, and those of them that can stand as one term or one factor."""

    values: set[Number]
    terms: set[Number]
    factors: set[Number]


@dataclass(frozen=True, slots=True)
class _Bound:
    """Stands in for the table of a hand that is too large to have one."""

    height: int
    whole: bool

    def __contains__(self, value: Number) -> bool:
        return value[0] + value[1] <= self.height and (value[1] == 1 or not self.whole)


class CoreSearch(Search):
    """Finds the cores of the parts of one hand. Hands are sorted, and hold no zero."""

    def __init__(self, cards: int, whole: bool, pulse: Pulse) -> None:
        self._whole = whole
        self._tabled = max(_SHARED, (cards + 1) // 2)
        self._tables = Memo(self._table)
        self.possible = Memo(self._possible)
        self._cores: dict[tuple[Hand, Number], list[Expression]] = {}
        super().__init__(pulse, self.possible, self._tables, self._cores)

    def cores(self, hand: Hand, goal: Number) -> Iterable[Expression]:
        """The cores that make the goal from all of the hand, found as they are asked for."""
        known = self._cores.get((hand, goal))
        if known is not None:
            return known
        if len(hand) == 1:
            return self._cores.setdefault((hand, goal), [leaf(goal)] * (goal == (hand[0], 1)))
        return self._build(hand, goal)

    def _build(self, hand: Hand, goal: Number) -> Iterator[Expression]:
        found = []
        for symbol, small, value, large, needed, small_first in self._last_steps(hand, goal):
            littles: list[Expression] | None = None
            for big in self.cores(large, needed):
                if littles is None:
                    littles = list(self.cores(small, value))
                    a, b = (value, needed) if small_first else (needed, value)
                    step = step_effort(symbol, a, b, goal)
                for little in littles:
                    left, right = (little, big) if small_first else (big, little)
                    if continues_core(left, symbol, right):
                        effort = big.effort + little.effort + step
                        core = Expression(len(hand), goal, symbol, left, right, effort)
                        found.append(core)
                        yield core
        self.keep(len(found) + 1)
        self._cores[hand, goal] = found

    def _last_steps(
        self, hand: Hand, goal: Number
    ) -> Iterator[tuple[str, Hand, Number, Hand, Number, bool]]:
        """(operator, small side, its value, large side, its value, is the small side first?)"""
        p, q = goal
        for small, large in splits(hand):
            values, terms, factors = self._tables[small]
            possible = self.possible[large]
            for a, b in terms:
                x, y, bottom = p * b, a * q, q * b
                if x > y:
                    g = gcd(x - y, bottom)
                    if (needed := ((x - y) // g, bottom // g)) in possible:
                        yield "+", small, (a, b), large, needed, False
                g = gcd(x + y, bottom)
                if (needed := ((x + y) // g, bottom // g)) in possible:
                    yield "−", small, (a, b), large, needed, False
            for a, b in factors if p else ():
                x, y = p * b, q * a
                g = gcd(x, y)
                if (needed := (x // g, y // g)) in possible:
                    yield "×", small, (a, b), large, needed, False
                x, y = p * a, q * b
                g = gcd(x, y)
                if (needed := (x // g, y // g)) in possible:
                    yield "÷", small, (a, b), large, needed, False
            for a, b in values if len(small) < len(large) else ():
                x, y = p * b, a * q
                if y > x:
                    g = gcd(y - x, bottom := q * b)
                    if (needed := ((y - x) // g, bottom // g)) in possible:
                        yield "−", small, (a, b), large, needed, True
                g = gcd(x, y)
                if p and (needed := (y // g, x // g)) in possible:
                    yield "÷", small, (a, b), large, needed, True

    def _possible(self, hand: Hand) -> Container[Number]:
        """Holds every positive value that the hand makes, and perhaps more."""
        if len(hand) <= self._tabled:
            return self._tables[hand].values
        return _Bound(prod([card + 1 for card in hand]), self._whole)  # type: ignore[return-value]

    def _table(self, hand: Hand) -> _Table:
        return _shared_table(hand, self._whole) if len(hand) <= _SHARED else self._tabulate(hand)

    def _tabulate(self, hand: Hand) -> _Table:
        if len(hand) == 1:
            card = {(hand[0], 1)}
            return _Table(card, card, card)
        sums: set[Number] = set()
        products: set[Number] = set()
        for small, large in splits(hand):
            if len(small) == len(large) and small > large:
                continue
            self.pulse()
            others = self._tables[large].values
            for a, b in self._tables[small].values:
                for c, d in others:
                    x, y, top, bottom = a * d, c * b, a * c, b * d
                    g = gcd(x + y, bottom)
                    sums.add(((x + y) // g, bottom // g))
                    if x != y:
                        g = gcd(x - y, bottom)
                        sums.add((abs(x - y) // g, bottom // g))
                    g = gcd(top, bottom)
                    products.add((top // g, bottom // g))
                    g = gcd(x, y)
                    products.add((x // g, y // g))
                    products.add((y // g, x // g))
        if self._whole:
            products = {value for value in products if value[1] == 1}
        return _Table(sums | products, terms=products, factors=sums)


@lru_cache(maxsize=1024)
def _shared_table(hand: Hand, whole: bool) -> _Table:
    with CoreSearch(len(hand), whole, keep_going) as search:
        return search._tabulate(hand)
