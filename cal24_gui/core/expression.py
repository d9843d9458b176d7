"""The one expression type, and how it and its steps are written."""

from collections.abc import Iterator
from typing import NamedTuple

from cal24_gui.core.arithmetic import NEGATE, PRECEDENCE, Number, is_whole, number_text
from cal24_gui.core.effort import step_effort


class Step(NamedTuple):
    """One calculation. `b` is None for √, ! and a leading minus."""

    symbol: str
    a: Number
    b: Number | None
    result: Number

    def __str__(self) -> str:
        return f"{self.question} = {number_text(self.result)}"

    @property
    def question(self) -> str:
        return _write(self.symbol, self._operand(self.a), self._operand(self.b) if self.b else "")

    def _operand(self, number: Number) -> str:
        plain = is_whole(number) or (number[0] > 0 and self.symbol in "+−")
        return number_text(number) if plain else f"({number_text(number)})"


class Expression(NamedTuple):
    """A card, whose `symbol` is empty, or an operator on one or two expressions.

    The fields are in the order that sorts the parts of a sum or a product.
    """

    size: int  # how many cards it uses
    value: Number
    symbol: str = ""
    left: "Expression | None" = None
    right: "Expression | None" = None
    effort: int = 0

    def __str__(self) -> str:
        symbol, left, right = self.symbol, self.left, self.right
        if left is None:
            return number_text(self.value)
        binds = PRECEDENCE[symbol]
        # ^ groups from the right, and 3!! would read as a double factorial.
        first = left.bracketed(binds + 1 if symbol in ("^", "!", NEGATE) else binds)
        if right is None:
            return _write(symbol, first, "")
        return _write(symbol, first, right.bracketed(binds if symbol == "^" else binds + 1))

    def bracketed(self, precedence: int) -> str:
        return str(self) if PRECEDENCE[self.symbol] >= precedence else f"({self})"

    def parts(self) -> Iterator["Expression"]:
        """Every part, this one included, in the order they are worked out."""
        for side in (self.left, self.right):
            if side:
                yield from side.parts()
        yield self

    def steps(self) -> list[Step]:
        return [
            Step(part.symbol, part.left.value, part.right.value if part.right else None, part.value)
            for part in self.parts()
            if part.left
        ]


def leaf(value: Number) -> Expression:
    return Expression(1, value)


def join(symbol: str, left: Expression, right: Expression | None, value: Number) -> Expression:
    """The expression for one more step, whose value the caller has worked out."""
    size, effort = left.size, left.effort
    if right:
        size, effort = size + right.size, effort + right.effort
    effort += step_effort(symbol, left.value, right.value if right else None, value)
    return Expression(size, value, symbol, left, right, effort)


def _write(symbol: str, a: str, b: str) -> str:
    if b:
        b = f"({b})" if b.startswith("−") else b
        return f"{a}^{b}" if symbol == "^" else f"{a} {symbol} {b}"
    if symbol == "!":
        return f"{a}!"
    return f"−{a}" if symbol == NEGATE else f"√{a}"
