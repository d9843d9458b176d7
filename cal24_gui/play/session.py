"""One player's modes, which are all that is kept of play between starts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import cached_property
from typing import TYPE_CHECKING, Protocol, TypeVar

from cal24_gui.core.loop import SearchRequest, State
from cal24_gui.play.modes.mode import Choices, Mode
from cal24_gui.play.modes.today import Today
from cal24_gui.play.progress import DAILY, Result, is_own

if TYPE_CHECKING:
    from cal24_gui.play.modes.daily import Daily
    from cal24_gui.play.modes.keyboard_match import KeyboardMatch
    from cal24_gui.play.modes.learning import Learning
    from cal24_gui.play.modes.projector import Projector
    from cal24_gui.play.modes.sprint import Sprint

M = TypeVar("M", bound=Mode)


class Restore(Protocol):
    """Makes a mode from what was stored of it, or a new one where that will not do."""

    def __call__(self, kind: type[M], stored: object) -> M: ...


class Session(State):
    """A mode is imported and restored when it is first used. The first hand needs only Practice."""

    def __init__(self, stored: dict[str, object], restore: Restore) -> None:
        self.seed = 0
        self.stored = stored  # Each mode that is opened takes the place of its plain data here.
        self.modes: list[Mode] = []  # These have been opened.
        self._restore = restore
        self._choices: Choices | None = None
        self._history: Sequence[Result] | None = None

    @cached_property
    def practice(self) -> Today:
        return self._open("practice", Today)

    @cached_property
    def sprint(self) -> "Sprint":
        from cal24_gui.play.modes.sprint import Sprint

        return self._open("sprint", Sprint)

    @cached_property
    def daily(self) -> "Daily":
        from cal24_gui.play.modes.daily import Daily

        return self._open("daily", Daily)

    @cached_property
    def match(self) -> "KeyboardMatch":
        from cal24_gui.play.modes.keyboard_match import KeyboardMatch

        return self._open("match", KeyboardMatch)

    @cached_property
    def projector(self) -> "Projector":
        from cal24_gui.play.modes.projector import Projector

        return self._open("presentation", Projector)

    @cached_property
    def learning(self) -> "Learning":
        from cal24_gui.play.modes.learning import Learning

        return self._open("learning", Learning)

    @property
    def is_in_contest(self) -> bool:
        """Sprint is opened for this only if it was left with a code."""
        stored = self.stored.get("sprint")
        if stored is None or (isinstance(stored, dict) and not stored.get("code")):
            return False
        return bool(self.sprint.code) and self.sprint.running

    @property
    def ticking(self) -> bool:
        return any(mode.ticking and mode.visible for mode in self.modes)

    def requests(self) -> Iterator[SearchRequest]:
        for mode in self.modes:
            yield from mode.requests()

    def tick(self, seconds: float) -> None:
        for mode in self.modes:
            mode.tick(seconds)

    def note_time(self, now: datetime) -> None:
        for mode in self.modes:
            mode.note_time(now)

    def after_event(self) -> None:
        for mode in self.modes:
            mode.after_event()

    def show(self, shown: Mode | None, today: date) -> None:
        for mode in self.modes:
            mode.set_visible(mode is shown)
        if shown and shown.name == DAILY:
            self.daily.open_on(today)

    def choose(self, choices: Choices) -> None:
        self._choices = choices
        for mode in self.modes:
            mode.choose(choices)

    def set_history(self, history: Sequence[Result]) -> None:
        self._history = own = list(filter(is_own, history))
        for mode in self.modes:
            mode.set_history(own)

    def take_results(self, today: date) -> list[Result]:
        """Gives the results that are yet to be recorded. From here on every mode knows of them."""
        results = []
        for mode in self.modes:
            results += [replace(result, day=today) for result in mode.to_record]
            mode.to_record = []
        if results and self._history is not None:
            self.set_history([*self._history, *results])
        return results

    def _open(self, name: str, kind: type[M]) -> M:
        """The mode is told all that it would have heard, had it been open from the start."""
        mode = self._restore(kind, self.stored.get(name))
        self.stored[name] = mode
        self.modes.append(mode)
        mode.seed = self.seed
        mode.set_visible(False)
        if self._choices:
            mode.choose(self._choices)
        if self._history is not None:
            mode.set_history(self._history)
        return mode
