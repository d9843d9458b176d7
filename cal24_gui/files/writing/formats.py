"""The one table of formats, for every kind of document that Cal24 writes."""

from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO, NamedTuple

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.files.writing import writers
from cal24_gui.files.writing.document import Content, Document


class Format(NamedTuple):
    name: str  # The command line knows it by this.
    suffix: str
    write: Callable[[Document, BinaryIO], None]
    contents: set[Content]
    is_text: bool = False  # Only text may go to a terminal.


_LISTS = {Content.SOLUTIONS, Content.MARKS}
_PAPERS = {Content.SHEET, Content.KEY}

FORMATS = (
    Format("xlsx", ".xlsx", writers.write_workbook, _LISTS),
    Format("pdf", ".pdf", writers.write_pdf, {Content.SOLUTIONS, *_PAPERS}),
    Format("docx", ".docx", writers.write_word, _PAPERS),
    Format("csv", ".csv", writers.write_csv, {*_LISTS, Content.HISTORY}, is_text=True),
    Format("text", ".txt", writers.write_text, _LISTS, is_text=True),
    Format("json", ".json", writers.write_json, _LISTS, is_text=True),
    Format("cal24", ".cal24", writers.write_json, {Content.SHEET}),
)


def formats_for(content: Content) -> dict[str, Format]:
    return {each.name: each for each in FORMATS if content in each.contents}


def format_of(path: Path, content: Content) -> Format:
    """The format that a file's name asks for. Refuses one that cannot hold this content."""
    by_suffix = {each.suffix: each for each in formats_for(content).values()}
    if path.suffix.lower() not in by_suffix:
        raise Refusal(Cause.UNKNOWN_FORMAT, text=path.name, formats=" ".join(by_suffix))
    return by_suffix[path.suffix.lower()]
