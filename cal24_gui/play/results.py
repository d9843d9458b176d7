"""A finished round."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum, auto

from cal24_gui.core.cards import Challenge
from cal24_gui.core.techniques.ladder import Technique

# The history names the modes so.
TODAY = "practice"
SPRINT = "sprint"
MATCH = "duel"
LESSON = "learn"
DAILY = "daily"  # This mode is gone, but its rounds are still in the history.
DAY_MODES = TODAY, DAILY  # Lessons give help, and a Sprint rewards skipping, so only these count.


class Outcome(StrEnum):
    WON = auto()
    HELPED = auto()  # It was won with a hint.
    SHOWN = auto()  # It was built after the answer was shown, which is no win.
    NEAR = auto()  # The player accepted a result near the target.
    MISSED = auto()


MOST_STARS = 3
_STARS = {Outcome.WON: 3, Outcome.HELPED: 2, Outcome.SHOWN: 1, Outcome.NEAR: 1, Outcome.MISSED: 0}


class Purpose(StrEnum):
    """Why a hand is among today's."""

    WARM_UP = auto()
    AGAIN = auto()
    NEW_TECHNIQUE = auto()
    WEAK_TECHNIQUE = auto()
    AT_RATING = auto()
    STRETCH = auto()


@dataclass(frozen=True, slots=True)
class Result:
    challenge: Challenge
    mode: str
    occasion: str  # It is the Purpose of one of today's hands, or names a lesson or a Sprint.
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

    @property
    def stars(self) -> int:
        return stars_for(self.mode, self.outcome)


def stars_for(mode: str, outcome: Outcome) -> int:
    return _STARS[outcome] if mode in DAY_MODES else 0


def is_own(result: Result) -> bool:
    """Matches are kept, but two sides played each hand, so they say nothing of one player."""
    return result.mode != MATCH
