"""Labels that do more than show text: typeset arithmetic, a level's dots, a technique's chip."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QResizeEvent, QTextOption
from PySide6.QtWidgets import QLabel, QSizePolicy

from cal24_gui.paper.typeset import paint_document, typeset
from cal24_gui.ui.theme import Colors
from cal24_gui.words.game import level_text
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
        self.setAccessibleName(text)  # A screen reader would take 5² for 52.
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
