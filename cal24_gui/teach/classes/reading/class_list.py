"""Finds the pupils in a class list, which is a table of pupils with no questions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from cal24_gui.core.cards import to_half_width
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.solving.reading.grid import (
    TITLE_ROWS,
    Caveats,
    Grid,
    Row,
    caveats_of,
    most,
    total_label,
)
from cal24_gui.teach.classes.marks import Pupil
from cal24_gui.teach.classes.reading.cells import cell_of
from cal24_gui.teach.classes.reading.headers import TableColumn
from cal24_gui.teach.classes.reading.pupil_columns import (
    HAN,
    heads_names,
    heads_numbers,
    name_columns,
    number_column,
    row_number_column,
    whole_name,
)
from cal24_gui.teach.classes.reading.table import under
from cal24_gui.teach.classes.reading.typed_list import (
    Block,
    blocks_by_content,
    lined_up,
    with_cells,
)

MAX_PUPILS = 5000

_TITLE = re.compile(
    r"名[单單册冊]|[^\t,;|]班$|年[级級]|[学學][期年校]|:"
    r"|\b(?:class|list|register|roster|grade|year|term|school)\b",
    re.I,
)
_FOOTER = re.compile(
    r"^(?:[合总總小共][计計]|共\s*\d|总人数|人[数數]|[男女]生?\s*:?\s*\d+\s*[人名]|班主任|[导導][师師]"
    r"|[制製填]表|日期|[备備][注註]|(?:totals?|signed|signature|(?:class )?teacher|count)\b"
    r"|(?:date|notes?)\s*:|\d+\s*(?:人$|(?:pupils|students)\b))|[签簽][名字]",
    re.I,
)


@dataclass(frozen=True)
class ClassList:
    """The pupils, and what a teacher needs to know to check that they were read rightly."""

    pupils: list[Pupil]
    number_header: str = ""
    name_headers: tuple[str, ...] = ()  # A list with no headers has none.
    side_by_side: bool = False  # A line has several pupils.
    has_title: bool = False
    other_columns: list[str] = field(default_factory=list)  # Each is a header, or a first cell.
    other_lines: list[str] = field(default_factory=list)
    spare_rows: int = 0  # These have no name.
    hidden_rows: list[int] = field(default_factory=list)  # Their pupils are in the list.
    other_tables: int = 0
    caveats: Caveats = field(default_factory=Caveats)


def class_list(grids: Sequence[Grid]) -> ClassList:
    """Reads the first table that has headers, or else the longest."""
    tables = [
        [Row(0, "", grid.keys), *grid.rows] if grid.keys else grid.rows
        for grid in grids
        if grid.rows
    ]
    found = next(filter(None, map(_with_headers, tables)), None)
    if not found and tables:
        found = _without_headers(max(tables, key=len))
    if not found or not 0 < len(found.pupils) <= MAX_PUPILS:
        raise Refusal(Cause.CLASS_SIZE, most=MAX_PUPILS)
    return replace(found, other_tables=len(tables) - 1, caveats=caveats_of(grids))


def _with_headers(rows: Sequence[Row]) -> ClassList | None:
    if (top := _top(rows)) is None:
        # The headers may be parted only by spaces.
        rows = [with_cells(row) if len(row.cells) == 1 else row for row in rows]
        if (top := _top(rows)) is None:
            return None
    body, columns = under(rows, top)
    if not (blocks := _blocks(columns)):
        return None
    found = _read(body, blocks, [column.header for column in columns])
    number, names = blocks[0]
    return replace(
        found,
        number_header="" if number is None else columns[number].header,
        name_headers=tuple(columns[at].header or str(at + 1) for at in names),
        has_title=top > 0,
    )


def _top(rows: Sequence[Row]) -> int | None:
    """Of the rows of several cells, the headers are the one that names the most columns."""
    counts = {
        top: len([cell for cell in row.cells if _is_header(cell)])
        for top, row in enumerate(rows[:TITLE_ROWS])
        if len(row.cells) > 1 and any(map(_is_header, row.cells))
    }
    # A single line such as "姓名, 张三, 李四" has its pupils beside the header.
    return max(counts, key=counts.__getitem__, default=None) if len(rows) > 1 else None


def _is_header(cell: str) -> bool:
    return heads_names(cell) or heads_numbers(cell)


def _blocks(columns: Sequence[TableColumn]) -> list[Block]:
    """Where the header of the names comes again, another list stands beside the first."""
    number = number_column(columns, ())
    if number is None or not columns[number].sample:
        number = row_number_column(columns)
    if not (names := name_columns(columns, {number})):
        return []
    headers = [column.header for column in columns]
    used = [at for at in (number, *names) if at is not None]
    blocks = []
    for shift in range(-min(used), len(headers) - max(used)):
        if shift == 0 or all(headers[at] and headers[at + shift] == headers[at] for at in used):
            moved = None if number is None else number + shift
            blocks.append(Block(moved, tuple(at + shift for at in names)))
    return blocks


def _without_headers(rows: Sequence[Row]) -> ClassList | None:
    top = 0
    while top < min(len(rows) - 1, TITLE_ROWS) and _is_title(rows[top], rows[top + 1 :]):
        top += 1
    titles = [row for row in rows[:top] if not _is_header(row.text)]
    body = [with_cells(row) for row in rows[top:] if not _is_footer(row)]
    if len(body) == 1:
        body = [_with_names_parted(body[0])]
    if not body or not (blocks := blocks_by_content(body := lined_up(body))):
        return None
    # Nothing shows for sure that these lines are no pupils, so they are quoted.
    others = [row.text for row in (*titles, *filter(_is_footer, rows[top:]))]
    found = _read(body, blocks, None)
    return replace(found, other_lines=others + found.other_lines)


def _is_title(row: Row, below: Sequence[Row]) -> bool:
    """A line is a title by its words. One cell is also a title over lines that are numbered."""
    filled = [to_half_width(cell) for cell in row.cells if cell]
    if all(map(_is_header, filled)) or all(map(_is_header, row.text.split())):
        return True
    if len(filled) > 1:
        return False
    if _TITLE.search(filled[0]) and not re.match(r"\(?\d{1,3}\s*[.、):]", filled[0]):
        return True
    is_numbered = most(each.cells[0][:1].isdigit() for each in below[:TITLE_ROWS])
    is_over_header = _is_header(below[0].text)
    return is_over_header or (is_numbered and not re.search(r"\d", filled[0]))


def _is_footer(row: Row) -> bool:
    first = to_half_width(next(filter(None, row.cells), ""))
    return bool(_FOOTER.search(first) or total_label(row))


def _with_names_parted(row: Row) -> Row:
    """One line of three words or more is likelier a class than one pupil."""
    cells = [cell for cell in row.cells if not _is_header(cell)]
    if len(cells) == 1 and len(cells[0].split()) > 2:
        cells = cells[0].split()
    return row._replace(cells=tuple(cells) or ("",))


def _read(rows: Sequence[Row], blocks: Sequence[Block], headers: list[str] | None) -> ClassList:
    body, others, spare = [], [], 0
    for row in rows:
        if headers and _is_footer(row):
            others.append(row.text)
        elif any(_name(row, block, headers) for block in blocks):
            body.append(row)
        elif any(letter.isalpha() for letter in row.text):
            others.append(row.text)
        else:
            spare += 1
    places = [(row, block) for block in blocks for row in body]
    if blocks[0].number is None and not headers:  # Names that run on are read as prose is.
        places.sort(key=lambda place: place[0].line)
    pupils = [
        Pupil(name, to_half_width(cell_of(row, block.number)).rstrip(".、"))
        for row, block in places
        if (name := _name(row, block, headers))
    ]
    used = {at for number, names in blocks for at in (number, *names)}
    labels = {}
    for row in body:
        for at, cell in enumerate(row.cells):
            if cell and at not in used and at not in labels:
                labels[at] = (headers[at] or cell) if headers else cell
    return ClassList(
        pupils,
        side_by_side=len(blocks) > 1,
        other_columns=list(dict.fromkeys(labels[at] for at in sorted(labels))),
        other_lines=others,
        spare_rows=spare,
        hidden_rows=[row.line for row in body if row.hidden],
    )


def _name(row: Row, block: Block, headers: list[str] | None) -> str:
    """With no headers to say which part of a name is which, it stays as it was written."""
    parts = [" ".join(cell_of(row, at).split()) for at in block.names]
    if not any(letter.isalnum() for part in parts for letter in part):
        return ""
    if headers:
        return whole_name(parts)
    if (written := ", ".join(parts)) in row.text and all(parts):
        return written
    return ("" if re.match(f"[{HAN}]", parts[0]) else " ").join(parts).strip()
