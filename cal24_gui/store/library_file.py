"""The teacher's papers, lists, classes and marks, in one SQLite file.

SQLite does not notice a changed letter, so each row has a checksum. A file with any damage is
rebuilt from its sound rows, with a record that says what was lost.
"""

import json
import shutil
import sqlite3
import zlib
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from cal24_gui.core.library import DAMAGE_KEY, Changes, Kind, Record
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.store.database import Damaged, Newer, Unusable, opened, unused_path, version_of
from cal24_gui.store.migrations import record_from_version_1

VERSION = 2

_SCHEMA = """
CREATE TABLE IF NOT EXISTS records (
    key TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    changed TEXT NOT NULL,  -- ISO 8601, local time
    body TEXT NOT NULL,     -- JSON
    checksum INTEGER        -- CRC-32 of the others
);
"""
_INSERT = "INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?)"
_SMALLEST_FILE = 512  # SQLite would take a file that was cut shorter for a new one.
_MOST_MISSES = 20_000  # The search for sound rows gives up after this many unreadable places.


class LibraryFile:
    """A failure is returned, not raised, so that it reaches the state like any outcome."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "teaching.sqlite3"

    def read(self, kinds: Collection[Kind]) -> list[Record] | Refusal:
        found = self._read(kinds)
        was_mended = isinstance(found, Refusal) and found.cause is Cause.LIBRARY_DAMAGED
        return self._read(kinds) if was_mended else found

    def write(self, changes: Changes) -> Refusal | None:
        """Writes all or nothing. The first write also brings an older file up to date."""
        try:
            with self._opened(3, Cause.LIBRARY_OUT_OF_REACH) as db:
                db.execute("BEGIN IMMEDIATE")
                if version_of(db) == 1:
                    records = list(_checked_records(db))
                    db.execute("ALTER TABLE records ADD COLUMN checksum INTEGER")
                    db.executemany(_INSERT, map(_row, records))
                    db.execute(f"PRAGMA user_version = {VERSION}")
                for key, record in changes.items():
                    if record:
                        db.execute(_INSERT, _row(record))
                    else:
                        db.execute("DELETE FROM records WHERE key = ?", (key,))
        except Refusal as refusal:
            return refusal
        return None

    def _read(self, kinds: Collection[Kind]) -> list[Record] | Refusal:
        if not self.path.exists():
            return []
        try:
            with self._opened(0.5, Cause.LIBRARY_NOT_READ) as db:
                return [record for record in _checked_records(db) if record.kind in kinds]
        except Refusal as refusal:
            return refusal

    @contextmanager
    def _opened(self, seconds: float, failure: Cause) -> Iterator[sqlite3.Connection]:
        is_cut = self.path.exists() and self.path.stat().st_size < _SMALLEST_FILE
        try:
            with opened(self.path, _SCHEMA, VERSION, seconds, _rebuild) as db:
                if is_cut:
                    raise sqlite3.DatabaseError("the file was cut short")
                db.text_factory = bytes  # Otherwise one bad byte would fail the whole query.
                yield db
        except Newer as error:
            raise Refusal(Cause.NEWER_LIBRARY, path=self.path) from error
        except Damaged as error:
            raise Refusal(Cause.LIBRARY_DAMAGED, path=error.kept) from error
        except Unusable as error:
            raise Refusal(failure, path=self.path) from error


def _row(record: Record) -> tuple[object, ...]:
    return (*record, zlib.crc32("\0".join(record).encode()))


def _record(row: tuple[Any, ...]) -> Record | None:
    """Gives None for a row that is damaged."""
    with suppress(ValueError, TypeError, KeyError, RecursionError):
        key, kind, name, changed, body = map(bytes.decode, row[:5])
        record = Record(key, Kind(kind), name, changed, body)
        if len(row) == len(record):
            return record_from_version_1(record)
        if row[5] == zlib.crc32(b"\0".join(row[:5])):
            return record
    return None


def _checked_records(db: sqlite3.Connection) -> Iterator[Record]:
    if db.execute("PRAGMA integrity_check(1)").fetchone() != (b"ok",):
        raise sqlite3.DatabaseError("the file is damaged")
    for row in db.execute("SELECT * FROM records ORDER BY rowid"):
        if not (record := _record(row)):
            raise sqlite3.DatabaseError("a row is damaged")
        yield record


def _rebuild(path: Path) -> Path:
    """The damaged file stays in its place until the new one is whole."""
    kept, draft = unused_path(path), path.with_suffix(".draft")
    with closing(sqlite3.connect(path)) as db:
        db.text_factory = bytes
        records = {each.key: each for each in map(_record, _readable_rows(db)) if each}
        lost = sorted(_known_keys(db) - records.keys())
    records[DAMAGE_KEY] = Record(DAMAGE_KEY, Kind.DAMAGE, str(kept), "", json.dumps(lost))
    draft.unlink(missing_ok=True)
    with closing(sqlite3.connect(draft)) as db, db:
        db.executescript(f"{_SCHEMA} PRAGMA user_version = {VERSION};")
        db.executemany(_INSERT, map(_row, records.values()))
    shutil.copyfile(path, kept)
    draft.replace(path)
    return kept


def _readable_rows(db: sqlite3.Connection) -> Iterator[tuple[Any, ...]]:
    """Steps over the places that cannot be read."""
    query = "SELECT rowid, * FROM records WHERE rowid > ? ORDER BY rowid"
    last = 0
    for _ in range(_MOST_MISSES):
        try:
            db.execute("PRAGMA writable_schema = ON")  # This lets SQLite open a file cut short.
            for row in db.execute(query, (last,)):
                last = max(last, row[0])
                yield row[1:]
            return
        except (sqlite3.DatabaseError, UnicodeDecodeError, OverflowError):
            last += 1


def _known_keys(db: sqlite3.Connection) -> set[str]:
    """The index of the keys is on other pages than the rows, so it may know those that are lost."""
    keys = set()
    with suppress(sqlite3.DatabaseError, UnicodeDecodeError, AttributeError):
        for (key,) in db.execute("SELECT key FROM records ORDER BY key"):
            keys.add(key.decode(errors="replace"))
    return keys
