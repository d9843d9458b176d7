"""Where a player stands on the ladder of techniques: which they are dealt, and what comes next."""

from collections.abc import Sequence
from typing import NamedTuple

from cal24_gui.core.dealing import deals_technique
from cal24_gui.core.presets import Variant
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.ladder import LADDER, Technique
from cal24_gui.play.dealer import is_quick_to_rate
from cal24_gui.play.rating import rating_of
from cal24_gui.play.results import Result
from cal24_gui.play.stats import Ability, Skill, skills

# These are dealt only once they have been met. A player is ready for each at this rating.
_READY_AT = {
    Technique.FACTORS: 0,
    Technique.TOP_UP: 800,
    Technique.OVERSHOOT: 1200,
    Technique.DIVIDE: 1450,
    Technique.FRACTIONS: 1500,
}
_HANDS_TO_MEET = 2
# A technique that is only just in reach is met, but two hands of it each day would discourage.
_MARGIN_TO_WORK_ON = 250


class Course(NamedTuple):
    dealt: frozenset[Technique]  # Hands of these may be dealt, once any new one has been shown.
    focus: Technique | None  # This is the one to work on.
    is_new: bool = False  # The player has not met it.


def course_of(history: Sequence[Result], variant: Variant, check_cancelled: CancelCheck) -> Course:
    """The focus is the next technique, if the player is ready for it, or else their weakest."""

    def is_in_the_game(technique: Technique) -> bool:
        return deals_technique(variant, technique, check_cancelled)

    every = skills(history)
    unmet = [each for each in _READY_AT if every[each].played < _HANDS_TO_MEET]
    if not _has_lessons(variant):
        unmet = []
    met = [skill for technique, skill in every.items() if technique not in unmet]
    dealt = frozenset(skill.technique for skill in met)
    rating = rating_of(history, variant)
    within_reach = (each for each in unmet if rating >= _READY_AT[each])
    new = next(filter(is_in_the_game, within_reach), None)
    if new and _has_had_time_for(LADDER[LADDER.index(new) - 1], every, unmet):
        return Course(dealt | {new}, new, is_new=True)
    to_work_on = [
        skill
        for skill in met
        if skill.played
        and skill.ability is not Ability.ALONE
        and rating >= _READY_AT.get(skill.technique, 0) + _MARGIN_TO_WORK_ON
    ]
    weakest_first = (skill.technique for skill in sorted(to_work_on, key=_strength))
    return Course(dealt, next(filter(is_in_the_game, weakest_first), None))


def _has_lessons(variant: Variant) -> bool:
    """The lessons are about making 24 from a few cards, with + − × ÷."""
    return variant.rules.target == 24 and is_quick_to_rate(variant)


def _has_had_time_for(
    last: Technique, every: dict[Technique, Skill], unmet: list[Technique]
) -> bool:
    """The technique before a new one has had enough hands for a verdict, if it was taught."""
    return last not in _READY_AT or last in unmet or every[last].ability is not None


def _strength(skill: Skill) -> tuple[bool, float]:
    """A technique that has too few hands for a verdict needs more, so it comes first."""
    return skill.ability is not None, (2 * skill.alone + skill.helped) / skill.played
