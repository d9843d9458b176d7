"""Today's eight hands, which follow from the history: what was missed shapes what is dealt."""

from collections.abc import Sequence
from datetime import date, timedelta
from random import Random
from typing import NamedTuple

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import Puzzle, rate_and_solve, sample
from cal24_gui.core.presets import Variant
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.play.rating import (
    COMFORT,
    deal_near,
    hand_rating,
    latest_rating,
    rated_rounds,
)
from cal24_gui.play.results import TODAY, Purpose, Result
from cal24_gui.play.stats import weak_technique

HANDS_A_DAY = 8

_GAPS = (1, 3, 7)  # A missed hand comes back after each of these numbers of days in turn.
_MOST_AGAIN = 4
_MOST_WEAK = 2
_RECENT = 30  # The hands of this many of the latest rounds are not dealt again by chance.
_OUT_OF_REACH = 150  # A miss that is this far above the player's rating waits until they get there.
_HARDER_BY: dict[Purpose | None, int] = {Purpose.WARM_UP: -200, Purpose.STRETCH: 130}


class Comeback(NamedTuple):
    missed: Result
    due: date
    wins: int = 0


class Dealt(NamedTuple):
    puzzle: Puzzle
    purpose: Purpose | None = None


class SummaryRow(NamedTuple):
    puzzle: Puzzle
    result: Result
    missed_on: date | None  # A hand that has come back was last missed on this day.


class Summary(NamedTuple):
    rows: list[SummaryRow]
    ratings: list[float]  # The first is that of the morning.
    coming_back: int  # This is the number of hands that come back tomorrow.
    weak: Technique | None


def played_today(history: Sequence[Result], today: date | None) -> list[Result]:
    return [each for each in history if each.day == today and each.mode == TODAY and each.occasion]


def deal_for_player(
    history: Sequence[Result],
    variant: Variant,
    today: date,
    random: Random,
    check_cancelled: CancelCheck,
) -> Dealt:
    """Deals the next of today's hands or, once those are played, one at the player's rating."""
    played = played_today(history, today)
    avoided = {each.challenge.key for each in history[-_RECENT:]}
    rating = latest_rating(rated_rounds(history, variant))
    weak = weak_technique(history, variant)
    due = due_hands(history, variant, rating, today)
    purpose = _next_purpose(played, bool(due), bool(weak))
    if purpose is Purpose.AGAIN:
        return Dealt(rate_and_solve(_disguised(due[0], variant, random), check_cancelled), purpose)
    wanted = rating - COMFORT + _HARDER_BY.get(purpose, 0)
    technique = weak if purpose is Purpose.WEAK_TECHNIQUE else None
    within = 100 if purpose is Purpose.WARM_UP else 40  # Any easy hand will do for a warm-up.
    puzzle = deal_near(wanted, variant, technique, avoided, random, check_cancelled, within)
    if technique and puzzle.technique is not technique:
        purpose = Purpose.AT_RATING
    return Dealt(puzzle, purpose)


def due_hands(
    history: Sequence[Result], variant: Variant, rating: float, day: date
) -> list[Challenge]:
    """Those that have yet to come back at all are first, and of them the latest miss."""
    due: list[tuple[int, timedelta, int, Challenge]] = []
    for missed, due_day, wins in _comebacks(history, variant):
        if (
            due_day <= day
            and hand_rating(missed.challenge, missed.level or 1) < rating + _OUT_OF_REACH
        ):
            due.append((wins, day - due_day, len(due), missed.challenge))
    return [challenge for *_, challenge in sorted(due)]


def sum_up(
    history: Sequence[Result], variant: Variant, today: date, check_cancelled: CancelCheck
) -> Summary:
    rounds = rated_rounds(history, variant)
    earlier = [each for each in rounds if each.result.day != today]
    ratings = [
        latest_rating(earlier),
        *(each.rating for each in rounds if each.result.day == today),
    ]
    missed_on = {
        each.challenge.key: each.day for each in history if not each.solved and each.day != today
    }
    rows = [
        SummaryRow(
            rate_and_solve(each.challenge, check_cancelled), each, missed_on.get(each.challenge.key)
        )
        for each in played_today(history, today)
    ]
    tomorrow = due_hands(history, variant, latest_rating(rounds), today + timedelta(1))
    return Summary(rows, ratings, min(len(tomorrow), _MOST_AGAIN), weak_technique(history, variant))


def _next_purpose(played: Sequence[Result], has_due: bool, has_weak: bool) -> Purpose | None:
    occasions = [each.occasion for each in played]
    if not played:
        return Purpose.WARM_UP
    if len(played) >= HANDS_A_DAY:
        return None
    if len(played) == HANDS_A_DAY - 1:
        return Purpose.STRETCH
    if has_due and occasions.count(Purpose.AGAIN) < _MOST_AGAIN:
        return Purpose.AGAIN
    has_room = len(played) < HANDS_A_DAY - 2  # At least one hand is simply at the rating.
    if has_weak and has_room and occasions.count(Purpose.WEAK_TECHNIQUE) < _MOST_WEAK:
        return Purpose.WEAK_TECHNIQUE
    return Purpose.AT_RATING


def _comebacks(history: Sequence[Result], variant: Variant) -> list[Comeback]:
    waiting: dict[object, Comeback] = {}
    for result in history:
        if not (result.day and result.level and variant.could_deal(result.challenge)):
            continue
        key = result.challenge.key
        if not result.solved:
            waiting[key] = Comeback(result, result.day + timedelta(_GAPS[0]))
        elif key in waiting and result.day >= waiting[key].due:
            missed, _, wins = waiting.pop(key)
            if (wins := wins + 1) < len(_GAPS):
                waiting[key] = Comeback(missed, result.day + timedelta(_GAPS[wins]), wins)
    return list(waiting.values())


def _disguised(hand: Challenge, variant: Variant, random: Random) -> Challenge:
    """Gives the hand in another order and other suits, so that it is worked out, not recalled."""
    for _ in range(20):
        pack, cards = sample(variant.deck.cards, len(variant.deck.cards), random), []
        pack.sort(key=lambda card: card in hand.cards)
        for old in sample(hand.cards, len(hand.cards), random):
            cards.append(next((each for each in pack if each.rank == old.rank), old))
            pack = [each for each in pack if each is not cards[-1]]
        if tuple(card.rank for card in cards) != hand.ranks:
            break
    return Challenge(tuple(cards), hand.rules)
