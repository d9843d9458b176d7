"""Splits an answer, as people type it, into numbers, operators and brackets."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cal24_gui.core.cards import LETTERS, narrow
from cal24_gui.core.rules import Rules, card_value

NUMBER = "number"
STRAY = "stray"
OPENING = "([{【〔"
CLOSING = ")]}】〕"

# The doubled forms are what a Chinese input method gives for Shift+6 and Shift+minus.
_SPELLINGS = {
    NUMBER: r"[0-9]+|[ajqkt](?![a-z])|[ajqkt](?=x)",
    "^": r"\*\*|×\*|\^|……|ˆ",
    "+": r"[+➕﹢]",
    "−": r"[—−]—|[-−‐‑‒–—―⁃﹣➖]",
    "×": r"[x*×·⋅∙•・✕✖⨯∗]",
    "÷": r"[/÷、∕⁄➗]",
    "√": r"√|sqrt",
    "!": r"!",
    "=": r"=",
    "(": f"[{re.escape(OPENING)}]",
    ")": f"[{re.escape(CLOSING)}]",
    "": r"[\s\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]+|[.。]\s*$",
    STRAY: r".",
}
_KINDS = list(_SPELLINGS)
_TOKEN = re.compile("|".join(f"({pattern})" for pattern in _SPELLINGS.values()), re.I | re.S)


class Token(NamedTuple):
    kind: str  # an operator, "(", ")", "=", NUMBER or STRAY
    text: str
    position: int
    value: int = 0


def tokenize(text: str, rules: Rules) -> Iterator[Token]:
    for match in _TOKEN.finditer(narrow(text)):
        kind, typed = _KINDS[(match.lastindex or 0) - 1], match[0]
        if kind == NUMBER:
            rank = LETTERS.get(typed.casefold())
            yield Token(kind, typed, match.start(), card_value(rank, rules) if rank else int(typed))
        elif kind:
            yield Token(kind, typed, match.start())
