"""Playing by merging: a card, an operator and a card become one card with the result."""

from dataclasses import dataclass, replace
from typing import Self

from cal24_gui.core.answers.checker import Verdict
from cal24_gui.core.answers.parser import MAX_LENGTH
from cal24_gui.core.answers.tokens import NUMBER, tokenize
from cal24_gui.core.arithmetic import ONE, UNARY, Number, number_text
from cal24_gui.core.expression import Expression, Step, join, leaf
from cal24_gui.core.reasons import Reason
from cal24_gui.core.rules import calculate, operators
from cal24_gui.game.round.round import BACKSPACE, Key, Round


@dataclass(frozen=True, slots=True)
class Merging(Round):
    merges: tuple[tuple[int, int, Expression], ...] = ()  # (from this place, onto that, making)
    chosen: int | None = None
    symbol: str = ""
    digits: str = ""  # typed, and not yet enough to tell which card is meant
    refusal: Verdict | None = None  # why the last click merged nothing

    @property
    def piles(self) -> dict[int, Expression]:
        """What lies at each place that is not empty."""
        piles = {place: leaf((value, 1)) for place, value in enumerate(self.values)}
        for source, place, made in self.merges:
            del piles[source]
            piles[place] = made
        return piles

    @property
    def steps(self) -> list[Step]:
        return [made.steps()[-1] for _, _, made in self.merges]

    @property
    def answer(self) -> str:
        if self.chosen is not None:
            return str(self.piles[self.chosen])
        return str(self.merges[-1][2]) if self.merges else ""

    @property
    def used(self) -> frozenset[int]:
        return frozenset(range(len(self.challenge.cards))) - self.piles.keys()

    @property
    def so_far(self) -> Number | None:
        return None  # it is on the table

    def settled(self) -> Self:
        return type(self)(self.challenge, self.merges)

    def accepts(self, key: Key) -> bool:
        if isinstance(key, int):
            return key in self.piles
        if key == BACKSPACE:
            return self.chosen is not None or bool(self.digits)
        if self.chosen is None:
            return False
        fits = len(self.piles) > 1 or (key in UNARY and len(self.answer) < MAX_LENGTH // 4)
        return key in tuple(operators(self.challenge.rules)) and fits

    def press(self, key: Key) -> Self:
        if not self.accepts(key):
            return self
        calm = replace(self, symbol="", digits="", refusal=None)
        if key == BACKSPACE:
            return calm if self.symbol else self.settled()
        if key == self.chosen:
            return self.settled()
        if isinstance(key, str):
            return self._merge(key, None) if key in UNARY else replace(calm, symbol=key)
        return self._merge(self.symbol, key) if self.symbol else replace(calm, chosen=key)

    def type_key(self, typed: str) -> Self:
        """Digits or a rank's letter press that card, as soon as no other can be meant."""
        token = next(tokenize(typed, self.challenge.rules), None)
        if not token or token.kind != NUMBER:
            return self._press_number(self.digits).press(token.kind if token else "")
        if not token.text.isdigit():
            return self._press_number(str(token.value))
        digits = self.digits + str(token.value)
        if any(text.startswith(digits) and text != digits for text in self._on_offer()):
            return replace(self, digits=digits)
        return self._press_number(digits)

    def _on_offer(self) -> dict[str, int]:
        piles = reversed(self.piles.items())
        return {number_text(pile.value): place for place, pile in piles if place != self.chosen}

    def _press_number(self, digits: str) -> Self:
        place, cleared = self._on_offer().get(digits), replace(self, digits="")
        return cleared if place is None else cleared.press(place)

    def _merge(self, symbol: str, other: int | None) -> Self:
        assert self.chosen is not None
        a, b = self.piles[self.chosen], None if other is None else self.piles[other]
        second = b.value if b else None
        result = calculate(self.challenge.rules, symbol, a.value, second)
        if isinstance(result, Reason):
            refusal = Verdict(result, Step(symbol, a.value, second, ONE).question)
            return replace(self, symbol="", digits="", refusal=refusal)
        if not b and result == a.value:
            return self
        place = self.chosen if other is None else other
        merge = self.chosen, place, join(symbol, a, b, result)
        return type(self)(self.challenge, (*self.merges, merge), chosen=place)
