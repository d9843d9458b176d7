"""Text, CSV and TSV."""

import csv
import re
from collections import Counter
from itertools import islice

from cal24_gui.core.cards import to_half_width
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.solving.reading.grid import (
    MAX_BYTES,
    MAX_HANDS,
    MAX_LINES,
    SAMPLE,
    Grid,
    most,
    row_of_text,
)

_DELIMITERS = "\t;|,"
_SAMPLE_LENGTH = 2_000_000
# With the quotation mark first, a search skips through a long text at once.
_QUOTED_CELL = re.compile(r'"(?<![^\s;|,，]")(?:[^"]++|"")*+"(?=[\s;|,，]|$)')
_DATA = re.compile(
    r"\d|[\t;|,] *[√×✓✗对错] *(?:[\t;|,]|$)"
)  # It is a digit, or a cell with a tick.
_ONLY_NUMBERS = re.compile(r"[0-9]++(?:[ ,;\t.、，]++[0-9]++)++\s*")


def text_grid(text: str, check_cancelled: CancelCheck) -> Grid:
    lines = split_lines(text)
    _refuse_too_many_hands(lines, check_cancelled)
    csv.field_size_limit(MAX_BYTES)  # By default, a cell ends at 128 KB.
    delimiter = _delimiter(text)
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


def _refuse_too_many_hands(lines: list[str], check_cancelled: CancelCheck) -> None:
    """Reading would find it out too, but only after seconds."""
    plain_hands = 0
    for line in lines:
        check_cancelled()
        if _ONLY_NUMBERS.fullmatch(line):
            plain_hands += 1
        if plain_hands > MAX_HANDS:
            raise Refusal(Cause.TOO_MANY_HANDS, most=MAX_HANDS)


def _delimiter(text: str) -> str:
    """Of the marks that most lines of data have, gives the one that makes the evenest rows."""
    records = _QUOTED_CELL.sub("0", text[:_SAMPLE_LENGTH]).splitlines()
    sample = [to_half_width(line[:5000]) for line in islice(filter(str.strip, records), SAMPLE)]
    data = [line for line in sample if _DATA.search(line)] or sample
    usual = [mark for mark in _DELIMITERS if most(mark in line for line in data)]

    def evenness(mark: str) -> int:
        return max(Counter(line.count(mark) for line in sample if mark in line).values())

    return max(usual, key=evenness, default="\t")


def _end_of_record(lines: list[str], start: int, delimiter: str) -> int:
    """A quoted cell may go on over several lines. A stray quotation mark swallows none."""
    if lines[start].count('"') % 2 == 0:
        return start + 1
    onward = (lines[at] for at in range(start, len(lines)))
    reader = csv.reader(onward, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        next(reader)
    except csv.Error:
        return start + 1
    return start + reader.line_num


def count_records(text: str) -> int:
    """Counts the rows that are not blank, without making them."""
    return len(re.findall(r"(?m)^[ \t;|,]*+[^\s]", _QUOTED_CELL.sub("0", text)))
