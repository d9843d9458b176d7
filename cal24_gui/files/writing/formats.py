"""The one table of the formats that a report can be written in."""

from collections.abc import Callable, Collection, Iterable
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
    return FORMATS[format_name_of(path, FORMATS)]


def format_name_of(path: Path, names: Iterable[str]) -> str:
    by_suffix = {FORMATS[name].suffix: name for name in names}
    return by_suffix[suffix_of(path, by_suffix)]


def suffix_of(path: Path, known: Collection[str]) -> str:
    if path.suffix.lower() not in known:
        raise Refusal(Cause.UNKNOWN_FORMAT, text=path.name, formats=" ".join(known))
    return path.suffix.lower()
