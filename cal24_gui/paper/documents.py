"""Builds the documents of solutions and of sheets. The PDF and Word writers load only if used."""

from collections.abc import Iterable
from typing import BinaryIO

from cal24_gui.core.batch import Batch, Solved
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.files.sheet_file import sheet_json
from cal24_gui.files.writing.document import Content, Document
from cal24_gui.files.writing.report import Report
from cal24_gui.paper.booklet import Booklet, report_booklet, sheet_booklet
from cal24_gui.teach.papers.sheet import KeyPlace, Sheet
from cal24_gui.words.lists import report_labels, too_large_text


def solutions_document(
    hands: Iterable[Solved], steps: bool, explain: bool, check_cancelled: CancelCheck
) -> Document:
    report = Report(hands, report_labels(), steps, check_cancelled, explain)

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


def _write_pdf(booklet: Booklet, file: BinaryIO, check_cancelled: CancelCheck) -> None:
    from cal24_gui.paper.pdf import write_pdf

    write_pdf(booklet, file, check_cancelled)


def _write_word(booklet: Booklet, file: BinaryIO, check_cancelled: CancelCheck) -> None:
    from cal24_gui.paper.word import write_word

    write_word(booklet, file, check_cancelled)
