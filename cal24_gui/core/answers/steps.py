"""Follows written steps. Each uses up numbers that are on the table, and puts its result there.

Some text reads in several ways. In `9−8=1 ×8=8` the second step may start at the 1, or `1 × 8` may
be the first one worked out further. So every reading is followed, and the checker takes the best.
Readings that reach the same place with the same numbers go on as one, which bounds the time.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from cal24_gui.core.answers.operands import OperandReading, TableNumbers, fraction_at, readings
from cal24_gui.core.answers.parser import MAX_DEPTH, Parser
from cal24_gui.core.answers.tokens import BREAK, NUMBER, Token
from cal24_gui.core.answers.verdict import Verdict
from cal24_gui.core.arithmetic import EXTRAS, NEGATE, Number, negate, number_text
from cal24_gui.core.expression import Expression, graft, leaf
from cal24_gui.core.reasons import Reason
from cal24_gui.core.rules import CLASSIC, Hand, Rules


class Merge(NamedTuple):
    """A finished step. Its result takes the last of the places."""

    step: Expression  # of the numbers as they lay on the table
    places: tuple[int, ...]  # of those, from left to right


class StepParse(NamedTuple):
    """How far one reading gets."""

    table: TableNumbers
    merges: tuple[Merge, ...] = ()  # the steps that are true
    ends: tuple[int, ...] = ()  # where in the text each of those ends
    at: int = 0  # the next token
    run_on: bool = False
    fault: Verdict | None = None
    tried: Merge | None = None  # the step at fault, if all its numbers were there


def piles(hand: Hand, merges: Sequence[Merge]) -> dict[int, Expression]:
    """What lies at each place that is not empty. The latest result comes first."""
    table = {place: leaf((card, 1)) for place, card in enumerate(hand)}
    for step, places in merges:
        made = graft(step, iter([table.pop(place) for place in places]))
        table = {places[-1]: made} | table
    return table


def parse_steps(
    tokens: Sequence[Token], table: TableNumbers, signed: bool, rules: Rules
) -> list[StepParse]:
    """Every reading, each followed to the end of the text or to its first fault."""
    step_parser = StepParser(tokens, signed, rules)
    waiting, ended, seen = [StepParse(table)], [], set()
    for parse in waiting:
        if parse.fault or step_parser.start(parse.at) == len(step_parser.tokens):
            ended.append(parse)
            continue
        for after in step_parser.step(parse):
            key = after.at, after.run_on, after.fault, *sorted(after.table.values())
            if key not in seen:
                seen.add(key)
                waiting.append(after)
    return ended


def results_at(tokens: Sequence[Token], at: int) -> dict[int, Number]:
    """The plain numbers that may start there, by where each ends: 8, 8/3, −8 or (−8/3)."""
    bracketed = _kind(tokens, at) == "("
    start = at + 1 if bracketed else at
    negative = _kind(tokens, start) == "−"
    start = start + 1 if negative else start
    if _kind(tokens, start) != NUMBER:
        return {}
    found = {start + 1: tokens[start].value}
    if fraction := fraction_at(tokens, start):
        found[start + 3] = fraction
    if negative:
        found = {end: negate(value) for end, value in found.items()}
    if bracketed:
        return {end + 1: value for end, value in found.items() if _kind(tokens, end) == ")"}
    return found


class StepParser:
    def __init__(self, tokens: Sequence[Token], signed: bool, rules: Rules) -> None:
        self.tokens: list[Token] = []
        for token in tokens:
            while token.kind == "=" and self.tokens and self.tokens[-1].kind == BREAK:
                self.tokens.pop()  # a line that starts with = goes on from the last
            self.tokens.append(token)
        self._signed = signed
        self._rules = rules
        self._worked_out = cache(self._work_out)

    def start(self, at: int) -> int:
        while _kind(self.tokens, at) in (BREAK, "="):
            at += 1
        return at

    def step(self, parse: StepParse) -> Iterator[StepParse]:
        tokens, start = self.tokens, self.start(parse.at)
        end, claim = self._side_end(start), None
        if _kind(tokens, end) == "=" and start + 1 == end and tokens[start].kind == NUMBER:
            onward = self._side_end(end + 1)
            if onward > end + 1 and onward not in results_at(tokens, end + 1):  # 24 = 3 × 8
                claim, start, end = tokens[start], end + 1, onward
        for reading in readings(tokens[start:end], parse.table, self._signed):
            merge, fault = self._judge(reading, parse.table)
            if merge and not fault and claim and claim.value != merge.step.value:
                fault = Verdict(Reason.WRONG_STEP, claim.text, work=merge.step)
            if merge and not fault:
                yield from self._results(parse, merge, end, claimed=bool(claim))
            else:
                yield parse._replace(at=start, fault=fault, tried=merge)

    def _judge(
        self, reading: OperandReading, table: TableNumbers
    ) -> tuple[Merge | None, Verdict | None]:
        parser = Parser(reading.tokens, self._rules)
        if fault := _form_fault(parser):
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
            return Merge(step, reading.places), Verdict(reason, str(work), work=work)
        return Merge(step, reading.places), None

    def _results(
        self, parse: StepParse, merge: Merge, at: int, claimed: bool
    ) -> Iterator[StepParse]:
        """Goes through what the step is said to equal."""
        tokens, value = self.tokens, merge.step.value
        while _kind(tokens, at) == "=" and (end := self._side_end(at + 1)) > at + 1:
            start, results, claimed = at + 1, results_at(tokens, at + 1), True
            for after, result in results.items():
                if after < end and result == value:
                    if tokens[after].spaced and tokens[after].kind in (NUMBER, "(", "√", "−"):
                        yield self._taken(parse, merge, after)
                    yield self._taken(parse, merge, start)._replace(run_on=True)
            # Two numbers side by side are a result, and the start of the next step.
            end = next((after for after in results if _kind(tokens, after) == NUMBER), end)
            values, fault = self._worked_out(start, end)
            if value not in values:
                said = "".join(_spelt(token) for token in tokens[start:end])
                fault = fault or Verdict(Reason.WRONG_STEP, said, work=merge.step)
                yield parse._replace(at=start, fault=fault, tried=merge)
                return
            at = end
        if claimed or self.start(at) == len(tokens):
            yield self._taken(parse, merge, at)
        else:
            yield parse._replace(at=at, fault=Verdict(Reason.INCOMPLETE, "=", work=merge.step))

    def _taken(self, parse: StepParse, merge: Merge, at: int) -> StepParse:
        left = {place: value for place, value in parse.table.items() if place not in merge.places}
        last = self.tokens[at - 1]
        return parse._replace(
            table={merge.places[-1]: merge.step.value} | left,
            merges=(*parse.merges, merge),
            ends=(*parse.ends, last.position + len(last.text)),
            at=at,
        )

    def _work_out(self, start: int, end: int) -> tuple[list[Number], Verdict | None]:
        """What a side after = comes to, with each bar as ÷ or each as a fraction's."""
        side, at = self.tokens[start:end], 0
        with_fractions = []
        while at < len(side):
            fraction = fraction_at(side, at)
            with_fractions.append(side[at]._replace(value=fraction) if fraction else side[at])
            at += 3 if fraction else 1
        values, fault = [], None
        for tokens in (side, with_fractions):
            parser = Parser(tokens, CLASSIC)
            fault = _form_fault(parser)
            if not fault and (worked_out := parser.finish()) and not parser.fault:
                values.append(worked_out.value)
        return values, fault

    def _side_end(self, at: int) -> int:
        while _kind(self.tokens, at) not in (BREAK, "=", ""):
            at += 1
        return at


def _form_fault(parser: Parser) -> Verdict | None:
    if parser.deepest > MAX_DEPTH:
        return Verdict(Reason.TOO_LARGE)
    if misfit := parser.misfit:
        return Verdict(Reason.UNREADABLE, misfit.text, misfit.position, parser.ambiguous)
    if not parser.complete:
        return Verdict(Reason.INCOMPLETE, ")" if parser.operand else "")
    return None


def _kind(tokens: Sequence[Token], at: int) -> str:
    return tokens[at].kind if at < len(tokens) else ""


def _spelt(token: Token) -> str:
    if token.text and token.kind in ("+", "−", "×"):
        return token.kind
    return token.text
