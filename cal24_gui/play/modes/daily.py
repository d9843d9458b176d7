"""Daily: five hands from easy to hard, the same for everyone on a date."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import partial
from random import Random

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import Puzzle, deal_at, draws, rate_and_solve
from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.core.loop import SearchRequest
from cal24_gui.core.presets import PRESETS, Variant
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.play.modes.attempt import Attempt
from cal24_gui.play.modes.mode import Choices, Phase
from cal24_gui.play.modes.series import Played, Series
from cal24_gui.play.progress import DAILY, DailyOccasion, Occasion, Outcome, Result, days_in_a_row

_BEGINNER_LEVELS = (1, 1, 2, 2, 3)
_CLIMBS_FROM = date(2027, 1, 1)  # Earlier days keep the hands that generator 1 gave them.
# Each hand of a day has one of these techniques, at this level.
_CLIMB = (
    ({Technique.ADD}, 1),
    ({Technique.FACTORS}, 2),
    ({Technique.TOP_UP}, 3),
    ({Technique.OVERSHOOT}, 4),
    ({Technique.DIVIDE, Technique.FRACTIONS}, 5),
)
_BEGINNER_CLIMB = (
    ({Technique.ADD}, 1),
    ({Technique.FACTORS}, 1),
    ({Technique.FACTORS}, 2),
    ({Technique.TOP_UP}, 2),
    ({Technique.OVERSHOOT}, 3),
)


def deal_day(day: date, beginner: bool, check_cancelled: CancelCheck) -> list[Puzzle]:
    if day < _CLIMBS_FROM:
        return deal_day_as_generator_1(day, beginner, check_cancelled)
    edition = "beginner" if beginner else "classic"
    deals = draws(PRESETS[edition], Random(f"daily 2 {day.isoformat()} {edition}"), check_cancelled)
    puzzles = (rate_and_solve(dealt, check_cancelled) for dealt in deals)
    return [
        next(each for each in puzzles if each.technique in techniques and each.level == level)
        for techniques, level in (_BEGINNER_CLIMB if beginner else _CLIMB)
    ]


def deal_day_as_generator_1(
    day: date, beginner: bool, check_cancelled: CancelCheck
) -> list[Puzzle]:
    deal = partial(deal_at, check_cancelled=check_cancelled, generator=1)
    if not beginner:
        return [deal(level, Variant(), Random(f"daily {day} {level}")) for level in LEVELS]
    random = Random(f"daily {day} beginner")
    found: dict[object, Puzzle] = {}
    while len(found) < len(_BEGINNER_LEVELS):
        puzzle = deal(_BEGINNER_LEVELS[len(found)], PRESETS["beginner"], random)
        found.setdefault(puzzle.challenge.key, puzzle)
    return list(found.values())


@dataclass(kw_only=True)
class Daily(Series):
    name = DAILY

    today: date | None = None
    day: date | None = None
    beginner: bool = False
    puzzles: list[Puzzle] = field(default_factory=list)
    skipped: list[Attempt] = field(default_factory=list)  # They keep their hints and their clocks.

    @property
    def variant(self) -> Variant:
        return PRESETS["beginner"] if self.beginner else Variant()

    @property
    def occasion(self) -> Occasion:
        late = self.day != self.today
        return DailyOccasion(self.day, self.beginner, late) if self.day else None

    @property
    def complete(self) -> bool:
        return len(self.played) == len(LEVELS)

    @property
    def number(self) -> int:
        return self.puzzles.index(self.attempt.puzzle) + 1 if self.attempt else super().number

    @property
    def may_skip(self) -> bool:
        return bool(self.live) and len(self.played) < len(LEVELS) - 1

    @property
    def calendar(self) -> dict[date, bool]:
        """Gives each day that was played, and whether an edition was finished on the day itself."""
        played: dict[DailyOccasion, set[Challenge]] = {}
        for result in self.history or ():
            if isinstance(result.occasion, DailyOccasion):
                played.setdefault(result.occasion, set()).add(result.challenge)
        days = {occasion.day: False for occasion in played}
        for occasion, hands in played.items():
            if len(hands) >= len(LEVELS) and not occasion.late:
                days[occasion.day] = True
        return days

    @property
    def days_in_a_row(self) -> tuple[int, bool]:
        """Gives how many there are, and whether that is more than ever before."""
        days = {day for day, on_time in self.calendar.items() if on_time}
        count = days_in_a_row(days, self.today) if self.today else 0
        ends_of_runs = sorted(day for day in days if day + timedelta(1) not in days)
        earlier = (days_in_a_row(days, end) for end in ends_of_runs[:-1])
        return count, count > max(earlier, default=1)

    @property
    def is_sound(self) -> bool:
        in_play = {each.puzzle for each in (self.attempt, *self.skipped) if each}
        has_a_day = self.day is not None or self.phase is Phase.LOBBY
        is_whole = len(self.puzzles) in (0, len(LEVELS))
        return super().is_sound and has_a_day and is_whole and in_play <= set(self.puzzles)

    def open_on(self, today: date) -> None:
        if today != self.today:
            self.open(today, self.beginner)
            self.today = today

    def note_time(self, now: datetime) -> None:
        """An untouched Daily moves on to the new day. One that is begun may be finished."""
        if self.visible and not (self.played or self._tried):
            self.open_on(now.date())

    def set_history(self, history: Sequence[Result]) -> None:
        """Another window may have played the hand on the table."""
        super().set_history(history)
        scored = (result.challenge for result in history if self._is_of_this_edition(result))
        if self.live and not self.live.result and self.live.challenge in scored:
            self._advance()

    def open(self, day: date, beginner: bool) -> None:
        if (day, beginner) == (self.day, self.beginner):
            return
        for attempt in self._tried:
            self._score(attempt, Outcome.MISSED)
        self.day, self.beginner = day, beginner
        self.puzzles, self.played, self.skipped = [], [], []
        super()._advance()

    def open_edition(self, beginner: bool) -> None:
        if self.day:
            self.open(self.day, beginner)
        else:
            self.beginner = beginner

    def choose(self, choices: Choices) -> None:
        """The edition follows a change of rules, unless that would cost a hand."""
        beginner = choices.variant.for_beginners
        if beginner != self.choices.variant.for_beginners and not self._tried:
            self.open_edition(beginner)
        super().choose(choices)

    def next_hand(self) -> None:
        """A hand that is not over is only set aside: it comes round again."""
        if self.phase is Phase.FINISHED:
            self._advance()
        elif self.attempt and self.attempt.seen and self.may_skip:
            self.skipped.append(self.attempt)
            self._advance()

    @property
    def _tried(self) -> list[Attempt]:
        return [each for each in (self.attempt, *self.skipped) if each and each.tried]

    def _next_deal(self) -> SearchRequest | None:
        if not self.day or self.history is None:
            return None
        return SearchRequest(deal_day, (self.day, self.beginner), self._set_puzzles, self._refused)

    def _set_puzzles(self, puzzles: list[Puzzle]) -> None:
        self.puzzles = puzzles
        self._advance()

    def _advance(self) -> None:
        """Each hand counts the first time it is played, in this window or any other."""
        first: dict[Challenge, Result] = {}
        for result in filter(self._is_of_this_edition, [*(self.history or ()), *self.results]):
            first.setdefault(result.challenge, result)
        scored = (puzzle for puzzle in self.puzzles if puzzle.challenge in first)
        self.played = [Played(puzzle, first[puzzle.challenge]) for puzzle in scored]
        self.skipped = [each for each in self.skipped if each.challenge not in first]
        super()._advance()
        if self.complete:
            return
        met = [*first, *(each.challenge for each in self.skipped)]
        if fresh := [puzzle for puzzle in self.puzzles if puzzle.challenge not in met]:
            self._begin(fresh[0])
        else:
            self.attempt, self.phase = self.skipped.pop(0), Phase.PLAYING
            self.attempt.came_back_at = self.attempt.seconds

    def _is_of_this_edition(self, result: Result) -> bool:
        match result.occasion:
            case DailyOccasion(day, beginner):
                return day == self.day and beginner == self.beginner
        return False
