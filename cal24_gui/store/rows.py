"""The stored form of a result. Any change here needs a new VERSION and a migration."""

import json
from dataclasses import asdict
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

from cal24_gui.core.cards import Card
from cal24_gui.core.challenge import Challenge
from cal24_gui.core.rules import Rules
from cal24_gui.game.progress import Outcome, Result
from cal24_gui.game.puzzle import Kind

VERSION = 1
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
    kind TEXT NOT NULL,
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
    r = entry.result
    challenge = json.dumps(r.challenge.cards), json.dumps(asdict(r.challenge.rules))
    how = r.level, str(r.kind), str(r.outcome), r.seconds, r.tries, r.hints, r.answer
    return (
        entry.player,
        entry.finished.isoformat(timespec="seconds"),
        *challenge,
        r.mode,
        r.occasion,
        *how,
    )


def from_row(row: tuple[Any, ...]) -> Entry:
    _, player, finished, cards, rules, mode, occasion, level, kind, outcome, seconds, *rest = row
    challenge = Challenge(tuple(Card(*card) for card in json.loads(cards)), _rules(rules))
    result = Result(
        challenge, mode, occasion, level, Kind(kind), Outcome(outcome), float(seconds), *rest
    )
    return Entry(player, datetime.fromisoformat(finished), result)


@lru_cache(maxsize=256)
def _rules(text: str) -> Rules:
    return Rules(**json.loads(text))
