"""The panel beside the table that shows a hand's solutions."""

from PySide6.QtWidgets import QFrame

from cal24_gui.game.dealing import Deal
from cal24_gui.ui.widgets.controls import column, label
from cal24_gui.ui.widgets.solutions import SolutionList
from cal24_gui.ui.worker import Worker


class Reveal(QFrame):
    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.list = SolutionList(worker)
        count, steps = label(role="caption"), label(role="muted", wrap=True)
        self.list.changed.connect(lambda: count.setText(self.list.summary))
        self.list.selected.connect(lambda s: steps.setText("\n".join(s.steps if s else [])))
        for each in (count, steps):
            each.setIndent(12)
        self.setLayout(column(count, (self.list, 1), steps, gap=4, margin=10))
        self.hide()

    def open(self, deal: Deal) -> None:
        self.list.search(deal.ranks, deal.rules)
        self.show()

    def dismiss(self) -> None:
        self.list.clear()
        self.hide()
