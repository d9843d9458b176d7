"""Playing by writing one expression, with clicks, the keyboard or both."""

from dataclasses import dataclass, replace
from typing import Self

from cal24_gui.core.answers.checker import without_claim
from cal24_gui.core.answers.parser import MAX_DEPTH, MAX_LENGTH, Parser
from cal24_gui.core.answers.tokens import CLOSING, NUMBER, OPENING, STRAY, Token, tokenize
from cal24_gui.core.arithmetic import Number
from cal24_gui.core.rules import operators
from cal24_gui.game.round.round import BACKSPACE, Key, Round


@dataclass(frozen=True, slots=True)
class Writing(Round):
    """The text alone says which cards are used, so the two can never be out of step."""

    text: str = ""
    clicked: tuple[int, ...] = ()  # settles which of two equal cards a number stands for

    @property
    def answer(self) -> str:
        return self.text

    @property
    def tokens(self) -> list[Token]:
        return without_claim(self._read(self.text))[0]

    @property
    def used(self) -> frozenset[int]:
        return frozenset(self._places())

    @property
    def so_far(self) -> Number | None:
        parser = self.parse()
        worked_out = None if parser.misfit else parser.finish()
        return worked_out.value if worked_out and not parser.fault else None

    @property
    def sound(self) -> bool:
        """Whether nothing is wrong with it so far, except that it may be unfinished."""
        parser, allowed = self.parse(), (NUMBER, *"()", *operators(self.challenge.rules))
        kinds = [token.kind for token in self.tokens]
        dealt = kinds.count(NUMBER) == len(self.used)
        return dealt and not (parser.misfit or parser.fault) and set(kinds) <= set(allowed)

    def parse(self) -> Parser:
        return Parser(self.tokens, self.challenge.rules)

    def accepts(self, key: Key) -> bool:
        if key == BACKSPACE:
            return bool(self.text)
        parser = Parser(self._read(self.text), self.challenge.rules)
        if parser.misfit or len(self.text) > MAX_LENGTH - 8:
            return False
        number_due, unused = parser.operand is None, len(self.used) < len(self.challenge.cards)
        if isinstance(key, int):
            return number_due and key not in self.used
        if key == "(":
            return number_due and unused and parser.depth < MAX_DEPTH
        if key == ")":
            return not number_due and bool(parser.depth or parser.pending)
        if key not in operators(self.challenge.rules):
            return False
        if key == "√":
            return number_due and unused
        return not number_due and (unused or key == "!")

    def press(self, key: Key) -> Self:
        if not self.accepts(key):
            return self
        if key == BACKSPACE:
            tokens = self._read(self.text)
            return replace(self, text=self.text[: tokens[-1].position if tokens else 0].rstrip())
        if isinstance(key, int):
            picked = replace(self, clicked=(*self._places(), key))
            return picked.write(f"{self.text}{self.values[key]}")
        return self.write(self.text + (self._closer() if key == ")" else key))

    def write(self, text: str, tidy: bool = True) -> Self:
        """The round with typed or pasted text. Tidying gives it true signs and even spacing."""
        if not tidy or len(text) > MAX_LENGTH:
            return replace(self, text=text)
        tidied = self._tidy(text)
        # Keep a space typed after a number, or the next digit would join it.
        if text[-1:].isspace() and tidied[-1:].isalnum() and len(text) >= len(self.text):
            tidied += " "
        return replace(self, text=tidied if len(tidied) <= MAX_LENGTH else text)

    def _tidy(self, text: str) -> str:
        tokens = self._read(text)
        if any(token.kind == STRAY for token in tokens):
            return text
        written, previous, depth, forgotten = "", "", 0, ""
        for kind, typed, _, _ in tokens:
            if kind == "(":
                depth += 1
            elif kind == ")":
                depth -= 1
            if depth < 0:  # a forgotten opening bracket: put it round everything so far
                depth, forgotten = 0, OPENING[CLOSING.index(typed)] + forgotten
            if kind in "+−×÷=" and previous in (NUMBER, ")", "!"):
                written += f" {kind} "
            else:
                gap = " " if kind == previous == NUMBER else ""
                written += gap + (typed.upper() if kind in (NUMBER, "(", ")") else kind)
            previous = kind
        # "24 =" stays in front of any bracket that is added.
        claim, equals, rest = written.partition("= ") if self._claims(tokens) else ("", "", written)
        return (claim + equals + forgotten + rest).rstrip()

    def _claims(self, tokens: list[Token]) -> bool:
        return [token.kind for token in tokens[:2]] == [NUMBER, "="]

    def _closer(self) -> str:
        return (self.parse().closers or [")"])[-1]

    def _read(self, text: str) -> list[Token]:
        return list(tokenize(text[: MAX_LENGTH + 1], self.challenge.rules))

    def _places(self) -> list[int]:
        values = self.values
        free = list(dict.fromkeys([*self.clicked, *range(len(values))]))
        places = []
        for token in self.tokens:
            place = next((i for i in free if values[i] == token.value), None)
            if token.kind == NUMBER and place is not None:
                free.remove(place)
                places.append(place)
        return places
