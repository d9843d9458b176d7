"""Daily: five classic hands from easy to hard, the same for everyone on a date."""

from dataclasses import dataclass, field
from datetime import date
from random import Random
from typing import Any

from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.core.presets import Game
from cal24_gui.core.pulse import Pulse
from cal24_gui.game.modes.errands import Errand
from cal24_gui.game.modes.series import Played, Series
from cal24_gui.game.modes.state import Phase
from cal24_gui.game.puzzle import Puzzle, deal_at


def daily_hand(day: date, level: int, pulse: Pulse) -> Puzzle:
    return deal_at(level, Game(), Random(f"daily {day.isoformat()} {level}"), pulse)


@dataclass(frozen=True, slots=True)
class DealDay(Errand):
    day: date

    def run(self, pulse: Pulse) -> list[Puzzle]:
        return [daily_hand(self.day, level, pulse) for level in LEVELS]


@dataclass(kw_only=True)
class Daily(Series):
    name = "daily"

    day: date | None = None
    puzzles: list[Puzzle] = field(default_factory=list)

    @property
    def game(self) -> Game:
        return Game()

    @property
    def occasion(self) -> str:
        return self.day.isoformat() if self.day else ""

    @property
    def complete(self) -> bool:
        return len(self.played) == len(LEVELS)

    def open_on(self, day: date) -> None:
        if day != self.day:
            self._leave_hand()
            self.day, self.puzzles, self.played = day, [], []
            super()._advance()

    def _next_deal(self) -> Errand | None:
        return DealDay(self.day) if self.day and self.history is not None else None

    def _received(self, found: Any) -> None:
        self.puzzles = found
        self._advance()

    def _advance(self) -> None:
        """Each hand counts the first time it is played, in this window or any other."""
        first = {
            result.challenge: result
            for result in reversed([*(self.history or ()), *self.results])
            if (result.mode, result.occasion) == (self.name, self.occasion)
        }
        self.played = [Played(p, first[p.challenge]) for p in self.puzzles if p.challenge in first]
        super()._advance()
        if self.phase is Phase.DEALING:
            self._begin(next(p for p in self.puzzles if p.challenge not in first))
