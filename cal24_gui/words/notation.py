"""Arithmetic as it is printed in a schoolbook, for the screen and for paper."""

import re
from collections.abc import Iterable
from html import escape
from typing import NamedTuple, Self

from cal24_gui.core.arithmetic import NEGATE, number_text
from cal24_gui.core.expression import Expression, Step
from cal24_gui.words.language import tr

# This is invisible. `paper.typeset` draws a root sign from the √ to here.
END_OF_ROOT = "\u2063"
# HTML has no stacked fractions, so they are marked with this title for whoever draws them.
# Brackets within the mark are not drawn. They keep 8 ÷ (1/3) true when copied from a PDF.
FRACTION = "fraction"
MARKED_FRACTION = re.compile(rf"<span title={FRACTION}>\(?(\d+)/(\d+)\)?</span>")

_FRACTION_TEXT = re.compile(r"\(\d+/\d+\)(?![!^])|\d+/\d+")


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


def stacked(text: str) -> Phrase:
    """Takes each 8/3 in Cal24's own text for a fraction."""
    return Phrase(text, _FRACTION_TEXT.sub(rf"<span title={FRACTION}>\g<0></span>", html_of(text)))


def equation(expression: Expression) -> Phrase:
    result = stacked(number_text(expression.value))
    return Phrase(f"{expression} = {result}", f"{html_of(expression)}&nbsp;=&nbsp;{result.html}")


def steps_text(steps: Iterable[Step]) -> Phrase:
    """A comma would not part them: "= 400, 400 + 7" looks like one large number."""
    return joined(steps, tr("; ", "between steps"))


def _typeset(part: Expression, raised: bool) -> _Typeset:
    """Qt raises text only once, so what is raised already keeps its ^, / and brackets."""
    symbol, left, right = part.symbol, part.left, part.right
    if left is None:
        number = number_text(part.value)
        return _Typeset(number if raised else stacked(number).html)
    first = _typeset(left, raised)
    if symbol == "√" and not raised:
        under = re.sub(r" (?![^<]*>)", "&nbsp;", first.html)  # The spaces within tags stay.
        return _Typeset(f"<font color=transparent>√</font>{under}{END_OF_ROOT}", first.depth)
    bar_groups = not raised and symbol not in ("^", "!")
    if part.brackets_left or (symbol == "^" and left.symbol == "√"):
        first = _grouped(left, first, bar_groups)
    if symbol == "√":
        return first._replace(html=f"√{first.html}")
    if right is None:
        return first._replace(html=f"−{first.html}" if symbol == NEGATE else f"{first.html}!")
    second = _typeset(right, raised or symbol == "^")
    if symbol == "^" and not raised:
        return _Typeset(f"{first.html}<sup>{second.html}</sup>", first.depth)
    if part.brackets_right:
        second = _grouped(right, second, bar_groups)
    gap = "&nbsp;" if part.size < 4 else " "  # A line may break only in a long expression.
    sign = "^" if symbol == "^" else gap + symbol + gap
    depth = max(first.depth, second.depth)
    return _Typeset(first.html + sign + second.html, depth)


def _grouped(part: Expression, inner: _Typeset, bar_groups: bool) -> _Typeset:
    """Puts it in brackets, unless it is a fraction whose bar holds it together."""
    if bar_groups and not part.left and part.value[0] > 0:
        return _Typeset(stacked(f"({part})").html)
    mixes_brackets = tr("alike", "nested brackets: alike, or mixed as in [ ( ) ]") == "mixed"
    opening, closing = ("()", "[]", "{}")[min(inner.depth, 2)] if mixes_brackets else "()"
    return _Typeset(opening + inner.html + closing, inner.depth + 1)
