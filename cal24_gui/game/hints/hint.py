"""Hints from the player's own position."""

from dataclasses import dataclass, replace

from cal24_gui.core.challenge import Challenge
from cal24_gui.core.expression import Expression, Step
from cal24_gui.core.pulse import Pulse
from cal24_gui.core.rules import Rules
from cal24_gui.core.solver.general.search import GeneralSearch
from cal24_gui.game.hints.completion import complete
from cal24_gui.game.puzzle import Puzzle
from cal24_gui.game.round.round import Round
from cal24_gui.game.round.timeline import Timeline


@dataclass(frozen=True, slots=True)
class Hint:
    undo: int  # how many moves must be taken back first
    start: Round  # the position that leaves
    steps: list[Step]  # those still to do
    tree: Expression

    @property
    def aim(self) -> Step | None:
        """The last step that matters, such as 3 × 8. Adding 0 or multiplying by 1 does not."""
        part = self.tree
        while same := [
            side for side in (part.left, part.right) if side and side.value == part.value
        ]:
            part = same[0]
        return part.steps()[-1] if part.left else None


def hint(puzzle: Puzzle, timeline: Timeline, pulse: Pulse) -> Hint | None:
    """None if the hand has no solution."""
    if not puzzle.easiest:
        return None
    for undo, position in enumerate(reversed(timeline.rounds[: timeline.index + 1])):
        position = position.settled()
        if position.untouched:
            return Hint(undo, position, puzzle.easiest.steps(), puzzle.easiest)
        for rules in _plainest_first(position.challenge):
            with GeneralSearch(rules, pulse) as general:
                if found := _finish(position, general):
                    return Hint(undo, position, *found)
    raise AssertionError("a timeline starts with an untouched round")


def _plainest_first(challenge: Challenge) -> list[Rules]:
    rules = challenge.rules
    if len(challenge.cards) > 6:  # ruling out the plainer ways would take seconds
        return [rules]
    basic = replace(rules, extra_operators="")
    return list(dict.fromkeys([replace(basic, whole_steps=True), basic, rules]))


def _finish(position: Round, general: GeneralSearch) -> tuple[list[Step], Expression] | None:
    if not position.text:
        won = general.wins(position.table.values())
        tree = general.build(*won) if won else None
        return (tree.steps(), tree) if tree else None
    if not position.sound:
        return None
    parser = position.parse()
    unused = sorted(value for place, value in position.table.items() if place not in position.used)
    tree = complete(parser, tuple(unused), general)
    if not tree:
        return None
    written = filter(None, [parser.operand, *(pending.left for pending in parser.pending)])
    done = {id(part) for expression in written for part in expression.parts()}
    return [part.steps()[-1] for part in tree.parts() if part.left and id(part) not in done], tree
