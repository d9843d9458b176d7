"""Which numbers on the table an expression uses. There may be several readings.

With 8, 3 and 8/3 on the table, `8/3` is one number or two. With 6 and −6 there, `10 − 6` uses
either. Each choice takes a number off the table, so there are at most 2^8 readings.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cal24_gui.core.answers.tokens import NUMBER, Token, fraction_at, kind_at
from cal24_gui.core.arithmetic import Number, negate
from cal24_gui.core.rules import MAX_CARDS

TableNumbers = Mapping[int, Number]  # The key is a place. Of equal numbers, the first is taken.


class OperandReading(NamedTuple):
    tokens: list[Token]  # Each number of the table is one token, sign and all.
    places: tuple[int, ...] = ()
    missing: Token | None = None  # This is the first number that is not on the table.


class _Operand(NamedTuple):
    start: int  # The operand stands for tokens[start:end].
    end: int
    value: Number
    added: bool = False  # Here "− 6" stands for "+ (−6)".


def readings(tokens: Sequence[Token], table: TableNumbers, signed: bool) -> list[OperandReading]:
    """Lists the likeliest reading first. A `signed` hand is one with a negative card."""
    numbers = [at for at, token in enumerate(tokens) if token.kind == NUMBER]
    numbers = numbers[: 2 * MAX_CARDS + 1]  # No table has more, so by then one is missing.

    def onward(done: int, so_far: OperandReading) -> Iterator[OperandReading]:
        at = next((at for at in numbers if at >= done), None)
        if at is None:
            yield so_far._replace(tokens=[*so_far.tokens, *tokens[done:]])
            return
        free = {
            value: place
            for place, value in reversed(list(table.items()))
            if place not in so_far.places
        }
        options = [each for each in _operands(tokens, at, signed) if each.value in free]
        for start, end, value, added in options:
            plus = [tokens[start]._replace(kind="+")] if added else []
            read = [*so_far.tokens, *tokens[done:start], *plus, tokens[at]._replace(value=value)]
            places = (*so_far.places, free[value])
            yield from onward(end, so_far._replace(tokens=read, places=places))
        if not options:
            read = [*so_far.tokens, *tokens[done : at + 1]]
            missing = so_far.missing or tokens[at]
            yield from onward(at + 1, so_far._replace(tokens=read, missing=missing))

    return sorted(onward(0, OperandReading([])), key=lambda reading: reading.missing is not None)


def is_sign(tokens: Sequence[Token], at: int) -> bool:
    """A minus is a sign where there is nothing before it to subtract from."""
    return kind_at(tokens, at) == "−" and kind_at(tokens, at - 1) not in (NUMBER, ")", "!")


def _operands(tokens: Sequence[Token], at: int, signed: bool) -> Iterator[_Operand]:
    spans = [(at + 1, tokens[at].value)]
    if (fraction := fraction_at(tokens, at)) and fraction[1] > 1:
        spans.insert(0, (at + 3, fraction))
    for end, value in spans:
        # ^ and ! bind tighter than a bar or a minus.
        stands_alone = kind_at(tokens, end) not in ("^", "!")
        may_be_negative = stands_alone and value[0] > 0 and kind_at(tokens, at - 1) == "−"
        if may_be_negative and is_sign(tokens, at - 1):
            yield _Operand(at - 1, end, negate(value))
        if stands_alone or end == at + 1:
            yield _Operand(at, end, value)
        if may_be_negative and signed and not is_sign(tokens, at - 1):
            yield _Operand(at - 1, end, negate(value), added=True)
