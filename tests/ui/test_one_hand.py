import csv
from pathlib import Path
from threading import Event

import pytest
from PySide6.QtWidgets import QApplication

EIGHT = "2 3 4 5 7 9 11 13"


@pytest.fixture
def desk(app):
    app.click("Solve")
    return app


def test_solutions_appear_as_the_last_rank_is_clicked(desk):
    desk.click("2", "4", "8")
    assert desk.tab.heading.text() == "Enter a hand"
    desk.click("10")
    assert desk.tab.heading.text() == "11 distinct solutions"
    assert desk.tab.details.explanation.text().splitlines() == [
        *desk.tab.state.search.solutions[0].explanation,
        "It is the same solution in another order: 8 + 2 + 10 + 4 = 24",
    ]


def test_the_explanation_follows_the_selection(desk):
    desk.type("248T")
    desk.tab.list.setFocus()
    desk.press("Down")
    assert (
        desk.tab.details.explanation.text().splitlines()
        == desk.tab.state.search.solutions[1].explanation
    )


def test_no_solution_is_said_plainly(desk):
    desk.type("6，6，7，7")
    assert desk.tab.heading.text() == "No solution"
    assert not desk.button("Play this hand").isEnabled()


def test_bad_input_is_explained_and_kept(desk):
    desk.type("11213")
    assert "several hands" in desk.tab.notice.text()
    assert desk.tab.entry.field.text() == "11213"


def test_a_target_may_be_typed_after_the_hand(desk):
    desk.type("1 2 j q=36")
    assert (desk.tab.state.challenge.ranks, desk.tab.state.challenge.target) == (
        (1, 2, 11, 12),
        36,
    )
    desk.tab.entry.target.setText("26")
    assert desk.tab.state.challenge.target == 26


def test_play_this_hand(desk):
    desk.type("3 8 8 9")
    desk.click("Play this hand")
    assert desk.board.round.challenge.ranks == (3, 8, 8, 9)


def test_a_stale_search_is_dropped(desk, monkeypatch):
    """The first search is let go only once the second has ended, and it never checks again."""
    begun, may_end = Event(), Event()

    def slow_to_sort(solutions, *_):
        if len(solutions) == 11:
            begun.set()
            may_end.wait(10)
        return solutions

    monkeypatch.setattr("cal24_gui.solving.searches.easiest_first", slow_to_sort)
    desk.tab.entry.field.setText("2 4 8 10")
    desk.qtbot.waitUntil(begun.is_set)
    desk.tab.entry.field.setText("3 3 8 8")
    desk.qtbot.waitUntil(lambda: desk.tab.state.search.complete)
    may_end.set()
    desk.settle()
    assert [str(s) for s in desk.tab.state.search.solutions] == ["8 ÷ (3 − 8 ÷ 3)"]


def test_closing_in_mid_search_ends_the_search(desk):
    desk.tab.entry.field.setText(EIGHT)
    desk.qtbot.waitUntil(lambda: bool(desk.tab.state.search.solutions))
    desk.window.close()
    desk.settle()
    assert not desk.tab.state.search.complete


def test_copy(desk):
    desk.type("3 3 8 8")
    desk.tab.commands()["copy"]()
    desk.settle()
    assert QApplication.clipboard().text() == "3 3 8 8 → 24: 1 solution\n  8 ÷ (3 − 8 ÷ 3) = 24"


