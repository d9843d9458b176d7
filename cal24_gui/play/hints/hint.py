"""Hints: the explanation a piece at a time, from the player's own position."""

from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import takewhile

from cal24_gui.core.expression import Expression, Step, join, leaf
from cal24_gui.core.techniques.clues import Clue, ClueKind, clues
from cal24_gui.core.techniques.plan import Plan
from cal24_gui.play.round.round import Round
from cal24_gui.play.walkthrough import placed_clues


class Stage(IntEnum):
    """Each stage gives away more than the last."""

    UNDO = auto()
    NOTICE = auto()  # It only asks a question.
    ASK = auto()  # It answers that, and asks for what is left to make.
    STEP = auto()


@dataclass(frozen=True, slots=True)
class Hint:
    undo: int  # This is the number of moves to take back first.
    start: Round  # This is the position after any undoing.
    plan: Plan
    written: Expression | None = None  # This is the whole line, if the hint goes on from one begun.
    hopeless: bool = False  # It is proved that nothing wins without the undoing.

    @property
    def steps(self) -> list[Step]:
        """Gives the steps that are still to do."""
        return [clue.step for clue in clues(self.plan) if clue.step]

    @property
    def stages(self) -> list[Stage]:
        if self.undo:
            return [Stage.UNDO]
        stages = [Stage.NOTICE]
        if self.told(Stage.ASK) != self.told(Stage.NOTICE):
            stages.append(Stage.ASK)
        return [*stages, Stage.STEP] if self.steps else stages

    def told(self, stage: Stage) -> list[Clue]:
        every = clues(self.plan)
        notice = [*takewhile(lambda clue: clue.kind is ClueKind.FRACTION, every)]
        notice.append(every[len(notice)])
        if stage is Stage.NOTICE:
            return notice
        if stage is Stage.ASK:
            question = ClueKind.SPARE if notice[-1].kind is ClueKind.THERE else ClueKind.ASK
            following = every[len(notice) :]
            return (
                [*notice, following[0]] if following and following[0].kind is question else notice
            )
        return [clue for clue in every if clue.step][:1] if stage is Stage.STEP else []

    def lit(self, stage: Stage) -> tuple[int, ...]:
        """Gives the places of the cards that the last clue of that stage is about."""
        told, placed = self.told(stage), placed_clues(self.plan, self.start.unused)
        return next(places for clue, places in placed if clue == told[-1]) if told else ()

    def rest(self, now: Round) -> Expression | None:
        """Gives what is left of the plan, or None if the merges since have strayed from it."""
        done = len(self.start.merges)
        if self.undo or now.merges[:done] != self.start.merges:
            return None
        left: Expression | None = self.plan.tree
        for merge in now.merges[done:]:
            for step in merge.step.steps():
                left = _without(left, step) if left else None
        return left


def _without(part: Expression, step: Step) -> Expression | None:
    """Gives the expression with that step done, or None if the step could not come next."""
    left, right = part.left, part.right
    if not left:
        return None
    if not left.left and not (right and right.left):
        same = {step, step._replace(a=step.b, b=step.a) if step.b else step}
        return leaf(part.value) if part.last_step in same else None
    if shorter := _without(left, step):
        return join(part.symbol, shorter, right, part.value)
    shorter = _without(right, step) if right else None
    return join(part.symbol, left, shorter, part.value) if shorter else None


@dataclass(slots=True)
class Coaching:
    """The hints that one hand has had, and the one that is on show."""

    count: int = 0
    wanted: bool = False
    hint: Hint | None = None  # The latest hint is None too where the hand has no solution.
    stage: Stage = Stage.NOTICE
    on_show: bool = False
    steps_given: int = 0
    gave_answer: bool = False

    @property
    def lit(self) -> tuple[int, ...]:
        return self.hint.lit(self.stage) if self.hint and self.on_show else ()

    @property
    def next_symbol(self) -> str:
        """Gives the operator of the step on show."""
        given = self.hint and self.on_show and self.stage is Stage.STEP
        return self.hint.steps[0].symbol if self.hint and given else ""

    @property
    def has_given_a_step(self) -> bool:
        """Tells whether the hints have gone as far as they go, which is one step at a time."""
        return self.steps_given > 0 or self.gave_answer or self.stage is Stage.STEP

    def has_told_all(self, now: Round) -> bool:
        """Tells whether another hint could only say the same again."""
        hint = self.hint
        if not (hint and self.on_show):
            return self.on_show
        return self.stage is hint.stages[-1] and now.deselected() == hint.start and not hint.undo

    def give(self, hint: Hint | None) -> None:
        """Gives one stage more than the last, while the player keeps to its plan."""
        last, due, is_repeated = self.hint, Stage.UNDO, False
        if hint and last and last.rest(hint.start):
            due = Stage(min(self.stage + 1, Stage.STEP))
            is_repeated = self.stage is Stage.STEP and len(hint.steps) == len(last.steps)
        self.show(hint, due)
        self.count += 1
        if not hint:
            self.gave_answer = True
        elif self.stage is Stage.STEP and not is_repeated:
            self.steps_given += 1
            # The last step is no secret once the others are known.
            self.gave_answer = self.steps_given >= len(hint.start.challenge.cards) - 2

    def show(self, hint: Hint | None, stage: Stage) -> None:
        """Shows the hint at that stage, or at the nearest that it has."""
        stages = hint.stages if hint else [Stage.NOTICE]
        self.hint, self.wanted, self.on_show = hint, False, True
        self.stage = next((each for each in stages if each >= stage), stages[-1])

    def follow(self, now: Round) -> None:
        """After a move, a hint stays on show for as long as it is being used."""
        self.wanted = False
        if not (self.hint and self.hint.rest(now)):
            self.hint, self.on_show = None, False
        elif self.stage is Stage.STEP and now.merges != self.hint.start.merges:
            self.on_show = False
