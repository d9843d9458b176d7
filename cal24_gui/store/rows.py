"""The stored form of a result. Any change here needs a new VERSION and a migration."""

from datetime import MAXYEAR, MINYEAR, datetime
from functools import lru_cache
from math import inf
from sqlite3 import Row
from typing import NamedTuple

from cal24_gui.core.cards import Card, Challenge
from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.core.rules import Rules
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.core.typed_json import from_json, to_json
from cal24_gui.play.results import Outcome, Result

VERSION = 2
SCHEMA = """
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
        to_json(result.challenge.rules),
        result.mode,
        str(result.occasion),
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
    challenge = challenge_of(row)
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
        occasion=_text(row["occasion"]),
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


def challenge_of(row: Row) -> Challenge:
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