def test_an_export_reads_back(desk, tmp_path):
    desk.type("2 4 8 10")
    desk.click("Export…", "Save…")
    desk.choose_file(tmp_path / "答案.csv")
    with (tmp_path / "答案.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert [row["Solution"] for row in rows] == [str(s) for s in desk.tab.state.search.solutions]
    assert desk.status == "Saved “答案.csv”."


def test_a_failed_save_says_why(desk, tmp_path):
    desk.type("2 4 8 10")
    desk.click("Export…", "Save…")
    desk.choose_file(tmp_path / "list.docx")
    assert "kinds of file: .xlsx" in desk.dialog.text()
    assert not list(tmp_path.glob("*.*"))


def test_a_name_with_a_dot_in_it_gets_the_suffix_of_the_chosen_format(desk, tmp_path):
    desk.type("2 4 8 10")
    desk.click("Export…", "Save…")
    assert Path(desk.dialog.selectedFiles()[0]).name == "cal24-2-4-8-10.xlsx"
    desk.choose_file(tmp_path / "12.29作业")
    assert [path.name for path in tmp_path.glob("*.*")] == ["12.29作业.xlsx"]


def test_no_solution_comes_with_advice_and_a_tree_of_dead_ends(desk):
    desk.type("1 1 1 1")
    assert "With factorials allowed: \n(1 + 1 + 1 + 1)! = 24" in desk.tab.notice.text()
    desk.click("What the search tried")
    first = desk.tab.details.tree.root.child(0)
    assert first.text(0) == "1 + 1 = 2    leaves 1  1  2    dead end"
    assert first.childCount() == 0
    first.setExpanded(True)
    desk.settle()
    assert first.child(0).text(0).startswith("2 + 1 = 3")


def test_selecting_a_solution_opens_its_path(desk):
    desk.type("2 4 8 10")
    desk.click("What the search tried")
    for row, solution in enumerate(desk.tab.state.search.solutions):
        desk.tab.list.selectRow(row)
        desk.settle()
        node = desk.tab.details.tree.root
        for step in solution.steps:
            assert node.isExpanded()
            node = node.child(0)
            assert sorted(node.text(0).split()[1:6]) == sorted(step.split())


def test_a_stopped_search_says_so(desk):
    desk.tab.entry.field.setText(EIGHT)
    desk.click("Stop")
    assert desk.tab.heading.text().startswith("Stopped")
    assert not desk.button("Export…").isEnabled()


def test_a_search_that_would_outgrow_memory_stops_and_says_so(desk, monkeypatch):
    monkeypatch.setattr("cal24_gui.core.solver.searching.MAX_KEPT", 500)
    desk.type("1 2 3 4 5 6")
    assert desk.tab.heading.text().startswith("Stopped")
    assert "memory" in desk.tab.note.text()


def test_nine_cards_are_refused(desk):
    desk.paste("1 2 3 4 5 6 7 8 9")
    assert desk.tab.notice.text() == "A hand has 2 to 8 cards, not 9."


def test_an_answer_is_checked_and_found_in_the_list_but_not_recorded(desk):
    desk.type("3 8 8 9")
    box = desk.tab
    box.answer.setFocus()
    desk.type("8/8=2, 9-1=8")
    assert box.verdict.text() == "Step 1: 8 ÷ 8 makes 1, not 2."
    box.answer.clear()
    desk.type("8/8=1, 9-1=8, 8*3=24")
    assert box.verdict.text() == "Correct! That is solution 2."
    assert (desk.tab.list.currentIndex().row(), desk.entries) == (1, [])


def test_an_expression_where_the_hand_goes_is_checked(desk):
    desk.type("3*(4+10+(-6))=24")
    assert desk.tab.state.challenge.key == (
        (-6, 3, 4, 10),
        desk.window.settings.solve_variant.rules,
    )
    assert desk.tab.verdict.text().startswith("Correct! That is solution")


@pytest.fixture
def advanced(app):
    app.click("Solve")
    app.pick("Classic rules", "Advanced")
    app.type("1 2 3 4")
    return app


def test_with_extras_the_plainest_come_first_and_more_on_request(advanced):
    page = advanced.tab
    assert page.heading.text() == "Plainest solutions: 3"
    page.answer.setText("4! × (3 − 2) × 1")
    advanced.settle()
    assert "not among the plainest" in page.verdict.text()
    advanced.click("Show more, with ^ √ !")
    assert page.heading.text() == "1,214 distinct solutions"
    assert page.verdict.text().startswith("Correct! That is solution")
    assert not advanced.button("Show more, with ^ √ !")


def test_every_solution_is_exported_while_only_the_plainest_show(advanced, tmp_path):
    advanced.click("Export…", "Save…")
    advanced.choose_file(tmp_path / "all.csv")
    assert len((tmp_path / "all.csv").read_text("utf-8-sig").splitlines()) == 1 + 1214


@pytest.mark.parametrize("hand", ["3 3 8 8", "3 4 -6 10"])
def test_beginner_rules_can_be_lifted_for_one_hand(app, hand):
    app.click("Solve")
    app.pick("Classic rules", "Beginner")
    app.type(hand)
    assert not app.tab.list.isVisible()
    app.click("Allow fractions and negatives")
    assert app.tab.state.search.solutions
    assert app.window.settings.solve_variant.rules.whole_steps


def test_no_solution_is_an_answer_too(desk):
    desk.type("1 1 1 1")
    desk.tab.answer.setText("no solution")
    assert desk.tab.verdict.text() == "Correct! These cards have no solution."
