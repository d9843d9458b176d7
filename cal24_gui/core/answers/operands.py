"""Which numbers on the table an expression uses. There may be several readings.

With 8, 3 and 8/3 on the table, `8/3` is one number or two. With 6 and −6 there, `10 − 6` uses
either. Each choice takes a number off the table, so there are at most 2^8 readings.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cal24_gui.core.answers.tokens import NUMBER, Token, is_bar
from cal24_gui.core.arithmetic import Number, divide, negate
from cal24_gui.core.rules import MAX_CARDS

TableNumbers = Mapping[int, Number]  # by place. Of equal numbers, the first is taken


class OperandReading(NamedTuple):
    tokens: list[Token]  # with each number of the table as one token, sign and all
    places: tuple[int, ...] = ()
    missing: Token | None = None  # the first number that is not there


class _Operand(NamedTuple):
    start: int  # the tokens that it stands for
    end: int
    value: Number
    added: bool = False  # "− 6" stands for "+ (−6)"


def readings(tokens: Sequence[Token], table: TableNumbers, signed: bool) -> list[OperandReading]:
    """The likeliest first. `signed` is whether the hand has a negative card."""
    numbers = [at for at, token in enumerate(tokens) if token.kind == NUMBER]
    numbers = numbers[: 2 * MAX_CARDS + 1]  # by then one is missing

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
            yield from onward(
                end, OperandReading(read, (*so_far.places, free[value]), so_far.missing)
            )
        if not options:
            read = [*so_far.tokens, *tokens[done : at + 1]]
            yield from onward(
                at + 1, OperandReading(read, so_far.places, so_far.missing or tokens[at])
            )

    return sorted(onward(0, OperandReading([])), key=lambda reading: reading.missing is not None)


def fraction_at(tokens: Sequence[Token], at: int) -> Number | None:
    """The fraction that starts there, as in 8/3."""
    top, bar, bottom = [*tokens[at : at + 3], None, None][:3]
    if top and bar and bottom and top.kind == bottom.kind == NUMBER and is_bar(bar):
        value = divide(top.value, bottom.value)
        return value if isinstance(value, tuple) else None
    return None


def is_sign(tokens: Sequence[Token], at: int) -> bool:
    """Whether a minus stands there with nothing to take anything from."""
    if at < 0 or tokens[at].kind != "−":
        return False
    return at == 0 or tokens[at - 1].kind not in (NUMBER, ")", "!")


def _operands(tokens: Sequence[Token], at: int, signed: bool) -> Iterator[_Operand]:
    spans = [(at + 1, tokens[at].value)]
    if (fraction := fraction_at(tokens, at)) and fraction[1] > 1:
        spans.insert(0, (at + 3, fraction))
    for end, value in spans:
        # ^ and ! bind tighter than a bar or a minus.
        loose = end == len(tokens) or tokens[end].kind not in ("^", "!")
        negative = loose and value[0] > 0 and at > 0 and tokens[at - 1].kind == "−"
        if negative and is_sign(tokens, at - 1):
            yield _Operand(at - 1, end, negate(value))
        if loose or end == at + 1:
            yield _Operand(at, end, value)
        if negative and signed and not is_sign(tokens, at - 1):
            yield _Operand(at - 1, end, negate(value), added=True)
