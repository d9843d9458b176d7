"""A sheet of paper measured in points, on which any painter can draw."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPagedPaintDevice, QPageSize, QPainter, QPen

from cal24_gui.core.cards import Card
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import CancelCheck, never_cancelled
from cal24_gui.paper.booklet import MARGIN, PAPER_SIZES
from cal24_gui.paper.suits import paint_suit
from cal24_gui.paper.typeset import has_narrow_quotes, paint_html, sized_font

SIZES = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}
INK = QColor("black")
RIGHT = Qt.AlignmentFlag.AlignRight
CARD_HEIGHT = 28

FINE = 10  # Text is set this many times too large and scaled down, so hinting cannot shift it.


class Paper:
    """Everything is black on white. Text is drawn as text, and shrinks to fit its box."""

    def __init__(self, painter: QPainter) -> None:
        self.painter = painter

    def text(
        self,
        box: QRectF,
        text: str,
        size: float,
        bold: bool = False,
        align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
        wrap: bool = False,
    ) -> None:
        fine = QRectF(box.topLeft() * FINE, box.size() * FINE)
        wrapping = Qt.TextFlag.TextWordWrap if wrap else Qt.TextFlag.TextSingleLine
        flags = align | Qt.AlignmentFlag.AlignVCenter | wrapping
        while size > 3:
            needed = QFontMetricsF(printed_font(size, bold)).boundingRect(fine, flags, text)
            too_tall = wrap and needed.height() > fine.height()
            if needed.width() <= fine.width() + 1 and not too_tall:
                break
            size *= 0.94
        self.painter.save()
        self.painter.scale(1 / FINE, 1 / FINE)
        self.painter.setFont(printed_font(size, bold))
        self.painter.setPen(INK)
        self.painter.drawText(fine, flags | Qt.TextFlag.TextDontClip, text)
        self.painter.restore()

    def formula(self, box: QRectF, html: str, size: float) -> None:
        if "<" not in html:  # With nothing raised or barred, plain text is ten times as quick.
            self.text(box, html.replace("&nbsp;", " "), size)
            return
        self.painter.save()
        self.painter.scale(1 / FINE, 1 / FINE)
        fine = QRectF(box.topLeft() * FINE, box.size() * FINE)
        paint_html(self.painter, fine, html, printed_font(size, False), INK)
        self.painter.restore()

    def rule(
        self, left: float, right: float, y: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine
    ) -> None:
        self.painter.setPen(QPen(INK, 0.45, style))
        self.painter.drawLine(QPointF(left, y), QPointF(right, y))

    def blank(self, left: float, right: float, y: float, ending: str, size: float) -> None:
        """Draws a line to write on, with a text such as "= 24" at its end."""
        self.rule(left, right - text_width(ending, size) - 5, y)
        self.text(QRectF(left, y - 14, right - left, 14), ending, size, align=RIGHT)

    def card(self, box: QRectF, card: Card) -> None:
        self.painter.setPen(QPen(INK, 0.6))
        self.painter.setBrush(Qt.BrushStyle.NoBrush)
        self.painter.drawRoundedRect(box, 3, 3)
        scale = box.height() / CARD_HEIGHT
        name_box = box.adjusted(1.5, 0, -1.5, -10 * scale)
        self.text(name_box, card.name, 12.5 * scale, bold=True, align=Qt.AlignmentFlag.AlignHCenter)
        spot = QPointF(box.center().x(), box.bottom() - 7 * scale)
        paint_suit(self.painter, card.suit, spot, 8 * scale, INK)


Drawing = Callable[[Paper], None]  # A drawing puts one page on the paper.


def paper_size(name: str) -> QSizeF:
    return QSizeF(*PAPER_SIZES[name])


def printed_area(name: str) -> QRectF:
    """Gives the part of a page that is within its margins."""
    width, height = PAPER_SIZES[name]
    return QRectF(MARGIN, MARGIN - 6, width - 2 * MARGIN, height - 2 * MARGIN + 12)


def text_width(text: str, size: float) -> float:
    return QFontMetricsF(printed_font(size, False)).horizontalAdvance(text) / FINE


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
        painter.translate((device.width() - scale * size.width()) / 2, 0)
        painter.scale(scale, scale)
        for number, page in enumerate(pages):
            check_cancelled()
            if number and not device.newPage():
                raise Refusal(Cause.CANNOT_DRAW)
            page(Paper(painter))
    finally:
        painter.end()


def printed_font(size: float, bold: bool) -> QFont:
    font = sized_font(size * FINE, bold)
    for feature in ("calt", "liga", "locl", "pwid"):  # A PDF loses the text of substituted glyphs.
        font.setFeature(QFont.Tag(feature), 0)
    font.setFeature(QFont.Tag("palt"), has_narrow_quotes())  # This one only moves them.
    return font
