import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from cal24_gui import Rules
from cal24_gui.core.cards import Card, Challenge
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.play.results import Outcome, Result
from cal24_gui.store.history import History, Trouble
from cal24_gui.store.rows import Entry

DEAL = Challenge((Card(4, "♠"), Card(6)), Rules(extra_operators="√"))
DAY = "2026-01-02"
RESULT = Result(DEAL, "daily", DAY, 2, Technique.FACTORS, Outcome.HELPED, 7.5, 1, 3, "4 × 6")
ENTRY = Entry("明", datetime(2026, 1, 2, 3, 4, 5, tzinfo=UTC), RESULT)

WRITER = """
import os, runpy, sys
from pathlib import Path
test = runpy.run_path(sys.argv[1])
history = test["History"](Path(sys.argv[2]), print)
for _ in range(25):
    history.add(test["ENTRY"])
os._exit(9)  # as abrupt as being killed
"""


@pytest.fixture
def troubles():
    return []


@pytest.fixture
def history(tmp_path, troubles):
    return History(tmp_path, lambda *trouble: troubles.append(trouble))


def execute(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def test_a_round_reads_back_whole(history, troubles):
    history.add(ENTRY)
    assert history.entries("明") == [ENTRY]
    assert history.players() == ["明"]
    assert troubles == []


def test_a_version_1_file_opens(history):
    execute(history.path, (Path(__file__).parents[1] / "cases/history-1.sql").read_text("utf-8"))
    assert history.entries("明") == [ENTRY]


def test_two_processes_that_write_at_once_and_are_killed_lose_nothing(history, tmp_path):
    command = [sys.executable, "-c", WRITER, __file__, tmp_path]
    writers = [subprocess.Popen(command) for _ in range(2)]
    assert [writer.wait() for writer in writers] == [9, 9]
    assert history.entries("明") == [ENTRY] * 50


@pytest.mark.parametrize("damage", [lambda _: b"not a database" * 99, lambda old: old[:5000]])
def test_a_damaged_file_is_kept_and_reported(history, troubles, damage):
    history.add(ENTRY)
    history.path.write_bytes(damaged := damage(history.path.read_bytes()))
    history.add(ENTRY)
    [(trouble, kept)] = troubles
    assert trouble is Trouble.DAMAGED
    assert kept.read_bytes() == damaged
    assert history.entries("明") == [ENTRY]


@pytest.mark.parametrize(
    "edit",
    [
        "answer = CAST(x'34ff' AS TEXT)",
        "player = CAST(x'ff' AS TEXT)",
        "cards = '[[4]]'",
        """cards = '[[4, "x"], [6, ""]]'""",
        """cards = '[[4.5, ""], [6, ""]]'""",
        "rules = '{'",
        """rules = '{"whole_steps": []}'""",
        "finished = 'yesterday'",
        "level = 9",
        "outcome = 'drawn'",
        "seconds = 'long'",
        "seconds = 9e999",
        "seconds = -1",
        "hints = 'many'",
    ],
)
def test_an_odd_row_is_kept_and_passed_over_and_the_rest_load(history, troubles, edit):
    for _ in range(3):
        history.add(ENTRY)
    execute(history.path, f"UPDATE rounds SET {edit} WHERE id = 2")
    before = history.path.read_bytes()
    for _ in range(2):
        assert history.entries("明") == [ENTRY, ENTRY]
        assert history.players() == ["明"]
    assert troubles == [(Trouble.ODD_ROWS, history.path)]
    assert history.path.read_bytes() == before


def test_a_second_damaged_file_does_not_replace_the_first(history, troubles):
    damaged = [b"first" * 99, b"second" * 99]
    for data in damaged:
        history.path.write_bytes(data)
        history.add(ENTRY)
    assert [kept.read_bytes() for _, kept in troubles] == damaged


def test_players_are_listed_in_the_order_that_they_first_played(history):
    for player in ("明", "B", "明"):
        history.add(ENTRY._replace(player=player))
    assert history.players() == ["明", "B"]


def test_erasing_a_player_leaves_the_others(history):
    other = ENTRY._replace(player="B")
    history.add(ENTRY)
    history.add(other)
    assert history.erase("明")
    assert history.entries("明") == []
    assert history.entries("B") == [other]


def test_a_round_that_waits_to_be_saved_is_its_players_own_and_goes_with_them(tmp_path):
    (tmp_path / "file").touch()
    history, other = History(tmp_path / "file" / "folder", print), ENTRY._replace(player="B")
    history.add(ENTRY)
    history.add(other)
    assert history.erase("明")
    assert history.entries("明") == []
    assert history.entries("B") == [other]


def test_a_newer_file_is_left_alone(history, troubles):
    execute(history.path, "PRAGMA user_version = 99")
    before = history.path.read_bytes()
    history.add(ENTRY)
    assert history.path.read_bytes() == before
    assert troubles[0][0] is Trouble.NEWER
    assert history.entries("明") == [ENTRY]


def test_rounds_wait_while_the_file_is_read_only(history, troubles, monkeypatch):
    history.add(ENTRY)
    connect = sqlite3.connect
    with monkeypatch.context() as patch:  # file modes do not stop an administrator
        patch.setattr(sqlite3, "connect", lambda p, **_: connect(f"{p.as_uri()}?mode=ro", uri=True))
        history.add(ENTRY)
        assert len(history.entries("明")) == 2
        assert troubles[0][0] is Trouble.NOT_SAVED
    history.add(ENTRY)
    assert len(History(history.path.parent, print).entries("明")) == 3


def test_a_history_of_1_0_gets_its_techniques_from_its_cards_and_answers(tmp_path):
    rows = [
        ('[[1,""],[6,""],[8,""],[9,""]]', "won", "1 × (9 − 6) × 8"),
        ('[[1,""],[6,""],[8,""],[9,""]]', "missed", ""),
        ('[[6,""],[6,""],[7,""],[7,""]]', "won", ""),
        ("odd", "won", ""),
    ]
    with closing(sqlite3.connect(tmp_path / "history.sqlite3")) as db, db:
        db.executescript((Path(__file__).parents[1] / "cases/history-1.sql").read_text("utf-8"))
        db.executemany(
            "INSERT INTO rounds VALUES (NULL, 'B', '2026-12-01T09:00:00+08:00', ?, '{}', "
            "'practice', '', 1, 'sum', ?, 5, 0, 0, ?)",
            rows,
        )
    history = History(tmp_path, lambda *_: None)
    assert [entry.result.technique for entry in history.entries("B")] == ["factors", "add", None]
    with closing(sqlite3.connect(history.path)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (2,)
        assert db.execute("SELECT technique FROM rounds WHERE cards = 'odd'").fetchall() == [
            ("sum",)
        ]


def test_a_version_1_file_that_cannot_be_written_is_still_read(history, troubles):
    execute(history.path, (Path(__file__).parents[1] / "cases/history-1.sql").read_text("utf-8"))
    with closing(sqlite3.connect(history.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        [entry] = history.entries("明")
    assert entry.result.answer == ENTRY.result.answer
    assert troubles == []
    assert history.entries("明") == [ENTRY]
