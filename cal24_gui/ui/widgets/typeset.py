"""Shows phrases with their arithmetic typeset: in a label, in a cell, or with any painter."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFont,
    QPainter,
    QPalette,
    QTextDocument,
)
from PySide6.QtWidgets import QLabel, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from cal24_gui.ui.widgets.tables import Index
from cal24_gui.ui.words.notation import html_of

HTML = Qt.ItemDataRole.UserRole  # the role in which a cell gives its typeset form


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


class PhraseCells(QStyledItemDelegate):
    """A cell that has an HTML form is drawn in that, and shrunk to fit."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        html = index.data(HTML)
        if not html:
            super().paint(painter, option, index)
            return
        cell = QStyleOptionViewItem(option)
        self.initStyleOption(cell, index)
        cell.text = ""
        view = option.widget
        view.style().drawControl(QStyle.ControlElement.CE_ItemViewItem, cell, painter, view)
        area = QRectF(option.rect).adjusted(5, 0, 0, 0)
        paint_html(painter, area, html, cell.font, cell.palette.text().color())


def paint_html(painter: QPainter, area: QRectF, html: str, font: QFont, color: QColor) -> float:
    """On one line, shrunk if need be. Gives the width that it took."""
    document = QTextDocument()
    document.setDocumentMargin(0)
    document.setDefaultFont(font)
    document.setHtml(html)
    size = document.size()
    scale = min(1, area.width() / max(1, size.width()))
    context = QAbstractTextDocumentLayout.PaintContext()
    context.palette.setColor(QPalette.ColorRole.Text, color)
    painter.save()
    painter.translate(area.left(), area.center().y() - scale * size.height() / 2)
    painter.scale(scale, scale)
    document.documentLayout().draw(painter, context)
    painter.restore()
    return scale * size.width()
