"""Papers, lists and classes in the window: kept, marked, and printed."""

import shutil
import sqlite3
from pathlib import Path

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt

from cal24_gui.files.sheet_file import read_sheet
from cal24_gui.ui.worksheets.class_cells import FIRST_QUESTION
from cal24_gui.ui.worksheets.class_grid import NAME

CASES = Path(__file__).parents[1] / "cases"


@pytest.fixture
def marking(app):
    app.click("Worksheets")
    app.pick("Untitled paper", "Open a .cal24 file")
    app.choose_file(CASES / "class-tables/week-1.cal24")
    with app.qtbot.waitActive(app.window):
        app.window.activateWindow()
    app.click("Mark", "New class…")
    app.type("3B")
    app.paste("学生甲\n学生乙\n学生丙")
    app.click("Keep this list")
    return app


def scores(app):
    return [each.score for each in app.page.state.marking.marks.pupils]


def test_a_class_is_marked_by_keys_and_clicks_and_is_there_after_a_restart(marking):
    marking.type("13\n\n9\n")
    assert "“9” is not a question" in marking.page.mark.entry.help.text()
    grid = marking.page.mark.grid.view
    spot = grid.visualRect(grid.model().index(2, FIRST_QUESTION)).center()
    marking.qtbot.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    marking.set_language("zh_CN")
    marking.set_language("en")
    marking.restart()
    assert scores(marking) == [2, 4, 3]
    assert marking.page.mark.summary.text().startswith("3 of 3 marked · average 3.0")


@pytest.mark.parametrize(
    ("name", "expected"),
    [("two-versions", [4, 4, 2]), ("wrong-numbers", [4, 2, 3]), ("ticks", [3, 2, 3])],
)
def test_a_pasted_table_is_matched_to_the_class(marking, name, expected):
    marking.paste((CASES / f"class-tables/{name}.csv").read_text("utf-8-sig"))
    assert marking.page.table_review.summary.text() == "3 new"
    marking.click("Keep these marks")
    assert scores(marking) == expected


def test_a_stranger_and_an_unreadable_answer_are_put_to_the_teacher(marking):
    marking.paste("姓名,第1题\n学生甲,5@5\n学生丁,5×5-5÷5")
    assert marking.page.table_review.summary.text() == "1 new, 1 matches nobody"
    marking.button("This is…").setFocus()
    marking.press("Down")
    assert not marking.page.state.review.rows[0].member
    marking.click("Add to the class", "Keep these marks")
    assert marking.page.mark.answer.field.text() == "5@5"
    marking.click("Half")
    assert scores(marking) == [0.5, 0, 0, 1]
    assert marking.page.mark.entry.isVisible()


def test_an_export_opens_again_with_the_same_scores_on_a_computer_without_the_paper(
    marking, tmp_path
):
    marking.type("1h3\n2\nx\n")
    marking.pick("Export", "The marks")
    marking.choose_file(tmp_path / "marks.xlsx")
    marking.close()
    shutil.rmtree(marking.folder)
    marking.start()
    marking.click("Worksheets", "Mark")
    marking.pick("Answers", "From a file")
    marking.choose_file(tmp_path / "marks.xlsx")
    marking.click("Keep these marks")
    assert scores(marking) == [2.5, 3, 0]
    assert [marking.page.state.marking.answers_of(at).version for at in range(3)] == [0, 1, 0]


def test_marks_lead_to_slips_the_projector_a_follow_up_and_the_class(marking, tmp_path):
    marking.type("2\n2\n23\n")
    marking.pick("Export", "Slips")
    marking.choose_file(tmp_path / "slips.pdf")
    assert PdfReader(tmp_path / "slips.pdf").pages
    marking.click("Go over it")
    assert marking.message == "Question 2: 0% got it right."
    marking.press("Esc")
    marking.click("Make a follow-up…", "Make it")
    assert marking.page.make.isVisible()
    assert marking.page.editor.sheet.title.endswith("(follow-up)")
    marking.click("Class")
    assert marking.page.class_tab.grid.cells.rows[2][-1].text == "2 / 4"


def test_what_is_typed_is_kept_by_the_down_key_and_ctrl_z_takes_it_back(marking):
    marking.type("1 4")
    marking.press("Down")
    assert scores(marking) == [2, 0, 0]
    marking.press("Ctrl+Z")
    assert scores(marking) == [0, 0, 0]
    assert marking.status == "Undone: Marked “学生甲”."
    marking.click("Redo")
    assert scores(marking) == [2, 0, 0]


