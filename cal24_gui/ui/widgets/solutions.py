"""A list of solutions that fills while the search runs, and the steps of the selected one."""

from functools import partial
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from cal24_gui.core.cards import Challenge
from cal24_gui.core.solver.solutions import Solution, easiest_first, plainest, search
from cal24_gui.paper.typeset import paint_html, sized_font
from cal24_gui.ui import theme
from cal24_gui.ui.services.worker import Worker
from cal24_gui.ui.widgets.controls import button
from cal24_gui.ui.widgets.tables import Index, style_table
from cal24_gui.words.language import tr
from cal24_gui.words.notation import html_of
from cal24_gui.words.reasons import count_text, explained
from cal24_gui.words.techniques import short_name


class SolutionList(QTableView):
    """A table of one column: unlike a list view, it never visits the rows that are out of sight."""

    changed = Signal()  # more rows, or the search has ended
    selected = Signal(object)  # a Solution, or None

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self.searching = False
        self.complete = False
        self.problem = ""
        self.more = button(tr("Show more, with ^ √ !"), self._search_all)  # its owner places it
        self.more.hide()
        self.changed.connect(lambda: self.more.setVisible(self.has_more))
        self._plainest_of: Challenge | None = None  # the hand, while its list leaves some out
        self._worker = worker
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Row(self))
        self.setAccessibleName(tr("Solutions", "a heading"))
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        style_table(self, row_height=40)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.selectionModel().currentChanged.connect(lambda: self.selected.emit(self.current))

    @property
    def solutions(self) -> list[Solution]:
        return self._model.solutions

    @property
    def current(self) -> Solution | None:
        index = self.currentIndex()
        return self.solutions[index.row()] if index.isValid() else None

    @property
    def has_more(self) -> bool:
        return bool(self._plainest_of and self.complete and self.solutions)

    @property
    def summary(self) -> str:
        count = len(self.solutions)
        if self.has_more:
            return tr("Plainest solutions: {count:,}").format(count=count)
        if self.complete:
            return count_text(count)
        state = (
            tr("Searching… {count:,} so far") if self.searching else tr("Stopped: {count:,} so far")
        )
        return state.format(count=count)

    def search(self, hand: Challenge, everything: bool = False) -> None:
        """With ^ √ ! there are thousands, so at first it lists those that use the fewest."""
        self.clear()
        self.searching = True
        self._plainest_of = hand if hand.rules.extra_operators and not everything else None
        find = partial(search if everything else plainest, hand.ranks, hand.rules)
        self._worker.start(
            self,
            lambda task: easiest_first(task.stream(find), len(hand.cards)),
            self._finish,
            self._fail,
            self._extend,
        )
        self.changed.emit()

    def stop(self) -> None:
        self._worker.stop(self)
        self.searching = False
        self.changed.emit()

    def clear(self) -> None:
        self._worker.stop(self)
        self.searching = self.complete = False
        self.problem = ""
        self.more.hide()
        self._worker.discard(self._model.replace([]))
        self.selected.emit(None)

    def _search_all(self) -> None:
        assert self._plainest_of
        self.setFocus()
        self.search(self._plainest_of, everything=True)

    def _extend(self, batch: list[Solution]) -> None:
        self._model.extend(batch)
        if not self.currentIndex().isValid():
            self.selectRow(0)
        self.changed.emit()

    def _finish(self, ordered: list[Solution]) -> None:
        chosen = self.current if self.currentIndex().row() > 0 else None
        self.searching, self.complete = False, True
        self._model.replace(ordered)
        if ordered:
            self.selectRow(next(i for i, s in enumerate(ordered) if not chosen or s is chosen))
        self.changed.emit()

    def _fail(self, error: BaseException) -> None:
        self.stop()
        self.problem = explained(error)
        self.changed.emit()


class _Model(QAbstractListModel):
    def __init__(self, parent: SolutionList) -> None:
        super().__init__(parent)
        self.solutions: list[Solution] = []

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.solutions)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return str(self.solutions[index.row()]) if role == Qt.ItemDataRole.DisplayRole else None

    def extend(self, batch: list[Solution]) -> None:
        count = len(self.solutions)
        self.beginInsertRows(QModelIndex(), count, count + len(batch) - 1)
        self.solutions += batch
        self.endInsertRows()

    def replace(self, solutions: list[Solution]) -> list[Solution]:
        self.beginResetModel()
        old, self.solutions = self.solutions, solutions
        self.endResetModel()
        return old


class _Row(QStyledItemDelegate):
    def __init__(self, view: SolutionList) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colors, solution = theme.colors(), self._view.solutions[index.row()]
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
        area.adjust(12 + 7 * len(str(len(self._view.solutions))), 0, 0, 0)
        name = short_name(solution.technique)
        painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, name)
        area.adjust(0, 0, -painter.fontMetrics().horizontalAdvance(name) - 8, 0)
        paint_html(painter, area, html_of(solution.tree), sized_font(19), QColor(colors.text))
        painter.restore()
