"""Labels that do more than show text: typeset arithmetic, a level's dots, a technique's chip."""

from math import ceil

from PySide6.QtCore import QMargins, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextDocument,
    QTextOption,
)
from PySide6.QtWidgets import QLabel, QSizePolicy

from cal24_gui.paper.typeset import needs_drawing, paint_document, typeset
from cal24_gui.ui.theme import Colors
from cal24_gui.words.game import level_text
from cal24_gui.words.notation import html_of


class PhraseLabel(QLabel):
    def __init__(self, role: str = "", wrap: bool = True) -> None:
        super().__init__()
        self._plain = ""
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)

    def setText(self, text: str) -> None:
        self._plain = text
        self.setAccessibleName(text)  # A screen reader would take 5² for 52.
        super().setText(html_of(text))

    def text(self) -> str:
        return self._plain

    def sizeHint(self) -> QSize:
        if self.wordWrap() or not needs_drawing(super().text()):
            return super().sizeHint()
        self.ensurePolished()
        size = self._document(0).size()
        return QSize(ceil(size.width()), ceil(size.height())).grownBy(self._padding())

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint() if self.wordWrap() else self.sizeHint()

    def heightForWidth(self, width: int) -> int:
        if not needs_drawing(super().text()):
            return super().heightForWidth(width)
        padding = self._padding()
        return ceil(self._document(width).size().height()) + padding.top() + padding.bottom()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not needs_drawing(super().text()):
            super().paintEvent(event)
            return
        document, area = self._document(self.width()), self.rect().marginsRemoved(self._padding())
        with QPainter(self) as painter:
            painter.translate(area.topLeft())
            if not self.alignment() & Qt.AlignmentFlag.AlignTop:
                painter.translate(0, (area.height() - document.size().height()) / 2)
            paint_document(painter, document, self.palette().windowText().color())

    def _padding(self) -> QMargins:
        return self.contentsMargins() + QMargins(max(0, self.indent()), 0, 0, 0)

    def _document(self, width: int) -> QTextDocument:
        document, padding = typeset(super().text(), self.font()), self._padding()
        document.setDefaultTextOption(QTextOption(self.alignment()))
        document.setTextWidth(width - padding.left() - padding.right() if self.wordWrap() else -1)
        return document


def paint_chip(painter: QPainter, box: QRectF, text: str, font: QFont, colors: Colors) -> None:
    """A technique's name."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colors.tint))
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
    painter.setPen(QColor(colors.accent))
    painter.setFont(font)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


class LevelLabel(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self._full = ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_level(self, level: int | None) -> None:
        self.show_text(level_text(level))

    def show_text(self, text: str) -> None:
        self._full = text
        self.setToolTip(self._full)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        choices = self._full, self._full.partition(" ")[0]
        width = self.fontMetrics().horizontalAdvance
        self.setText(next((text for text in choices if width(text) <= self.width()), ""))
