"""The sound card, through miniaudio. All of this is slow, so the window's thread never runs it."""

import ctypes
import sys
from array import array
from collections.abc import Generator, Iterable, Sequence
from contextlib import suppress
from functools import cache

import miniaudio

from cal24_gui.ui.services.tones import SAMPLE_RATE, Mixer, Sound

_PERIOD_MILLISECONDS = 30  # With miniaudio's own 200, a sound would lag behind its click.
_IGNORE = ctypes.CFUNCTYPE(None)(lambda: None)


def play(sounds: Iterable[Sound], backends: Sequence[str]) -> bool:
    """Starts each sound as it comes, and closes the device after the last. False if none opens."""
    if "ALSA" in backends:
        _hush_alsa()
    mixer = Mixer()
    stream = _stream(mixer)
    next(stream)
    try:
        with _Device(backends) as device:
            device.start(stream)
            for sound in sounds:
                mixer.add(sound)
    except miniaudio.MiniaudioError:
        return False
    return True


def _stream(mixer: Mixer) -> Generator["array[float]", int, None]:
    """The device sends how many frames it wants, and is silent for any that it is not given."""
    frames = 0
    while True:
        frames = yield mixer.take(frames)


class _Device(miniaudio.PlaybackDevice):  # type: ignore[misc]
    def __init__(self, backends: Sequence[str]) -> None:
        try:
            super().__init__(
                miniaudio.SampleFormat.FLOAT32,
                nchannels=1,
                sample_rate=SAMPLE_RATE,
                buffersize_msec=_PERIOD_MILLISECONDS,
                backends=[miniaudio.Backend[name] for name in backends],
                app_name="Cal24",
            )
        except miniaudio.MiniaudioError:
            # Left to the collector, it would close on the window's thread. On Windows that would
            # shut down COM there, which the clipboard and the file dialogs need.
            self.close()
            raise


@cache
def _hush_alsa() -> None:
    """With no sound card, ALSA would print dozens of lines."""
    if sys.platform == "linux":
        with suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE)
