"""The teacher's papers, lists, classes and marks, in one SQLite file."""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from cal24_gui.core.library import Changes, Kind, Record
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.store.database import Damaged, Newer, Unusable, opened

VERSION = 1

_SCHEMA = """
CREATE TABLE IF NOT EXISTS records (
    key TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    changed TEXT NOT NULL,  -- ISO 8601, local time
    body TEXT NOT NULL      -- JSON
);
"""
_INSERT = "INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?)"


class LibraryFile:
    """A failure is returned, not raised, so that it reaches the state like any outcome."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "teaching.sqlite3"

    def read(self, kinds: Collection[Kind]) -> list[Record] | Refusal:
        if not self.path.exists():
            return []
        marks = ", ".join("?" for _ in kinds)
        query = f"SELECT * FROM records WHERE kind IN ({marks}) ORDER BY rowid"
        try:
            with self._opened(seconds=0.5) as db:
                rows = db.execute(query, list(kinds)).fetchall()
        except Refusal as refusal:
            return refusal
        return [_record(row) for row in rows if all(map(_is_text, row))]

    def write(self, changes: Changes) -> Refusal | None:
        """Writes all or nothing."""
        try:
            with self._opened(seconds=3) as db:
                for key, record in changes.items():
                    if record:
                        db.execute(_INSERT, record)
                    else:
                        db.execute("DELETE FROM records WHERE key = ?", (key,))
        except Refusal as refusal:
            return refusal
        return None

    @contextmanager
    def _opened(self, seconds: float) -> Iterator[sqlite3.Connection]:
        try:
            with opened(self.path, _SCHEMA, VERSION, seconds) as db:
                yield db
        except Newer as error:
            raise Refusal(Cause.NEWER_LIBRARY, path=self.path) from error
        except Damaged as error:
            raise Refusal(Cause.LIBRARY_DAMAGED, path=error.kept) from error
        except Unusable as error:
            raise Refusal(Cause.LIBRARY_OUT_OF_REACH, path=self.path) from error


def _record(row: tuple[str, ...]) -> Record:
    key, kind, name, changed, body = row
    return Record(key, Kind(kind), name, changed, body)


def _is_text(value: object) -> bool:
    return isinstance(value, str)
