"""The panel beside the table that shows a hand's solutions."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame

from cal24_gui.core.challenge import Challenge
from cal24_gui.ui.services.worker import Worker
from cal24_gui.ui.widgets.controls import column, label
from cal24_gui.ui.widgets.typeset import PhraseLabel
from cal24_gui.ui.words.notation import joined

if TYPE_CHECKING:
    from cal24_gui.ui.widgets.solutions import SolutionList


class Reveal(QFrame):
    """It stays empty until it is first opened, to keep the start quick."""

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.list: SolutionList | None = None
        self._worker = worker
        self._shown: Challenge | None = None
        self.hide()

    def show_solutions(self, challenge: Challenge | None) -> None:
        if challenge == self._shown:
            return
        self._shown = challenge
        if challenge:
            self.list = self.list or self._fill()
            self.list.search(challenge.ranks, challenge.rules)
        elif self.list:
            self.list.clear()
        self.setVisible(bool(challenge))

    def _fill(self) -> "SolutionList":
        from cal24_gui.ui.widgets.solutions import SolutionList

        found = SolutionList(self._worker)
        count, steps = label(role="caption"), PhraseLabel()
        found.changed.connect(lambda: count.setText(found.summary))
        found.selected.connect(
            lambda chosen: steps.setText(joined(chosen.tree.steps() if chosen else [], "\n"))
        )
        for each in (count, steps):
            each.setIndent(12)
        self.setLayout(column(count, (found, 1), steps, gap=4, margin=10))
        return found
