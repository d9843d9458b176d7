"""The menu bar."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar

from cal24_gui.ui.page import Commands, page_titles
from cal24_gui.words.language import tr

Shortcut = QKeySequence.StandardKey | str


def menu_bar(
    window: QMainWindow,
    open_: Callable[[str], object],
    open_list: Callable[[], None],
    commands: Callable[[], Commands],
) -> QMenuBar:
    """`commands` gives those of the page that is open."""

    def command(menu: QMenu, text: str, shortcut: Shortcut, name: str) -> None:
        action = _add(menu, text, shortcut, lambda: commands().get(name, lambda: None)())
        # Greyed only while its menu shows, so that no page has to report each change.
        menu.aboutToShow.connect(lambda: action.setEnabled(name in commands()))
        menu.aboutToHide.connect(lambda: action.setEnabled(True))

    def toggle_full_screen() -> None:
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)

    keys, role, bar = QKeySequence.StandardKey, QAction.MenuRole, QMenuBar()
    menu = bar.addMenu(tr("&File"))
    command(menu, tr("&Next hand"), keys.New, "next")
    _add(menu, tr("&Open a list…"), keys.Open, open_list)
    command(menu, tr("&Export…"), keys.Save, "export")
    command(menu, tr("&Print…"), keys.Print, "print")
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
    full_screen = keys.FullScreen if sys.platform == "darwin" else "F11"  # macOS keeps F11
    _add(menu, tr("&Full screen"), full_screen, toggle_full_screen)
    menu = bar.addMenu(tr("&Help"))
    command(menu, tr("H&int"), "Ctrl+I", "hint")
    _add(menu, tr("&How to play"), keys.HelpContents, partial(_how_to_play, window))
    about = _add(menu, tr("&About Cal24"), "", partial(_about, window))
    about.setMenuRole(role.AboutRole)
    return bar


def _how_to_play(window: QMainWindow) -> None:
    from cal24_gui.ui.dialogs.help import show_how_to_play

    show_how_to_play(window)


def _about(window: QMainWindow) -> None:
    from cal24_gui.ui.dialogs.help import show_about

    show_about(window)


def _add(menu: QMenu, text: str, shortcut: Shortcut, run: Callable[[], object]) -> QAction:
    action = menu.addAction(text)
    action.setShortcuts([QKeySequence(shortcut)] if isinstance(shortcut, str) else shortcut)
    action.triggered.connect(lambda: run())
    return action
