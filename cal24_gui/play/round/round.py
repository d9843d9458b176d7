"""One hand in play: the steps that are finished, and the one that is being written.

A finished step merges its cards into one, whether it was clicked or typed. The text alone says
which cards the next step uses, so the two can never be out of step.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from cal24_gui.core.answers.checker import judge
from cal24_gui.core.answers.operands import OperandReading, readings
from cal24_gui.core.answers.parser import MAX_LENGTH, Parser, Verdict
from cal24_gui.core.answers.steps import Merge, StepParse, piles
from cal24_gui.core.answers.tokens import NUMBER, Token, tokenize
from cal24_gui.core.arithmetic import EXTRAS, Number, number_text
from cal24_gui.core.cards import Challenge
from cal24_gui.core.expression import Expression, Step
from cal24_gui.core.reasons import Reason
from cal24_gui.play.round.tidying import tidied


@dataclass(frozen=True, slots=True)
class Round:
    """Every move returns a new round, so undo is a list of them."""

    challenge: Challenge
    merging: bool = False  # clicks finish a step at once, rather than write a whole expression
    merges: tuple[Merge, ...] = ()
    text: str = ""
    clicked: tuple[int, ...] = ()  # settles which of two equal cards a number stands for
    chosen: int | None = None  # selected for merging, with no operator yet
    onto: int | None = None  # the card that the chosen one was dragged onto
    refusal: Verdict | None = None  # why the last step merged nothing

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
        """A step has made it, with cards still to use."""
        made = [pile.value for pile in self.piles.values() if pile.left]
        return len(self.piles) > 1 and (self.challenge.target, 1) in made

    @property
    def just_merged(self) -> bool:
        """Whether the selected card is the last result, which nobody had to click."""
        return bool(self.merges) and self.chosen == self.merges[-1].places[-1]

    @property
    def may_be_judged(self) -> bool:
        return bool(self.text) or (bool(self.merges) and len(self.piles) == 1)

    @property
    def reading(self) -> OperandReading:
        """Of the expression being written, without what it is said to equal."""
        tokens = self.tokens(self.text)
        if [token.kind for token in tokens[:2]] == [NUMBER, "="]:
            tokens = tokens[2:]
        kinds = [token.kind for token in tokens]
        side = tokens[: kinds.index("=")] if "=" in kinds else tokens
        return readings(side, self.table, self.is_signed)[0]

    @property
    def used(self) -> tuple[int, ...]:
        """The places of the cards in the step that is being written."""
        return self.reading.places

    @property
    def symbol(self) -> str:
        """The operator that waits for the second card of a merge."""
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
        """Whether nothing is wrong with the text so far, except that it may be unfinished."""
        reading, parser = self.reading, self.parse()
        barred = set(EXTRAS) - set(self.challenge.rules.extra_operators)
        if reading.missing or barred & {token.kind for token in reading.tokens}:
            return False
        return not (parser.misfit or parser.fault or (parser.negates and self.is_signed))

    def parse(self) -> Parser:
        return Parser(self.reading.tokens, self.challenge.rules)

    def settled(self) -> Self:
        """Without a half-made merge, which is no move for undo to take back."""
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
        """What is wrong with it: a false step, before any card that is left over."""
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
        """With the text tidied. `before` is the text before this edit."""
        tidy = tidied(self.tokens(text), self.table.values())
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
