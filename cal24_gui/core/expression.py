"""The one expression type, how it and its steps are written, and the effort that they take."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar

from cal24_gui.core.arithmetic import (
    BASIC,
    EXTRAS,
    NEGATE,
    PRECEDENCE,
    SUM,
    Number,
    number_text,
    right_binding,
)
from cal24_gui.core.weights import EFFORT

T = TypeVar("T")

EXTRA_OPERATOR = 1_000_000  # This outweighs all else, so fewer of ^ √ ! always come first.
EFFORT_TERMS = ("fraction", "bit past 24", "idle", "0 or 1", "product of 24", "odd")

# The solutions of a large hand share most of their steps and their small parts, so what is worked
# out about those is remembered. A larger part seldom comes again, and is slow to look up.
SHARED_CARDS = 4
SHARED_PARTS = 8192

StepScore = Callable[[str, Number, Number | None, Number], int]


def effort_scorer(weights: Mapping[str, int]) -> StepScore:
    """Makes a cheap score of one step. Solutions are sorted by the sum over their steps.

    The weights are fitted so that the sum follows the difficulty model's opinion of a solution.
    """
    by_operator = {symbol: weights[symbol] for symbol in BASIC}
    fraction, per_bit, idle, tiny, product, odd = (weights[term] for term in EFFORT_TERMS)

    # The solver's hot loop calls this, so it compares integers rather than pairs.
    def score(symbol: str, a: Number, b: Number | None, result: Number) -> int:
        top, bottom = result
        effort = by_operator.get(symbol, EXTRA_OPERATOR)
        if top > 24:
            effort += per_bit * (top.bit_length() - 4)
        if bottom > 1 or top < 0:  # The data has no negative steps, so they count as fractions.
            return effort + fraction
        if top < 2:
            return effort + tiny
        a_top, a_bottom = a
        if a_bottom == 1 and (a_top == top or (a_top == 1 and symbol == "×")):
            return effort + idle
        if top % 2:
            return effort + odd
        return effort + product if top == 24 and symbol == "×" else effort

    return score


step_effort = effort_scorer(EFFORT)


class Step(NamedTuple):
    """One calculation. `b` is None for √, ! and a leading minus."""

    symbol: str
    a: Number
    b: Number | None
    result: Number

    def __str__(self) -> str:
        return _step_text(*self)

    @property
    def question(self) -> "Expression":
        return _question(*self)


@lru_cache(maxsize=SHARED_PARTS)
def _question(symbol: str, a: Number, b: Number | None, result: Number) -> "Expression":
    return join(symbol, leaf(a), leaf(b) if b else None, result)


@lru_cache(maxsize=SHARED_PARTS)
def _step_text(symbol: str, a: Number, b: Number | None, result: Number) -> str:
    return f"{_question(symbol, a, b, result)} = {number_text(result)}"


class Expression(NamedTuple):
    """A card, whose `symbol` is empty, or an operator on one or two expressions.

    The fields are in the order that sorts the parts of a sum or a product.
    """

    size: int  # This counts the cards that it uses.
    value: Number
    symbol: str = ""
    left: "Expression | None" = None
    right: "Expression | None" = None
    effort: int = 0

    def __str__(self) -> str:
        return _text(self)

    @property
    def brackets_left(self) -> bool:
        assert self.left
        binds = PRECEDENCE[self.symbol]
        # ^ groups from the right, and 3!! would read as a double factorial.
        return self._needs_brackets(
            self.left, binds + 1 if self.symbol in ("^", "!", NEGATE) else binds
        )

    @property
    def brackets_right(self) -> bool:
        assert self.right
        return (
            self._needs_brackets(self.right, right_binding(self.symbol))
            or self.right.starts_negated
        )

    @property
    def starts_negated(self) -> bool:
        if self.symbol == NEGATE:
            return True
        return bool(self.left and self.left.starts_negated and not self.brackets_left)

    def _needs_brackets(self, side: "Expression", binds: int) -> bool:
        if side.left:
            return PRECEDENCE[side.symbol] < binds
        top, bottom = side.value
        return top < 0 or (bottom > 1 and self.symbol not in SUM)

    def parts(self) -> Iterator["Expression"]:
        """Yields every part, this one included, in the order they are worked out."""
        for side in (self.left, self.right):
            if side:
                yield from side.parts()
        yield self

    @property
    def cards(self) -> list[int]:
        """The cards are listed from left to right."""
        return [part.value[0] for part in self.parts() if not part.left]

    @property
    def has_extras(self) -> bool:
        """The effort tells this without a walk through the parts."""
        return self.effort > EXTRA_OPERATOR // 2

    @property
    def extras(self) -> int:
        """Counts the uses of ^, √ and !."""
        return sum(part.symbol in EXTRAS for part in self.parts() if part.left)

    def steps(self) -> list[Step]:
        return self._each_step(Step, [])

    def step_texts(self) -> list[str]:
        """Writes each step as `str` would, without the time that it takes to make a `Step`."""
        return self._each_step(_step_text, [])

    def _each_step(
        self, make: Callable[[str, Number, Number | None, Number], T], made: list[T]
    ) -> list[T]:
        _, value, symbol, left, right, _ = self
        if left:
            if left.left:
                left._each_step(make, made)
            if right and right.left:
                right._each_step(make, made)
            made.append(make(symbol, left.value, right.value if right else None, value))
        return made

    @property
    def last_step(self) -> Step:
        assert self.left
        right = self.right.value if self.right else None
        return Step(self.symbol, self.left.value, right, self.value)


def _text(part: Expression) -> str:
    _, value, symbol, left, right, _ = part
    if left is None:
        return number_text(value)
    first = _shared_text(left) if left.size <= SHARED_CARDS else _text(left)
    if part.brackets_left:
        first = f"({first})"
    if right is None:
        if symbol == "!":
            return f"{first}!"
        return f"−{first}" if symbol == NEGATE else f"√{first}"
    second = _shared_text(right) if right.size <= SHARED_CARDS else _text(right)
    if part.brackets_right:
        second = f"({second})"
    return f"{first}^{second}" if symbol == "^" else f"{first} {symbol} {second}"


_shared_text = lru_cache(maxsize=SHARED_PARTS)(_text)


def leaf(value: Number) -> Expression:
    return Expression(1, value)


def join(symbol: str, left: Expression, right: Expression | None, value: Number) -> Expression:
    """Adds one more step, whose value the caller has worked out."""
    size, effort = left.size, left.effort
    if right:
        size, effort = size + right.size, effort + right.effort
    effort += step_effort(symbol, left.value, right.value if right else None, value)
    return Expression(size, value, symbol, left, right, effort)


def graft(step: Expression, operands: Iterator[Expression]) -> Expression:
    """Replaces each number of the step, from left to right, by the expression that made it."""
    if not step.left:
        return next(operands)
    left = graft(step.left, operands)
    return join(step.symbol, left, graft(step.right, operands) if step.right else None, step.value)
