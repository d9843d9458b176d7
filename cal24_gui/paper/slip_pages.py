"""Lays the pupils' slips down the page, as strips that one straight cut will part."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPen

from cal24_gui.paper.booklet import MARGIN, PAPER_SIZES
from cal24_gui.paper.paper import FINE, INK, RIGHT, Drawing, Paper, printed_font, text_width
from cal24_gui.paper.typeset import paint_document, typeset
from cal24_gui.words.notation import html_of
from cal24_gui.words.slips import Handout, SlipLine, SlipText

_HEADING, _TO_TRY, _CUT = 24, 44, 22
_INDENT, _LINE_GAP, _GUTTER = 14, 2, 18


class _Row(NamedTuple):
    height: float
    draw: Callable[[Paper, QRectF], None]


def slip_pages(handout: Handout) -> Iterator[Drawing]:
    width, height = PAPER_SIZES[handout.paper]
    area = QRectF(MARGIN, MARGIN - 6, width - 2 * MARGIN, height - 2 * MARGIN + 12)
    for slips in (handout.slips, [handout.key]):
        for rows in _paginate(slips, area):
            yield partial(_draw_page, rows, area)


def _paginate(slips: Sequence[SlipText], area: QRectF) -> Iterator[list[_Row]]:
    """Only a slip that is longer than a page runs on, and its heading is then printed again."""
    page: list[_Row] = []
    for slip in slips:
        heading, *rows = _rows(slip, area.width())
        if page:
            page.append(_Row(_CUT, _draw_cut))
        if page and _height([*page, heading, *rows]) > area.height():
            yield page
            page = []
        page.append(heading)
        for row in rows:
            if _height([*page, row]) > area.height():
                yield page
                page = [heading]
            page.append(row)
    if page:
        yield page


def _height(rows: Sequence[_Row]) -> float:
    return sum(row.height for row in rows)


def _rows(slip: SlipText, width: float) -> Iterator[_Row]:
    yield _Row(_HEADING, partial(_draw_heading, slip))
    for line in slip.lines:
        yield _text_row(line, width)
    if slip.to_try:
        yield _Row(_TO_TRY, partial(_draw_hands, slip))


def _text_row(line: SlipLine, width: float) -> _Row:
    indent, html = _INDENT, html_of(line.text)
    if line.lead:
        indent, html = 0, f"<b>{html_of(line.lead)}</b>&nbsp;&nbsp; {html}"
    document = typeset(html, printed_font(10, bold=False))
    document.setTextWidth((width - indent) * FINE)

    def draw(paper: Paper, box: QRectF) -> None:
        paper.painter.save()
        paper.painter.translate(box.left() + indent, box.top())
        paper.painter.scale(1 / FINE, 1 / FINE)
        paint_document(paper.painter, document, INK)
        paper.painter.restore()

    return _Row(document.size().height() / FINE + _LINE_GAP, draw)


def _draw_page(rows: Sequence[_Row], area: QRectF, paper: Paper) -> None:
    top = area.top()
    for row in rows:
        row.draw(paper, QRectF(area.left(), top, area.width(), row.height))
        top += row.height


def _draw_heading(slip: SlipText, paper: Paper, box: QRectF) -> None:
    box = box.adjusted(0, 0, 0, -3)
    aside = min(box.width() / 3, text_width(slip.aside, 9) + 2)
    paper.text(box.adjusted(0, 0, -aside - _GUTTER, 0), slip.heading, 12.5, bold=True, wrap=True)
    paper.text(box.adjusted(box.width() - aside, 0, 0, 0), slip.aside, 9, align=RIGHT, wrap=True)


def _draw_hands(slip: SlipText, paper: Paper, box: QRectF) -> None:
    paper.text(QRectF(box.left(), box.top() + 3, box.width(), 15), slip.invitation, 10, bold=True)
    width = (box.width() - _INDENT - _GUTTER) / 2
    for place, (numbers, goal) in enumerate(slip.to_try):
        left = box.left() + _INDENT + place * (width + _GUTTER)
        cards = QRectF(left, box.bottom() - 17, 1.1 * text_width(numbers, 11.5), 16)
        paper.text(cards, numbers, 11.5, bold=True)
        paper.blank(cards.right() + 6, left + width, box.bottom() - 2, goal, 10)


def _draw_cut(paper: Paper, box: QRectF) -> None:
    y = box.center().y() + 2
    paper.painter.setPen(QPen(INK, 0.6, Qt.PenStyle.DashLine))
    paper.painter.drawLine(QPointF(box.left() - 20, y), QPointF(box.right() + 20, y))
