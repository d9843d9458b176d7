"""Finishes a half-written expression by adding to its end, if that can reach the target.

What is written is a row of operators that wait for their right sides. The search works backwards
from the goal: the last step is either the first of those, or one that has yet to be written.

For example, "(9 − 8) ×" with 8 and 3 unused leaves one operator waiting, 1 × ?. If that is the last
step, the unused cards must make 24, which they do. Otherwise the last step is added after it, such
as ? × 3, and then what is written must come to 8 with the other card.
"""

from collections.abc import Iterator
from itertools import product

from cal24_gui.core.answers.parser import Parser
from cal24_gui.core.arithmetic import (
    NEGATE,
    PRECEDENCE,
    Calculated,
    Number,
    left_binding,
    right_binding,
)
from cal24_gui.core.expression import Expression, join
from cal24_gui.core.rules import calculate, goals
from cal24_gui.core.solver.general.search import (
    GeneralSearch,
    Numbers,
    left_operands,
    only_operand,
    right_operands,
)
from cal24_gui.core.solver.searching import selections


def complete(parser: Parser, unused: Numbers, general: GeneralSearch) -> Expression | None:
    search = _Completion(parser, general)
    hands = [unused] if general.rules.use_all_cards else [(), *general.usable(unused)]
    found = (search.find(0, hand, goal, 0) for goal in goals(general.rules) for hand in hands)
    return next(filter(None, found), None)


def is_hopeless(parser: Parser, unused: Numbers, general: GeneralSearch) -> bool:
    """Proves that nothing wins from here, by listing all that the numbers can still come to.

    Unlike `complete`, it allows for a leading minus, and for ending the step and using its result
    on the right of another. The search is of no further use afterwards.
    """
    rules = general.rules
    if not rules.whole_steps:
        general.unary.append(NEGATE)
    search = _Completion(parser, general)
    hands = [unused] if rules.use_all_cards else [(), *general.usable(unused)]
    made = {value for hand in hands for value in search.outcomes(0, hand, 0)}
    if not rules.use_all_cards:  # What is written may be left unused too.
        made.update(value for hand in hands if hand for value in general.values(hand))
    return made.isdisjoint(goals(rules))


