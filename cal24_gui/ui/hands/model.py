"""The rows of the Hands table, filtered and sorted."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal

from cal24_gui.core.cards import hand_text
from cal24_gui.core.techniques.ladder import LADDER
from cal24_gui.game.survey import Facts, Filter, Tally, in_order
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.services.worker import Task, Worker
from cal24_gui.ui.widgets.tables import HTML, Index
from cal24_gui.ui.words.game import level_text
from cal24_gui.ui.words.notation import html_of
from cal24_gui.ui.words.techniques import short_name

NUMBER, HAND, TARGET, LEVEL, TECHNIQUE, WAYS, EASIEST = range(7)


def _easiest_text(facts: Facts) -> str:
    none = tr("None without fractions") if facts.needs_fractions else tr("No solution")
    return str(facts.easiest or none)


_CELLS: tuple[Callable[[Facts], str], ...] = (
    lambda facts: str(facts.number),
    lambda facts: hand_text(facts.challenge.ranks, "  "),
    lambda facts: str(facts.challenge.target),
    lambda facts: level_text(facts.level).partition(" ")[0],
    lambda facts: short_name(facts.technique),
    lambda facts: f"{facts.ways or 0:,}",
    _easiest_text,
)
_SORT_KEYS: tuple[Callable[[Facts], Any], ...] = (
    lambda facts: facts.number,
    lambda facts: facts.challenge.ranks,
    lambda facts: facts.challenge.target,
    lambda facts: facts.level or 99,
    lambda facts: LADDER.index(facts.technique) if facts.technique else len(LADDER),
    lambda facts: facts.ways or 0,
    lambda facts: facts.easiest.tree.effort if facts.easiest else float("inf"),
)


class HandsModel(QAbstractTableModel):
    """It filters and sorts plain lists: a proxy model would call into Python for every cell."""

    counted = Signal()  # `all` or `shown` has changed

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self._worker = worker
        self.all: list[Facts] = []
        self.shown: list[Facts] = []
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
        facts = self.shown[index.row()]
        if role == HTML and index.column() == EASIEST and facts.easiest:
            return html_of(facts.easiest.tree)
        if role == Qt.ItemDataRole.ToolTipRole and index.column() == LEVEL:
            return level_text(facts.level)
        return _CELLS[index.column()](facts) if role == Qt.ItemDataRole.DisplayRole else None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._sorting = column, order
        self.rearrange(self.filter)

    def extend(self, batch: list[Facts]) -> None:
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

        def job(_: Task) -> tuple[list[Facts], Tally]:
            shown = list(filter(filter_.admits, islice(hands, count)))
            if column >= 0:
                descending = order == Qt.SortOrder.DescendingOrder
                shown = list(in_order(shown, _SORT_KEYS[column], descending))
            return shown, Tally().plus(shown)

        def done(arranged: tuple[list[Facts], Tally]) -> None:
            shown, tally = arranged
            since = list(filter(filter_.admits, self.all[count:]))
            self._show(shown + since, tally.plus(since))

        self._worker.start(self, job, done)

    def _show(self, shown: list[Facts], tally: Tally) -> None:
        self.beginResetModel()
        self.shown, self.tally = shown, tally
        self.endResetModel()
        self.counted.emit()
