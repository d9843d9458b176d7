"""A table with a row for each pupil, whose names and scores never scroll away."""

from collections.abc import Iterable, Sequence
from itertools import product, zip_longest
from typing import Any, NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QResizeEvent, QStandardItemModel
from PySide6.QtWidgets import QStyledItemDelegate, QTableView, QWidget

from cal24_gui.paper.typeset import sized_font
from cal24_gui.ui import theme
from cal24_gui.ui.widgets.controls import row
from cal24_gui.ui.widgets.tables import (
    CELL_INDENT,
    CellOption,
    Index,
    Role,
    paint_cell_text,
    plain_tip,
    style_table,
)

NAME = 1  # This column has the names.

_FIXED = 4  # This many columns never scroll away.
_NARROWEST, _WIDEST = 38, 60  # A question's column is between these.


class Cell(NamedTuple):
    text: str = ""
    tone: str = ""  # It is "wrong", "quiet", "absent" or "strong".
    tip: str = ""


class ClassGrid(QWidget):
    """Two views of one model stand side by side, and only the second scrolls sideways."""

    clicked = Signal(int, int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName("marks")
        self.cells = _Model(self)
        self.fixed, self.view = self._views = _View(self.cells, name), _View(self.cells, name)
        self.fills_width = False  # The scrolling columns share the room, as far as they can.
        bars = [view.verticalScrollBar() for view in self._views]
        bars[0].valueChanged.connect(bars[1].setValue)
        bars[1].valueChanged.connect(bars[0].setValue)
        self.fixed.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.fixed.horizontalScrollBar().setEnabled(False)  # It only keeps the rows level.
        for view in self._views:
            view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
            view.clicked.connect(lambda index: self.clicked.emit(index.row(), index.column()))
        bar = self.view.horizontalScrollBar()
        bar.rangeChanged.connect(lambda _, most: bar.setEnabled(most > 0))
        bar.setEnabled(False)
        self.setLayout(row(self.fixed, (self.view, 1), gap=0))

    def show_rows(
        self, headers: Sequence[Cell], rows: Sequence[Sequence[Cell]], hidden: int | None
    ) -> None:
        before = self.cells.rows
        self.cells.show_rows(headers, rows)
        self._repaint(at for at, (old, new) in enumerate(zip_longest(before, rows)) if old != new)
        lines = 1 + max(header.text.count("\n") for header in headers)
        for view in self._views:
            view.horizontalHeader().setFixedHeight(12 + 19 * lines)
        for column in range(len(headers)):
            self.fixed.setColumnHidden(column, column >= _FIXED or column == hidden)
            self.view.setColumnHidden(column, column < _FIXED)
        for column in range(_FIXED):
            self.fixed.resizeColumnToContents(column)
        self.fixed.setFixedWidth(self.fixed.horizontalHeader().length() + 2)
        self._share_room()

    def show_current(self, place: int) -> None:
        """The row after it comes into sight too, so that the teacher sees who is next."""
        if place != self.cells.current:
            before, self.cells.current = self.cells.current, place
            for each in (place + 1, place) if place >= 0 else ():
                self.fixed.scrollTo(self.cells.index(each, NAME))
            self._repaint((before, place))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_room()

    def _repaint(self, places: Iterable[int]) -> None:
        """One mark changes one row, and painting all that show would take most of its time."""
        for place, view in product(places, self._views):
            top, height = view.rowViewportPosition(place), view.rowHeight(place)
            view.viewport().update(0, top, view.viewport().width(), height)

    def _share_room(self) -> None:
        if self.fills_width and (count := len(self.cells.headers) - _FIXED) > 0:
            width = (self.width() - self.fixed.maximumWidth() - 16) // count
            self.view.horizontalHeader().setDefaultSectionSize(min(max(_NARROWEST, width), _WIDEST))


class _View(QTableView):
    def __init__(self, cells: "_Model", name: str) -> None:
        super().__init__()
        self._cells = cells
        self.setModel(cells)
        self.setItemDelegate(_CellPainter(cells))
        self.setAccessibleName(name)
        style_table(self, row_height=30)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The tab takes the keys.
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        self.horizontalHeader().setMinimumSectionSize(20)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)

    def sizeHintForColumn(self, column: int) -> int:
        """Qt's own way would ask the model about every cell, several times over."""
        cells = {row[column] for row in self._cells.rows}
        widths = (QFontMetrics(_font(tone)).horizontalAdvance(text) for text, tone, _ in cells)
        return min(max(44, *widths, 0) + 3 * CELL_INDENT, 170)


class _Model(QStandardItemModel):
    """It holds no items. Its base only keeps the size, which Qt asks for several times a cell."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.headers: Sequence[Cell] = ()
        self.rows: Sequence[Sequence[Cell]] = ()
        self.current = -1  # This row is the selected pupil's.

    def show_rows(self, headers: Sequence[Cell], rows: Sequence[Sequence[Cell]]) -> None:
        if (len(headers), len(rows)) != (self.columnCount(), self.rowCount()):
            self.clear()  # It loses the teacher's place, so it is only for a new shape.
        self.headers, self.rows = headers, rows
        self.setColumnCount(len(headers))
        self.setRowCount(len(rows))
        if headers:
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(headers) - 1)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        # Only the first headers set a width, and Qt would ask ten questions to measure each.
        if role == Role.SizeHintRole and section > _FIXED + 1:
            return QSize(0, 0)
        text, _, tip = self.headers[section]
        if role == Role.ToolTipRole:
            return plain_tip(tip)
        return text if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = 0) -> Any:
        text, _, tip = self.rows[index.row()][index.column()]
        match role:
            case Role.DisplayRole:
                return text
            case Role.ToolTipRole:
                return plain_tip(tip)
            case Role.AccessibleDescriptionRole:
                return tip
        return None


class _CellPainter(QStyledItemDelegate):
    def __init__(self, model: _Model) -> None:
        super().__init__(model)
        self._model = model
        self._fonts = {tone: _font(tone) for tone in ("", "wrong", "quiet", "absent", "strong")}

    def paint(self, painter: QPainter, option: CellOption, index: Index) -> None:
        row, column, area, colors = index.row(), index.column(), option.rect, theme.colors()
        text, tone, _ = self._model.rows[row][column]
        if tone == "wrong":
            painter.fillRect(area, QColor(colors.warning_tint))
        elif row == self._model.current:
            painter.fillRect(area, QColor(colors.tint))
        elif tone == "absent":
            painter.fillRect(area, QColor(colors.sidebar))
        inks = {"wrong": colors.warning, "quiet": colors.muted, "absent": colors.muted}
        ink = inks.get(tone, colors.text)
        paint_cell_text(painter, area, text, self._fonts[tone], ink, centred=column != NAME)


def _font(tone: str) -> QFont:
    return sized_font(13 if tone in ("quiet", "absent") else 15, bold=tone in ("wrong", "strong"))
