"""A finished round, and what a run of them says about the player."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from enum import StrEnum, auto
from itertools import takewhile

from cal24_gui.core.cards import Challenge
from cal24_gui.core.techniques.ladder import Technique

LESSON = "learn"  # The hands of this mode say nothing of a level or a streak.

PRACTICE = "practice"
SPRINT = "sprint"
DAILY = "daily"
MATCH = "duel"  # The history has had this name since a match was called a Duel.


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


class Purpose(StrEnum):
    """Why a hand is among today's."""

    WARM_UP = auto()
    AGAIN = auto()
    WEAK_TECHNIQUE = auto()
    AT_RATING = auto()
    STRETCH = auto()


@dataclass(frozen=True, slots=True)
class TodayOccasion:
    purpose: Purpose


Occasion = DailyOccasion | SprintOccasion | LessonOccasion | TodayOccasion | None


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
    day: date | None = field(default=None, compare=False)  # It is set as the result is recorded.

    @property
    def solved(self) -> bool:
        return self.outcome in (Outcome.WON, Outcome.HELPED)


def streak(results: Sequence[Result]) -> int:
    """Only Practice counts: a skip in a Sprint is tactics."""
    played = (result for result in reversed(results) if result.mode == PRACTICE)
    return sum(1 for _ in takewhile(lambda result: result.solved, played))


def days_in_a_row(days: set[date], today: date) -> int:
    """A run is still alive if its last day was yesterday."""
    last = today if today in days else today - timedelta(1)
    count = 0
    while last - timedelta(count) in days:
        count += 1
    return count


def still_missed(results: Sequence[Result]) -> list[Result]:
    """Gives the hands that were missed and not solved since, oldest first."""
    latest = {result.challenge.key: index for index, result in enumerate(results)}
    return [results[index] for index in sorted(latest.values()) if not results[index].solved]


def is_own(result: Result) -> bool:
    """Matches are kept, but two sides played each hand, so they say nothing of one player."""
    return result.mode != MATCH
