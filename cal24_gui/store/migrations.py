"""Brings what earlier releases stored up to date.

Only a sheet is read elsewhere, in `teach/papers/stored.py`, since a user's file holds one too.
"""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from cal24_gui.core.answers.written import check
from cal24_gui.core.library import Changes, Kind, Record
from cal24_gui.core.presets import PRESETS, Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.rules import Hand, Rules
from cal24_gui.core.solver.solutions import easiest
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.core.techniques.ladder import technique_of
from cal24_gui.core.typed_json import to_json
from cal24_gui.files.sheet_file import read_sheet
from cal24_gui.play.hints.hint import Stage
from cal24_gui.play.modes.match import COMPUTER, GUEST
from cal24_gui.store.rows import challenge_of

Json = dict[str, Any]

_WHOLE_ANSWER = 5  # A hint had this last stage, whose place Show me has taken.


def history_from_version_1(db: Connection) -> None:
    """Migrates in one transaction. The kind of a round's last step gives way to its technique."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        db.execute("ALTER TABLE rounds RENAME COLUMN kind TO technique")
        for row in db.execute("SELECT * FROM rounds").fetchall():
            with suppress(ValueError, AttributeError):  # An odd row stays just as it is.
                technique = _technique(*challenge_of(row).key, row["answer"].decode())
                db.execute("UPDATE rounds SET technique = ? WHERE id = ?", (technique, row["id"]))
        db.execute("PRAGMA user_version = 2")


@lru_cache(maxsize=4096)
def _technique(hand: Hand, rules: Rules, answer: str) -> str:
    verdict = check(hand, answer, rules)
    if verdict.ok and verdict.tree:
        return str(technique_of(verdict.tree))
    solution = easiest(hand, rules, never_cancelled)
    return str(solution.technique) if solution else ""


def record_from_version_1(record: Record) -> Record:
    """Raises ValueError for a damaged body. Each pupil keeps the version that their row gave."""
    body = json.loads(record.body)
    if record.kind is not Kind.CLASS:
        return record
    members = [{**member, "version": place} for place, member in enumerate(body)]
    return record._replace(body=json.dumps(members))


def take_in_unsaved_sheet(
    folder: Path, write: Callable[[Changes], Refusal | None]
) -> Refusal | None:
    """Release 1.1.0 kept one sheet in a file. The file goes only once the library has the sheet."""
    path = folder / "unsaved.cal24"
    if not path.exists():
        return None
    try:
        sheet = read_sheet(path)
    except (OSError, Refusal):
        with suppress(OSError):
            return Refusal(Cause.SHEET_SET_ASIDE, path=path.rename(path.with_stem("unreadable")))
        return None
    now, body = datetime.now().isoformat(timespec="seconds"), to_json(replace(sheet, title=""))
    refusal = write({"unsaved": Record("unsaved", Kind.PAPER, sheet.title, now, body)})
    if not refusal:
        with suppress(OSError):
            path.unlink()
    return refusal


def current_variant(variant: Variant) -> Variant:
    """The Krypto that 1.0.0 saved is that preset still, though it had two each of 1 to 25."""
    krypto = PRESETS["krypto"]
    first_krypto = replace(krypto, deck=replace(krypto.deck, pack="1-25"))
    return krypto if variant == first_krypto else variant


def games_from_release_1(stored: Json) -> Json:
    """Takes the games in play of 1.1.0 or 1.2.0. One that is damaged, or whose mode is gone, is
    left out, and the others stay.
    """
    games = {}
    for old_name, name, migrate in (
        ("practice", "today", _today),
        ("sprint", "sprint", _sprint),
        ("duel", "match", _duel),
        ("match", "match", _match),
        ("presentation", "projector", _projector),
        ("learning", "learning", dict),
    ):
        with suppress(KeyError, IndexError, TypeError, AttributeError, ValueError, RecursionError):
            games[name] = migrate(_with_parts_migrated(stored[old_name]))
    return games


def _with_parts_migrated(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_with_parts_migrated, value))
    if not isinstance(value, dict):
        return value
    part = {key: _with_parts_migrated(each) for key, each in value.items()}
    if "occasion" in part and not isinstance(part["occasion"], str):
        part["occasion"] = " ".join((part["occasion"] or {}).values())
    news = part.get("news") or {}
    if news.get("cause") or news.get("note") == "card_next":
        part["news"] = None  # These passing messages are worded otherwise now.
    if "merges" in part:
        return _round(part)
    if "merging" in part:  # These are a player's choices.
        part["auto_brackets"] = part.pop("merging") is not False
    if "timeline" in part:  # This is an attempt at a hand.
        part = _without(part, "came_back_at", "revealed")
    if part.get("stage") == _WHOLE_ANSWER:
        part["stage"] = Stage.STEP
    return _without(part, "seed")


def _round(old: Json) -> Json:
    """What was written stays in the line. A card and a sign that were only selected are let go."""
    is_selection = old["merging"] and re.fullmatch(r"\S+ ?[+−×÷^]", old["text"])
    return {
        "challenge": old["challenge"],
        "auto_brackets": old["merging"],
        "merges": old["merges"],
        "typed": "" if is_selection else old["text"],
    }


def _today(practice: Json) -> Json:
    return _without(practice, "today") | {"day": practice.get("today")}


def _sprint(sprint: Json) -> Json:
    """A Sprint of 20 hands and a contest are gone, and a new Sprint takes their place."""
    if sprint.get("code") or sprint["course"][0] != "two-minutes":
        return {}
    contest = "typed_code", "code", "contest_seconds", "began_at", "reviewing"
    return _without(sprint, "course", *contest)


def _duel(duel: Json) -> Json:
    """The Duel of 1.1.0 counted its scores from the winners, and its clock ran past zero."""
    teams = [[name, duel["winners"].count(side)] for side, name in enumerate(duel["names"])]
    return _without(duel, "names", "level") | {
        "scoreboard": {"goal": [5, 0], "teams": teams},
        "entrants": [GUEST, GUEST],
        "seconds_left": max(0, duel["seconds_left"]),
    }


def _match(match: Json) -> Json:
    """Its sides go on as guests under their names, with dealt hands and no score below zero."""
    return _without(_with_scoreboard(match), "source", "alone") | {
        "entrants": [GUEST, COMPUTER if match["alone"] else GUEST],
        "records": [[variant, seconds] for variant, _, _, seconds in match["records"]],
    }


def _with_scoreboard(match: Json) -> Json:
    old = "sides", "goal", "level", "hands", "source", "was_cut"
    sides, goal, level, hands, name, was_cut = (match[key] for key in old)
    return _without(match, *old) | {
        "scoreboard": {"goal": goal, "teams": [[side, max(0, score)] for side, score in sides]},
        "source": {"level": level, "hands": hands, "name": name, "was_cut": was_cut},
    }


def _projector(presentation: Json) -> Json:
    projector = _without(_with_scoreboard(presentation), "played", "seconds_to_start")
    if projector["phase"] == "counting":
        projector["phase"] = "dealing"
    return projector


def _without(record: Json, *keys: str) -> Json:
    return {key: value for key, value in record.items() if key not in keys}
