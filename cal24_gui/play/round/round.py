"""One hand in play: the steps that are finished, and the one that is being written.

A finished step merges its cards into one, whether it was clicked or typed. The text alone says
which cards the next step uses, so the two can never be out of step.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import takewhile
from typing import Self

from cal24_gui.core.answers.checker import judge
from cal24_gui.core.answers.operands import OperandReading, readings
from cal24_gui.core.answers.parser import MAX_LENGTH, Parser, Verdict
from cal24_gui.core.answers.steps import Merge, StepParse, piles
from cal24_gui.core.answers.tokens import (
    BREAK,
    CLOSING,
    NUMBER,
    OPENING,
    STRAY,
    Token,
    is_bar,
    tokenize,
)
from cal24_gui.core.arithmetic import EXTRAS, Number, number_text
from cal24_gui.core.cards import Challenge
from cal24_gui.core.expression import Expression, Step
from cal24_gui.core.reasons import Reason

_ENDS_AN_OPERAND = (NUMBER, ")", "!")


@dataclass(frozen=True, slots=True)
class Round:
    """Every move returns a new round, so undo is a list of them."""

    challenge: Challenge
    merging: bool = False  # Clicks finish a step at once, rather than write a whole expression.
    merges: tuple[Merge, ...] = ()
    text: str = ""
    clicked: tuple[int, ...] = ()  # This tells which of two equal cards a number stands for.
    chosen: int | None = None  # This card is selected for merging, with no operator yet.
    onto: int | None = None  # The chosen card was dragged onto this one.
    refusal: Verdict | None = None  # This says why the last step merged nothing.

    @property
    def piles(self) -> dict[int, Expression]:
        return piles(self.challenge.values, self.merges)

    @property
    def steps(self) -> list[Step]:
        return [step for merge in self.merges for step in merge.step.steps()]

    @property
    def judged(self) -> tuple[Verdict, StepParse]:
        return _judged(self)

    @property
    def verdict(self) -> Verdict:
        """A selected card may be the target already, where cards may be left out."""
        verdict = self.judged[0]
        if verdict.ok or self.chosen is None or self.challenge.rules.use_all_cards:
            return verdict
        return replace(self, text=self.operand(self.chosen)).judged[0]

    @property
    def untouched(self) -> bool:
        return not (self.merges or self.settled().text)

    @property
    def has_target_too_soon(self) -> bool:
        """Tells whether a step has made the target, with cards still to use."""
        made = [pile.value for pile in self.piles.values() if pile.left]
        return len(self.piles) > 1 and (self.challenge.target, 1) in made

    @property
    def just_merged(self) -> bool:
        """Tells whether the selected card is the last result, which nobody had to click."""
        return bool(self.merges) and self.chosen == self.merges[-1].places[-1]

    @property
    def chosen_unasked(self) -> bool:
        """Tells whether the selected card was left so by a step, whether it was made or refused."""
        return self.just_merged or bool(self.refusal and self.chosen is not None)

    @property
    def may_be_judged(self) -> bool:
        return bool(self.text) or (bool(self.merges) and len(self.piles) == 1)

    @property
    def asks_for_verdict(self) -> bool:
        """Tells whether the text is one expression of all the cards, followed by a bare =."""
        uses_every_card = len(self.used) == len(self.challenge.cards)
        return uses_every_card and self.text.endswith("=") and self.text.count("=") == 1

    @property
    def reading(self) -> OperandReading:
        """Reads the expression that is being written, without what it is said to equal."""
        return _reading(self)

    @property
    def used(self) -> tuple[int, ...]:
        """Gives the places of the cards in the step that is being written."""
        return self.reading.places

    @property
    def unused(self) -> dict[int, Number]:
        used = self.used
        return {place: value for place, value in self.table.items() if place not in used}

    @property
    def symbol(self) -> str:
        """Gives the operator that waits for the second card of a merge."""
        tokens = self.tokens(self.text)
        waits = self.merging and len(self.used) == 1 and tokens[-1].kind in "+−×÷^"
        return tokens[-1].kind if waits else ""

    @property
    def so_far(self) -> Number | None:
        parser = self.parse()
        worked_out = None if parser.misfit or self.symbol else parser.finish()
        return worked_out.value if worked_out and not parser.fault else None

    @property
    def sound(self) -> bool:
        """Tells whether nothing is wrong with the text, except that it may be unfinished."""
        reading, parser = self.reading, self.parse()
        barred = set(EXTRAS) - set(self.challenge.rules.extra_operators)
        if reading.missing or barred & {token.kind for token in reading.tokens}:
            return False
        return not (parser.misfit or parser.fault or (parser.negates and self.is_signed))

    def parse(self) -> Parser:
        return Parser(self.reading.tokens, self.challenge.rules)

    def cleared(self) -> "Round":
        return Round(self.challenge, self.merging)

    def settled(self) -> Self:
        """Drops a half-made merge, which is no move for undo to take back."""
        text = "" if self.symbol else self.text
        return replace(
            self,
            text=text,
            clicked=self.clicked if text else (),
            chosen=None,
            onto=None,
            refusal=None,
        )

    @property
    def fault(self) -> Verdict:
        """Tells what is wrong. A false step comes before any card that is left over."""
        verdict, parse = self.judged
        return parse.fault if parse.fault and verdict.reason is Reason.CARD_LEFT_OVER else verdict

    @property
    def table(self) -> dict[int, Number]:
        table = self.piles
        order = [place for place in (*self.clicked, *table) if place in table]
        return {place: table[place].value for place in order}

    @property
    def is_signed(self) -> bool:
        return min(self.challenge.values) < 0

    def written(self, text: str, before: str = "") -> Self:
        """Takes the text, tidied. `before` is the text before this edit."""
        tidy = _tidied(self.tokens(text), self.table.values())
        # Keep a space typed after a number, or the next digit would join it.
        if tidy and text[-1].isspace() and tidy[-1].isalnum() and len(text) >= len(before):
            tidy += " "
        if tidy is not None and len(tidy) <= MAX_LENGTH:
            text = tidy
        return replace(self, text=text, chosen=None, onto=None, refusal=None)

    def operand(self, place: int) -> str:
        top, bottom = value = self.piles[place].value
        return number_text(value) if top >= 0 and bottom == 1 else f"({number_text(value)})"

    def tokens(self, text: str) -> list[Token]:
        return list(tokenize(text[: MAX_LENGTH + 1], self.challenge.rules))


@lru_cache(maxsize=16)
def _judged(now: Round) -> tuple[Verdict, StepParse]:
    challenge = now.challenge
    return judge(challenge.values, now.text, challenge.rules, now.merges, now.table)


@lru_cache(maxsize=64)
def _reading(now: Round) -> OperandReading:
    """Each key of the pad asks for this whenever the table is drawn."""
    _, tokens = _split_claim(now.tokens(now.text))
    side = list(takewhile(lambda token: token.kind != "=", tokens))
    return readings(side, now.table, now.is_signed)[0]


def _split_claim(tokens: list[Token]) -> tuple[str, list[Token]]:
    """Parts a leading "24 = " from the expression after it."""
    if [token.kind for token in tokens[:2]] == [NUMBER, "="]:
        return f"{tokens[0].text} = ", tokens[2:]
    return "", tokens


def _tidied(tokens: list[Token], table: Iterable[Number]) -> str | None:
    """Gives typed text true signs and even spacing, or None where it is best left as it is."""
    if any(token.kind in (STRAY, BREAK) for token in tokens):
        return None
    numerators = {(abs(top), 1) for top, bottom in table if bottom > 1}
    claim, tokens = _split_claim(tokens)
    written, depth = "", 0
    previous = Token("", "", 0)
    for token in tokens:
        kind = token.kind
        if kind == "(":
            depth += 1
        elif kind == ")" and depth:
            depth -= 1
        elif kind == ")":  # A forgotten opening bracket goes round everything so far.
            written = OPENING[CLOSING.index(token.text)] + written
        may_be_fraction = previous.kind == NUMBER and (
            previous.value in numerators or "=" in written
        )
        if is_bar(token) and may_be_fraction:
            written += "/"
        elif kind in ("+", "−", "×", "÷", "=") and previous.kind in _ENDS_AN_OPERAND:
            written += f" {kind} "
        elif kind in (NUMBER, "(", ")") or not token.text:
            apart = token.spaced and previous.kind in _ENDS_AN_OPERAND and kind != ")"
            written += (" " if apart else "") + token.text.upper()
        else:
            written += kind
        previous = token
    return (claim + written).rstrip()