class _Completion:
    def __init__(self, parser: Parser, general: GeneralSearch) -> None:
        self._pending, self._operand, self._general = parser.pending, parser.operand, general
        self._largest_table = 3 if general.rules.extra_operators else 4
        self._failed: set[tuple[int, Numbers, Number, int]] = set()

    def find(self, depth: int, cards: Numbers, goal: Number, floor: int) -> Expression | None:
        """Makes the goal from what is written after `depth` waiting operators and all of the cards.

        Its last step must bind at least as tightly as `floor`, or it would need a bracket that
        was not written. At depth 0 anything goes, since `)` brackets everything so far.
        """
        key = depth, cards, goal, floor if depth else 0
        if key in self._failed:
            return None
        self._general.keep(1)
        found = self._written(*key) or next(self._added(*key), None)
        if not found:
            self._failed.add(key)
        return found

    def _written(self, depth: int, cards: Numbers, goal: Number, floor: int) -> Expression | None:
        if depth == len(self._pending):
            if self._operand:
                return self._operand if not cards and self._operand.value == goal else None
            made = cards and self._general.makes(cards, goal)
            return self._general.build(cards, goal) if made else None
        symbol, left = self._pending[depth]
        if symbol == "(":
            return self.find(depth + 1, cards, goal, 0)
        if PRECEDENCE[symbol] < floor:
            return None
        if left:
            wanted = right_operands(symbol, left.value, goal)
        else:
            wanted = [only_operand(symbol, goal) or goal]
        binds = right_binding(symbol) if left else PRECEDENCE[symbol]
        for value in self.outcomes(depth + 1, cards, binds) if wanted is None else wanted:
            a, b = (left.value, value) if left else (value, None)
            if not self._gives(symbol, a, b, goal):
                continue
            if rest := self.find(depth + 1, cards, value, binds):
                return join(symbol, left, rest, goal) if left else join(symbol, rest, None, goal)
        return None

    def _added(self, depth: int, cards: Numbers, goal: Number, floor: int) -> Iterator[Expression]:
        general = self._general
        if depth == len(self._pending) and not self._operand:
            return  # Nothing is written here, so `_written` has tried everything.
        symbols = [symbol for symbol in general.binary if PRECEDENCE[symbol] >= floor]
        for (added, kept), symbol in product(selections(cards), symbols):
            for a, b in self._operands(depth, kept, symbol, added, goal):
                binds = left_binding(symbol)
                if self._gives(symbol, a, b, goal) and (left := self.find(depth, kept, a, binds)):
                    yield join(symbol, left, general.build(added, b), goal)
        operand = only_operand("!", goal) if "!" in general.unary else None
        if operand and (left := self.find(depth, cards, operand, PRECEDENCE["!"])):
            yield join("!", left, None, goal)

    def _operands(
        self, depth: int, kept: Numbers, symbol: str, added: Numbers, goal: Number
    ) -> Iterator[tuple[Number, Number]]:
        """Yields pairs of values: for what is written, with `kept`, and for what is added."""
        binds = left_binding(symbol)
        if len(added) <= self._largest_table:
            for b in self._general.values(added):
                wanted = left_operands(symbol, b, goal)
                for a in self.outcomes(depth, kept, binds) if wanted is None else wanted:
                    yield a, b
        else:
            for a in self.outcomes(depth, kept, binds):
                yield from ((a, b) for b in self._general.partners(symbol, a, None, added, goal))

    def outcomes(self, depth: int, cards: Numbers, floor: int) -> Iterator[Number]:
        """Yields every goal that `find` could make, and maybe more, each when it is first met.

        Working backwards says nothing where any value will do, as after 0 × or 1^. There the first
        of these is nearly always enough.
        """
        seen = set()
        for result in self._results(depth, cards, floor if depth else 0):
            self._general.stride()
            if isinstance(result, tuple) and result not in seen:
                fresh = [value for value in self._general.values((result,)) if value not in seen]
                seen.update(fresh)
                yield from fresh

    def _results(self, depth: int, cards: Numbers, floor: int) -> Iterator[Calculated]:
        general, rules = self._general, self._general.rules
        is_unwritten = depth == len(self._pending) and not self._operand
        if depth < len(self._pending):
            yield from self._closed(depth, cards, floor)
        elif self._operand and not cards:
            yield self._operand.value
        elif is_unwritten and len(cards) == 1:
            yield cards[0]
        for (added, kept), symbol in product(selections(cards), general.binary):
            if PRECEDENCE[symbol] < floor and not is_unwritten:
                continue
            for a in self.outcomes(depth, kept, left_binding(symbol)):
                for b in general.values(added):
                    yield calculate(rules, symbol, a, b)
                    if depth == 0:  # Once the step is ended, its result may go on the right.
                        yield calculate(rules, symbol, b, a)

    def _closed(self, depth: int, cards: Numbers, floor: int) -> Iterator[Calculated]:
        """Yields the results of the operator that waits at that depth."""
        symbol, left = self._pending[depth]
        if symbol == "(":
            yield from self.outcomes(depth + 1, cards, 0)
        elif PRECEDENCE[symbol] >= floor:
            binds = right_binding(symbol) if left else PRECEDENCE[symbol]
            for value in self.outcomes(depth + 1, cards, binds):
                operands = (left.value, value) if left else (value, None)
                yield calculate(self._general.rules, symbol, *operands)

    def _gives(self, symbol: str, a: Number, b: Number | None, goal: Number) -> bool:
        whole_enough = not self._general.rules.whole_steps or (a[1] == 1 and a[0] >= 0)
        return whole_enough and calculate(self._general.rules, symbol, a, b) == goal
