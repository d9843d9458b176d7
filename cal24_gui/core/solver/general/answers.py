"""Solutions with ^, √ or !: the plainest answer for each idea that makes the target."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, product

from cal24_gui.core.arithmetic import Number, magnitude
from cal24_gui.core.equivalence import Idea, idea_of, next_idea
from cal24_gui.core.expression import Expression, Step, join, leaf
from cal24_gui.core.rules import Rules, goals
from cal24_gui.core.solver.general.search import GeneralSearch, Goal, Numbers
from cal24_gui.core.solver.searching import Budget, OutOfWork, Search
from cal24_gui.core.tasks import CancelCheck

Plainest = dict[Idea, Expression]

_PLAINEST_STRIDES = 5_000  # under a second. No four cards of A to K need half of it for 24


def first_answer(
    numbers: list[Number], rules: Rules, check_cancelled: CancelCheck, budget: Budget | None = None
) -> Expression | None:
    """One answer. It tries one kind of extra operator at a time first, the quickest first."""
    allowed = rules.extra_operators[::-1]
    for extras in dict.fromkeys([*allowed, allowed]):
        with GeneralSearch(
            replace(rules, extra_operators=extras), check_cancelled, budget
        ) as general:
            if won := general.wins(numbers):
                return general.build(*won)
    return None


def answers_by_idea(
    numbers: list[Number], rules: Rules, check_cancelled: CancelCheck
) -> Iterator[tuple[Idea, Expression]]:
    """Answers in rounds, with ever more kinds of extra operator. An idea may come again."""
    for kinds in range(1, len(rules.extra_operators) + 1):
        yield from _round(kinds, numbers, rules, check_cancelled, None)


def plainest_answers(
    numbers: list[Number], rules: Rules, check_cancelled: CancelCheck
) -> list[Expression]:
    """Answers with the fewest extra operators, for numbers that + − × ÷ cannot solve.

    An answer with two kinds of them has two at least, so most hands need just the first round.
    Where the rounds would take long, the plainest so far stand in.
    """
    first = first_answer(numbers, rules, check_cancelled)
    if not first:
        return []
    found, budget = {idea_of(first): first}, Budget(_PLAINEST_STRIDES)
    with suppress(OutOfWork):
        for kinds in range(1, len(rules.extra_operators) + 1):
            for idea, answer in _round(kinds, numbers, rules, check_cancelled, budget):
                if idea not in found or answer.effort < found[idea].effort:
                    found[idea] = answer
            if min(answer.extras for answer in found.values()) <= kinds + 1:
                break
    fewest = min(answer.extras for answer in found.values())
    return [answer for answer in found.values() if answer.extras == fewest]


def _round(
    kinds: int,
    numbers: list[Number],
    rules: Rules,
    check_cancelled: CancelCheck,
    budget: Budget | None,
) -> Iterator[tuple[Idea, Expression]]:
    for extras in combinations(rules.extra_operators[::-1], kinds):
        general = GeneralSearch(
            replace(rules, extra_operators="".join(extras)), check_cancelled, budget
        )
        with general, _IdeaSearch(general, budget) as search:
            for goal, hand in product(goals(rules), general.usable(numbers)):
                yield from search.plainest(hand, goal).items()


class _IdeaSearch(Search):
    def __init__(self, general: GeneralSearch, budget: Budget | None) -> None:
        self._general = general
        self._known: dict[Goal, Plainest] = {}
        super().__init__(general.check_cancelled, budget, self._known)

    def plainest(self, hand: Numbers, goal: Number) -> Plainest:
        if (hand, goal) in self._known:
            return self._known[hand, goal]
        found: Plainest = {Idea(magnitude(goal)): leaf(goal)} if hand == (goal,) else {}
        for symbol, first, second in self._general.ways(hand, goal):
            step = Step(symbol, first[1], second[1] if second else None, goal)
            rights = list(self.plainest(*second).items()) if second else [(None, None)]
            for a, left in self.plainest(*first).items():
                before = len(found)
                for b, right in rights:
                    self.check_cancelled()
                    idea, answer = next_idea(step, a, b), join(symbol, left, right, goal)
                    if idea not in found or answer.effort < found[idea].effort:
                        found[idea] = answer
                self.keep(4 * (len(found) - before))  # an idea is some four objects
        self._known[hand, goal] = found
        return found
