"""The choices that hold for a whole sheet."""

from dataclasses import replace
from random import Random

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from cal24_gui.core.levels import GENERATOR
from cal24_gui.paper.paper import SIZES
from cal24_gui.teach.generator import new_code
from cal24_gui.teach.sheet import (
    MAX_CODE,
    MAX_INSTRUCTIONS,
    MAX_MINUTES,
    MAX_SHEETS,
    VERSIONS,
    KeyPlace,
    PrintOptions,
)
from cal24_gui.teach.worksheets import Worksheets
from cal24_gui.ui.services.qt_loop import QtLoop
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.widgets.choices import combo, show_values, spin
from cal24_gui.ui.widgets.controls import STRETCH, button, column, row
from cal24_gui.words.language import tr


class SheetForm(QWidget):
    def __init__(self, loop: QtLoop[Worksheets], settings: Settings, random: Random) -> None:
        super().__init__()
        self._editor = loop.state.editor
        self._send = loop.send
        self._settings = settings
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
        self.key = combo(dict(zip(map(str, KeyPlace), keys, strict=True)), "", read)
        self.code = QLineEdit(maxLength=MAX_CODE)
        self.code.setAccessibleName(tr("Code"))
        self.code.setToolTip(tr("The same code and settings always give the same sheet."))
        another = button(tr("New code"), lambda: self._ask_for(new_code(random)))
        self.generator = combo({n: str(n) for n in range(1, GENERATOR + 1)}, GENERATOR, read)
        self.generator.setToolTip(tr("To make an old sheet again, take the one in its footer."))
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
        form.addRow(tr("Generator"), self.generator)
        self.setLayout(column(form, column(*boxes, gap=0), STRETCH, gap=6))

    def draw(self) -> None:
        sheet, options = self._editor.sheet, self._editor.sheet.options
        show_values(
            {
                self.instructions: sheet.instructions,
                self.minutes: sheet.minutes,
                self.versions: sheet.versions,
                self.sheets: sheet.sheets,
                self.code: sheet.code,
                self.generator: sheet.generator,
                self.paper: options.paper,
                self.key: str(options.key),
                self.numbers: not options.as_cards,
                self.steps: options.steps,
                self.compact: options.compact,
                self.two_sided: options.two_sided,
                self.all_ways: options.all_ways,
                self.explain: options.explain,
            }
        )
        self.numbers.setEnabled(not options.compact)

    def _ask_for(self, code: str) -> None:
        self._send(
            self._editor.change, self._editor.sheet.asking_for(code=code, generator=GENERATOR)
        )

    def _read(self) -> None:
        sheet = self._editor.sheet
        self._settings.paper = self.paper.currentData()
        options = PrintOptions(
            paper=self.paper.currentData(),
            as_cards=not self.numbers.isChecked(),
            steps=self.steps.isChecked(),
            compact=self.compact.isChecked(),
            two_sided=self.two_sided.isChecked(),
            key=KeyPlace(self.key.currentData()),
            all_ways=self.all_ways.isChecked(),
            explain=self.explain.isChecked(),
        )
        sheet = sheet.asking_for(
            code=self.code.text(),
            generator=self.generator.currentData(),
            versions=self.versions.currentData(),
            sheets=self.sheets.value(),
        )
        sheet = replace(sheet, instructions=self.instructions.text(), minutes=self.minutes.value())
        self._send(self._editor.change, replace(sheet, options=options))
