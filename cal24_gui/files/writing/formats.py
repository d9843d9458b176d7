"""The one table of formats, for every kind of document that Cal24 writes.

Each writer must escape a user's text, so that it is never read as a formula or as markup.
"""

import codecs
import csv
import re
from collections.abc import Callable
from io import StringIO
from itertools import islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.files.writing.document import Content, Document

_FORMULA_OR_DATE = re.compile(r"\s*[=+@-]|[0-9]+(?:[-/:][0-9]+)+$|0[0-9]+$")
_ROWS_AT_A_TIME = 100


class Format(NamedTuple):
    name: str  # The command line knows it by this.
    suffix: str
    write: Callable[[Document, BinaryIO], None]
    contents: set[Content]
    is_text: bool = False  # Only text may go to a terminal.


def _write_text(document: Document, file: BinaryIO) -> None:
    for line in document.lines:
        file.write(f"{line}\n".encode(errors="replace"))


def _write_json(document: Document, file: BinaryIO) -> None:
    for piece in document.json:
        file.write(piece.encode(errors="replace"))


def _write_pdf(document: Document, file: BinaryIO) -> None:
    assert document.write_pdf
    document.write_pdf(file)


def _write_word(document: Document, file: BinaryIO) -> None:
    assert document.write_word
    document.write_word(file)


def _write_csv(document: Document, file: BinaryIO) -> None:
    """Without a byte-order mark, Excel would not read the file as UTF-8."""
    file.write(codecs.BOM_UTF8)
    rows = (map(_csv_cell, row) for row in document.rows)
    while batch := list(islice(rows, _ROWS_AT_A_TIME)):
        csv.writer(text := StringIO()).writerows(batch)
        file.write(text.getvalue().encode(errors="replace"))


def _csv_cell(cell: object) -> object:
    """Excel would run =3x8 and make a date of 8/3. Cal24's own text has − and ÷, and is safe."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA_OR_DATE.match(cell) else cell


def _write_workbook(document: Document, file: BinaryIO) -> None:
    from cal24_gui.files.writing.workbook import write_workbook  # openpyxl is slow to load.

    write_workbook(document, file)


_LISTS = {Content.SOLUTIONS, Content.MARKS}
_PAPERS = {Content.SHEET, Content.KEY, Content.SLIPS}

FORMATS = (
    Format("xlsx", ".xlsx", _write_workbook, {*_LISTS, Content.SCORES}),
    Format("pdf", ".pdf", _write_pdf, {*_LISTS, *_PAPERS, Content.SCORES}),
    Format("docx", ".docx", _write_word, _PAPERS),
    Format("csv", ".csv", _write_csv, {*_LISTS, Content.SCORES, Content.HISTORY}, is_text=True),
    Format("text", ".txt", _write_text, _LISTS, is_text=True),
    Format("json", ".json", _write_json, _LISTS, is_text=True),
    Format("cal24", ".cal24", _write_json, {Content.SHEET}),
)


def formats_for(content: Content) -> dict[str, Format]:
    return {each.name: each for each in FORMATS if content in each.contents}


def formats_by_suffix(content: Content) -> dict[str, Format]:
    return {each.suffix: each for each in formats_for(content).values()}


def format_of(path: Path, content: Content) -> Format:
    """Finds the format that a file's name asks for, or refuses if it cannot hold the content."""
    by_suffix = formats_by_suffix(content)
    if path.suffix.lower() not in by_suffix:
        raise Refusal(Cause.UNKNOWN_FORMAT, text=path.name, formats=" ".join(by_suffix))
    return by_suffix[path.suffix.lower()]
