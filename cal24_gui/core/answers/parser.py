"""Reads an answer from left to right, working it out on the way. It may be unfinished."""

from collections.abc import Iterable
from typing import NamedTuple

from cal24_gui.core.answers.tokens import CLOSING, NUMBER, OPENING, Token
from cal24_gui.core.arithmetic import BINARY, NEGATE, ONE, PRECEDENCE, left_binding
from cal24_gui.core.expression import Expression, Step, join, leaf
from cal24_gui.core.reasons import Reason
from cal24_gui.core.rules import Rules, calculate

MAX_LENGTH = 2000  # the steps of eight large cards can take 800
MAX_DEPTH = 20
MAX_UNARY = 200  # of √ and !, each of which makes a tree one deeper


class Pending(NamedTuple):
    """An operator that waits for its right side, or an open bracket."""

    symbol: str
    left: Expression | None = None


class Parser:
    """What some tokens amount to so far."""

    def __init__(self, tokens: Iterable[Token], rules: Rules) -> None:
        self.pending: list[Pending] = []
        self.operand: Expression | None = None  # None while a number is due
        self.misfit: Token | None = None  # the first token that cannot stand where it does
        self.fault: tuple[Reason, Expression] | None = None  # the first step that the rules forbid
        self.ambiguous = False  # the misfit can be read in two ways
        self.negates = False  # it has a leading minus
        self.deepest = 0
        self.closers: list[str] = []
        self._rules = rules
        previous = ""
        for token in tokens:
            if not self._take(token, previous):
                self.misfit = token
                self.ambiguous = self.ambiguous or token.text == "除"  # 2 除 6 is 6 ÷ 2 at school
                break
            previous = token.kind

    @property
    def depth(self) -> int:
        return len(self.closers)

    @property
    def complete(self) -> bool:
        return self.operand is not None and not self.depth and not self.misfit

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
        elif kind == ")" and self.closers[-1:] == [token.text]:
            self._reduce(0)
            self.pending.pop()
            self.closers.pop()
        elif kind in ("(", "√") or (kind == NUMBER and previous == ")"):
            # 3(9 − 1) is a product, but people disagree on what 8 ÷ 2(3) is.
            self._reduce(PRECEDENCE["√"])
            if self.pending and self.pending[-1].symbol in ("÷", "^"):
                self.ambiguous = True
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
                self.deepest = max(self.deepest, self.depth)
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
