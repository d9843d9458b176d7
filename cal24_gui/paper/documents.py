"""Builds the documents to export: solutions, a sheet, a class's marks and its slips."""

from collections.abc import Iterable
from dataclasses import replace
from typing import BinaryIO, NamedTuple

from cal24_gui.core.batch import Batch, Solved
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.files.sheet_file import sheet_json
from cal24_gui.files.writing.document import Content, Document
from cal24_gui.paper.booklet import Booklet, report_booklet, sheet_booklet
from cal24_gui.paper.marks_table import marks_document
from cal24_gui.paper.report import Report
from cal24_gui.paper.slips import Handout, handout
from cal24_gui.teach.classes.marks import Marks
from cal24_gui.teach.classes.slips import slips_for
from cal24_gui.teach.papers.sheet import KeyPlace, Sheet
from cal24_gui.words.lists import too_large_text


class _ClassGrid(NamedTuple):
    marks: Marks
    title: str
    paper: str


def solutions_document(
    hands: Iterable[Solved], steps: bool, explain: bool, check_cancelled: CancelCheck
) -> Document:
    report = Report(hands, steps, check_cancelled, explain)

    def left_out() -> str:
        return too_large_text(hands.too_large.values()) if isinstance(hands, Batch) else ""

    return Document(
        Content.SOLUTIONS,
        report.rows(),
        report.widths,
        report.lines(),
        report.json(),
        write_pdf=lambda file: _write_pdf(report_booklet(report), file, check_cancelled),
        remark=left_out,
    )


def sheet_document(sheet: Sheet, content: Content, check_cancelled: CancelCheck) -> Document:
    """`content` is the sheet, with its key if that goes after it, or else the key alone."""

    def booklet() -> Booklet:
        key = content is Content.KEY or sheet.options.key is KeyPlace.AFTER
        return sheet_booklet(sheet, check_cancelled, questions=content is Content.SHEET, key=key)

    return Document(
        content,
        json=[sheet_json(sheet)],
        write_pdf=lambda file: _write_pdf(booklet(), file, check_cancelled),
        write_word=lambda file: _write_word(booklet(), file, check_cancelled),
    )


def class_document(marks: Marks, title: str, paper: str, check_cancelled: CancelCheck) -> Document:
    grid = _ClassGrid(marks, title, paper)
    return replace(
        marks_document(marks), write_pdf=lambda file: _write_pdf(grid, file, check_cancelled)
    )


def slips_document(
    marks: Marks, sheet: Sheet, title: str, check_cancelled: CancelCheck
) -> Document:
    slips = handout(slips_for(marks, sheet, check_cancelled), title, sheet.options.paper)
    return Document(
        Content.SLIPS,
        write_pdf=lambda file: _write_pdf(slips, file, check_cancelled),
        write_word=lambda file: _write_word(slips, file, check_cancelled),
    )


def _write_pdf(
    printed: Booklet | Handout | _ClassGrid, file: BinaryIO, check_cancelled: CancelCheck
) -> None:
    # These load QtGui, which a command that writes only text must do without.
    from cal24_gui.paper import class_pages, pdf, slip_pages

    if isinstance(printed, Booklet):
        pages = pdf.booklet_pages(printed)
    elif isinstance(printed, Handout):
        pages = slip_pages.slip_pages(printed)
    else:
        pages = class_pages.class_pages(printed.marks, printed.title, printed.paper)
    pdf.write_pages(pages, printed.title, printed.paper, file, check_cancelled)


def _write_word(printed: Booklet | Handout, file: BinaryIO, check_cancelled: CancelCheck) -> None:
    from cal24_gui.paper import slip_word, word  # python-docx is slow to load.

    if isinstance(printed, Booklet):
        word.write_word(printed, file, check_cancelled)
    else:
        slip_word.write_slips(printed, file, check_cancelled)
