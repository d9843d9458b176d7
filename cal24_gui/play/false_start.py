"""The first thing that a person would try with a hand, where that does not work."""

from typing import NamedTuple

from cal24_gui.core.cards import Challenge
from cal24_gui.core.rules import CLASSIC
from cal24_gui.core.solver.general.search import GeneralSearch

_FACTORS = 8, 6, 4, 3, 12, 2  # People notice these in about this order.


class FalseStart(NamedTuple):
    """The cards at `places` were to make `wanted`, and times `factor` that would have won."""

    places: tuple[int, ...]
    wanted: int
    factor: int | None = None  # With None, the two cards were just added.


def false_start(challenge: Challenge) -> FalseStart | None:
    """The search allows fractions whatever the rules, so that its "no" has no exception."""
    values, target = challenge.values, challenge.target
    if len(values) == 2:
        return FalseStart((0, 1), target) if sum(values) != target else None
    for factor in _FACTORS:
        if factor in values and target % factor == 0:
            places = tuple(place for place in range(len(values)) if place != values.index(factor))
            others = tuple(sorted((values[place], 1) for place in places))
            with GeneralSearch(CLASSIC) as search:
                if not search.makes(others, (target // factor, 1)):
                    return FalseStart(places, target // factor, factor)
    return None
