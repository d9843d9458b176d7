"""The one spelling of a core: which steps may follow which. `cores` explains why it matters."""

from cal24_gui.core.arithmetic import ONE, PRODUCT, SUM, Number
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
    cancelling = right.value if symbol == "÷" else (right.value[1], right.value[0])
    return left.symbol not in PRODUCT or not _factors_make(left, cancelling)


def _terms_make(chain: Expression, value: Number) -> bool:
    """Whether some of a sum's terms, but not all, total the value."""
    totals = [(-value[0], value[1])]
    while chain.symbol in SUM and chain.left and chain.right:
        a, b = chain.right.value
        a = a if chain.symbol == "+" else -a
        totals += [(p * b + a * q, q * b) for p, q in totals]
        chain = chain.left
    a, b = chain.value
    return any(p == 0 for p, _ in totals) or any(p * b == -a * q for p, q in totals[:-1])


def _factors_make(chain: Expression, value: Number) -> bool:
    """Whether some of a product's factors make the value, and leave a multiplied one behind."""
    products = [(value[1], value[0], False)]
    while True:
        inside = chain.symbol in PRODUCT
        a, b = (chain.right if inside and chain.right else chain).value
        if chain.symbol == "÷":
            products += [(p * b, q * a, left_one) for p, q, left_one in products]
        else:
            products = [(p * a, q * b, left_one) for p, q, left_one in products] + [
                (p, q, True) for p, q, _ in products
            ]
        if not (inside and chain.left):
            return any(p == q and left_one for p, q, left_one in products)
        chain = chain.left


def _larger_side_first(left: Expression, right: Expression) -> bool:
    """A sum of zero reads the same turned round: keep the way that starts with its largest term."""
    while left.symbol in SUM and left.left and left.right:
        if left.symbol == "−":
            right = left.right
        left = left.left
    return left >= right
