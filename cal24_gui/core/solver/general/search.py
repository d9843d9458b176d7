"""The general search: can these numbers make that one, and how?

It works backwards from the goal as the fast search does, but through the table of operators, so
it takes any numbers (fractions, zero, negatives) and any rules. It serves the extra operators, the
hints and the search tree.

For example, can 3, 8 and 8/3 make 24? Split off the 8, and run each operator backwards: 8 ÷ ? = 24
asks whether 3 and 8/3 make 1/3, which is the same question of a smaller hand. Every answer is
remembered. A hand that is asked often gets a table of all that it makes, which answers the rest.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product
from math import factorial, inf, prod
from typing import NamedTuple

from cal24_gui.core.arithmetic import (
    BINARY,
    MAX_FACTORIAL,
    MAX_POWER,
    ONE,
    UNARY,
    ZERO,
    Number,
    add,
    is_whole,
    magnitude,
    multiply,
    negate,
    power,
    reciprocal,
    subtract,
)
from cal24_gui.core.expression import Expression, join, leaf
from cal24_gui.core.rules import Rules, goals, operators
from cal24_gui.core.solver.searching import Budget, Search, Values, splits, usable_cards
from cal24_gui.core.tasks import CancelCheck, never_cancelled

Numbers = tuple[Number, ...]  # These are kept sorted.
Subgoal = tuple[Numbers, Number]

# After this many questions, a table of all that a hand of this size makes pays for itself.
_QUESTIONS_BEFORE_TABLE = {1: 0, 2: 0, 3: 12, 4: 150}
_FACTORIAL_OF = {(factorial(n), 1): (n, 1) for n in (0, *range(3, MAX_FACTORIAL + 1))}
_MAX_BASE = MAX_POWER**4  # A base has at most four cards, and none gives more than a power.


class LastStep(NamedTuple):
    """A last step, and what each of its sides must make from which numbers."""

    symbol: str
    left: Subgoal
    right: Subgoal | None = None


class GeneralSearch(Search):
    """Answers questions under one set of rules, and remembers the answers."""

    def __init__(
        self,
        rules: Rules,
        check_cancelled: CancelCheck = never_cancelled,
        budget: Budget | None = None,
    ) -> None:
        self.rules = rules
        self.binary = [symbol for symbol in operators(rules) if symbol in BINARY]
        self.unary = [symbol for symbol in operators(rules) if symbol in UNARY]
        self._least_height = factorial(MAX_FACTORIAL) + 1 if rules.extra_operators else 0
        self._tables: dict[Numbers, Values] = {}
        self._known: dict[Subgoal, bool] = {}
        self._asked: Counter[Numbers] = Counter()
        super().__init__(check_cancelled, budget, self._tables, self._known)

    def wins(self, numbers: Iterable[Number]) -> Subgoal | None:
        """Finds numbers among these that win as the rules demand, and what they make."""
        options = product(goals(self.rules), self.usable(numbers))
        return next(((hand, goal) for goal, hand in options if self.makes(hand, goal)), None)

    def usable(self, numbers: Iterable[Number]) -> list[Numbers]:
        return usable_cards(tuple(sorted(numbers)), self.rules)

    def makes(self, hand: Numbers, goal: Number) -> bool:
        """Tells whether all of the hand makes the goal."""
        table = self._tables.get(hand)
        if table is not None:
            return goal in table
        known = self._known.get((hand, goal))
        if known is None:
            if not self._plausible(hand, goal):
                return False
            self._asked[hand] += 1
            if self._asked[hand] > _QUESTIONS_BEFORE_TABLE.get(len(hand), inf):
                return goal in self.values(hand)
            self.keep(1)
            known = self._known[hand, goal] = any(self.last_steps(hand, goal))
        return known

    def build(self, hand: Numbers, goal: Number) -> Expression:
        """Builds one expression for a goal that the hand is known to make."""
        if hand == (goal,):
            return leaf(goal)
        symbol, left, right = next(self.last_steps(hand, goal))
        return join(symbol, self.build(*left), self.build(*right) if right else None, goal)

    def last_steps(self, hand: Numbers, goal: Number) -> Iterator[LastStep]:
        for small, large in splits(hand):
            self.stride()
            both_ways = len(small) < len(large)  # An even split comes up mirrored too.
            for value, symbol in product(self.values(small), self.binary):
                for other in self.partners(symbol, None, value, large, goal):
                    yield LastStep(symbol, (large, other), (small, value))
                if both_ways and symbol not in "+×":
                    for other in self.partners(symbol, value, None, large, goal):
                        yield LastStep(symbol, (small, value), (large, other))
        for symbol in self.unary:
            operand = only_operand(symbol, goal)
            if operand and self.makes(hand, operand):
                yield LastStep(symbol, (hand, operand))

    def partners(
        self, symbol: str, a: Number | None, b: Number | None, hand: Numbers, goal: Number
    ) -> Iterator[Number]:
        """Yields what the hand can make for the operand that is None."""
        known = a or b
        assert known
        wanted = right_operands(symbol, known, goal) if a else left_operands(symbol, known, goal)
        for other in self._any_values(hand) if wanted is None else wanted:
            if self.makes(hand, other) and BINARY[symbol](a or other, b or other) == goal:
                yield other
                # Where anything will do, one sample is enough. 0 and 1 may be ideas of their own.
                if wanted is None and max(magnitude(other)) > 1:
                    return

    def values(self, hand: Numbers) -> Values:
        """Gives everything that all of the hand makes."""
        if hand not in self._tables:
            found = dict.fromkeys(hand) if len(hand) == 1 else self._combined(hand)
            fresh = list(found)
            while fresh:  # √ and ! apply again to what they give.
                results = [UNARY[symbol](value) for value in fresh for symbol in self.unary]
                fresh = [new for new in results if isinstance(new, tuple) and new not in found]
                found |= dict.fromkeys(fresh)
            self._tables[hand] = found
        return self._tables[hand]

    def _combined(self, hand: Numbers) -> Values:
        found: Values = {}
        for small, large in splits(hand):
            others = self.values(large)
            for a, symbol in product(self.values(small), self.binary):
                apply, before = BINARY[symbol], len(found)
                results = [apply(b, a) for b in others]
                if len(small) < len(large) and symbol not in "+×":
                    results += [apply(a, b) for b in others]
                numbers = (result for result in results if isinstance(result, tuple))
                allowed = filter(is_whole, numbers) if self.rules.whole_steps else numbers
                found |= dict.fromkeys(allowed)
                self.keep(len(found) - before)
        return found

    def _any_values(self, hand: Numbers) -> Iterator[Number]:
        """The first value is cheap to find, far from zero, and nearly always enough."""
        total = hand[-1]
        for number in hand[:-1]:
            total = add(total, number) if total[0] * number[0] >= 0 else subtract(total, number)
        yield total
        yield from self.values(hand)

    def _plausible(self, hand: Numbers, goal: Number) -> bool:
        """Applies the bound of the fast search, widened to what ^ or ! can reach."""
        if self.rules.whole_steps and not is_whole(goal):
            return False
        height = prod([max(abs(p) + q, self._least_height) for p, q in hand])
        return abs(goal[0]) + goal[1] <= height


def left_operands(symbol: str, right: Number, goal: Number) -> list[Number] | None:
    """Solves `? symbol right = goal`, by running the operator backwards.

    These are candidates, to be confirmed by working the step forwards. None means that the known
    operand decides the result alone, as in ? × 0.
    """
    if symbol == "+":
        return [subtract(goal, right)]
    if symbol == "−":
        return [add(goal, right)]
    if right == ZERO:
        return None if (symbol, goal) in (("×", ZERO), ("^", ONE)) else []
    if symbol == "^":
        base = power(magnitude(goal), reciprocal(right), _MAX_BASE)
        return _either_sign(base) if isinstance(base, tuple) else []
    return [multiply(goal, reciprocal(right) if symbol == "×" else right)]


def right_operands(symbol: str, left: Number, goal: Number) -> list[Number] | None:
    """Solves `left symbol ? = goal`, in the manner of `left_operands`."""
    if symbol in "+×":
        return left_operands(symbol, left, goal)
    if symbol == "−":
        return [subtract(left, goal)]
    if left == ZERO or goal == ZERO:
        return None if left == goal else []
    if symbol == "÷":
        return [multiply(left, reciprocal(goal))]
    if magnitude(left) == ONE:
        return None if goal in (ONE, left) else []
    exponent = _logarithm(max(magnitude(left)), max(magnitude(goal)))
    return _either_sign(exponent) if exponent else []


def only_operand(symbol: str, goal: Number) -> Number | None:
    """Solves `√? = goal`, `?! = goal` or `−? = goal`, unless the step would change nothing."""
    if symbol == "!":
        return _FACTORIAL_OF.get(goal)
    if symbol == "√":
        return multiply(goal, goal) if goal[0] > 0 and goal != ONE else None
    return negate(goal)


def _either_sign(number: Number) -> list[Number]:
    return [number] if number == ZERO else [number, negate(number)]


def _logarithm(base: int, n: int) -> Number | None:
    """Finds the rational x with base^x = n, by Euclid's algorithm on the exponents."""
    if n == 1:
        return ZERO
    if n < base:
        inverse = _logarithm(n, base)
        return reciprocal(inverse) if inverse else None
    rest = None if n % base else _logarithm(base, n // base)
    return add(rest, ONE) if rest else None
