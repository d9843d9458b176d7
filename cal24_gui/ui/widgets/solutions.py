"""A list of solutions that fills while the search runs."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QModelIndex, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QTableView,
)

from cal24_gui.core.solver.solutions import Solution
from cal24_gui.paper.typeset import paint_html, sized_font
from cal24_gui.solving.searches import SolutionSearch
from cal24_gui.ui import theme
from cal24_gui.ui.widgets.badges import Badge, BadgeLinks, Learn, badge_for
from cal24_gui.ui.widgets.controls import button
from cal24_gui.ui.widgets.tables import CellOption, Index, Role, RowsModel, style_table
from cal24_gui.words.language import tr
from cal24_gui.words.notation import html_of
from cal24_gui.words.reasons import count_text


class SolutionList(QTableView):
    """It is a table of one column, since a list view visits even the rows that are not visible."""

    picked = Signal(int)

    def __init__(self, show_more: Callable[[], object], learn: Learn) -> None:
        super().__init__()
        self.more = button(tr("Show more, with ^ √ !"), show_more)  # The list's owner places it.
        self._solutions: list[Solution] = []
        self._drawing = False
        self._model = _Model([""], self)
        self.setModel(self._model)
        self.setItemDelegate(_Row(self._model))
        self.links = BadgeLinks(self, self._badge_at, learn)
        self.setAccessibleName(tr("Solutions", "a heading"))
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        style_table(self, row_height=40)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.selectionModel().currentChanged.connect(self._report_pick)
        self.more.clicked.connect(self.setFocus)

    def draw(self, search: SolutionSearch | None) -> None:
        self._solutions = search.solutions if search else []
        self._drawing = True
        self._model.show_rows(self._solutions)
        if search and search.solutions and search.selected != self.currentIndex().row():
            self.selectRow(search.selected)
        self._drawing = False
        self.more.setVisible(bool(search and search.has_more))

    def _badge_at(self, index: QModelIndex) -> Badge:
        return _badge(self._solutions[index.row()], self.visualRect(index))

    def _report_pick(self, index: QModelIndex) -> None:
        if not self._drawing:
            self.picked.emit(index.row())


def search_summary(search: SolutionSearch) -> str:
    count = len(search.solutions)
    if search.has_more:
        return tr("Plainest solutions: {count:,}").format(count=count)
    if search.complete:
        return count_text(count)
    if search.searching:
        return tr("Searching… {count:,} so far").format(count=count)
    return tr("Stopped: {count:,} so far").format(count=count)


def _badge(solution: Solution, row: QRect) -> Badge:
    return badge_for(solution.tree, QRectF(row).adjusted(0, 0, -4, 0))


class _Model(RowsModel[Solution]):
    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        return str(self.rows[index.row()]) if role == Role.DisplayRole else None


class _Row(QStyledItemDelegate):
    def __init__(self, model: _Model) -> None:
        super().__init__(model)
        self._model = model

    def paint(self, painter: QPainter, option: CellOption, index: Index) -> None:
        colors, solution = theme.colors(), self._model.rows[index.row()]
        area = QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colors.tint))
            painter.drawRoundedRect(area, 8, 8)
        area.adjust(10, 0, -10, 0)
        painter.setFont(sized_font(12))
        painter.setPen(QColor(colors.muted))
        painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, str(index.row() + 1))
        area.adjust(12 + 7 * len(str(len(self._model.rows))), 0, 0, 0)
        badge = _badge(solution, option.rect)
        badge.paint(painter)
        area.setRight(badge.box.left() - 6)
        paint_html(painter, area, html_of(solution.tree), sized_font(19), QColor(colors.text))
        painter.restore()
