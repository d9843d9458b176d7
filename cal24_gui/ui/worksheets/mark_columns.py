"""Shows which columns of a class's table are which, and lets the teacher change that."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFormLayout, QScrollArea, QWidget

from cal24_gui.teach.reading.class_table import ClassTable
from cal24_gui.ui import theme
from cal24_gui.ui.widgets.choices import combo
from cal24_gui.ui.widgets.controls import STRETCH, button, column, framed, label, row
from cal24_gui.words.language import tr
from cal24_gui.words.lists import challenge_text

_PASSED_OVER, _NAMES = -2, -1


class MarkColumns(QDialog):
    def __init__(self, table: ClassTable, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Which columns are which?"))
        self._table = table
        roles = {_PASSED_OVER: tr("not read"), _NAMES: tr("the pupils' names")}
        for place, question in enumerate(table.candidates):
            roles[place] = f"({question.number})  {challenge_text(question.challenge)}"
        self._use = button(tr("Read these columns"), self.accept, "primary")
        form, self.boxes = QFormLayout(), []
        for place, header in enumerate(table.headers):
            role = _NAMES if place == table.names else table.asked.get(place, _PASSED_OVER)
            self.boxes.append(combo(roles, role, self._review))
            self.boxes[-1].setAccessibleName(header)
            form.addRow(label(header[:30] or str(place + 1)), self.boxes[-1])
        scroll = QScrollArea(widgetResizable=True)
        scroll.setWidget(framed(form))
        buttons = row(STRETCH, button(tr("Cancel"), self.reject), self._use)
        self.setLayout(column((scroll, 1), buttons, margin=theme.MARGIN))
        self.resize(520, 420)

    def table(self) -> ClassTable:
        roles = [box.currentData() for box in self.boxes]
        asked = {column: role for column, role in enumerate(roles) if role >= 0}
        names = roles.index(_NAMES) if _NAMES in roles else None
        return replace(self._table, asked=asked, names=names, chosen=True)

    def _review(self) -> None:
        """Each role but "passed over" belongs to one column: the last to be given it."""
        changed = next((box for box in self.boxes if box.hasFocus()), None)
        for box in self.boxes:
            if changed and box is not changed and box.currentData() == changed.currentData():
                box.setCurrentIndex(0)
        self._use.setEnabled(bool(self.table().asked))
