"""The teacher's papers, lists, classes and marks, in one SQLite file that windows can share."""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from uuid import uuid4

from cal24_gui.core.library import Changes, Kind, Record
from cal24_gui.core.reasons import Cause, Refusal

VERSION = 1

_SCHEMA = """
CREATE TABLE IF NOT EXISTS records (
    key TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    changed TEXT NOT NULL,  -- ISO 8601, local time
    body TEXT NOT NULL      -- JSON
)
"""
_INSERT = "INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?)"


class LibraryFile:
    """A failure is returned, not raised, so that it reaches the state like any outcome."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "teaching.sqlite3"
        self._seen: set[int] = set()  # These are the hashes of the bodies that this window has had.

    def read(self, kinds: Collection[Kind]) -> list[Record] | Refusal:
        if not self.path.exists():
            return []
        marks = ", ".join("?" for _ in kinds)
        query = f"SELECT * FROM records WHERE kind IN ({marks}) ORDER BY rowid"
        try:
            with self._opened(patience=0.5) as db:
                rows = db.execute(query, list(kinds)).fetchall()
        except Refusal as refusal:
            return refusal
        records = [_record(row) for row in rows if all(map(_is_text, row))]
        self._seen.update(hash(record.body) for record in records)
        return records

    def write(self, changes: Changes) -> list[Record] | Refusal:
        """Writes all or nothing. Gives the copies in which it kept another window's versions."""
        rescued = []
        try:
            with self._opened(patience=3) as db:
                db.execute("BEGIN IMMEDIATE")
                for key, record in changes.items():
                    if record:
                        rescued += self._replace(db, record)
                    elif "/" in key:  # It is a script, to which nothing else belongs.
                        db.execute("DELETE FROM records WHERE key = ?", (key,))
                    else:  # Another window may have added marks that belong to it.
                        db.execute("DELETE FROM records WHERE instr(key || '/', ?)", (f"{key}/",))
        except Refusal as refusal:
            return refusal
        self._seen.update(hash(record.body) for record in changes.values() if record)
        return rescued

    def _replace(self, db: sqlite3.Connection, record: Record) -> list[Record]:
        row = db.execute("SELECT * FROM records WHERE key = ?", (record.key,)).fetchone()
        db.execute(_INSERT, record)
        if (
            not row
            or record.kind is Kind.SCRIPT
            or row[-1] == record.body
            or hash(row[-1]) in self._seen
        ):
            return []
        theirs = _record(row)._replace(key=uuid4().hex[:16])
        db.execute(_INSERT, theirs)
        self._seen.add(hash(theirs.body))
        return [theirs]

    @contextmanager
    def _opened(self, patience: float) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, timeout=patience)) as db, db:
                (version,) = db.execute("PRAGMA user_version").fetchone()
                if version > VERSION:
                    raise Refusal(Cause.NEWER_LIBRARY, path=self.path)
                if version == 0:
                    db.executescript(f"{_SCHEMA}; PRAGMA user_version = {VERSION};")
                db.execute("PRAGMA secure_delete = ON")  # A deleted name leaves no trace.
                yield db
        except (OSError, sqlite3.OperationalError) as error:  # It is read-only, locked or full.
            raise Refusal(Cause.LIBRARY_OUT_OF_REACH, path=self.path) from error
        except sqlite3.DatabaseError as error:
            raise self._set_aside() from error

    def _set_aside(self) -> Refusal:
        names = (self.path.with_stem(f"teaching-damaged-{n}") for n in count(1))
        kept = next(name for name in names if not name.exists())
        try:
            self.path.rename(kept)
        except OSError:
            return Refusal(Cause.LIBRARY_OUT_OF_REACH, path=self.path)
        return Refusal(Cause.LIBRARY_DAMAGED, path=kept)


def _record(row: tuple[str, ...]) -> Record:
    key, kind, name, changed, body = row
    return Record(key, Kind(kind), name, changed, body)


def _is_text(value: object) -> bool:
    return isinstance(value, str)
