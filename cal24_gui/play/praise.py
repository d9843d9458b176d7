"""Names the technique that a player's own answer shows.

`technique_of` gives every wording of a solution the same technique, so it calls 8 × 6 ÷ 2 a pair:
3 × 8. But a child who made 48 and then divided never saw a pair. This goes by the steps as they
were taken.
"""

from typing import NamedTuple

from cal24_gui.core.arithmetic import ONE, SUM, ZERO
from cal24_gui.core.expression import Expression
from cal24_gui.core.techniques.ladder import Technique, technique_of


class Praise(NamedTuple):
    technique: Technique
    part: Expression  # The last step of this part shows the technique.


def praise_for(answer: Expression) -> Praise | None:
    """Gives None where no technique fits."""
    core = _without_idle_steps(answer)
    steps = [part for part in answer.parts() if part.left]
    if technique_of(answer) is Technique.EXTRAS:
        return Praise(Technique.EXTRAS, core)
    if fraction := next((part for part in steps if part.value[1] > 1), None):
        return Praise(Technique.FRACTIONS, fraction)
    if not (core.left and core.right):
        return None
    target, first, second = core.value[0], core.left.value[0], core.right.value[0]
    if core.symbol == "×":
        return Praise(Technique.FACTORS, core) if min(abs(first), abs(second)) > 1 else None
    if core.symbol == "÷":
        return Praise(Technique.DIVIDE, core) if abs(first) > abs(target) else None
    terms = _terms(core)
    if not any(term.left for _, term in terms):
        return Praise(Technique.ADD, core)
    products = [term for is_added, term in terms if is_added and term.symbol == "×"]
    if not products or target < 0:
        return None
    largest = max(products, key=lambda product: product.value)
    if largest.value[0] == target:  # The other cards only cancel.
        return Praise(Technique.FACTORS, largest)
    return Praise(Technique.TOP_UP if largest.value[0] < target else Technique.OVERSHOOT, largest)


def _without_idle_steps(part: Expression) -> Expression:
    """Takes off each last × 1, ÷ 1, + 0 and − 0."""
    left, right = part.left, part.right
    if not (left and right) or part.symbol == "^":
        return part
    idle = ZERO if part.symbol in SUM else ONE
    if right.value == idle:
        return _without_idle_steps(left)
    if left.value == idle and part.symbol in "+×":
        return _without_idle_steps(right)
    return part


def _terms(part: Expression, is_added: bool = True) -> list[tuple[bool, Expression]]:
    """Lays a sum flat. Each term comes with whether it is added."""
    part = _without_idle_steps(part)
    if part.symbol not in SUM or not (part.left and part.right):
        return [(is_added, part)]
    right_is_added = is_added if part.symbol == "+" else not is_added
    return _terms(part.left, is_added) + _terms(part.right, right_is_added)
