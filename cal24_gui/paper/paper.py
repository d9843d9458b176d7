"""A sheet of paper measured in points, and getting pages onto a printer or into a PDF."""

from collections.abc import Callable, Iterable
from typing import BinaryIO

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPagedPaintDevice,
    QPageSize,
    QPainter,
    QPdfWriter,
    QPen,
)

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import CancelCheck, never_cancelled
from cal24_gui.paper.typeset import paint_html, sized_font

SIZES = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}
MARGIN = 42
INK = QColor("black")
LEFT, CENTRE, RIGHT = (
    Qt.AlignmentFlag.AlignLeft,
    Qt.AlignmentFlag.AlignHCenter,
    Qt.AlignmentFlag.AlignRight,
)

_FINE = 10  # text is set this many times too large and scaled down, so that hinting cannot shift it
_WRAP = Qt.TextFlag.TextWordWrap


class Paper:
    """Black on white only. Text is drawn as text, and shrinks to fit its box."""

    def __init__(self, painter: QPainter) -> None:
        self.painter = painter

    def text(
        self,
        box: QRectF,
        text: str,
        size: float,
        bold: bool = False,
        align: Qt.AlignmentFlag = LEFT,
        wrap: bool = False,
    ) -> None:
        fine = QRectF(box.topLeft() * _FINE, box.size() * _FINE)
        flags = (
            align | Qt.AlignmentFlag.AlignVCenter | (_WRAP if wrap else Qt.TextFlag.TextSingleLine)
        )
        while size > 3:
            needed = QFontMetricsF(_font(size, bold)).boundingRect(fine, flags, text)
            too_tall = wrap and needed.height() > fine.height()
            if needed.width() <= fine.width() + 1 and not too_tall:
                break
            size *= 0.94
        self.painter.save()
        self.painter.scale(1 / _FINE, 1 / _FINE)
        self.painter.setFont(_font(size, bold))
        self.painter.setPen(INK)
        self.painter.drawText(fine, flags | Qt.TextFlag.TextDontClip, text)
        self.painter.restore()

    def formula(self, box: QRectF, html: str, size: float) -> None:
        if "<" not in html:  # nothing is raised or barred, and this is ten times as quick
            self.text(box, html.replace("&nbsp;", " "), size)
            return
        self.painter.save()
        self.painter.scale(1 / _FINE, 1 / _FINE)
        fine = QRectF(box.topLeft() * _FINE, box.size() * _FINE)
        paint_html(self.painter, fine, html, _font(size, False), INK)
        self.painter.restore()

    def rule(self, left: float, right: float, y: float) -> None:
        self.painter.setPen(QPen(INK, 0.45))
        self.painter.drawLine(QPointF(left, y), QPointF(right, y))


Drawing = Callable[[Paper], None]  # of one page


def paper_size(name: str) -> QSizeF:
    return QPageSize(SIZES[name]).size(QPageSize.Unit.Point)


def text_area(name: str) -> QRectF:
    """Inside the margins, and above the footer."""
    return QRectF(QPointF(), paper_size(name)).adjusted(MARGIN, MARGIN - 6, -MARGIN, -MARGIN - 16)


def text_width(text: str, size: float) -> float:
    return QFontMetricsF(_font(size, False)).horizontalAdvance(text) / _FINE


def draw_footer(paper: Paper, area: QRectF, text: str, page: str) -> None:
    box = QRectF(area.left(), area.bottom() + 8, area.width(), 22)
    paper.text(box.adjusted(0, 0, -44, 0), text, 7.5, wrap=True)
    paper.text(box, page, 8, align=RIGHT)


def print_pages(
    pages: Iterable[Drawing],
    name: str,
    device: QPagedPaintDevice,
    check_cancelled: CancelCheck = never_cancelled,
) -> None:
    """Scales the pages to the device's paper. Qt reports a failure only by returning False."""
    painter, size = QPainter(), paper_size(name)
    if not painter.begin(device):
        raise Refusal(Cause.CANNOT_DRAW)
    try:
        scale = min(device.width() / size.width(), device.height() / size.height())
        painter.scale(scale, scale)
        for number, page in enumerate(pages):
            check_cancelled()
            if number and not device.newPage():
                raise Refusal(Cause.CANNOT_DRAW)
            page(Paper(painter))
    finally:
        painter.end()


def write_pdf(
    pages: Iterable[Drawing],
    name: str,
    title: str,
    file: BinaryIO,
    check_cancelled: CancelCheck = never_cancelled,
) -> None:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(SIZES[name]))
    writer.setPageMargins(QMarginsF())
    writer.setTitle(title)
    writer.setCreator("Cal24")
    print_pages(pages, name, writer, check_cancelled)
    file.write(buffer.data().data())


def _font(size: float, bold: bool) -> QFont:
    font = sized_font(size * _FINE, bold)
    for feature in ("calt", "liga", "locl"):  # a PDF loses the text of substituted glyphs
        font.setFeature(QFont.Tag(feature), 0)
    return font
