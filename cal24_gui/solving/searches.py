"""Two searches that can be watched: a hand's solutions, and the tree of all that was tried."""

from collections.abc import Iterator
from functools import partial

from cal24_gui.core.cards import Challenge
from cal24_gui.core.loop import SearchRequest, State
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.rules import Rules
from cal24_gui.core.solver.general.search import GeneralSearch, Numbers
from cal24_gui.core.solver.search_tree import Branch, branches, totals
from cal24_gui.core.solver.solutions import Solution, easiest_first, plainest, search
from cal24_gui.core.tasks import CancelCheck, Task


class SolutionSearch(State):
    """With ^ √ ! there are thousands, so at first it lists only those that use the fewest."""

    def __init__(self, challenge: Challenge) -> None:
        self.challenge = challenge
        self._start(everything=False)

    def _start(self, everything: bool) -> None:
        self.everything = everything
        self.solutions: list[Solution] = []
        self.selected = 0
        self.searching, self.complete = True, False
        self.refusal: Refusal | None = None

    @property
    def current(self) -> Solution | None:
        return self.solutions[self.selected] if self.solutions else None

    @property
    def has_more(self) -> bool:
        leaves_some_out = self.challenge.rules.extra_operators and not self.everything
        return bool(leaves_some_out and self.complete and self.solutions)

    def requests(self) -> Iterator[SearchRequest]:
        if self.searching:
            arguments = self.challenge, self.everything
            yield SearchRequest(_list, arguments, self._finish, self.stop, self._extend)

    def stop(self, refusal: Refusal | None = None) -> None:
        self.searching, self.refusal = False, refusal

    def show_more(self) -> None:
        if self.has_more:
            self._start(everything=True)

    def select(self, place: int) -> None:
        if 0 <= place < len(self.solutions):
            self.selected = place

    def _extend(self, batch: list[Solution]) -> None:
        self.solutions += batch

    def _finish(self, ordered: list[Solution]) -> None:
        """A solution that was picked during the search stays selected through the final sort."""
        if self.selected:
            picked = self.current
            self.selected = next((at for at, each in enumerate(ordered) if each is picked), 0)
        self.solutions, self.searching, self.complete = ordered, False, True


class SearchTree(State):
    """The textbook recursion, worked out a level at a time as it is opened."""

    def __init__(self, challenge: Challenge) -> None:
        self.root: Numbers = tuple((card, 1) for card in sorted(challenge.values))
        self.levels: dict[Numbers, list[Branch]] = {}
        self.totals: tuple[int, int] | None = None
        self.refusal: Refusal | None = None
        self._rules = challenge.rules
        self._opened = [self.root]

    def path(self, solution: Solution | None) -> list[Branch]:
        """Gives the branches that the solution takes, as far as their levels are known."""
        taken: list[Branch] = []
        numbers = self.root
        for step in solution.tree.steps() if solution else ():
            if numbers not in self.levels:
                break
            turned = step._replace(a=step.b, b=step.a) if step.b else step
            taken.append(next(each for each in self.levels[numbers] if each.step in (step, turned)))
            numbers = taken[-1].leaves
        return taken

    def requests(self, solution: Solution | None = None) -> Iterator[SearchRequest]:
        if self.refusal:
            return
        wanted = self._opened + [branch.leaves for branch in self.path(solution)]
        if lacking := [numbers for numbers in wanted if numbers not in self.levels]:
            yield SearchRequest(_level, (lacking[0], self._rules), self._add_level, self._refuse)
        # With ^, √ and ! a larger tree would take minutes to count.
        if not self.totals and (not self._rules.extra_operators or len(self.root) < 4):
            yield SearchRequest(_count, (self.root, self._rules), self._counted, self._refuse)

    def open(self, numbers: Numbers) -> None:
        self._opened.append(numbers)

    def _add_level(self, level: dict[Numbers, list[Branch]]) -> None:
        self.levels |= level

    def _counted(self, counts: tuple[int, int]) -> None:
        self.totals = counts

    def _refuse(self, refusal: Refusal) -> None:
        self.refusal = refusal


def _list(hand: Challenge, everything: bool, task: Task) -> list[Solution]:
    find = partial(search if everything else plainest, hand.ranks, hand.rules)
    return easiest_first(task.stream(find), hand.ranks, hand.rules)


def _level(
    numbers: Numbers, rules: Rules, check_cancelled: CancelCheck
) -> dict[Numbers, list[Branch]]:
    with GeneralSearch(rules, check_cancelled) as general:
        return {numbers: branches(numbers, general)}


def _count(numbers: Numbers, rules: Rules, check_cancelled: CancelCheck) -> tuple[int, int]:
    with GeneralSearch(rules, check_cancelled) as general:
        return totals(numbers, general)
