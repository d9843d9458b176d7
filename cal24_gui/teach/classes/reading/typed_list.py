"""Gives columns to a class list that was typed as lines, and tells what they hold unheaded."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cal24_gui.core.cards import to_half_width
from cal24_gui.solving.reading.grid import Row, most, require_width
from cal24_gui.teach.classes.reading.cells import cell_of
from cal24_gui.teach.classes.reading.pupil_columns import HAN

_NUMBER = re.compile(r"[A-Za-z]{0,4}-?\d[\dA-Za-z-]*")
_SEX = re.compile(r"[男女]生?|[mf]|(?:fe)?male|boy|girl", re.I)
_BULLET = re.compile(r"^[-*•·]\s+")
# It finds the number in "1. Ann", "(1) Ann", "1、张三", "1号张三", "A1 Ann" and "张三(1)".
_NUMBER_IN_LINE = re.compile(
    rf"(?:(?<![^\s,;、{HAN}])|\()([A-Za-z]{{0,4}}\d+(?:-\d+)*)(?:[.、):号號]|(?=[\s,;{HAN}]|$))"
)
_SPACED_NAME = re.compile(rf"(?<!\S)([{HAN}]) +(?![男女](?!\S))([{HAN}])(?!\S)")
_GAP = re.compile(rf"[\t,;、|]|(?<=[{HAN}]) +(?=[{HAN}])")


class Block(NamedTuple):
    """The columns of one list. A page may have several side by side."""

    number: int | None
    names: tuple[int, ...]


def with_cells(row: Row) -> Row:
    """Parts "1. Ann" or "1 张三 女" into cells. The space in "Ann Lee" or "张 三" parts nothing."""
    cells: list[str] = []
    for cell in row.cells:
        text = _BULLET.sub("", to_half_width(cell))
        text = _NUMBER_IN_LINE.sub("\t\\1\t", _SPACED_NAME.sub(r"\1\2", text))
        # Where a row has cells already, a comma inside one belongs to a name.
        parts = re.split(r"[\t、]", text) if len(row.cells) > 1 else _GAP.split(text)
        cells += [part.strip() for part in parts if part.strip()] or [""]
    require_width(len(cells))
    return row._replace(cells=tuple(cells))


def lined_up(rows: Sequence[Row]) -> list[Row]:
    """In a numbered list, a line with no number has its name under the other names."""
    if not most(_NUMBER.fullmatch(row.cells[0]) for row in rows):
        return list(rows)
    return [
        row._replace(cells=("", *row.cells)) if _is_words(row.cells[0]) else row for row in rows
    ]


def blocks_by_content(rows: Sequence[Row]) -> list[Block]:
    """Tells names from numbers with no headers to go by.

    In "3B | 1 | 20260417 | Mara | Quill | F", the class is the same in every row and F is a sex.
    Of the two numbers, the longer is the one that lasts. The two words left make up the name.
    """
    width = max(len(row.cells) for row in rows)
    columns = {at: [cell for row in rows if (cell := cell_of(row, at))] for at in range(width)}
    numbers = [at for at, cells in columns.items() if most(map(_NUMBER.fullmatch, cells))]
    words = [at for at, cells in columns.items() if most(map(_is_words, cells))]
    numbers = [at for at in numbers if _varies(columns[at])]
    words = [at for at in words if _varies(columns[at])] or words[:1]
    if not words:
        return [Block(at, (at,)) for at in numbers[:1]]

    def length(at: int) -> int:
        return max(map(len, columns[at]))

    is_paired = len(words) > 1 and [at + 1 for at in numbers] == words
    if is_paired and max(map(length, numbers)) <= length(numbers[0]) + 1:
        return [Block(at, (at + 1,)) for at in numbers]
    are_whole = most(_is_whole_name(cell) for at in words[:2] for cell in columns[at])
    has_several = most(len(row.cells) > 1 for row in rows)
    if not numbers and has_several and (len(rows) == 1 or are_whole):
        return [Block(None, (at,)) for at in words]
    number = max(numbers, key=lambda at: (at < words[0], length(at), at), default=None)
    first, second = words[0], words[0] + 1
    is_parted = not most(map(_is_whole_name, columns[first])) or not has_several
    if is_parted and most(map(_is_words, columns.get(second, ()))):
        return [Block(number, (first, second))]
    return [Block(number, (first,))]


def _is_words(cell: str) -> bool:
    is_other = _NUMBER.fullmatch(cell) or _SEX.fullmatch(cell) or "@" in cell
    return cell[:1].isalpha() and not is_other


def _is_whole_name(cell: str) -> bool:
    return " " in cell or bool(re.match(f"[{HAN}]{{2}}", cell))


def _varies(cells: Sequence[str]) -> bool:
    return 2 * len(set(cells)) > len(cells)
