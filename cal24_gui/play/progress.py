"""The Progress page: how one player is doing."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cal24_gui.core.dealing import available_for
from cal24_gui.core.loop import SearchRequest, State
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.play.lessons import LESSONS, stars
from cal24_gui.play.modes.mode import Choices
from cal24_gui.play.modes.sprint import best_score
from cal24_gui.play.rating import RatedRound, rated_rounds
from cal24_gui.play.results import Result
from cal24_gui.play.stats import Skill, new_technique, skills, still_missed, weak_technique

_MAX_MISSED = 200


class Overview(NamedTuple):
    variant: Variant  # The rating, the Sprint and the advice are those of this game.
    rounds: list[RatedRound]
    stars: int
    sprint_best: int
    skills: list[Skill]
    advice: Technique | None
    missed: list[Result]  # The latest comes first.


class Progress(State):
    """It works out a new overview when it is on screen, and the history or the game has changed."""

    def __init__(self) -> None:
        self.overview: Overview | None = None
        self.visible = False
        self._variant = Variant()
        self._history: Sequence[Result] | None = None
        self._is_stale = True

    def requests(self) -> Iterator[SearchRequest]:
        if self.visible and self._is_stale and self._history is not None:
            arguments = self._history, self._variant
            yield SearchRequest(overview_of, arguments, self._take, self._go_without)

    def set_visible(self, visible: bool) -> None:
        self.visible = visible

    def choose(self, choices: Choices) -> None:
        self._variant, self._is_stale = choices.variant, True

    def set_history(self, history: Sequence[Result]) -> None:
        self._history, self._is_stale = history, True

    def _take(self, overview: Overview) -> None:
        self.overview, self._is_stale = overview, False

    def _go_without(self, _: Refusal) -> None:
        self.overview, self._is_stale = None, False


def overview_of(
    results: Sequence[Result], variant: Variant, check_cancelled: CancelCheck
) -> Overview:
    available = available_for(variant, check_cancelled).techniques
    return Overview(
        variant=variant,
        rounds=rated_rounds(results, variant),
        stars=sum(stars(lesson, results) for lesson in LESSONS.values()),
        sprint_best=best_score(results, variant),
        skills=[each for each in skills(results) if each.played or each.technique in available],
        advice=weak_technique(results, variant) or new_technique(results, available),
        missed=still_missed(results)[::-1][:_MAX_MISSED],
    )
