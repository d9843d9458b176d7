"""Follows written steps. Each uses up numbers that are on the table, and puts its result there.

Some text reads in several ways. In `9−8=1 ×8=8` the second step may start at the 1, or `1 × 8` may
be the first one worked out further. So every reading is followed, and the checker takes the best.
Readings that reach the same place with the same numbers go on as one, which bounds the time.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from cal24_gui.core.answers.operands import OperandReading, TableNumbers, readings
from cal24_gui.core.answers.parser import Parser, Verdict
from cal24_gui.core.answers.tokens import BREAK, NUMBER, Token, fraction_at, kind_at
from cal24_gui.core.arithmetic import EXTRAS, NEGATE, Number, negate, number_text
from cal24_gui.core.expression import Expression, graft, leaf
from cal24_gui.core.reasons import Reason
from cal24_gui.core.rules import CLASSIC, Hand, Rules


class Merge(NamedTuple):
    """A finished step. Its result takes the last of the places."""

    step: Expression  # Its leaves are the numbers as they lay on the table.
    places: tuple[int, ...]  # Those numbers lay at these places, from left to right.


class StepParse(NamedTuple):
    """How far one reading gets."""

    table: TableNumbers
    merges: tuple[Merge, ...] = ()  # These steps are true.
    ends: tuple[int, ...] = ()  # Each of them ends at this position in the text.
    at: int = 0  # Reading goes on from this token.
    run_on: bool = False
    fault: Verdict | None = None
    tried: Merge | None = None  # This is the step at fault, if all its numbers were there.


def piles(hand: Hand, merges: Sequence[Merge]) -> dict[int, Expression]:
    """Gives what lies at each place that is not empty. The latest result comes first."""
    table = {place: leaf((card, 1)) for place, card in enumerate(hand)}
    for step, places in merges:
        made = graft(step, iter([table.pop(place) for place in places]))
        table = {places[-1]: made} | table
    return table


def parse_steps(
    tokens: Sequence[Token], table: TableNumbers, signed: bool, rules: Rules
) -> list[StepParse]:
    """Follows every reading to the end of the text or to its first fault."""
    step_parser = StepParser(tokens, signed, rules)
    waiting, ended, seen = [StepParse(table)], [], set()
    for parse in waiting:  # The list grows as it is read.
        if parse.fault or step_parser.next_start(parse.at) == len(step_parser.tokens):
            ended.append(parse)
            continue
        for after in step_parser.step(parse):
            key = after.at, after.run_on, after.fault, *sorted(after.table.values())
            if key not in seen:
                seen.add(key)
                waiting.append(after)
    return ended


def results_at(tokens: Sequence[Token], at: int) -> dict[int, Number]:
    """Finds the plain numbers that may start there, by where each ends: 8, 8/3, −8 or (−8/3)."""
    bracketed = kind_at(tokens, at) == "("
    start = at + 1 if bracketed else at
    negative = kind_at(tokens, start) == "−"
    start = start + 1 if negative else start
    if kind_at(tokens, start) != NUMBER:
        return {}
    found = {start + 1: tokens[start].value}
    if fraction := fraction_at(tokens, start):
        found[start + 3] = fraction
    if negative:
        found = {end: negate(value) for end, value in found.items()}
    if bracketed:
        return {end + 1: value for end, value in found.items() if kind_at(tokens, end) == ")"}
    return found


class StepParser:
    def __init__(self, tokens: Sequence[Token], signed: bool, rules: Rules) -> None:
        self.tokens: list[Token] = []
        for token in tokens:
            while token.kind == "=" and self.tokens and self.tokens[-1].kind == BREAK:
                self.tokens.pop()  # A line that starts with = goes on from the last.
            self.tokens.append(token)
        self._signed = signed
        self._rules = rules
        self._values_of_side = cache(self._work_out)

    def next_start(self, at: int) -> int:
        while kind_at(self.tokens, at) in (BREAK, "="):
            at += 1
        return at

    def step(self, parse: StepParse) -> Iterator[StepParse]:
        tokens, start = self.tokens, self.next_start(parse.at)
        end, claim = self._side_end(start), None
        if kind_at(tokens, end) == "=" and start + 1 == end and tokens[start].kind == NUMBER:
            onward = self._side_end(end + 1)
            # The result may come first, as in 24 = 3 × 8.
            if onward > end + 1 and onward not in results_at(tokens, end + 1):
                claim, start, end = tokens[start], end + 1, onward
        for reading in readings(tokens[start:end], parse.table, self._signed):
            merge, fault = self._judge(reading, parse.table)
            if fault or not merge:
                yield parse._replace(at=start, fault=fault, tried=merge)
            elif claim and claim.value != merge.step.value:
                fault = Verdict(Reason.WRONG_STEP, claim.text, work=merge.step)
                yield parse._replace(at=start, fault=fault, tried=merge)
            else:
                yield from self._check_results(parse, merge, end, claimed=bool(claim))

    def _judge(
        self, reading: OperandReading, table: TableNumbers
    ) -> tuple[Merge | None, Verdict | None]:
        parser = Parser(reading.tokens, self._rules)
        if fault := parser.form_fault:
            return None, fault
        for token in reading.tokens:
            if token.kind in EXTRAS and token.kind not in self._rules.extra_operators:
                return None, Verdict(Reason.OPERATOR_NOT_ALLOWED, token.kind)
        if missing := reading.missing:
            name = missing.text if "." in missing.text else number_text(missing.value)
            opposite = negate(missing.value)
            there = leaf(opposite) if opposite[0] < 0 and opposite in table.values() else None
            return None, Verdict(Reason.CARD_NOT_DEALT, name, work=there)
        if parser.negates and self._signed:
            return None, Verdict(Reason.OPERATOR_NOT_ALLOWED, NEGATE)
        step = parser.finish()
        assert step
        if parser.fault:
            reason, work = parser.fault
            fault = Verdict(reason, str(work), work=work)
        return Merge(step, reading.places), fault

    def _check_results(
        self, parse: StepParse, merge: Merge, at: int, claimed: bool
    ) -> Iterator[StepParse]:
        """Goes through what the step is said to equal."""
        tokens, value = self.tokens, merge.step.value
        while kind_at(tokens, at) == "=" and (end := self._side_end(at + 1)) > at + 1:
            claimed = True
            start = at + 1
            results = results_at(tokens, start)
            for after, result in results.items():
                if after < end and result == value:
                    if tokens[after].spaced and tokens[after].kind in (NUMBER, "(", "√", "−"):
                        yield self._with_step(parse, merge, after)
                    yield self._with_step(parse, merge, start)._replace(run_on=True)
            # Two numbers side by side are a result, and the start of the next step.
            end = next((after for after in results if kind_at(tokens, after) == NUMBER), end)
            values, fault = self._values_of_side(start, end)
            if value not in values:
                said = "".join(_spelt(token) for token in tokens[start:end])
                fault = fault or Verdict(Reason.WRONG_STEP, said, work=merge.step)
                yield parse._replace(at=start, fault=fault, tried=merge)
                return
            at = end
        if claimed or self.next_start(at) == len(tokens):
            yield self._with_step(parse, merge, at)
        else:
            yield parse._replace(at=at, fault=Verdict(Reason.INCOMPLETE, "=", work=merge.step))

    def _with_step(self, parse: StepParse, merge: Merge, at: int) -> StepParse:
        left = {place: value for place, value in parse.table.items() if place not in merge.places}
        last = self.tokens[at - 1]
        return parse._replace(
            table={merge.places[-1]: merge.step.value} | left,
            merges=(*parse.merges, merge),
            ends=(*parse.ends, last.position + len(last.text)),
            at=at,
        )

    def _work_out(self, start: int, end: int) -> tuple[list[Number], Verdict | None]:
        """Works out a side after =, first with each bar as ÷ and then with each as a fraction's."""
        side, at = self.tokens[start:end], 0
        with_fractions = []
        while at < len(side):
            fraction = fraction_at(side, at)
            with_fractions.append(side[at]._replace(value=fraction) if fraction else side[at])
            at += 3 if fraction else 1
        values, fault = [], None
        for tokens in (side, with_fractions):
            parser = Parser(tokens, CLASSIC)
            fault = parser.form_fault
            if not fault and (worked_out := parser.finish()) and not parser.fault:
                values.append(worked_out.value)
        return values, fault

    def _side_end(self, at: int) -> int:
        while kind_at(self.tokens, at) not in (BREAK, "=", ""):
            at += 1
        return at


def _spelt(token: Token) -> str:
    if token.text and token.kind in ("+", "−", "×"):
        return token.kind
    return token.text
