"""Tells what kind of file a list is. Its content says so, not its name."""

import re
from io import BytesIO
from pathlib import Path

from cal24_gui.core.pulse import Pulse
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.files.reading.grid import MAX_BYTES, Grid, require_size
from cal24_gui.files.reading.sources.json_list import json_grids
from cal24_gui.files.reading.sources.text import text_grid

SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx", ".xls", ".ods", ".docx", ".json", ".jsonl")

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_JSON = re.compile(r'\s*(\[\s*[\[{"]|\{\s*")')
_MARKUP = re.compile(r"\s*(%PDF|\{\\rtf|<[?!]|<html|<table|MIME-Version)", re.I)


def read_grids(source: Path | str, pulse: Pulse) -> list[Grid]:
    """Of a file, or of pasted text."""
    if isinstance(source, str):
        require_size(len(source))
        return _from_text(source, pulse)
    with source.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    require_size(len(data))
    if data.startswith((_ZIP, _OLD_OFFICE)):
        return _from_office(data, pulse)
    return _from_text(_decode(data), pulse)


def _decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # Left to itself, it takes short Chinese files for Korean or Big5.
    encodings = ["utf_8", "utf_16", "gb18030", "cp1252"]
    match = from_bytes(data, cp_isolation=encodings, threshold=1.0).best()
    if match is None:
        raise Refusal(Cause.NOT_A_LIST)
    return str(match)


def _from_text(text: str, pulse: Pulse) -> list[Grid]:
    text = text.removeprefix("\ufeff")
    if _MARKUP.match(text) or "\0" in text:
        raise Refusal(Cause.NOT_A_LIST)
    return json_grids(text, pulse) if _JSON.match(text) else [text_grid(text, pulse)]


def _from_office(data: bytes, pulse: Pulse) -> list[Grid]:
    try:
        return _from_zip(data, pulse) if data.startswith(_ZIP) else _from_old_office(data, pulse)
    except Refusal:
        raise
    except Exception as error:  # the libraries let through whatever their parsers raise
        raise Refusal(Cause.DAMAGED_FILE) from error


def _from_zip(data: bytes, pulse: Pulse) -> list[Grid]:
    from zipfile import ZipFile

    from cal24_gui.files.reading.sources.extent import ods_cells, xlsx_cells
    from cal24_gui.files.reading.sources.word import word_grids
    from cal24_gui.files.reading.sources.workbook import workbook_grids

    with ZipFile(BytesIO(data)) as archive:
        require_size(sum(entry.file_size for entry in archive.infolist()))
        names = archive.namelist()
        if "xl/workbook.xml" in names:
            return workbook_grids(data, xlsx_cells(archive), pulse)
        if "mimetype" in names and b"spreadsheet" in archive.read("mimetype"):
            if b"encryption-data" in archive.read("META-INF/manifest.xml"):
                raise Refusal(Cause.PASSWORD)
            return workbook_grids(data, ods_cells(archive), pulse)
        if any(name.startswith("word/document") for name in names):
            return word_grids(data, pulse)
    raise Refusal(Cause.NOT_A_LIST)


def _from_old_office(data: bytes, pulse: Pulse) -> list[Grid]:
    """It is a container, which names what it holds in UTF-16."""
    from cal24_gui.files.reading.sources.extent import xls_corners
    from cal24_gui.files.reading.sources.workbook import workbook_grids

    def holds(stream: str) -> bool:
        return f"{stream}\0".encode("utf-16-le") in data

    if holds("EncryptedPackage"):
        raise Refusal(Cause.PASSWORD)
    if holds("WordDocument") or not (holds("Workbook") or holds("Book")):
        raise Refusal(Cause.NOT_A_LIST)
    return workbook_grids(data, xls_corners(data), pulse)
