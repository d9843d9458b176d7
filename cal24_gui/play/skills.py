"""How well a player knows each technique."""

from collections.abc import Collection, Sequence
from itertools import chain
from typing import NamedTuple

from cal24_gui.core.techniques.ladder import LADDER, Technique
from cal24_gui.play.progress import Result

_ENOUGH_TO_TELL = 3  # Fewer hands than this say little.
_MASTERED = 0.8


class Skill(NamedTuple):
    technique: Technique
    played: int
    solved: int
    seconds: float | None  # This is the median time of the wins.

    @property
    def accuracy(self) -> float:
        return self.solved / self.played if self.played else 0


def skills(results: Sequence[Result]) -> list[Skill]:
    """Gives one for each technique, in the order of the ladder."""
    from statistics import median  # With what it imports, it would slow the start.

    found = []
    for technique in LADDER:
        played = [result for result in results if result.technique is technique]
        times = [result.seconds for result in played if result.solved]
        found.append(Skill(technique, len(played), len(times), median(times) if times else None))
    return found


def to_work_on(results: Sequence[Result], offered: Collection[Technique]) -> Technique | None:
    """Gives the first on the ladder that is often missed, or hardly met, or else the slowest."""
    taught = [skill for skill in skills(results) if skill.technique in offered]
    if not taught:
        return None
    weak = [each for each in taught if each.played > 1 and each.accuracy < _MASTERED]
    weak.sort(key=lambda each: each.played < _ENOUGH_TO_TELL)  # One miss in two says little.
    new = (each for each in taught if each.played < _ENOUGH_TO_TELL)
    slowest = max(taught, key=lambda each: each.seconds or 0)
    return next(chain(weak, new), slowest).technique
