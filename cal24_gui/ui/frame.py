"""What stands round the pages: the player's button and the menu bar."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar, QPushButton

from cal24_gui.ui.dialogs.player_name import PlayerName
from cal24_gui.ui.on_demand import load
from cal24_gui.ui.page import Commands, page_titles
from cal24_gui.ui.services.players import Players
from cal24_gui.ui.widgets.choices import attach_menu
from cal24_gui.ui.widgets.controls import literal, warn
from cal24_gui.words.language import tr

Shortcut = QKeySequence.StandardKey | str


class PlayerMenu(QPushButton):
    def __init__(self, players: Players) -> None:
        super().__init__()
        self._players = players
        self.setToolTip(tr("Who is playing"))
        attach_menu(self)
        self.menu().aboutToShow.connect(self._fill)
        players.changed.connect(self._name)
        players.renamed.connect(self._name)
        self._name()

    def _name(self) -> None:
        name = self._players.name(self._players.current)
        self.setText(literal(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, 84)))
        self.setAccessibleName(tr("Player: {name}").format(name=name))

    def _fill(self) -> None:
        menu, players = self.menu(), self._players
        menu.clear()
        for player in players.ids:
            action = menu.addAction(literal(players.name(player)), partial(self._choose, player))
            action.setCheckable(True)
            action.setChecked(player == players.current)
        menu.addSeparator()
        menu.addAction(tr("Add a player…"), partial(self._ask_for_name, renaming=False))
        menu.addAction(tr("Rename…"), partial(self._ask_for_name, renaming=True))
        menu.addAction(tr("Remove…"), self._ask_to_remove).setEnabled(len(players.ids) > 1)

    def _choose(self, player: str) -> None:
        if player != self._players.current or self._players.must_ask:
            self._players.choose(player)

    def _ask_for_name(self, renaming: bool) -> None:
        PlayerName(self._players, renaming, self).open()

    def _ask_to_remove(self) -> None:
        question = tr("Remove “{name}”, with their whole history? This cannot be undone.")
        name = self._players.name(self._players.current)
        warn(self.window(), question.format(name=name), tr("Remove")).accepted.connect(
            self._players.remove
        )


def menu_bar(
    window: QMainWindow,
    open_: Callable[[str], object],
    open_list: Callable[[], None],
    commands: Callable[[], Commands],
) -> QMenuBar:
    """`commands` gives those of the window and of the page that is open."""

    def command(menu: QMenu, text: str, shortcut: Shortcut, name: str) -> None:
        action = _add(menu, text, shortcut, lambda: commands().get(name, lambda: None)())
        # Greyed only while its menu shows, so that no page has to report each change.
        menu.aboutToShow.connect(lambda: action.setEnabled(name in commands()))
        menu.aboutToHide.connect(lambda: action.setEnabled(True))

    def show(dialog: str) -> None:
        load(f"dialogs.{dialog}")(window)

    def toggle_full_screen() -> None:
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)

    keys, role, bar = QKeySequence.StandardKey, QAction.MenuRole, QMenuBar()
    menu = bar.addMenu(tr("&File"))
    command(menu, tr("&Next hand"), keys.New, "next")
    _add(menu, tr("&Open a list…"), keys.Open, open_list)
    command(menu, tr("&Export…"), keys.Save, "export")
    command(menu, tr("&Print…"), keys.Print, "print")
    menu.addSeparator()
    command(menu, tr("&Back up…"), "", "back up")
    command(menu, tr("&Restore…"), "", "restore")
    menu.addSeparator()
    settings = _add(menu, tr("&Settings"), "Ctrl+,", partial(open_, "settings"))
    settings.setMenuRole(role.PreferencesRole)
    _add(menu, tr("&Quit"), "Ctrl+Q", window.close).setMenuRole(role.QuitRole)
    menu = bar.addMenu(tr("&Edit"))
    command(menu, tr("&Undo"), keys.Undo, "undo")
    command(menu, tr("&Redo"), keys.Redo, "redo")
    command(menu, tr("&Copy"), keys.Copy, "copy")
    command(menu, tr("&Paste a list"), keys.Paste, "paste")
    menu = bar.addMenu(tr("&View"))
    *pages, _settings = page_titles().items()
    for number, (name, title) in enumerate(pages, 1):
        _add(menu, title, f"Ctrl+{number}", partial(open_, name))
    menu.addSeparator()
    command(menu, tr("P&resent"), "F5", "present")
    full_screen = keys.FullScreen if sys.platform == "darwin" else "F11"  # macOS keeps F11.
    _add(menu, tr("&Full screen"), full_screen, toggle_full_screen)
    menu = bar.addMenu(tr("&Help"))
    command(menu, tr("H&int"), "Ctrl+I", "hint")
    _add(menu, tr("&How to play"), keys.HelpContents, partial(show, "help.show_how_to_play"))
    _add(menu, tr("&Teacher's guide"), "", partial(show, "guide.show_teachers_guide"))
    about = _add(menu, tr("&About Cal24"), "", partial(show, "help.show_about"))
    about.setMenuRole(role.AboutRole)
    return bar


def _add(menu: QMenu, text: str, shortcut: Shortcut, run: Callable[[], object]) -> QAction:
    action = menu.addAction(text)
    action.setShortcuts([QKeySequence(shortcut)] if isinstance(shortcut, str) else shortcut)
    action.triggered.connect(lambda: run())
    return action
