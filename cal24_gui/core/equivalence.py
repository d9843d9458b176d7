"""What is left of an answer once its order, its signs and its idle parts are struck out.

Two answers are the same solution exactly when their ideas are equal.

An idea is built from the cards up. Sums inside sums are flattened into one sorted row of parts,
each marked as added or subtracted, and products likewise. Parts that cancel to 0 in a sum, or to 1
in a product, are struck out. For example, 3 × 8 ÷ (9 − 8) flattens to the parts ×3, ×8 and ÷1, and
the last is struck out. (9 − 8) × 8 × 3 comes to the same ×3, ×8, so the two are one solution.
"""

from functools import lru_cache, reduce
from itertools import combinations
from typing import NamedTuple

from cal24_gui.core.arithmetic import GROUPS, NEGATE, ONE, PRODUCT, SUM, ZERO, Number, magnitude
from cal24_gui.core.expression import SHARED_CARDS, SHARED_PARTS, Expression


class Idea(NamedTuple):
    """A card, a sum (+), a product (×), or one of ^ √ !. The value has no sign."""

    value: Number
    symbol: str = ""
    # A part is flagged True if it is added or multiplied.
    parts: tuple[tuple[bool, "Idea"], ...] = ()


_Part = tuple[bool, Idea]


def idea_of(expression: Expression) -> Idea:
    _, value, symbol, left, right, _ = expression
    if left is None:
        return Idea(magnitude(value))
    a = _shared_idea(left) if left.size <= SHARED_CARDS else idea_of(left)
    if right is None:
        return next_idea((symbol, left.value, None, value), a, None)
    b = _shared_idea(right) if right.size <= SHARED_CARDS else idea_of(right)
    return next_idea((symbol, left.value, right.value, value), a, b)


_shared_idea = lru_cache(maxsize=SHARED_PARTS)(idea_of)


def next_idea(step: tuple[str, Number, Number | None, Number], a: Idea, b: Idea | None) -> Idea:
    """Builds the idea of a step from the ideas of its operands."""
    symbol, first, second, result = step
    value = magnitude(result)
    if b is None or second is None:
        idle = symbol == NEGATE or value == a.value
        return a if idle else Idea(value, symbol, ((True, a),))
    if symbol == "^":
        if value == a.value:
            return a
        base = () if second == ZERO else ((True, a),)
        return Idea(value, "^", (*base, (second[0] > 0, b)))
    if symbol in SUM:
        if ZERO in (a.value, b.value):
            return a if b.value == ZERO else b
        # Ideas have no sign, so a part counts as added if it pulls the same way as the result.
        is_positive = result[0] >= 0
        b_pulls_up = (second[0] > 0) == (symbol == "+")
        a_added = (first[0] > 0) == is_positive
        b_added = b_pulls_up == is_positive
        return _sum_or_product(value, "+", (a_added, a), (b_added, b))
    if a.value == ZERO:
        return a
    if b.value == ZERO or (a.value == ONE and symbol == "×"):
        return b
    if b.value == ONE:
        return a
    return _sum_or_product(value, "×", (True, a), (symbol == "×", b))


def _sum_or_product(value: Number, symbol: str, *sides: _Part) -> Idea:
    parts: list[_Part] = []
    for up, side in sides:
        if side.symbol == symbol:
            parts += [(was_up == up, part) for was_up, part in side.parts]
        else:
            parts.append((up, side))
    parts.sort()
    if len(parts) == 2 and value != ZERO:  # Most steps end here, since a pair has no idle part.
        return Idea(value, symbol, tuple(parts))
    while rest := _without_idle(symbol, parts):
        parts = rest
    if len(parts) == 1:
        return parts[0][1]
    if value == ZERO:  # A sum of zero reads the same turned round.
        parts = min(parts, sorted((not up, part) for up, part in parts))
    return Idea(value, symbol, tuple(parts))


def _without_idle(symbol: str, parts: list[_Part]) -> list[_Part] | None:
    """Strikes out the fewest parts that cancel. Gives None if no parts do."""
    combine, invert, nothing = GROUPS[SUM if symbol == "+" else PRODUCT]
    values = [part.value if up else invert(part.value) for up, part in parts]
    for size in range(1 if nothing in values else 2, len(parts)):
        for chosen in combinations(range(len(parts)), size):
            if reduce(combine, map(values.__getitem__, chosen)) == nothing:
                rest = [part for i, part in enumerate(parts) if i not in chosen]
                if any(up for up, _ in rest):
                    return rest
    return None
