"""How hard people find a hand: the more ways to the target, and the easier each, the easier it is.

A tree's *ease* is a weighted sum of its features, and the trees are combined by log-sum-exp. The
weights are fitted to real solving times of classic hands. docs/difficulty.md has the method.
"""

from bisect import bisect_right
from collections.abc import Iterable
from contextlib import closing, suppress
from functools import lru_cache
from math import exp, fsum, log

from cal24_gui.core.arithmetic import BASIC
from cal24_gui.core.difficulty.features import (
    Feature,
    PlacedStep,
    hand_features,
    placed_steps,
    step_features,
)
from cal24_gui.core.difficulty.step_trees import step_trees
from cal24_gui.core.difficulty.weights import BIAS, EASE, LEVEL_STARTS
from cal24_gui.core.expression import Expression
from cal24_gui.core.rules import CLASSIC, Hand, Rules, card_values
from cal24_gui.core.solver.fast.answers import basic_answers
from cal24_gui.core.solver.general.answers import first_answer
from cal24_gui.core.solver.searching import Budget, OutOfWork, selections
from cal24_gui.core.tasks import CancelCheck, never_cancelled

LEVELS = (1, 2, 3, 4, 5)

_FITTED_CARDS = 4
_MAX_LISTED = 30
_MAX_STRIDES = 300  # after the first solution

# There are no solving times for these. They are set so that each preset spreads over the levels.
# Each adds to the ease.
_PER_CARD_FEWER = 2.0  # than four, in a tree
_PER_CARD_MORE = -1.0
_PER_EXTRA_OPERATOR = -2.0
_OTHER_ORDERS = 1.5  # a listed solution stands for several trees


def difficulty(cards: Iterable[int], rules: Rules = CLASSIC) -> float | None:
    """Larger is harder, and a middling classic hand is near 0. None without a solution."""
    return rate(cards, rules, never_cancelled)


def level_of(score: float) -> int:
    """Each level holds a fifth of the solvable classic hands."""
    return LEVELS[bisect_right(LEVEL_STARTS, score)]


def level_of_hand(cards: Iterable[int], rules: Rules, check_cancelled: CancelCheck) -> int | None:
    score = rate(cards, rules, check_cancelled)
    return None if score is None else level_of(score)


def rate(cards: Iterable[int], rules: Rules, check_cancelled: CancelCheck) -> float | None:
    """`difficulty`, for a caller that may want to stop it."""
    signed = tuple(sorted(card_values(cards, rules)))
    hand = tuple(sorted(map(abs, signed)))  # there are no solving times for signs
    check_cancelled()
    if len(hand) <= _FITTED_CARDS:
        trees, allowance = _every_tree(hand, rules), 0.0
    else:
        trees, allowance = _some_solutions(hand, rules, check_cancelled), _OTHER_ORDERS
    if signed != hand and not any(basic_answers(signed, rules, check_cancelled)):
        trees = []
    if not trees and rules.extra_operators:
        answer = first_answer([(card, 1) for card in signed], rules, check_cancelled)
        if answer:
            trees, allowance = [answer], _PER_EXTRA_OPERATOR * answer.extras
    if not trees:
        return None
    eases = [_tree_ease(tree, rules.target) for tree in trees]
    best = max(eases)
    ways = best + log(fsum(exp(ease - best) for ease in eases)) + allowance
    look = _weigh(hand_features(hand)) * min(1, _FITTED_CARDS / len(hand))
    return round(BIAS - ways - look, 4)  # exp and log differ a little between platforms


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
    usable = [hand] if rules.use_all_cards else [some for some, _ in selections(hand)]
    goal = (rules.target, 1)
    return [tree for some in usable for tree in step_trees(some, goal, rules.whole_steps)]


def _some_solutions(hand: Hand, rules: Rules, check_cancelled: CancelCheck) -> list[Expression]:
    """The first solution, whatever it takes, and those that follow it quickly."""
    found: list[Expression] = []
    budget = Budget()
    with (
        suppress(OutOfWork),
        closing(basic_answers(hand, rules, check_cancelled, budget)) as answers,
    ):
        for answer in answers:
            found.append(answer)
            budget.cut_to(_MAX_STRIDES)
            if len(found) == _MAX_LISTED:
                break
    return found
