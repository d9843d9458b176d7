"""The techniques, in the order in which people try them.

Each is a kind of core. ADD only adds and subtracts cards. FACTORS is a product that falls into two
whole numbers above 1, and DIVIDE is any other product. TOP_UP is a sum whose added products are all
below the target, and OVERSHOOT is any other sum. A part that is not whole makes it FRACTIONS, and
any need for ^ √ ! makes it EXTRAS.
"""

from enum import StrEnum, auto
from functools import reduce
from itertools import combinations

from cal24_gui.core.arithmetic import EXTRAS, ONE, multiply, reciprocal
from cal24_gui.core.equivalence import Idea, idea_of
from cal24_gui.core.expression import Expression


class Technique(StrEnum):
    ADD = auto()
    FACTORS = auto()
    TOP_UP = auto()
    OVERSHOOT = auto()
    DIVIDE = auto()
    FRACTIONS = auto()
    EXTRAS = auto()


LADDER = tuple(Technique)


def technique_of(answer: Expression) -> Technique:
    """The technique is read off the core, so every wording of a solution has the same one."""
    if answer.has_extras and _needs_extras(answer):
        return Technique.EXTRAS
    core = idea_of(answer)
    if _has_fraction(core):
        return Technique.FRACTIONS
    if core.symbol == "×":
        return Technique.FACTORS if _falls_into_a_pair(core) else Technique.DIVIDE
    if not any(part.symbol for _, part in core.parts):
        return Technique.ADD
    products = [part.value for added, part in core.parts if added and part.symbol]
    return Technique.TOP_UP if products and max(products) < core.value else Technique.OVERSHOOT


def _needs_extras(part: Expression) -> bool:
    """An extra operator counts even on a spare card, as in 1^5. Only the likes of √1 do not."""
    left, right = part.left, part.right
    if not left:
        return False
    if part.symbol in EXTRAS and (right or part.value != left.value):
        return True
    return _needs_extras(left) or bool(right and _needs_extras(right))


def _has_fraction(idea: Idea) -> bool:
    for _, part in idea.parts:
        if part.value[1] > 1 or (part.parts and _has_fraction(part)):
            return True
    return idea.value[1] > 1


def _falls_into_a_pair(product: Idea) -> bool:
    """Tells whether the factors can be grouped into two whole numbers above 1."""
    factors = [part.value if up else reciprocal(part.value) for up, part in product.parts]
    whole = product.value[0]
    for size in range(1, len(factors) // 2 + 1):
        for group in combinations(factors, size):
            top, bottom = reduce(multiply, group, ONE)
            if bottom == 1 and 1 < top < whole and whole % top == 0:
                return True
    return False
