"""The panel beside the table that shows a hand's solutions."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QFrame

from cal24_gui.core.cards import Challenge
from cal24_gui.core.expression import Expression
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.ui.on_demand import load
from cal24_gui.ui.services.worker import Worker
from cal24_gui.ui.widgets.controls import column


class Reveal(QFrame):
    def __init__(
        self,
        worker: Worker,
        play_out: Callable[[Expression], None],
        learn: Callable[[Technique], object],
    ) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.panel: Any = None
        self._worker = worker
        self._play_out = play_out
        self._learn = learn
        self._lines = column(margin=8)
        self.setLayout(self._lines)
        self.hide()

    def show_solutions(self, challenge: Challenge | None) -> None:
        if self.panel and self.panel.search.challenge != challenge:
            self.panel.hide()
            self.panel.deleteLater()
            self.panel = None
        if challenge and not self.panel:
            make = load("widgets.solutions.SolutionPanel")
            self.panel = make(challenge, self._worker, self._play_out, self._learn)
            self._lines.addWidget(self.panel)
        self.setVisible(bool(challenge))
