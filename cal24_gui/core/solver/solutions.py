"""The solver's front door: every distinct solution of a hand, or just one."""

from collections.abc import Generator, Iterable
from contextlib import closing
from dataclasses import dataclass

from cal24_gui.core.equivalence import idea_of
from cal24_gui.core.expression import Expression
from cal24_gui.core.pulse import Pulse, keep_going
from cal24_gui.core.rules import CLASSIC, Hand, Rules, card_values
from cal24_gui.core.solver.fast.answers import basic_answers
from cal24_gui.core.solver.general.answers import answers_by_idea, first_answer
from cal24_gui.core.solver.searching import Budget


@dataclass(frozen=True, slots=True, repr=False)
class Solution:
    """One way to the target. `str()` gives the expression."""

    tree: Expression

    @property
    def steps(self) -> list[str]:
        """Each calculation in turn, such as "9 − 8 = 1"."""
        return [str(step) for step in self.tree.steps()]

    def __str__(self) -> str:
        return str(self.tree)

    def __repr__(self) -> str:
        return f"<Solution {self}>"


def solve(cards: Iterable[int], rules: Rules = CLASSIC) -> list[Solution]:
    """All the distinct solutions, easiest first."""
    return easiest_first(search(cards, rules))


def first_solution(cards: Iterable[int], rules: Rules = CLASSIC) -> Solution | None:
    """One solution, as fast as possible, or None."""
    return find_one(cards, rules, keep_going)


def easiest_first(solutions: Iterable[Solution]) -> list[Solution]:
    return sorted(solutions, key=lambda solution: solution.tree.effort)


def find_one(
    cards: Iterable[int], rules: Rules, pulse: Pulse, budget: Budget | None = None
) -> Solution | None:
    hand = card_values(cards, rules)
    with closing(basic_answers(hand, rules, pulse, budget)) as answers:
        answer = next(answers, None)
    if not answer and rules.extra_operators:
        answer = first_answer([(card, 1) for card in hand], rules, pulse, budget)
    return Solution(answer) if answer else None


def search(
    cards: Iterable[int], rules: Rules, pulse: Pulse = keep_going
) -> Generator[Solution, None, None]:
    """Each distinct solution once, as it is found."""
    hand = card_values(cards, rules)
    find = _with_extras if rules.extra_operators else basic_answers
    for answer in find(hand, rules, pulse):
        yield Solution(answer)


def _with_extras(hand: Hand, rules: Rules, pulse: Pulse) -> Generator[Expression, None, None]:
    seen = set()
    for answer in basic_answers(hand, rules, pulse):
        seen.add(idea_of(answer))
        yield answer
    for idea, answer in answers_by_idea([(card, 1) for card in hand], rules, pulse):
        if idea not in seen:
            seen.add(idea)
            yield answer
