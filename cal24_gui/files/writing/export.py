"""The formats of a report, and writing the plain ones. `ui.paper` draws PDF."""

import codecs
import csv
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.files.writing.report import Report
from cal24_gui.files.writing.workbook import write_workbook

Writer = Callable[[Report, BinaryIO], None]


def write_text(report: Report, file: BinaryIO) -> None:
    for line in report.lines():
        file.write(f"{line}\n".encode())


def write_csv(report: Report, file: BinaryIO) -> None:
    write_rows(report.rows(), file)


def write_rows(rows: Iterable[Sequence[object]], file: BinaryIO) -> None:
    """Excel needs the byte-order mark. The true signs − and ÷ keep it from seeing dates."""
    csv.writer(codecs.getwriter("utf-8-sig")(file)).writerows(rows)


def write_json(report: Report, file: BinaryIO) -> None:
    """One solution a line, written piece by piece: the list may be huge."""
    report = replace(report, steps=True)
    file.write(b"[")
    for count, solved in enumerate(report.hands):
        challenge = solved.challenge
        start = f'{{"hand": {list(challenge.ranks)}, "target": {challenge.target}, "solutions": ['
        file.write(f"{',' * bool(count)}\n  {start}".encode())
        for number, (expression, steps) in enumerate(report.solutions(solved)):
            entry = json.dumps({"expression": expression, "steps": steps}, ensure_ascii=False)
            file.write(f"{',' * bool(number)}\n    {entry}".encode())
        file.write(b"\n  ]}" if solved.solutions else b"]}")
    file.write(b"\n]\n")


WRITERS: Mapping[str, Writer] = {
    "text": write_text,
    "csv": write_csv,
    "json": write_json,
    "xlsx": write_workbook,
}
SUFFIXES = {".txt": "text", ".csv": "csv", ".json": "json", ".xlsx": "xlsx", ".pdf": "pdf"}


def format_of(path: Path) -> str:
    try:
        return SUFFIXES[path.suffix.lower()]
    except KeyError:
        raise Refusal(Cause.UNKNOWN_FORMAT, text=path.name, formats=" ".join(SUFFIXES)) from None
