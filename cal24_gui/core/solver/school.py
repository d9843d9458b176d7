"""Finds the solutions whose every step suits a school game, such as the times tables.

Such steps have whole results, so there are few enough to list what each part of a hand can make.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from cal24_gui.core.cards import Challenge
from cal24_gui.core.expression import Expression, join, leaf
from cal24_gui.core.rules import Hand, Rules, card_values, goals
from cal24_gui.core.solver.searching import splits, usable_cards

_MAX_CARDS = 5  # A larger hand is played as if its game were no school game.
_MAX_SIZE = 200  # With powers, no result is further from zero.


class _Made(NamedTuple):
    value: int
    has_power: bool = False


def step_fits(school: str, symbol: str, a: int, b: int, result: int) -> bool:
    if school == "powers":
        is_usual_power = 2 <= b <= 5 and abs(a) > 1
        return abs(result) <= _MAX_SIZE and (symbol != "^" or is_usual_power)
    if symbol in "+−":
        return result >= 0
    if school == "sums" or symbol == "^":
        return False
    if symbol == "×":
        return 1 in (a, b) or (a <= 10 and b <= 10)
    return b == 1 or (b <= 10 and result <= 10)


def all_steps_fit(solution: Expression, school: str) -> bool:
    for symbol, a, b, result in solution.steps():
        if not (
            b
            and a[1] == b[1] == result[1] == 1
            and step_fits(school, symbol, a[0], b[0], result[0])
        ):
            return False
    return True


def hand_fits_school(ranks: Hand, rules: Rules) -> bool:
    """Tells whether the game may deal this hand, as far as the player's arithmetic goes."""
    if not rules.school or len(ranks) > _MAX_CARDS:
        return True
    return next(school_trees(ranks, rules), None) is not None


def needs_only_sums(hand: Challenge) -> bool:
    return hand.rules.school == "sums" and hand_fits_school(hand.ranks, hand.rules)


def school_trees(ranks: Hand, rules: Rules) -> Iterator[Expression]:
    needs_power = rules.school == "powers"
    if not rules.school or len(ranks) > _MAX_CARDS:
        return
    if needs_power and "^" not in rules.extra_operators:
        return
    hand = tuple(sorted(card_values(ranks, rules)))
    for cards, (goal, _) in product(usable_cards(hand, rules), goals(rules)):
        for tree in _trees(cards, _Made(goal, needs_power), rules.school):
            if not rules.whole_steps or all(part.value[0] >= 0 for part in tree.parts()):
                yield tree


def _trees(hand: Hand, goal: _Made, school: str) -> Iterator[Expression]:
    if len(hand) == 1 and goal == _Made(hand[0]):
        yield leaf((goal.value, 1))
    for first, a, second, b in _pairs(hand, school):
        for symbol in _results(a, b, school).get(goal, ""):
            if symbol in "+×" and (len(first), first) < (len(second), second):
                continue  # Its mirror image comes up too.
            for left, right in product(_trees(first, a, school), _trees(second, b, school)):
                yield join(symbol, left, right, (goal.value, 1))


def _pairs(hand: Hand, school: str) -> Iterator[tuple[Hand, _Made, Hand, _Made]]:
    """Yields each way to part the hand in two, in both orders, with what each part makes."""
    for small, large in splits(hand):
        for a, b in product(_values(small, school), _values(large, school)):
            yield large, b, small, a
            yield small, a, large, b


@lru_cache(maxsize=8192)
def _values(hand: Hand, school: str) -> list[_Made]:
    if len(hand) == 1:
        return [_Made(hand[0])]
    return sorted({made for _, a, _, b in _pairs(hand, school) for made in _results(a, b, school)})


@lru_cache(maxsize=32768)
def _results(a: _Made, b: _Made, school: str) -> dict[_Made, str]:
    """Gives each result of a step that suits, with the operators that make it."""
    x, y = a.value, b.value
    results = {"+": x + y, "−": x - y, "×": x * y}
    if y and x % y == 0:
        results["÷"] = x // y
    if 2 <= y <= 5:
        results["^"] = x**y
    found: dict[_Made, str] = {}
    for symbol, result in results.items():
        if step_fits(school, symbol, x, y, result):
            made = _Made(result, a.has_power or b.has_power or symbol == "^")
            found[made] = found.get(made, "") + symbol
    return found
