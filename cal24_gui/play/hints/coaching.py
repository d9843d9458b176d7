"""The hints that one hand has had, and the one that is on show."""

from dataclasses import dataclass

from cal24_gui.play.hints.hint import Hint, Stage
from cal24_gui.play.round.round import Round


@dataclass(slots=True)
class Coaching:
    count: int = 0
    wanted: bool = False
    hint: Hint | None = None  # the latest. None too where the hand has no solution
    stage: Stage = Stage.NOTICE
    on_show: bool = False
    steps_given: int = 0
    gave_answer: bool = False

    @property
    def lit(self) -> tuple[int, ...]:
        return self.hint.lit(self.stage) if self.hint and self.on_show else ()

    @property
    def next_symbol(self) -> str:
        """The operator of the step on show."""
        given = self.hint and self.on_show and self.stage is Stage.STEP
        return self.hint.steps[0].symbol if self.hint and given else ""

    def has_told_all(self, now: Round) -> bool:
        is_for_now = self.hint and self.hint.start.merges == now.merges
        return bool(is_for_now and self.on_show and self.stage is Stage.ANSWER)

    def give(self, hint: Hint | None) -> None:
        """One stage more than the last, while the player keeps to its plan."""
        last, due = self.hint, Stage.UNDO
        if hint and last and last.rest(hint.start):
            step_was_used = self.stage is Stage.STEP and hint.start != last.start
            due = self.stage if step_was_used else Stage(min(self.stage + 1, Stage.ANSWER))
        self.show(hint, due)
        self.count += 1
        if hint and self.stage is Stage.STEP:
            self.steps_given += 1
            # The last step is no secret once the others are known.
            self.gave_answer |= self.steps_given >= len(hint.start.challenge.cards) - 2
        self.gave_answer |= self.stage is Stage.ANSWER or not hint

    def show(self, hint: Hint | None, stage: Stage) -> None:
        """At that stage, or the nearest that it has."""
        stages = hint.stages if hint else [Stage.NOTICE]
        self.hint, self.wanted, self.on_show = hint, False, True
        self.stage = next((each for each in stages if each >= stage), stages[-1])

    def follow(self, now: Round) -> None:
        """After a move. A hint stays on show for as long as it is being used."""
        self.wanted = False
        if not (self.hint and self.hint.rest(now)):
            self.hint, self.on_show = None, False
        elif self.stage is Stage.STEP and now.merges != self.hint.start.merges:
            self.on_show = False
