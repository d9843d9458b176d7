"""When a technique is called weak, for one pupil or for a class."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cal24_gui.core.techniques.ladder import Technique

LEAST_QUESTIONS = 5
WEAK_BELOW = 0.7

Shares = list[tuple[Technique, float]]


class Tally:
    """The questions of each technique that one pupil was set, and the credit that they lost."""

    def __init__(self) -> None:
        self.asked: Counter[Technique | None] = Counter()
        self.lost: dict[Technique | None, float] = {}

    def add(self, techniques: Sequence[Technique | None], credits: Sequence[float]) -> None:
        self.asked.update(techniques)
        for technique, credit in zip(techniques, credits, strict=True):
            if credit < 1:
                self.lost[technique] = self.lost.get(technique, 0) + 1 - credit


def weak_techniques(tallies: Iterable[Tally]) -> Shares:
    """Gives each with its share right, the weakest first.

    A class's forty answers to one question are still one question, so some pupil must have been set
    enough of them.
    """
    tallies, shares = list(tallies), []
    for technique in Technique:
        asked = [tally.asked[technique] for tally in tallies]
        if max(asked, default=0) >= LEAST_QUESTIONS:
            lost = sum(tally.lost.get(technique, 0) for tally in tallies)
            shares.append((technique, (sum(asked) - lost) / sum(asked)))
    return sorted((pair for pair in shares if pair[1] < WEAK_BELOW), key=lambda pair: pair[1])
