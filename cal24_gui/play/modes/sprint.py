"""Sprint: as many hands as can be solved in two minutes. The clock runs only while they show."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from cal24_gui.core.dealing import Puzzle, deal_at
from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.core.loop import SearchRequest
from cal24_gui.core.presets import Variant
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.play.modes.mode import Phase
from cal24_gui.play.modes.race import Race
from cal24_gui.play.results import SPRINT, Result

SECONDS = 120
HINT_SECONDS = 10
_HANDS_A_LEVEL = 3
_COURSE = "two-minutes"  # The history also has longer Sprints and contests, which set no best.
# A finished hand stays long enough to see that it was right, or to read why it was not.
_SECONDS_AFTER_A_WIN = 0.6
_SECONDS_TO_READ = 2.4


@dataclass(kw_only=True)
class Sprint(Race):
    name = SPRINT

    @property
    def occasion(self) -> str:
        return f"{_COURSE} {self.run}"

    @property
    def solved(self) -> int:
        return sum(result.solved for result in self.results)

    @property
    def best(self) -> int:
        """Gives the best score of the earlier Sprints under these rules."""
        earlier = self.history or ()
        if self.phase is not Phase.LOBBY:
            earlier = [result for result in earlier if result.occasion != self.occasion]
        return best_score(earlier, self.variant)

    @property
    def seconds_left(self) -> float:
        spent = sum(result.seconds + HINT_SECONDS * result.hints for result in self.results)
        if attempt := self.unscored:
            spent += attempt.seconds + HINT_SECONDS * attempt.hints
        return max(0, SECONDS - spent)

    @property
    def running_out(self) -> bool:
        return self.seconds_left <= SECONDS / 8

    @property
    def complete(self) -> bool:
        return not self.seconds_left

    @property
    def ticking(self) -> bool:
        return super().ticking or self.phase is Phase.FINISHED

    @property
    def time_left(self) -> float | None:
        return self.seconds_left if self.ticking else None

    @property
    def is_sound(self) -> bool:
        return self.run.isascii()

    def pause(self) -> None:
        if self.running:
            self.phase = Phase.PAUSED

    def resume(self) -> None:
        if self.phase is not Phase.PAUSED:
            return
        if self.unscored:
            self.phase = Phase.PLAYING
        else:
            self._advance()

    def set_visible(self, visible: bool) -> None:
        """Back on screen, a Sprint stays paused until the player is ready."""
        super().set_visible(visible)
        if not visible:
            self.pause()

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self.phase is Phase.PLAYING and not self.seconds_left:
            self.end()
        elif self.phase is Phase.FINISHED and (attempt := self.attempt):
            won = attempt.result and attempt.result.solved
            if attempt.seconds_over >= (_SECONDS_AFTER_A_WIN if won else _SECONDS_TO_READ):
                self._advance()

    def _next_deal(self) -> SearchRequest:
        level = min(LEVELS[-1], 1 + len(self.played) // _HANDS_A_LEVEL)
        arguments = level, self.variant, self._next_seed()
        return SearchRequest(_deal, arguments, self._begin, self._refused)


def best_score(history: Sequence[Result], variant: Variant) -> int:
    runs = defaultdict(list)
    for result in history:
        if result.mode == SPRINT and result.occasion.startswith(_COURSE):
            runs[result.occasion].append(result)
    scores = (
        sum(result.solved for result in run)
        for run in runs.values()
        if all(variant.could_deal(result.challenge) for result in run)
    )
    return max(scores, default=0)


def _deal(level: int, variant: Variant, seed: str, check_cancelled: CancelCheck) -> Puzzle:
    return deal_at(level, variant, Random(seed), check_cancelled)
