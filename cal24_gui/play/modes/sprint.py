"""Sprint: hands against the clock, which but for a contest runs only while one is in sight."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.core.loop import SearchRequest
from cal24_gui.core.presets import PRESETS
from cal24_gui.play.contest_code import ContestCode, code_digits, read_code
from cal24_gui.play.modes.mode import Phase
from cal24_gui.play.modes.series import Race, deal_seeded
from cal24_gui.play.progress import SPRINT, Occasion, Result, SprintOccasion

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
TWENTY_HANDS = Course("contest", 20 * 60, 20, 4)


def course_of(code: ContestCode) -> Course:
    return TWENTY_HANDS if code.is_long else TWO_MINUTES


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
class Sprint(Race):
    name = SPRINT

    course: Course = TWO_MINUTES
    typed_code: str = ""
    code: ContestCode | None = (
        None  # A contest has one. It has no hints, and nothing stops its clock.
    )
    contest_seconds: float = 0
    began_at: datetime | None = None
    reviewing: bool = False  # The contest's hands are on show, in the place of its result.

    @property
    def occasion(self) -> SprintOccasion:
        """A code can be played again, so a contest is a course of its own, and sets no best."""
        course = f"code-{code_digits(str(self.code))}" if self.code else self.course.name
        return SprintOccasion(course, self.run)

    @property
    def seconds_spent(self) -> float:
        if self.code:
            return min(self.contest_seconds, self.course.seconds)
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
        return super().ticking or self.phase is Phase.FINISHED

    @property
    def time_left(self) -> float | None:
        return self.seconds_left if self.ticking else None

    @property
    def may_ask_for_hint(self) -> bool:
        return not self.code and super().may_ask_for_hint

    @property
    def earlier_goes(self) -> int:
        """Counts the times that this player has played the contest's code before."""
        this = self.occasion
        occasions = {result.occasion for result in self.history or ()} - {this}
        return sum(
            isinstance(each, SprintOccasion) and each.course == this.course for each in occasions
        )

    @property
    def running_out(self) -> bool:
        return self.seconds_left <= self.course.seconds / 8

    @property
    def is_new_best(self) -> bool:
        best, score = self.best(self.course), score_of(self.results)
        return not self.code and score.solved > 0 and (not best or score.beats(best, self.course))

    @property
    def is_sound(self) -> bool:
        if self.code and (read_code(str(self.code)) != self.code or self.phase is Phase.PAUSED):
            return False
        has_a_zone = not self.began_at or self.began_at.utcoffset() is not None
        return self.course in (TWO_MINUTES, TWENTY_HANDS) and self.run.isascii() and has_a_zone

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
            self.course, self.code = course, None
            self._start()

    def type_code(self, text: str) -> None:
        self.typed_code = text

    def start_contest(self) -> None:
        if not self.running and (code := read_code(self.typed_code)):
            self.start(course_of(code))
            self.code, self.started_with = code, PRESETS[code.game]
            self.typed_code, self.reviewing = "", False
            self.contest_seconds, self.began_at = 0, None

    def review(self) -> None:
        self.reviewing = self.phase is Phase.OVER

    def pause(self) -> None:
        if self.running and not self.code:
            self.phase = Phase.PAUSED

    def resume(self) -> None:
        if self.phase is not Phase.PAUSED:
            return
        if self.unscored:
            self.phase = Phase.PLAYING
        else:
            self._advance()

    def note_time(self, now: datetime) -> None:
        """Closing the window, or changing the player, would otherwise pause a contest."""
        if self._contest_is_on:
            self.began_at = self.began_at or now
            self.tick(max(0, (now - self.began_at).total_seconds() - self.contest_seconds))

    def set_visible(self, visible: bool) -> None:
        """Back in sight, a sprint stays paused until the player is ready."""
        super().set_visible(visible)
        if not visible:
            self.pause()

    def tick(self, seconds: float) -> None:
        if self._contest_is_on and not self.complete:
            self.contest_seconds = min(self.contest_seconds + seconds, self.course.seconds)
        super().tick(seconds)
        if self.phase is Phase.PLAYING and not self.seconds_left:
            self.end()
        elif self.phase is Phase.FINISHED and (attempt := self.attempt):
            won = attempt.result and attempt.result.solved
            if attempt.seconds_over >= (_SECONDS_AFTER_A_WIN if won else _SECONDS_TO_READ):
                self._advance()

    @property
    def _contest_is_on(self) -> bool:
        return bool(self.code) and self.running and self.phase is not Phase.COUNTING

    def _next_deal(self) -> SearchRequest:
        level = min(LEVELS[-1], 1 + len(self.played) // self.course.hands_a_level)
        seed = f"contest {self.code} {len(self.played)}" if self.code else self._next_seed()
        return SearchRequest(deal_seeded, (level, self.variant, seed), self._begin, self._refused)
