"""Asks for a new player's name."""

from PySide6.QtWidgets import QLineEdit, QWidget

from cal24_gui.ui.services.players import MAX_NAME
from cal24_gui.ui.widgets.controls import Dialog, label
from cal24_gui.words.language import tr


class NewPlayer(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(tr("Add a player"), parent)
        self._field = QLineEdit()
        self._field.setAccessibleName(tr("Name"))
        self._field.textChanged.connect(self._review)
        self.problem = label(role="warning")
        self._add = self.lay_out(tr("Add"), label(tr("Name")), self._field, self.problem)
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
