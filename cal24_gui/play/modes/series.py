"""Modes that come to an end, and the races among them, which start from a lobby."""

from dataclasses import dataclass, field
from math import ceil
from random import Random
from typing import NamedTuple

from cal24_gui.core.dealing import Puzzle, deal_at
from cal24_gui.core.presets import Variant
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.ladder import LADDER, Technique
from cal24_gui.play.lessons import lesson_for
from cal24_gui.play.modes.attempt import Attempt
from cal24_gui.play.modes.mode import Choices, Mode, Phase
from cal24_gui.play.progress import Outcome, Result

COUNT_IN_SECONDS = 3
LAST_SECONDS = 5
_STUCK_SECONDS = 15  # A hand that is unfinished after so long was as good as missed.


class Played(NamedTuple):
    puzzle: Puzzle
    result: Result


@dataclass(kw_only=True)
class Series(Mode):
    """A run of hands, which can be gone over afterwards."""

    played: list[Played] = field(default_factory=list)

    @property
    def results(self) -> list[Result]:
        return [played.result for played in self.played]

    @property
    def solved(self) -> int:
        return sum(result.solved for result in self.results)

    @property
    def unscored(self) -> Attempt | None:
        return self.attempt if self.attempt and not self.attempt.result else None

    @property
    def to_learn(self) -> Technique | None:
        """Gives the technique with a lesson that was most often missed or needed a hint."""
        hard = [
            puzzle.technique for puzzle, result in self.played if result.outcome is not Outcome.WON
        ]
        if (left := self.unscored) and left.seconds > _STUCK_SECONDS:
            hard.append(left.puzzle.technique)
        taught = [each for each in LADDER if each in hard and lesson_for(each)]
        return max(taught, key=hard.count, default=None)

    @property
    def number(self) -> int:
        """Counts from 1 to the hand that is on the table, or on its way."""
        is_scored = self.attempt and self.attempt.result
        return len(self.played) if is_scored else len(self.played) + 1

    def _scored(self, puzzle: Puzzle, result: Result) -> None:
        super()._scored(puzzle, result)
        self.played.append(Played(puzzle, result))


@dataclass(kw_only=True)
class Race(Series):
    """A race starts with 3, 2, 1, keeps its rules, and shows its solutions only at the end."""

    started_with: Variant = Variant()
    run: str = ""  # This tells one race from every other.
    seconds_to_start: float = 0

    @property
    def variant(self) -> Variant:
        return self.choices.variant if self.phase is Phase.LOBBY else self.started_with

    @property
    def running(self) -> bool:
        return self.phase not in (Phase.LOBBY, Phase.OVER)

    @property
    def keeps_its_rules(self) -> bool:
        return self.running

    @property
    def ticking(self) -> bool:
        return self.phase in (Phase.COUNTING, Phase.PLAYING)

    @property
    def time_left(self) -> float | None:
        """Gives the seconds on the clock that is running down, if one is."""
        return None

    @property
    def counted_second(self) -> int | None:
        left = self.seconds_to_start if self.phase is Phase.COUNTING else self.time_left
        return ceil(left) if left and left <= LAST_SECONDS else None

    def choose(self, choices: Choices) -> None:
        other_rules = choices.variant != self.choices.variant
        super().choose(choices)
        if other_rules and not self.running:
            self.to_lobby()

    def return_to_chosen_rules(self) -> None:
        if not self.running:
            self.to_lobby()

    def to_lobby(self) -> None:
        self._leave_hand()
        self.phase, self.played = Phase.LOBBY, []
        self.attempt = self.feedback = None

    def end(self) -> None:
        if self.running:
            self._leave_hand()
            self.phase = Phase.OVER

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self.phase is Phase.COUNTING and self.visible:
            self.seconds_to_start = max(0, self.seconds_to_start - seconds)
            if not self.seconds_to_start:
                self.phase = Phase.DEALING

    def give_up(self) -> None:
        self.next_hand()

    def reveal(self) -> None:
        pass

    def _start(self) -> None:
        self.played, self.started_with = [], self.choices.variant
        self.run = f"{self.seed:x}-{self.dealt}"
        self.phase, self.seconds_to_start = Phase.COUNTING, COUNT_IN_SECONDS
        self.attempt = self.feedback = None


def deal_seeded(level: int, variant: Variant, seed: str, check_cancelled: CancelCheck) -> Puzzle:
    return deal_at(level, variant, Random(seed), check_cancelled)
