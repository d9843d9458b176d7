"""Splits an answer, as people type it, into numbers, operators and brackets."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cal24_gui.core.arithmetic import ZERO, Number, add, divide, multiply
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
# Handwriting input gives 十, 一 and 二 for +, − and =.
_BETWEEN = "(?<=[0-9)]){}(?=[0-9(])"
_SPELLINGS = {
    NUMBER: r"[0-9]+(?:\.[0-9]+)?|[ajqkt](?![a-z])|[ajqkt](?=x)",
    _RAISED: r"⁻?[⁰¹²³⁴-⁹]+",
    "^": r"\*\*|×\*|\^|……|ˆ",
    "+": r"[+➕﹢加](?: ?上)?|" + _BETWEEN.format("十"),
    "−": r"[—−]—|[-−‐‑‒–—―⁃﹣➖ーｰ─减](?: ?去)?|" + _BETWEEN.format("一"),
    "×": r"[xх*×·⋅∙•・✕✖⨯∗乘](?: ?[以上])?",
    "÷": r"[/÷、∕⁄➗:∶]|除以",
    "√": r"√|sqrt",
    "!": r"!",
    "=": r"=|等于|得到?|" + _BETWEEN.format("二"),
    "(": f"[{re.escape(OPENING)}]",
    ")": f"[{re.escape(CLOSING)}]",
    BREAK: r"[,;。\n\r①-⑳]|\.(?![0-9])",
    "": r"^\s*(?:答案?|解|answer) ?:|[\s✓✔\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]",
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


def with_mixed_numbers(tokens: Sequence[Token], spaced: bool) -> list[Token]:
    """Another reading, in which 2又2/3 is one number, and with `spaced` 2 2/3 is too."""
    read: list[Token] = []
    for token in tokens:
        read.append(token)
        length = 5 if len(read) > 4 and read[-4].text == "又" else 4
        if len(read) < length or (length == 4 and not spaced):
            continue
        whole, (top, bar, bottom) = read[-length], read[-3:]
        if whole.kind == top.kind == bottom.kind == NUMBER and is_bar(bar):
            part = divide(top.value, bottom.value)
            if isinstance(part, tuple) and 0 < part[0] < part[1] and whole.value[1] == 1:
                width = bottom.position + len(bottom.text) - whole.position
                text = f"{whole.text} {top.text}/{bottom.text}".ljust(width)
                read[-length:] = [whole._replace(text=text, value=add(whole.value, part))]
    return read


def is_bar(token: Token) -> bool:
    """Whether it may be the bar of a fraction, which ÷ is not."""
    return token.text in ("/", "∕", "⁄")


def _value(typed: str, rules: Rules) -> Number:
    if rank := LETTERS.get(typed.casefold()):
        return card_value(rank, rules), 1
    whole, _, decimals = typed.partition(".")
    return multiply((int(whole + decimals), 1), (1, 10 ** len(decimals)))
