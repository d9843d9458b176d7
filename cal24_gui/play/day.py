"""Today's eight hands, which follow from the history.

They are a warm-up, the missed hands that are due, two of the technique to work on, others at the
player's rating, and a hard one. What comes back and what is worked on go by the history as it was
in the morning, so they stay the same all day.
"""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from random import Random
from typing import NamedTuple

from cal24_gui.core.dealing import (
    Puzzle,
    deal_for,
    rate_and_solve,
    reshuffled,
    technique_for,
)
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.play.comebacks import due_on, missed_on
from cal24_gui.play.course import Course, course_of
from cal24_gui.play.dealer import Fit, Stock, deal_near
from cal24_gui.play.rating import COMFORT, hand_rating, level_rating, rating_of
from cal24_gui.play.results import DAY_MODES, TODAY, Purpose, Result

HANDS_A_DAY = 8

_MOST_OF_A_TECHNIQUE = 4
_HANDS_OF_THE_FOCUS = 2
_RECENT = 20  # The hands of this many of the latest rounds are not dealt again by chance.
_CLIMB = 180  # The last hand is this much harder than usual, and the first as much easier.


class Dealt(NamedTuple):
    puzzle: Puzzle
    purpose: Purpose | None = None
    lesson: str = ""  # The hand is the example of the lesson with this name.


class Slot(NamedTuple):
    """A place among the day's hands."""

    purpose: Purpose
    technique: Technique | None = None  # With None, it is left to the deal.
    missed: Result | None = None


class Plan(NamedTuple):
    course: Course
    slots: list[Slot]


class SummaryRow(NamedTuple):
    puzzle: Puzzle
    result: Result
    missed_on: date | None  # A hand that has come back was last missed on this day.


class Summary(NamedTuple):
    rows: list[SummaryRow]
    coming_back: int  # This is the number of hands that come back tomorrow.


def played_today(history: Sequence[Result], today: date | None) -> list[Result]:
    """Gives those of the day's eight hands that are over."""
    return [each for each in history if each.day == today and each.mode == TODAY and each.occasion]


def plan_day(
    history: Sequence[Result], variant: Variant, today: date, check_cancelled: CancelCheck
) -> Plan:
    if played := played_today(history, today):
        history = history[: next(at for at, each in enumerate(history) if each is played[0])]
    course = course_of(history, variant, check_cancelled)
    slots = [Slot(Purpose.WARM_UP)]
    for missed in due_on(today, history, variant):
        slots.append(Slot(Purpose.AGAIN, technique_for(missed.challenge, check_cancelled), missed))
    if course.focus:
        room = _MOST_OF_A_TECHNIQUE - sum(slot.technique is course.focus for slot in slots)
        purpose = Purpose.NEW_TECHNIQUE if course.is_new else Purpose.WEAK_TECHNIQUE
        slots += [Slot(purpose, course.focus)] * min(room, _HANDS_OF_THE_FOCUS)
    slots += [Slot(Purpose.AT_RATING)] * (HANDS_A_DAY - 1 - len(slots))
    return Plan(course, [*slots, Slot(Purpose.STRETCH)])


def deal_for_player(
    history: Sequence[Result],
    stock: Stock,
    today: date,
    random: Random,
    check_cancelled: CancelCheck,
) -> Dealt:
    """Deals the next of today's hands or, once those are played, one at the player's rating."""
    variant, played = stock.variant, played_today(history, today)
    course, slots = plan_day(history, variant, today, check_cancelled)
    avoided = {each.challenge.key for each in history[-_RECENT:]}
    avoided |= {slot.missed.challenge.key for slot in slots if slot.missed}
    fit = Fit(rating_of(history, variant) - COMFORT, course.dealt, avoided=avoided)
    if len(played) >= HANDS_A_DAY:
        return Dealt(deal_near(fit, stock, random, check_cancelled))
    slot, *later = slots[len(played) :]
    if slot.missed:  # It looks new, so that it is worked out and not recalled.
        hand = reshuffled(slot.missed.challenge, variant, random)
        return Dealt(rate_and_solve(hand, check_cancelled), slot.purpose)
    if slot.technique:
        fit = fit._replace(techniques=[slot.technique])
    else:
        fit = fit._replace(techniques=_with_room(course, played, later, check_cancelled))
    puzzle = deal_near(_climbed(fit, slot, played), stock, random, check_cancelled)
    if slot.technique and puzzle.technique is not slot.technique:
        try:  # With no stock, a few shuffles may well have none.
            puzzle = deal_for(slot.technique, variant, random, check_cancelled)
        except Refusal:
            return Dealt(puzzle, Purpose.AT_RATING)
    return Dealt(puzzle, slot.purpose)


def sum_up(
    history: Sequence[Result], variant: Variant, today: date, check_cancelled: CancelCheck
) -> Summary:
    """Every hand that has earned stars today has a row, so the rows add up to the day's stars."""
    rows = []
    for each in history:
        if each.day == today and each.mode in DAY_MODES:
            has_come_back = each.occasion == Purpose.AGAIN
            missed = missed_on(each.challenge, history, today) if has_come_back else None
            rows.append(SummaryRow(rate_and_solve(each.challenge, check_cancelled), each, missed))
    return Summary(rows, len(due_on(today + timedelta(1), history, variant)))


def _with_room(
    course: Course, played: Sequence[Result], later: Sequence[Slot], check_cancelled: CancelCheck
) -> list[Technique]:
    """Gives the techniques that may have one more of the day's hands."""
    to_be_shown = {slot.technique for slot in later if slot.purpose is Purpose.NEW_TECHNIQUE}
    # A result has the technique of the player's answer, which need not be the hand's own.
    counts = Counter(technique_for(each.challenge, check_cancelled) for each in played)
    counts.update(slot.technique for slot in later)
    if later:
        counts[Technique.FACTORS] += 1  # Only these come at every level, so the last may need one.
    return [each for each in course.dealt - to_be_shown if counts[each] < _MOST_OF_A_TECHNIQUE]


def _climbed(fit: Fit, slot: Slot, played: Sequence[Result]) -> Fit:
    """The day starts at the first level, and ends above it.

    A beginner has no easier hands to make up for harder ones, so their day climbs less.
    """
    first_level = level_rating(1)
    if slot.purpose is Purpose.WARM_UP:
        return fit._replace(rating=min(fit.rating - _CLIMB, first_level))
    climb = min(_CLIMB, max(0, fit.rating - first_level))
    if slot.purpose is Purpose.STRETCH:
        first = hand_rating(played[0].challenge, played[0].level or 1)
        return fit._replace(rating=fit.rating + climb, above=max(first, first_level + 100))
    middle = HANDS_A_DAY // 2
    return fit._replace(rating=fit.rating + climb * (len(played) - middle) / middle)
