"""The main window: a sidebar, and pages that are made when first opened."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from cal24_gui.core.cards import Challenge
from cal24_gui.core.presets import Variant
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.paper.typeset import follow_language
from cal24_gui.play.walkthrough import Walkthrough
from cal24_gui.store.history import Trouble
from cal24_gui.ui import theme
from cal24_gui.ui.frame import Banner, PlayerMenu, menu_bar
from cal24_gui.ui.page import Page, Services, make_page, page_titles
from cal24_gui.ui.services.games import Games, World
from cal24_gui.ui.services.players import Players
from cal24_gui.ui.services.saving import Saver
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.services.sounds import Sounds
from cal24_gui.ui.services.worker import Worker
from cal24_gui.ui.widgets.choices import tabs
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    add_unseen,
    column,
    framed,
    give_focus,
    label,
    row,
    turn_to,
    warn,
)
from cal24_gui.words.game import trouble_text
from cal24_gui.words.language import set_language, tr

if TYPE_CHECKING:
    from cal24_gui.ui.hands.page import HandsPage
    from cal24_gui.ui.learn.page import LearnPage
    from cal24_gui.ui.play.page import PlayPage
    from cal24_gui.ui.solve.page import SolvePage
    from cal24_gui.ui.worksheets.page import WorksheetsPage

_FRAME = QSize(16, 48)  # The border and the title bar cannot be measured before the window opens.


class Window(QMainWindow):
    def __init__(
        self, folder: Path, language: str | None = None, world: World | None = None
    ) -> None:
        """`folder` is where the app keeps what it remembers. `language` overrides the setting."""
        super().__init__()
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
            present_to_teams=self.open_projector,
            worksheet=self.make_worksheet,
            loops={},
        )
        self._pages: dict[str, Page] = {}
        self._language = self.settings.language
        self._closing = False  # The window closes as soon as the running saves are done.
        self._may_lose_work = False
        self.settings.changed.connect(self._follow_settings)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_settings)
        self.players.troubled.connect(self._report)
        self.players.find_names()
        self.saver.failed.connect(lambda text: warn(self, text))
        self.saver.ended.connect(self._close_if_asked)
        set_language(language or self._language)
        self._build()
        if not self.restoreGeometry(self.settings.geometry):
            self.resize((self.screen().availableSize() - _FRAME).boundedTo(QSize(1120, 740)))
        self.open("play")
        theme.apply(self, self.settings.scheme)  # Done last, it styles each widget just once.

    @property
    def page(self) -> Page:
        return cast(Page, self._stack.currentWidget())

    def prepare(self, name: str) -> Page:
        """Builds a page, and does not show it."""
        if name not in self._pages:
            self._pages[name] = make_page(name, self._services)
            add_unseen(self._stack, self._pages[name])
        return self._pages[name]

    def open(self, name: str) -> Page:
        turn_to(self._stack, self.prepare(name))
        self._tabs[name].setChecked(True)
        self.banner.clear_old_news()
        give_focus(self.page)
        return self.page

    def load_ahead(self) -> None:
        if self.isVisible():
            from cal24_gui.ui.preload import preload

            self.installEventFilter(self.worker)  # From now on, jobs wait while it paints.
            preload(self)
            self.sounds.load_ahead()

    def play(self, *challenges: Challenge) -> None:
        cast("PlayPage", self.open("play")).open(*challenges)

    def solve(self, challenge: Challenge | None) -> None:
        page = cast("SolvePage", self.open("solve"))
        if challenge:
            page.open(challenge)

    def learn(self, technique: Technique | None) -> None:
        cast("LearnPage", self.open("learn")).open(technique)

    def drill(self, technique: Technique | None) -> None:
        self.settings.technique = technique
        cast("PlayPage", self.open("play")).choose("practice")

    def open_list(self) -> None:
        cast("HandsPage", self.open("hands")).ask_for_file()

    def make_worksheet(self, hands: dict[Variant, list[Challenge]]) -> None:
        cast("WorksheetsPage", self.open("worksheets")).open(hands)

    def present(
        self,
        hands: list[Challenge],
        captions: Sequence[str] = (),
        example: Walkthrough | None = None,
    ) -> None:
        self.games.send(self.games.state.projector.present, hands, captions, example)
        self.open_projector()

    def open_projector(self) -> None:
        from cal24_gui.ui.projector.window import ProjectorWindow

        ProjectorWindow(self._services, self).showFullScreen()

    def terminate(self) -> None:
        """Closes at once, for a signal: an unfinished save is given up, and leaves nothing."""
        self.saver.stop()
        self._close_anyway()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.saver.running:
            self._closing = True
            self.banner.say(self.saver.status + " " + tr("Cal24 will close when that is done."))
            event.ignore()
            return
        unsaved = any(loop.state.unsaved for loop in self._services.loops.values())
        if unsaved and not self._may_lose_work:
            text = tr("Your latest changes could not be saved. Closing would lose them.")
            warn(self, text, tr("Close anyway")).accepted.connect(self._close_anyway)
            event.ignore()
            return
        self.settings.geometry = bytes(self.saveGeometry().data())
        self.hide()
        self.games.save()
        self.players.save()
        self.sounds.close()
        self.worker.shut_down()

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
        *for_players, hands, worksheets, settings = self._tabs.values()
        logo = row(label("Cal", "logo"), label("24", "logo-number"), STRETCH, gap=0)
        for_teachers = label(tr("For teachers"), "group"), hands, worksheets
        pages = *for_players, *for_teachers
        side = column(logo, *pages, STRETCH, PlayerMenu(self.players), settings, gap=2, margin=10)
        sidebar = framed(side, "sidebar")
        sidebar.setFixedWidth(148)
        self.banner = Banner(self.saver)
        body = column(self.banner, (self._stack, 1), gap=0)
        self.setCentralWidget(whole := framed(row(sidebar, (body, 1), gap=0), ""))
        whole.show()  # In a window that is open already, Qt would wait a turn of its loop.
        self.setMenuBar(menu_bar(self, self.open, self.open_list, lambda: self.page.commands()))

    def _follow_settings(self) -> None:
        theme.apply(self, self.settings.scheme)
        if self.settings.language != self._language:
            self._language = self.settings.language
            QTimer.singleShot(0, self, self._translate)  # The box that was used must close first.

    def _translate(self) -> None:
        """Builds the window anew in the new language. The pages hold nothing, so none is lost."""
        name = next(name for name, page in self._pages.items() if page is self.page)
        for page in self._pages.values():
            self.worker.stop(page)
        set_language(self._language)
        self._pages = {}
        self._build()
        self.open(name)

    def _report(self, trouble: Trouble, path: Path) -> None:
        self.banner.say(trouble_text(trouble, path), is_trouble=True)
