"""Sprint: hands against the clock, which runs only while one is in sight."""

from dataclasses import dataclass
from typing import NamedTuple

from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.game.modes.errands import Deal, Errand
from cal24_gui.game.modes.series import Match
from cal24_gui.game.modes.state import Phase

BREATHER = 0.6  # seconds after a win, to see that it was right


class Course(NamedTuple):
    name: str
    seconds: int
    hands: int | None
    hands_a_level: int  # it starts easy, and climbs


TWO_MINUTES = Course("two-minutes", 120, None, 3)
CONTEST = Course("contest", 20 * 60, 20, 4)


@dataclass(kw_only=True)
class Sprint(Match):
    name = "sprint"

    course: Course = TWO_MINUTES

    @property
    def occasion(self) -> str:
        return self.course.name

    @property
    def seconds_spent(self) -> float:
        spent = sum(result.seconds for result in self.results)
        if self.hand and not self.hand.result:
            spent += self.hand.seconds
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

    def start(self, course: Course) -> None:
        if not self.running:
            self.course = course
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

    def look(self, in_sight: bool) -> None:
        """Back in sight, it stays paused until the player is ready."""
        super().look(in_sight)
        if not in_sight:
            self.pause()

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self.phase is Phase.PLAYING and not self.seconds_left:
            self.end()
        elif self.phase is Phase.FINISHED and self.hand and self.hand.seconds_over >= BREATHER:
            self._advance()

    def _next_deal(self) -> Errand:
        level = min(LEVELS[-1], 1 + len(self.played) // self.course.hands_a_level)
        return Deal(self.game, level, self._next_seed())
