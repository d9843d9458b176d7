"""The one spelling of a core: which steps may follow which. `cores` explains why it matters."""

from cal24_gui.core.arithmetic import ONE, PRODUCT, SUM, ZERO, Number, add, multiply, subtract
from cal24_gui.core.expression import Expression


def continues_core(left: Expression, symbol: str, right: Expression) -> bool:
    """Given two cores: is `left symbol right` a core, in its one spelling?"""
    up, down = kind = SUM if symbol in SUM else PRODUCT
    if right.symbol in kind:
        return False
    if left.symbol == symbol:
        if left.right and right > left.right:
            return False
    elif symbol == up and (left.symbol == down or right > left):
        return False
    if symbol == "+":
        return True
    if symbol == "−":
        if left.value == right.value and not _larger_side_first(left, right):
            return False
        return left.symbol not in SUM or not _terms_make(left, right.value)
    if right.value == ONE or (symbol == "×" and left.value == ONE):
        return False
    cancelling = right.value if symbol == "÷" else right.value[::-1]
    return left.symbol not in PRODUCT or not _factors_make(left, cancelling)


def _terms_make(chain: Expression, value: Number, skipped: bool = False) -> bool:
    """Whether some of a sum's terms, but not all, total the value."""
    if not (chain.symbol in SUM and chain.left and chain.right):
        return value == ZERO or (skipped and value == chain.value)
    rest = (subtract if chain.symbol == "+" else add)(value, chain.right.value)
    return _terms_make(chain.left, rest, skipped) or _terms_make(chain.left, value, True)


def _factors_make(chain: Expression, value: Number, skipped: bool = False) -> bool:
    """Whether some of a product's factors make the value, and skip a multiplied one."""
    if not (chain.symbol in PRODUCT and chain.left and chain.right):
        return value == ONE or (skipped and value == chain.value)
    times = chain.symbol == "×"
    rest = multiply(value, chain.right.value[::-1] if times else chain.right.value)
    left = chain.left
    return _factors_make(left, rest, skipped) or _factors_make(left, value, skipped or times)


def _larger_side_first(left: Expression, right: Expression) -> bool:
    """A sum of zero reads the same turned round: keep the way that starts with its largest term."""
    while left.symbol in SUM and left.left and left.right:
        if left.symbol == "−":
            right = left.right
        left = left.left
    return left >= right
