"""A finished round, and what a run of them says about the player."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum, auto
from itertools import groupby, takewhile

from cal24_gui.core.cards import Challenge
from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.core.presets import Variant
from cal24_gui.core.techniques.ladder import Technique

LESSON = "learn"  # The hands of this mode say nothing of a level or a streak.

_QUICK_SECONDS = 40


class Outcome(StrEnum):
    WON = auto()
    HELPED = auto()  # It was won with a hint.
    SHOWN = auto()  # It was made after the hints gave the answer, which is no win.
    NEAR = auto()  # The player accepted a result near the target.
    MISSED = auto()


@dataclass(frozen=True, slots=True)
class DailyOccasion:
    day: date
    beginner: bool = False
    late: bool = False  # It was played after its day.


@dataclass(frozen=True, slots=True)
class SprintOccasion:
    course: str
    run: str


@dataclass(frozen=True, slots=True)
class LessonOccasion:
    lesson: str


Occasion = DailyOccasion | SprintOccasion | LessonOccasion | None


@dataclass(frozen=True, slots=True)
class Result:
    challenge: Challenge
    mode: str
    occasion: Occasion
    level: int | None
    technique: Technique | None  # It is that of the player's answer, or else the hand's own.
    outcome: Outcome
    seconds: float
    tries: int
    hints: int
    answer: str

    @property
    def solved(self) -> bool:
        return self.outcome in (Outcome.WON, Outcome.HELPED)


def streak(results: Sequence[Result]) -> int:
    played = (result for result in reversed(results) if result.mode != LESSON)
    return sum(1 for _ in takewhile(lambda result: result.solved, played))


def best_streak(results: Sequence[Result]) -> int:
    runs = groupby(result.solved for result in results if result.mode != LESSON)
    return max((len(list(run)) for solved, run in runs if solved), default=0)


def days_in_a_row(days: set[date], today: date) -> int:
    """A run is still alive if its last day was yesterday."""
    last = today if today in days else today - timedelta(1)
    count = 0
    while last - timedelta(count) in days:
        count += 1
    return count


def fitting_level(results: Sequence[Result], variant: Variant) -> int:
    """Three quick wins go up a level, and two misses come down one. Each variant has its own."""
    skill = 1.0
    for result in results:
        if result.mode == LESSON or not variant.could_deal(result.challenge):
            continue
        if result.outcome is Outcome.WON:
            is_quick = result.seconds < _QUICK_SECONDS and not result.tries
            skill += 0.34 if is_quick else 0.15
        elif result.outcome in (Outcome.MISSED, Outcome.SHOWN):
            skill -= 0.5
        else:
            skill -= 0.15
        skill = min(max(skill, LEVELS[0]), LEVELS[-1] + 0.9)
    return int(skill)


def still_missed(results: Sequence[Result], at_least_ago: int = 0) -> list[Result]:
    """Gives the hands that were missed and not solved since, oldest first."""
    latest = {result.challenge.key: index for index, result in enumerate(results)}
    due = (index for index in sorted(latest.values()) if len(results) - index > at_least_ago)
    return [results[index] for index in due if not results[index].solved]
