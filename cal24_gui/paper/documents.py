"""The documents that can be printed. QtGui is loaded only if one is, since text needs none."""

import os
import sys
from collections.abc import Iterable
from functools import cache
from typing import BinaryIO

from cal24_gui.core.batch import Batch, Solved
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.files.sheet_file import sheet_json
from cal24_gui.files.writing.document import Content, Document, Printable
from cal24_gui.files.writing.report import Report
from cal24_gui.teach.sheet import Sheet
from cal24_gui.words.lists import report_labels, too_large_text
from cal24_gui.words.sheet import title


def solutions_document(
    hands: Iterable[Solved], steps: bool, explain: bool, check_cancelled: CancelCheck
) -> Document:
    report = Report(hands, report_labels(), steps, check_cancelled, explain)

    def printable() -> Printable:
        from cal24_gui.paper.flow import write_report

        class Printed:
            def write_pdf(self, file: BinaryIO) -> None:
                load_fonts()
                write_report(report, file)

            def write_word(self, file: BinaryIO) -> None:
                raise NotImplementedError

        return Printed()

    def left_out() -> str:
        return too_large_text(hands.too_large.values()) if isinstance(hands, Batch) else ""

    return Document(
        Content.SOLUTIONS,
        report.rows(),
        report.widths,
        report.lines(),
        report.json(),
        printable,
        left_out,
    )


def sheet_document(sheet: Sheet, content: Content, check_cancelled: CancelCheck) -> Document:
    """`content` is the sheet, with its key if that goes after it, or else the key alone."""

    def printable() -> Printable:
        from cal24_gui.paper.booklet import SheetPart, pages
        from cal24_gui.paper.paper import write_pdf
        from cal24_gui.paper.word import write_word

        load_fonts()
        part = SheetPart.KEY if content is Content.KEY else SheetPart.MAIN

        class Printed:
            def write_pdf(self, file: BinaryIO) -> None:
                drawn = pages(sheet, part, check_cancelled)
                write_pdf(drawn, sheet.options.paper, title(sheet), file, check_cancelled)

            def write_word(self, file: BinaryIO) -> None:
                write_word(
                    sheet, part is not SheetPart.KEY, part.has_key(sheet), file, check_cancelled
                )

        return Printed()

    return Document(content, json=[sheet_json(sheet)], printable=printable)


@cache
def load_fonts() -> object:
    """Gives the application that holds them, which the cache keeps alive."""
    from PySide6.QtGui import QGuiApplication

    from cal24_gui.paper.typeset import choose_font

    if running := QGuiApplication.instance():
        return running
    if sys.platform == "linux":  # elsewhere there is always a display, and offscreen has no fonts
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QGuiApplication(["cal24"])
    choose_font()
    return app
