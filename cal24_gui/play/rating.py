"""Rates players and hands on one Elo scale, so that hands can be dealt to fit.

A player's rating for a game is worked out from the history. It is never stored, and never shown.
The shared scale follows Math Garden (Klinkenberg and others, 2011). docs/architecture.md has the
figures.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from cal24_gui.core.cards import Challenge
from cal24_gui.core.difficulty.model import rate
from cal24_gui.core.presets import Variant
from cal24_gui.core.rules import Hand, Rules
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.play.results import DAY_MODES, Outcome, Result

FIRST_RATING = 1000
COMFORT = 220  # A hand that is this far below a player's rating is won about three times in four.

_REMEMBERED = 500  # Older rounds have long since stopped mattering.
_MIDDLE_SCORES = {1: -1.6, 2: -0.7, 3: 0.0, 4: 0.8, 5: 1.9}  # These are of classic hands.
_MOST_OFFSET = 90


def level_rating(level: int) -> float:
    return 600 + 200 * level


def hand_rating(challenge: Challenge, level: int) -> float:
    """Each level is worth 200, and the difficulty places a hand within its level."""
    rating = level_rating(level)
    if len(challenge.cards) != 4 or challenge.rules.extra_operators:
        return rating  # The difficulty of these is slow to find, and was never measured.
    offset = 100 * (_score(*challenge.key) - _MIDDLE_SCORES[level])
    return rating + min(max(offset, -_MOST_OFFSET), _MOST_OFFSET)


def chance_of_winning(player: float, hand: float) -> float:
    return float(1 / (1 + 10 ** ((hand - player) / 400)))


def rated_rounds(history: Sequence[Result], variant: Variant | None) -> list[Result]:
    """Gives the latest rounds that count towards the rating for that game, or for any."""
    rated = (each for each in reversed(history) if each.mode in DAY_MODES and each.level)
    own = (each for each in rated if not variant or variant.could_deal(each.challenge))
    return list(islice(own, _REMEMBERED))[::-1]


def rating_of(history: Sequence[Result], variant: Variant | None) -> float:
    """A past hand is rated by its stored level alone, so this needs no search."""
    rating = float(FIRST_RATING)
    for count, result in enumerate(rated_rounds(history, variant)):
        chance = chance_of_winning(rating, level_rating(result.level or 1))
        # A new player's rating moves fast, to reach their level within twenty hands.
        weight = max(40, 380 * 0.93**count)
        rating = max(400, rating + weight * _surprise(result, chance))
    return rating


def _surprise(result: Result, chance: float) -> float:
    """A right answer gains more if it is quick, but never loses: a child of seven is slow.

    The first hint only asks a question, so a win with no other is a win.
    """
    if result.outcome is Outcome.WON:
        quickness = 0 if result.tries else 30 / (30 + result.seconds)
        return (0.85 + 0.35 * quickness) * (1 - chance)
    if result.outcome is Outcome.HELPED and result.hints == 1:
        return 0.85 * (1 - chance)
    return (0.3 if result.outcome is Outcome.NEAR else 0) - chance


@lru_cache(maxsize=4096)
def _score(hand: Hand, rules: Rules) -> float:
    return rate(hand, rules, never_cancelled) or 0.0
