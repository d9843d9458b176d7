"""Splits an answer, as people type it, into numbers, operators and brackets."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cal24_gui.core.arithmetic import ZERO, Number, multiply
from cal24_gui.core.cards import LETTERS, narrow
from cal24_gui.core.rules import Rules, card_value

NUMBER = "number"
STRAY = "stray"
BREAK = "break"  # between steps
OPENING = "([{【〔"
CLOSING = ")]}】〕"

_RAISED = "raised"
_LOWERED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789", "⁻")
# The doubled forms are what a Chinese input method gives for Shift+6 and Shift+minus.
_SPELLINGS = {
    NUMBER: r"[0-9]+(?:\.[0-9]+)?|[ajqkt](?![a-z])|[ajqkt](?=x)",
    _RAISED: r"⁻?[⁰¹²³⁴-⁹]+",
    "^": r"\*\*|×\*|\^|……|ˆ",
    "+": r"[+➕﹢加](?: ?上)?",
    "−": r"[—−]—|[-−‐‑‒–—―⁃﹣➖减](?: ?去)?",
    "×": r"[x*×·⋅∙•・✕✖⨯∗乘](?: ?[以上])?",
    "÷": r"[/÷、∕⁄➗:∶]|除以",
    "√": r"√|sqrt",
    "!": r"!",
    "=": r"=|等于|得到?",
    "(": f"[{re.escape(OPENING)}]",
    ")": f"[{re.escape(CLOSING)}]",
    BREAK: r"[,;。\n\r①-⑳]|\.(?=\s|$)",
    "": r"[\s\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]",
    STRAY: r".",
}
_KINDS = list(_SPELLINGS)
_TOKEN = re.compile("|".join(f"({pattern})" for pattern in _SPELLINGS.values()), re.I | re.S)


class Token(NamedTuple):
    kind: str  # an operator, "(", ")", "=", NUMBER, BREAK or STRAY
    text: str
    position: int
    value: Number = ZERO
    spaced: bool = False  # a space stands before it


def tokenize(text: str, rules: Rules) -> Iterator[Token]:
    spaced = False
    for match in _TOKEN.finditer(narrow(text)):
        kind, typed, at = _KINDS[(match.lastindex or 0) - 1], match[0], match.start()
        if kind == NUMBER:
            yield Token(kind, typed, at, _value(typed, rules), spaced)
        elif kind == _RAISED:  # the last of its tokens has all of its text
            yield Token("^", "", at)
            if typed.startswith("⁻"):
                yield Token("−", "", at)
            yield Token(NUMBER, typed, at, (int(typed.translate(_LOWERED)), 1))
        elif kind:
            yield Token(kind, typed, at, spaced=spaced)
        spaced = not kind


def is_bar(token: Token) -> bool:
    """Whether it may be the bar of a fraction, which ÷ is not."""
    return token.text in ("/", "∕", "⁄")


def _value(typed: str, rules: Rules) -> Number:
    if rank := LETTERS.get(typed.casefold()):
        return card_value(rank, rules), 1
    whole, _, decimals = typed.partition(".")
    return multiply((int(whole + decimals), 1), (1, 10 ** len(decimals)))
