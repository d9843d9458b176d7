"""Modes that come to an end, and those of them that start from a lobby."""

from abc import abstractmethod
from dataclasses import dataclass, field
from typing import NamedTuple

from cal24_gui.core.dealing import Puzzle
from cal24_gui.core.presets import Variant
from cal24_gui.core.techniques.ladder import LADDER, Technique
from cal24_gui.play.lessons import lesson_for
from cal24_gui.play.modes.mode import Mode
from cal24_gui.play.modes.state import Choices, Phase
from cal24_gui.play.progress import Outcome, Result


class Played(NamedTuple):
    puzzle: Puzzle
    result: Result


@dataclass(kw_only=True)
class Series(Mode):
    """A run of hands, which can be gone over afterwards."""

    played: list[Played] = field(default_factory=list)

    @property
    def results(self) -> list[Result]:
        return [played.result for played in self.played]

    @property
    def solved(self) -> int:
        return sum(result.solved for result in self.results)

    @property
    def unscored(self) -> Puzzle | None:
        return self.hand.puzzle if self.hand and not self.hand.result else None

    @property
    def to_learn(self) -> Technique | None:
        """Of the techniques that were missed or needed a hint, the first that has a lesson."""
        hard = {
            puzzle.technique for puzzle, result in self.played if result.outcome is not Outcome.WON
        }
        return next((each for each in LADDER if each in hard and lesson_for(each)), None)

    @property
    def number(self) -> int:
        """Of the hand on the table or on its way, from 1."""
        on_the_table = self.hand and self.hand.result
        return len(self.played) if on_the_table else len(self.played) + 1

    @property
    @abstractmethod
    def complete(self) -> bool:
        """Whether no hand is to come."""

    def _advance(self) -> None:
        super()._advance()
        if self.complete:
            self.phase = Phase.OVER

    def _scored(self, puzzle: Puzzle, result: Result) -> None:
        super()._scored(puzzle, result)
        self.played.append(Played(puzzle, result))


@dataclass(kw_only=True)
class Match(Series):
    """It keeps the rules that it started with, whatever is chosen meanwhile."""

    started_with: Variant = Variant()

    @property
    def variant(self) -> Variant:
        return self.choices.variant if self.phase is Phase.LOBBY else self.started_with

    @property
    def running(self) -> bool:
        return self.phase not in (Phase.LOBBY, Phase.OVER)

    def choose(self, choices: Choices) -> None:
        other_rules = choices.variant != self.choices.variant
        super().choose(choices)
        if other_rules and not self.running:
            self.to_lobby()

    def to_lobby(self) -> None:
        self._leave_hand()
        self.phase, self.hand, self.news, self.played = Phase.LOBBY, None, None, []

    def give_up(self) -> None:
        """A match shows its solutions at the end."""

    def reveal(self) -> None:
        """Likewise."""

    def _start(self) -> None:
        self.played, self.started_with = [], self.choices.variant
        self._advance()
