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
from cal24_gui.play.progress import Purpose, Result, TodayOccasion, days_in_a_row
from cal24_gui.play.rating import (
    COMFORT,
    RatedRound,
    deal_near,
    hand_rating,
    latest_rating,
    rated_rounds,
)
from cal24_gui.play.skills import skills

HANDS_A_DAY = 8

_GAPS = (1, 3, 7)  # A missed hand comes back after each of these numbers of days in turn.
_MOST_AGAIN = 4
_MOST_WEAK = 2
_RECENT = 30  # The hands of so many rounds are not dealt again by chance.
_OUT_OF_REACH = 150  # A miss that is so far above the player's rating waits until they get there.
_WARM_UP, _STRETCH = 200, 130  # The first hand is so much easier, and the last so much harder.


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
    days_in_a_row: int
    coming_back: int  # So many hands come back tomorrow.
    weak: Technique | None


def played_today(history: Sequence[Result], today: date | None) -> list[Result]:
    return [
        each for each in history if each.day == today and isinstance(each.occasion, TodayOccasion)
    ]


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
    if not played:  # The window is starting and waits for this hand, so it is chosen roughly.
        easy = latest_rating(rated_rounds(history, variant, roughly=True)) - COMFORT - _WARM_UP
        puzzle = deal_near(easy, variant, None, avoided, random, check_cancelled, close_enough=100)
        return Dealt(puzzle, Purpose.WARM_UP)
    rounds = rated_rounds(history, variant, check_cancelled)
    rating, weak = latest_rating(rounds), weak_technique(rounds)
    due = due_hands(history, variant, rating, today)
    purpose = _next_purpose(played, bool(due), bool(weak))
    if purpose is Purpose.AGAIN:
        return Dealt(rate_and_solve(_disguised(due[0], variant, random), check_cancelled), purpose)
    wanted = rating - COMFORT + (_STRETCH if purpose is Purpose.STRETCH else 0)
    technique = weak if purpose is Purpose.WEAK_TECHNIQUE else None
    puzzle = deal_near(wanted, variant, technique, avoided, random, check_cancelled)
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
    rounds = rated_rounds(history, variant, check_cancelled)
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
    days = days_in_a_row({each.day for each in history if each.day}, today)
    tomorrow = due_hands(history, variant, latest_rating(rounds), today + timedelta(1))
    return Summary(rows, ratings, days, min(len(tomorrow), _MOST_AGAIN), weak_technique(rounds))


def weak_technique(rounds: Sequence[RatedRound]) -> Technique | None:
    """Gives the technique that was lately missed most, of those that are often missed."""
    recent = [each.result for each in rounds[-2 * _RECENT :]]
    weak = [each for each in skills(recent) if each.played > 1 and each.accuracy < 0.75]
    return max(weak, key=lambda each: each.played - each.solved).technique if weak else None


def _next_purpose(played: Sequence[Result], has_due: bool, has_weak: bool) -> Purpose | None:
    occasions = [each.occasion for each in played]
    if len(played) >= HANDS_A_DAY:
        return None
    if len(played) == HANDS_A_DAY - 1:
        return Purpose.STRETCH
    if has_due and occasions.count(TodayOccasion(Purpose.AGAIN)) < _MOST_AGAIN:
        return Purpose.AGAIN
    has_room = len(played) < HANDS_A_DAY - 2  # At least one hand is simply at the rating.
    if (
        has_weak
        and has_room
        and occasions.count(TodayOccasion(Purpose.WEAK_TECHNIQUE)) < _MOST_WEAK
    ):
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
