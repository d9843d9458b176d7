"""Tells what kind of file a list is. Its content says so, not its name."""

import re
from collections.abc import Iterable
from dataclasses import replace
from io import BytesIO
from os import PathLike
from pathlib import Path
from zipfile import ZipFile

from cal24_gui.core.presets import PRESETS
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import CancelCheck, never_cancelled
from cal24_gui.files.reading.json_list import json_grids
from cal24_gui.files.reading.text import count_records, text_grid
from cal24_gui.files.reading.word import word_grids
from cal24_gui.files.reading.workbook import workbook_grids
from cal24_gui.files.reading.workbook_cells import ods_cells, xls_corners, xlsx_cells
from cal24_gui.solving.reading.grid import (
    MAX_ANSWERS,
    MAX_BYTES,
    TITLE_ROWS,
    Caveats,
    Grid,
    require_bytes,
    without_hidden_columns,
)
from cal24_gui.solving.reading.hand_list import HandList, read_list, require_something
from cal24_gui.solving.reading.line import Expected, expected_for

SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx", ".xls", ".ods", ".docx", ".json", ".jsonl")

_NOT_UNICODE = {"gb18030": "GBK", "cp1252": "Windows-1252"}  # People know them by these names.
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_JSON = re.compile(r'\s*(\[\s*[\[{"]|\{\s*")')
_MARKUP = re.compile(r"\s*(%PDF|\{\\rtf|<[?!]|<html|<table|MIME-Version)", re.I)


def read_grids(source: Path | str, check_cancelled: CancelCheck) -> list[Grid]:
    """Reads a file, or pasted text, as it shows."""
    content, caveats = _content(source)
    return list(map(without_hidden_columns, _grids(content, caveats, check_cancelled)))


def read_class_grids(source: Path | str, check_cancelled: CancelCheck) -> list[Grid]:
    """Hidden columns are read here, since hiding one does not take its marks back.

    Text with more rows than a class may have is refused before it is parsed.
    """
    content, caveats = _content(source)
    if isinstance(content, str):
        rows = content.count("{") if _JSON.match(content) else count_records(content)
        if rows > MAX_ANSWERS + TITLE_ROWS:
            raise Refusal(Cause.TOO_MANY_ANSWERS, most=MAX_ANSWERS)
    return _grids(content, caveats, check_cancelled)


def _content(source: Path | str) -> tuple[str | bytes, Caveats]:
    """Gives the bytes of an office file, and the text of any other."""
    if isinstance(source, str):
        require_bytes(len(source))
        return source.removeprefix("\ufeff"), Caveats()
    with source.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    require_bytes(len(data))
    return (data, Caveats()) if data.startswith((_ZIP, _OLD_OFFICE)) else _decode(data)


def _grids(content: str | bytes, caveats: Caveats, check_cancelled: CancelCheck) -> list[Grid]:
    if isinstance(content, bytes):
        return _from_office(content, check_cancelled)
    if _MARKUP.match(content) or "\0" in content:
        raise Refusal(Cause.NOT_A_LIST)
    if _JSON.match(content):
        grids = json_grids(content, check_cancelled)
    else:
        grids = [text_grid(content, check_cancelled)]
    return [grid._replace(caveats=caveats) for grid in grids]


def _decode(data: bytes) -> tuple[str, Caveats]:
    from charset_normalizer import from_bytes  # It is slow to load.

    # The library favours what looks like prose, and a table of ticks or sums does not. With one
    # byte to judge by, it takes UTF-8 if the file decodes so, and otherwise Chinese before Western.
    encodings = ["utf_8", "utf_16", *_NOT_UNICODE]
    match = from_bytes(
        data,
        steps=1,
        chunk_size=1,
        threshold=100,
        cp_isolation=encodings,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise Refusal(Cause.NOT_A_LIST)
    return str(match).removeprefix("\ufeff"), Caveats(_NOT_UNICODE.get(match.encoding, ""))


def _from_office(data: bytes, check_cancelled: CancelCheck) -> list[Grid]:
    try:
        if data.startswith(_ZIP):
            return _from_zip(data, check_cancelled)
        return _from_old_office(data, check_cancelled)
    except Refusal:
        raise
    except Exception as error:  # The libraries let through whatever their parsers raise.
        raise Refusal(Cause.DAMAGED_FILE) from error


def _from_zip(data: bytes, check_cancelled: CancelCheck) -> list[Grid]:
    with ZipFile(BytesIO(data)) as archive:
        require_bytes(sum(entry.file_size for entry in archive.infolist()))
        names = archive.namelist()
        if "xl/workbook.xml" in names:
            return workbook_grids(data, xlsx_cells(archive), check_cancelled)
        if "mimetype" in names and b"spreadsheet" in archive.read("mimetype"):
            if b"encryption-data" in archive.read("META-INF/manifest.xml"):
                raise Refusal(Cause.PASSWORD)
            return workbook_grids(data, ods_cells(archive), check_cancelled)
        if any(name.startswith("word/document") for name in names):
            return word_grids(data, check_cancelled)
    raise Refusal(Cause.NOT_A_LIST)


def _from_old_office(data: bytes, check_cancelled: CancelCheck) -> list[Grid]:
    """An old Office file is a container, which names what it holds in UTF-16."""

    def holds(stream: str) -> bool:
        return f"{stream}\0".encode("utf-16-le") in data

    if holds("EncryptedPackage"):
        raise Refusal(Cause.PASSWORD)
    if holds("WordDocument") or not (holds("Workbook") or holds("Book")):
        raise Refusal(Cause.NOT_A_LIST)
    grids = workbook_grids(data, xls_corners(data), check_cancelled)
    return [grid._replace(caveats=Caveats(may_hide_cells=True)) for grid in grids]


def read_hands(
    path: str | PathLike[str], cards: int = 4, columns: Iterable[int] | None = None
) -> HandList:
    """Reads the hands in a text, CSV, workbook, Word or JSON file. `columns` count from 1.

    Raises OSError if it cannot be opened, and ValueError if it is damaged, empty, too large, of
    another type, or has more columns that might be cards than a hand has cards.
    """
    expected, countdown = Expected(cards), expected_for(PRESETS["countdown"])
    if cards == countdown.size:  # No deck has a card as high as Countdown's targets.
        expected = replace(expected, targets=countdown.targets)
    found = read_list(read_grids(Path(path), never_cancelled), expected, columns)
    require_something(found)
    return found
