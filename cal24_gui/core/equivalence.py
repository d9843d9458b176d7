"""What is left of an answer once its order, its signs and its idle parts are struck out.

Two answers are the same solution exactly when their ideas are equal.

An idea is built from the cards up. Sums inside sums are flattened into one sorted row of parts,
each marked as added or subtracted, and products likewise. Parts that cancel to 0 in a sum, or to 1
in a product, are struck out. For example, 3 × 8 ÷ (9 − 8) flattens to the parts ×3, ×8 and ÷1, and
the last is struck out. (9 − 8) × 8 × 3 comes to the same ×3, ×8, so the two are one solution.
"""

from functools import reduce
from itertools import combinations
from typing import NamedTuple

from cal24_gui.core.arithmetic import (
    NEGATE,
    ONE,
    SUM,
    ZERO,
    Number,
    add,
    magnitude,
    multiply,
    negate,
    reciprocal,
)
from cal24_gui.core.expression import Expression, Step


class Idea(NamedTuple):
    """A card, a sum (+), a product (×), or one of ^ √ !. The value has no sign."""

    value: Number
    kind: str = ""
    parts: tuple[tuple[bool, "Idea"], ...] = ()  # (is it added or multiplied?, the part)


def idea_of(expression: Expression) -> Idea:
    left, right = expression.left, expression.right
    if left is None:
        return Idea(magnitude(expression.value))
    step = Step(expression.symbol, left.value, right.value if right else None, expression.value)
    return next_idea(step, idea_of(left), idea_of(right) if right else None)


def next_idea(step: Step, a: Idea, b: Idea | None) -> Idea:
    """The idea of a step, from the ideas of its operands."""
    value = magnitude(step.result)
    if b is None or step.b is None:
        idle = step.symbol == NEGATE or value == a.value
        return a if idle else Idea(value, step.symbol, ((True, a),))
    if step.symbol == "^":
        if value == a.value:
            return a
        base = () if step.b == ZERO else ((True, a),)
        return Idea(value, "^", (*base, (step.b[0] > 0, b)))
    if step.symbol in SUM:
        if ZERO in (a.value, b.value):
            return a if b.value == ZERO else b
        # Ideas have no sign, so a part counts as added if it pulls the same way as the result.
        upright = step.result[0] >= 0
        first = (step.a[0] > 0) == upright
        second = ((step.b[0] > 0) == (step.symbol == "+")) == upright
        return _gather(value, "+", [*_parts(a, "+", first), *_parts(b, "+", second)])
    if a.value == ZERO:
        return a
    if b.value == ZERO or (a.value == ONE and step.symbol == "×"):
        return b
    if b.value == ONE:
        return a
    return _gather(value, "×", [*_parts(a, "×", True), *_parts(b, "×", step.symbol == "×")])


def _parts(idea: Idea, kind: str, up: bool) -> list[tuple[bool, Idea]]:
    return [(was == up, part) for was, part in idea.parts] if idea.kind == kind else [(up, idea)]


def _gather(value: Number, kind: str, parts: list[tuple[bool, Idea]]) -> Idea:
    parts.sort()
    while rest := _without_idle(kind, parts):
        parts = rest
    if len(parts) == 1:
        return parts[0][1]
    if value == ZERO:  # it reads the same turned round
        parts = min(parts, sorted((not up, part) for up, part in parts))
    return Idea(value, kind, tuple(parts))


def _without_idle(kind: str, parts: list[tuple[bool, Idea]]) -> list[tuple[bool, Idea]] | None:
    combine, invert, nothing = (add, negate, ZERO) if kind == "+" else (multiply, reciprocal, ONE)
    values = [part.value if up else invert(part.value) for up, part in parts]
    for size in range(1, len(parts)):
        for chosen in combinations(range(len(parts)), size):
            if reduce(combine, [values[i] for i in chosen]) == nothing:
                rest = [part for i, part in enumerate(parts) if i not in chosen]
                if any(up for up, _ in rest):
                    return rest
    return None
