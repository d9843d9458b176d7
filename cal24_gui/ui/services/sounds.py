"""The few sounds of the game."""

from enum import Enum, auto

from cal24_gui.ui.services.settings import Settings


class Sound(Enum):
    MERGE = auto()
    WIN = auto()
    WRONG = auto()
    BUZZ = auto()
    TICK = auto()  # It marks each of 3, 2, 1, and each of the last seconds.


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def play(self, sound: Sound) -> None:
        """Returns at once. Nothing is heard if sounds are off, or if there is no sound card."""
