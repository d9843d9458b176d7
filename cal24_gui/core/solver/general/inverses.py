"""Operators run backwards: what must the other operand be, for a step to give the goal?

These are candidates, to be confirmed by working the step forwards. None means that the known
operand decides the result alone, as in 0 × ? or 1^?.
"""

from math import factorial

from cal24_gui.core.arithmetic import (
    MAX_FACTORIAL,
    MAX_POWER,
    ONE,
    ZERO,
    Number,
    add,
    magnitude,
    multiply,
    negate,
    power,
    reciprocal,
    subtract,
)

_FACTORIAL_OF = {(factorial(n), 1): (n, 1) for n in (0, *range(3, MAX_FACTORIAL + 1))}
_MAX_BASE = MAX_POWER**4  # a base has at most four cards, and none contributes more than a power


def left_operands(symbol: str, right: Number, goal: Number) -> list[Number] | None:
    """Solves `? symbol right = goal`."""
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
    """Solves `left symbol ? = goal`."""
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
    """The rational x with base^x = n, by Euclid's algorithm on the exponents."""
    if n == 1:
        return ZERO
    if n < base:
        inverse = _logarithm(n, base)
        return reciprocal(inverse) if inverse else None
    rest = None if n % base else _logarithm(base, n // base)
    return add(rest, ONE) if rest else None
