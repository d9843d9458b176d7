"""The stored form of a result. Any change here needs a new VERSION and a migration."""

from contextlib import suppress
from datetime import MAXYEAR, MINYEAR, date, datetime
from functools import lru_cache
from math import inf
from sqlite3 import Connection, Row
from typing import NamedTuple

from cal24_gui.core.cards import Card, Challenge
from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.core.rules import Hand, Rules
from cal24_gui.core.solver.solutions import easiest
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.core.techniques.ladder import Technique, technique_of
from cal24_gui.core.typed_json import from_json, to_json
from cal24_gui.play.progress import (
    DAILY,
    LESSON,
    PRACTICE,
    SPRINT,
    DailyOccasion,
    LessonOccasion,
    Occasion,
    Outcome,
    Purpose,
    Result,
    SprintOccasion,
    TodayOccasion,
)

VERSION = 2
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS rounds (
    id INTEGER PRIMARY KEY,
    player TEXT NOT NULL,
    finished TEXT NOT NULL,  -- ISO 8601, local time with its offset
    cards TEXT NOT NULL,     -- JSON: [[rank, suit], ...]
    rules TEXT NOT NULL,     -- JSON: the fields of Rules
    mode TEXT NOT NULL,
    occasion TEXT NOT NULL,
    level INTEGER,
    technique TEXT NOT NULL, -- empty for a hand with no solution
    outcome TEXT NOT NULL,
    seconds REAL NOT NULL,
    tries INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    answer TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS rounds_by_player ON rounds (player);
PRAGMA user_version = {VERSION};
COMMIT;
"""
INSERT = f"INSERT INTO rounds VALUES (NULL{', ?' * 13})"


class Entry(NamedTuple):
    player: str
    finished: datetime
    result: Result


def to_row(entry: Entry) -> tuple[object, ...]:
    result = entry.result
    return (
        entry.player,
        entry.finished.isoformat(timespec="seconds"),
        to_json(result.challenge.cards),
        # Without the empty field, release 1.1.0 can still read the rounds of the games that it has.
        to_json(result.challenge.rules).replace(', "school": ""', ""),
        result.mode,
        occasion_text(result.occasion),
        result.level,
        str(result.technique or ""),
        str(result.outcome),
        result.seconds,
        result.tries,
        result.hints,
        result.answer,
    )


def from_row(row: Row) -> Entry:
    """Text comes as bytes. Raises ValueError for a row that Cal24 could not have written."""
    challenge = _challenge_of(row)
    if row["level"] not in (None, *LEVELS):
        raise ValueError("there is no such level")
    is_migrated = "technique" in row.keys()  # noqa: SIM118 (a Row iterates over its values)
    technique = _text(row["technique"]) if is_migrated else ""
    finished = datetime.fromisoformat(_text(row["finished"]))
    if not MINYEAR < finished.year < MAXYEAR:  # Days are stepped over, to count and to plan them.
        raise ValueError("there is no such day")
    result = Result(
        challenge=challenge,
        mode=_text(row["mode"]),
        occasion=read_occasion(_text(row["mode"]), _text(row["occasion"])),
        level=row["level"],
        technique=Technique(technique) if technique else None,
        outcome=Outcome(_text(row["outcome"])),
        seconds=_amount(row["seconds"]),
        tries=int(_amount(row["tries"])),
        hints=int(_amount(row["hints"])),
        answer=_text(row["answer"]),
        day=finished.date(),
    )
    return Entry(_text(row["player"]), finished, result)


def occasion_text(occasion: Occasion) -> str:
    match occasion:
        case DailyOccasion(day, beginner, late):
            return f"{day}{' beginner' if beginner else ''}{' late' if late else ''}"
        case SprintOccasion(course, run):
            return f"{course} {run}"
        case LessonOccasion(lesson):
            return lesson
        case TodayOccasion(purpose):
            return purpose
    return ""


def read_occasion(mode: object, text: str) -> Occasion:
    """An odd text gives None. Its round still counts, though for no Daily, Sprint or lesson."""
    first, _, rest = text.partition(" ")
    if mode == DAILY:
        with suppress(ValueError):
            day = date.fromisoformat(first)
            if MINYEAR < day.year < MAXYEAR:  # Days in a row are counted by stepping over days.
                return DailyOccasion(day, "beginner" in rest, "late" in rest)
    if mode == PRACTICE and text in list(Purpose):
        return TodayOccasion(Purpose(text))
    if mode == SPRINT and rest:
        return SprintOccasion(first, rest)
    return LessonOccasion(text) if mode == LESSON else None


def _challenge_of(row: Row) -> Challenge:
    cards = from_json(tuple[Card, ...], _text(row["cards"]))
    challenge = Challenge(cards, _rules(_text(row["rules"])))
    if not challenge.values or not all(card.is_real for card in challenge.cards):
        raise ValueError("a card has no such suit")
    return challenge


def _text(value: object) -> str:
    if not isinstance(value, bytes):
        raise ValueError(f"{value!r} is not text")
    return value.decode()


def _amount(value: object) -> float:
    if not isinstance(value, int | float) or not 0 <= value < inf:
        raise ValueError(f"{value!r} is not an amount")
    return value


@lru_cache(maxsize=256)
def _rules(text: str) -> Rules:
    return from_json(Rules, text)


def from_version_1(db: Connection) -> None:
    """Migrates in one transaction. The kind of a round's last step gives way to its technique."""
    # This may take seconds, so it is done before the file is locked.
    techniques = dict(_techniques(db, after=0))
    db.execute("BEGIN IMMEDIATE")
    if db.execute("PRAGMA user_version").fetchone()[0] != 1:  # Another window was quicker.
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
        with suppress(ValueError, AttributeError):  # An odd row stays just as it is.
            found.append((row["id"], _technique(*_challenge_of(row).key, row["answer"].decode())))
    return found


@lru_cache(maxsize=4096)
def _technique(hand: Hand, rules: Rules, answer: str) -> str:
    from cal24_gui.core.answers.written import check  # Only a migration needs it.

    verdict = check(hand, answer, rules)
    if verdict.ok and verdict.tree:
        return str(technique_of(verdict.tree))
    solution = easiest(hand, rules, never_cancelled)
    return str(solution.technique) if solution else ""
