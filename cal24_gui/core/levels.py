"""The level that a hand is shown at: its difficulty, held within the range of its technique.

Practised players are slow to try a plain sum and quick to see 5 × 5 − 1, and the difficulty model
predicts their times. A child would not believe such levels.
"""

from bisect import bisect_right
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement

from cal24_gui.core.difficulty.model import level_of, rate
from cal24_gui.core.rules import Hand, Rules
from cal24_gui.core.solver.solutions import MAX_CARDS_BY_LADDER, easiest
from cal24_gui.core.tasks import CancelCheck, never_cancelled
from cal24_gui.core.techniques.ladder import Technique

_RANGES = {
    Technique.ADD: (1, 2),
    Technique.FACTORS: (1, 4),
    Technique.TOP_UP: (2, 4),
    Technique.OVERSHOOT: (3, 5),
    Technique.DIVIDE: (4, 5),
    Technique.FRACTIONS: (5, 5),
}


def level_of_hand(hand: Hand, rules: Rules, check_cancelled: CancelCheck) -> int | None:
    score = rate(hand, rules, check_cancelled)
    if score is None:
        return None
    return held_level(score, len(hand), _technique(hand, rules, check_cancelled))


def held_level(score: float, cards: int, technique: Technique | None) -> int:
    level = 1 + bisect_right(_three_card_starts(), score) if cards == 3 else level_of(score)
    if technique not in _RANGES or cards > MAX_CARDS_BY_LADDER:
        return level
    low, high = _RANGES[technique]
    return min(max(level, low), high)


def _technique(hand: Hand, rules: Rules, check_cancelled: CancelCheck) -> Technique | None:
    """A hand that needs ^ √ ! has no range, so the slow search for those is spared."""
    if len(hand) > MAX_CARDS_BY_LADDER:
        return None
    plain = rules if rules.school else replace(rules, extra_operators="")
    solution = easiest(hand, plain, check_cancelled)
    return solution.technique if solution else None


@cache
def _three_card_starts() -> list[float]:
    """Three cards are ranked among their own deck, with a third of it at each of levels 1 to 3."""
    hands = combinations_with_replacement(range(1, 11), 3)
    rated = (rate(hand, Rules(whole_steps=True), never_cancelled) for hand in hands)
    scores = sorted(score for score in rated if score is not None)
    return [scores[len(scores) // 3], scores[2 * len(scores) // 3]]
