"""Plays the game's sounds. Nothing waits for one, and with no sound card nothing is said."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib import import_module
from queue import Empty, SimpleQueue

from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.services.tones import Sound
from cal24_gui.ui.services.worker import Worker

__all__ = ["Sound", "Sounds"]

# These are miniaudio's names. Its own list adds JACK, which prints its complaints, and a null
# device, which would play to nobody.
BACKENDS: tuple[str, ...] = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "PULSEAUDIO", "ALSA")
_LINGER_SECONDS = 1.5  # It outlasts the longest sound, and the gap between two ticks.
_MOST_WAITING = 3  # A slow device must not open on a loud heap of stale sounds.
_RETRY_SECONDS = 60  # A speaker or a projector may be plugged in later.


class Sounds:
    """The device is open only while sounds keep coming, so an idle app runs no audio thread."""

    def __init__(self, settings: Settings, worker: Worker, seconds: Callable[[], float]) -> None:
        self.backends = BACKENDS
        self.playing = False
        self._settings = settings
        self._worker = worker
        self._seconds = seconds
        self._waiting: SimpleQueue[Sound | None] = SimpleQueue()
        self._silent_until = seconds()

    def play(self, sound: Sound) -> None:
        """Returns at once. Nothing is heard if sounds are off, or if there is no sound card."""
        if self._wanted() and self._waiting.qsize() < _MOST_WAITING:
            self._waiting.put(sound)
            if not self.playing:
                self._start()

    def close(self) -> None:
        self.backends = ()
        self._waiting.put(None)

    def _wanted(self) -> bool:
        may_have_device = bool(self.backends) and self._seconds() >= self._silent_until
        return self._settings.sounds and may_have_device

    def _start(self) -> None:
        backends, sounds = self.backends, _until_quiet(self._waiting)

        def play() -> bool:
            if not _load_speaker():
                return False
            from cal24_gui.ui.services import speaker

            return speaker.play(sounds, backends)

        self.playing = True
        self._worker.start_daemon(play, self._ended)

    def _ended(self, had_device: bool) -> None:
        self.playing = False
        if not had_device:
            self._silent_until = self._seconds() + _RETRY_SECONDS
            self._waiting = SimpleQueue()
        elif not self._waiting.empty():  # A sound came while the device was closing.
            self._start()


def _load_speaker() -> bool:
    """miniaudio is compiled, and may not load on an unusual system. The game is then silent."""
    try:
        import_module("cal24_gui.ui.services.speaker")
    except ImportError:
        return False
    return True


def _until_quiet(waiting: SimpleQueue[Sound | None]) -> Iterator[Sound]:
    with suppress(Empty):
        while sound := waiting.get(timeout=_LINGER_SECONDS):
            yield sound
