"""What finished rounds say about a player. Every page takes its figures from here."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple

from cal24_gui.core.techniques.ladder import LADDER, Technique
from cal24_gui.play.results import SPRINT, Outcome, Result, is_own

ENOUGH_TO_TELL = 5  # A technique gets no verdict from fewer hands.

_JUDGED_HANDS = 15  # A technique is judged by this many of its latest hands.
_MOSTLY = 0.6  # The dealer aims at three wins in four, so a higher bar would be missed by chance.

StarsByDay = Mapping[date, int]  # A day with any round is there, if only with a Match.


class Past(NamedTuple):
    """A player's history. A long one has only its latest results, but its stars cover it all."""

    results: Sequence[Result] = ()  # These are the player's own, oldest first.
    stars: StarsByDay = MappingProxyType({})

    def plus(self, results: Sequence[Result]) -> "Past":
        stars = Counter(self.stars)
        for result in results:
            if result.day:
                stars[result.day] += result.stars
        return Past([*self.results, *filter(is_own, results)], dict(stars))

    def days_in_a_row(self, today: date) -> int:
        """A run is still alive if its last day was yesterday."""
        last = today if today in self.stars else today - timedelta(1)
        count = 0
        while last - timedelta(count) in self.stars:
            count += 1
        return count


def week_of(day: date) -> list[date]:
    """Gives Monday to Sunday."""
    return [day + timedelta(weekday - day.weekday()) for weekday in range(7)]


class Ability(Enum):
    ALONE = auto()
    WITH_A_HINT = auto()
    NOT_YET = auto()


class Skill(NamedTuple):
    """How a technique's latest hands went."""

    technique: Technique
    played: int
    alone: int
    helped: int

    @property
    def ability(self) -> Ability | None:
        if self.played < ENOUGH_TO_TELL:
            return None
        if self.alone >= _MOSTLY * self.played:
            return Ability.ALONE
        if self.alone + self.helped >= _MOSTLY * self.played:
            return Ability.WITH_A_HINT
        return Ability.NOT_YET


def skills(results: Sequence[Result]) -> dict[Technique, Skill]:
    """Gives one for each technique, in the order of the ladder. A skip in a Sprint is no miss."""
    outcomes: dict[Technique, list[Outcome]] = {technique: [] for technique in LADDER}
    for result in results:
        if result.technique and result.mode != SPRINT:
            outcomes[result.technique].append(result.outcome)
    found = {}
    for technique, every in outcomes.items():
        latest = every[-_JUDGED_HANDS:]
        alone, helped = latest.count(Outcome.WON), latest.count(Outcome.HELPED)
        found[technique] = Skill(technique, len(latest), alone, helped)
    return found
