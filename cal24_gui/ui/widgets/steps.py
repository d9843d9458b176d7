"""The steps of one solution, a line each."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QLabel, QSizePolicy

from cal24_gui.core.solver.solutions import Solution
from cal24_gui.ui import theme
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.words.notation import html_of


class StepsLabel(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.steps: list[str] = []
        self._lone_card = False
        self.setProperty("role", "steps")
        self.setTextFormat(Qt.TextFormat.RichText)  # only the solver's own text goes in
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setWordWrap(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)

    def show_solution(self, solution: Solution | None) -> None:
        self.steps = solution.steps if solution else []
        self._steps = solution.tree.steps() if solution else []
        self._lone_card = bool(solution) and not self.steps
        self._write()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.steps:
            self._write()

    def _write(self) -> None:
        if not self.steps:
            self.setText(tr("This card is the target already.") if self._lone_card else "")
            return
        work, _, result = "<br>".join(map(html_of, self._steps)).rpartition("&nbsp;")
        bold = f'<b style="color: {theme.colors().accent}">{result}</b>'
        self.setText(f'<div style="line-height: 120%">{work} {bold}</div>')
