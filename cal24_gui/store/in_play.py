"""Each player's games in play, as a JSON file beside the history."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from cal24_gui.core.typed_json import from_json, to_json
from cal24_gui.files.writing.atomic import saving
from cal24_gui.play.results import Result
from cal24_gui.play.session import Session
from cal24_gui.play.stats import Past
from cal24_gui.store.history import History
from cal24_gui.store.migrations import games_from_release_1
from cal24_gui.store.rows import Entry
from cal24_gui.store.soundness import is_sound

VERSION = 2  # The files of release 1 name no version.


class GameStore(NamedTuple):
    """The game loop's storage. `queue(job, done)` runs jobs in order, away from the window."""

    history: History
    queue: Callable[..., None]

    def load(self, player: str) -> Session:
        try:
            return read_session(self._path(player).read_bytes())
        except OSError:
            return Session()

    def save(self, player: str, session: Session) -> None:
        self.queue(partial(_write_quietly, self._path(player), session_json(session)))

    def delete(self, player: str) -> None:
        self.queue(partial(_delete_quietly, self._path(player)))

    def record(self, player: str, finished: datetime, result: Result) -> None:
        self.queue(partial(self.history.add, Entry(player, finished, result)))

    def recall(self, player: str, done: Callable[[Past], None]) -> None:
        self.queue(partial(self.history.past, player), done)

    def _path(self, player: str) -> Path:
        return self.history.path.with_name(f"in-play-{crc32(player.encode()):08x}.json")


def session_json(session: Session) -> bytes:
    return to_json({"version": VERSION, "games": session}).encode()


def read_session(data: bytes) -> Session:
    """A mode that Cal24 could not have written starts anew, and the others go on."""
    session = Session()
    with suppress(ValueError, RecursionError, TypeError, KeyError):
        stored = json.loads(data)
        games = stored["games"] if "version" in stored else games_from_release_1(stored)
        for name in (each.name for each in fields(Session) if each.init):
            with suppress(ValueError, TypeError, KeyError):
                mode = from_json(type(getattr(session, name)), to_json(games[name]))
                if is_sound(mode):
                    setattr(session, name, mode)
    return session


def _write_quietly(path: Path, data: bytes) -> None:
    """The history, in the same folder, reports any trouble with the disk."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with saving(path) as file:
            file.write(data)


def _delete_quietly(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
