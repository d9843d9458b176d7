"""What every table of the app has in common."""

from html import escape

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from cal24_gui.paper.typeset import paint_html

Index = QModelIndex | QPersistentModelIndex
HTML = Qt.ItemDataRole.UserRole  # the role in which a cell gives its typeset form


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


def style_table(view: QTableView, row_height: int) -> None:
    view.setSelectionBehavior(view.SelectionBehavior.SelectRows)
    view.setShowGrid(False)
    view.setWordWrap(False)
    view.setTabKeyNavigation(False)
    view.verticalHeader().hide()
    view.verticalHeader().setDefaultSectionSize(row_height)
    view.horizontalHeader().setHighlightSections(False)
    view.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)


def plain_tip(text: str) -> str:
    """A tool tip would take a user's <b> for markup."""
    return f"<qt>{escape(text)}</qt>" if text else ""
