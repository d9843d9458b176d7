import sys

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QColor, QDropEvent, QFont, QFontDatabase, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QApplication

from cal24_gui import solve
from cal24_gui.ui import theme
from cal24_gui.ui.worksheets.class_cells import FIRST_PAPER

WHOLE = "The pupils' pages and the key"


@pytest.fixture
def desk(app):
    app.click("Worksheets")
    return app


def texts(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def test_the_preview_follows_the_chosen_question_day_and_version(desk):
    make = desk.page.make
    make.fields.versions.setCurrentText("A B")
    make.fields.days.setValue(3)
    desk.settle()
    desk.page.day.setCurrentIndex(2)
    make.fields.version.setCurrentText("B")
    make.questions.setFocus()
    desk.press("End")
    page, box = make.preview.view.chosen_box()
    top = make.preview.verticalScrollBar().value()
    assert (page, make.preview.view.chosen) == (5, (5, 20))
    assert top <= box.top() < box.bottom() <= top + make.preview.viewport().height()


def test_a_restart_returns_to_the_paper_and_the_day_that_were_open(desk):
    desk.name_the_paper("Week 9")
    desk.page.make.fields.days.setValue(5)
    desk.pick("Week 9", "New paper")
    desk.type("Later\n")
    desk.pick("Later", "Week 9")
    desk.page.day.setCurrentIndex(3)
    desk.settle()
    desk.restart()
    assert (desk.page.papers.text(), desk.page.day.currentText()) == ("Week 9", "day 4")


def test_a_question_is_moved_by_dropping_it_below_another(desk):
    before, questions = ranks(desk), desk.page.make.questions
    spot = questions.visualRect(questions.model().index(3, 1)).bottomLeft()
    nothing, move = QMimeData(), Qt.DropAction.MoveAction
    questions.dropEvent(
        QDropEvent(spot, move, nothing, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    )
    desk.qtbot.waitUntil(lambda: ranks(desk) != before)
    assert ranks(desk)[:4] == [before[1], before[2], before[0], before[3]]


def test_too_many_questions_are_explained_and_cannot_be_printed(desk):
    desk.page.make.fields.count.setValue(600)
    desk.settle()
    assert desk.status.startswith("Only 556 hands fit")
    assert not desk.button("Print").isEnabled()


def test_the_pdf_has_real_text_a_key_on_its_own_page_and_a_short_footer(desk, tmp_path):
    desk.name_the_paper("三年级 <b>&")
    desk.pick("Layout", "A line for each step")
    desk.pick("Export", WHOLE)
    desk.choose_file(tmp_path / "sheet")
    pages = texts(tmp_path / "sheet.pdf")
    assert "三年级<b>&" in pages[0].replace(" ", "")
    assert ["Answer key" in page for page in pages[:3]] == [False, False, True]
    assert all("· Cal24" in page for page in pages)
    assert not any("Code" in page for page in pages)
    hand = next(desk.page.editor.sheet.hands())
    assert solve(hand.ranks, hand.rules)[0].steps[0] in pages[2]


def has_print_dialog():
    return sys.platform == "linux" or QPrinterInfo.availablePrinterNames()


def test_print_with_no_printer_points_to_the_pdf(desk):
    if has_print_dialog():
        pytest.skip("this system has a print dialog")
    desk.pick("Print", WHOLE)
    assert "Save as PDF" in desk.dialog.text()


def test_print_honours_the_range_reverse_and_the_paper_that_was_picked(desk, tmp_path, monkeypatch):
    if not has_print_dialog():
        pytest.skip("with no printer, this system has no print dialog")

    def choose(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        dialog.printer().setFromTo(2, 3)
        dialog.printer().setPageOrder(QPrinter.PageOrder.LastPageFirst)
        dialog.printer().setPageSize(QPageSize(QPageSize.PageSizeId.Letter))
        return True

    monkeypatch.setattr(QPrintDialog, "exec", choose)
    desk.pick("Layout", "For two-sided printing")
    desk.pick("Print", WHOLE)
    key, blank = texts(tmp_path / "printed.pdf")
    assert ("Answer key" in key, blank) == (True, "")
    assert round(PdfReader(tmp_path / "printed.pdf").pages[0].mediabox.width) == 612


@pytest.mark.skipif(sys.platform != "linux", reason="./run test installs the font on Linux")
def test_digits_beside_letters_can_be_copied_from_a_pdf_in_noto_cjk(desk, qapp, tmp_path):
    assert QFontDatabase.hasFamily("Noto Sans CJK SC"), "install fonts-noto-cjk"
    usual = qapp.font()
    qapp.setFont(QFont("Noto Sans CJK SC"))
    try:
        desk.name_the_paper("Code 7K2M")
        desk.pick("Export", WHOLE)
        desk.choose_file(tmp_path / "sheet")
    finally:
        qapp.setFont(usual)
    assert "Code 7K2M" in texts(tmp_path / "sheet.pdf")[0]


def ranks(app):
    return [question.challenge.ranks for question in app.page.editor.sheet.questions(0)]


def test_a_paper_is_built_edited_and_survives_a_restart_and_a_change_of_language(desk):
    desk.pick("Beginner rules", "Three cards")
    desk.page.make.fields.count.setValue(4)
    desk.click("+ Section")
    desk.pick("Three cards rules", "Classic")
    desk.page.make.questions.setFocus()
    desk.press("Up", "Return")
    desk.dialog.points.setValue(5)
    desk.click("Done")
    before = ranks(desk)
    desk.click("Swap")
    assert ranks(desk)[4] != before[4]
    desk.click("Undo", "Edit")
    desk.page.focusWidget().setText("1 5 5 5")
    desk.press("Return")
    desk.qtbot.waitUntil(lambda: ranks(desk)[4] == (1, 5, 5, 5))
    desk.page.make.questions.setFocus()
    desk.press("Alt+Down")
    assert ranks(desk)[5] == (1, 5, 5, 5)
    desk.click("Remove")
    assert desk.page.make.totals.text().startswith("Questions: 13  ·  49 points")
    kept = desk.page.editor.sheet
    desk.set_language("zh_CN")
    desk.restart()
    assert desk.page.editor.sheet == kept


def test_a_shared_sheet_opens_again(desk, tmp_path):
    hands = ranks(desk)
    desk.pick("Export", "A Cal24 sheet")
    desk.choose_file(tmp_path / "a")
    desk.click("Deal again")
    desk.pick("Untitled paper", "Open a .cal24 file")
    desk.choose_file(tmp_path / "a.cal24")
    assert ranks(desk) == hands


def test_deal_again_gives_as_many_other_hands(desk):
    before = ranks(desk)
    desk.click("Deal again")
    assert len(ranks(desk)) == len(before)
    assert ranks(desk) != before


def test_a_heading_names_its_section_and_a_field_makes_b_harder(desk):
    make = desk.page.make
    make.questions.setFocus()
    desk.press("Up", "Return")
    desk.type("Add & take\n")
    assert make.questions.topLevelItem(0).text(0).startswith("Add & take")
    make.fields.versions.setCurrentText("A B, with B a step harder")
    desk.settle()
    assert desk.page.editor.sheet.is_stepped
    make.fields.versions.setCurrentText("A B")
    desk.settle()
    assert not desk.page.editor.sheet.is_stepped


def test_my_own_hands_are_added_to_this_paper(desk):
    before = ranks(desk)
    QApplication.clipboard().setText("1 2 3 4\n3 8 8 8")
    desk.pick("+ My own hands", "Paste")
    assert ranks(desk) == [*before, (1, 2, 3, 4), (3, 8, 8, 8)]


def test_missed_hands_become_a_sheet(table):
    table.give_up()
    table.click("Progress", "As a worksheet")
    assert ranks(table) == [(3, 8, 8, 9)]


def test_unsaved_work_of_a_later_release_is_set_aside(app):
    app.folder.mkdir(exist_ok=True)
    (app.folder / "unsaved.cal24").write_text(newer := '{"format": "cal24 sheet", "version": 9}')
    app.click("Worksheets")
    [kept] = app.folder.glob("unreadable*")
    assert (kept.read_text(), kept.name in app.status) == (newer, True)


def test_a_number_box_never_makes_another_number_of_what_is_typed(desk):
    points = desk.page.make.fields.count
    points.setFocus()
    points.selectAll()
    desk.type("2.5\n")
    assert points.value() == 2


def test_the_class_has_each_score_under_its_own_paper(desk):
    desk.click("Mark", "New class…")
    desk.type("3B")
    desk.paste("Ann\nBen")
    desk.click("Keep this list")
    for title, wrong in [("Mon", "1\n1-2\n"), ("Tue", "1-3\n1-4\n"), ("Wed", "1-5\n1-6\n")]:
        desk.pick(desk.page.papers.text(), "New paper")
        desk.type(f"{title}\n")
        desk.click("Mark")
        desk.type(wrong)
    desk.click("Class")
    cells = desk.page.class_tab.grid.cells
    shown = {
        header.text.split()[0]: [row[column].text for row in cells.rows]
        for column, header in enumerate(cells.headers)
        if column >= FIRST_PAPER
    }
    assert shown == {
        "Mon": ["19 / 20", "18 / 20"],
        "Tue": ["17 / 20", "16 / 20"],
        "Wed": ["15 / 20", "14 / 20"],
    }


def test_levels_that_the_rules_have_no_hand_for_are_greyed(desk):
    desk.pick("Beginner rules", "Three cards")
    box = desk.page.make.fields.level
    flags = {box.itemData(at): box.model().index(at, 0).flags() for at in range(box.count())}
    greyed = [name for name, each in flags.items() if not each & Qt.ItemFlag.ItemIsEnabled]
    assert greyed == ["45", "44", "55"]


def test_the_questions_follow_a_change_to_dark(desk):
    desk.window.settings.scheme = "dark"
    desk.settle()
    heading = desk.page.make.questions.topLevelItem(0)
    assert heading.foreground(0).color() == QColor(theme.DARK.accent)
