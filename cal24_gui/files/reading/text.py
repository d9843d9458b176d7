"""Text, CSV and TSV."""

import csv
import re
from collections import Counter
from itertools import islice

from cal24_gui.core.cards import narrow
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.teach.reading.grid import MAX_HANDS, MAX_LINES, SAMPLE, Grid, most, row_of_text

_DELIMITERS = "\t;|,"
_MAX_LINES_A_CELL = 30
_ONLY_NUMBERS = re.compile(r"[0-9]++(?:[ ,;\t.、，]++[0-9]++)++\s*")


def text_grid(text: str, check_cancelled: CancelCheck) -> Grid:
    lines = split_lines(text)
    # Reading would find it out too, but only after seconds.
    plain_hands = islice(filter(_ONLY_NUMBERS.fullmatch, lines), MAX_HANDS + 1)
    if len(list(plain_hands)) > MAX_HANDS:
        raise Refusal(Cause.TOO_MANY_HANDS, most=MAX_HANDS)
    delimiter = _delimiter(lines)
    rows, start = [], 0
    while start < len(lines):
        check_cancelled()
        end = _end_of_record(lines, start, delimiter)
        row = row_of_text(start + 1, "\n".join(lines[start:end]), delimiter)
        if row.cells:
            rows.append(row)
        start = end
    return Grid(rows, delimiter=delimiter)


def split_lines(text: str) -> list[str]:
    """Splits as an editor numbers lines. `splitlines` would break at a form feed too."""
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n", MAX_LINES)
    if len(lines) > MAX_LINES:
        raise Refusal(Cause.TOO_MANY_LINES, most=MAX_LINES)
    return lines


def _delimiter(lines: list[str]) -> str:
    """Of the marks that most lines with numbers have, takes the one with the evenest rows."""
    start = narrow("\n".join(line[:5000] for line in islice(filter(str.strip, lines), SAMPLE)))
    sample = re.sub(r'"[^"]{0,500}"', "0", start).split("\n")
    data = [line for line in sample if re.search(r"\d", line)]
    usual = [mark for mark in _DELIMITERS if most(mark in line for line in data)]

    def evenness(mark: str) -> int:
        return max(Counter(line.count(mark) for line in sample if mark in line).values())

    return max(usual, key=evenness, default="\t")


def _end_of_record(lines: list[str], start: int, delimiter: str) -> int:
    """A quoted cell may go on over several lines. A stray quotation mark swallows none."""
    if lines[start].count('"') % 2 == 0:
        return start + 1
    onward = lines[start : start + _MAX_LINES_A_CELL]
    reader = csv.reader(onward, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        next(reader)
    except csv.Error:
        return start + 1
    return start + reader.line_num
