"""Runs one player's modes at a time. It records their results, and has them saved and loaded."""

from collections.abc import Callable
from datetime import datetime
from typing import Protocol

from cal24_gui.core.loop import Loop, Runner
from cal24_gui.play.modes.mode import Choices, Mode
from cal24_gui.play.progress import DAILY, Result
from cal24_gui.play.session import Session

# The modes go by so many of the latest rounds of Practice, and by all rounds of other modes.
RECALLED = 2000


class Storage(Protocol):
    """Only `load` waits for the disk. The rest is done later, in the order that it was asked."""

    def load(self, player: str) -> Session: ...

    def save(self, player: str, session: Session) -> None: ...

    def delete(self, player: str) -> None: ...

    def record(self, player: str, finished: datetime, result: Result) -> None: ...

    def recall(self, player: str, last: int, done: Callable[[list[Result]], None]) -> None: ...


class GameLoop(Loop[Session]):
    """Its state is the session of whoever is playing. Call `switch_player` before anything else."""

    def __init__(
        self,
        storage: Storage,
        runner: Runner,
        clock: Callable[[], float],
        now: Callable[[], datetime],
        new_seed: Callable[[], int],
    ) -> None:
        super().__init__(Session({}, lambda kind, stored: kind()), runner, clock)
        self._storage = storage
        self._now = now
        self._new_seed = new_seed
        self._player = ""
        self._sessions: dict[str, Session] = {}

    def switch_player(self, player: str, choices: Choices) -> None:
        """Puts the last player's session away, and takes up this one's as it was left."""
        self.show(None)
        self.save()
        if player not in self._sessions:
            session = self._sessions[player] = self._storage.load(player)
            session.seed = (
                self._new_seed()
            )  # Two windows that load one session must not deal alike.
            session.practice.set_visible(False)  # Opening it now has its first hand dealt.
        self._player, self.state = player, self._sessions[player]
        self._recall()
        self.show(None)
        self.send(self.state.choose, choices)

    def show(self, mode: Mode | None) -> None:
        """Names the mode that is in sight, which is the only one whose clocks run."""
        if mode and mode.name == DAILY and not mode.visible:  # Another window may have played it.
            self._recall()
        self.send(self.state.show, mode, self._now().date())

    def save(self) -> None:
        if self._player in self._sessions:  # The session of an erased player is not saved again.
            self._storage.save(self._player, self.state)

    def forget(self, player: str) -> None:
        self._sessions.pop(player, None)
        self._storage.delete(player)

    def _recall(self) -> None:
        event = self.state.set_history  # Another player may be seated before the results arrive.
        self._storage.recall(self._player, RECALLED, lambda results: self.send(event, results))

    def _catch_up(self) -> None:
        super()._catch_up()
        self.state.note_time(self._now())

    def _follow(self) -> None:
        results = self.state.take_results(self._now().date())
        for result in results:
            self._storage.record(self._player, self._now(), result)
        if results:
            self.save()  # Otherwise the hand could be scored a second time after a crash.
        super()._follow()
