"""What Sprint and Match share: a lobby, a count of 3, 2, 1, and hands to go over afterwards."""

from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

from cal24_gui.core.dealing import Puzzle
from cal24_gui.core.presets import Variant
from cal24_gui.play.modes.attempt import Attempt
from cal24_gui.play.modes.mode import Choices, Mode, Phase
from cal24_gui.play.results import Outcome, Result

COUNT_IN_SECONDS = 3


class Played(NamedTuple):
    puzzle: Puzzle
    result: Result


@dataclass(kw_only=True)
class Race(Mode):
    """A race keeps the rules that it started with, and shows its solutions only at the end."""

    played: list[Played] = field(default_factory=list)
    started_with: Variant = Variant()
    run: str = ""  # This tells one race from every other.
    seconds_to_start: float = 0

    @property
    def variant(self) -> Variant:
        return self.choices.variant if self.phase is Phase.LOBBY else self.started_with

    @property
    def results(self) -> list[Result]:
        return [played.result for played in self.played]

    @property
    def unscored(self) -> Attempt | None:
        return self.attempt if self.attempt and not self.attempt.result else None

    @property
    def may_give_up(self) -> bool:
        return False

    @property
    def keeps_its_rules(self) -> bool:
        return self.running

    @property
    def ticking(self) -> bool:
        return self.phase in (Phase.COUNTING, Phase.PLAYING)

    @property
    def counted_second(self) -> int | None:
        if self.phase is Phase.COUNTING:
            return ceil(self.seconds_to_start)
        return super().counted_second

    def choose(self, choices: Choices) -> None:
        other_rules = choices.variant != self.choices.variant
        super().choose(choices)
        if other_rules and not self.running:
            self.to_lobby()

    def return_to_chosen_rules(self) -> None:
        if not self.running:
            self.to_lobby()

    def start(self) -> None:
        if not self.running:
            self.played, self.started_with = [], self.choices.variant
            self.run = f"{self.seed:x}-{self.dealt}"
            self.phase, self.seconds_to_start = Phase.COUNTING, COUNT_IN_SECONDS
            self.attempt = self.feedback = None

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

    def skip(self) -> None:
        """The hand counts as missed, so one that was never seen stays."""
        if (live := self.live) and live.seen:
            self._score(live, Outcome.MISSED)
            self._advance()

    def next_hand(self) -> None:
        if self.phase is Phase.PLAYING:
            self.skip()
        else:
            super().next_hand()

    def _scored(self, puzzle: Puzzle, result: Result) -> None:
        super()._scored(puzzle, result)
        self.played.append(Played(puzzle, result))
