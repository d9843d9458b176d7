"""Arithmetic as it is printed in a schoolbook, for the screen and for paper."""

import re
from collections.abc import Iterable
from html import escape
from typing import NamedTuple, Self

from cal24_gui.core.arithmetic import NEGATE, number_text
from cal24_gui.core.expression import Expression, Step
from cal24_gui.words.language import tr

# This is invisible. `ui.widgets.labels` draws a root sign from the √ to here.
END_OF_ROOT = "\u2063"


class Phrase(str):
    """Plain text, which has a typeset form too."""

    html: str

    def __new__(cls, plain: str, html: str) -> Self:
        phrase = super().__new__(cls, plain)
        phrase.html = html
        return phrase


class _Typeset(NamedTuple):
    html: str
    depth: int = 0  # Its brackets are nested this deep.


def html_of(text: object) -> str:
    """Anything but a phrase or arithmetic is escaped, since it may be a user's."""
    if isinstance(text, Phrase):
        return text.html
    if isinstance(text, Step):
        return f"<span class=step>{equation(text.question).html}</span>"
    if isinstance(text, Expression):
        return _typeset(text, raised=False).html
    return escape(str(text), quote=False).replace("\n", "<br>").replace("  ", "&nbsp; ")


def phrase(sentence: str, **details: object) -> Phrase:
    """Fills in a sentence as `str.format` does, both as plain text and typeset."""
    plain, typeset = dict(details), dict(details)
    for name, detail in details.items():
        if not isinstance(detail, int):  # A number may have a format, as in {length:,}.
            plain[name], typeset[name] = str(detail), html_of(detail)
    return Phrase(sentence.format(**plain), html_of(sentence).format(**typeset))


def joined(parts: Iterable[object], gap: str) -> Phrase:
    kept = [part for part in parts if part]
    return Phrase(gap.join(map(str, kept)), html_of(gap).join(map(html_of, kept)))


def equation(expression: Expression) -> Phrase:
    result = number_text(expression.value)
    return Phrase(f"{expression} = {result}", f"{html_of(expression)}&nbsp;=&nbsp;{result}")


def _typeset(part: Expression, raised: bool) -> _Typeset:
    """Qt raises text only once, so what is raised already keeps its ^ and its brackets."""
    symbol, left, right = part.symbol, part.left, part.right
    if left is None:
        return _Typeset(number_text(part.value))
    first = _typeset(left, raised)
    if symbol == "√" and not raised:
        under = re.sub(r" (?!color=)", "&nbsp;", first.html)
        return _Typeset(f"<font color=transparent>√</font>{under}{END_OF_ROOT}", first.depth)
    if part.brackets_left or (symbol == "^" and left.symbol == "√"):
        first = _bracketed(first)
    if symbol == "√":
        return first._replace(html=f"√{first.html}")
    if right is None:
        return first._replace(html=f"−{first.html}" if symbol == NEGATE else f"{first.html}!")
    second = _typeset(right, raised or symbol == "^")
    if symbol == "^" and not raised:
        return _Typeset(f"{first.html}<sup>{second.html}</sup>", first.depth)
    if part.brackets_right:
        second = _bracketed(second)
    gap = "&nbsp;" if part.size < 4 else " "  # A line may break only in a long expression.
    sign = "^" if symbol == "^" else gap + symbol + gap
    depth = max(first.depth, second.depth)
    return _Typeset(first.html + sign + second.html, depth)


def _bracketed(inner: _Typeset) -> _Typeset:
    mixes_brackets = tr("alike", "nested brackets: alike, or mixed as in [ ( ) ]") == "mixed"
    opening, closing = ("()", "[]", "{}")[min(inner.depth, 2)] if mixes_brackets else "()"
    return _Typeset(opening + inner.html + closing, inner.depth + 1)
