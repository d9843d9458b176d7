"""Builds the documents to export: solutions, a sheet, a class's marks, scores and slips."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any, BinaryIO

from cal24_gui.core.batch import Batch, Solved
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.files.sheet_file import sheet_json
from cal24_gui.files.writing.document import Content, Document
from cal24_gui.paper.booklet import Booklet, Part, report_booklet, sheet_booklet
from cal24_gui.paper.marks_export import marks_document
from cal24_gui.paper.report import Report
from cal24_gui.paper.slips import Handout, handout
from cal24_gui.paper.table import Table, marks_table
from cal24_gui.teach.classes.marks import Marks
from cal24_gui.teach.classes.slips import slips_for
from cal24_gui.teach.papers.sheet import Sheet
from cal24_gui.words.lists import too_large_text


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


def sheet_document(sheet: Sheet, part: Part, check_cancelled: CancelCheck) -> Document:
    booklet = partial(sheet_booklet, sheet, part, check_cancelled)
    return Document(
        Content.SHEET if part.questions else Content.KEY,
        json=[sheet_json(sheet)],
        write_pdf=lambda file: _write_pdf(booklet(), file, check_cancelled),
        write_word=lambda file: _write_word(booklet(), file, check_cancelled),
    )


def class_document(
    marks: Marks, title: str, paper: str, with_ranks: bool, check_cancelled: CancelCheck
) -> Document:
    def write_pdf(file: BinaryIO) -> None:
        _write_pdf(marks_table(marks, title, paper, with_ranks), file, check_cancelled)

    return replace(marks_document(marks), write_pdf=write_pdf)


def term_document(table: Table, check_cancelled: CancelCheck) -> Document:
    return Document(
        Content.SCORES,
        table.rows,
        [16] * len(table.rows[0]),
        write_pdf=lambda file: _write_pdf(table, file, check_cancelled),
    )


def slips_document(marks: Marks, title: str, paper: str, check_cancelled: CancelCheck) -> Document:
    slips = handout(slips_for(marks, check_cancelled), title, paper)
    return Document(
        Content.SLIPS,
        write_pdf=lambda file: _write_pdf(slips, file, check_cancelled),
        write_word=lambda file: _write_word(slips, file, check_cancelled),
    )


def _write_pdf(
    printed: Booklet | Handout | Table, file: BinaryIO, check_cancelled: CancelCheck
) -> None:
    # These load QtGui, which a command that writes only text must do without.
    from cal24_gui.paper import pdf, slip_pages, table_pages

    if isinstance(printed, Booklet):
        pages: Iterable[Any] = (page.draw for page in pdf.booklet_pages(printed))
    elif isinstance(printed, Handout):
        pages = slip_pages.slip_pages(printed)
    else:
        pages = table_pages.table_pages(printed)
    pdf.write_pages(pages, printed.title, printed.paper, file, check_cancelled)


def _write_word(printed: Booklet | Handout, file: BinaryIO, check_cancelled: CancelCheck) -> None:
    from cal24_gui.paper import slip_word, word  # python-docx is slow to load.

    if isinstance(printed, Booklet):
        word.write_word(printed, file, check_cancelled)
    else:
        slip_word.write_slips(printed, file, check_cancelled)
