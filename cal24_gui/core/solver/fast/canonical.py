"""The one spelling of a core: which steps may follow which.

A sum is a chain that leans left, with what is added before what is subtracted, and each group
largest first. So is a product. Of all the ways to write 9 + 8 + 6 + 1, one gets through:
`(9 + 8) + 6` may go on with `+ 1`, but `(9 + 8) + 1` may not go on with `+ 6`. A step is refused
too if it would cancel part of the chain, as `− 8` would there, since that part is then idle.
"""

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
from cal24_gui.core.expression import Expression


def continues_core(left: Expression, symbol: str, right: Expression) -> bool:
    """Given two cores: is `left symbol right` a core, in its one spelling?"""
    up, down = SUM if symbol in SUM else PRODUCT
    if right.symbol in (up, down):
        return False  # a chain leans left
    if left.symbol == symbol:
        if left.right and right > left.right:
            return False  # largest first
    elif symbol == up and (left.symbol == down or right > left):
        return False  # added before subtracted, and largest first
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
    """Whether some of a sum's terms, but not all, total the value."""
    if not (chain.symbol in SUM and chain.left and chain.right):
        return value == ZERO or (skipped and value == chain.value)
    last = chain.right.value
    rest = subtract(value, last) if chain.symbol == "+" else add(value, last)
    return _terms_make(chain.left, rest, skipped) or _terms_make(chain.left, value, True)


def _factors_make(chain: Expression, value: Number, skipped: bool = False) -> bool:
    """Whether some of a product's factors make the value, and skip a multiplied one."""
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
