"""What the table says. News and hints stand out in a white bubble."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QTextDocument, QTextOption
from PySide6.QtWidgets import QWidget

from cal24_gui.paper.typeset import paint_document, sized_font, typeset
from cal24_gui.ui import theme
from cal24_gui.ui.widgets.controls import announce
from cal24_gui.words.notation import html_of

_STEPS = f".step {{ font-weight: bold; color: {theme.LIGHT.accent} }}"


class Bubble(QWidget):
    """It has room for two lines. A longer text gets smaller type."""

    def __init__(self) -> None:
        super().__init__()
        self._text = ""
        self._stands_out = False
        self.scale_to(1)

    def text(self) -> str:
        return self._text

    def say(self, text: str, stands_out: bool) -> None:
        if stands_out and text != self._text:
            announce(self, text)
        self._text, self._stands_out = text, stands_out
        self.setAccessibleName(text)
        self.update()

    def scale_to(self, scale: float) -> None:
        self._pixels = max(15, 20 * scale)
        self.setFixedHeight(round(68 * scale))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._text:
            return
        pad = self._pixels * 0.8
        document = self._fitted(self.width() - 2 * pad, self.height() - 0.4 * pad)
        size = document.size()
        box = QRectF(0, 0, size.width() + 2 * pad, min(self.height(), size.height() + 1.2 * pad))
        box.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._stands_out:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.CARD))
                painter.drawRoundedRect(box, 0.7 * pad, 0.7 * pad)
            painter.translate(box.left() + pad, box.center().y() - size.height() / 2)
            paint_document(
                painter, document, QColor(theme.BLACK if self._stands_out else theme.ON_FELT)
            )

    def _fitted(self, width: float, height: float) -> QTextDocument:
        pixels = self._pixels if self._stands_out else 0.9 * self._pixels
        while True:
            document = typeset(html_of(self._text), sized_font(pixels), _STEPS)
            document.setDefaultTextOption(QTextOption(Qt.AlignmentFlag.AlignHCenter))
            document.setTextWidth(min(width, document.idealWidth() + 1))
            if document.size().height() <= height or pixels < 10:
                return document
            pixels -= 1
