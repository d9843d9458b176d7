"""Arithmetic as it is printed in a schoolbook, for the screen and for paper."""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple, Self

from cal24_gui.core.arithmetic import NEGATE, number_text
from cal24_gui.core.expression import Expression, Step
from cal24_gui.ui.services.language import tr


class Phrase(str):
    """Plain text, which has a typeset form too."""

    html: str

    def __new__(cls, plain: str, html: str) -> Self:
        phrase = super().__new__(cls, plain)
        phrase.html = html
        return phrase


class _Set(NamedTuple):
    html: str
    depth: int = 0  # of the brackets in it
    flat: bool = True  # nothing in it is raised or barred


def html_of(text: object) -> str:
    """Anything but a phrase or arithmetic is escaped, since it may be a user's."""
    if isinstance(text, Phrase):
        return text.html
    if isinstance(text, Step):
        return html_of(equation(text.question))
    if isinstance(text, Expression):
        return _typeset(text, raised=False).html
    return escape(str(text), quote=False).replace("\n", "<br>").replace("  ", "&nbsp; ")


def phrase(sentence: str, **details: object) -> Phrase:
    """Like `str.format`."""
    plain = {name: _plain(each) for name, each in details.items()}
    typeset = {
        name: each if isinstance(each, int) else html_of(each) for name, each in details.items()
    }
    return Phrase(sentence.format(**plain), html_of(sentence).format(**typeset))


def joined(parts: Iterable[object], gap: str) -> Phrase:
    kept = [part for part in parts if part]
    return Phrase(gap.join(map(str, kept)), html_of(gap).join(map(html_of, kept)))


def equation(expression: Expression) -> Phrase:
    result = number_text(expression.value)
    return Phrase(f"{expression} = {result}", f"{html_of(expression)}&nbsp;=&nbsp;{result}")


def _plain(detail: object) -> object:
    return detail if isinstance(detail, int) else str(detail)


def _typeset(part: Expression, raised: bool) -> _Set:
    """Qt raises text only once, and draws one bar. What lies deeper keeps its ^ and brackets."""
    symbol, left, right = part.symbol, part.left, part.right
    if left is None:
        return _Set(number_text(part.value))
    first = _typeset(left, raised)
    if symbol == "√":
        under = first if first.flat else _bracketed(first)
        return _Set(
            f"√<span style='text-decoration:overline'>{under.html}</span>", under.depth, False
        )
    if part.brackets_left or (symbol == "^" and left.symbol == "√"):
        first = _bracketed(first)
    if right is None:
        return first._replace(html=f"−{first.html}" if symbol == NEGATE else f"{first.html}!")
    second = _typeset(right, raised or symbol == "^")
    if symbol == "^" and not raised:
        return _Set(f"{first.html}<sup>{second.html}</sup>", first.depth, False)
    if part.brackets_right:
        second = _bracketed(second)
    gap = "&nbsp;" if part.size < 4 else " "  # a line may break only in a long one
    sign = "^" if symbol == "^" else gap + symbol + gap
    depth = max(first.depth, second.depth)
    return _Set(first.html + sign + second.html, depth, first.flat and second.flat)


def _bracketed(inner: _Set) -> _Set:
    pairs = tr("()", "brackets, from the innermost pair outwards").split()
    pair = pairs[min(inner.depth, len(pairs) - 1)]
    return _Set(pair[0] + inner.html + pair[1], inner.depth + 1, inner.flat)
