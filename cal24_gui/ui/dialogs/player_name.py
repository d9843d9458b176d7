"""Asks for a player's name."""

from PySide6.QtWidgets import QLineEdit, QWidget

from cal24_gui.ui.dialogs.dialog import Dialog
from cal24_gui.ui.services.players import MAX_NAME, Players
from cal24_gui.ui.widgets.controls import label
from cal24_gui.words.language import tr


class PlayerName(Dialog):
    def __init__(self, players: Players, renaming: bool, parent: QWidget) -> None:
        super().__init__(tr("Rename") if renaming else tr("Add a player"), parent)
        self._players = players
        self._renamed = players.current if renaming else None
        self._field = QLineEdit(players.name(players.current) if renaming else "")
        self._field.selectAll()
        self._field.setAccessibleName(tr("Name"))
        self._field.textChanged.connect(self._review)
        self.problem = label(role="warning")
        action = tr("Rename") if renaming else tr("Add")
        self._accept = self.lay_out(action, label(tr("Name")), self._field, self.problem)
        self.setMinimumWidth(340)
        self._field.setFocus()
        self.accepted.connect(lambda: (players.rename if renaming else players.add)(self.name))
        self._review()

    @property
    def name(self) -> str:
        return " ".join(self._field.text().split())

    def _review(self) -> None:
        problem = ""
        if len(self.name) > MAX_NAME:
            problem = tr("A name has at most %n character(s).", None, MAX_NAME)
        elif self._players.is_taken(self.name, but_for=self._renamed):
            problem = tr("Another player has that name.")
        self.problem.setText(problem)
        self._accept.setEnabled(bool(self.name) and not problem)
