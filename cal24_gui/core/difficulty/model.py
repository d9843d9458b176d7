"""How hard people find a hand: the more ways to the target, and the easier each, the easier it is.

A tree's *ease* is a weighted sum of its features, and the trees are combined by log-sum-exp. The
weights are fitted to real solving times of classic hands. docs/architecture.md has the figures.

Making a 1, equal operands and a finish of 8 × 3 raise the ease. Fractions, division and results
past 24 lower it. The features overlap, so one weight means little by itself. For five cards or
more, a few listed solutions stand in for the trees.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from functools import lru_cache
from math import exp, fsum, log, log1p
from typing import NamedTuple

from cal24_gui.core.arithmetic import BASIC, ONE, SUM, ZERO, Number, is_whole
from cal24_gui.core.difficulty.step_trees import step_trees
from cal24_gui.core.expression import Expression
from cal24_gui.core.rules import CLASSIC, Hand, Rules, card_values
from cal24_gui.core.solver.fast.answers import basic_answers
from cal24_gui.core.solver.general.answers import first_answer
from cal24_gui.core.solver.searching import Budget, OutOfWork, usable_cards
from cal24_gui.core.tasks import CancelCheck, never_cancelled
from cal24_gui.core.weights import BIAS, EASE, LEVEL_STARTS

LEVELS = (1, 2, 3, 4, 5)

_FITTED_CARDS = 4
_MAX_LISTED = 30
_MAX_STRIDES = 300  # The search goes on for this long after the first solution.

# There are no solving times for these. They are set so that each preset spreads over the levels.
# Each adds to the ease.
_PER_CARD_FEWER = 2.0  # This counts for each card that a tree has fewer than four.
_PER_CARD_MORE = -1.0
_PER_EXTRA_OPERATOR = -2.0
_OTHER_ORDERS = 1.5  # A listed solution stands for several trees.

_FAMILIAR = 24  # The players in the data were aiming at this.
_WELL_KNOWN = {(8, "×", 3), (6, "×", 4), (12, "×", 2), (12, "+", 12)}
_DEPTHS = ("last", "second last", "earlier")

Feature = tuple[str, float]  # A feature has a name and an amount. The fit keeps the best few.


class PlacedStep(NamedTuple):
    """A step and its place in a tree: all that its features depend on, besides the target."""

    symbol: str
    a: Number
    b: Number
    result: Number
    a_is_card: bool
    b_is_card: bool
    depth: int


def difficulty(cards: Iterable[int], rules: Rules = CLASSIC) -> float | None:
    """Larger is harder, and a middling classic hand is near 0. An unsolvable one gives None."""
    return rate(cards, rules, never_cancelled)


def level_of(score: float) -> int:
    """Each level holds a fifth of the solvable classic hands."""
    return LEVELS[bisect_right(LEVEL_STARTS, score)]


def rate(cards: Iterable[int], rules: Rules, check_cancelled: CancelCheck) -> float | None:
    """Does what `difficulty` does, for a caller that may want to stop it."""
    signed = tuple(sorted(card_values(cards, rules)))
    hand = tuple(sorted(map(abs, signed)))  # There are no solving times for signs.
    check_cancelled()
    if len(hand) <= _FITTED_CARDS:
        trees, allowance = _every_tree(hand, rules), 0.0
    else:
        trees, allowance = _some_solutions(hand, rules, check_cancelled), _OTHER_ORDERS
    if signed != hand and not any(basic_answers(signed, rules, check_cancelled)):
        trees = []
    if not trees and rules.extra_operators:
        answer = first_answer(signed, rules, check_cancelled)
        if answer:
            trees, allowance = [answer], _PER_EXTRA_OPERATOR * answer.extras
    if not trees:
        return None
    eases = [_tree_ease(tree, rules.target) for tree in trees]
    best = max(eases)
    ways = best + log(fsum(exp(ease - best) for ease in eases)) + allowance
    appearance = _weigh(hand_features(hand)) * min(1, _FITTED_CARDS / len(hand))
    return round(BIAS - ways - appearance, 4)  # Platforms differ a little in exp and log.


def _tree_ease(tree: Expression, target: int) -> float:
    ease = fsum(_step_ease(step, target) for step in placed_steps(tree))
    more = tree.size - _FITTED_CARDS
    return ease + abs(more) * (_PER_CARD_MORE if more > 0 else _PER_CARD_FEWER)


@lru_cache(maxsize=8192)
def _step_ease(step: PlacedStep, target: int) -> float:
    return _weigh(step_features(step, target)) if step.symbol in BASIC else 0.0


def _weigh(features: Iterable[Feature]) -> float:
    return fsum(EASE.get(name, 0.0) * amount for name, amount in features)


def _every_tree(hand: Hand, rules: Rules) -> list[Expression]:
    usable = usable_cards(hand, rules)
    goal = (rules.target, 1)
    return [tree for some in usable for tree in step_trees(some, goal, rules.whole_steps)]


def _some_solutions(hand: Hand, rules: Rules, check_cancelled: CancelCheck) -> list[Expression]:
    """Finds the first solution, whatever it takes, and those that follow it quickly."""
    found: list[Expression] = []
    budget = Budget()
    answers = basic_answers(hand, rules, check_cancelled, budget)
    with suppress(OutOfWork), closing(answers):
        for answer in answers:
            found.append(answer)
            budget.cut_to(_MAX_STRIDES)
            if len(found) == _MAX_LISTED:
                break
    return found


def placed_steps(tree: Expression, depth: int = 0) -> Iterator[PlacedStep]:
    """Yields each step that takes two numbers."""
    left, right = tree.left, tree.right
    if left and right:
        are_cards = not left.left, not right.left
        yield PlacedStep(tree.symbol, left.value, right.value, tree.value, *are_cards, depth)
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
        units = a[0] % 10 + b[0] % 10 if symbol == "+" else a[0] % 10 - b[0] % 10
        yield f"{symbol} with a carry", not 0 <= units < 10
    if result == (target, 1):
        yield from _finishing_features(step)
    else:
        top, bottom = result
        yield "size of a result on the way", _capped(result)
        yield "result is 1", result == ONE
        yield "result divides the target", bottom == 1 and top > 1 and target % top == 0


def _finishing_features(step: PlacedStep) -> Iterator[Feature]:
    """Describes the step that reaches the target. Only idle steps follow it."""
    yield f"finish with {step.symbol} on a card", step.a_is_card or step.b_is_card
    (larger, bottom), (smaller, other_bottom) = sorted((step.a, step.b), reverse=True)
    if bottom == other_bottom == 1 and (larger, step.symbol, smaller) in _WELL_KNOWN:
        name = f"finish with {larger} {step.symbol} {smaller}"
        yield name, 1
        for (value, _), is_card in ((step.a, step.a_is_card), (step.b, step.b_is_card)):
            yield f"{name}, the {value} a card", is_card


def _size(number: Number) -> float:
    return log1p(abs(number[0]) / number[1])


def _capped(number: Number) -> float:
    """The cap keeps a large target, unlike any in the data, from running away with the score."""
    return min(_size(number), log1p(_FAMILIAR))
