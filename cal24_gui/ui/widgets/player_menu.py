"""The button that names the player, and switches to another."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from cal24_gui.ui.services.players import Players, shown_name
from cal24_gui.ui.widgets.choices import attach_menu
from cal24_gui.ui.widgets.controls import literal
from cal24_gui.words.language import tr


class PlayerMenu(QPushButton):
    def __init__(self, players: Players) -> None:
        super().__init__()
        self._players = players
        self.setToolTip(tr("Who is playing"))
        attach_menu(self)
        self.menu().aboutToShow.connect(self._fill)
        players.changed.connect(self._name)
        self._name()

    def _name(self) -> None:
        name = shown_name(self._players.current)
        self.setText(literal(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, 84)))
        self.setAccessibleName(tr("Player: {name}").format(name=name))

    def _fill(self) -> None:
        menu = self.menu()
        menu.clear()
        for name in self._players.names:
            action = menu.addAction(literal(shown_name(name)))
            action.setCheckable(True)
            action.setChecked(name == self._players.current)
            action.triggered.connect(partial(self._choose, name))
        menu.addSeparator()
        menu.addAction(tr("Add a player…"), self._ask)

    def _choose(self, name: str, _checked: bool = True) -> None:
        if name != self._players.current:
            self._players.choose(name)

    def _ask(self) -> None:
        from cal24_gui.ui.dialogs.new_player import NewPlayer

        dialog = NewPlayer(self)
        dialog.accepted.connect(lambda: self._choose(dialog.name))
        dialog.open()
