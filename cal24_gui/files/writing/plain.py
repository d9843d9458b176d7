"""Writes a report as text, CSV or JSON."""

import codecs
import csv
import json
import re
from collections.abc import Iterable, Sequence
from typing import BinaryIO

from cal24_gui.files.writing.report import Report

_TAKEN_FOR_MORE = re.compile(r"\s*[=+@-]|[0-9]+(?:[-/:][0-9]+)+$|0[0-9]+$")


def write_text(report: Report, file: BinaryIO) -> None:
    for line in report.lines():
        file.write(f"{line}\n".encode())


def write_csv(report: Report, file: BinaryIO) -> None:
    write_rows(report.rows(), file)


def write_rows(rows: Iterable[Sequence[object]], file: BinaryIO) -> None:
    """Excel needs the byte-order mark."""
    csv.writer(codecs.getwriter("utf-8-sig")(file)).writerows(map(_as_text, row) for row in rows)


def _as_text(cell: object) -> object:
    """Excel would run =3x8 and make a date of 8/3. Cal24's own text has − and ÷, and is safe."""
    return f"'{cell}" if isinstance(cell, str) and _TAKEN_FOR_MORE.match(cell) else cell


def write_json(report: Report, file: BinaryIO) -> None:
    """One solution a line, written piece by piece: the list may be huge."""
    file.write(b"[")
    before_hand = ""
    for solved in report.hands:
        challenge = solved.challenge
        start = f'{{"hand": {list(challenge.ranks)}, "target": {challenge.target}, "solutions": ['
        file.write(f"{before_hand}\n  {start}".encode())
        before_hand, before_solution = ",", ""
        for solution in report.solutions(solved):
            fields = {
                "expression": str(solution),
                "steps": solution.steps,
                "technique": solution.technique,
            }
            if report.explain:
                fields["explanation"] = report.labels.explanation(solution.tree)
            entry = json.dumps(fields, ensure_ascii=False)
            file.write(f"{before_solution}\n    {entry}".encode())
            before_solution = ","
        file.write(b"\n  ]}" if solved.solutions else b"]}")
    file.write(b"\n]\n")
