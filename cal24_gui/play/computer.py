"""The computer as an opponent. It plays each hand as a player of the child's rating would.

It finds an answer as often as the rating says that the child does. It takes the child's own usual
time, which doubles for a hand that is rated 300 higher, and varies from hand to hand.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from cal24_gui.core.dealing import Puzzle
from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.play.rating import COMFORT, RatedRound, chance_of_winning, hand_rating, latest_rating
from cal24_gui.play.results import Outcome

_USUAL_SECONDS = 20  # A new player is taken to need this long for a hand that fits them.
_LEAST_SECONDS, _MOST_SECONDS = 3, 120
_DOUBLING = 300
_REMEMBERED = 30  # The pace is that of this many of the latest wins.


class Thinking(NamedTuple):
    """When the seconds have passed, the computer answers or gives up."""

    seconds: float
    succeeds: bool


def think(puzzle: Puzzle, rounds: Sequence[RatedRound], random: Random) -> Thinking:
    rating = latest_rating(rounds)
    hand = hand_rating(puzzle.challenge, puzzle.level or LEVELS[-1])
    seconds = _pace(rounds, rating) * _slowness(hand, rating) * random.lognormvariate(0, 0.35)
    succeeds = bool(puzzle.easiest) and random.random() < chance_of_winning(rating, hand)
    return Thinking(min(max(seconds, _LEAST_SECONDS), _MOST_SECONDS), succeeds)


def _pace(rounds: Sequence[RatedRound], rating: float) -> float:
    """Gives the seconds that the player takes over a hand that fits them."""
    wins = [each.result for each in rounds if each.result.outcome is Outcome.WON]
    paces = [
        win.seconds / _slowness(hand_rating(win.challenge, win.level or 1), rating)
        for win in wins[-_REMEMBERED:]
    ]
    paces += [_USUAL_SECONDS] * 2  # One lucky win must not set the pace.
    return sorted(paces)[len(paces) // 2]


def _slowness(hand: float, rating: float) -> float:
    return float(2 ** ((hand - rating + COMFORT) / _DOUBLING))
