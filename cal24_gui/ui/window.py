"""The main window: a sidebar, the menus, and pages that are made when first opened."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QCloseEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QStackedWidget

from cal24_gui.game.dealing import Deal
from cal24_gui.ui.help import show_about, show_how_to_play
from cal24_gui.ui.language import tr
from cal24_gui.ui.page import Page, Services
from cal24_gui.ui.play.page import PlayPage
from cal24_gui.ui.settings import Settings
from cal24_gui.ui.widgets.controls import STRETCH, button, column, framed, label, row
from cal24_gui.ui.worker import Worker

if TYPE_CHECKING:
    from cal24_gui.ui.solve.page import SolvePage

Shortcut = QKeySequence.StandardKey | str


class Window(QMainWindow):
    def __init__(self, folder: Path) -> None:
        """`folder` is where the app keeps what it remembers."""
        super().__init__()
        self.setWindowTitle("Cal24")
        self.setMinimumSize(800, 560)  # with its title bar it fits a screen of 800×600
        self.settings = Settings(folder, self)
        self.worker = Worker(self)
        self._services = Services(self.worker, self.settings, self.play, self.solve)
        self._build()
        if not self.restoreGeometry(self.settings.geometry):
            self.resize(self.screen().availableSize().boundedTo(QSize(1120, 740)))
        self.open("play")

    @property
    def page(self) -> Page:
        return cast(Page, self._stack.currentWidget())

    def open(self, name: str) -> Page:
        if name not in self._pages:
            self._pages[name] = _page_class(name)(self._services)
            self._stack.addWidget(self._pages[name])
        self._stack.setCurrentWidget(self._pages[name])
        self._tabs[name].setChecked(True)
        self.page.setFocus()
        return self.page

    def play(self, deal: Deal) -> None:
        cast(PlayPage, self.open("play")).open(deal)

    def solve(self, deal: Deal) -> None:
        cast("SolvePage", self.open("solve")).open(deal)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.settings.geometry = self.saveGeometry()
        self.hide()
        self.worker.shut_down()

    def _build(self) -> None:
        self._pages: dict[str, Page] = {}
        self._stack = QStackedWidget()
        titles = {"play": tr("Play"), "solve": tr("Solve")}
        self._tabs = {
            name: button(title, partial(self.open, name), "page") for name, title in titles.items()
        }
        for tab in self._tabs.values():
            tab.setCheckable(True)
            tab.setAutoExclusive(True)
        logo = row(label("Cal", "logo"), label("24", "logo-number"), STRETCH, gap=0)
        sidebar = framed(column(logo, *self._tabs.values(), STRETCH, gap=4, margin=10), "sidebar")
        sidebar.setFixedWidth(148)
        self.setCentralWidget(framed(row(sidebar, (self._stack, 1), gap=0), ""))
        self._build_menus(titles)

    def _build_menus(self, titles: dict[str, str]) -> None:
        keys, bar = QKeySequence.StandardKey, self.menuBar()
        menu = bar.addMenu(tr("&File"))
        self._command(menu, tr("&Next hand"), keys.New, "next")
        self._command(menu, tr("&Export…"), keys.Save, "export")
        menu.addSeparator()
        _add(menu, tr("&Quit"), "Ctrl+Q", self.close).setMenuRole(QAction.MenuRole.QuitRole)
        menu = bar.addMenu(tr("&Edit"))
        self._command(menu, tr("&Undo"), keys.Undo, "undo")
        self._command(menu, tr("&Redo"), keys.Redo, "redo")
        self._command(menu, tr("&Copy"), keys.Copy, "copy")
        menu = bar.addMenu(tr("&View"))
        for number, (name, title) in enumerate(titles.items(), 1):
            _add(menu, title, f"Ctrl+{number}", partial(self.open, name))
        menu.addSeparator()
        _add(menu, tr("&Full screen"), "F11", self._toggle_full_screen)
        menu = bar.addMenu(tr("&Help"))
        _add(menu, tr("&How to play"), keys.HelpContents, partial(show_how_to_play, self))
        about = _add(menu, tr("&About Cal24"), "", partial(show_about, self))
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _command(self, menu: QMenu, text: str, shortcut: Shortcut, name: str) -> None:
        """An entry for whichever page is open. It is greyed only while its menu shows."""
        action = _add(menu, text, shortcut, lambda: self.page.commands().get(name, lambda: None)())
        menu.aboutToShow.connect(lambda: action.setEnabled(name in self.page.commands()))
        menu.aboutToHide.connect(lambda: action.setEnabled(True))

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)


def _add(menu: QMenu, text: str, shortcut: Shortcut, run: Callable[[], object]) -> QAction:
    action = menu.addAction(text)
    action.setShortcuts([QKeySequence(shortcut)] if isinstance(shortcut, str) else shortcut)
    action.triggered.connect(lambda: run())
    return action


def _page_class(name: str) -> type[Page]:
    """Imported here, when first needed, to keep the start quick."""
    if name == "solve":
        from cal24_gui.ui.solve.page import SolvePage

        return SolvePage
    return PlayPage
