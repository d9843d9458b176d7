"""The choices that hold for a whole sheet."""

from dataclasses import replace
from random import Random

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from cal24_gui.paper.paper import SIZES
from cal24_gui.teach.papers.generator import new_code
from cal24_gui.teach.papers.sheet import (
    MAX_INSTRUCTIONS,
    MAX_MINUTES,
    MAX_SHEETS,
    VERSIONS,
    KeyPlace,
)
from cal24_gui.teach.worksheets import Worksheets
from cal24_gui.ui.services.qt_loop import QtLoop
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.widgets.controls import STRETCH, button, column, label, row
from cal24_gui.ui.widgets.fields import combo, show_values, spin
from cal24_gui.words.language import tr

_STEPPED = 0  # The other choices of versions are their numbers.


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
        versions = {1: tr("Just one"), 2: "A B", _STEPPED: tr("A B, with B a step harder")}
        versions |= {n: " ".join(VERSIONS[:n]) for n in range(3, len(VERSIONS) + 1)}
        self.versions = combo(versions, 1, read)
        self.sheets = spin(1, MAX_SHEETS, 1, read)
        self.sheets.setToolTip(tr("Several sheets, such as a week's, with no hand repeated."))
        self.sheets.setAccessibleName(tr("Sheets"))
        self._sheets_label = label()
        self.by_days = QCheckBox(tr("Named by days"))
        self.paper = combo({name: name for name in SIZES}, "A4", read)
        keys = tr("After the questions"), tr("In a file of its own"), tr("Left out")
        self.key = combo(dict(zip(map(str, KeyPlace), keys, strict=True)), "", read)
        again = button(tr("Deal again"), lambda: self._deal_again(new_code(random)), "small")
        self.numbers = QCheckBox(tr("Plain numbers, not cards"))
        self.steps = QCheckBox(tr("A line for each step"))
        self.compact = QCheckBox(tr("Compact: 50 to a page"))
        self.two_to_a_page = QCheckBox(tr("Two to a page, if it is short"))
        self.two_sided = QCheckBox(tr("For two-sided printing"))
        self.all_ways = QCheckBox(tr("Every way in the answer key"))
        self.explain = QCheckBox(tr("Explanations in the answer key"))
        boxes = [self.numbers, self.steps, self.compact, self.two_to_a_page, self.two_sided]
        boxes += [self.all_ways, self.explain]
        self.instructions.textChanged.connect(read)
        for box in (self.by_days, *boxes):
            box.toggled.connect(read)
        form = QFormLayout()
        form.setVerticalSpacing(6)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.addRow(tr("Instructions"), self.instructions)
        form.addRow(tr("Minutes"), self.minutes)
        form.addRow(tr("Versions"), self.versions)
        form.addRow(self._sheets_label, row((self.sheets, 1), self.by_days, gap=6))
        form.addRow(tr("Paper"), self.paper)
        form.addRow(tr("Answer key"), self.key)
        self.setLayout(column(form, column(*boxes, gap=0), row(again, STRETCH), STRETCH, gap=6))

    def draw(self) -> None:
        sheet, options = self._editor.sheet, self._editor.sheet.options
        show_values(
            {
                self.instructions: sheet.instructions,
                self.minutes: sheet.minutes,
                self.versions: _STEPPED if sheet.is_stepped else sheet.versions,
                self.sheets: sheet.sheets,
                self.by_days: options.by_days,
                self.paper: options.paper,
                self.key: str(options.key),
                self.numbers: not options.as_cards,
                self.steps: options.steps,
                self.compact: options.compact,
                self.two_to_a_page: options.two_to_a_page,
                self.two_sided: options.two_sided,
                self.all_ways: options.all_ways,
                self.explain: options.explain,
            }
        )
        self.numbers.setEnabled(not options.compact)
        self._sheets_label.setText(tr("Days", "of a pack") if options.by_days else tr("Sheets"))

    def _deal_again(self, code: str) -> None:
        sheet = self._editor.sheet.asking_for(code=code)
        self._send(self._editor.change, sheet)

    def _read(self) -> None:
        sheet = self._editor.sheet
        self._settings.paper = self.paper.currentData()
        options = replace(
            sheet.options,
            paper=self.paper.currentData(),
            as_cards=not self.numbers.isChecked(),
            steps=self.steps.isChecked(),
            compact=self.compact.isChecked(),
            two_sided=self.two_sided.isChecked(),
            key=KeyPlace(self.key.currentData()),
            all_ways=self.all_ways.isChecked(),
            explain=self.explain.isChecked(),
            two_to_a_page=self.two_to_a_page.isChecked(),
            by_days=self.by_days.isChecked(),
        )
        versions = self.versions.currentData()
        sheet = sheet.asking_for(
            versions=2 if versions == _STEPPED else versions,
            harder_b=versions == _STEPPED,
            sheets=self.sheets.value(),
        )
        sheet = replace(sheet, instructions=self.instructions.text(), minutes=self.minutes.value())
        self._send(self._editor.change, replace(sheet, options=options))
