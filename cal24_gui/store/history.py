"""Every finished round, saved at once. Whatever is wrong with the file, the game goes on."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from enum import Enum, auto
from itertools import count
from pathlib import Path
from typing import TypeVar

from cal24_gui.store.rows import INSERT, SCHEMA, VERSION, Entry, from_row, to_row

T = TypeVar("T")


class Trouble(Enum):
    DAMAGED = auto()  # the file was set aside, and a new one started
    NEWER = auto()  # a later Cal24 wrote it, so it is left alone
    UNWRITABLE = auto()


class History:
    """Each call opens the file anew, so any number of windows can share it."""

    def __init__(self, folder: Path, report: Callable[[Trouble, Path], None]) -> None:
        self.path = folder / "history.sqlite3"
        self._report = report
        self._unsaved: list[Entry] = []  # tried again with the next round

    def add(self, entry: Entry) -> None:
        self._unsaved.append(entry)
        if self._use(lambda db: db.executemany(INSERT, map(to_row, self._unsaved))):
            self._unsaved.clear()

    def entries(self, player: str, last: int = -1) -> list[Entry]:
        """Oldest first."""
        query = "SELECT * FROM rounds WHERE player = ? ORDER BY id DESC LIMIT ?"
        saved = self._use(lambda db: list(map(from_row, db.execute(query, (player, last))))) or []
        return saved[::-1] + [entry for entry in self._unsaved if entry.player == player]

    def players(self) -> list[str]:
        rows = self._use(lambda db: db.execute("SELECT DISTINCT player FROM rounds").fetchall())
        return [name for (name,) in rows or []]

    def erase(self, player: str) -> None:
        self._unsaved = [entry for entry in self._unsaved if entry.player != player]
        self._use(lambda db: db.execute("DELETE FROM rounds WHERE player = ?", (player,)))

    def _use(self, work: Callable[[sqlite3.Connection], T], again: bool = True) -> T | None:
        """Does the work in one transaction, or reports why not."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, timeout=3)) as db, db:
                (version,) = db.execute("PRAGMA user_version").fetchone()
                if version > VERSION:
                    self._report(Trouble.NEWER, self.path)
                    return None
                if version == 0:
                    db.executescript(SCHEMA)
                db.execute("PRAGMA secure_delete = ON")
                return work(db)
        except (OSError, sqlite3.OperationalError):  # read-only, locked or full
            pass
        except (sqlite3.DatabaseError, ValueError, TypeError):
            if again and self._set_aside():
                return self._use(work, again=False)
        self._report(Trouble.UNWRITABLE, self.path)
        return None

    def _set_aside(self) -> bool:
        names = (self.path.with_stem(f"history-damaged-{n}") for n in count(1))
        kept = next(name for name in names if not name.exists())
        try:
            self.path.rename(kept)
        except OSError:
            return False
        self._report(Trouble.DAMAGED, kept)
        return True
