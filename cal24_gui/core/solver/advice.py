"""For a hand with no solution: what comes nearest, and which one change of rules would help."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from cal24_gui.core.arithmetic import EXTRAS, is_whole
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.rules import MAX_TARGET, Hand, Rules, card_values
from cal24_gui.core.solver.general.search import GeneralSearch
from cal24_gui.core.solver.solutions import Solution, find_one
from cal24_gui.core.tasks import CancelCheck

MAX_CARDS_FOR_NEAREST = 6
MAX_CARDS_FOR_CHANGES = 5
_CLOSE = 8  # Within this distance, trying each number beats listing all that the hand makes.


class Change(StrEnum):
    FRACTIONS = "fractions"
    EITHER_SIGN = "either sign"
    POWER = "^"
    ROOT = "√"
    FACTORIAL = "!"
    ANY_CARDS = "any cards"


class Advice(NamedTuple):
    nearest: Solution | None  # This makes the whole number that is nearest to the target.
    changes: dict[Change, Solution]


def advise(cards: Hand, rules: Rules, check_cancelled: CancelCheck) -> Advice:
    """A part that is past its limit, or would outgrow memory, is left out."""
    closest, changes = None, {}
    if len(cards) <= MAX_CARDS_FOR_NEAREST:
        with suppress(Refusal):
            closest = nearest(cards, rules, check_cancelled)
    if len(cards) <= MAX_CARDS_FOR_CHANGES:
        for change, looser in _loosenings(cards, rules):
            with suppress(Refusal):
                if solution := find_one(cards, looser, check_cancelled):
                    changes[change] = solution
    return Advice(closest, changes)


def _loosenings(cards: Hand, rules: Rules) -> Iterator[tuple[Change, Rules]]:
    if rules.whole_steps:
        yield Change.FRACTIONS, replace(rules, whole_steps=False)
    if min(cards) < 0 and not rules.either_sign:
        yield Change.EITHER_SIGN, replace(rules, either_sign=True)
    for symbol in EXTRAS:
        if symbol not in rules.extra_operators:
            yield Change(symbol), replace(rules, extra_operators=rules.extra_operators + symbol)
    if rules.use_all_cards:
        yield Change.ANY_CARDS, replace(rules, use_all_cards=False)


def nearest(cards: Hand, rules: Rules, check_cancelled: CancelCheck) -> Solution | None:
    def distance(n: int) -> tuple[int, int]:
        return abs(n - rules.target), n

    close = range(max(0, rules.target - _CLOSE), min(MAX_TARGET, rules.target + _CLOSE) + 1)
    for target in sorted(set(close) - {rules.target}, key=distance):
        if solution := find_one(cards, replace(rules, target=target), check_cancelled):
            return solution
    with GeneralSearch(rules, check_cancelled) as general:
        hands = general.usable((card, 1) for card in card_values(cards, rules))
        made = (value[0] for hand in hands for value in general.values(hand) if is_whole(value))
        best = min((n for n in made if n <= MAX_TARGET), key=distance, default=None)
    return None if best is None else find_one(cards, replace(rules, target=best), check_cancelled)
