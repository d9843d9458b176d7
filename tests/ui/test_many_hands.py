from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from cal24_gui import read_hands
from cal24_gui.solving.survey import HandColumn
from cal24_gui.ui.solve.list_lines import DROP, LinesView

CASES = Path(__file__).parents[1] / "cases/hand-files"


@pytest.fixture
def own(app):
    app.click("Solve", "Many hands")
    app.paste("3 8 8 9\n6 6 7 7\n2 4 8 10")
    return app


def shown(app):
    app.settle()
    return [summary.challenge.ranks for summary in app.tab.state.shown]


def test_it_opens_on_the_whole_deck_and_filters_it(app):
    app.click("Solve", "Many hands")
    table = app.tab.table
    assert app.tab.note.text() == "All 1,820 hands of this deck."
    assert app.button("Export 1,820…")
    assert (
        table.summary.text()
        == "1,820 of 1,820 hands: 1,362 solvable, 458 not, 3,017 solutions in all"
    )
    for kind, count in (
        ("No solution", 458),
        ("Exactly one solution", 515),
        ("Needs fractions", 16),
    ):
        table.kind.setCurrentText(kind)
        assert len(shown(app)) == count
    table.cards.setText("8 8")
    assert shown(app) == [(3, 3, 8, 8)]
    table.level.setCurrentText("Very easy")
    assert shown(app) == []


def test_it_filters_by_technique_hides_answers_and_plays_the_set_in_order(app):
    app.click("Solve", "Many hands")
    table = app.tab.table
    table.technique.setCurrentText("Go big")
    hands = shown(app)
    app.click("Hide answers")
    assert (len(hands), table.view.isColumnHidden(HandColumn.EASIEST)) == (14, True)
    app.click("Play these 14")
    app.give_up()
    assert (app.board.round.challenge.ranks, app.board.felt.status.text()) == (hands[1], "2 / 14")


def test_with_extras_the_solutions_are_not_counted(own):
    own.tab.table.kind.setCurrentText("Exactly one solution")
    own.pick("Classic rules", "Advanced")
    table = own.tab.table
    assert table.summary.text() == "3 of 3 hands: 2 solvable, 1 not"
    assert table.view.isColumnHidden(HandColumn.WAYS)
    assert [summary.ways for summary in own.tab.state.shown] == [None, 0, None]


def test_the_summary_counts_hands_that_the_filter_hides(app):
    app.click("Solve", "Many hands")
    table = app.tab.table
    table.kind.setCurrentText("Needs fractions")
    app.settle()
    assert table.summary.text().startswith("16 of 1,820 hands")


def test_a_large_deck_offers_a_sample_that_can_be_stopped(app):
    app.click("Solve", "Many hands")
    app.pick("Classic rules", "Countdown")
    assert "too many hands" in app.tab.note.text()
    app.click("Show a sample", wait=False)
    app.qtbot.waitUntil(lambda: app.tab.state.solving)
    app.click("Stop")
    assert app.tab.note.text().startswith("Stopped after")


def test_a_worksheet_takes_twenty_from_a_long_list(app):
    app.click("Solve", "Many hands", "Sheet from 1,820")
    assert len(app.page.editor.sheet.questions(0)) == 20


def test_escape_clears_the_selection(own):
    own.tab.table.view.selectRow(0)
    own.press("Esc")
    assert own.button("Export 3…")


def test_columns_sort(own):
    own.tab.table.view.sortByColumn(HandColumn.WAYS, Qt.SortOrder.DescendingOrder)
    assert shown(own) == [(2, 4, 8, 10), (3, 8, 8, 9), (6, 6, 7, 7)]
    own.tab.table.view.sortByColumn(HandColumn.NUMBER, Qt.SortOrder.AscendingOrder)
    assert shown(own) == [(3, 8, 8, 9), (6, 6, 7, 7), (2, 4, 8, 10)]


def test_a_list_arrives_in_its_own_order(own):
    own.tab.table.view.sortByColumn(HandColumn.WAYS, Qt.SortOrder.DescendingOrder)
    own.paste("6 6 7 7\n2 4 8 10")
    assert shown(own) == [(6, 6, 7, 7), (2, 4, 8, 10)]


def test_a_row_opens_as_one_hand(own):
    own.tab.table.view.selectRow(2)
    own.click("Its solutions")
    assert own.tab.heading.text() == "11 distinct solutions"


def test_a_selection_is_exported(own, tmp_path):
    own.tab.table.view.selectRow(1)
    own.click("Export 1…", "Save…")
    own.choose_file(tmp_path / "out")
    assert read_hands(tmp_path / "out.xlsx").hands == [(6, 6, 7, 7)]


