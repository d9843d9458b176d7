"""One hand in play: the steps that are worked out, and the line that is being built.

The line is the keys that were clicked, and then whatever was typed after them. A key is a sign, a
bracket or the place of a card. A step that is worked out leaves its result as one card, which
stands in the line for all that made it. So after 7 − 1 and then ×, the keys are the 6's place and
×. The checker reads them as the text "6 ×", and the player sees the line "(7 − 1) ×".
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import takewhile
from typing import Self

from cal24_gui.core.answers.checker import judge
from cal24_gui.core.answers.operands import OperandReading, readings
from cal24_gui.core.answers.parser import MAX_LENGTH, Parser, Verdict
from cal24_gui.core.answers.steps import Merge, StepParse, piles
from cal24_gui.core.answers.tokens import BREAK, NUMBER, Token, tokenize
from cal24_gui.core.arithmetic import (
    BASIC,
    BINARY,
    EXTRAS,
    PRECEDENCE,
    Number,
    left_binding,
    number_text,
    right_binding,
)
from cal24_gui.core.cards import Challenge
from cal24_gui.core.expression import Expression, Step
from cal24_gui.core.reasons import Reason

Key = int | str


@dataclass(frozen=True, slots=True)
class Round:
    """Every move returns a new round, so undo is a list of them."""

    challenge: Challenge
    auto_brackets: bool = True  # A clicked step is worked out as soon as it is whole.
    merges: tuple[Merge, ...] = ()
    keys: tuple[Key, ...] = ()
    typed: str = ""
    onto: int | None = None  # The card in the line was dragged onto this one.
    refusal: Verdict | None = None  # This says why the last step was not worked out.

    @property
    def piles(self) -> dict[int, Expression]:
        """Gives what lies at each place that is not empty. The latest result comes first."""
        return piles(self.challenge.values, self.merges)

    @property
    def owners(self) -> list[int]:
        """Gives, for each card that was dealt, the place of the pile that it is now in."""
        owners = list(range(len(self.challenge.cards)))
        for _, places in self.merges:
            owners = [places[-1] if owner in places else owner for owner in owners]
        return owners

    @property
    def table(self) -> dict[int, Number]:
        """Clicked cards come first, so that the checker knows which of two equal ones is meant."""
        piles = self.piles
        return {place: piles[place].value for place in (*cards_in(self.keys), *piles)}

    @property
    def steps(self) -> list[Step]:
        return [step for merge in self.merges for step in merge.step.steps()]

    @property
    def text(self) -> str:
        """Gives the line as the checker reads it, with each card as its number."""
        return self._spell(self._number_at) + self.typed

    @property
    def line(self) -> str:
        """Gives the line as the player sees it, with each result as the expression that made it."""
        return self._spell(self._expression_at) + self.typed

    @property
    def reading(self) -> OperandReading:
        """Reads the expression that is being written, without what it is said to equal."""
        return _reading(self)

    @property
    def used(self) -> tuple[int, ...]:
        """Gives the places of the cards in the line."""
        return self.reading.places

    @property
    def unused(self) -> dict[int, Number]:
        used = self.used
        return {place: value for place, value in self.table.items() if place not in used}

    @property
    def set_aside(self) -> list[Expression]:
        """Gives the results that the line does not use, oldest first."""
        piles, unused = self.piles, self.unused
        return [piles[place] for place in reversed(piles) if place in unused and piles[place].left]

    @property
    def so_far(self) -> Number | None:
        parser = self.parse()
        worked_out = None if parser.misfit else parser.finish()
        return worked_out.value if worked_out and not parser.fault else None

    @property
    def judged(self) -> tuple[Verdict, StepParse]:
        return _judged(self)

    @property
    def verdict(self) -> Verdict:
        return self.judged[0]

    @property
    def fault(self) -> Verdict:
        """Tells what is wrong. A false step comes before any card that is left over."""
        verdict, parse = self.judged
        return parse.fault if parse.fault and verdict.reason is Reason.CARD_LEFT_OVER else verdict

    @property
    def is_sound(self) -> bool:
        """Tells whether nothing is wrong with the line, except that it may be unfinished."""
        reading, parser = self.reading, self.parse()
        barred = set(EXTRAS) - set(self.challenge.rules.extra_operators)
        if reading.missing or barred & {token.kind for token in reading.tokens}:
            return False
        return not (parser.misfit or (parser.negates and self.is_signed))

    @property
    def is_signed(self) -> bool:
        return min(self.challenge.values) < 0

    @property
    def untouched(self) -> bool:
        return not (self.merges or self.deselected().text)

    @property
    def just_merged(self) -> bool:
        """Tells whether the line is just the last result, which nobody had to click."""
        return bool(self.merges) and self.keys == self.merges[-1].places[-1:] and not self.typed

    @property
    def has_target_too_soon(self) -> bool:
        """Tells whether a step has made the target, with cards still to use."""
        made = [pile.value for pile in self.piles.values() if pile.left]
        return len(self.piles) > 1 and (self.challenge.target, 1) in made

    def parse(self) -> Parser:
        return Parser(self.reading.tokens, self.challenge.rules)

    def tokens(self, text: str) -> list[Token]:
        return list(tokenize(text[: MAX_LENGTH + 1], self.challenge.rules))

    def cleared(self) -> "Round":
        return Round(self.challenge, self.auto_brackets)

    def deselected(self) -> Self:
        """Where steps are worked out at once, the clicks since the last are only a selection."""
        is_selection = (self.auto_brackets or self.onto is not None) and not self.typed
        return replace(self, keys=() if is_selection else self.keys, onto=None, refusal=None)

    def _spell(self, card_at: Callable[[int], str]) -> str:
        text = ""
        for at, key in enumerate(self.keys):
            if isinstance(key, int):
                text += card_at(at)
            elif key in BASIC and at and ends_an_operand(self.keys[at - 1]):
                text += f" {key} "
            else:
                text += key
        return text.rstrip()

    def _number_at(self, at: int) -> str:
        top, bottom = value = self.piles[int(self.keys[at])].value
        return number_text(value) if top >= 0 and bottom == 1 else f"({number_text(value)})"

    def _expression_at(self, at: int) -> str:
        """A result gets brackets where the sign on either side would otherwise split it."""
        pile = self.piles[int(self.keys[at])]
        if not pile.left:
            return self._number_at(at)
        following = [*self.keys[at + 1 :], *(token.kind for token in self.tokens(self.typed)), ")"]
        before, after = str(self.keys[at - 1]) if at else "(", str(following[0])
        binds = PRECEDENCE[pile.symbol]
        splits_left = before != "(" and (binds < right_binding(before) or pile.starts_negated)
        splits_right = after not in (")", "=", BREAK) and (
            after not in BINARY or binds < left_binding(after)
        )
        return f"({pile})" if splits_left or splits_right else str(pile)


def cards_in(keys: tuple[Key, ...]) -> tuple[int, ...]:
    return tuple(key for key in keys if isinstance(key, int))


def ends_an_operand(key: Key) -> bool:
    return isinstance(key, int) or key in ")!"


def split_claim(tokens: list[Token]) -> tuple[str, list[Token]]:
    """Parts a leading "24 = " from the expression after it."""
    if [token.kind for token in tokens[:2]] == [NUMBER, "="]:
        return f"{tokens[0].text} = ", tokens[2:]
    return "", tokens


@lru_cache(maxsize=64)
def _judged(now: Round) -> tuple[Verdict, StepParse]:
    """Once every card is in the line, the brackets that are still open can only close."""
    challenge, text, parser = now.challenge, now.text, now.parse()
    if parser.operand and not (now.unused or parser.misfit or "=" in text):
        text += "".join(reversed(parser.closers))
    return judge(challenge.values, text, challenge.rules, now.merges, now.table)


@lru_cache(maxsize=64)
def _reading(now: Round) -> OperandReading:
    """Each key of the pad asks for this whenever the table is drawn."""
    _, tokens = split_claim(now.tokens(now.text))
    side = list(takewhile(lambda token: token.kind != "=", tokens))
    return readings(side, now.table, now.is_signed)[0]
