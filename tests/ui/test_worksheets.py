import sys

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtPrintSupport import QPrintDialog, QPrinterInfo


@pytest.fixture
def desk(app):
    app.click("Worksheets")
    return app


def texts(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def test_the_preview_follows_the_form(desk):
    assert desk.page.preview.place.text() == "Page 1 of 2"
    desk.page.form.versions.setCurrentText("A B C")
    desk.settle()
    desk.click("Next page")
    assert desk.page.preview.place.text() == "Page 2 of 6"


def test_too_many_questions_are_explained_and_cannot_be_printed(desk):
    desk.page.form.count.setValue(600)
    desk.settle()
    assert desk.page.warning.text().startswith("Only 556 hands fit")
    assert not desk.button("Print…").isEnabled()


def test_the_pdf_has_real_text_a_key_on_its_own_page_and_the_code(desk, tmp_path):
    desk.type("三年级 <b>&")
    desk.page.form.code.setText("week 3")
    desk.settle()
    desk.click("A line for each step", "Save as PDF…")
    desk.choose_file(tmp_path / "sheet")
    pages = texts(tmp_path / "sheet.pdf")
    assert "三年级<b>&" in pages[0].replace(" ", "")
    assert ["Answer key" in page for page in pages[:3]] == [False, False, True]
    assert all("Code WEEK3" in page and "generator 1" in page for page in pages)
    assert desk.page.sheet.versions[0][0].solutions[0].steps[0] in pages[2]


def has_print_dialog():
    return sys.platform == "linux" or QPrinterInfo.availablePrinterNames()


def test_print_with_no_printer_points_to_the_pdf(desk):
    if has_print_dialog():
        pytest.skip("this system has a print dialog")
    desk.click("Print…")
    assert "Save as PDF" in desk.dialog.text()


def test_print_sends_the_chosen_pages(desk, tmp_path, monkeypatch):
    if not has_print_dialog():
        pytest.skip("with no printer, this system has no print dialog")

    def choose(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        dialog.printer().setFromTo(2, 2)
        return True

    monkeypatch.setattr(QPrintDialog, "exec", choose)
    desk.click("Print…")
    [page] = texts(tmp_path / "printed.pdf")
    assert "Answer key" in page


@pytest.mark.skipif(sys.platform != "linux", reason="./run test installs the font on Linux")
def test_digits_beside_letters_can_be_copied_from_a_pdf_in_noto_cjk(desk, qapp, tmp_path):
    assert QFontDatabase.hasFamily("Noto Sans CJK SC"), "install fonts-noto-cjk"
    usual = qapp.font()
    qapp.setFont(QFont("Noto Sans CJK SC"))
    try:
        desk.page.form.code.setText("7K2M")
        desk.settle()
        desk.click("Save as PDF…")
        desk.choose_file(tmp_path / "sheet")
    finally:
        qapp.setFont(usual)
    assert "Code 7K2M" in texts(tmp_path / "sheet.pdf")[0]
