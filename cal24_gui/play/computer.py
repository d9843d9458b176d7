"""How strong a player is, and the computer as an opponent who is just as strong.

It finds an answer as often as the rating says that the child does. It takes the child's own usual
time, which doubles for a hand that is rated 300 higher, and varies from hand to hand.
"""

from collections.abc import Sequence
from random import Random
from statistics import median_high
from typing import NamedTuple

from cal24_gui.core.dealing import Puzzle
from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.core.presets import Variant
from cal24_gui.play.rating import (
    COMFORT,
    FIRST_RATING,
    chance_of_winning,
    hand_rating,
    level_rating,
    rated_rounds,
    rating_of,
)
from cal24_gui.play.results import Result

_USUAL_SECONDS = 20  # A new player is taken to need this long for a hand that fits them.
_LEAST_SECONDS, _MOST_SECONDS = 3, 120
_DOUBLING = 300
_REMEMBERED = 30  # The pace is that of this many of the latest wins.


class Strength(NamedTuple):
    rating: float = FIRST_RATING
    pace: float = _USUAL_SECONDS  # The player takes these seconds over a hand that fits them.


class Thinking(NamedTuple):
    """When the seconds have passed, the computer answers or gives up."""

    seconds: float
    succeeds: bool


def strength_of(history: Sequence[Result], variant: Variant) -> Strength | None:
    """Someone who is new to this game is judged by their others, if they have played any."""
    rounds = rated_rounds(history, variant) or rated_rounds(history, None)
    if not rounds:
        return None
    rating = rating_of(rounds, None)
    wins = [each for each in rounds if each.solved][-_REMEMBERED:]
    paces = [win.seconds / _slowness(level_rating(win.level or 1), rating) for win in wins]
    paces += [_USUAL_SECONDS] * 2  # One lucky win must not set the pace.
    return Strength(rating, median_high(paces))


def think(puzzle: Puzzle, strength: Strength, random: Random) -> Thinking:
    hand = hand_rating(puzzle.challenge, puzzle.level or LEVELS[-1])
    seconds = strength.pace * _slowness(hand, strength.rating) * random.lognormvariate(0, 0.35)
    succeeds = random.random() < chance_of_winning(strength.rating, hand)
    return Thinking(min(max(seconds, _LEAST_SECONDS), _MOST_SECONDS), succeeds)


def _slowness(hand: float, rating: float) -> float:
    return float(2 ** ((hand - rating + COMFORT) / _DOUBLING))
