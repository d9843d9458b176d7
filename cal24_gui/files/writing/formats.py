"""The one table of the formats that a report can be written in."""

from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO, NamedTuple

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.files.writing.plain import write_csv, write_json, write_text
from cal24_gui.files.writing.report import Report
from cal24_gui.files.writing.workbook import write_workbook

Writer = Callable[[Report, BinaryIO], None]


class Format(NamedTuple):
    suffix: str
    is_text: bool  # so it may go to a terminal
    write: Writer | None  # None where it is drawn, which takes Qt: see `ui.paper.writers`


FORMATS = {
    "xlsx": Format(".xlsx", False, write_workbook),
    "pdf": Format(".pdf", False, None),
    "csv": Format(".csv", True, write_csv),
    "text": Format(".txt", True, write_text),
    "json": Format(".json", True, write_json),
}


def format_of(path: Path) -> Format:
    for form in FORMATS.values():
        if form.suffix == path.suffix.lower():
            return form
    suffixes = [form.suffix for form in FORMATS.values()]
    raise Refusal(Cause.UNKNOWN_FORMAT, text=path.name, formats=" ".join(suffixes))
