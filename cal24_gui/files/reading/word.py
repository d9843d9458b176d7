"""Word documents: a line for each paragraph, and for each row of a table."""

from collections.abc import Iterator
from io import BytesIO
from itertools import count, groupby
from typing import Any

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.files.reading.word_markup import drop_unshown_text, gather_eq_fields
from cal24_gui.files.reading.word_text import UNKNOWN_SIGN, W, text_of
from cal24_gui.solving.reading.grid import Caveats, Grid, require_width, row_of_values


def word_grids(data: bytes, check_cancelled: CancelCheck) -> list[Grid]:
    """Each table is a grid, with headers of its own. So is the text between two tables."""
    from docx import Document  # It is slow to load.

    try:
        document = Document(BytesIO(data))
    except (KeyError, ValueError):  # The file is sound, but is a template, has macros or is Strict.
        raise Refusal(Cause.NOT_A_LIST) from None
    body = document.element.body
    caveats = Caveats(has_unshown_text=drop_unshown_text(body, document.styles.element))
    gather_eq_fields(body)
    grids, numbers = [], count(1)
    blocks = _blocks(body)
    for _, run in groupby(blocks, key=lambda block: block if block.tag == f"{W}tbl" else None):
        rows = []
        for cells in (cells for block in run for cells in _lines(block)):
            check_cancelled()
            rows.append(row_of_values(next(numbers), cells))
        grids.append(Grid([row for row in rows if row.cells], caveats=caveats))
    if not any(grid.rows for grid in grids) and any(True for _ in body.iter(f"{W}drawing")):
        raise Refusal(Cause.ONLY_PICTURES)
    return grids


def _blocks(parent: Any) -> Iterator[Any]:
    """A table of one column with tables inside only frames them, as on a sheet printed twice."""
    for block in _outermost(parent, f"{W}p", f"{W}tbl"):
        has_one_column = len(block.findall(f"{W}tblGrid/{W}gridCol")) == 1
        if has_one_column and block.find(f".//{W}tbl") is not None:
            yield from _blocks(block)
        else:
            yield block


def _lines(block: Any) -> Iterator[list[str]]:
    if block.tag == f"{W}p":
        for line in text_of(block).split("\n"):
            yield [line]
        return
    for row in _outermost(block, f"{W}tr"):
        cells = [""] * _count(row, "trPr", "gridBefore", 0)
        for cell in _outermost(row, f"{W}tc"):
            # A merged cell keeps all its columns, so that those after it stay in line.
            cells += [_cell_text(cell), *[""] * (_count(cell, "tcPr", "gridSpan", 1) - 1)]
        yield cells


def _count(parent: Any, properties: str, name: str, default: int) -> int:
    element = parent.find(f"{W}{properties}/{W}{name}")
    columns = default if element is None else int(element.get(f"{W}val"))
    require_width(columns)
    return columns


def _cell_text(cell: Any) -> str:
    """A cell that holds only a picture is not blank: the picture may be a pupil's answer."""
    text = text_of(cell)
    return UNKNOWN_SIGN if not text.strip() and cell.find(f".//{W}drawing") is not None else text


def _outermost(parent: Any, *tags: str) -> Iterator[Any]:
    for child in parent:
        if child.tag in tags:
            yield child
        else:
            yield from _outermost(child, *tags)
