"""Time and chance. Tests hand the window their own."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from random import Random
from time import monotonic


def _now() -> datetime:
    return datetime.now().astimezone()


@dataclass(frozen=True, slots=True)
class World:
    seconds: Callable[[], float] = monotonic
    now: Callable[[], datetime] = _now
    random: Random = field(default_factory=Random)
