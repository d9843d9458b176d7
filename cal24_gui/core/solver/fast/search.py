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

For example, take 24 from 2 3 4 5. One split is 2 against 3 4 5, and 24 = ? × 2 asks the table of
3 4 5 for 12. It is there, so the cores of 12 are built in the same way: 5 + 4 + 3, and never
3 + 5 + 4, which is the same sum in another spelling. 24 = ? + 2 asks for 22, which is not in the
table, and that is all the work it takes.

Only a whole core can be zero, so everything inside one is positive and inverting is safe.

Nearly all the time goes on look-ups that fail. So a value is first looked up by its *mark*, the
whole part of value × 2^16, which needs no reducing; only the few that pass are worked out exactly.
The two inner loops spell out their arithmetic, since calls there would double the time.
"""

from collections.abc import Container, Iterable, Iterator
from functools import lru_cache
from math import gcd, prod
from typing import NamedTuple

from cal24_gui.core.arithmetic import (
    ONE,
    PRODUCT,
    SUM,
    ZERO,
    Number,
    add,
    multiply,
    reciprocal,
    subtract,
)
from cal24_gui.core.expression import Expression, leaf, step_effort
from cal24_gui.core.rules import Hand
from cal24_gui.core.solver.searching import Budget, Memo, Search, Values, splits
from cal24_gui.core.tasks import CancelCheck, never_cancelled

_MARK = 1 << 16
_SHARED = 3  # Tables of up to this many cards are small, and serve later searches too.


class _ValueTable(NamedTuple):
    """The positive values of a hand, and those of them that can stand as one term or one factor."""

    values: Values
    terms: Values
    factors: Values
    marks: set[int]


class FastSearch(Search):
    """Finds the cores of the parts of one hand. Hands are sorted, and hold no zero."""

    def __init__(
        self, cards: int, whole: bool, check_cancelled: CancelCheck, budget: Budget | None = None
    ) -> None:
        self._whole = whole
        self._tabled = max(_SHARED, (cards + 1) // 2)
        self._tables = Memo(self._table)
        self._marks = Memo(self._marks_of)
        self._cores: dict[tuple[Hand, Number], list[Expression]] = {}
        super().__init__(check_cancelled, budget, self._marks, self._tables, self._cores)

    def may_make(self, hand: Hand, goal: Number) -> bool:
        """Never denies a positive goal that the hand makes, and is exact if it has a table."""
        if len(hand) <= self._tabled:
            return goal in self._tables[hand].values
        return sum(goal) <= _height(hand) and (goal[1] == 1 or not self._whole)

    def cores(self, hand: Hand, goal: Number) -> Iterable[Expression]:
        """Finds the cores that make the goal from all of the hand, as they are asked for."""
        known = self._cores.get((hand, goal))
        if known is not None:
            return known
        if len(hand) == 2:
            return self._borrow(hand, goal)
        if len(hand) > 2:
            return self._build(hand, goal)
        card = self._cores[hand, goal] = [leaf(goal)] if goal == (hand[0], 1) else []
        return card

    def _borrow(self, pair: Hand, goal: Number) -> Iterator[Expression]:
        """Searches share the cores of two cards. Each counts the work as if it had built them."""
        found = _shared_cores(pair, goal, self._whole)
        yield from found
        self.keep(len(found) + 1)
        self._cores[pair, goal] = found

    def _build(self, hand: Hand, goal: Number) -> Iterator[Expression]:
        """Joins each core of the large side to each of the small one, where that is a spelling."""
        found = []
        for symbol, small, value, large, needed, small_first in self._last_steps(hand, goal):
            bigs: Iterable[Expression] | None = self._cores.get((large, needed))
            if bigs is None:
                bigs = self.cores(large, needed) if self.may_make(large, needed) else ()
            littles: list[Expression] | None = None  # They wait until the large side has a core.
            for big in bigs:
                if littles is None:
                    littles = list(self.cores(small, value))
                    a, b = (value, needed) if small_first else (needed, value)
                    step = step_effort(symbol, a, b, goal)
                for little in littles:
                    left, right = (little, big) if small_first else (big, little)
                    if _continues_core(left, symbol, right):
                        effort = big.effort + little.effort + step
                        core = Expression(len(hand), goal, symbol, left, right, effort)
                        found.append(core)
                        yield core
        self.keep(len(found) + 1)
        self._cores[hand, goal] = found

    def _last_steps(
        self, hand: Hand, goal: Number
    ) -> Iterator[tuple[str, Hand, Number, Hand, Number, bool]]:
        """Yields the operator, each side and its value, and whether the small side is first."""
        # The goal is p/q and the small side a/b. Each test asks for the large side's mark.
        p, q = goal
        scaled_p, scaled_q = p * _MARK, q * _MARK
        for small, large in splits(hand):
            values, terms, factors, _ = self._tables[small]
            marks = self._marks[large]
            for a, b in terms:
                x, y, bottom = scaled_p * b, scaled_q * a, q * b
                if x > y and (x - y) // bottom in marks:
                    yield "+", small, (a, b), large, subtract(goal, (a, b)), False
                if (x + y) // bottom in marks:
                    yield "−", small, (a, b), large, add(goal, (a, b)), False
            for a, b in factors if p else ():  # No factor of a core is zero.
                if scaled_p * b // (q * a) in marks:
                    yield "×", small, (a, b), large, multiply(goal, (b, a)), False
                if scaled_p * a // (q * b) in marks:
                    yield "÷", small, (a, b), large, multiply(goal, (a, b)), False
            if len(small) == len(large):
                continue  # The mirrored split comes up too.
            for a, b in values:
                x, y = scaled_p * b, scaled_q * a
                if y > x and (y - x) // (q * b) in marks:
                    yield "−", small, (a, b), large, subtract((a, b), goal), True
                if p and y // (p * b) in marks:
                    yield "÷", small, (a, b), large, multiply((a, b), (q, p)), True

    def _marks_of(self, hand: Hand) -> Container[int]:
        if len(hand) <= self._tabled:
            return self._tables[hand].marks
        return range(_height(hand) * _MARK)

    def _table(self, hand: Hand) -> _ValueTable:
        return _shared_table(hand, self._whole) if len(hand) <= _SHARED else self._tabulate(hand)

    def _tabulate(self, hand: Hand) -> _ValueTable:
        if len(hand) == 1:
            card = {(hand[0], 1): None}
            return _ValueTable(card, card, card, {hand[0] * _MARK})
        sums: Values = {}
        products: Values = {}
        for small, large in splits(hand):
            if len(small) == len(large) and small > large:
                continue
            self.stride()
            others = self._tables[large].values
            for a, b in self._tables[small].values:
                for c, d in others:
                    x, y, top, bottom = a * d, c * b, a * c, b * d
                    g = gcd(x + y, bottom)
                    sums[(x + y) // g, bottom // g] = None
                    if x != y:
                        g = gcd(x - y, bottom)
                        sums[abs(x - y) // g, bottom // g] = None
                    g = gcd(top, bottom)
                    products[top // g, bottom // g] = None
                    g = gcd(x, y)
                    products[x // g, y // g] = None
                    products[y // g, x // g] = None
        if self._whole:
            products = {value: None for value in products if value[1] == 1}
        values = sums | products
        return _ValueTable(values, products, sums, {p * _MARK // q for p, q in values})


@lru_cache(maxsize=1024)
def _height(hand: Hand) -> int:
    return prod(card + 1 for card in hand)


@lru_cache(maxsize=1024)
def _shared_table(hand: Hand, whole: bool) -> _ValueTable:
    with FastSearch(len(hand), whole, never_cancelled) as search:
        return search._tabulate(hand)


@lru_cache(maxsize=1024)
def _shared_cores(pair: Hand, goal: Number, whole: bool) -> list[Expression]:
    with FastSearch(len(pair), whole, never_cancelled) as search:
        return list(search._build(pair, goal))


def _continues_core(left: Expression, symbol: str, right: Expression) -> bool:
    """Tells whether joining two cores gives a core, in its one spelling.

    A sum or a product is a chain that leans left. Of all the ways to write 9 + 8 + 6 + 1, one gets
    through: `(9 + 8) + 6` may go on with `+ 1`, but `(9 + 8) + 1` may not go on with `+ 6`. A step
    is refused too if it would cancel part of the chain, as `− 8` would there.
    """
    up, down = SUM if symbol in SUM else PRODUCT
    if right.symbol in (up, down):
        return False  # A chain leans left.
    if left.symbol == symbol:
        if left.right and right > left.right:
            return False  # The largest comes first.
    elif symbol == up and (left.symbol == down or right > left):
        return False  # What is added comes before what is subtracted, and the largest first.
    if symbol == "+":
        return True
    if symbol == "−":
        if left.value == right.value and not _larger_side_first(left, right):
            return False
        return left.symbol not in SUM or not _terms_make(left, right.value)
    if right.value == ONE or (symbol == "×" and left.value == ONE):
        return False
    cancelling = right.value if symbol == "÷" else reciprocal(right.value)
    return left.symbol not in PRODUCT or not _factors_make(left, cancelling)


def _terms_make(chain: Expression, value: Number, skipped: bool = False) -> bool:
    """Tells whether some of a sum's terms, but not all, total the value."""
    if not (chain.symbol in SUM and chain.left and chain.right):
        return value == ZERO or (skipped and value == chain.value)
    last = chain.right.value
    rest = subtract(value, last) if chain.symbol == "+" else add(value, last)
    return _terms_make(chain.left, rest, skipped) or _terms_make(chain.left, value, True)


def _factors_make(chain: Expression, value: Number, skipped: bool = False) -> bool:
    """Tells whether some of a product's factors make the value, and skip a multiplied one."""
    if not (chain.symbol in PRODUCT and chain.left and chain.right):
        return value == ONE or (skipped and value == chain.value)
    times = chain.symbol == "×"
    rest = multiply(value, reciprocal(chain.right.value) if times else chain.right.value)
    left = chain.left
    return _factors_make(left, rest, skipped) or _factors_make(left, value, skipped or times)


def _larger_side_first(left: Expression, right: Expression) -> bool:
    """A sum of zero reads the same turned round: keep the way that starts with its largest term."""
    while left.symbol in SUM and left.left and left.right:
        if left.symbol == "−":
            right = left.right
        left = left.left
    return left >= right
