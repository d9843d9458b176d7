"""One player's modes: all that is kept of play when the window closes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Self

from cal24_gui.play.modes.daily import Daily
from cal24_gui.play.modes.duel import Duel
from cal24_gui.play.modes.learning import Learning
from cal24_gui.play.modes.mode import Mode
from cal24_gui.play.modes.practice import Practice
from cal24_gui.play.modes.sprint import Sprint
from cal24_gui.play.modes.state import Choices
from cal24_gui.play.progress import Result

RECALLED = 2000  # how many of the latest rounds of Practice the modes go by. Of others, all


@dataclass
class Session:
    practice: Practice
    sprint: Sprint
    daily: Daily
    duel: Duel
    learning: Learning
    at_the_table: str = field(default=Practice.name, init=False)  # each start opens on Practice

    @classmethod
    def new(cls, seed: int) -> Self:
        return cls(
            Practice(seed=seed),
            Sprint(seed=seed),
            Daily(seed=seed),
            Duel(seed=seed),
            Learning(seed=seed),
        )

    @property
    def modes(self) -> list[Mode]:
        return [self.practice, self.sprint, self.daily, self.duel, self.learning]

    def look_at(self, shown: Mode | None, today: date) -> None:
        for mode in self.modes:
            mode.look(mode is shown)
        if shown is self.daily:
            self.daily.open_on(today)

    def choose(self, choices: Choices) -> None:
        for mode in self.modes:
            mode.choose(choices)

    def tick(self, seconds: float) -> None:
        for mode in self.modes:
            mode.tick(seconds)

    def recall(self, history: Sequence[Result]) -> None:
        for mode in self.modes:
            mode.recall(history)

    def take_results(self) -> list[Result]:
        """Those that are yet to be recorded. From here on, every mode knows of them."""
        results = []
        for mode in self.modes:
            results += mode.to_record
            mode.to_record = []
        if results and self.practice.history is not None:
            self.recall([*self.practice.history, *filter(is_own, results)])
        return results


def is_own(result: Result) -> bool:
    """Duels are kept, but two people played them, so they say nothing of one."""
    return result.mode != Duel.name
