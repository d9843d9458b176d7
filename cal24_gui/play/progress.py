"""The Progress page: how one player is doing."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from cal24_gui.core.dealing import deals_technique
from cal24_gui.core.loop import SearchRequest, State
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.play.comebacks import comebacks, due_on
from cal24_gui.play.course import Course, course_of
from cal24_gui.play.day import HANDS_A_DAY, plan_day, played_today
from cal24_gui.play.modes.mode import Choices
from cal24_gui.play.results import Result
from cal24_gui.play.stats import Skill, skills

_MAX_MISSED = 200


class MissedHand(NamedTuple):
    result: Result
    days_to_wait: int | None  # It comes back today or tomorrow, or with None later.


class Overview(NamedTuple):
    skills: list[Skill]
    course: Course  # The next of the day's hands follow this.
    missed: list[MissedHand]  # The soonest comes first.


class Progress(State):
    """It works out a new overview when it is on screen, and the history or the game has changed."""

    def __init__(self) -> None:
        self.overview: Overview | None = None
        self.visible = False
        self.variant = Variant()
        self._history: Sequence[Result] | None = None
        self._day: date | None = None
        self._is_stale = True

    def requests(self) -> Iterator[SearchRequest]:
        if self.visible and self._is_stale and self._history is not None and self._day:
            arguments = self._history, self.variant, self._day
            yield SearchRequest(overview_of, arguments, self._take, self._go_without)

    def set_visible(self, visible: bool) -> None:
        self.visible = visible

    def set_day(self, day: date) -> None:
        if day != self._day:
            self._day, self._is_stale = day, True

    def choose(self, choices: Choices) -> None:
        self.variant, self._is_stale = choices.variant, True

    def set_history(self, history: Sequence[Result]) -> None:
        self._history, self._is_stale = history, True

    def _take(self, overview: Overview) -> None:
        self.overview, self._is_stale = overview, False

    def _go_without(self, _: Refusal) -> None:
        self.overview, self._is_stale = None, False


def overview_of(
    history: Sequence[Result], variant: Variant, today: date, check_cancelled: CancelCheck
) -> Overview:
    played = len(played_today(history, today))
    course, slots = plan_day(history, variant, today, check_cancelled)
    if played >= HANDS_A_DAY:
        course = course_of(history, variant, check_cancelled)
    waits = {each.challenge.key: 1 for each in due_on(today + timedelta(1), history, variant)}
    waits |= {slot.missed.challenge.key: 0 for slot in slots[played:] if slot.missed}
    missed = [
        MissedHand(each.missed, waits.get(each.missed.challenge.key))
        for each in comebacks(history, variant)
    ]
    missed.sort(key=lambda each: (each.days_to_wait is None, each.days_to_wait))
    shown = [
        skill
        for technique, skill in skills(history).items()
        if skill.played or deals_technique(variant, technique, check_cancelled)
    ]
    return Overview(shown, course, missed[:_MAX_MISSED])
