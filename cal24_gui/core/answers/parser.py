"""Reads one expression from left to right, works it out on the way, and says what is wrong."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from cal24_gui.core.answers.tokens import CLOSING, NUMBER, OPENING, Token
from cal24_gui.core.arithmetic import BINARY, NEGATE, ONE, PRECEDENCE, left_binding
from cal24_gui.core.expression import Expression, Step, join, leaf
from cal24_gui.core.reasons import Reason
from cal24_gui.core.rules import Rules, calculate

MAX_LENGTH = 2000  # The steps of eight large cards can take 800 characters.
MAX_DEPTH = 20
MAX_UNARY = 200  # Each √ or ! makes the tree one deeper.


@dataclass(frozen=True, slots=True)
class Verdict:
    """Whether an answer is right, and if not, why."""

    reason: Reason
    subject: str = ""  # The reason is about this character, operator, result or list of cards.
    position: int | None = None  # An unreadable character stands here, counted from 0.
    ambiguous: bool = False  # The text reads in two ways, as 8 ÷ 2(3) does.
    tree: Expression | None = None  # This is the whole answer, if it could be worked out.
    work: Expression | None = None  # This calculation is at fault.
    step: int = 0  # In an answer with several steps, this one is at fault, counted from 1.
    may_part_steps: bool = False  # The unreadable mark may be arithmetic or punctuation.
    lacks_brackets: bool = False  # One more pair would make the answer right.
    used_up: bool = False  # The missing number was on the table, and has been used.

    @property
    def ok(self) -> bool:
        return self.reason is Reason.CORRECT

    @property
    def below_zero(self) -> bool:
        """A step that is not whole has either gone below zero or made a fraction."""
        return bool(self.work and self.work.symbol in ("−", NEGATE))


class Pending(NamedTuple):
    """An operator that waits for its right side, or an open bracket."""

    symbol: str
    left: Expression | None = None


class Parser:
    """Holds what some tokens amount to so far. The expression may be unfinished."""

    def __init__(self, tokens: Iterable[Token], rules: Rules) -> None:
        self.pending: list[Pending] = []
        self.operand: Expression | None = None  # This is None while a number is due.
        self.misfit: Token | None = None  # This is the first token that is out of place.
        self.fault: tuple[Reason, Expression] | None = None  # The rules forbid this step.
        self._ambiguous = False  # The misfit can be read in two ways.
        self.negates = False  # There is a leading minus.
        self._deepest = 0
        self.closers: list[str] = []
        self._rules = rules
        previous = ""
        for token in tokens:
            if not self._take(token, previous):
                self.misfit = token
                if token.text == "除":  # At school, 2 除 6 is 6 ÷ 2.
                    self._ambiguous = True
                break
            previous = token.kind

    @property
    def depth(self) -> int:
        return len(self.closers)

    @property
    def complete(self) -> bool:
        return self.operand is not None and not self.depth and not self.misfit

    @property
    def form_fault(self) -> Verdict | None:
        """Says what keeps the tokens from being one whole expression, if anything does."""
        if self._deepest > MAX_DEPTH:
            return Verdict(Reason.TOO_LARGE)
        if misfit := self.misfit:
            return Verdict(Reason.UNREADABLE, misfit.text, misfit.position, self._ambiguous)
        if not self.complete:
            return Verdict(Reason.INCOMPLETE, ")" if self.operand else "")
        return None

    def finish(self) -> Expression | None:
        """Works out all there is, as if brackets were closed and a last operator were not there."""
        while self.pending:
            if self.operand is None or self.pending[-1].symbol == "(":
                left = self.pending.pop().left
                self.operand = self.operand or left
            else:
                self._reduce(0)
        return self.operand

    def _take(self, token: Token, previous: str) -> bool:
        kind = token.kind
        if self.operand is None:
            return self._start_operand(token, previous)
        if kind in BINARY:
            self._push(kind)
        elif kind == "!":
            self.operand = self._apply("!", self.operand, None)
        elif kind == ")" and self.closers and self.closers[-1] == token.text:
            self._reduce(0)
            self.pending.pop()
            self.closers.pop()
        elif kind in ("(", "√") or (kind == NUMBER and previous == ")"):
            # 3(9 − 1) is a product, but people disagree on what 8 ÷ 2(3) is.
            self._reduce(PRECEDENCE["√"])
            if self.pending and self.pending[-1].symbol in ("÷", "^"):
                self._ambiguous = True
                return False
            self._push("×")
            return self._start_operand(token, "×")
        else:
            return False
        return True

    def _start_operand(self, token: Token, previous: str) -> bool:
        if token.kind == NUMBER:
            self.operand = leaf(token.value)
        elif token.kind in ("(", "√"):
            self.pending.append(Pending(token.kind))
            if token.kind == "(":
                self.closers.append(CLOSING[OPENING.index(token.text)])
                self._deepest = max(self._deepest, self.depth)
        elif token.kind == "−" and previous in ("", "(", "×", "÷", "^"):
            self.pending.append(Pending(NEGATE))
            self.negates = True
        else:
            return False
        return True

    def _push(self, symbol: str) -> None:
        self._reduce(left_binding(symbol))
        self.pending.append(Pending(symbol, self.operand))
        self.operand = None

    def _reduce(self, precedence: int) -> None:
        """Does the waiting steps, back to a bracket, that bind at least this tightly."""
        while self.operand and self.pending:
            symbol, left = self.pending[-1]
            if symbol == "(" or PRECEDENCE[symbol] < precedence:
                return
            self.pending.pop()
            sides = (left, self.operand) if left else (self.operand, None)
            self.operand = self._apply(symbol, *sides)

    def _apply(self, symbol: str, left: Expression, right: Expression | None) -> Expression:
        b = right.value if right else None
        result = calculate(self._rules, symbol, left.value, b)
        if isinstance(result, Reason):
            # Read on with any value: a misfit further along outranks this fault.
            self.fault = self.fault or (result, Step(symbol, left.value, b, ONE).question)
            result = ONE
        return join(symbol, left, right, result)
