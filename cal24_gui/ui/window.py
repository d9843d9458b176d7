"""The main window: a sidebar, and pages that are made when first opened."""

from pathlib import Path
from typing import Any, cast

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from cal24_gui.core.challenge import Challenge
from cal24_gui.store.history import Trouble
from cal24_gui.ui import theme
from cal24_gui.ui.lazy import load
from cal24_gui.ui.menus import menu_bar
from cal24_gui.ui.page import Page, Services
from cal24_gui.ui.services.language import speak, tr
from cal24_gui.ui.services.players import Players
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.services.worker import Worker
from cal24_gui.ui.widgets.choices import tabs
from cal24_gui.ui.widgets.controls import STRETCH, button, column, framed, give_focus, label, row
from cal24_gui.ui.widgets.player_menu import PlayerMenu
from cal24_gui.ui.words.game import trouble_text

_PAGES = {
    "play": "play.page.PlayPage",
    "solve": "solve.page.SolvePage",
    "hands": "hands.page.HandsPage",
    "worksheets": "worksheets.page.WorksheetsPage",
    "progress": "progress.page.ProgressPage",
    "settings": "settings.page.SettingsPage",
}


class Window(QMainWindow):
    def __init__(self, folder: Path, language: str | None = None) -> None:
        """`folder` is where the app keeps what it remembers. `language` overrides the setting."""
        super().__init__()
        self.setMinimumSize(800, 560)  # with its title bar it fits a screen of 800×600
        self.settings = Settings(folder, self)
        self.settings.changed.connect(self._heard)
        self.worker = Worker(self)
        self.players = Players(folder, self.settings)
        self.players.troubled.connect(self._report)
        self._reported: set[Trouble] = set()
        self._services = Services(
            self.worker,
            self.settings,
            self.players,
            self.play,
            self.solve,
            lambda *chosen: self.open("worksheets").open(*chosen),
        )
        self._pages: dict[str, Page] = {}
        speak(language or self.settings.text("language"))
        self._build()
        if not self.restoreGeometry(self.settings.geometry):
            self.resize(self.screen().availableSize().boundedTo(QSize(1120, 740)))
        self.open("play")
        theme.apply(self.settings.text("scheme"))  # last, so that each widget is styled just once

    @property
    def page(self) -> Page:
        return cast(Page, self._stack.currentWidget())

    def open(self, name: str) -> Any:
        if name not in self._pages:
            self._pages[name] = load(_PAGES[name])(self._services)
            self._stack.addWidget(self._pages[name])
        self._stack.setCurrentWidget(self._pages[name])
        self._tabs[name].setChecked(True)
        give_focus(self.page)
        return self.page

    def play(self, challenge: Challenge) -> None:
        self.open("play").open(challenge)

    def solve(self, challenge: Challenge) -> None:
        self.open("solve").open(challenge)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.settings.geometry = self.saveGeometry()
        self.hide()
        self.worker.shut_down()

    def _build(self) -> None:
        self.setWindowTitle("Cal24")
        self._stack = QStackedWidget()
        titles = {
            "play": tr("Play"),
            "solve": tr("Solve"),
            "hands": tr("Hands"),
            "worksheets": tr("Worksheets"),
            "progress": tr("Progress"),
        }
        self._tabs = tabs(titles | {"settings": tr("Settings")}, self.open, "page")
        *pages, settings = self._tabs.values()
        logo = row(label("Cal", "logo"), label("24", "logo-number"), STRETCH, gap=0)
        side = column(logo, *pages, STRETCH, PlayerMenu(self.players), settings, gap=4, margin=10)
        sidebar = framed(side, "sidebar")
        sidebar.setFixedWidth(148)
        self.notice = label(wrap=True)
        close = button(tr("Close"), lambda: self._banner.hide())
        self._banner = framed(row((self.notice, 1), close, margin=10), "banner")
        self._banner.hide()
        body = column(self._banner, (self._stack, 1), gap=0)
        self.setCentralWidget(whole := framed(row(sidebar, (body, 1), gap=0), ""))
        whole.show()  # in a window that is open already, Qt would wait a turn of its loop
        self.setMenuBar(menu_bar(self, titles, self.open, lambda: self.page.commands()))

    def _heard(self, name: str) -> None:
        if name == "scheme":
            theme.apply(self.settings.text(name))
        elif name == "language":
            QTimer.singleShot(0, self, self._translate)  # once the box that was used has closed

    def _translate(self) -> None:
        """Builds everything anew in the new language. Each page takes over from its old self."""
        self.worker.stop_all()
        speak(self.settings.text("language"))
        old, current, self._pages = self._pages, self.page, {}
        self._build()
        for name, page in sorted(old.items(), key=lambda each: each[1] is current):
            self.open(name).take_over(page)

    def _report(self, trouble: Trouble, path: Path) -> None:
        if trouble not in self._reported:
            self._reported.add(trouble)
            self.notice.setText(trouble_text(trouble, path))
            self._banner.show()
