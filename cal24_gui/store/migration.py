"""Brings a history of an earlier version up to date, in one transaction."""

from contextlib import suppress
from functools import lru_cache
from sqlite3 import Connection

from cal24_gui.core.answers.written import check
from cal24_gui.core.rules import Hand, Rules
from cal24_gui.core.solver.solutions import easiest
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.core.techniques.ladder import technique_of
from cal24_gui.store.rows import challenge_of


def from_version_1(db: Connection) -> None:
    """The kind of a round's last step gives way to its technique."""
    # Worked out before the file is locked, since it may take seconds.
    techniques = dict(_techniques(db, after=0))
    db.execute("BEGIN IMMEDIATE")
    if db.execute("PRAGMA user_version").fetchone()[0] != 1:  # another window was quicker
        return
    techniques.update(_techniques(db, after=max(techniques, default=0)))
    db.execute("ALTER TABLE rounds RENAME COLUMN kind TO technique")
    db.executemany(
        "UPDATE rounds SET technique = ? WHERE id = ?",
        [(technique, row) for row, technique in techniques.items()],
    )
    db.execute("PRAGMA user_version = 2")
    db.commit()


def _techniques(db: Connection, after: int) -> list[tuple[int, str]]:
    found = []
    for row in db.execute("SELECT * FROM rounds WHERE id > ?", (after,)).fetchall():
        with suppress(ValueError, AttributeError):  # an odd row stays just as it is
            found.append((row["id"], _technique(*challenge_of(row).key, row["answer"].decode())))
    return found


@lru_cache(maxsize=4096)
def _technique(hand: Hand, rules: Rules, answer: str) -> str:
    verdict = check(hand, answer, rules)
    if verdict.ok and verdict.tree:
        return str(technique_of(verdict.tree))
    solution = easiest(hand, rules, never_cancelled)
    return str(solution.technique) if solution else ""
