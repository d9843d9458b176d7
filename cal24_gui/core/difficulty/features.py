"""What the difficulty model may notice about a hand and its steps. The fit keeps the best few."""

from collections.abc import Iterator
from math import log1p
from typing import NamedTuple

from cal24_gui.core.arithmetic import ONE, SUM, ZERO, Number, is_whole
from cal24_gui.core.expression import Expression
from cal24_gui.core.rules import Hand

Feature = tuple[str, float]  # a name, and how much of it there is

_FAMILIAR = 24  # the players in the data were aiming at this
_WELL_KNOWN = {(8, "×", 3), (6, "×", 4), (12, "×", 2), (12, "+", 12)}
_DEPTHS = ("last", "second last", "earlier")


class PlacedStep(NamedTuple):
    """A step and its place in a tree: all that its features depend on, besides the target."""

    symbol: str
    a: Number
    b: Number
    result: Number
    a_is_card: bool
    b_is_card: bool
    depth: int


def placed_steps(tree: Expression, depth: int = 0) -> Iterator[PlacedStep]:
    """Each step that takes two numbers."""
    _, result, symbol, left, right, _ = tree
    if left and right:
        yield PlacedStep(
            symbol, left.value, right.value, result, not left.left, not right.left, depth
        )
    for side in (left, right):
        if side and side.left:
            yield from placed_steps(side, min(depth + 1, len(_DEPTHS) - 1))


def hand_features(hand: Hand) -> Iterator[Feature]:
    for card in hand:
        yield f"a card is {card}", 1
    yield "repeated cards", len(hand) - len(set(hand))
    yield "three of a kind", max(map(hand.count, hand)) > 2


def step_features(step: PlacedStep, target: int) -> Iterator[Feature]:
    symbol, a, b, result = step.symbol, step.a, step.b, step.result
    yield f"{symbol} as the {_DEPTHS[step.depth]} step", 1
    yield "neither operand is a card", not (step.a_is_card or step.b_is_card)
    nothing = ZERO if symbol in SUM else ONE
    if b == nothing or (a == nothing and symbol in "+×"):
        yield "idle step", 1
        yield f"idle {symbol}", 1
        return
    yield f"working {symbol}", 1
    yield f"size of the smaller operand of {symbol}", min(_capped(a), _capped(b))
    yield "size of a result past 24", max(0, _size(result) - log1p(max(target, _FAMILIAR)))
    yield "result is a fraction", not is_whole(result)
    yield "equal operands", a == b
    yield f"equal operands of {symbol}", a == b
    if not (is_whole(a) and is_whole(b)):
        yield f"{symbol} on a fraction", 1
    elif symbol in SUM:
        units = a[0] % 10 + (b[0] % 10 if symbol == "+" else -(b[0] % 10))
        yield f"{symbol} with a carry", not 0 <= units < 10
    yield from _finish(step) if result == (target, 1) else _on_the_way(result, target)


def _finish(step: PlacedStep) -> Iterator[Feature]:
    """The step that reaches the target. Only idle steps follow it."""
    yield f"finish with {step.symbol} on a card", step.a_is_card or step.b_is_card
    (larger, bottom), (smaller, other_bottom) = sorted((step.a, step.b), reverse=True)
    if bottom == other_bottom == 1 and (larger, step.symbol, smaller) in _WELL_KNOWN:
        name = f"finish with {larger} {step.symbol} {smaller}"
        yield name, 1
        for (value, _), is_card in ((step.a, step.a_is_card), (step.b, step.b_is_card)):
            yield f"{name}, the {value} a card", is_card


def _on_the_way(result: Number, target: int) -> Iterator[Feature]:
    top, bottom = result
    yield "size of a result on the way", _capped(result)
    yield "result is 1", result == ONE
    yield "result divides the target", bottom == 1 and top > 1 and target % top == 0


def _size(number: Number) -> float:
    return log1p(abs(number[0]) / number[1])


def _capped(number: Number) -> float:
    """So that a large target, unlike any in the data, cannot run away with the score."""
    return min(_size(number), log1p(_FAMILIAR))
