"""Each player's games in play, as a JSON file beside the history."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

from cal24_gui.core.typed_json import from_json, to_json
from cal24_gui.play.modes.mode import Mode
from cal24_gui.play.progress import Result
from cal24_gui.play.session import Session
from cal24_gui.store.history import History
from cal24_gui.store.rows import Entry, read_occasion
from cal24_gui.store.soundness import is_sound

M = TypeVar("M", bound=Mode)


class GameStore(NamedTuple):
    """The game loop's storage. `queue(job, done)` runs jobs in order, away from the window."""

    history: History
    queue: Callable[..., None]

    def load(self, player: str) -> Session:
        try:
            return read_session(self._path(player).read_bytes())
        except OSError:
            return Session({}, restore)

    def save(self, player: str, session: Session) -> None:
        self.queue(partial(write_quietly, self._path(player), to_json(session.stored).encode()))

    def delete(self, player: str) -> None:
        self.queue(partial(_delete_quietly, self._path(player)))

    def record(self, player: str, finished: datetime, result: Result) -> None:
        self.queue(partial(self.history.add, Entry(player, finished, result)))

    def recall(self, player: str, last: int, done: Callable[[list[Result]], None]) -> None:
        self.queue(lambda: [entry.result for entry in self.history.entries(player, last)], done)

    def _path(self, player: str) -> Path:
        return self.history.path.with_name(f"in-play-{crc32(player.encode()):08x}.json")


def read_session(data: bytes) -> Session:
    try:
        stored = json.loads(data, object_hook=_up_to_date)
    except (ValueError, RecursionError):
        stored = None
    if not isinstance(stored, dict):
        return Session({}, restore)
    with suppress(KeyError, TypeError, AttributeError):
        stored["match"] = _as_match(stored.pop("duel"))
    return Session(stored, restore)


def restore(kind: type[M], stored: object) -> M:
    """A mode that Cal24 could not have written starts anew, and the others go on."""
    with suppress(ValueError, TypeError):
        mode = from_json(kind, to_json(stored))
        if is_sound(mode):
            return mode
    return kind()


def _up_to_date(record: dict[str, Any]) -> dict[str, Any]:
    """Up to 1.1.0, files held a seed, occasions as text, and a Duel's clock run past zero."""
    record.pop("seed", None)
    if isinstance(record.get("occasion"), str):
        record["occasion"] = read_occasion(record.get("mode"), record["occasion"])
    if isinstance(record.get("seconds_left"), float):
        record["seconds_left"] = max(0, record["seconds_left"])
    return record


def _as_match(duel: dict[str, Any]) -> dict[str, Any]:
    """The Duel of 1.1.0 had names, and counted its scores from the winners of its hands."""
    names = duel.pop("names")
    sides = [[name, duel["winners"].count(side)] for side, name in enumerate(names)]
    return duel | {"sides": sides}


def write_quietly(path: Path, data: bytes) -> None:
    """A failure leaves the old file whole. The history, in the same folder, reports the trouble."""
    draft = path.with_name(f".cal24-{os.urandom(4).hex()}.tmp")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    _delete_quietly(draft)


def _delete_quietly(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
