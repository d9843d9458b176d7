"""What to export and how: one hand or many, from any page."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import (
    QCheckBox,
    QFormLayout,
    QWidget,
)

from cal24_gui.core.batch import SolutionScope, Solved
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.files.writing.document import Content, Document
from cal24_gui.files.writing.formats import formats_by_suffix
from cal24_gui.paper.documents import solutions_document
from cal24_gui.ui import theme
from cal24_gui.ui.dialogs.dialog import Dialog
from cal24_gui.ui.dialogs.format_titles import format_title
from cal24_gui.ui.page import Services
from cal24_gui.ui.widgets.fields import combo
from cal24_gui.words.language import tr

Hands = Callable[[SolutionScope, CancelCheck], Iterable[Solved]]  # It is called on the worker.


class ExportDialog(Dialog):
    def __init__(self, parent: QWidget, services: Services, name: str, hands: Hands) -> None:
        super().__init__(tr("Export"), parent)
        kinds = formats_by_suffix(Content.SOLUTIONS)
        titles = {suffix: format_title(kind) for suffix, kind in kinds.items()}
        self.kind = combo(titles, services.settings.export_suffix, lambda: None)
        amounts = {
            str(SolutionScope.ALL): tr("Every solution"),
            str(SolutionScope.EASIEST): tr("Only the easiest"),
        }
        self.scope = combo(amounts, SolutionScope.ALL, lambda: None)
        self.steps = QCheckBox(tr("With steps"))
        self.steps.setChecked(True)

        def choose_file() -> None:
            suffix = services.settings.export_suffix = self.kind.currentData()
            scope, steps = SolutionScope(self.scope.currentData()), self.steps.isChecked()

            def make(check_cancelled: CancelCheck) -> Document:
                solved = hands(scope, check_cancelled)
                return solutions_document(
                    solved, steps, explain=False, check_cancelled=check_cancelled
                )

            services.saver.ask_to_save(parent, name, [kinds[suffix].name], make)

        self.accepted.connect(choose_file)
        form = QFormLayout()
        form.setSpacing(theme.GAP)
        form.addRow(tr("Format"), self.kind)
        form.addRow(tr("Include"), self.scope)
        form.addRow("", self.steps)
        self.lay_out(tr("Save…"), form)
        self.setMinimumWidth(340)
