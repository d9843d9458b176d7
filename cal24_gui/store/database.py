"""Opens one of Cal24's SQLite files. A damaged one is set aside, and a newer one left alone."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path


class Unusable(Exception):
    """The file is read-only or locked, or its disk is full."""


class Newer(Unusable):
    """A later release wrote the file."""


class Damaged(Unusable):
    """The file has been set aside, so the next use starts a new one."""

    def __init__(self, kept: Path) -> None:
        super().__init__(kept)
        self.kept = kept


@contextmanager
def opened(path: Path, schema: str, version: int, seconds: float) -> Iterator[sqlite3.Connection]:
    """Gives one transaction. It waits up to `seconds` for another program to let go of the file."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, timeout=seconds)) as db, db:
            if version_of(db) > version:
                raise Newer
            if version_of(db) == 0:
                db.executescript(f"BEGIN; {schema} PRAGMA user_version = {version}; COMMIT;")
            db.execute("PRAGMA secure_delete = ON")  # A deleted name leaves no trace.
            yield db
    except (OSError, sqlite3.OperationalError) as error:
        raise Unusable from error
    except sqlite3.DatabaseError as error:
        raise Damaged(_set_aside(path)) from error


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _set_aside(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    try:
        return path.rename(next(name for name in names if not name.exists()))
    except OSError as error:
        raise Unusable from error
