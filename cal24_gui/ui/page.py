"""What every page is given, and what the window may ask of one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from PySide6.QtWidgets import QWidget

from cal24_gui.core.challenge import Challenge
from cal24_gui.core.presets import Variant
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.ui.services.games import Games, World
from cal24_gui.ui.services.players import Players
from cal24_gui.ui.services.saving import Saver
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.services.worker import Worker


@dataclass(frozen=True, slots=True)
class Services:
    worker: Worker
    settings: Settings
    players: Players
    games: Games
    saver: Saver
    world: World
    play: Callable[..., object]  # opens a hand on the Play page, or a set of them
    solve: Callable[[Challenge], object]
    learn: Callable[[Technique | None], object]  # opens its lesson, or the first
    drill: Callable[[Technique | None], object]  # opens Practice on it
    worksheet: Callable[[dict[Variant, list[Challenge]]], object]  # a section for each game
    present: Callable[[list[Challenge]], object]


class Page(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self.worker = services.worker
        self.settings = services.settings

    def commands(self) -> dict[str, Callable[[], object]]:
        """The menu commands that the page can carry out just now, by name."""
        return {}

    def lost_on_closing(self) -> str:
        """A sentence on work that is kept nowhere, if there is any."""
        return ""

    def take_over(self, old: Self) -> None:
        """Keeps the user's work when the window is rebuilt in another language."""
