"""Exact arithmetic, and the one table of operators that everything else uses.

A number is a reduced pair of integers rather than a `Fraction`, which is several times slower to
make and to hash. An operation gives a number, or the reason why there is none.
"""

from collections.abc import Callable
from functools import lru_cache
from math import factorial, gcd, isqrt

from cal24_gui.core.reasons import Reason

Number = tuple[int, int]  # The numerator comes first, and the denominator is above zero.
Calculated = Number | Reason

ZERO: Number = (0, 1)
ONE: Number = (1, 1)
MAX_FACTORIAL = 14
MAX_POWER = 10**12
NEGATE = "neg"  # Players may write a leading minus, but the solver never does.


@lru_cache(maxsize=1024)  # A long list of solutions writes the same few numbers over and over.
def number_text(number: Number) -> str:
    top, bottom = number
    return (str(top) if bottom == 1 else f"{top}/{bottom}").replace("-", "−")


def is_whole(number: Number) -> bool:
    return number[1] == 1 and number[0] >= 0


def negate(a: Number) -> Number:
    return -a[0], a[1]


def magnitude(a: Number) -> Number:
    return abs(a[0]), a[1]


def reciprocal(a: Number) -> Number:
    return (a[1], a[0]) if a[0] > 0 else (-a[1], -a[0])


def add(a: Number, b: Number) -> Number:
    top, bottom = a[0] * b[1] + b[0] * a[1], a[1] * b[1]
    common = gcd(top, bottom)
    return top // common, bottom // common


def subtract(a: Number, b: Number) -> Number:
    return add(a, (-b[0], b[1]))


def multiply(a: Number, b: Number) -> Number:
    top, bottom = a[0] * b[0], a[1] * b[1]
    common = gcd(top, bottom)
    return top // common, bottom // common


def divide(a: Number, b: Number) -> Calculated:
    return multiply(a, reciprocal(b)) if b[0] else Reason.DIVISION_BY_ZERO


def power(base: Number, exponent: Number, limit: int = MAX_POWER) -> Calculated:
    times, degree = exponent
    if base == ZERO:
        if times == 0:
            return Reason.NOT_EXACT
        return ZERO if times > 0 else Reason.DIVISION_BY_ZERO
    root = _root(base, degree)
    if isinstance(root, Reason):
        return root
    top, bottom = root if times >= 0 else reciprocal(root)
    times = abs(times)
    largest = max(abs(top), bottom)
    # Judge the size from the bits first: 9^9^9 must never be worked out.
    if (largest.bit_length() - 1) * times > limit.bit_length() or largest**times > limit:
        return Reason.TOO_LARGE
    return top**times, bottom**times


def square_root(a: Number) -> Calculated:
    return _root(a, 2)


def whole_factorial(a: Number) -> Calculated:
    if not is_whole(a):
        return Reason.NOT_EXACT
    return (factorial(a[0]), 1) if a[0] <= MAX_FACTORIAL else Reason.TOO_LARGE


def _root(a: Number, degree: int) -> Calculated:
    if degree == 1:
        return a
    if a[0] >= 0:
        top = _whole_root(a[0], degree)
        if top is not None and (bottom := _whole_root(a[1], degree)):
            return top, bottom
    return Reason.NOT_EXACT


def _whole_root(n: int, degree: int) -> int | None:
    if n < 2:
        return n
    if degree >= n.bit_length():
        return None
    root = isqrt(n) if degree == 2 else 1 << (n.bit_length() // degree + 1)
    while root**degree > n:  # Newton's method closes in from above.
        root = ((degree - 1) * root + n // root ** (degree - 1)) // degree
    return root if root**degree == n else None


BINARY: dict[str, Callable[[Number, Number], Calculated]] = {
    "+": add,
    "−": subtract,
    "×": multiply,
    "÷": divide,
    "^": power,
}
UNARY: dict[str, Callable[[Number], Calculated]] = {
    "√": square_root,
    "!": whole_factorial,
    NEGATE: negate,
}
PRECEDENCE = {"+": 1, "−": 1, "×": 2, "÷": 2, NEGATE: 3, "^": 4, "√": 5, "!": 6, "": 7}
BASIC = "+−×÷"
EXTRAS = "^√!"
SUM = ("+", "−")
PRODUCT = ("×", "÷")
# A sum and a product each have their operation, its inverse, and a number that changes nothing.
GROUPS = {SUM: (add, negate, ZERO), PRODUCT: (multiply, reciprocal, ONE)}


def left_binding(symbol: str) -> int:
    """The step on an operator's left needs no brackets if it binds at least this tightly."""
    return PRECEDENCE[symbol] + 1 if symbol == "^" else PRECEDENCE[symbol]


def right_binding(symbol: str) -> int:
    """The step on the right must bind more tightly, as all but ^ group from the left."""
    return PRECEDENCE[symbol] if symbol == "^" else PRECEDENCE[symbol] + 1
