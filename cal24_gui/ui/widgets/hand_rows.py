"""A short table whose rows are hands that can be opened."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from cal24_gui.core.cards import Challenge, hand_text
from cal24_gui.ui.widgets.tables import HTML, PhraseCells
from cal24_gui.words.notation import html_of


class HandRows(QTreeWidget):
    def __init__(self, name: str, columns: list[str], open_: Callable[[Challenge], object]) -> None:
        super().__init__()
        self._deals: list[Challenge] = []
        self._open = open_
        self.setAccessibleName(name)
        self.setHeaderLabels(columns)
        self.setItemDelegate(PhraseCells(self))
        self.setRootIsDecorated(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.itemActivated.connect(self.open_current)

    def fill(self, rows: Iterable[tuple[Challenge, *tuple[str, ...]]]) -> None:
        self.clear()
        self._deals = []
        for challenge, *cells in rows:
            goal = "" if challenge.target == 24 else f" → {challenge.target}"
            self._deals.append(challenge)
            item = QTreeWidgetItem([hand_text(challenge.ranks, "  ") + goal, *cells])
            item.setData(len(cells), HTML, html_of(cells[-1]))
            self.addTopLevelItem(item)
        self.setCurrentIndex(self.model().index(0, 0))

    def open_current(self) -> None:
        if self.currentIndex().isValid():
            self._open(self._deals[self.currentIndex().row()])
