"""Draws a class's table on pages."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate, pairwise, product
from math import ceil

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPen

from cal24_gui.paper.paper import FINE, INK, RIGHT, Drawing, Paper, printed_area, printed_font
from cal24_gui.paper.table import HALF_SIGN, WRONG_SIGN, Column, Table, Value
from cal24_gui.words.sheet import DOT, printable

_PUPILS = 50  # A page holds this many.
_HEAD, _FOOT, _TALLEST_ROW = 46, 24, 22
_WIDEST_NAME, _ROOM_BETWEEN = 150, 290  # The second is the least room for a full page's columns.
_SIZE, _SMALLEST_SIZE = 9, 6
_SHADES = {HALF_SIGN: QColor("#e8e8e8"), WRONG_SIGN: QColor("#c4c4c4")}  # Misses show at a glance.
_CENTRE = Qt.AlignmentFlag.AlignHCenter


def table_pages(table: Table) -> Iterator[Drawing]:
    area, names = printed_area(table.paper), table.before[-1]
    parts = list(
        product(_runs(len(names.cells), _PUPILS), _runs(len(table.between), table.most_between))
    )
    spare = area.width() - sum(column.width for column in [*table.before, *table.after])
    for number, (rows, places) in enumerate(parts, 1):
        name_width = min(_WIDEST_NAME, spare - _ROOM_BETWEEN * len(places) / table.most_between)
        width = (spare - name_width) / max(1, len(places))
        columns = [
            *table.before[:-1],
            names._replace(width=name_width),
            *(table.between[place]._replace(width=width) for place in places),
            *table.after,
        ]
        yield partial(_draw_page, table, columns, rows, f"{number} / {len(parts)}", area)


def _runs(count: int, most: int) -> list[range]:
    """The runs are of about one length, so that no page holds a stray row or column."""
    parts = max(1, ceil(count / most))
    ends = [ceil(count * part / parts) for part in range(parts + 1)]
    return [range(start, end) for start, end in pairwise(ends)]


def _draw_page(
    table: Table, columns: Sequence[Column], rows: range, number: str, area: QRectF, paper: Paper
) -> None:
    left, top, width = area.left(), area.top(), area.width()
    paper.text(QRectF(left, top, width, 26), printable(table.title), 16, bold=True, wrap=True)
    paper.text(QRectF(left, top + 26, width, 16), table.summary, 10)
    depth = len(table.before[-1].feet)
    lines = [table.header_lines, *[1] * (len(rows) + depth)]
    unit = min(_TALLEST_ROW, (area.height() - _HEAD - _FOOT) / sum(lines))
    edges = list(accumulate((unit * each for each in lines), initial=top + _HEAD))
    for place, column in enumerate(columns):
        values = [
            column.header,
            *(column.cells[row] for row in rows),
            *(column.feet or [""] * depth),
        ]
        for line, value in enumerate(values):
            box = QRectF(left, edges[line], column.width, edges[line + 1] - edges[line])
            is_name = place == len(table.before) - 1
            _draw_cell(
                value, box, not 0 < line <= len(rows), is_name, box.height() > unit + 1, paper
            )
        left += column.width
    paper.painter.setPen(QPen(INK, 0.9))  # The eye follows a row more easily in bands of five.
    for line in {0, *range(1, len(rows) + 1, 5), len(rows) + 1, len(lines)}:
        paper.painter.drawLine(QLineF(area.left(), edges[line], area.right(), edges[line]))
    foot = QRectF(area.left(), area.bottom() - 16, width, 16)
    paper.text(foot.adjusted(0, 0, -44, 0), f"{table.legend}{DOT}Cal24", 8)
    paper.text(foot, number, 8, align=RIGHT)


def _draw_cell(
    value: Value, box: QRectF, bold: bool, is_name: bool, wrap: bool, paper: Paper
) -> None:
    text = value if isinstance(value, str) else f"{value:g}"
    if shade := None if is_name else _SHADES.get(text):
        paper.painter.fillRect(box, shade)
    paper.painter.setPen(QPen(INK, 0.25))
    paper.painter.drawRect(box)
    if is_name:
        inside = box.adjusted(3, 0, -2, 0)
        paper.text(inside, _shortened(text, inside.width()), _SIZE, bold)
    else:
        paper.text(box.adjusted(1, 0, -1, 0), text, _SIZE, bold or bool(shade), _CENTRE, wrap)


def _shortened(name: str, width: float) -> str:
    """A long name shrinks to fit, but loses its end before it gets too small to read."""
    font = printed_font(_SMALLEST_SIZE, bold=False)
    return QFontMetricsF(font).elidedText(name, Qt.TextElideMode.ElideRight, width * FINE)
