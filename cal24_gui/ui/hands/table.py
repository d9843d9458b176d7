"""The table of hands, with its filters and its summary."""

from typing import cast

from PySide6.QtCore import QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut, QStandardItemModel
from PySide6.QtWidgets import QCheckBox, QLineEdit, QTableView, QWidget

from cal24_gui.core.cards import read_hand
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.teach.survey import Filter, HandSummary, RowFilter
from cal24_gui.ui.hands.model import (
    EASIEST,
    HAND,
    LEVEL,
    NUMBER,
    TARGET,
    TECHNIQUE,
    WAYS,
    HandsModel,
)
from cal24_gui.ui.services.worker import Worker
from cal24_gui.ui.widgets.choices import combo
from cal24_gui.ui.widgets.controls import column, framed, label, lead_focus, row, set_role
from cal24_gui.ui.widgets.tables import PhraseCells, style_table
from cal24_gui.words.game import level_names
from cal24_gui.words.language import tr
from cal24_gui.words.reasons import refusal_text
from cal24_gui.words.techniques import short_name


class HandsTable(QWidget):
    changed = Signal()  # the rows or the selection

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self.model = HandsModel(worker)
        self._counts_ways = True
        shows = {
            RowFilter.ALL: tr("All hands"),
            RowFilter.SOLVABLE: tr("Solvable"),
            RowFilter.UNSOLVABLE: tr("No solution"),
            RowFilter.FRACTIONS: tr("Needs fractions"),
            RowFilter.UNIQUE: tr("Exactly one solution"),
        }
        self.kind = combo(
            {str(show): title for show, title in shows.items()}, RowFilter.SOLVABLE, self._filter
        )
        self.kind.setAccessibleName(tr("Show"))
        self.level = combo({None: tr("Any level"), **level_names()}, None, self._filter)
        self.level.setAccessibleName(tr("Level"))
        names = {str(technique): short_name(technique) for technique in Technique}
        self.technique = combo({None: tr("Any technique"), **names}, None, self._filter)
        self.technique.setAccessibleName(tr("Technique"))
        self.cards = QLineEdit(placeholderText=tr("With these cards"))
        self.cards.setAccessibleName(tr("With these cards"))
        self.cards.textChanged.connect(self._filter)
        self.summary = label(role="muted", wrap=True)
        self._problem = ""
        self.view = self._view()
        self.model.counted.connect(self._summarise)
        self.view.selectionModel().selectionChanged.connect(self.changed)
        self.answers = QCheckBox(tr("Hide answers"))
        self.answers.toggled.connect(self._hide_answers)
        filters = row(self.kind, self.level, self.technique, (self.cards, 1), gap=6)
        self.setLayout(
            column(
                filters,
                (framed(column(self.view, margin=8)), 1),
                row((self.summary, 1), self.answers),
                gap=8,
            )
        )
        lead_focus(self, self.view)
        self._filter()

    @property
    def selected(self) -> list[HandSummary]:
        ranges = self.view.selectionModel().selection().toList()
        chosen, done = [], 0
        for top, bottom in sorted((each.top(), each.bottom()) for each in ranges):
            chosen += self.model.shown[max(top, done) : bottom + 1]
            done = max(done, bottom + 1)
        return chosen

    def clear_filters(self) -> None:
        """And the sorting, so that a new list is seen whole and in its own order."""
        self.view.sortByColumn(-1, Qt.SortOrder.AscendingOrder)
        self.model.sort(-1)
        self.kind.setCurrentIndex(0)
        self.level.setCurrentIndex(0)
        self.technique.setCurrentIndex(0)
        self.cards.clear()

    def fit_columns(self, longest_hand: str, several_targets: bool, counts_ways: bool) -> None:
        self._counts_ways = counts_ways
        self._hide_answers(self.answers.isChecked())
        unique = self.kind.findData(str(RowFilter.UNIQUE))
        cast(QStandardItemModel, self.kind.model()).item(unique).setEnabled(counts_ways)
        if self.kind.currentIndex() == unique and not counts_ways:
            self.kind.setCurrentIndex(0)
        self.view.setColumnHidden(TARGET, not several_targets)
        self.view.setColumnWidth(
            HAND, max(84, self.fontMetrics().horizontalAdvance(longest_hand) + 24)
        )

    def _hide_answers(self, hidden: bool) -> None:
        for place in (TECHNIQUE, EASIEST):
            self.view.setColumnHidden(place, hidden)
        self.view.setColumnHidden(WAYS, hidden or not self._counts_ways)

    def _view(self) -> QTableView:
        view = QTableView()
        view.setAccessibleName(tr("The hands"))
        view.setModel(self.model)
        style_table(view, row_height=30)
        view.setItemDelegateForColumn(EASIEST, PhraseCells(view))
        header = view.horizontalHeader()
        # With the view's own, it would ask of every row whether its column is selected.
        header.setSelectionModel(QItemSelectionModel(self.model, header))
        header.setStretchLastSection(True)
        header.setMinimumSectionSize(40)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        view.setSortingEnabled(True)
        QShortcut(QKeySequence.StandardKey.Cancel, self).activated.connect(view.clearSelection)
        for place, width in (
            (NUMBER, 54),
            (TARGET, 62),
            (LEVEL, 92),
            (TECHNIQUE, 116),
            (WAYS, 58),
            (EASIEST, 40),
        ):
            view.setColumnWidth(place, width)
        return view

    def _filter(self) -> None:
        try:
            cards, self._problem = read_hand(self.cards.text()), ""
        except Refusal as refusal:
            cards, self._problem = (), refusal_text(refusal)
        technique = Technique(name) if (name := self.technique.currentData()) else None
        show, level = RowFilter(self.kind.currentData()), self.level.currentData()
        self.model.rearrange(Filter(show, level, cards, technique))

    def _summarise(self) -> None:
        shown, (solvable, ways) = len(self.model.shown), self.model.tally
        text = tr("{shown:,} of {total:,} hands: {solvable:,} solvable, {none:,} not").format(
            shown=shown, total=len(self.model.all), solvable=solvable, none=shown - solvable
        )
        if self._counts_ways:
            text = tr("{hands}, {ways:,} solutions in all").format(hands=text, ways=ways)
        self.summary.setText(self._problem or text)
        set_role(self.summary, "warning" if self._problem else "muted")
        self.changed.emit()
