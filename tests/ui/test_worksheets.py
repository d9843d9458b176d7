import sys

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QFont, QFontDatabase, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo

from cal24_gui import solve
from cal24_gui.core.presets import PRESETS
from cal24_gui.ui.worksheets.mark_grid import FIRST_PAPER


@pytest.fixture
def desk(app):
    app.click("Worksheets")
    return app


def texts(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def test_the_preview_follows_the_form(desk):
    assert desk.page.make.preview.place.text() == "Page 1 of 2"
    desk.click("Layout")
    desk.page.make.form.versions.setCurrentText("A B C")
    desk.settle()
    desk.click("Next page")
    assert desk.page.make.preview.place.text() == "Page 2 of 6"


def test_the_preview_shows_the_page_that_was_turned_to(desk):
    view = desk.page.make.preview.view
    questions = view.grab().toImage()
    desk.click("Next page")
    assert view.grab().toImage() != questions
    desk.click("Previous page")
    assert view.grab().toImage() == questions


def test_tab_goes_through_the_layout_form_in_order(desk):
    desk.click("Layout")
    form = desk.page.make.form
    desk.button("Layout").setFocus()
    for control in (form.instructions, form.minutes, form.versions, form.sheets, form.by_days):
        desk.press("Tab")
        assert control.hasFocus()
    desk.button("Deal again").setFocus()
    desk.press("Tab")
    assert desk.button("+ Section").hasFocus()


def test_too_many_questions_are_explained_and_cannot_be_printed(desk):
    desk.page.make.section.count.setValue(600)
    desk.settle()
    assert desk.page.make.warning.text().startswith("Only 556 hands fit")
    assert not desk.button("Print…").isEnabled()


def test_the_pdf_has_real_text_a_key_on_its_own_page_and_a_short_footer(desk, tmp_path):
    desk.type("三年级 <b>&")
    desk.click("Layout", "A line for each step")
    desk.pick("Export", "PDF")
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
    desk.click("Print…")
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
    desk.click("Layout", "For two-sided printing", "Print…")
    key, blank = texts(tmp_path / "printed.pdf")
    assert ("Answer key" in key, blank) == (True, "")
    assert round(PdfReader(tmp_path / "printed.pdf").pages[0].mediabox.width) == 612


@pytest.mark.skipif(sys.platform != "linux", reason="./run test installs the font on Linux")
def test_digits_beside_letters_can_be_copied_from_a_pdf_in_noto_cjk(desk, qapp, tmp_path):
    assert QFontDatabase.hasFamily("Noto Sans CJK SC"), "install fonts-noto-cjk"
    usual = qapp.font()
    qapp.setFont(QFont("Noto Sans CJK SC"))
    try:
        desk.page.make.title.setText("Code 7K2M")
        desk.settle()
        desk.pick("Export", "PDF")
        desk.choose_file(tmp_path / "sheet")
    finally:
        qapp.setFont(usual)
    assert "Code 7K2M" in texts(tmp_path / "sheet.pdf")[0]


def ranks(app):
    return [question.challenge.ranks for question in app.page.editor.sheet.questions(0)]


def test_a_paper_is_built_edited_and_survives_a_restart_and_a_change_of_language(desk):
    desk.pick("Beginner rules", "Three cards")
    desk.page.make.section.count.setValue(4)
    desk.click("+ Section")
    desk.pick("Three cards rules", "Classic")
    desk.page.make.section.points.setValue(5)
    desk.settle()
    before = ranks(desk)
    desk.click("Swap")
    assert ranks(desk)[4] != before[4]
    desk.click("Undo", "Edit")
    desk.page.focusWidget().setText("1 5 5 5")
    desk.press("Return")
    desk.qtbot.waitUntil(lambda: ranks(desk)[4] == (1, 5, 5, 5))
    desk.click("↓", "Remove")
    assert desk.page.make.totals.text() == "Questions: 13  ·  49 points"
    kept = desk.page.editor.sheet
    desk.set_language("zh_CN")
    desk.restart()
    desk.window.open("worksheets")
    desk.settle()
    assert desk.page.editor.sheet == kept


def test_a_shared_sheet_opens_again_and_a_key_apart_gets_its_own_file(desk, tmp_path):
    desk.click("Layout")
    desk.page.make.form.key.setCurrentText("In a file of its own")
    desk.settle()
    hands = ranks(desk)
    desk.pick("Export", "Cal24")
    desk.choose_file(tmp_path / "a")
    desk.pick("Export", "Word")
    for name in ("a", "k"):
        desk.choose_file(tmp_path / name)
    assert sorted(path.name for path in tmp_path.glob("?.*")) == ["a.cal24", "a.docx", "k.docx"]
    desk.click("New")
    assert ranks(desk) != hands
    desk.pick("Untitled paper", "Open a .cal24 file")
    desk.choose_file(tmp_path / "a.cal24")
    assert ranks(desk) == hands


def test_deal_again_gives_as_many_other_hands(desk):
    before = ranks(desk)
    desk.click("Layout", "Deal again")
    assert len(ranks(desk)) == len(before)
    assert ranks(desk) != before


def test_the_form_names_a_section_and_makes_b_harder(desk):
    desk.page.make.section.name.setText("Warm up")
    desk.click("Layout")
    desk.page.make.form.versions.setCurrentText("A B, with B a step harder")
    desk.settle()
    assert desk.page.editor.sheet.is_stepped
    assert desk.page.editor.section.name == "Warm up"
    desk.page.make.form.versions.setCurrentText("A B")
    desk.settle()
    assert not desk.page.editor.sheet.is_stepped


def test_a_sheet_from_hands_is_dealt_instead_under_the_rules_of_that_page(desk):
    desk.pick("Beginner rules", "Classic")
    desk.click("Solve", "Many hands")
    desk.pick("Classic rules", "Times tables")
    desk.tab._sheet.click()
    desk.settle()
    desk.click("Deal instead")
    assert desk.page.editor.section.own is None
    assert all(map(PRESETS["tables"].could_deal, desk.page.editor.sheet.hands()))


def test_missed_hands_become_a_sheet(table):
    table.give_up()
    table.click("Progress", "As a worksheet")
    assert ranks(table) == [(3, 8, 8, 9)]


def test_unsaved_work_of_a_later_release_is_set_aside(app):
    app.folder.mkdir(exist_ok=True)
    (app.folder / "unsaved.cal24").write_text(newer := '{"format": "cal24 sheet", "version": 9}')
    app.click("Worksheets")
    [kept] = app.folder.glob("unreadable*")
    assert (kept.read_text(), kept.name in app.page.news.text()) == (newer, True)


def test_a_number_box_never_makes_another_number_of_what_is_typed(desk):
    points = desk.page.make.section.points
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
        desk.click("Make", "New")
        desk.page.make.title.setText(title)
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
