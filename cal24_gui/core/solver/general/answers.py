"""Solutions with ^, √ or !: the plainest answer for each idea that makes the target."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, product

from cal24_gui.core.arithmetic import Number, magnitude
from cal24_gui.core.equivalence import Idea, next_idea
from cal24_gui.core.expression import Expression, Step, join, leaf
from cal24_gui.core.pulse import Pulse
from cal24_gui.core.rules import Rules, goals
from cal24_gui.core.solver.general.search import GeneralSearch, Goal, Numbers
from cal24_gui.core.solver.searching import Budget, Search

Plainest = dict[Idea, Expression]


def first_answer(
    numbers: list[Number], rules: Rules, pulse: Pulse, budget: Budget | None = None
) -> Expression | None:
    """One answer. It tries one kind of extra operator at a time first, the quickest first."""
    allowed = rules.extra_operators[::-1]
    for extras in dict.fromkeys([*allowed, allowed]):
        with GeneralSearch(replace(rules, extra_operators=extras), pulse, budget) as general:
            if won := general.wins(numbers):
                return general.build(*won)
    return None


def answers_by_idea(
    numbers: list[Number], rules: Rules, pulse: Pulse
) -> Iterator[tuple[Idea, Expression]]:
    """Answers in rounds, with ever more kinds of extra operator. An idea may come again."""
    allowed = rules.extra_operators[::-1]
    for count in range(1, len(allowed) + 1):
        for extras in combinations(allowed, count):
            general = GeneralSearch(replace(rules, extra_operators="".join(extras)), pulse)
            with general, _IdeaSearch(general) as search:
                for goal, hand in product(goals(rules), general.usable(numbers)):
                    yield from search.plainest(hand, goal).items()


class _IdeaSearch(Search):
    def __init__(self, general: GeneralSearch) -> None:
        self._general = general
        self._known: dict[Goal, Plainest] = {}
        super().__init__(general.pulse, None, self._known)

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
                    self.pulse()
                    idea, answer = next_idea(step, a, b), join(symbol, left, right, goal)
                    if idea not in found or answer.effort < found[idea].effort:
                        found[idea] = answer
                self.keep(4 * (len(found) - before))  # an idea is some four objects
        self._known[hand, goal] = found
        return found
