"""Word documents: a line for each paragraph, and for each row of a table."""

from collections.abc import Iterator
from io import BytesIO
from itertools import count, groupby
from typing import Any

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.teach.reading.grid import Grid, row_of_values

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_BREAKS = {f"{_W}p": "\n", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}tab": "\t"}
_NOT_SHOWN = ("}Fallback", "}moveFrom", "}pPr")  # These hold copies of text, or only its style.


def word_grids(data: bytes, check_cancelled: CancelCheck) -> list[Grid]:
    """Each table is a grid, with headers of its own. So is the text between two tables."""
    from docx import Document

    try:
        body = Document(BytesIO(data)).element.body
    except (KeyError, ValueError):  # The file is sound, but is a template, has macros or is Strict.
        raise Refusal(Cause.NOT_A_LIST) from None
    grids, numbers = [], count(1)
    blocks = _outermost(body, f"{_W}p", f"{_W}tbl")
    # Each table has a key of its own, and the paragraphs between two tables share one.
    for _, run in groupby(blocks, key=lambda block: block if block.tag == f"{_W}tbl" else None):
        rows = []
        for cells in (cells for block in run for cells in _lines(block)):
            check_cancelled()
            rows.append(row_of_values(next(numbers), cells))
        grids.append(Grid([row for row in rows if row.cells]))
    if not any(grid.rows for grid in grids) and body.findall(f".//{_W}drawing"):
        raise Refusal(Cause.ONLY_PICTURES)
    return grids


def _lines(block: Any) -> Iterator[list[str]]:
    if block.tag == f"{_W}p":
        for line in _text(block).split("\n"):
            yield [line]
        return
    for row in _outermost(block, f"{_W}tr"):
        yield [_text(cell) for cell in _outermost(row, f"{_W}tc")]


def _outermost(parent: Any, *tags: str) -> Iterator[Any]:
    for child in parent:
        if child.tag in tags:
            yield child
        else:
            yield from _outermost(child, *tags)


def _text(parent: Any) -> str:
    """python-docx's own `text` leaves out equations, text boxes and tracked insertions."""
    pieces = []
    for child in parent.iterchildren("*"):
        if child.tag.endswith("}t"):
            pieces.append(child.text or "")
        elif not child.tag.endswith(_NOT_SHOWN):
            mark = _BREAKS.get(child.tag, "")
            inner = _text(child)
            pieces.append(mark + inner + mark if inner else mark)
    return "".join(pieces)