def correct(app, place, text):
    app.tab.review.view.correct(place)
    app.tab.focusWidget().setText(text)
    app.press("Return")
    app.qtbot.wait(1)  # Qt commits an edit in the next turn of its loop
    app.settle()


def test_bad_lines_open_a_review_where_they_can_be_corrected(own):
    own.press("Ctrl+O")
    own.choose_file(CASES / "bad-lines.txt")
    review = own.tab.review
    assert (review.heading.text(), review.account.text()) == (
        "4 hands found",
        "2 lines need a look",
    )
    assert review.view.currentIndex().siblingAtColumn(2).data().startswith("“?” is not a card")
    correct(own, 2, "6 6 7 8")
    assert review.account.text() == "1 line needs a look"
    own.set_language("zh_CN")
    own.set_language("en")
    own.click("Use these 5 hands")
    assert shown(own)[2] == (6, 6, 7, 8)


def test_a_guess_opens_the_review_where_one_click_drops_it(own):
    own.paste("3 8 8 9\nRead pages 10, 11, 12, 13")
    view = own.window.findChild(LinesView)
    spot = view.visualRect(view.model().index(1, DROP)).center()
    assert own.button("Use these 2 hands")
    own.qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    own.settle()
    assert view.lines[1].row.dropped
    assert not own.button("Use these 2 hands")
    own.qtbot.keyClick(view, Qt.Key.Key_Delete)
    own.settle()
    assert own.button("Use these 2 hands")


def test_a_review_offers_hands_of_another_size(own):
    own.paste("Warm-up\n2 3 4\n1 5 5 5")
    own.click("3 cards", "Use these 2 hands")
    assert shown(own) == [(2, 3, 4), (1, 5, 5, 5)]
    assert own.tab.note.text() == "Pasted list · 2 hands found · 1 passed over"


def test_a_cancelled_review_leaves_the_old_list(own):
    own.paste("1 2 3 4\n1.5,2,3,4")
    own.click("Cancel")
    assert len(shown(own)) == 3


def test_reading_can_be_stopped(own):
    own.paste("\n".join(f"{n}. 1 2 3 {n % 9999}" for n in range(1, 99_999)), wait=False)
    own.qtbot.waitUntil(own.tab.reading.isVisible)
    own.click("Stop reading")
    assert (len(shown(own)), own.tab.reading.isVisible()) == (3, False)


def test_a_dropped_file_loads(own):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(CASES / "title-row.xlsx")])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    own.page.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *buttons))
    own.settle()
    assert len(shown(own)) == 4


def test_an_ambiguous_list_asks_for_its_columns(own):
    own.paste("1\t3\t8\t8\t9\n2\t1\t5\t5\t5")
    assert own.dialog.columns == (2, 3, 4, 5)
    own.dialog.boxes[0].click()
    own.click("Read these columns")
    assert shown(own) == [(1, 3, 8, 8, 9), (2, 1, 5, 5, 5)]


def test_a_refused_list_leaves_the_old_one(own):
    own.paste("Dear parents")
    assert own.dialog.text().startswith("No hands were found")
    assert len(shown(own)) == 3


def test_a_list_becomes_a_worksheet_that_points_out_unsolvable_hands(own):
    own.click("Sheet from 3")
    assert own.status.split()[-5:] == ["(1):", "6", "6", "7", "7"]
    assert len(own.page.editor.sheet.questions(0)) == 2


def test_filters_sorting_and_selection_survive_a_change_of_language(own):
    table = own.tab.table
    table.kind.setCurrentText("Solvable")
    table.cards.setText("8")
    table.view.sortByColumn(HandColumn.WAYS, Qt.SortOrder.DescendingOrder)
    own.click("Hide answers")
    table.view.selectRow(1)
    own.set_language("zh_CN")
    table = own.tab.table
    assert (table.kind.currentText(), table.cards.text()) == ("有解", "8")
    assert table.answers.isChecked()
    assert table.view.horizontalHeader().sortIndicatorSection() == HandColumn.WAYS
    assert [index.row() for index in table.view.selectionModel().selectedRows()] == [1]
    assert shown(own) == [(2, 4, 8, 10), (3, 8, 8, 9)]


def test_a_school_game_says_how_much_of_its_deck_is_shown(app):
    app.click("Solve", "Many hands")
    app.pick("Classic rules", "Times tables")
    assert app.tab.note.text() == "Of this deck's 715 hands, the 532 that fit Times tables."


def test_a_saved_file_opens_from_the_message_that_reports_it(own, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("PySide6.QtGui.QDesktopServices.openUrl", opened.append)
    own.click("Export 3…", "Save…")
    own.choose_file(tmp_path / "hands.csv")
    own.click("Open")
    assert [Path(url.toLocalFile()) for url in opened] == [tmp_path / "hands.csv"]
    assert own.status == f"No program on this computer opens “hands.csv”. It is in {tmp_path}"
