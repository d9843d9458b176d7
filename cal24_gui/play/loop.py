"""Runs one player's modes at a time. It records their results, and has them saved and loaded."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from datetime import date, datetime
from typing import Protocol

from cal24_gui.core.loop import Loop, Runner, SearchRequest, State
from cal24_gui.play.modes.daily import Daily
from cal24_gui.play.modes.keyboard_match import KeyboardMatch
from cal24_gui.play.modes.learning import Learning
from cal24_gui.play.modes.mode import Choices, Mode
from cal24_gui.play.modes.practice import Practice
from cal24_gui.play.modes.presentation import Presentation
from cal24_gui.play.modes.sprint import Sprint
from cal24_gui.play.progress import MATCH, Result

# The modes go by so many of the latest rounds of Practice, and by all rounds of other modes.
RECALLED = 2000


@dataclass
class Session(State):
    """Each field is one of a player's modes. This is all that is kept of play between starts."""

    practice: Practice = field(default_factory=Practice)
    sprint: Sprint = field(default_factory=Sprint)
    daily: Daily = field(default_factory=Daily)
    match: KeyboardMatch = field(default_factory=KeyboardMatch)
    presentation: Presentation = field(default_factory=Presentation)
    learning: Learning = field(default_factory=Learning)

    @property
    def modes(self) -> list[Mode]:
        return [getattr(self, each.name) for each in fields(self)]

    @property
    def ticking(self) -> bool:
        return any(mode.ticking and mode.visible for mode in self.modes)

    def requests(self) -> Iterator[SearchRequest]:
        for mode in self.modes:
            yield from mode.requests()

    def tick(self, seconds: float) -> None:
        for mode in self.modes:
            mode.tick(seconds)

    def after_event(self) -> None:
        for mode in self.modes:
            mode.after_event()

    def show(self, shown: Mode | None, today: date) -> None:
        for mode in self.modes:
            mode.set_visible(mode is shown)
        if shown is self.daily:
            self.daily.open_on(today)

    def choose(self, choices: Choices) -> None:
        for mode in self.modes:
            mode.choose(choices)

    def set_history(self, history: Sequence[Result]) -> None:
        own = list(filter(is_own, history))
        for mode in self.modes:
            mode.set_history(own)

    def take_results(self, today: date) -> list[Result]:
        """Gives the results that are yet to be recorded. From here on every mode knows of them."""
        results = []
        for mode in self.modes:
            results += [replace(result, day=today) for result in mode.to_record]
            mode.to_record = []
        if results and self.practice.history is not None:
            self.set_history([*self.practice.history, *results])
        return results


def is_own(result: Result) -> bool:
    """Matches are kept, but two sides played each hand, so they say nothing of one player."""
    return result.mode != MATCH


class Storage(Protocol):
    """Only `load` waits for the disk. The rest is done later, in the order that it was asked."""

    def load(self, player: str) -> Session: ...

    def save(self, player: str, session: Session) -> None: ...

    def delete(self, player: str) -> None: ...

    def record(self, player: str, finished: datetime, result: Result) -> None: ...

    def recall(self, player: str, last: int, done: Callable[[list[Result]], None]) -> None: ...


class GameLoop(Loop[Session]):
    """Its state is the session of whoever is playing. Call `seat` before anything else."""

    def __init__(
        self,
        storage: Storage,
        runner: Runner,
        clock: Callable[[], float],
        now: Callable[[], datetime],
        new_seed: Callable[[], int],
    ) -> None:
        super().__init__(Session(), runner, clock)
        self._storage = storage
        self._now = now
        self._new_seed = new_seed
        self._player = ""
        self._sessions: dict[str, Session] = {}

    def seat(self, player: str, choices: Choices) -> None:
        """Puts the last player's session away, and takes up this one's as it was left."""
        self.show(None)
        self.save()
        if player not in self._sessions:
            self._sessions[player] = self._storage.load(player)
            seed = self._new_seed()  # Two windows that load the same session must not deal alike.
            for mode in self._sessions[player].modes:
                mode.seed = seed
        self._player, self.state = player, self._sessions[player]
        self._recall()
        self.show(None)
        self.send(self.state.sprint.take_up, self._now())
        self.send(self.state.choose, choices)

    def show(self, mode: Mode | None) -> None:
        """Names the mode that is in sight, which is the only one whose clocks run."""
        if mode is self.state.daily and not mode.visible:  # Another window may have played it.
            self._recall()
        self.send(self.state.show, mode, self._now().date())

    def save(self) -> None:
        if self._player in self._sessions:  # The session of an erased player is not saved again.
            self.state.sprint.note_saved(self._now())
            self._storage.save(self._player, self.state)

    def forget(self, player: str) -> None:
        self._sessions.pop(player, None)
        self._storage.delete(player)

    def _recall(self) -> None:
        event = self.state.set_history  # Another player may be seated before the results arrive.
        self._storage.recall(self._player, RECALLED, lambda results: self.send(event, results))

    def _catch_up(self) -> None:
        super()._catch_up()
        self.state.daily.pass_midnight(self._now().date())
        self.state.practice.begin_day(self._now().date())

    def _follow(self) -> None:
        results = self.state.take_results(self._now().date())
        for result in results:
            self._storage.record(self._player, self._now(), result)
        if results:
            self.save()  # Otherwise the hand could be scored a second time after a crash.
        super()._follow()
