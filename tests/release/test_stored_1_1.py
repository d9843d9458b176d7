"""What release 1.1.0 wrote opens, whole. Never edit these, or the files that they read."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import stored
from pypdf import PdfReader

from cal24_gui import first_solution, read_hands

CASES = Path(__file__).parents[1] / "cases/release-1.1"
OPENED = json.loads((CASES / "opened.json").read_bytes())  # what 1.1.0 itself made of the files
for sheet in ("unsaved", "plain", "full"):
    del OPENED[sheet]["code"]  # A sheet no longer prints one.
DUMP = (CASES / "data/history.sql").read_text("utf-8")


@pytest.fixture
def folder(qapp, tmp_path):
    """A copy of the data folder, with its history as a database again."""
    copy = shutil.copytree(CASES / "data", tmp_path / "data", ignore=lambda *_: ["history.sql"])
    with closing(sqlite3.connect(copy / "history.sqlite3")) as db:
        db.executescript(DUMP)
    return copy


def rows_written(player):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(DUMP)
        db.row_factory = sqlite3.Row
        found = db.execute("SELECT * FROM rounds WHERE player = ? ORDER BY id", [player])
        rows = list(map(dict, found))
    for row in rows:
        del row["id"], row["player"]
        row.update(cards=json.loads(row["cards"]), rules=json.loads(row["rules"]))
    return rows


def text_of(pdf):
    return " ".join(word for page in PdfReader(pdf).pages for word in page.extract_text().split())


def test_the_history_names_its_players(folder):
    assert stored.players(folder) == ["", "B", "明"]


@pytest.mark.parametrize("player", ["", "B", "明"])
def test_every_round_is_read_as_it_was_written(folder, player):
    assert stored.history(folder, player) == rows_written(player)


def test_a_start_neither_adds_a_round_nor_loses_one(folder):
    stored.in_play(folder, "B")
    assert stored.history(folder, "B") == rows_written("B")


def test_each_player_keeps_their_stars(folder):
    assert stored.stars(folder, "B") == {"two-cards": 3, "factors": 1}
    assert stored.stars(folder, "明") == {"top_up": 2}


def test_each_player_keeps_their_best_sprints_under_the_rules_they_had(folder):
    assert stored.sprint_best(folder, "B", "classic") == 2
    assert stored.sprint_best(folder, "明", "beginner") == 1
    assert stored.sprint_best(folder, "明", "classic") == 0


def test_every_setting_is_kept(folder):
    assert stored.settings(folder) == {
        "language": "zh_CN",
        "scheme": "dark",
        "animations": False,
        "geometry": (
            "01d9d0cb00030000000000000000001600000313000002fd000000020000001800"
            "000311000002fb00000000000000000320000000020000001800000311000002fb"
        ),
        "game": "beginner",
        "sheet-game": "three-cards",
        "custom": {
            "target": 20,
            "whole_steps": False,
            "use_all_cards": False,
            "extra_operators": "^",
            "face_value": 10,
            "either_sign": True,
            "pack": "A-K",
            "size": 4,
            "targets": [20, 30],
            "red_is_negative": True,
        },
        "level": 3,
        "unsolvable": True,
        "technique": "overshoot",
        "merging": False,
        "big-numbers": False,
        "player": "明",
        "players": ["", "B", "明"],
        "odd-rows": [99],
        "folder": "D:/三年级, 2027",
        "recent-sheets": ["D:/三年级, 2027/full.cal24", "D:/三年级, 2027/plain.cal24"],
        "export": ".csv",
        "paper": "Letter",
    }


def test_a_half_played_hand_keeps_its_step_its_hints_and_its_clock(folder):
    assert stored.in_play(folder, "B")["practice"] == OPENED["B"]["practice"]


def test_another_player_keeps_a_half_written_answer(folder):
    assert stored.in_play(folder, "明")["practice"] == OPENED["明"]["practice"]


def test_a_paused_sprint_keeps_its_score_and_its_time(folder):
    assert stored.in_play(folder, "B")["sprint"] == OPENED["B"]["sprint"]


def test_a_duel_keeps_its_names_its_scores_and_whose_turn_it_is(folder):
    assert stored.in_play(folder, "B")["duel"] == OPENED["B"]["duel"]


def test_a_lesson_goes_on_where_it_was_left(folder):
    assert stored.in_play(folder, "明")["lesson"] == OPENED["明"]["lesson"]


def test_the_unsaved_sheet_is_still_there(folder):
    assert stored.unsaved_sheet(folder) == OPENED["unsaved"]


@pytest.mark.parametrize("name", ["plain", "full"])
def test_a_sheet_keeps_its_questions_points_and_options(name):
    assert stored.sheet(CASES / f"sheets/{name}.cal24") == OPENED[name]


@pytest.mark.parametrize("name", ["plain", "full"])
def test_a_sheet_that_is_saved_again_loses_nothing(cal24, name):
    ended = cal24("worksheet --output s.cal24 --key k.docx --open", CASES / f"sheets/{name}.cal24")
    recorded = OPENED[name]
    assert ended.status == 0
    assert stored.sheet(Path("s.cal24")) == {
        **recorded,
        "options": {**recorded["options"], "key": "apart"},  # as --key asks
    }


def test_a_sheet_prints_with_its_words_on_its_paper(cal24):
    assert cal24("worksheet --output s.pdf --open", CASES / "sheets/full.cal24").status == 0
    assert "Show each step." in text_of("s.pdf")
    assert round(PdfReader("s.pdf").pages[0].mediabox.width) == 612


def test_a_class_is_marked_by_the_rules_and_points_of_a_sheet(cal24):
    hands = [3, 8, 8, 9], [1, 5, 5, 5], [3, 3, 6, 7], [1, 2, 6, 8], [-3, 8, 10, 11]
    right = ["(9-8)*8*3", "(5-1/5)*5", "3*7+6-3", "6/2*8*1", str(first_solution(hands[4]))]
    rows = ["Name,Q1,Q2,Q3,Q4,Q5", ",".join(["B", *right]), "明,,,3*7+6-3,8/(2/6)*1,"]
    Path("class.csv").write_text("\n".join(rows), "utf-8")
    ended = cal24("mark class.csv --format json --sheet", CASES / "sheets/full.cal24")
    first, second = json.loads(ended.output)
    assert first["score"] == 15
    assert second["score"] == 3
    assert second["verdicts"] == ["blank", "blank", "correct", "step_not_whole", "blank"]


@pytest.mark.parametrize("suffix", ["txt", "csv", "json", "xlsx"])
@pytest.mark.parametrize("name", ["en", "en-explained", "zh", "zh-explained"])
def test_an_export_reads_back_as_its_hands_and_targets(name, suffix):
    found = read_hands(CASES / f"exports/{name}.{suffix}")
    assert found.hands == [
        (6, 6, 7, 7),
        (3, 8, 8, 9),
        (3, 3, 8, 8),
        (1, 1, 1, 7),
        (3, -5, 7, -13),
        (1, 1, 11, 11),
    ]
    assert found.targets == [24, 24, 24, 10, 24, 24]
    assert not found.problems


@pytest.mark.parametrize("name", ["answers.csv", "zh.xlsx"])
def test_a_class_and_its_exported_marks_get_the_marks_they_got(cal24, name):
    marked = json.loads(cal24("mark --format json", CASES / "marks" / name).output)
    exported = json.loads((CASES / "marks/en.json").read_bytes())
    for now, then in zip(marked, exported, strict=True):
        assert {field: now[field] for field in then} == then


def test_marks_exported_as_csv_give_the_same_scores_again(cal24):
    marked = json.loads(cal24("mark --format json", CASES / "marks/en.csv").output)
    assert {each["pupil"]: each["score"] for each in marked} == {"B": 3, "明": 0}
