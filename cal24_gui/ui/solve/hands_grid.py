"""The table of hands, with its filters and its summary."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QRectF, Qt
from PySide6.QtGui import QColor, QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QTableView,
    QWidget,
)

from cal24_gui.core.cards import Challenge, hand_text
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.paper.typeset import paint_html
from cal24_gui.solving.many_hands import ManyHands
from cal24_gui.solving.page import Solving
from cal24_gui.solving.survey import HandColumn, HandSummary, RowFilter, Sorting
from cal24_gui.ui import theme
from cal24_gui.ui.services.qt_loop import QtLoop
from cal24_gui.ui.widgets.badges import Badge, BadgeLinks, Learn, badge_for
from cal24_gui.ui.widgets.controls import column, framed, label, lead_focus, row, set_role
from cal24_gui.ui.widgets.fields import combo, enable_option, show_values
from cal24_gui.ui.widgets.tables import (
    CELL_INDENT,
    CellOption,
    Index,
    Role,
    RowsModel,
    paint_cell_text,
    style_table,
)
from cal24_gui.words.game import level_names, level_text
from cal24_gui.words.language import tr
from cal24_gui.words.notation import html_of
from cal24_gui.words.reasons import refusal_text
from cal24_gui.words.techniques import short_name

_WIDTHS = {
    HandColumn.NUMBER: 54,
    HandColumn.TARGET: 62,
    HandColumn.LEVEL: 92,
    HandColumn.TECHNIQUE: 116,
    HandColumn.WAYS: 58,
    HandColumn.EASIEST: 40,
}


class HandsGrid(QWidget):
    def __init__(self, loop: QtLoop[Solving], learn: Learn) -> None:
        super().__init__()
        self._state = state = loop.state.many
        self._send = loop.send
        self._hands: list[Challenge] | None = None
        kinds = {
            str(RowFilter.ALL): tr("All hands"),
            str(RowFilter.SOLVABLE): tr("Solvable"),
            str(RowFilter.UNSOLVABLE): tr("No solution"),
            str(RowFilter.FRACTIONS): tr("Needs fractions"),
            str(RowFilter.UNIQUE): tr("Exactly one solution"),
        }
        self.kind = combo(kinds, None, self._filter)
        self.kind.setAccessibleName(tr("Show"))
        self.level = combo({None: tr("Any level"), **level_names()}, None, self._filter)
        self.level.setAccessibleName(tr("Level"))
        names = {str(technique): short_name(technique) for technique in Technique}
        self.technique = combo({None: tr("Any technique"), **names}, None, self._filter)
        self.technique.setAccessibleName(tr("Technique"))
        self.cards = QLineEdit(placeholderText=tr("Cards"))
        self.cards.setAccessibleName(tr("With these cards"))
        self.cards.textChanged.connect(lambda text: loop.send(state.type_cards, text))
        self.summary = label(role="muted", wrap=True)
        self.answers = QCheckBox(tr("Hide answers"))
        self.answers.toggled.connect(lambda hidden: loop.send(state.hide_answers, hidden))
        self._model = _Model(self)
        self.view = self._make_view()
        self.links = BadgeLinks(self.view, self._badge_at, learn)
        filters = row(self.kind, self.level, self.technique, (self.cards, 1), gap=6)
        table = framed(column(self.view, margin=8))
        self.setLayout(column(filters, (table, 1), row((self.summary, 1), self.answers), gap=8))
        lead_focus(self, self.view)

    def draw(self) -> None:
        state, wanted = self._state, self._state.filter
        show_values(
            {
                self.kind: wanted.show,
                self.level: wanted.level,
                self.technique: wanted.technique,
                self.cards: state.cards_text,
                self.answers: state.hides_answers,
            }
        )
        unique = self.kind.findData(str(RowFilter.UNIQUE))
        enable_option(self.kind, unique, state.counts_ways)
        self._model.show_rows(state.shown)
        self._draw_columns()
        self.summary.setText(_summary_text(state))
        set_role(self.summary, "warning" if state.cards_refusal else "muted")

    def _draw_columns(self) -> None:
        state, view = self._state, self.view
        view.setColumnHidden(HandColumn.TARGET, not state.has_several_targets)
        view.setColumnHidden(HandColumn.TECHNIQUE, state.hides_answers)
        view.setColumnHidden(HandColumn.WAYS, state.hides_answers or not state.counts_ways)
        view.setColumnHidden(HandColumn.EASIEST, state.hides_answers)
        if state.hands is not self._hands:
            self._hands = state.hands
            texts = [hand_text(hand.ranks, "  ") for hand in (state.hands or [])[:500]]
            needed = self.fontMetrics().horizontalAdvance(max(texts, key=len, default=""))
            view.setColumnWidth(HandColumn.HAND, max(84, needed + 24))
        sorted_by, descending = state.sorting or (-1, False)
        order = Qt.SortOrder.DescendingOrder if descending else Qt.SortOrder.AscendingOrder
        view.horizontalHeader().setSortIndicator(sorted_by, order)

    def _make_view(self) -> QTableView:
        view = QTableView()
        view.setAccessibleName(tr("The hands"))
        view.setModel(self._model)
        style_table(view, row_height=30)
        view.setItemDelegate(_CellPainter(self._model, self._badge_at))
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for place, width in _WIDTHS.items():
            view.setColumnWidth(place, width)
        header = view.horizontalHeader()
        # With the view's own selection, it would ask of every row whether its column is selected.
        header.setSelectionModel(QItemSelectionModel(self._model, header))
        header.setStretchLastSection(True)
        header.setMinimumSectionSize(40)
        view.setSortingEnabled(True)
        header.sortIndicatorChanged.connect(self._sort)
        QShortcut(QKeySequence.StandardKey.Cancel, self).activated.connect(view.clearSelection)
        self._model.show_rows(self._state.shown)
        selection = QItemSelection()
        for span in self._state.selection:
            selection.select(
                self._model.index(span[0], 0), self._model.index(span[-1], HandColumn.EASIEST)
            )
        view.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.Select)
        view.selectionModel().selectionChanged.connect(self._select)
        return view

    def _badge_at(self, index: Index) -> Badge | None:
        easiest = self._model.rows[index.row()].easiest
        if index.column() != HandColumn.TECHNIQUE or not easiest:
            return None
        return badge_for(easiest.tree, QRectF(self.view.visualRect(index)), at_right=False)

    def _filter(self) -> None:
        show, name = RowFilter(self.kind.currentData()), self.technique.currentData()
        technique = Technique(name) if name else None
        self._send(self._state.set_filter, show, self.level.currentData(), technique)

    def _sort(self, place: int, order: Qt.SortOrder) -> None:
        descending = order == Qt.SortOrder.DescendingOrder
        sorting = Sorting(HandColumn(place), descending) if place >= 0 else None
        if sorting != self._state.sorting:
            self._send(self._state.sort, sorting)

    def _select(self) -> None:
        ranges = self.view.selectionModel().selection().toList()
        self._send(self._state.select, [range(each.top(), each.bottom() + 1) for each in ranges])


class _Model(RowsModel[HandSummary]):
    def __init__(self, parent: QWidget) -> None:
        titles = tr("No."), tr("Hand"), tr("Target"), tr("Level"), tr("Technique"), tr("Ways")
        super().__init__([*titles, tr("Easiest solution")], parent)

    def data(self, index: Index, role: int = 0) -> Any:
        summary, place = self.rows[index.row()], index.column()
        if role == Role.ToolTipRole and place == HandColumn.LEVEL:
            return level_text(summary.level)
        return _CELLS[place](summary) if role == Role.DisplayRole else None


class _CellPainter(QStyledItemDelegate):
    def __init__(self, model: _Model, badge_at: Callable[[Index], Badge | None]) -> None:
        super().__init__(model)
        self._model = model
        self._badge_at = badge_at

    def paint(self, painter: QPainter, option: CellOption, index: Index) -> None:
        summary, place = self._model.rows[index.row()], index.column()
        area, colors = option.rect, theme.colors()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(area, QColor(colors.tint))
        if place == HandColumn.EASIEST and summary.easiest:
            line, html = QRectF(area).adjusted(CELL_INDENT, 0, 0, 0), html_of(summary.easiest.tree)
            paint_html(painter, line, html, option.font, QColor(colors.text))
        elif place != HandColumn.TECHNIQUE:
            paint_cell_text(painter, area, _CELLS[place](summary), option.font, colors.text)
        elif badge := self._badge_at(index):
            painter.save()
            painter.setClipRect(area)  # The user may have narrowed the column.
            badge.paint(painter)
            painter.restore()


def _easiest_text(summary: HandSummary) -> str:
    if summary.easiest:
        return str(summary.easiest)
    return tr("None without fractions") if summary.needs_fractions else tr("No solution")


_CELLS: dict[int, Callable[[HandSummary], str]] = {
    HandColumn.NUMBER: lambda summary: str(summary.number),
    HandColumn.HAND: lambda summary: hand_text(summary.challenge.ranks, "  "),
    HandColumn.TARGET: lambda summary: str(summary.challenge.target),
    HandColumn.LEVEL: lambda summary: level_text(summary.level).partition(" ")[0],
    HandColumn.TECHNIQUE: lambda summary: short_name(summary.technique),
    HandColumn.WAYS: lambda summary: f"{summary.ways or 0:,}",
    HandColumn.EASIEST: _easiest_text,
}


def _summary_text(state: ManyHands) -> str:
    if state.cards_refusal:
        return refusal_text(state.cards_refusal)
    shown, solvable = len(state.shown), state.tally.solvable
    text = tr("{shown:,} of %n hand(s): {solvable:,} solvable, {none:,} not", None, len(state.rows))
    text = text.format(shown=shown, solvable=solvable, none=shown - solvable)
    if state.counts_ways:
        return tr("{hands}, %n solution(s) in all", None, state.tally.ways).format(hands=text)
    return text
