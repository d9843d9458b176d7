"""How one would find the selected solution, and a table to play it out on."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QScrollArea, QWidget

from cal24_gui.core.challenge import Challenge
from cal24_gui.core.solver.solutions import Solution
from cal24_gui.play.walkthrough import Walkthrough
from cal24_gui.ui import theme
from cal24_gui.ui.play.felt import Felt
from cal24_gui.ui.play.table import Stepper
from cal24_gui.ui.widgets.controls import STRETCH, button, column, label, row
from cal24_gui.ui.widgets.typeset import PhraseLabel
from cal24_gui.words.language import tr
from cal24_gui.words.notation import Phrase, joined
from cal24_gui.words.techniques import explanation, technique_names


class Explanation(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.challenge: Challenge | None = None
        self._solution: Solution | None = None
        self.technique = label(role="chip")
        self.text = PhraseLabel("explanation")
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        scroll = QScrollArea(widgetResizable=True)
        scroll.setWidget(self.text)
        self.text.setAutoFillBackground(False)
        play = button(tr("Play it out"), self._play_out)
        chip = column(STRETCH, self.technique, STRETCH, gap=0)
        self.setLayout(column(row(chip, STRETCH, play), (scroll, 1), gap=6))

    def show_solution(self, solution: Solution | None) -> None:
        self._solution = solution
        self.technique.setText(technique_names()[solution.technique] if solution else "")
        lines = joined(explanation(solution.tree) if solution else [], "\n")
        html = lines.html.replace("<span class=step>", "<span style='font-weight: bold'>")
        self.text.setText(Phrase(lines, f"<div style='line-height: 120%'>{html}</div>"))

    def _play_out(self) -> None:
        if self.challenge and self._solution:
            PlayOut(Walkthrough(self.challenge, self._solution.tree), self).open()


class PlayOut(QDialog):
    def __init__(self, walkthrough: Walkthrough, parent: QWidget) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Play it out"))
        self.walkthrough = walkthrough
        self.felt = Felt()
        self._stepper = stepper = Stepper(self._turn)
        self._close = button(tr("Close"), self.accept, "primary")
        buttons = row(stepper.back, STRETCH, stepper.dots, STRETCH, stepper.forward, self._close)
        self.setLayout(column((self.felt, 1), buttons, margin=theme.MARGIN))
        self.resize(parent.window().size() * 0.85)
        self._turn(0)

    def _turn(self, by: int) -> None:
        self.walkthrough = self.walkthrough.stepped(by)
        self.felt.show_walkthrough(self.walkthrough, big=True)
        self._stepper.show_walkthrough(self.walkthrough)
        self._close.setVisible(self.walkthrough.at_end)
        (self._close if self.walkthrough.at_end else self._stepper.forward).setFocus()
