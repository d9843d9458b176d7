"""What the Progress page shows of one player."""

from collections.abc import Sequence
from typing import NamedTuple

from cal24_gui.core.dealing import available_for
from cal24_gui.core.presets import Variant
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.play.day import weak_technique
from cal24_gui.play.lessons import LESSONS, stars
from cal24_gui.play.modes.mode import Choices
from cal24_gui.play.modes.sprint import TWO_MINUTES, Sprint
from cal24_gui.play.progress import Result, is_own, still_missed
from cal24_gui.play.rating import RatedRound, rated_rounds
from cal24_gui.play.skills import Skill, skills, to_work_on

_MAX_MISSED = 200


class Overview(NamedTuple):
    variant: Variant  # The rating, the Sprint and the advice are those of this game.
    rounds: list[RatedRound]
    stars: int
    sprint_best: int
    skills: list[Skill]
    advice: Technique | None
    missed: list[Result]  # The latest comes first.


def overview_of(
    results: Sequence[Result], variant: Variant, check_cancelled: CancelCheck
) -> Overview:
    own = list(filter(is_own, results))
    sprint = Sprint(choices=Choices(variant))
    sprint.set_history(own)
    best = sprint.best(TWO_MINUTES)
    offered = available_for(variant, check_cancelled).techniques
    rounds = rated_rounds(own, variant, check_cancelled)
    return Overview(
        variant=variant,
        rounds=rounds,
        stars=sum(stars(lesson, own) for lesson in LESSONS.values()),
        sprint_best=best.solved if best else 0,
        skills=[each for each in skills(own) if each.played or each.technique in offered],
        advice=weak_technique(rounds) or to_work_on(own, offered),
        missed=still_missed(own)[::-1][:_MAX_MISSED],
    )
