"""A finished round, and what a run of them says about the player."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum, auto
from itertools import groupby, takewhile

from cal24_gui.core.cards import Challenge
from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.core.presets import Variant
from cal24_gui.core.rules import Hand, Rules
from cal24_gui.core.techniques.ladder import Technique

LESSON = "learn"  # the mode whose hands say nothing of a level or a streak

_QUICK_SECONDS = 40


class Outcome(StrEnum):
    WON = auto()
    HELPED = auto()  # won with a hint
    SHOWN = auto()  # made after the hints gave the answer, so no win
    NEAR = auto()  # settled for a result near the target
    MISSED = auto()


@dataclass(frozen=True, slots=True)
class Result:
    challenge: Challenge
    mode: str
    occasion: str  # a Daily's date, which Sprint, or which lesson
    level: int | None
    technique: Technique | None  # of the player's answer, or else the hand's. None with no solution
    outcome: Outcome
    seconds: float
    tries: int  # wrong answers submitted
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
    day, count = today if today in days else today - timedelta(1), 0
    while day - timedelta(count) in days:
        count += 1
    return count


def fitting_level(results: Sequence[Result], variant: Variant) -> int:
    """Three quick wins go up a level, and two misses come down one. Each game has its own."""
    skill = 1.0
    for result in results:
        if result.mode == LESSON or not variant.could_deal(result.challenge):
            continue
        if result.outcome is Outcome.WON:
            skill += 0.34 if result.seconds < _QUICK_SECONDS and not result.tries else 0.15
        else:
            skill -= 0.5 if result.outcome in (Outcome.MISSED, Outcome.SHOWN) else 0.15
        skill = min(max(skill, LEVELS[0]), LEVELS[-1] + 0.9)
    return int(skill)


def still_missed(results: Sequence[Result], at_least_ago: int = 0) -> list[Result]:
    """The hands that were missed and not solved since, oldest first."""
    latest: dict[tuple[Hand, Rules], int] = {}
    for index, result in enumerate(results):
        latest[result.challenge.key] = index
    due = (results[i] for i in sorted(latest.values()) if len(results) - i > at_least_ago)
    return [result for result in due if not result.solved]
