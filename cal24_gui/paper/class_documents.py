"""Builds the documents of a marked class. The PDF and Word writers load only if used."""

from dataclasses import replace
from typing import BinaryIO

from cal24_gui.core.tasks import CancelCheck
from cal24_gui.files.writing.document import Content, Document
from cal24_gui.teach.classes.marks import Marks
from cal24_gui.teach.classes.slips import slips_for
from cal24_gui.teach.papers.sheet import Sheet
from cal24_gui.words.marks import marks_document
from cal24_gui.words.slips import handout


def class_document(marks: Marks, title: str, paper: str, check_cancelled: CancelCheck) -> Document:
    def write_pdf(file: BinaryIO) -> None:
        from cal24_gui.paper.class_pages import class_pages
        from cal24_gui.paper.pdf import write_pages

        write_pages(class_pages(marks, title, paper), title, paper, file, check_cancelled)

    return replace(marks_document(marks), write_pdf=write_pdf)


def slips_document(
    marks: Marks, sheet: Sheet, title: str, check_cancelled: CancelCheck
) -> Document:
    slips = handout(slips_for(marks, sheet, check_cancelled), title, sheet.options.paper)

    def write_pdf(file: BinaryIO) -> None:
        from cal24_gui.paper.pdf import write_pages
        from cal24_gui.paper.slip_pages import slip_pages

        write_pages(slip_pages(slips), slips.title, slips.paper, file, check_cancelled)

    def write_word(file: BinaryIO) -> None:
        from cal24_gui.paper.slip_word import write_slips

        write_slips(slips, file, check_cancelled)

    return Document(Content.SLIPS, write_pdf=write_pdf, write_word=write_word)
