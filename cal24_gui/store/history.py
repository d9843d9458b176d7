"""Every finished round, saved at once. Whatever is wrong with the file, the game goes on."""

import sqlite3
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from enum import Enum, auto
from pathlib import Path
from typing import TypeVar

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.play.results import Outcome, is_own, stars_for
from cal24_gui.play.stats import Past, StarsByDay
from cal24_gui.store.database import Damaged, Newer, Unusable, opened, version_of
from cal24_gui.store.migrations import history_from_version_1
from cal24_gui.store.rows import INSERT, SCHEMA, VERSION, Entry, from_row, to_row

T = TypeVar("T")

_RECALLED = 2000  # Play goes by this many of the latest rounds of Today, and by all other rounds.


class Trouble(Enum):
    DAMAGED = auto()  # The file was set aside, and a new one started.
    NEWER = auto()  # A later Cal24 wrote the file, so it is left alone.
    ODD_ROWS = auto()  # Odd rows stay in the file, and are passed over.
    NOT_READ = auto()
    NOT_SAVED = auto()
    NOT_ERASED = auto()


class History:
    """A call may wait for another program's lock, so the window makes them on the worker."""

    def __init__(self, folder: Path, report: Callable[[Trouble, Path], None]) -> None:
        self.path = folder / "history.sqlite3"
        self.odd_rows: set[int] = set()  # These are the ids of those met so far.
        self._report = report
        self._failures = 0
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
        """Gives them oldest first. `last` limits only Today: stars and bests need the rest."""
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

    def whole(self, player: str) -> list[Entry]:
        """For an export. Unlike the game, it cannot go on with a history that was not read."""
        failures = self._failures
        entries = self.entries(player)
        if self._failures != failures:
            raise Refusal(Cause.FILE_IN_USE, path=self.path)
        return entries

    def past(self, player: str) -> Past:
        results = [entry.result for entry in self.entries(player, _RECALLED)]
        return Past(list(filter(is_own, results)), self.stars(player))

    def stars(self, player: str) -> StarsByDay:
        """SQLite counts the rounds, so that a long history need not be read whole."""
        unsaved = Past().plus([each.result for each in self._unsaved if each.player == player])
        stars = Counter(unsaved.stars)
        for day, mode, outcome, count in self._read(
            "SELECT substr(finished, 1, 10), CAST(mode AS TEXT), CAST(outcome AS TEXT), count(*) "
            "FROM rounds WHERE player = ? GROUP BY 1, 2, 3",
            player,
        ):
            with suppress(ValueError):
                earned = stars_for(mode.decode(), Outcome(outcome.decode()))
                stars[date.fromisoformat(day.decode())] += earned * count
        return dict(stars)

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

    def _use(self, work: Callable[[sqlite3.Connection], T], failure: Trouble) -> T | None:
        """Does the work in one transaction, or reports why not."""
        try:
            try:
                return self._transact(work, only_reads=failure is Trouble.NOT_READ)
            except Damaged as damaged:
                self._report(Trouble.DAMAGED, damaged.kept)
                return self._transact(work, only_reads=failure is Trouble.NOT_READ)
        except Newer:
            self._report(failure if failure is Trouble.NOT_ERASED else Trouble.NEWER, self.path)
        except Unusable:
            self._report(failure, self.path)
        self._failures += 1
        return None

    def _transact(self, work: Callable[[sqlite3.Connection], T], only_reads: bool) -> T:
        seconds = 0.5 if only_reads else 3  # A deal waits for a read.
        with opened(self.path, SCHEMA, VERSION, seconds) as db:
            db.row_factory = sqlite3.Row
            db.text_factory = bytes  # Otherwise one bad byte would fail the whole query.
            if version_of(db) == 1:
                try:
                    history_from_version_1(db)
                except sqlite3.OperationalError:
                    if not only_reads:  # A file that cannot be changed can be read as it is.
                        raise
            return work(db)
