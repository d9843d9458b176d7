"""Shows phrases with their arithmetic typeset: in a label, or with any painter."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QPainter,
    QPaintEvent,
    QTextOption,
)
from PySide6.QtWidgets import QLabel

from cal24_gui.paper.typeset import paint_document, typeset
from cal24_gui.ui.theme import Colors
from cal24_gui.words.notation import END_OF_ROOT, html_of


class PhraseLabel(QLabel):
    def __init__(self, role: str = "", wrap: bool = True) -> None:
        super().__init__()
        self._plain = ""
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)

    def setText(self, text: str) -> None:
        self._plain = text
        self.setAccessibleName(text)  # a screen reader would take 5² for 52
        super().setText(html_of(text))

    def text(self) -> str:
        return self._plain

    def paintEvent(self, event: QPaintEvent) -> None:
        html = super().text()
        if END_OF_ROOT not in html:
            super().paintEvent(event)
            return
        document = typeset(html, self.font())
        document.setDefaultTextOption(QTextOption(self.alignment()))
        document.setTextWidth(self.width() if self.wordWrap() else -1)
        with QPainter(self) as painter:
            if not self.alignment() & Qt.AlignmentFlag.AlignTop:
                painter.translate(0, (self.height() - document.size().height()) / 2)
            paint_document(painter, document, self.palette().windowText().color())


def paint_chip(painter: QPainter, box: QRectF, text: str, font: QFont, colors: Colors) -> None:
    """A technique's name."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colors.tint))
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
    painter.setPen(QColor(colors.accent))
    painter.setFont(font)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
