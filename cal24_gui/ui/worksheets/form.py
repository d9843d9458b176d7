"""The choices that make a worksheet."""

from random import Random

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from cal24_gui.core.challenge import Challenge
from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.core.presets import Game
from cal24_gui.game.sheets.worksheet import (
    MAX_CODE,
    MAX_QUESTIONS,
    USUAL_COUNT,
    VERSIONS,
    Order,
    new_code,
)
from cal24_gui.ui.paper.paper import SIZES
from cal24_gui.ui.paper.sheet import MAX_TITLE, Look
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.widgets.choices import combo, spin
from cal24_gui.ui.widgets.controls import STRETCH, button, column, framed, label, row
from cal24_gui.ui.widgets.game_menu import GameMenu
from cal24_gui.ui.words.game import level_names


class SheetForm(QWidget):
    changed = Signal()

    def __init__(self, settings: Settings, random: Random) -> None:
        super().__init__()
        self._settings = settings
        self._own: tuple[Challenge, ...] | None = None
        changed = self.changed.emit
        self._own_note = label(wrap=True)
        self._own_box = framed(
            row((self._own_note, 1), button(tr("Deal instead"), self._deal), margin=6), "notice"
        )
        self.title = QLineEdit(maxLength=MAX_TITLE, placeholderText=tr("Optional"))
        self.rules = GameMenu(settings, tr("Worksheets have rules of their own"))
        self.rules.show_game(settings.sheet_game)
        self.rules.picked.connect(self._pick_rules)
        self.easiest = combo(level_names(), LEVELS[0], changed)
        self.hardest = combo(level_names(), LEVELS[-1], changed)
        self.count = spin(1, MAX_QUESTIONS, USUAL_COUNT, changed)
        letters = {n: " ".join(VERSIONS[:n]) for n in range(2, len(VERSIONS) + 1)}
        self.versions = combo({1: tr("Just one"), **letters}, 1, changed)
        self.paper = combo({name: name for name in SIZES}, settings.paper, self._pick_paper)
        self.code = QLineEdit(new_code(random), maxLength=MAX_CODE)
        self.code.setAccessibleName(tr("Code"))
        self.code.setToolTip(tr("The same code and settings always give the same sheet."))
        another = button(tr("New"), lambda: self.code.setText(new_code(random)))
        self.numbers = QCheckBox(tr("Plain numbers, not cards"))
        self.steps = QCheckBox(tr("A line for each step"))
        self.all_ways = QCheckBox(tr("Every way in the answer key"))
        boxes = self.numbers, self.steps, self.all_ways
        edits = self.title.textChanged, self.code.textChanged
        for signal in (*edits, *(box.toggled for box in boxes)):
            signal.connect(self.changed)

        self._form = QFormLayout()
        self._form.setVerticalSpacing(6)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for name, field in (
            (tr("Title"), self.title),
            (tr("Rules"), self.rules),
            (tr("From level"), self.easiest),
            (tr("To level"), self.hardest),
            (tr("Questions"), self.count),
            (tr("Versions"), self.versions),
            (tr("Paper"), self.paper),
        ):
            self._form.addRow(name, field)
        self._form.addRow(tr("Code"), row(self.code, another, gap=6))
        self.setLayout(column(self._own_box, self._form, column(*boxes, gap=0), STRETCH, gap=6))
        self._own_box.hide()

    def order(self) -> Order:
        low, high = sorted(box.currentData() for box in (self.easiest, self.hardest))
        count, versions = self.count.value(), self.versions.currentData()
        all_ways = self.all_ways.isChecked()
        return Order(
            self.rules.shown, self.code.text(), count, (low, high), versions, all_ways, self._own
        )

    def look(self) -> Look:
        as_cards = not self.numbers.isChecked()
        return Look(self.title.text(), self.paper.currentData(), as_cards, self.steps.isChecked())

    def fill(self, order: Order, look: Look) -> None:
        self.title.setText(look.title)
        self.code.setText(order.code)
        self.count.setValue(order.count)
        for box, value in zip(
            (self.easiest, self.hardest, self.versions),
            (*order.levels, order.versions),
            strict=True,
        ):
            box.setCurrentIndex(box.findData(value))
        self.numbers.setChecked(not look.as_cards)
        self.steps.setChecked(look.steps)
        self.all_ways.setChecked(order.all_ways)
        self.use_own(order.own, order.game)

    def use_own(self, challenges: tuple[Challenge, ...] | None, game: Game) -> None:
        self._own = challenges
        self.rules.show_game(game)
        self._own_note.setText(tr("Your own hands: {count:,}").format(count=len(challenges or ())))
        self._own_box.setVisible(challenges is not None)
        for field in (self.easiest, self.hardest):
            self._form.setRowVisible(field, challenges is None)
        self.changed.emit()

    def _pick_rules(self, game: Game) -> None:
        self._settings.sheet_game = game
        self.use_own(self._own, game)

    def _pick_paper(self) -> None:
        self._settings.paper = self.paper.currentData()
        self.changed.emit()

    def _deal(self) -> None:
        self.count.setValue(USUAL_COUNT)
        self.use_own(None, self._settings.sheet_game)
