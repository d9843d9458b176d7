"""Opens one of Cal24's SQLite files. A damaged one is set aside, and a newer one left alone."""

import sqlite3
from collections.abc import Callable, Iterator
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


def unused_path(path: Path) -> Path:
    """Gives the name under which a damaged file is kept."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def _set_aside(path: Path) -> Path:
    return path.rename(unused_path(path))


@contextmanager
def opened(
    path: Path, schema: str, version: int, seconds: float, mend: Callable[[Path], Path] = _set_aside
) -> Iterator[sqlite3.Connection]:
    """Gives one transaction. It waits up to `seconds` for another program to let go of the file.

    `mend` clears a damaged file away, and tells where it is kept.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, timeout=seconds)) as db, db:
            if version_of(db) > version:
                raise Newer
            if version_of(db) == 0:
                db.executescript(f"BEGIN; {schema} PRAGMA user_version = {version}; COMMIT;")
            db.execute("PRAGMA secure_delete = ON")  # A deleted name leaves no trace.
            yield db
    except (OSError, sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if not _is_damage(error):
            raise Unusable from error
        try:
            kept = mend(path)
        except (OSError, sqlite3.Error) as failure:
            raise Unusable from failure
        raise Damaged(kept) from error


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _is_damage(error: Exception) -> bool:
    """The statements are fixed, so one that names no table or column has met a damaged schema."""
    if isinstance(error, sqlite3.OperationalError):
        return getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_ERROR
    return not isinstance(error, OSError)
