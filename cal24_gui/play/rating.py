"""Rates players and hands on one Elo scale, so that hands can be dealt to fit.

A player's rating for a game is worked out from the history, and is never stored.
docs/difficulty.md has the method and its figures.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import Puzzle, rate_and_solve, solvable_deals
from cal24_gui.core.difficulty.model import rate
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.rules import Hand, Rules
from cal24_gui.core.tasks import CancelCheck, never_cancelled
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.play.results import DAILY, TODAY, Outcome, Result

FIRST_RATING = 1000
COMFORT = 245  # A hand that is this far below a player's rating is won about three times in four.

_RATED_MODES = (TODAY, DAILY)  # Lessons give help, and a Sprint rewards skipping.
_REMEMBERED = 500  # Older rounds have long since stopped mattering.
_MIDDLE_SCORES = {1: -1.6, 2: -0.7, 3: 0.0, 4: 0.8, 5: 1.9}  # These are of classic hands.
_MOST_OFFSET = 90


class RatedRound(NamedTuple):
    result: Result
    rating: float  # The player had this after the round.


def hand_rating(challenge: Challenge, level: int) -> float:
    """Each level is worth 200, and the difficulty places a hand within its level."""
    rating = _level_rating(level)
    if len(challenge.cards) != 4 or challenge.rules.extra_operators:
        return rating  # The difficulty of these is slow to find, and was never measured.
    offset = 100 * (_score(*challenge.key) - _MIDDLE_SCORES[level])
    return rating + min(max(offset, -_MOST_OFFSET), _MOST_OFFSET)


def chance_of_winning(player: float, hand: float) -> float:
    return float(1 / (1 + 10 ** ((hand - player) / 400)))


def rated_rounds(history: Sequence[Result], variant: Variant) -> list[RatedRound]:
    """A past hand is rated by its stored level alone, so this needs no search."""
    own = [
        each for each in history if each.mode in _RATED_MODES and variant.could_deal(each.challenge)
    ]
    rating, rounds = float(FIRST_RATING), list[RatedRound]()
    for result in own[-_REMEMBERED:]:
        if result.level:
            chance = chance_of_winning(rating, _level_rating(result.level))
            # A new player's rating moves fast, to reach their level within twenty hands.
            weight = max(40, 320 * 0.92 ** len(rounds))
            rating = max(400, rating + weight * _surprise(result, chance))
            rounds.append(RatedRound(result, rating))
    return rounds


def latest_rating(rounds: Sequence[RatedRound]) -> float:
    return rounds[-1].rating if rounds else FIRST_RATING


def deal_near(
    rating: float,
    variant: Variant,
    technique: Technique | None,
    avoided: Collection[object],
    random: Random,
    check_cancelled: CancelCheck,
    close_enough: int = 40,
) -> Puzzle:
    """Deals the hand that is nearest to the rating, of those that turn up soon enough.

    Another technique, or a hand whose key is avoided, is dealt only if nothing else turns up.
    """
    rating = max(rating, _level_rating(1) - _MOST_OFFSET)  # No hand is easier than that.

    def unfitness(puzzle: Puzzle) -> tuple[bool, bool, float]:
        distance = abs(hand_rating(puzzle.challenge, puzzle.level or 1) - rating)
        return technique not in (None, puzzle.technique), puzzle.challenge.key in avoided, distance

    attempts = 6 if variant.deck.size > 4 or variant.rules.extra_operators else 60
    if technique:
        attempts *= 3
    found = []
    for dealt in islice(solvable_deals(variant, random, check_cancelled), attempts):
        found.append(rate_and_solve(dealt, check_cancelled))
        if unfitness(found[-1]) <= (False, False, close_enough):
            break
    if not found:
        raise Refusal(Cause.NOTHING_TO_DEAL)
    return min(found, key=unfitness)


def _level_rating(level: int) -> float:
    return 600 + 200 * level


def _surprise(result: Result, chance: float) -> float:
    """A right answer gains more if it is quick, but never loses: a child of seven is slow."""
    if result.outcome is not Outcome.WON:
        return (0.3 if result.outcome in (Outcome.HELPED, Outcome.NEAR) else 0) - chance
    quickness = 0 if result.tries else 30 / (30 + result.seconds)
    return (0.85 + 0.35 * quickness) * (1 - chance)


@lru_cache(maxsize=4096)
def _score(hand: Hand, rules: Rules) -> float:
    return rate(hand, rules, never_cancelled) or 0.0
