"""The solver's front door: every distinct solution of a hand, or just one."""

from collections.abc import Generator, Iterable
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache

from cal24_gui.core.arithmetic import multiply
from cal24_gui.core.equivalence import idea_of
from cal24_gui.core.expression import Expression, join
from cal24_gui.core.rules import CLASSIC, Hand, Rules, card_values
from cal24_gui.core.solver.fast.answers import basic_answers
from cal24_gui.core.solver.general.answers import (
    answers_with_extras,
    first_answer,
    plainest_answers,
)
from cal24_gui.core.solver.school import all_steps_fit, school_trees
from cal24_gui.core.solver.searching import Budget
from cal24_gui.core.tasks import CancelCheck, never_cancelled
from cal24_gui.core.techniques.clues import clues, sentence
from cal24_gui.core.techniques.ladder import LADDER, Technique, technique_of
from cal24_gui.core.techniques.plan import plan_of

MAX_CARDS_BY_LADDER = 5


@dataclass(frozen=True, slots=True, repr=False)
class Solution:
    """One way to the target. `str()` gives the expression."""

    tree: Expression

    @property
    def steps(self) -> list[str]:
        """Each calculation is written in turn, such as "9 − 8 = 1"."""
        return self.tree.step_texts()

    @property
    def technique(self) -> Technique:
        return technique_of(self.tree)

    @property
    def explanation(self) -> list[str]:
        """Tells in English how one would find it, from the target back to the cards."""
        return [sentence(clue) for clue in clues(plan_of(self.tree))]

    def __str__(self) -> str:
        return str(self.tree)

    def __repr__(self) -> str:
        return f"<Solution {self}>"


def solve(cards: Iterable[int], rules: Rules = CLASSIC) -> list[Solution]:
    """Lists all the distinct solutions, easiest first."""
    hand = tuple(cards)
    return easiest_first(search(hand, rules), hand, rules)


def first_solution(cards: Iterable[int], rules: Rules = CLASSIC) -> Solution | None:
    """Finds one solution as fast as possible, or gives None."""
    return find_one(cards, rules, never_cancelled)


def easiest_first(solutions: Iterable[Solution], hand: Hand, rules: Rules) -> list[Solution]:
    """Sorts by technique, and then by effort. A large hand goes by effort alone, for speed.

    In a school game, the solution that suits it comes first, in the place of any rewording of it.
    """
    ordered = sorted(solutions, key=lambda solution: solution.tree.effort)
    if len(hand) <= MAX_CARDS_BY_LADDER and len(ordered) > 1:
        if "^" in rules.extra_operators:
            ordered.sort(key=lambda solution: _awkwardness(solution.tree))
        ordered.sort(key=lambda solution: LADDER.index(solution.technique))
    if first := school_solution(hand, rules):
        idea = idea_of(first.tree)
        return [first, *(each for each in ordered if idea_of(each.tree) != idea)]
    return ordered


@lru_cache(maxsize=4096)
def school_solution(hand: Hand, rules: Rules) -> Solution | None:
    """Gives the easiest solution whose every step suits the school game, if it is one."""
    trees = school_trees(hand, rules)
    best = min(
        trees, key=lambda tree: (LADDER.index(technique_of(tree)), _awkwardness(tree)), default=None
    )
    if not best:
        return None
    # The explanation's order of steps reads best, and a key should agree with it.
    as_explained = plan_of(best).tree
    return Solution(as_explained if all_steps_fit(as_explained, rules.school) else best)


def _awkwardness(tree: Expression) -> tuple[int, int, int]:
    """Of two ways with as many of ^ √ !, the one whose exponents are single cards reads better."""
    if not tree.has_extras:
        return 0, 0, tree.effort
    exponents = (part.right for part in tree.parts() if part.symbol == "^" and part.right)
    return tree.extras, sum(1 for each in exponents if each.left), tree.effort


def easiest(hand: Hand, rules: Rules, check_cancelled: CancelCheck) -> Solution | None:
    """Where listing every solution would take too long, the first found stands in for it."""
    if len(hand) > MAX_CARDS_BY_LADDER:
        return find_one(hand, rules, check_cancelled)
    if first := school_solution(hand, rules):
        return first
    found = easiest_first(plainest(hand, rules, check_cancelled), hand, rules)
    return found[0] if found else None


def plainest(
    cards: Iterable[int], rules: Rules, check_cancelled: CancelCheck = never_cancelled
) -> Generator[Solution, None, None]:
    """Yields only the solutions with the fewest of ^ √ !: none, if + − × ÷ will do."""
    hand, found = card_values(cards, rules), False
    for answer in basic_answers(hand, rules, check_cancelled):
        found = True
        yield _worded(answer, hand)
    if rules.extra_operators and not found:
        for answer in plainest_answers(hand, rules, check_cancelled):
            yield _worded(answer, hand)


def find_one(
    cards: Iterable[int], rules: Rules, check_cancelled: CancelCheck, budget: Budget | None = None
) -> Solution | None:
    hand = card_values(cards, rules)
    with closing(basic_answers(hand, rules, check_cancelled, budget)) as answers:
        answer = next(answers, None)
    if not answer and rules.extra_operators:
        answer = first_answer(hand, rules, check_cancelled, budget)
    return _worded(answer, hand) if answer else None


def search(
    cards: Iterable[int], rules: Rules, check_cancelled: CancelCheck = never_cancelled
) -> Generator[Solution, None, None]:
    """Yields each distinct solution once, as it is found."""
    hand = card_values(cards, rules)
    find = answers_with_extras if rules.extra_operators else basic_answers
    for answer in find(hand, rules, check_cancelled):
        yield _worded(answer, hand)


def _worded(answer: Expression, hand: Hand) -> Solution:
    return Solution(_small_cards_first(answer) if len(hand) <= MAX_CARDS_BY_LADDER else answer)


def _small_cards_first(part: Expression) -> Expression:
    """Writes 1 × 2 × 3 × 4, as a person would, where the search has 1 × 4 × 3 × 2."""
    if not (part.left and part.right):
        return part
    left, right = _small_cards_first(part.left), _small_cards_first(part.right)
    if part.symbol == "×" and not right.left:
        if _is_larger_card(left, right):
            left, right = right, left
        elif left.symbol == "×" and left.left and left.right and _is_larger_card(left.right, right):
            earlier = join("×", left.left, right, multiply(left.left.value, right.value))
            return join("×", _small_cards_first(earlier), left.right, part.value)
    if left is part.left and right is part.right:
        return part
    return join(part.symbol, left, right, part.value)


def _is_larger_card(part: Expression, card: Expression) -> bool:
    return not part.left and abs(part.value[0]) > abs(card.value[0])
