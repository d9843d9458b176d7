"""What finished rounds say about a player. Every page takes its figures from here."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta
from itertools import takewhile
from statistics import median
from typing import NamedTuple

from cal24_gui.core.presets import Variant
from cal24_gui.core.techniques.ladder import LADDER, Technique
from cal24_gui.play.results import TODAY, Result, is_own

_RECENT_ROUNDS = 60  # A technique is judged by this many of the latest rounds.
_WEAK_BELOW = 0.75
_ENOUGH_TO_TELL = 2  # One hand says nothing of a technique.


class Past(NamedTuple):
    """A player's history. A long one has only its latest results, but its totals cover it all."""

    results: Sequence[Result] = ()  # These are the player's own, oldest first.
    days: frozenset[date] = frozenset()  # Any round makes a day count, one of a Match too.
    wins: int = 0

    def plus(self, results: Sequence[Result]) -> "Past":
        own = list(filter(is_own, results))
        days = {result.day for result in results if result.day}
        wins = sum(result.solved for result in own)
        return Past([*self.results, *own], self.days | days, self.wins + wins)

    def days_in_a_row(self, today: date) -> int:
        """A run is still alive if its last day was yesterday."""
        last = today if today in self.days else today - timedelta(1)
        count = 0
        while last - timedelta(count) in self.days:
            count += 1
        return count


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
    found = []
    for technique in LADDER:
        played = [result for result in results if result.technique is technique]
        times = [result.seconds for result in played if result.solved]
        found.append(Skill(technique, len(played), len(times), median(times) if times else None))
    return found


def weak_technique(results: Sequence[Result], variant: Variant) -> Technique | None:
    """Of the techniques that are often missed in this game, gives the one lately missed most."""
    own = [result for result in results if variant.could_deal(result.challenge)]
    weak = [
        skill
        for skill in skills(own[-_RECENT_ROUNDS:])
        if skill.played >= _ENOUGH_TO_TELL and skill.accuracy < _WEAK_BELOW
    ]
    return max(weak, key=lambda skill: skill.played - skill.solved).technique if weak else None


def new_technique(results: Sequence[Result], available: Collection[Technique]) -> Technique | None:
    """Gives the first technique on the ladder that the player has hardly met."""
    for skill in skills(results):
        if skill.technique in available and skill.played < _ENOUGH_TO_TELL:
            return skill.technique
    return None


def streak(results: Sequence[Result]) -> int:
    """Only Today counts: a skip in a Sprint is tactics."""
    played = (result for result in reversed(results) if result.mode == TODAY)
    return sum(1 for _ in takewhile(lambda result: result.solved, played))


def still_missed(results: Sequence[Result]) -> list[Result]:
    """Gives the hands that were missed and not solved since, oldest first."""
    latest = {result.challenge.key: index for index, result in enumerate(results)}
    return [results[index] for index in sorted(latest.values()) if not results[index].solved]
