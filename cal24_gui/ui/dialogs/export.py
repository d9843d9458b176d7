"""What to export and how: one hand or many, from any page."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import BinaryIO

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout

from cal24_gui.core.pulse import Pulse
from cal24_gui.files.writing.formats import FORMATS, format_of
from cal24_gui.files.writing.report import Report
from cal24_gui.game.batch import Batch, Solved, Which
from cal24_gui.ui import theme
from cal24_gui.ui.page import Page
from cal24_gui.ui.paper.writers import writer_for
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.services.saving import Write
from cal24_gui.ui.widgets.choices import combo
from cal24_gui.ui.widgets.controls import STRETCH, button, column, row
from cal24_gui.ui.words.files import report_labels, too_large_text

Hands = Callable[[Which, Pulse], Iterable[Solved]]  # called on the worker


class ExportDialog(QDialog):
    def __init__(self, page: Page, name: str, hands: Hands) -> None:
        super().__init__(page)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Export"))
        titles = {
            "xlsx": tr("Excel workbook"),
            "csv": tr("CSV for Excel"),
            "text": tr("Text"),
        }
        kinds = {form.suffix: titles.get(name, name.upper()) for name, form in FORMATS.items()}
        self.kind = combo(kinds, page.settings.export_suffix, lambda: None)
        amounts = {str(Which.ALL): tr("Every solution"), str(Which.EASIEST): tr("Only the easiest")}
        self.which = combo(amounts, Which.ALL, lambda: None)
        self.steps = QCheckBox(tr("With steps"))
        self.steps.setChecked(True)

        def choose_file() -> None:
            suffix = self.kind.currentData()
            page.settings.export_suffix = suffix
            write = exporter(hands, Which(self.which.currentData()), self.steps.isChecked())
            page.services.saver.ask(page, name + suffix, kinds[suffix], write)

        self.accepted.connect(choose_file)
        form = QFormLayout()
        form.setSpacing(theme.GAP)
        form.addRow(tr("Format"), self.kind)
        form.addRow(tr("Include"), self.which)
        form.addRow("", self.steps)
        save = button(tr("Save…"), self.accept, "primary")
        save.setDefault(True)
        buttons = row(STRETCH, button(tr("Cancel"), self.reject), save)
        self.setLayout(column(form, buttons, gap=16, margin=theme.MARGIN))
        self.setMinimumWidth(340)


def exporter(hands: Hands, which: Which, steps: bool) -> Write:
    """The name that the file is given decides its format."""
    labels = report_labels()

    def write(file: BinaryIO, path: Path, pulse: Pulse) -> str:
        solved = hands(which, pulse)
        writer_for(format_of(path))(Report(solved, labels, steps, pulse), file)
        return too_large_text(solved.too_large.values()) if isinstance(solved, Batch) else ""

    return write
