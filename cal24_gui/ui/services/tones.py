"""Makes the samples of the game's sounds, and mixes those that overlap."""

from array import array
from collections import deque
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import cache
from itertools import islice, zip_longest
from math import exp, sin, tanh, tau
from typing import NamedTuple

SAMPLE_RATE = 24_000
_ATTACK_SECONDS = 0.008


class Sound(Enum):
    MERGE = auto()
    WIN = auto()
    WRONG = auto()
    BUZZ = auto()
    TICK = auto()  # It marks each of 3, 2, 1, and each of the last seconds.


class _Note(NamedTuple):
    hertz: float
    start: float
    seconds: float
    volume: float


_C4, _E4, _G4, _C5, _E5, _G5, _A5, _C6 = 261.6, 329.6, 392.0, 523.3, 659.3, 784.0, 880.0, 1046.5
_NOTES = {
    Sound.MERGE: [_Note(_G4, 0, 0.09, 0.12), _Note(_C5, 0.04, 0.14, 0.14)],
    Sound.WIN: [
        _Note(_C5, 0, 0.3, 0.15),
        _Note(_E5, 0.08, 0.3, 0.15),
        _Note(_G5, 0.16, 0.35, 0.15),
        _Note(_C6, 0.24, 0.55, 0.15),
    ],
    Sound.WRONG: [_Note(_E4, 0, 0.2, 0.18), _Note(_C4, 0.14, 0.32, 0.18)],
    Sound.BUZZ: [_Note(_E5, 0, 0.4, 0.14), _Note(_A5, 0, 0.4, 0.12)],
    Sound.TICK: [_Note(_A5, 0, 0.09, 0.14)],
}


@cache
def samples(sound: Sound) -> "array[float]":
    """Gives one channel at `SAMPLE_RATE`, where full scale is 1."""
    return array("f", _sum(map(_strike, _NOTES[sound])))


def _strike(note: _Note) -> list[float]:
    """A note dies away like a struck wooden bar. It starts and ends at zero, or it would click."""
    wave = [0.0] * round(note.start * SAMPLE_RATE)
    for frame in range(round(note.seconds * SAMPLE_RATE)):
        time = frame / SAMPLE_RATE
        age = time / note.seconds
        envelope = min(time / _ATTACK_SECONDS, 1) * exp(-2 * age) * (1 - age)
        phase = tau * note.hertz * time
        overtone = 0.25 * (1 - age) * sin(2 * phase)
        wave.append(note.volume * envelope * (sin(phase) + overtone))
    return wave


def _sum(waves: Iterable[Iterable[float]]) -> Iterator[float]:
    return map(sum, zip_longest(*waves, fillvalue=0.0))


class Mixer:
    """Every sound rings to its end, whatever starts after it. One thread adds, another takes."""

    def __init__(self) -> None:
        self._ringing: deque[Iterator[float]] = deque()

    def add(self, sound: Sound) -> None:
        self._ringing.append(iter(samples(sound)))

    def take(self, frames: int) -> "array[float]":
        """Gives the next samples: fewer than `frames`, or none, once the sounds have ended."""
        parts = []
        for _ in range(len(self._ringing)):
            rest = self._ringing.popleft()
            parts.append(list(islice(rest, frames)))
            if len(parts[-1]) == frames:
                self._ringing.append(rest)
        # The curve leaves soft samples as they are, and rounds off a pile of them that would clip.
        return array("f", map(tanh, _sum(parts)))
