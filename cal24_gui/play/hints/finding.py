"""Finds a way on from the player's own position, or how far back there is one."""

from dataclasses import replace

from cal24_gui.core.arithmetic import number_text
from cal24_gui.core.dealing import Puzzle
from cal24_gui.core.expression import Expression, graft, join, leaf
from cal24_gui.core.rules import MAX_CARD, MIN_CARDS, Rules
from cal24_gui.core.solver.general.search import GeneralSearch
from cal24_gui.core.solver.school import all_steps_fit
from cal24_gui.core.solver.solutions import easiest
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.plan import Plan, plan_of
from cal24_gui.core.timeline import Timeline
from cal24_gui.play.hints.completion import complete, is_hopeless
from cal24_gui.play.hints.hint import Hint
from cal24_gui.play.round.round import Round
from cal24_gui.play.round.writing import finish_step


def find_hint(
    puzzle: Puzzle, timeline: Timeline[Round], last: Hint | None, check_cancelled: CancelCheck
) -> Hint | None:
    """Keeps to the last hint's plan while that is followed. A hand with no solution has no hint."""
    if not puzzle.easiest:
        return None
    for undo, position in enumerate(reversed(timeline.states[: timeline.index + 1])):
        position = position.deselected()
        if position.text:
            ways_on = (_from_text(each, check_cancelled) for each in _typed_out(position))
            found = next(filter(None, ways_on), None)
        else:
            way = last.rest(position) if last and not last.written else None
            if not way:
                way = _from_table(position, check_cancelled) if position.merges else puzzle.easiest
            found = Hint(0, position, plan_of(way)) if way else None
        if found and (position.untouched or _suits_as_well(found, puzzle.easiest)):
            hopeless = undo > 0 and _is_hopeless(timeline.now.deselected(), check_cancelled)
            return replace(found, undo=undo, hopeless=hopeless)
    raise AssertionError("a timeline starts with an untouched round")


def _suits_as_well(hint: Hint, easiest: Expression) -> bool:
    """A child who knows only sums or the tables is sent back, not on to harder arithmetic."""
    school = hint.start.challenge.rules.school
    if school not in ("sums", "tables") or not all_steps_fit(easiest, school):
        return True
    has_gone_beyond = not all(all_steps_fit(merge.step, school) for merge in hint.start.merges)
    return has_gone_beyond or bool(hint.start.text) or all_steps_fit(hint.plan.tree, school)


def _typed_out(position: Round) -> list[Round]:
    """Lists the position, and those in which its last number goes on, as 1 may to 12."""
    rests = [
        number[typed:]
        for number in map(number_text, position.table.values())
        for typed in range(1, len(number))
        if position.typed.endswith(number[:typed])
    ]
    return [position, *(replace(position, typed=position.typed + rest) for rest in rests)]


def _is_hopeless(position: Round, check_cancelled: CancelCheck) -> bool:
    """Gives False wherever it is not proved, as where that would take too long."""
    rules = position.challenge.rules
    most = 3 if rules.extra_operators else 4
    if not position.is_sound or position.parse().fault or "=" in position.text:
        return False
    for each in _typed_out(position):
        unused = tuple(sorted(each.unused.values()))
        if len(unused) > (most - 1 if each.text else most):
            return False
        with GeneralSearch(rules, check_cancelled) as general:
            if not each.reading.missing and not is_hopeless(each.parse(), unused, general):
                return False
    return True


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
    if not position.is_sound or position.parse().fault:
        return None
    finished = finish_step(position).deselected()
    way = None if finished.text else _from_table(finished, check_cancelled)
    plan = plan_of(way) if way else None
    if plan and (line := _after_the_step(finished.merges[-1].step, plan)):
        return Hint(0, position, plan, line)
    parser, unused = position.parse(), tuple(sorted(position.unused.values()))
    done = [part for part in (parser.operand, *(each.left for each in parser.pending)) if part]
    for rules in _plainest_first(position):
        with GeneralSearch(rules, check_cancelled) as general:
            if tree := complete(parser, unused, general):
                return Hint(0, position, _as_written(_folded(tree, done)), tree)
    return Hint(0, finished, plan) if plan else None


def _after_the_step(step: Expression, plan: Plan) -> Expression | None:
    """Gives the whole line, if the plan can be written after that step."""
    first, *others = (part for part in plan.tree.parts() if not part.left)
    return graft(plan.tree, iter([step, *others])) if first.value == step.value else None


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
