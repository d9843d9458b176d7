import csv

import pytest
from PySide6.QtWidgets import QApplication

EIGHT = "2 3 4 5 7 9 11 13"


@pytest.fixture
def desk(app):
    app.click("Solve")
    return app


def test_solutions_appear_as_the_last_rank_is_clicked(desk):
    desk.click("2", "4", "8")
    assert desk.page.heading.text() == "Enter a hand"
    desk.click("10")
    assert desk.page.heading.text() == "11 distinct solutions"
    assert desk.page.steps.steps == desk.page.list.solutions[0].steps


def test_the_steps_follow_the_selection(desk):
    desk.type("248T")
    desk.page.list.setFocus()
    desk.press("Down")
    assert desk.page.steps.steps == desk.page.list.solutions[1].steps


def test_no_solution_is_said_plainly(desk):
    desk.type("6，6，7，7")
    assert desk.page.heading.text() == "No solution"
    assert not desk.button("Play this hand").isEnabled()


def test_bad_input_is_explained_and_kept(desk):
    desk.type("11213")
    assert "several hands" in desk.page.notice.text()
    assert desk.page.entry.field.text() == "11213"


def test_play_this_hand(desk):
    desk.type("3 8 8 9")
    desk.click("Play this hand")
    assert desk.board.round.deal.ranks == (3, 8, 8, 9)


def test_a_stale_search_is_dropped(desk):
    desk.page.entry.field.setText(EIGHT)
    desk.page.entry.field.setText("3 3 8 8")
    desk.settle()
    assert [str(s) for s in desk.page.list.solutions] == ["8 ÷ (3 − 8 ÷ 3)"]


def test_closing_in_mid_search_ends_the_search(desk):
    with desk.qtbot.waitSignal(desk.page.list.selected, check_params_cb=bool):
        desk.page.entry.field.setText(EIGHT)
    desk.window.close()
    desk.settle()
    assert not desk.page.list.complete


def test_copy(desk):
    desk.type("3 3 8 8")
    desk.click("Copy")
    assert QApplication.clipboard().text() == "3 3 8 8 → 24: 1 solution\n  8 ÷ (3 − 8 ÷ 3) = 24"


def test_an_export_reads_back(desk, tmp_path):
    desk.type("2 4 8 10")
    desk.click("Export…")
    desk.choose_file(tmp_path / "答案.csv")
    with (tmp_path / "答案.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert [row["Solution"] for row in rows] == [str(s) for s in desk.page.list.solutions]
    assert desk.page.note.text() == "Saved “答案.csv”."


def test_a_failed_save_says_why(desk, tmp_path):
    desk.type("2 4 8 10")
    desk.click("Export…")
    desk.choose_file(tmp_path / "list.doc")
    assert "must end in one of .txt" in desk.dialog.text()
    assert not list(tmp_path.glob("*.*"))
