"""Asks which papers and days a follow-up is made from."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from cal24_gui.teach.classes.answers import Sitting
from cal24_gui.teach.worksheets import Worksheets
from cal24_gui.ui.dialogs.dialog import Dialog
from cal24_gui.ui.widgets.controls import column, framed, label
from cal24_gui.words.language import tr
from cal24_gui.words.sheet import sitting_name, title


class FollowUpDialog(Dialog):
    def __init__(self, state: Worksheets, send: Callable[..., None], parent: QWidget) -> None:
        super().__init__(tr("Make a follow-up"), parent)
        self._marked = state.marked_sheets()
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Papers and days"))
        self.list.setSpacing(3)
        self.list.setSelectionMode(self.list.SelectionMode.NoSelection)
        usual = state.paper_to_follow_up(self._marked)
        for sitting, sheet in self._marked.items():
            item = QListWidgetItem(sitting_name(sheet, sitting.sheet_number), self.list)
            is_ticked = sitting.paper_key == usual
            item.setCheckState(Qt.CheckState.Checked if is_ticked else Qt.CheckState.Unchecked)
            if is_ticked:
                self.list.setCurrentItem(item)
        note = label(
            tr("The new paper leads with what was missed most in those that are ticked."), wrap=True
        )
        make = self.lay_out(tr("Make it"), note, (framed(column(self.list, margin=6)), 1))
        self.list.itemChanged.connect(lambda: make.setEnabled(bool(self.ticked)))
        self.accepted.connect(lambda: send(state.make_follow_up, self.ticked, self._title()))
        self.resize(440, 380)

    @property
    def ticked(self) -> list[Sitting]:
        return [
            sitting
            for place, sitting in enumerate(self._marked)
            if self.list.item(place).checkState() == Qt.CheckState.Checked
        ]

    def _title(self) -> str:
        suffix = tr(" (follow-up)")
        return title(self._marked[self.ticked[-1]]).partition(suffix)[0][:80] + suffix
