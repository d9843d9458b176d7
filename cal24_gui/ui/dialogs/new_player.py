"""Asks for a new player's name."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from cal24_gui.ui import theme
from cal24_gui.ui.services.players import MAX_NAME
from cal24_gui.ui.widgets.controls import STRETCH, button, column, label, row
from cal24_gui.words.language import tr


class NewPlayer(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Add a player"))
        self._field = QLineEdit()
        self._field.setAccessibleName(tr("Name"))
        self._field.textChanged.connect(self._review)
        self.problem = label(role="warning")
        self._add = button(tr("Add"), self.accept, "primary")
        self._add.setDefault(True)
        cancel = button(tr("Cancel"), self.reject)
        cancel.setAutoDefault(False)
        form = label(tr("Name")), self._field, self.problem
        self.setLayout(column(*form, row(STRETCH, cancel, self._add), margin=theme.MARGIN))
        self.setMinimumWidth(340)
        self._field.setFocus()
        self._review()

    @property
    def name(self) -> str:
        return " ".join(self._field.text().split())

    def _review(self) -> None:
        too_long = len(self.name) > MAX_NAME
        limit = tr("A name has at most %n character(s).", None, MAX_NAME)
        self.problem.setText(limit if too_long else "")
        self._add.setEnabled(bool(self.name) and not too_long)
