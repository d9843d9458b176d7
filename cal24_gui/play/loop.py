"""Runs one player's modes at a time. It records their results, and has them saved and loaded."""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import partial
from typing import Protocol

from cal24_gui.core.loop import Loop, Runner
from cal24_gui.play.modes.match import Match
from cal24_gui.play.modes.mode import Choices
from cal24_gui.play.results import Result, is_own
from cal24_gui.play.session import Session
from cal24_gui.play.stats import Past


class Storage(Protocol):
    """Only `load` waits for the disk. The rest is done later, in the order that it was asked."""

    def load(self, player: str) -> Session: ...

    def save(self, player: str, session: Session) -> None: ...

    def delete(self, player: str) -> None: ...

    def record(self, player: str, finished: datetime, result: Result) -> None: ...

    def recall(self, player: str, done: Callable[[Past], None]) -> None: ...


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
        super().__init__(Session(), runner, clock)
        self._storage = storage
        self._now = now
        self._new_seed = new_seed
        self._player = ""
        self._sessions: dict[str, Session] = {}

    def switch_player(self, player: str, choices: Choices) -> None:
        """Puts the last player's session away, and takes up this one's as it was left."""
        self.send(self.state.show, None)
        self.save()
        if player not in self._sessions:
            self._sessions[player] = self._load(player)
        self._player, self.state = player, self._sessions[player]
        set_past = self.state.set_past  # Another player may be chosen before the history arrives.
        self._storage.recall(player, lambda past: self.send(set_past, past))
        self.send(self.state.choose, choices)

    def save(self) -> None:
        if self._player in self._sessions:  # The session of an erased player is not saved again.
            self._storage.save(self._player, self.state)

    def start_match(self) -> None:
        """Each player's history is read while the table counts 3, 2, 1."""
        match = self.state.match
        self.send(match.start)
        for player in match.players:
            self._storage.recall(player, partial(self._judge, match, player))

    def forget(self, player: str, others: Iterable[str]) -> None:
        """The others' matches may name the player, so that goes too."""
        self._sessions.pop(player, None)
        self._storage.delete(player)
        for other in others:
            session = self._sessions.get(other) or self._storage.load(other)
            if player in session.match.players:
                session.match.forget(player)
                self._storage.save(other, session)

    def _judge(self, match: Match, player: str, past: Past) -> None:
        self.send(match.judge, player, past)

    def _load(self, player: str) -> Session:
        session, seed = self._storage.load(player), self._new_seed()
        for mode in session.modes:
            mode.seed = seed
        session.show(None)
        return session

    def _catch_up(self) -> None:
        super()._catch_up()
        self.state.set_day(self._now().date())

    def _follow(self) -> None:
        results = self.state.take_results(self._player, self._now().date())
        for result in results:
            for player in [self._player] if is_own(result) else self.state.match.players:
                self._storage.record(player, self._now(), result)
        if results:
            self.save()  # Otherwise the hand could be scored a second time after a crash.
        super()._follow()
