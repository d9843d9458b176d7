"""The panel beside the table that shows a hand's solutions."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame

from cal24_gui.core.cards import Challenge
from cal24_gui.core.expression import Expression
from cal24_gui.ui.services.worker import Worker
from cal24_gui.ui.widgets.controls import column, label
from cal24_gui.words.language import tr

if TYPE_CHECKING:
    from cal24_gui.ui.widgets.solutions import SolutionList


class Reveal(QFrame):
    """It stays empty until it is first opened, to keep the start quick."""

    def __init__(self, worker: Worker, play_out: Callable[[Expression], None]) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.list: SolutionList | None = None
        self._worker = worker
        self._play_out = play_out
        self._shown: Challenge | None = None
        self.hide()

    def show_solutions(self, challenge: Challenge | None) -> None:
        if challenge == self._shown:
            return
        self._shown = challenge
        if challenge:
            self.list = self.list or self._fill()
            self.list.search(challenge)
        elif self.list:
            self.list.clear()
        self.setVisible(bool(challenge))

    def _fill(self) -> "SolutionList":
        from cal24_gui.ui.widgets.solutions import SolutionList

        found = SolutionList(self._worker)
        count = label(role="caption")
        count.setIndent(12)
        found.changed.connect(lambda: count.setText(found.summary))
        for signal in (found.clicked, found.activated):
            signal.connect(lambda index: self._play_out(found.solutions[index.row()].tree))
        how = label(tr("Click one to play it out."), "muted", wrap=True)
        how.setIndent(12)
        self.setLayout(column(count, (found, 1), found.more, how, gap=4, margin=8))
        return found
