"""Accuracy and typical time for each technique, and the one to work on next."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QProgressBar, QWidget

from cal24_gui.core.techniques.ladder import LADDER, Technique
from cal24_gui.play.lessons import lesson_for
from cal24_gui.play.progress import Result
from cal24_gui.play.skills import skills, to_work_on
from cal24_gui.ui.page import Services
from cal24_gui.ui.widgets.controls import STRETCH, button, column, label, row
from cal24_gui.words.game import clock_text
from cal24_gui.words.language import tr
from cal24_gui.words.techniques import technique_names


class Skills(QFrame):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._next = Technique.ADD
        self.advice = label(role="chosen", wrap=True)
        self.rows = {}
        grid = QGridLayout()
        grid.setVerticalSpacing(1)
        grid.setHorizontalSpacing(18)
        grid.setColumnStretch(1, 1)
        for place, caption in ((0, tr("Technique")), (2, tr("Accuracy")), (3, tr("Typical time"))):
            grid.addWidget(label(caption, "caption"), 0, place, Qt.AlignmentFlag.AlignLeft)
        for line, technique in enumerate(LADDER, 1):
            open_ = services.learn if lesson_for(technique) else services.drill
            name = button(technique_names()[technique], partial(open_, technique), "link")
            self.rows[technique] = name, QProgressBar(textVisible=False), label(), label()
            cells: tuple[QWidget, ...] = self.rows[technique]
            for place, cell in enumerate(cells):
                grid.addWidget(cell, line, place)
        lesson = button(tr("Open its lesson"), lambda: services.learn(self._next), "primary")
        drill = button(tr("Practise it"), lambda: services.drill(self._next))
        self.setLayout(
            column(row((self.advice, 1), drill, lesson, gap=6), grid, STRETCH, gap=6, margin=12)
        )

    def show_results(self, results: Sequence[Result]) -> None:
        self._next = to_work_on(results)
        name = technique_names()[self._next]
        self.advice.setText(tr("Work on next: {technique}").format(technique=name))
        for skill in skills(results):
            cells = _, bar, accuracy, time = self.rows[skill.technique]
            bar.setValue(round(100 * skill.accuracy))
            share = f"{skill.accuracy:.0%}  ({skill.solved} / {skill.played})"
            accuracy.setText(share if skill.played else "–")
            time.setText("–" if skill.seconds is None else clock_text(skill.seconds))
            for cell in cells:
                cell.setVisible(bool(skill.played or lesson_for(skill.technique)))
