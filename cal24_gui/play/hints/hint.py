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
from cal24_gui.play.walk import places_of


class Stage(IntEnum):
    """Each gives away more than the last."""

    UNDO = auto()
    NOTICE = auto()
    ASK = auto()  # what that leaves to make
    STEP = auto()
    ANSWER = auto()


@dataclass(frozen=True, slots=True)
class Hint:
    undo: int  # how many moves must be taken back first
    start: Round  # the position that leaves
    plan: Plan  # from the numbers there
    written: Expression | None = None  # the whole line, if it goes on from one that is begun

    @property
    def steps(self) -> list[Step]:
        """Those still to do."""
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
            return notice + [clue for clue in every[len(notice) :][:1] if clue.kind is question]
        return [clue for clue in every if clue.step][:1] if stage is Stage.STEP else []

    def lit(self, stage: Stage) -> tuple[int, ...]:
        told, start = self.told(stage), self.start
        unused = {place: value for place, value in start.table.items() if place not in start.used}
        return places_of(told[-1].numbers, unused) if told else ()

    def rest(self, now: Round) -> Expression | None:
        """What is left of the plan, or None if the merges since have strayed from it."""
        done = len(self.start.merges)
        if self.undo or now.merges[:done] != self.start.merges:
            return None
        left: Expression | None = self.plan.tree
        for merge in now.merges[done:]:
            for step in merge.step.steps():
                left = _without(left, step) if left else None
        return left


def hint(
    puzzle: Puzzle, timeline: Timeline[Round], last: Hint | None, check_cancelled: CancelCheck
) -> Hint | None:
    """It keeps to the last hint's plan while that is followed. None for a hand with no solution."""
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
    if len(numbers) >= MIN_CARDS and all(b == 1 and abs(a) <= MAX_CARD for a, b in numbers):
        solution = easiest(
            tuple(a for a, _ in numbers), replace(rules, face_value=None), check_cancelled
        )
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
    """The easiest way on from a whole step, if it can be written after that step."""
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
    if len(table) > 6:  # ruling out the plainer ways would take seconds
        return [rules]
    basic = replace(rules, extra_operators="")
    is_whole = all(top >= 0 and bottom == 1 for top, bottom in table.values())
    whole = replace(basic, whole_steps=is_whole)
    return list(dict.fromkeys([whole, basic, rules]))


def _folded(part: Expression, done: list[Expression]) -> Expression:
    """With what is worked out already as plain numbers."""
    if not part.left or any(part is each for each in done):
        return leaf(part.value)
    right = _folded(part.right, done) if part.right else None
    return join(part.symbol, _folded(part.left, done), right, part.value)


def _as_written(tree: Expression) -> Plan:
    """A line that is begun cannot be regrouped. Only a last + 0 or × 1 is set apart."""
    if not (regrouped := plan_of(tree)).core.left:  # nothing but spare cards is left
        return regrouped
    left, right = tree.left, tree.right
    if left and right and tree.symbol in ("+", "×") and left.value == tree.value != (0, 1):
        core, spares = _as_written(left)
        return Plan(core, (*spares, right))
    return Plan(tree)


def _without(part: Expression, step: Step) -> Expression | None:
    """With that step done. None if it is not one that could come next."""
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
