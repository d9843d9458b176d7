"""The main window: a sidebar and pages. It alone tells the games which of them is on screen."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QHideEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QStackedWidget

from cal24_gui.core.cards import Challenge
from cal24_gui.core.presets import Variant
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.files.sheet_file import SUFFIX
from cal24_gui.paper.typeset import follow_language
from cal24_gui.play.walkthrough import Walkthrough
from cal24_gui.store.backup import finish_restore
from cal24_gui.store.history import Trouble
from cal24_gui.ui import theme
from cal24_gui.ui.frame import PlayerMenu, menu_bar
from cal24_gui.ui.on_demand import load
from cal24_gui.ui.page import Commands, Page, Services, make_page, page_titles
from cal24_gui.ui.services.games import Games, World
from cal24_gui.ui.services.players import Players
from cal24_gui.ui.services.saving import Saver
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.services.sounds import Sounds
from cal24_gui.ui.services.worker import Worker
from cal24_gui.ui.status_line import StatusLine
from cal24_gui.ui.widgets.choices import tabs
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    column,
    framed,
    give_focus,
    label,
    row,
    warn,
)
from cal24_gui.words.game import trouble_text
from cal24_gui.words.language import set_language, tr

if TYPE_CHECKING:
    from cal24_gui.ui.learn.page import LearnPage
    from cal24_gui.ui.play.page import PlayPage
    from cal24_gui.ui.solve.page import SolvePage
    from cal24_gui.ui.worksheets.page import WorksheetsPage

_PLAYERS_PAGES = "play", "learn", "progress"
_FRAME = QSize(16, 48)  # The border and the title bar cannot be measured before the window opens.


class Window(QMainWindow):
    def __init__(
        self, folder: Path, language: str | None = None, world: World | None = None
    ) -> None:
        """`folder` is where the app keeps what it remembers. `language` overrides the setting."""
        super().__init__()
        was_restored = finish_restore(folder)
        self.is_to_reopen = False  # It has closed so that a new window can finish a restore.
        self._is_shown = False
        self.setMinimumSize(780, 470)  # With its frame and a task bar, it fits a screen 540 high.
        world = world or World()
        self.settings = Settings(folder, self)
        self.worker = Worker(self)
        self.players = Players(self.settings, self.worker)
        self.games = Games(self.settings, self.players, self.worker, world)
        self.saver = Saver(self.settings, self.worker)
        self.sounds = Sounds(self.settings, self.worker, world.seconds)
        self._services = Services(
            worker=self.worker,
            settings=self.settings,
            players=self.players,
            games=self.games,
            saver=self.saver,
            sounds=self.sounds,
            world=world,
            play=self.play,
            solve=self.solve,
            learn=self.learn,
            drill=self.drill,
            present=self.present,
            present_to_teams=self.present_to_teams,
            worksheet=self.make_worksheet,
            loops={},
        )
        self._pages: dict[str, Page] = {}
        self._once_chosen: Callable[[], None] | None = None  # This waits to hear who is playing.
        self._projector: QDialog | None = None
        self._language = self.settings.language
        self._closing = False  # The window closes as soon as the running saves are done.
        self._may_lose_work = False
        self.settings.changed.connect(self._follow_settings)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_settings)
        self.games.replaced.connect(self._renew_pages)
        self.players.troubled.connect(self._report)
        self.players.find_names()
        self.saver.failed.connect(lambda text: warn(self, text))
        self.saver.ended.connect(self._close_if_asked)
        set_language(language or self._language)
        self._build()
        if not self.restoreGeometry(self.settings.geometry):
            self.resize((self.screen().availableSize() - _FRAME).boundedTo(QSize(1120, 740)))
        self.open(self.settings.page)
        if was_restored:
            self.status_line.say(tr("The backup is restored."))
        theme.apply(self, self.settings.scheme)  # Done last, it styles each widget just once.

    @property
    def page(self) -> Page:
        return cast(Page, self._stack.currentWidget())

    def open(self, name: str) -> Page:
        shown = "who" if self.players.must_ask and name in _PLAYERS_PAGES else name
        if shown not in self._pages:
            self._pages[shown] = make_page(shown, self._services)
            self._pages[shown].turned.connect(self._follow_turn)
            self._pages[shown].drawn.connect(self._show_status)
            self._stack.addWidget(self._pages[shown])
        self._page_name, self._once_chosen = name, None
        self._stack.setCurrentWidget(self._pages[shown])
        self._tabs[name].setChecked(True)
        self.settings.page = name
        self._follow_turn()
        give_focus(self.page)
        return self.page

    def come_forward(self, file: Path | None = None) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()
        if file:
            self.open_file(file)

    def open_file(self, path: Path) -> None:
        """Any file but a Cal24 sheet is taken for a list of hands."""
        if self._projector:
            self._projector.reject()
        if path.suffix.lower() == SUFFIX:
            cast("WorksheetsPage", self.open("worksheets")).open_file(path)
        else:
            cast("SolvePage", self.open("solve")).many_hands.load(path)

    def play(self, *challenges: Challenge) -> None:
        self._for_the_player("play", lambda: cast("PlayPage", self.page).open(*challenges))

    def solve(self, challenge: Challenge | None) -> None:
        page = cast("SolvePage", self.open("solve"))
        if challenge:
            page.open(challenge)

    def learn(self, technique: Technique | None) -> None:
        self._for_the_player("learn", lambda: cast("LearnPage", self.page).open(technique))

    def drill(self, technique: Technique) -> None:
        cast("PlayPage", self.open("play")).drill(technique)

    def open_list(self) -> None:
        cast("SolvePage", self.open("solve")).many_hands.ask_for_file()

    def make_worksheet(self, hands: dict[Variant, list[Challenge]]) -> None:
        page = cast("WorksheetsPage", self.open("worksheets"))
        if hands:
            page.open(hands)

    def present(
        self,
        hands: list[Challenge],
        captions: Sequence[str] = (),
        example: Walkthrough | None = None,
    ) -> None:
        self.games.send(self.games.state.projector.present, hands, captions, example)
        self.open_projector()

    def present_to_teams(self) -> None:
        self.games.send(self.games.state.projector.turn_to_teams)
        self.open_projector()

    def open_projector(self) -> None:
        self._projector = projector = load("projector.window.ProjectorWindow")(self._services, self)
        projector.finished.connect(self._leave_projector)
        self._follow_screen()
        projector.showFullScreen()

    def terminate(self) -> None:
        """Closes at once, for a signal: an unfinished save is given up, and leaves nothing."""
        self.saver.stop()
        self._close_anyway()

    def showEvent(self, event: QShowEvent) -> None:
        self._is_shown = True
        self._follow_screen()

    def hideEvent(self, event: QHideEvent) -> None:
        self._is_shown = False
        self._follow_screen()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.WindowStateChange and self._is_shown:
            self._follow_screen()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.saver.running:
            self._closing = True
            self.status_line.say(
                self.saver.status + " " + tr("Cal24 will close when that is done.")
            )
            event.ignore()
            return
        self.worker.finish_queue()  # The last save may yet fail.
        if self._services.has_unsaved_work and not self._may_lose_work:
            text = tr("Some of your work is not saved. Closing would lose it.")
            warn(self, text, tr("Close anyway")).accepted.connect(self._close_anyway)
            event.ignore()
            return
        self.settings.geometry = bytes(self.saveGeometry().data())
        self.hide()
        self.games.save()
        self.players.save()
        self.sounds.close()
        self.worker.shut_down()

    def _for_the_player(self, name: str, act: Callable[[], None]) -> None:
        """Opens the page, and acts on it as soon as it is known who is playing."""
        self.open(name)
        if self.players.must_ask:
            self._once_chosen = act
        else:
            act()

    def _follow_turn(self) -> None:
        self.status_line.clear_old_news()
        self._show_status()
        self._follow_screen()

    def _show_status(self) -> None:
        if self._stack.count():
            self.status_line.show_page_status(self.page.status)

    def _follow_screen(self) -> None:
        """The projector may be on a screen of its own, so it stays on whatever this window does."""
        session = self.games.state
        if self._projector:
            self.games.send(session.show, session.projector)
        elif self._is_shown and not self.isMinimized():
            self.games.send(session.show, self.page.game)
        else:
            self.games.send(session.show, None)

    def _leave_projector(self) -> None:
        self._projector = None
        self._follow_screen()
        self.games.send(self.games.state.leave_projector)
        self.games.save()

    def _close_anyway(self) -> None:
        self._may_lose_work = True
        self.close()

    def _close_if_asked(self, all_is_well: bool) -> None:
        asked, self._closing = self._closing, False
        if asked and all_is_well:
            self.close()

    def _build(self) -> None:
        follow_language()
        self.setFont(QGuiApplication.font())  # The window itself was made with an earlier font.
        self.setWindowTitle("Cal24")
        self._stack = QStackedWidget()
        self._tabs = tabs(page_titles(), self.open, "page")
        *pages, settings = self._tabs.values()
        logo = row(label("Cal", "logo"), label("24", "logo-number"), STRETCH, gap=0)
        side = column(logo, *pages, STRETCH, PlayerMenu(self.players), settings, gap=2, margin=10)
        sidebar = framed(side, "sidebar")
        sidebar.setFixedWidth(148)
        self.status_line = StatusLine(self.saver, self.open_file)
        body = column((self._stack, 1), self.status_line, gap=0)
        self.setCentralWidget(whole := framed(row(sidebar, (body, 1), gap=0), ""))
        whole.show()  # In a window that is open already, Qt would wait a turn of its loop.
        self.setMenuBar(menu_bar(self, self.open, self.open_list, self._commands))

    def _commands(self) -> Commands:
        return self.page.commands() | {
            "back up": lambda: load("backup.ask_to_back_up")(self, self._services),
            "restore": lambda: load("backup.ask_to_restore")(self, self._services, self._reopen),
        }

    def _reopen(self) -> None:
        self.is_to_reopen = True
        self.terminate()

    def _follow_settings(self) -> None:
        theme.apply(self, self.settings.scheme)
        if self.settings.language != self._language:
            self._language = self.settings.language
            QTimer.singleShot(0, self, self._translate)  # The box that was used must close first.

    def _translate(self) -> None:
        set_language(self._language)
        self._build()
        self._renew_pages()

    def _renew_pages(self) -> None:
        """Pages hold nothing, so for another player or language they are just built anew."""
        old, self._pages = self._pages, {}
        for page in old.values():
            self.worker.stop(page)
            page.deleteLater()
        if self._once_chosen:
            self._for_the_player(self._page_name, self._once_chosen)
        else:
            self.open(self._page_name)

    def _report(self, trouble: Trouble, path: Path) -> None:
        self.status_line.say(trouble_text(trouble, path), is_trouble=True)
