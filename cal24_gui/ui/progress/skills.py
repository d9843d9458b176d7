"""What a player can do alone, and what only with a hint: a row for each technique."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from cal24_gui.core.techniques.ladder import LADDER
from cal24_gui.play.stats import Ability, Skill
from cal24_gui.ui import theme
from cal24_gui.ui.page import Services
from cal24_gui.ui.progress.words import ability_text, counts_text
from cal24_gui.ui.widgets.controls import button, label, set_role
from cal24_gui.words.language import tr
from cal24_gui.words.techniques import technique_names


class Skills(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.rows = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(3)
        grid.setHorizontalSpacing(14)
        grid.setColumnStretch(2, 1)
        for line, technique in enumerate(LADDER):
            name = button(technique_names()[technique], partial(services.drill, technique), "link")
            name.setToolTip(tr("Practise it"))
            self.rows[technique] = name, label(), _Bar(), label(role="muted")
            cells: tuple[QWidget, ...] = self.rows[technique]
            for place, cell in enumerate(cells):
                grid.addWidget(cell, line, place)

    def show_skills(self, skills: list[Skill]) -> None:
        for technique, cells in self.rows.items():
            for cell in cells:
                cell.setVisible(technique in (skill.technique for skill in skills))
        for skill in skills:
            _, verdict, bar, counts = self.rows[skill.technique]
            verdict.setText(ability_text(skill))
            roles = {Ability.ALONE: "chosen", None: "muted"}
            set_role(verdict, roles.get(skill.ability, ""))
            counts.setText(counts_text(skill))
            bar.skill = skill
            bar.update()


class _Bar(QWidget):
    """The hands that were won alone are green, and those that were won with hints gold."""

    def __init__(self) -> None:
        super().__init__()
        self.skill: Skill | None = None
        self.setMinimumWidth(40)

    def paintEvent(self, event: QPaintEvent) -> None:
        skill, colors = self.skill, theme.colors()
        if not (skill and skill.ability):
            return
        whole = QRectF(0, self.height() / 2 - 5, self.width(), 10)
        shares = {
            colors.border: 1,
            theme.PLAYED_DAY: (skill.alone + skill.helped) / skill.played,
            colors.accent: skill.alone / skill.played,
        }
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for color, share in shares.items():
                painter.setBrush(QColor(color))
                painter.drawRoundedRect(whole.adjusted(0, 0, (share - 1) * whole.width(), 0), 5, 5)
