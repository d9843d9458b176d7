"""The choices that hold for a whole sheet."""

from dataclasses import replace
from random import Random

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from cal24_gui.game.sheets.generator import MAX_CODE, new_code
from cal24_gui.game.sheets.sheet import (
    MAX_INSTRUCTIONS,
    MAX_MINUTES,
    MAX_SHEETS,
    VERSIONS,
    KeyGoes,
    Look,
)
from cal24_gui.ui.paper.paper import SIZES
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.widgets.choices import combo, show_values, spin
from cal24_gui.ui.widgets.controls import STRETCH, button, column, row
from cal24_gui.ui.worksheets.desk import Desk


class SheetForm(QWidget):
    def __init__(self, desk: Desk, settings: Settings, random: Random) -> None:
        super().__init__()
        self._desk, self._settings = desk, settings
        read = self._read
        self.instructions = QLineEdit(maxLength=MAX_INSTRUCTIONS, placeholderText=tr("Optional"))
        self.minutes = spin(0, MAX_MINUTES, 0, read)
        self.minutes.setSpecialValueText(tr("No limit"))
        letters = {n: " ".join(VERSIONS[:n]) for n in range(2, len(VERSIONS) + 1)}
        self.versions = combo({1: tr("Just one"), **letters}, 1, read)
        self.sheets = spin(1, MAX_SHEETS, 1, read)
        self.sheets.setToolTip(tr("Several sheets, such as a week's, with no hand repeated."))
        self.paper = combo({name: name for name in SIZES}, "A4", read)
        keys = tr("After the questions"), tr("In a file of its own"), tr("Left out")
        self.key = combo(dict(zip(map(str, KeyGoes), keys, strict=True)), "", read)
        self.code = QLineEdit(maxLength=MAX_CODE)
        self.code.setAccessibleName(tr("Code"))
        self.code.setToolTip(tr("The same code and settings always give the same sheet."))
        another = button(tr("New"), lambda: self.code.setText(new_code(random)))
        self.numbers = QCheckBox(tr("Plain numbers, not cards"))
        self.steps = QCheckBox(tr("A line for each step"))
        self.compact = QCheckBox(tr("Compact: 50 to a page"))
        self.two_sided = QCheckBox(tr("For two-sided printing"))
        self.all_ways = QCheckBox(tr("Every way in the answer key"))
        self.explain = QCheckBox(tr("Explanations in the answer key"))
        boxes = self.numbers, self.steps, self.compact, self.two_sided, self.all_ways, self.explain
        for signal in (
            self.instructions.textChanged,
            self.code.textChanged,
            *(box.toggled for box in boxes),
        ):
            signal.connect(read)
        form = QFormLayout()
        form.setVerticalSpacing(6)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for name, field in (
            (tr("Instructions"), self.instructions),
            (tr("Minutes"), self.minutes),
            (tr("Versions"), self.versions),
            (tr("Sheets"), self.sheets),
            (tr("Paper"), self.paper),
            (tr("Answer key"), self.key),
        ):
            form.addRow(name, field)
        form.addRow(tr("Code"), row(self.code, another, gap=6))
        self.setLayout(column(form, column(*boxes, gap=0), STRETCH, gap=6))
        desk.changed.connect(self._draw)

    def _draw(self) -> None:
        sheet, look = self._desk.sheet, self._desk.sheet.look
        show_values(
            {
                self.instructions: sheet.instructions,
                self.minutes: sheet.minutes,
                self.versions: sheet.versions,
                self.sheets: sheet.sheets,
                self.code: sheet.code,
                self.paper: look.paper,
                self.key: str(look.key),
                self.numbers: not look.as_cards,
                self.steps: look.steps,
                self.compact: look.compact,
                self.two_sided: look.two_sided,
                self.all_ways: look.all_ways,
                self.explain: look.explain,
            }
        )
        self.numbers.setEnabled(not look.compact)

    def _read(self) -> None:
        sheet = self._desk.sheet
        self._settings.paper = self.paper.currentData()
        look = Look(
            paper=self.paper.currentData(),
            as_cards=not self.numbers.isChecked(),
            steps=self.steps.isChecked(),
            compact=self.compact.isChecked(),
            two_sided=self.two_sided.isChecked(),
            key=KeyGoes(self.key.currentData()),
            all_ways=self.all_ways.isChecked(),
            explain=self.explain.isChecked(),
        )
        code, versions, sheets = self.code.text(), self.versions.currentData(), self.sheets.value()
        sheet = sheet.asking_for(code, versions, sheets)
        self._desk.change(
            replace(
                sheet,
                look=look,
                instructions=self.instructions.text(),
                minutes=self.minutes.value(),
            )
        )