def test_a_new_list_shows_what_it_changes_and_asks_about_namesakes(marking):
    marking.type("1\n")
    marking.pick("3B", "Change its pupils")
    marking.paste("学生乙\n学生乙\n学生丙\n学生丁")
    view = marking.page.pupils
    assert view.summary.text() == "4 pupils: 1 stays, 1 joins, 2 leave, 2 to choose"
    assert "Leaves. Marks on 1 paper are kept" in [row.cells[-1] for row in view.model.rows]
    assert not marking.button("Keep this list").isEnabled()
    marking.pick("The same child as", "学生乙")
    marking.click("A new pupil", "Add a pupil")
    marking.type("Di")
    marking.click("Keep this list")
    names = [each.pupil.name for each in marking.page.state.roster]
    assert names == ["学生乙", "学生乙", "学生丙", "学生丁", "Di", "学生甲"]


def test_a_deleted_class_comes_back_with_undo(marking):
    marking.type("1\n")
    marking.pick("3B", "Delete")
    assert marking.button("New class…")
    marking.click("Undo")
    assert scores(marking) == [3, 0, 0]


def test_closing_asks_only_after_a_save_has_failed(marking):
    other = sqlite3.connect(marking.folder / "teaching.sqlite3")
    other.execute("PRAGMA user_version = 99")
    marking.type("1\n")
    assert marking.status.startswith("Nothing is saved")
    assert not marking.window.close()
    marking.click("Cancel")
    other.execute("PRAGMA user_version = 2")
    other.close()
    marking.click("Try again")
    assert not marking.window.status_line.shown.is_trouble
    assert marking.window.close()


def test_a_pupil_is_found_by_name_and_the_next_is_then_asked_for(marking):
    marking.page.mark.entry.finder.setFocus()
    marking.type("丙\n12\n甲\n4\n")
    assert scores(marking) == [3, 0, 2]


def test_the_status_line_never_moves_the_marks_nor_follows_to_another_paper(marking):
    grid = marking.page.mark.grid
    before = grid.geometry(), grid.mapToGlobal(grid.pos())
    marking.type("1\n")
    assert marking.status == "Marked “学生甲”."
    assert (grid.geometry(), grid.mapToGlobal(grid.pos())) == before
    marking.pick(marking.page.papers.text(), "Untitled paper")
    assert marking.status == ""


def test_twenty_questions_fit_a_small_laptop_beside_eight_digit_numbers(app):
    app.window.resize(1366, 700)
    app.click("Worksheets")
    app.page.make.fields.versions.setCurrentText("A B")
    app.click("Mark", "New class…")
    app.type("3B")
    app.paste("20260301\t欧阳思远\n20260302\t学生乙")
    app.click("Keep this list")
    app.type("\n1\n")
    grid = app.page.mark.grid
    assert len(grid.cells.headers) == FIRST_QUESTION + 20
    assert grid.view.horizontalScrollBar().maximum() == 0


def test_a_click_on_a_pupil_shows_their_misses_and_the_term_is_exported(marking, tmp_path):
    marking.type("2\n\nx\n")
    marking.click("Class")
    tab = marking.page.class_tab
    tab.grid.clicked.emit(0, NAME)
    marking.settle()
    assert (tab.misses.count(), tab.misses.item(1).text()[:3]) == (2, "(2)")
    marking.pick("Export", "The term's scores")
    marking.choose_file(tmp_path / "term.csv")
    rows = (tmp_path / "term.csv").read_text("utf-8-sig").splitlines()
    assert rows[1:4] == ["学生甲,3,75,2", "学生乙,4,100,1", "学生丙,absent,,"]


def test_an_older_paper_is_found_by_part_of_its_name(app):
    app.click("Worksheets")
    for week in range(10):
        app.pick(app.page.papers.text(), "New paper")
        app.type(f"Week {week}\n")
    app.pick("Week 9", "Find an older one")
    app.type("week 3")
    app.click("Open")
    assert app.page.editor.sheet.title == "Week 3"


def test_the_unsaved_sheet_of_the_last_release_is_taken_in_once(app):
    old = next((CASES / "release-1.1").rglob("unsaved.cal24"))
    shutil.copy(old, app.folder)
    for _ in range(2):
        app.restart()
        app.click("Worksheets")
        assert app.page.editor.sheet == read_sheet(old)
        assert len(app.page.state.library.records) == 1


def test_an_imported_list_is_found_again_after_a_restart(app):
    app.click("Solve", "Many hands")
    app.paste("3 8 8 9 = 36\n2 3 4")
    app.click("3 cards", "Use these 2 hands")
    app.pick("Pasted list", "Rename")
    app.type("Homework")
    app.click("Rename")
    app.restart()
    app.click("Solve", "Many hands")
    app.pick("My lists", "Homework")
    assert [(hand.ranks, hand.target) for hand in app.tab.state.hands] == [
        ((3, 8, 8, 9), 36),
        ((2, 3, 4), 24),
    ]
    assert len(app.tab.state.library.records) == 1
    app.pick("Homework", "Delete")
    assert not app.tab.state.own
