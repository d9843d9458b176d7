"""Every finished round, saved at once. Whatever is wrong with the file, the game goes on."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import date
from enum import Enum, auto
from itertools import count
from pathlib import Path
from typing import TypeVar

from cal24_gui.store.rows import INSERT, SCHEMA, VERSION, Entry, from_row, from_version_1, to_row

T = TypeVar("T")


class Trouble(Enum):
    DAMAGED = auto()  # The file was set aside, and a new one started.
    NEWER = auto()  # A later Cal24 wrote the file, so it is left alone.
    ODD_ROWS = auto()  # Odd rows stay in the file, and are passed over.
    NOT_READ = auto()
    NOT_SAVED = auto()
    NOT_ERASED = auto()


class History:
    """Each call opens the file anew, so any number of windows can share it.

    A call may wait for another program's lock, so the window makes them on a thread of their own.
    """

    def __init__(self, folder: Path, report: Callable[[Trouble, Path], None]) -> None:
        self.path = folder / "history.sqlite3"
        self.odd_rows: set[int] = set()  # These are the ids of those met so far.
        self._report = report
        self._unsaved: list[Entry] = []

    def add(self, entry: Entry) -> None:
        self._unsaved.append(entry)
        self.save()

    def save(self) -> None:
        """Writes the rounds that are waiting. Those that fail wait for the next call."""
        if not self._unsaved:
            return
        rows = list(map(to_row, self._unsaved))
        if self._use(lambda db: db.executemany(INSERT, rows), Trouble.NOT_SAVED):
            self._unsaved.clear()

    def entries(self, player: str, last: int = -1) -> list[Entry]:
        """Gives them oldest first. `last` limits only Practice: stars and bests need the rest."""
        rows = self._read(
            "SELECT * FROM rounds WHERE player = ? AND (mode != 'practice' OR id IN ("
            "SELECT id FROM rounds WHERE player = ? AND mode = 'practice' "
            "ORDER BY id DESC LIMIT ?)) ORDER BY id",
            player,
            player,
            last,
        )
        entries, odd = [], set()
        for row in rows:
            try:
                entries.append(from_row(row))
            except ValueError:
                odd.add(row["id"])
        self._pass_over(odd)
        return entries + [entry for entry in self._unsaved if entry.player == player]

    def totals(self, player: str) -> tuple[int, set[date]]:
        """Counts the wins and the days played, which for a long history is far quicker here."""
        unsaved = [each for each in self._unsaved if each.player == player]
        wins = sum(each.result.solved for each in unsaved)
        days = {each.finished.date() for each in unsaved}
        for day, won in self._read(
            "SELECT substr(finished, 1, 10), sum(mode != 'duel' AND outcome IN ('won', 'helped')) "
            "FROM rounds WHERE player = ? GROUP BY 1",
            player,
        ):
            with suppress(ValueError):
                days.add(date.fromisoformat(day.decode()))
                wins += won
        return wins, days

    def players(self) -> list[str]:
        names, odd = [], set()
        for first, name in self._read("SELECT min(id), player FROM rounds GROUP BY 2 ORDER BY 1"):
            try:
                names.append(name.decode())
            except ValueError:
                odd.add(first)
        self._pass_over(odd)
        return names

    def erase(self, player: str) -> bool:
        def delete(db: sqlite3.Connection) -> object:
            return db.execute("DELETE FROM rounds WHERE player = ?", (player,))

        if self._exists() and not self._use(delete, Trouble.NOT_ERASED):
            return False
        self._unsaved = [entry for entry in self._unsaved if entry.player != player]
        return True

    def _exists(self) -> bool:
        with suppress(OSError):
            return self.path.exists()
        return True  # Using the file will tell what is wrong.

    def _read(self, query: str, *values: object) -> list[sqlite3.Row]:
        if not self._exists():
            return []
        return self._use(lambda db: db.execute(query, values).fetchall(), Trouble.NOT_READ) or []

    def _pass_over(self, odd: set[int]) -> None:
        if odd - self.odd_rows:
            self.odd_rows = self.odd_rows | odd
            self._report(Trouble.ODD_ROWS, self.path)

    def _use(
        self, work: Callable[[sqlite3.Connection], T], failure: Trouble, again: bool = True
    ) -> T | None:
        """Does the work in one transaction, or reports why not."""
        patience = 0.5 if failure is Trouble.NOT_READ else 3  # A deal waits for a read.
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, timeout=patience)) as db, db:
                db.row_factory = sqlite3.Row
                db.text_factory = bytes  # Otherwise one bad byte would fail the whole query.
                (version,) = db.execute("PRAGMA user_version").fetchone()
                if version > VERSION:
                    erasing = failure is Trouble.NOT_ERASED
                    self._report(failure if erasing else Trouble.NEWER, self.path)
                    return None
                if version == 0:
                    db.executescript(SCHEMA)
                elif version == 1 and failure is Trouble.NOT_READ:
                    with suppress(sqlite3.OperationalError), db:  # It can be read as it is.
                        from_version_1(db)
                elif version == 1:
                    from_version_1(db)
                db.execute("PRAGMA secure_delete = ON")
                return work(db)
        except (OSError, sqlite3.OperationalError):  # The file is read-only, locked or full.
            pass
        except sqlite3.DatabaseError:
            if again and self._set_aside():
                return self._use(work, failure, again=False)
        self._report(failure, self.path)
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
