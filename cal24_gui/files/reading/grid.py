"""Turns a file or pasted text into numbered rows of cells."""

import csv
import json
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from io import BytesIO, StringIO
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cal24_gui.core.cards import narrow
from cal24_gui.core.reasons import Cause, Refusal

MAX_MEGABYTES = 20
SAMPLE = 200  # rows that are looked at to see how a file is laid out

_MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
_DELIMITERS = "\t;|,"
_WHOLE_AS_DECIMAL = re.compile(r"^(\d+)[.,]0+$")


class Row(NamedTuple):
    line: int
    cells: list[str]


class Grid(NamedTuple):
    """Rows that are not blank, read as they are asked for."""

    rows: Iterator[Row]
    sheet: str = ""


def read_file(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(_MAX_BYTES + 1)
    _require_small(len(data))
    return data


def grids(source: bytes | str) -> Iterator[Grid]:
    """One for each sheet. The content, not the name, says what kind of file it is."""
    _require_small(len(source))
    if isinstance(source, bytes) and source.startswith(b"PK"):
        yield from _workbook(source)
        return
    text = source if isinstance(source, str) else _decode(source)
    text = text.removeprefix("\ufeff")
    is_json = re.match(r'\s*(\[\s*[\[{"]|\{\s*")', text)
    yield Grid(_json_rows(text) if is_json else _text_rows(text))


def _require_small(size: int) -> None:
    if size > _MAX_BYTES:
        raise Refusal(Cause.FILE_TOO_LARGE, most=MAX_MEGABYTES)


def _decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # Left to itself, it takes short Chinese files for Korean or Big5.
    encodings = ["utf_8", "utf_16", "gb18030", "cp1252"]
    match = from_bytes(data, cp_isolation=encodings, threshold=1.0).best()
    if match is None or re.match(r"%PDF|\{\\rtf", text := str(match)) or "\0" in text:
        raise Refusal(Cause.NOT_A_LIST)
    return text


def _rows(numbered: Iterable[tuple[int, Iterable[object]]]) -> Iterator[Row]:
    for line, values in numbered:
        cells = ["" if value is None else narrow(str(value)).strip() for value in values]
        if any(cells):
            yield Row(line, [_WHOLE_AS_DECIMAL.sub(r"\1", cell) for cell in cells])


def _text_rows(text: str) -> Iterator[Row]:
    def lines() -> Iterator[tuple[int, str]]:
        numbered = enumerate(StringIO(text, newline=None), 1)
        return ((number, line) for number, line in numbered if not line.isspace())

    sample = [re.sub(r'"[^"]*"', "0", narrow(line)) for _, line in islice(lines(), SAMPLE)]
    return _rows(_cells(lines(), _delimiter(sample)))


def _delimiter(sample: list[str]) -> str:
    """Of the marks that most lines with numbers have, the one that gives the evenest rows."""
    data = [line for line in sample if re.search(r"\d", line)]
    usual = [mark for mark in _DELIMITERS if 2 * sum(mark in line for line in data) > len(data)]

    def evenness(mark: str) -> int:
        return max(Counter(line.count(mark) for line in sample if mark in line).values())

    return max(usual, key=evenness, default="\t")


def _cells(lines: Iterator[tuple[int, str]], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Line by line, so that one stray quotation mark cannot swallow the lines after it."""
    for number, line in lines:
        quoted = '"' in line and len(line) < csv.field_size_limit()
        plain = line if delimiter in line else narrow(line)
        yield (
            number,
            next(csv.reader([plain], delimiter=delimiter, skipinitialspace=True))
            if quoted
            else plain.split(delimiter),
        )


def _json_rows(text: str) -> Iterator[Row]:
    """Cal24's own export, or a list of hands. An entry's place stands in for its line."""
    try:
        entries = json.loads(text)
    except (ValueError, RecursionError):
        raise Refusal(Cause.DAMAGED_FILE) from None
    if not isinstance(entries, list):
        raise Refusal(Cause.NOT_A_LIST)
    if any(isinstance(entry, dict) for entry in entries):
        yield Row(0, ["Hand", "Target", "No.", "Solution"])
    yield from _rows(
        (
            place,
            [entry.get("hand", "?"), entry.get("target"), 1]
            if isinstance(entry, dict)
            else [entry],
        )
        for place, entry in enumerate(entries, 1)
    )


def _workbook(data: bytes) -> Iterator[Grid]:
    from zipfile import ZipFile

    from openpyxl import load_workbook

    try:
        with ZipFile(BytesIO(data)) as archive:
            _require_small(sum(entry.file_size for entry in archive.infolist()))
            if "xl/workbook.xml" not in archive.namelist():
                raise Refusal(Cause.NOT_A_LIST)
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            book = load_workbook(BytesIO(data), read_only=True, data_only=True)
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            for sheet in sheets:
                sheet.reset_dimensions()  # other programs misstate them
            read = [list(_rows(enumerate(sheet.values, 1))) for sheet in sheets]
    except Refusal:
        raise
    except Exception as error:  # openpyxl lets through whatever zipfile or the XML parser raises
        raise Refusal(Cause.DAMAGED_FILE) from error
    for sheet, rows in zip(sheets, read, strict=True):
        yield Grid(iter(rows), sheet.title if len(sheets) > 1 else "")
