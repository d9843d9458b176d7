"""Sprint: hands against the clock, which runs only while one is in sight."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.core.loop import SearchRequest
from cal24_gui.play.modes.mode import Phase
from cal24_gui.play.modes.series import Match
from cal24_gui.play.progress import Occasion, Result, SprintOccasion

HINT_SECONDS = 10

# A finished hand stays long enough to see that it was right, or to read why it was not.
_SECONDS_AFTER_A_WIN = 0.6
_SECONDS_TO_READ = 2.4


class Course(NamedTuple):
    name: str
    seconds: int
    hands: int | None
    hands_a_level: int  # The level goes up after so many hands.


TWO_MINUTES = Course("two-minutes", 120, None, 3)
CONTEST = Course("contest", 20 * 60, 20, 4)


class Score(NamedTuple):
    solved: int
    seconds: float

    def beats(self, other: "Score", course: Course) -> bool:
        """Time settles a tie only where the hands run out before it does."""
        quicker = bool(course.hands) and round(self.seconds) < round(other.seconds)
        return self.solved > other.solved or (self.solved == other.solved and quicker)


def score_of(results: Sequence[Result]) -> Score:
    seconds = sum(result.seconds + HINT_SECONDS * result.hints for result in results)
    return Score(sum(result.solved for result in results), seconds)


@dataclass(kw_only=True)
class Sprint(Match):
    name = "sprint"

    course: Course = TWO_MINUTES
    run: str = ""  # This tells the results of one sprint from those of others.

    @property
    def occasion(self) -> Occasion:
        return SprintOccasion(self.course.name, self.run)

    @property
    def seconds_spent(self) -> float:
        spent = score_of(self.results).seconds
        if attempt := self.unscored:
            spent += attempt.seconds + HINT_SECONDS * attempt.hints
        return min(spent, self.course.seconds)

    @property
    def seconds_left(self) -> float:
        return self.course.seconds - self.seconds_spent

    @property
    def complete(self) -> bool:
        return not self.seconds_left or len(self.played) == self.course.hands

    @property
    def ticking(self) -> bool:
        return self.phase in (Phase.PLAYING, Phase.FINISHED)

    @property
    def running_out(self) -> bool:
        return self.seconds_left <= self.course.seconds / 8

    @property
    def is_new_best(self) -> bool:
        best, score = self.best(self.course), score_of(self.results)
        return score.solved > 0 and (not best or score.beats(best, self.course))

    def best(self, course: Course) -> Score | None:
        """Gives the best of the earlier sprints on that course, under these rules."""
        runs: dict[Occasion, list[Result]] = {}
        for result in self.history or ():
            if (
                isinstance(result.occasion, SprintOccasion)
                and result.occasion.course == course.name
            ):
                runs.setdefault(result.occasion, []).append(result)
        if self.phase is not Phase.LOBBY:
            runs.pop(self.occasion, None)
        best = None
        for results in runs.values():
            score = score_of(results)
            same_rules = all(self.variant.could_deal(result.challenge) for result in results)
            if same_rules and score.solved and (not best or score.beats(best, course)):
                best = score
        return best

    def start(self, course: Course) -> None:
        if not self.running:
            self.course, self.run = course, f"{self.seed:x}-{self.dealt}"
            self._start()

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

    def end(self) -> None:
        if self.running:
            self._leave_hand()
            self.phase = Phase.OVER

    def set_visible(self, visible: bool) -> None:
        """Back in sight, a sprint stays paused until the player is ready."""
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
        return self._deal_at(min(LEVELS[-1], 1 + len(self.played) // self.course.hands_a_level))
