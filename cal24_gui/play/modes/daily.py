"""Daily: five hands from easy to hard, the same for everyone on a date."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from random import Random
from typing import Any

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import Puzzle, deal_at
from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.core.presets import PRESETS, Variant
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.play.modes.attempt import Attempt
from cal24_gui.play.modes.errands import Errand
from cal24_gui.play.modes.series import Played, Series
from cal24_gui.play.modes.state import Choices, Phase
from cal24_gui.play.progress import Outcome, Result, days_in_a_row

_BEGINNER = " beginner"
_LATE = " late"  # played after its day
_BEGINNER_LEVELS = (1, 1, 2, 2, 3)


def daily_hand(day: date, level: int, check_cancelled: CancelCheck) -> Puzzle:
    return deal_at(level, Variant(), Random(f"daily {day.isoformat()} {level}"), check_cancelled)


@dataclass(frozen=True, slots=True)
class DealDay(Errand):
    day: date
    beginner: bool

    def run(self, check_cancelled: CancelCheck) -> list[Puzzle]:
        if not self.beginner:
            return [daily_hand(self.day, level, check_cancelled) for level in LEVELS]
        random = Random(f"daily {self.day.isoformat()} beginner")
        found: dict[object, Puzzle] = {}
        while len(found) < len(_BEGINNER_LEVELS):
            puzzle = deal_at(
                _BEGINNER_LEVELS[len(found)], PRESETS["beginner"], random, check_cancelled
            )
            found.setdefault(puzzle.challenge.key, puzzle)
        return list(found.values())


@dataclass(kw_only=True)
class Daily(Series):
    name = "daily"
    today: date | None = None
    day: date | None = None
    beginner: bool = False
    puzzles: list[Puzzle] = field(default_factory=list)
    skipped: list[Attempt] = field(default_factory=list)  # with their hints and their clocks

    @property
    def variant(self) -> Variant:
        return PRESETS["beginner"] if self.beginner else Variant()

    @property
    def occasion(self) -> str:
        edition = _BEGINNER if self.beginner else ""
        return f"{self.day}{edition}{'' if self.day == self.today else _LATE}"

    @property
    def complete(self) -> bool:
        return len(self.played) == len(LEVELS)

    @property
    def number(self) -> int:
        return self.puzzles.index(self.hand.puzzle) + 1 if self.hand else super().number

    @property
    def may_skip(self) -> bool:
        return bool(self.live) and len(self.played) < len(LEVELS) - 1

    @property
    def calendar(self) -> dict[date, bool]:
        """Each day that was played, and whether an edition was finished on the day itself."""
        played: dict[str, set[Challenge]] = {}
        for result in self.history or ():
            if result.mode == self.name:
                played.setdefault(result.occasion, set()).add(result.challenge)
        days: dict[date, bool] = {}
        for occasion, hands in played.items():
            with suppress(ValueError):
                day = date.fromisoformat(occasion[:10])
                on_time = len(hands) >= len(LEVELS) and not occasion.endswith(_LATE)
                days[day] = days.get(day, False) or on_time
        return days

    @property
    def days_in_a_row(self) -> tuple[int, bool]:
        """How many, and whether that is more than ever before."""
        days = {day for day, on_time in self.calendar.items() if on_time}
        count = days_in_a_row(days, self.today) if self.today else 0
        ends = sorted(day for day in days if day + timedelta(1) not in days)
        earlier = (days_in_a_row(days, end) for end in ends[:-1])
        return count, count > max(earlier, default=1)

    def open_on(self, today: date) -> None:
        if today != self.today:
            self.open(today, self.beginner)
            self.today = today

    def pass_midnight(self, today: date) -> None:
        """Left untouched, it moves on to the new day. One that is begun may be finished."""
        if self.in_sight and not (self.played or self._has_tried):
            self.open_on(today)

    def recall(self, history: Sequence[Result]) -> None:
        """Another window may have played the hand on the table."""
        super().recall(history)
        scored = (result.challenge for result in history if self._is_of_this_day(result))
        if self.live and not self.live.result and self.live.challenge in scored:
            self._advance()

    def open(self, day: date, beginner: bool) -> None:
        """Today's hands, or those of a day that is past."""
        if (day, beginner) == (self.day, self.beginner):
            return
        for hand in (self.hand, *self.skipped):
            if hand and hand.tried:
                self._score(hand, Outcome.MISSED)
        self.day, self.beginner = day, beginner
        self.puzzles, self.played, self.skipped = [], [], []
        super()._advance()

    def choose(self, choices: Choices) -> None:
        """The edition follows a change of rules, unless that would cost a hand."""
        beginner = choices.variant.for_beginners
        changed = beginner != self.choices.variant.for_beginners
        super().choose(choices)
        if not self.day:
            self.beginner = beginner
        elif changed and not self._has_tried:
            self.open(self.day, beginner)

    def next_hand(self) -> None:
        """A hand that is not over is only set aside: it comes round again."""
        if self.phase is Phase.FINISHED:
            self._advance()
        elif self.hand and self.hand.seen and self.may_skip:
            self.skipped.append(self.hand)
            self._advance()

    @property
    def _has_tried(self) -> bool:
        return any(hand and hand.tried for hand in (self.hand, *self.skipped))

    def _next_deal(self) -> Errand | None:
        return DealDay(self.day, self.beginner) if self.day and self.history is not None else None

    def _received(self, found: Any) -> None:
        self.puzzles = found
        self._advance()

    def _advance(self) -> None:
        """Each hand counts the first time it is played, in this window or any other."""
        known = reversed([*(self.history or ()), *self.results])
        first = {result.challenge: result for result in known if self._is_of_this_day(result)}
        self.played = [Played(p, first[p.challenge]) for p in self.puzzles if p.challenge in first]
        self.skipped = [hand for hand in self.skipped if hand.challenge not in first]
        super()._advance()
        if self.phase is not Phase.DEALING:
            return
        met = [*first, *(hand.challenge for hand in self.skipped)]
        if fresh := [puzzle for puzzle in self.puzzles if puzzle.challenge not in met]:
            self._begin(fresh[0])
        else:
            self.hand, self.phase = self.skipped.pop(0), Phase.PLAYING
            self.hand.came_back_at = self.hand.seconds

    def _is_of_this_day(self, result: Result) -> bool:
        same = result.occasion.removesuffix(_LATE) == self.occasion.removesuffix(_LATE)
        return same and result.mode == self.name
