"""A data folder that was used in release 1.2.0 opens, whole. Never edit these, or their files.

It has two players, a list, two classes and a marked week. The first player left a Sprint of 20
hands unfinished, and the second a Daily and a contest.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import stored
import stored_library

from cal24_gui.store.library_file import LibraryFile

CASES = Path(__file__).parents[1] / "cases/release-1.2"
OPENED = json.loads((CASES / "opened.json").read_bytes())  # what 1.2.0 itself made of the files


@pytest.fixture
def folder(qapp, tmp_path):
    """A copy of the data folder, with its dumps as databases again."""
    copy = shutil.copytree(CASES / "data", tmp_path / "data")
    for dump in copy.glob("*.sql"):
        with closing(sqlite3.connect(dump.with_suffix(".sqlite3"))) as db:
            db.executescript(dump.read_text("utf-8"))
        dump.unlink()
    return copy


def rows_written(player):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript((CASES / "data/history.sql").read_text("utf-8"))
        db.row_factory = sqlite3.Row
        found = db.execute("SELECT * FROM rounds WHERE player = ? ORDER BY id", [player])
        rows = list(map(dict, found))
    for row in rows:
        del row["id"], row["player"]
        row.update(cards=json.loads(row["cards"]), rules=json.loads(row["rules"]))
        row["rules"].pop("school", None)
    return rows


@pytest.mark.parametrize("player", ["", "B"])
def test_every_round_of_every_mode_is_still_there_after_a_start(folder, player):
    stored.in_play(folder, player)
    assert stored.history(folder, player) == rows_written(player)


def test_each_player_keeps_their_name_and_their_rules(folder):
    assert stored.player(folder, "") == {"name": "乐乐", "game": "tables"}
    assert stored.player(folder, "B") == {"name": "B", "game": "classic"}


def test_stars_and_the_best_sprint_are_kept(folder):
    assert stored.stars(folder, "B") == {"two-cards": 2}
    assert stored.sprint_best(folder, "", "tables") == 2


def test_a_day_with_only_a_daily_still_counts_towards_the_days_in_a_row(folder):
    assert stored.days_in_a_row(folder, "") == 3


@pytest.mark.parametrize("player", ["", "B"])
def test_a_long_sprint_or_a_contest_gives_way_to_a_new_sprint(folder, player):
    assert stored.in_play(folder, player)["sprint"]["phase"] == "lobby"


@pytest.mark.parametrize(
    ("player", "mode"), [("", "practice"), ("", "duel"), ("B", "practice"), ("B", "lesson")]
)
def test_a_game_goes_on_where_it_was_left(folder, player, mode):
    assert stored.in_play(folder, player)[mode] == OPENED[player][mode]


def test_the_teams_keep_their_names_their_scores_and_their_hand(folder):
    assert stored.teams(folder, "B") == {"teams": [("一组", 2), ("", 1), ("", 1)], "number": 2}


def test_the_list_keeps_its_hands(folder):
    assert stored_library.lists(folder) == {
        "Homework": [(3, 8, 8, 9), (1, 5, 5, 5), (4, 4, 7, 7), (2, 3, 4, 6)]
    }


def test_every_paper_keeps_the_questions_of_every_day_and_version(folder):
    assert stored_library.papers(folder) == OPENED["papers"]


def test_every_pupil_keeps_their_version_and_score_of_every_day(folder):
    assert stored_library.marks(folder) == OPENED["marks"]
    assert LibraryFile(folder).write({}) is None  # The first write migrates the file.
    assert stored_library.marks(folder) == OPENED["marks"]
    assert stored_library.papers(folder) == OPENED["papers"]
