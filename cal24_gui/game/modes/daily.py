"""Daily: five classic hands from easy to hard, the same for everyone on a date."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from random import Random

from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.core.presets import Game
from cal24_gui.core.pulse import Pulse
from cal24_gui.game.modes.mode import Clock, Dealer, Mode, Recorder
from cal24_gui.game.progress import Result
from cal24_gui.game.puzzle import Puzzle, deal_at


def daily_hand(day: date, level: int, pulse: Pulse) -> Puzzle:
    return deal_at(level, Game(), Random(f"daily {day.isoformat()} {level}"), pulse)


class Daily(Mode):
    name = "daily"

    def __init__(self, clock: Clock, record: Recorder, day: date) -> None:
        super().__init__(clock, record)
        self.day, self.occasion = day, day.isoformat()

    def resume(self, puzzles: Sequence[Puzzle], history: Sequence[Result]) -> None:
        """Takes up where the player left off: each hand counts the first time it is played."""
        today = [r for r in history if (r.mode, r.occasion) == (self.name, self.occasion)]
        first = {result.challenge: result for result in reversed(today)}
        self.played = [
            (puzzle, first[puzzle.challenge]) for puzzle in puzzles if puzzle.challenge in first
        ]

    @property
    def over(self) -> bool:
        return len(self.played) == len(LEVELS)

    def dealer(self) -> Dealer:
        return partial(daily_hand, self.day, LEVELS[len(self.played)])
