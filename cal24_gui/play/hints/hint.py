"""Hints: the explanation a piece at a time, from the player's own position."""

from dataclasses import dataclass, replace
from enum import IntEnum, auto
from itertools import takewhile

from cal24_gui.core.dealing import Puzzle
from cal24_gui.core.expression import Expression, Step, graft, join, leaf
from cal24_gui.core.rules import MAX_CARD, MIN_CARDS, Rules
from cal24_gui.core.solver.general.search import GeneralSearch
from cal24_gui.core.solver.solutions import easiest
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.clues import Clue, ClueKind, clues
from cal24_gui.core.techniques.plan import Plan, plan_of
from cal24_gui.core.timeline import Timeline
from cal24_gui.play.hints.completion import complete
from cal24_gui.play.round.round import Round
from cal24_gui.play.round.writing import finish_step
from cal24_gui.play.walkthrough import places_of


class Stage(IntEnum):
    """Each stage gives away more than the last."""

    UNDO = auto()
    NOTICE = auto()
    ASK = auto()  # It asks for what is left to make.
    STEP = auto()
    ANSWER = auto()


@dataclass(frozen=True, slots=True)
class Hint:
    undo: int  # So many moves must be taken back first.
    start: Round  # This is the position after any undoing.
    plan: Plan
    written: Expression | None = None  # This is the whole line, if the hint goes on from one begun.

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
        return [*stages, Stage.STEP, Stage.ANSWER] if self.steps else stages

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
        told, start = self.told(stage), self.start
        unused = {place: value for place, value in start.table.items() if place not in start.used}
        return places_of(told[-1].numbers, unused) if told else ()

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


def find_hint(
    puzzle: Puzzle, timeline: Timeline[Round], last: Hint | None, check_cancelled: CancelCheck
) -> Hint | None:
    """Keeps to the last hint's plan while that is followed. A hand with no solution has no hint."""
    if not puzzle.easiest:
        return None
    for undo, position in enumerate(reversed(timeline.states[: timeline.index + 1])):
        position = position.settled()
        if position.text:
            if found := _from_text(position, check_cancelled):
                return replace(found, undo=undo)
            continue
        way = last.rest(position) if last and not last.written else None
        if not way:
            way = _from_table(position, check_cancelled) if position.merges else puzzle.easiest
        if way:
            return Hint(undo, position, plan_of(way))
    raise AssertionError("a timeline starts with an untouched round")


def _from_table(position: Round, check_cancelled: CancelCheck) -> Expression | None:
    numbers, rules = list(position.table.values()), position.challenge.rules
    hand = tuple(top for top, bottom in numbers if bottom == 1 and abs(top) <= MAX_CARD)
    if len(hand) == len(numbers) >= MIN_CARDS:  # What lies on the table could be a hand itself.
        solution = easiest(hand, replace(rules, face_value=None), check_cancelled)
        return solution.tree if solution else None
    for plainer in _plainest_first(position):
        with GeneralSearch(plainer, check_cancelled) as general:
            if won := general.wins(numbers):
                return general.build(*won)
    return None


def _from_text(position: Round, check_cancelled: CancelCheck) -> Hint | None:
    if not position.sound:
        return None
    if found := _after_the_step(position, check_cancelled):
        return found
    parser = position.parse()
    unused = sorted(value for place, value in position.table.items() if place not in position.used)
    done = [part for part in (parser.operand, *(each.left for each in parser.pending)) if part]
    for rules in _plainest_first(position):
        with GeneralSearch(rules, check_cancelled) as general:
            if tree := complete(parser, tuple(unused), general):
                return Hint(0, position, _as_written(_folded(tree, done)), tree)
    return None


def _after_the_step(position: Round, check_cancelled: CancelCheck) -> Hint | None:
    """Finds the easiest way on from a whole step, if it can be written after that step."""
    finished = finish_step(position)
    way = None if finished.text else _from_table(finished, check_cancelled)
    if not way:
        return None
    plan, step = plan_of(way), finished.merges[-1].step
    first, *others = (part for part in plan.tree.parts() if not part.left)
    if first.value != step.value:
        return None
    return Hint(0, position, plan, graft(plan.tree, iter([step, *others])))


def _plainest_first(position: Round) -> list[Rules]:
    rules, table = position.challenge.rules, position.table
    if len(table) > 6:  # Ruling out the plainer ways would take seconds.
        return [rules]
    basic = replace(rules, extra_operators="")
    is_whole = all(top >= 0 and bottom == 1 for top, bottom in table.values())
    whole = replace(basic, whole_steps=is_whole)
    return list(dict.fromkeys([whole, basic, rules]))


def _folded(part: Expression, done: list[Expression]) -> Expression:
    """Turns the parts that are worked out already into plain numbers."""
    if not part.left or any(part is each for each in done):
        return leaf(part.value)
    right = _folded(part.right, done) if part.right else None
    return join(part.symbol, _folded(part.left, done), right, part.value)


def _as_written(tree: Expression) -> Plan:
    """A line that is begun cannot be regrouped. Only a last + 0 or × 1 is set apart."""
    if not (regrouped := plan_of(tree)).core.left:  # Nothing but spare cards is left.
        return regrouped
    left, right = tree.left, tree.right
    if left and right and tree.symbol in ("+", "×") and left.value == tree.value != (0, 1):
        core, spares = _as_written(left)
        return Plan(core, (*spares, right))
    return Plan(tree)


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

    def has_told_all(self, now: Round) -> bool:
        is_for_now = self.hint and self.hint.start.merges == now.merges
        return bool(is_for_now and self.on_show and self.stage is Stage.ANSWER)

    def give(self, hint: Hint | None) -> None:
        """Gives one stage more than the last, while the player keeps to its plan."""
        last, due = self.hint, Stage.UNDO
        if hint and last and last.rest(hint.start):
            step_was_used = self.stage is Stage.STEP and hint.start != last.start
            due = self.stage if step_was_used else Stage(min(self.stage + 1, Stage.ANSWER))
        self.show(hint, due)
        self.count += 1
        if hint and self.stage is Stage.STEP:
            self.steps_given += 1
            # The last step is no secret once the others are known.
            if self.steps_given >= len(hint.start.challenge.cards) - 2:
                self.gave_answer = True
        if self.stage is Stage.ANSWER or not hint:
            self.gave_answer = True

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
