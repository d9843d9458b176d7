"""The choices of one section, and its questions."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.teach.generator import MAX_QUESTIONS, USUAL_COUNT
from cal24_gui.teach.sheet import MAX_POINTS, Section
from cal24_gui.ui.page import Services
from cal24_gui.ui.widgets.choices import attach_menu, combo, show_values, spin
from cal24_gui.ui.widgets.controls import button, column, framed, label, row
from cal24_gui.ui.widgets.rules_menu import RulesMenu
from cal24_gui.ui.worksheets.desk import Desk
from cal24_gui.ui.worksheets.questions import QuestionList
from cal24_gui.words.game import level_names
from cal24_gui.words.language import tr
from cal24_gui.words.reasons import refusal_text
from cal24_gui.words.techniques import short_name, technique_names


class SectionEditor(QWidget):
    def __init__(self, desk: Desk, services: Services) -> None:
        super().__init__()
        self.place = 0
        self._desk, self._settings = desk, services.settings
        self.rules = RulesMenu(services.settings, tr("Worksheets have rules of their own"))
        self.rules.picked.connect(self._pick_rules)
        self.easiest = combo(level_names(), LEVELS[0], self._read)
        self.hardest = combo(level_names(), LEVELS[-1], self._read)
        self.count = spin(1, MAX_QUESTIONS, USUAL_COUNT, self._read)
        self.points = spin(0, MAX_POINTS, 0, self._read)
        self.points.setSpecialValueText("–")
        for control, name in (
            (self.easiest, tr("From level")),
            (self.hardest, tr("To level")),
            (self.count, tr("Questions")),
            (self.points, tr("Points each")),
        ):
            control.setAccessibleName(name)
        self._techniques = QPushButton()
        attach_menu(self._techniques)
        self._ticks = {
            each: self._techniques.menu().addAction(name)
            for each, name in technique_names().items()
        }
        for technique, action in self._ticks.items():
            action.setCheckable(True)
            action.triggered.connect(partial(self._tick, technique))
        self._levels = framed(row((self.easiest, 1), label("–"), (self.hardest, 1), gap=6), "")
        self._own_note = label(wrap=True)
        deal = button(tr("Deal instead"), self._deal, "small")
        self._own = framed(row((self._own_note, 1), deal, margin=4), "notice")
        self.questions = QuestionList(desk, services.world.random)
        amounts = row(
            label(tr("Questions")),
            (self.count, 1),
            label(tr("Points each")),
            (self.points, 1),
            gap=6,
        )
        menus = row((self.rules, 1), (self._techniques, 1), gap=6)
        self.setLayout(column(menus, self._own, self._levels, amounts, (self.questions, 1), gap=6))

    @property
    def section(self) -> Section:
        return self._desk.sheet.sections[self.place]

    def draw(self) -> None:
        section = self.section
        self.rules.show_variant(section.variant)
        low, high = section.levels
        show_values(
            {
                self.easiest: low,
                self.hardest: high,
                self.count: section.count,
                self.points: section.points,
            }
        )
        for technique, action in self._ticks.items():
            action.setChecked(technique in section.techniques)
        first, *others = section.techniques or [None]
        self._techniques.setText(
            (short_name(first) or tr("Any technique")) + (" …" if others else "")
        )
        self._own_note.setText(tr("Your own hands: {count:,}").format(count=len(section.own or ())))
        self._own.setVisible(section.own is not None)
        for each in (self._levels, self._techniques):
            each.setVisible(section.own is None)
        self.questions.show_section(self.place)

    def _change(self, make: Callable[[], Section]) -> None:
        try:
            self._desk.change(self._desk.sheet.with_section(self.place, make()))
        except Refusal as refusal:
            self._desk.refused.emit(refusal_text(refusal))
            self.draw()

    def _read(self) -> None:
        section = replace(self.section, points=self.points.value())
        low, high = sorted(box.currentData() for box in (self.easiest, self.hardest))
        self._change(lambda: section.asking_for(self.count.value(), (low, high)))

    def _pick_rules(self, variant: Variant) -> None:
        self._settings.sheet_variant = variant
        self._change(lambda: replace(self.section.undealt(), variant=variant))

    def _tick(self, technique: Technique, _checked: bool = True) -> None:
        ticked = set(self.section.techniques) ^ {technique}
        self._change(
            lambda: self.section.with_techniques(tuple(t for t in Technique if t in ticked))
        )

    def _deal(self) -> None:
        self._change(lambda: Section(self._settings.sheet_variant, points=self.section.points))
