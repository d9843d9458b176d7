"""Cuts a line of a list into pieces: what may be a card, and what plainly is something else."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from cal24_gui.core.cards import SUIT, narrow


class Kind(Enum):
    CARD = auto()  # or what stands in the place of one, such as 1.5, or several run together
    GAP = auto()  # what may stand between cards
    STOP = auto()  # punctuation that ends a row of cards
    WORD = auto()  # prose, with any number that belongs to it: "page 2", "8点"
    DATE = auto()
    SUM = auto()  # arithmetic, such as an answer
    TARGET = auto()  # its text is the number
    STRAY = auto()


class Piece(NamedTuple):
    kind: Kind
    text: str


_DASHES = str.maketrans(dict.fromkeys("−‐‑‒–—―﹣", "-") | dict.fromkeys("\ufe0e\ufe0f\u20e3", ""))
_NUMBER = r"[0-9]++(?:\.[0-9]++)?+"
_NUMERAL = "(?:[一二两三四五六七八九十]|(?:one|two|three|four|five|six|seven|eight|nine|ten)\\b)"
_UNIT = "[点分秒题张个月日年页周班道种级次号组]"
_COUNTED = "class|day|grade|lesson|level|page|room|unit|week|year"
_TIME = r"[0-9]{1,2}:[0-5][0-9](?::[0-5][0-9])?(?![0-9])"
_OPERAND = rf"[(\[√]{{0,9}}+-?(?:{_NUMBER}|[ajqk](?![a-wyz]))[)\]!²³]{{0,9}}+"
_OPERATOR = r"(?: ?[+*×x÷/^] ?|-| - )"
_SUM = rf"{_OPERAND}(?:{_OPERATOR}{_OPERAND})++(?: ?= ?{_OPERAND}(?:{_OPERATOR}{_OPERAND})*+)*+"
_SAYS_TARGET = (
    r"=>?|→|->|\b(?:makes?|target|goal|get|reach)\b(?: is| of)?"
    r"|目标[数值]?[是为]?|算出|凑[成出]?|得到?|等于"
    r"|算(?=[0-9]{1,3}(?![0-9]|[ ,、]+[0-9]))"
)

# The first that matches is taken. None goes back over what it has read, so time stays linear.
_SPELLINGS = [
    (Kind.GAP, r"[ ,、\t|]++"),  # first for speed alone
    (Kind.DATE, rf"[0-9]{{4}}[-/.][0-9]{{1,2}}[-/.][0-9]{{1,2}}(?![-/.]?[0-9])(?:[ T]{_TIME})?"),
    (Kind.DATE, rf"[0-9]{{1,2}}[-/.][0-9]{{1,2}}[-/.](?:19|20)[0-9]{{2}}\b(?: {_TIME})?"),
    (Kind.DATE, rf"(?<![0-9][ ,、])(?<![0-9], ){_TIME}"),
    (
        Kind.TARGET,
        rf"(?:{_SAYS_TARGET})[ :\"]{{0,3}}(?!{_SUM})"
        rf"(?P<goal>-?[0-9](?:[.,]?[0-9])*+)(?:点|(?!{_UNIT}))",
    ),
    (Kind.SUM, _SUM),
    (Kind.SUM, r"[0-9ajqk]++(?:\.[0-9ajqk]++){2,}"),
    (Kind.WORD, rf"\b(?:{_COUNTED}) ?[0-9]++|{_NUMBER}(?:%|{_UNIT})|[0-9]++(?:st|nd|rd|th)\b"),
    (Kind.WORD, r"\b(?:card|number) ?[0-9](?![\s,;|]*[0-9])"),
    (Kind.WORD, r"\bn/a\b|\b(?-i:at\b|as?(?= [a-z]{3}))"),
    (Kind.GAP, rf"\band\b|[和与&]|{SUIT}"),
    (Kind.CARD, rf"{_NUMERAL}(?:[ ,、]*+{_NUMERAL}){{2,}}"),
    (
        Kind.CARD,
        r"(?:(?<![\w)])-)?"
        r"(?:[0-9]++(?:\.[0-9]++|,0[0-9]{2}|[²³½])|[0-9atjqk]++(?![a-z]))",
    ),
    (
        Kind.CARD,
        r"(?:(?:[0-9]++|[atjqk])[shdc])++(?![a-z])|(?:[shdc](?:[0-9]++|[atjqk]))++(?![a-z])",
    ),
    (Kind.WORD, r"[a-z0-9À-ɏ']{2,}+|[^\W\da-z_〇]"),
    (Kind.GAP, r"""[\s,;、|○〇◯□_\[\](){}【】"“”\u200b\ufeff/]|-(?![0-9])|(?<=[\w)])-"""),
    (Kind.STOP, r"[:.。!…•·*=]|(?<=\S)\?"),
    (Kind.STRAY, r"."),
]
_ANY = re.compile(
    "|".join(f"(?P<_{i}>{pattern})" for i, (_, pattern) in enumerate(_SPELLINGS)), re.I | re.S
)
_KINDS = {f"_{i}": kind for i, (kind, _) in enumerate(_SPELLINGS)}
_PARTED = re.compile(r"([(\[]?)(\w+(?:( ?[-/.] ?)\w+)++)([)\]]?)(?: ?= ?([0-9]+))?")


def plain(text: str) -> str:
    """One spelling for widths and dashes."""
    return text if text.isascii() else narrow(text).translate(_DASHES)


def pieces(text: str) -> Iterator[Piece]:
    for match in _ANY.finditer(plain(text)):
        kind = _KINDS[match.lastgroup or ""]
        if kind is Kind.SUM:
            yield from _sum_or_cards(match[0])
        else:
            yield Piece(kind, match["goal"] if kind is Kind.TARGET else match[0])


def _sum_or_cards(text: str) -> Iterator[Piece]:
    """3-8-8-9 and the 9 / 1 between two hands are no arithmetic, but 9-8 and 9 - 8 = 1 are."""
    parted = _PARTED.fullmatch(text)
    parts = re.split(r"( ?[-/.] ?)", parted[2]) if parted else []
    marks = parts[1::2]
    throughout = len(marks) > 1 and len({mark.strip() for mark in marks}) == 1
    if not parted or not (throughout or (" " in marks[0] and not parted[5])) or "x" in text.lower():
        yield Piece(Kind.SUM, text)
        return
    yield Piece(Kind.GAP, parted[1])
    for place, part in enumerate(parts):
        yield Piece(Kind.GAP if place % 2 else Kind.CARD, part)
    yield Piece(Kind.GAP, parted[4])
    if parted[5]:
        yield Piece(Kind.TARGET, parted[5])
