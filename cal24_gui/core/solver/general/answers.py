"""Solutions with ^, √ or !: the plainest answer for each idea that makes the target."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, product

from cal24_gui.core.arithmetic import Number, magnitude
from cal24_gui.core.equivalence import Idea, idea_of, next_idea
from cal24_gui.core.expression import Expression, Step, join, leaf
from cal24_gui.core.rules import Hand, Rules, goals
from cal24_gui.core.solver.fast.answers import basic_answers
from cal24_gui.core.solver.general.search import GeneralSearch, Numbers, Subgoal
from cal24_gui.core.solver.searching import Budget, OutOfWork, Search
from cal24_gui.core.tasks import CancelCheck

_ByIdea = dict[Idea, Expression]

# This takes under a second. No four cards of A to K need half of it for 24.
_PLAINEST_STRIDES = 5_000


def first_answer(
    cards: Hand, rules: Rules, check_cancelled: CancelCheck, budget: Budget | None = None
) -> Expression | None:
    """Tries each kind of extra operator alone, the quickest first, and then all together."""
    quickest_first = rules.extra_operators[::-1]
    for extras in dict.fromkeys([*quickest_first, quickest_first]):
        narrowed = replace(rules, extra_operators=extras)
        with GeneralSearch(narrowed, check_cancelled, budget) as general:
            if won := general.wins((card, 1) for card in cards):
                return general.build(*won)
    return None


def answers_with_extras(
    cards: Hand, rules: Rules, check_cancelled: CancelCheck
) -> Iterator[Expression]:
    """Yields each idea once, in rounds that allow ever more kinds of extra operator."""
    seen = set()
    for answer in basic_answers(cards, rules, check_cancelled):
        seen.add(idea_of(answer))
        yield answer
    for kinds in range(1, len(rules.extra_operators) + 1):
        for idea, answer in _answers_using(kinds, cards, rules, check_cancelled, None):
            if idea not in seen:
                seen.add(idea)
                yield answer


def plainest_answers(cards: Hand, rules: Rules, check_cancelled: CancelCheck) -> list[Expression]:
    """Finds the answers with the fewest extra operators, for cards that + − × ÷ cannot solve.

    An answer with two kinds of them has two at least, so most hands need just the first round.
    Where the rounds would take long, the plainest so far stand in.
    """
    first = first_answer(cards, rules, check_cancelled)
    if not first:
        return []
    found, budget = {idea_of(first): first}, Budget(_PLAINEST_STRIDES)
    with suppress(OutOfWork):
        for kinds in range(1, len(rules.extra_operators) + 1):
            for idea, answer in _answers_using(kinds, cards, rules, check_cancelled, budget):
                if idea not in found or answer.effort < found[idea].effort:
                    found[idea] = answer
            if min(answer.extras for answer in found.values()) <= kinds + 1:
                break
    fewest = min(answer.extras for answer in found.values())
    return [answer for answer in found.values() if answer.extras == fewest]


def _answers_using(
    kinds: int, cards: Hand, rules: Rules, check_cancelled: CancelCheck, budget: Budget | None
) -> Iterator[tuple[Idea, Expression]]:
    """Searches with each choice of that many kinds of extra operator. An idea may come again."""
    for extras in combinations(reversed(rules.extra_operators), kinds):
        narrowed = replace(rules, extra_operators="".join(extras))
        general = GeneralSearch(narrowed, check_cancelled, budget)
        with general, _IdeaSearch(general, budget) as search:
            for goal, hand in product(goals(rules), general.usable((card, 1) for card in cards)):
                yield from search.plainest(hand, goal).items()


class _IdeaSearch(Search):
    def __init__(self, general: GeneralSearch, budget: Budget | None) -> None:
        self._general = general
        self._known: dict[Subgoal, _ByIdea] = {}
        super().__init__(general.check_cancelled, budget, self._known)

    def plainest(self, hand: Numbers, goal: Number) -> _ByIdea:
        if (hand, goal) in self._known:
            return self._known[hand, goal]
        found: _ByIdea = {Idea(magnitude(goal)): leaf(goal)} if hand == (goal,) else {}
        for symbol, first, second in self._general.last_steps(hand, goal):
            step = Step(symbol, first[1], second[1] if second else None, goal)
            rights = list(self.plainest(*second).items()) if second else [(None, None)]
            for a, left in self.plainest(*first).items():
                before = len(found)
                for b, right in rights:
                    self.check_cancelled()
                    idea, answer = next_idea(step, a, b), join(symbol, left, right, goal)
                    if idea not in found or answer.effort < found[idea].effort:
                        found[idea] = answer
                self.keep(4 * (len(found) - before))  # An idea takes about four objects.
        self._known[hand, goal] = found
        return found
