"""Splits an answer, as people type it, into numbers, operators and brackets."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from cal24_gui.core.arithmetic import ZERO, Number, add, divide, is_whole, multiply
from cal24_gui.core.cards import LETTERS, RANK_LETTERS, to_half_width
from cal24_gui.core.rules import Rules, card_value

NUMBER = "number"
STRAY = "stray"
BREAK = "break"  # A break stands between two steps.
OPENING = "([{【〔"
CLOSING = ")]}】〕"

_RAISED = "raised"
_IGNORED = "ignored"
_LOWERED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789", "⁻")
# The doubled forms are what a Chinese input method gives for Shift+6 and Shift+minus.
# Handwriting input gives 十, 一 and 二 for +, − and =.
_BETWEEN_NUMBERS = "(?<=[0-9)]){}(?=[0-9(])"
_SPELLINGS = {
    NUMBER: rf"[0-9]+(?:\.[0-9]+)?|[{RANK_LETTERS}](?:(?![a-z])|(?=x))",
    _RAISED: r"⁻?[⁰¹²³⁴-⁹]+",
    "^": r"\*\*|×\*|\^|……|ˆ",
    "+": r"[+➕﹢加](?: ?上)?|" + _BETWEEN_NUMBERS.format("十"),
    "−": r"[—−]—|[-−‐‑‒–—―⁃﹣➖ーｰ─减](?: ?去)?|" + _BETWEEN_NUMBERS.format("一"),
    "×": r"[xх*×·⋅∙•・✕✖⨯∗乘](?: ?[以上])?",
    "÷": r"[/÷、∕⁄➗:∶]|除以",
    "√": r"√|sqrt",
    "!": r"!",
    "=": r"=|等于|得到?|" + _BETWEEN_NUMBERS.format("二"),
    "(": f"[{re.escape(OPENING)}]",
    ")": f"[{re.escape(CLOSING)}]",
    BREAK: r"[,;。\n\r①-⑳]|\.(?![0-9])",
    _IGNORED: r"^\s*(?:答案?|解|answer) ?:|[\s✓✔\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]",
    STRAY: r".",
}
_KINDS = dict(enumerate(_SPELLINGS, 1))  # The key is the number of a group in the pattern.


class Token(NamedTuple):
    kind: str  # It is an operator, "(", ")", "=", NUMBER, BREAK or STRAY.
    text: str
    position: int
    value: Number = ZERO
    spaced: bool = False  # A space stands before it.


@cache
def _pattern() -> re.Pattern[str]:
    """It is slow to compile, and a hand that nobody has touched does not need it."""
    return re.compile("|".join(f"({pattern})" for pattern in _SPELLINGS.values()), re.I | re.S)


def tokenize(text: str, rules: Rules) -> Iterator[Token]:
    if not text:
        return
    spaced = False
    for match in _pattern().finditer(to_half_width(text)):
        kind, typed, at = _KINDS[match.lastindex or 0], match[0], match.start()
        if kind == NUMBER:
            yield Token(kind, typed, at, _value(typed, rules), spaced)
        elif kind == _RAISED:  # 5² is read as 5^2, and the 2 takes all of the text.
            yield Token("^", "", at)
            if typed.startswith("⁻"):
                yield Token("−", "", at)
            yield Token(NUMBER, typed, at, (int(typed.translate(_LOWERED)), 1))
        elif kind != _IGNORED:
            yield Token(kind, typed, at, spaced=spaced)
        spaced = kind == _IGNORED


def with_mixed_numbers(tokens: Sequence[Token], spaced: bool) -> list[Token]:
    """Gives another reading, in which 2又2/3 is one number, and with `spaced` 2 2/3 is too."""
    if not any(map(is_bar, tokens)):
        return list(tokens)
    read: list[Token] = []
    for token in tokens:
        read.append(token)
        length = 5 if len(read) > 4 and read[-4].text == "又" else 4
        if len(read) < length or (length == 4 and not spaced):
            continue
        whole, fraction = read[-length], fraction_at(read[-3:], 0)
        is_whole_number = whole.kind == NUMBER and is_whole(whole.value)
        if is_whole_number and fraction and 0 < fraction[0] < fraction[1]:
            width = token.position + len(token.text) - whole.position
            text = f"{whole.text} {read[-3].text}/{token.text}".ljust(width)
            read[-length:] = [whole._replace(text=text, value=add(whole.value, fraction))]
    return read


def kind_at(tokens: Sequence[Token], at: int) -> str:
    """The kind is empty past either end."""
    return tokens[at].kind if 0 <= at < len(tokens) else ""


def fraction_at(tokens: Sequence[Token], at: int) -> Number | None:
    """Reads a fraction such as 8/3, if one starts there."""
    if kind_at(tokens, at) == kind_at(tokens, at + 2) == NUMBER and is_bar(tokens[at + 1]):
        value = divide(tokens[at].value, tokens[at + 2].value)
        return value if isinstance(value, tuple) else None
    return None


def is_bar(token: Token) -> bool:
    """A slash may be the bar of a fraction, but ÷ may not."""
    return token.text in ("/", "∕", "⁄")


def _value(typed: str, rules: Rules) -> Number:
    if rank := LETTERS.get(typed.casefold()):
        return card_value(rank, rules), 1
    whole, _, decimals = typed.partition(".")
    return multiply((int(whole + decimals), 1), (1, 10 ** len(decimals)))
