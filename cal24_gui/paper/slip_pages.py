"""Lays the pupils' slips down the page, as strips that one straight cut will part."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPen

from cal24_gui.paper.bands import Band, draw_column, paginate
from cal24_gui.paper.paper import (
    FINE,
    INK,
    RIGHT,
    Drawing,
    Paper,
    printed_area,
    printed_font,
    text_width,
)
from cal24_gui.paper.slips import Handout, SlipLine, SlipText
from cal24_gui.paper.typeset import paint_document, typeset
from cal24_gui.words.notation import html_of

_HEADING, _TO_TRY, _CUT = 24, 44, 22
_INDENT, _LINE_GAP, _GUTTER = 14, 2, 18


def slip_pages(handout: Handout) -> Iterator[Drawing]:
    """The teacher's key starts on a page of its own."""
    area = printed_area(handout.paper)
    for slips in (handout.slips, [handout.key]):
        if not slips:
            continue
        bands = (band for slip in slips for band in _bands(slip, area.width()))
        for [column] in paginate(bands, area.height(), area.height()):
            yield partial(draw_column, column, area)


def _bands(slip: SlipText, width: float) -> list[Band]:
    """A slip is kept together, and its last band has the line to cut along."""
    bands = [Band(_HEADING, partial(_draw_heading, slip), keep_with_next=True)]
    bands += [_text_band(line, width) for line in slip.lines]
    if slip.to_try:
        bands.append(Band(_TO_TRY, partial(_draw_hands, slip), keep_with_next=True))
    last = bands.pop()
    return [*bands, Band(last.height + _CUT, partial(_draw_with_cut, last))]


def _text_band(line: SlipLine, width: float) -> Band:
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

    return Band(document.size().height() / FINE + _LINE_GAP, draw, keep_with_next=True)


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


def _draw_with_cut(band: Band, paper: Paper, box: QRectF) -> None:
    band.draw(paper, box.adjusted(0, 0, 0, -_CUT))
    y = box.bottom() - _CUT / 2 + 2
    paper.painter.setPen(QPen(INK, 0.6, Qt.PenStyle.DashLine))
    paper.painter.drawLine(QPointF(box.left() - 20, y), QPointF(box.right() + 20, y))
