"""What every table of the app has in common."""

from collections.abc import Sequence
from html import escape
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRect,
    QRectF,
    Qt,
)
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from cal24_gui.paper.typeset import paint_html

Index = QModelIndex | QPersistentModelIndex
CellOption = Any  # This is a QStyleOptionViewItem, whose fields the stubs of PySide6 6.9 lack.
T = TypeVar("T")
Role = Qt.ItemDataRole
HTML = Role.UserRole  # In this role a cell gives its typeset form.
CELL_INDENT = 5

_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextSingleLine
_AT_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine


class PhraseCells(QStyledItemDelegate):
    """A cell that has an HTML form is drawn in that, and shrunk to fit."""

    def paint(self, painter: QPainter, option: CellOption, index: Index) -> None:
        html = index.data(HTML)
        if not html:
            super().paint(painter, option, index)
            return
        cell: CellOption = QStyleOptionViewItem(option)
        self.initStyleOption(cell, index)
        cell.text = ""
        view = option.widget
        view.style().drawControl(QStyle.ControlElement.CE_ItemViewItem, cell, painter, view)
        area = QRectF(option.rect).adjusted(5, 0, 0, 0)
        paint_html(painter, area, html, cell.font, cell.palette.text().color())


def paint_cell_text(
    painter: QPainter, area: QRect, text: str, font: QFont, color: str, centred: bool = False
) -> None:
    """Qt's own delegate asks the model seven questions about each cell, and each is a slow call
    into Python. So a table with many visible cells paints them itself, with this.
    """
    painter.setFont(font)
    painter.setPen(QColor(color))
    area = area.adjusted(CELL_INDENT, 0, -3, 0)
    if len(text) > 1:  # Most cells of a class's marks hold one sign, which cannot be shortened.
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, _CENTRED if centred else _AT_LEFT, text)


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


class RowsModel(QAbstractTableModel, Generic[T]):
    """Shows a state's list, which may grow at its end or be replaced. A subclass gives `data`."""

    def __init__(self, titles: Sequence[str], parent: QObject) -> None:
        super().__init__(parent)
        self.rows: Sequence[T] = ()
        self._count = 0
        self._titles = titles

    def show_rows(self, rows: Sequence[T]) -> None:
        if rows is not self.rows:
            self.beginResetModel()
            self.rows, self._count = rows, len(rows)
            self.endResetModel()
        elif len(rows) > self._count:
            self.beginInsertRows(QModelIndex(), self._count, len(rows) - 1)
            self._count = len(rows)
            self.endInsertRows()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else self._count

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return len(self._titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        across = orientation == Qt.Orientation.Horizontal
        return self._titles[section] if across and role == Role.DisplayRole else None
