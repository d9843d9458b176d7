"""A missed hand comes back after 1, 3 and 7 days. Win it all three times, and it is done."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from cal24_gui.core.cards import Challenge
from cal24_gui.core.presets import Variant
from cal24_gui.play.rating import hand_rating, rating_of
from cal24_gui.play.results import SPRINT, Result

MOST_A_DAY = 4

_GAPS = (1, 3, 7)
_OUT_OF_REACH = 150  # A miss this far above the player's rating waits until they get there.


class Comeback(NamedTuple):
    missed: Result
    due: date
    wins: int = 0


def comebacks(history: Sequence[Result], variant: Variant) -> list[Comeback]:
    """Gives every hand of this game that is to come back.

    Those with the fewest wins are first, and of them the one that fell due last.
    """
    waiting: dict[object, Comeback] = {}
    for result in history:
        if result.mode == SPRINT or not (result.day and result.level):
            continue
        key = result.challenge.key
        if not result.solved:
            waiting[key] = Comeback(result, result.day + timedelta(_GAPS[0]))
        elif key in waiting and result.day >= waiting[key].due:
            missed, _, wins = waiting.pop(key)
            if (wins := wins + 1) < len(_GAPS):
                waiting[key] = Comeback(missed, result.day + timedelta(_GAPS[wins]), wins)
    of_this_game = (each for each in waiting.values() if variant.could_deal(each.missed.challenge))
    return sorted(of_this_game, key=lambda each: (each.wins, -each.due.toordinal()))


def due_on(day: date, history: Sequence[Result], variant: Variant) -> list[Result]:
    """Gives the misses that are among that day's hands."""
    reach, due = rating_of(history, variant) + _OUT_OF_REACH, list[Result]()
    for missed, due_day, _ in comebacks(history, variant):
        if due_day <= day and hand_rating(missed.challenge, missed.level or 1) < reach:
            due.append(missed)
        if len(due) == MOST_A_DAY:
            break
    return due


def missed_on(hand: Challenge, history: Sequence[Result], before: date) -> date | None:
    """Gives the last earlier day on which the hand was missed."""
    for result in reversed(history):
        is_earlier = result.day and result.day < before and result.mode != SPRINT
        if is_earlier and not result.solved and result.challenge.key == hand.key:
            return result.day
    return None
