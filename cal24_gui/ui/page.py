"""The pages, and what each is given."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cal24_gui.core.cards import Challenge
from cal24_gui.core.loop import Loop, S
from cal24_gui.core.presets import Variant
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.play.session import Screen
from cal24_gui.ui import theme
from cal24_gui.ui.on_demand import load
from cal24_gui.ui.services.games import Games, World
from cal24_gui.ui.services.players import Players
from cal24_gui.ui.services.qt_loop import QtLoop
from cal24_gui.ui.services.saving import Saver
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.services.sounds import Sounds
from cal24_gui.ui.services.worker import Worker
from cal24_gui.words.language import tr

Commands = dict[str, Callable[[], object]]


class Status(NamedTuple):
    """A message for the status line, with the buttons that go with it."""

    text: str = ""
    is_trouble: bool = False
    actions: Mapping[str, Callable[[], object]] = MappingProxyType({})


class Services(NamedTuple):
    worker: Worker
    settings: Settings
    players: Players
    games: Games
    saver: Saver
    sounds: Sounds
    world: World
    play: Callable[..., object]  # It opens a hand on the Play page, or a set of them.
    solve: Callable[[Challenge | None], object]
    learn: Callable[[Technique | None], object]  # It opens that lesson, or else the first.
    drill: Callable[[Technique], object]  # It has Today deal a few hands of that technique.
    worksheet: Callable[[dict[Variant, list[Challenge]]], object]
    present: Callable[..., object]  # It takes hands, and may take captions or an example.
    present_to_teams: Callable[[], object]
    loops: dict[object, QtLoop[Any]]

    @property
    def has_unsaved_work(self) -> bool:
        return any(loop.state.unsaved for loop in self.loops.values())

    def loop_for(self, make_state: Callable[["Services"], S]) -> QtLoop[S]:
        """Makes a page's state on first use. It outlives the page, which only draws it."""
        if make_state not in self.loops:
            loop = Loop(make_state(self), self.worker, self.world.seconds)
            self.loops[make_state] = QtLoop(loop, self.worker)
        return self.loops[make_state]


class Page(QWidget):
    """A page is its own job's key in `Worker.start`, so that job is stopped when the page goes."""

    turned = Signal()  # It now shows another game, tab or paper.
    drawn = Signal()  # Its `status` may have changed.

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self.worker = services.worker
        self.settings = services.settings

    @property
    def game(self) -> Screen | None:
        """Gives the part of the player's session that the page draws, if it draws one."""
        return None

    @property
    def status(self) -> Status:
        return Status()

    def commands(self) -> Commands:
        """Gives the menu commands that the page can carry out just now, by name."""
        return {}


def page_titles() -> dict[str, str]:
    return {
        "play": tr("Play"),
        "learn": tr("Learn"),
        "solve": tr("Solve"),
        "progress": tr("Progress"),
        "worksheets": tr("Worksheets"),
        "settings": tr("Settings"),
    }


def make_page(name: str, services: Services) -> Page:
    """The page "solve" is the class SolvePage, in solve/page.py."""
    page: Page = load(f"{name}.page.{name.title()}Page")(services)
    if layout := page.layout():  # The status line takes the place of the margin below.
        layout.setContentsMargins(theme.MARGIN, theme.MARGIN, theme.MARGIN, 0)
    return page
