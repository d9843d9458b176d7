"""The rows of the Hands table, filtered and sorted."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal

from cal24_gui.core.cards import hand_text
from cal24_gui.core.tasks import Task
from cal24_gui.core.techniques.ladder import LADDER
from cal24_gui.teach.survey import Filter, HandSummary, Tally, in_order
from cal24_gui.ui.services.worker import Worker
from cal24_gui.ui.widgets.tables import HTML, Index
from cal24_gui.words.game import level_text
from cal24_gui.words.language import tr
from cal24_gui.words.notation import html_of
from cal24_gui.words.techniques import short_name

NUMBER, HAND, TARGET, LEVEL, TECHNIQUE, WAYS, EASIEST = range(7)


def _easiest_text(summary: HandSummary) -> str:
    none = tr("None without fractions") if summary.needs_fractions else tr("No solution")
    return str(summary.easiest or none)


_CELLS: tuple[Callable[[HandSummary], str], ...] = (
    lambda summary: str(summary.number),
    lambda summary: hand_text(summary.challenge.ranks, "  "),
    lambda summary: str(summary.challenge.target),
    lambda summary: level_text(summary.level).partition(" ")[0],
    lambda summary: short_name(summary.technique),
    lambda summary: f"{summary.ways or 0:,}",
    _easiest_text,
)
_SORT_KEYS: tuple[Callable[[HandSummary], Any], ...] = (
    lambda summary: summary.number,
    lambda summary: summary.challenge.ranks,
    lambda summary: summary.challenge.target,
    lambda summary: summary.level or 99,
    lambda summary: LADDER.index(summary.technique) if summary.technique else len(LADDER),
    lambda summary: summary.ways or 0,
    lambda summary: summary.easiest.tree.effort if summary.easiest else float("inf"),
)


class HandsModel(QAbstractTableModel):
    """It filters and sorts plain lists: a proxy model would call into Python for every cell."""

    counted = Signal()  # `all` or `shown` has changed

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self._worker = worker
        self.all: list[HandSummary] = []
        self.shown: list[HandSummary] = []
        self.tally = Tally()  # of those shown
        self.filter = Filter()
        self._sorting = -1, Qt.SortOrder.AscendingOrder
        self._titles = (
            tr("No."),
            tr("Hand"),
            tr("Target"),
            tr("Level"),
            tr("Technique"),
            tr("Ways"),
            tr("Easiest solution"),
        )

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return len(self._titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        across = orientation == Qt.Orientation.Horizontal
        return self._titles[section] if across and role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = 0) -> Any:
        summary = self.shown[index.row()]
        if role == HTML and index.column() == EASIEST and summary.easiest:
            return html_of(summary.easiest.tree)
        if role == Qt.ItemDataRole.ToolTipRole and index.column() == LEVEL:
            return level_text(summary.level)
        return _CELLS[index.column()](summary) if role == Qt.ItemDataRole.DisplayRole else None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._sorting = column, order
        self.rearrange(self.filter)

    def extend(self, batch: list[HandSummary]) -> None:
        self.all += batch
        if admitted := list(filter(self.filter.admits, batch)):
            self.beginInsertRows(
                QModelIndex(), len(self.shown), len(self.shown) + len(admitted) - 1
            )
            self.shown += admitted
            self.tally = self.tally.plus(admitted)
            self.endInsertRows()
        self.counted.emit()

    def finish(self) -> None:
        """Rows are added at the end as they come, so a sorted table needs sorting again."""
        if self._sorting[0] >= 0:
            self.rearrange(self.filter)

    def clear(self) -> None:
        self._worker.stop(self)
        old, self.all = self.all, []
        self._show([], Tally())
        self._worker.discard(old)

    def rearrange(self, filter_: Filter) -> None:
        self.filter = filter_
        hands, count, (column, order) = self.all, len(self.all), self._sorting

        def job(_: Task) -> tuple[list[HandSummary], Tally]:
            shown = list(filter(filter_.admits, islice(hands, count)))
            if column >= 0:
                descending = order == Qt.SortOrder.DescendingOrder
                shown = list(in_order(shown, _SORT_KEYS[column], descending))
            return shown, Tally().plus(shown)

        def done(arranged: tuple[list[HandSummary], Tally]) -> None:
            shown, tally = arranged
            since = list(filter(filter_.admits, self.all[count:]))
            self._show(shown + since, tally.plus(since))

        self._worker.start(self, job, done)

    def _show(self, shown: list[HandSummary], tally: Tally) -> None:
        self.beginResetModel()
        self.shown, self.tally = shown, tally
        self.endResetModel()
        self.counted.emit()
