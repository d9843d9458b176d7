"""Cuts a line of a list into pieces: what may be a card, and what plainly is something else."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from itertools import cycle
from statistics import mode
from typing import NamedTuple

from cal24_gui.core.cards import (
    PRINTED_LETTERS,
    RANK_LETTERS,
    SEPARATOR,
    SUIT,
    WITH_SUIT_LETTERS,
    to_half_width,
)


class PieceKind(Enum):
    CARD = auto()  # It may also be what stands in a card's place, such as 1.5 or 3889.
    GAP = auto()  # It may stand between cards.
    STOP = auto()  # This punctuation ends a row of cards.
    WORD = auto()  # One Chinese character counts as a word.
    DATE = auto()
    ARITHMETIC = auto()
    TARGET = auto()  # Its text is only the number.
    STRAY = auto()


class Piece(NamedTuple):
    kind: PieceKind
    text: str

    @property
    def numbers(self) -> tuple[int, ...]:
        """Gives the numbers that a piece of arithmetic starts from."""
        return tuple(int(each[:9]) for each in re.findall("[0-9]+", self.text.partition("=")[0]))


_EDGE = Piece(PieceKind.STOP, "")  # It stands for the start or the end of the line.


@dataclass
class Run:
    """Cards with only gaps between them."""

    before: Piece
    gap_before: str
    words: list[str]
    gaps: list[str] = field(default_factory=list)  # One stands between each two words.
    gap_after: str = ""
    after: Piece = _EDGE

    @property
    def in_prose(self) -> bool:
        return PieceKind.WORD in (self.before.kind, self.after.kind)

    @property
    def is_glued(self) -> bool:
        """Tells whether a word is joined to its last number, as in 5分."""
        return self.after.kind is PieceKind.WORD and not self.gap_after

    @property
    def free_count(self) -> int:
        """Counts its numbers, except a last one that is joined to a word."""
        return len(self.words) - 1 if self.is_glued else len(self.words)

    @property
    def is_series(self) -> bool:
        """Tells whether three numbers count up after a word, as in "Levels 1, 2 and 3"."""
        numbers = [int(word) for word in self.words if word.isdecimal() and len(word) < 4]
        if not len(numbers) == len(self.words) == 3 or self.before.kind is not PieceKind.WORD:
            return False
        return "," in self.gaps[0] and numbers == [numbers[0], numbers[0] + 1, numbers[0] + 2]

    def at_odd_gaps(self) -> list[list[str]]:
        groups = [[self.words[0]]]
        for gap, word in zip(self.gaps, self.words[1:], strict=True):
            if gap == self._usual_gap:
                groups[-1].append(word)
            else:
                groups.append([word])
        return groups

    @cached_property
    def _usual_gap(self) -> str:
        return mode(self.gaps)


_DASHES = str.maketrans(dict.fromkeys("−‐‑‒–—―﹣", "-") | dict.fromkeys("\ufe0e\ufe0f\u20e3", ""))
_DECIMAL = r"[0-9]++(?:\.[0-9]++)?+"
_SIGN = r"(?:(?<![\w)])-)?"
_NUMERAL = "(?:[一二两三四五六七八九十]|(?:one|two|three|four|five|six|seven|eight|nine|ten)\\b)"
_MONTH_AND_DAY = "[0-9]{1,2}[-/.][0-9]{1,2}"
_TIME = r"[0-9]{1,2}:[0-5][0-9](?::[0-5][0-9])?(?![0-9])"
_OPERAND = rf"[(\[√]{{0,9}}+-?(?:{_DECIMAL}|[{PRINTED_LETTERS}](?![a-wyz]))[)\]!²³]{{0,9}}+"
_OPERATOR = r"(?: ?[+*×x÷/^] ?|-| - )"
_ARITHMETIC = (
    rf"{_OPERAND}(?:{_OPERATOR}{_OPERAND})++(?: ?= ?{_OPERAND}(?:{_OPERATOR}{_OPERAND})*+)*+"
)
_COUNT = r" ?[0-9] ?[^\W\d点]"  # In "-> 3 solutions" or "得5分", the number counts something.
_SAYS_TARGET = (
    rf"(?:=>|→|->|得到?)(?!{_COUNT})|=[,;|\s]?|\b(?:makes?|target|goal|get|reach)\b(?: is| of)?"
    r"|目标[数值]?[是为]?|算出|凑[成出]?|等于|算(?=[0-9]{1,3}(?![0-9]|[ ,、]+[0-9]))"
)
_TARGET = (
    rf"(?:{_SAYS_TARGET})[\s:\"]{{0,3}}(?!{_ARITHMETIC})±?(?P<goal>-?[0-9](?:[.,]?[0-9])*+)点?"
)

# The first that matches is taken. None goes back over what it has read, so time stays linear.
_SPELLINGS = [
    (PieceKind.GAP, r"[ ,、\t|]++"),  # This comes first for speed alone.
    (PieceKind.DATE, rf"[0-9]{{4}}[-/.]{_MONTH_AND_DAY}(?![-/.]?[0-9])(?:[ T]{_TIME})?"),
    (PieceKind.DATE, rf"{_MONTH_AND_DAY}[-/.](?:19|20)[0-9]{{2}}\b(?: {_TIME})?"),
    (PieceKind.DATE, rf"(?<![0-9][ ,、])(?<![0-9], ){_TIME}"),
    (PieceKind.TARGET, _TARGET),
    (PieceKind.ARITHMETIC, _ARITHMETIC),
    (PieceKind.ARITHMETIC, rf"[0-9{PRINTED_LETTERS}]++(?:\.[0-9{PRINTED_LETTERS}]++){{2,}}"),
    (PieceKind.WORD, rf"{_DECIMAL}%|[0-9]{{3,}}[年号班]"),  # 1998年 would run together as a hand.
    (PieceKind.WORD, r"\bn/a\b|\b(?-i:at\b|as?(?= [a-z]{3}))"),
    (PieceKind.GAP, rf"\band\b|[和与&]|{SUIT}"),
    (PieceKind.CARD, rf"{_NUMERAL}(?:[ ,、]*+{_NUMERAL}){{2,}}"),
    (PieceKind.CARD, rf"{_SIGN}[0-9]++(?:\.[0-9]++|,0[0-9]{{2}}|[²³½])"),
    (PieceKind.CARD, rf"(?:{_SIGN}[0-9{RANK_LETTERS}]++|{WITH_SUIT_LETTERS})(?![a-z])"),
    (PieceKind.WORD, r"[a-z0-9À-ɏ']{2,}+|[^\W\da-z_〇]"),
    (PieceKind.GAP, rf"{SEPARATOR}|[_/]|-(?![0-9])|(?<=[\w)])-"),
    (PieceKind.STOP, r"[:.。!…•·*=]|(?<=\S)\?"),
    (PieceKind.STRAY, r"."),
]
_KINDS = {f"_{place}": kind for place, (kind, _) in enumerate(_SPELLINGS)}
_ANY = re.compile(
    "|".join(f"(?P<_{place}>{pattern})" for place, (_, pattern) in enumerate(_SPELLINGS)),
    re.I | re.S,
)
_DASH = re.compile(r"( ?[-/.] ?)")
_DASHED = re.compile(r"([(\[]?)(\w+(?: ?[-/.] ?\w+)++)([)\]]?)(?: ?= ?([0-9]+))?")


def pieces(text: str) -> Iterator[Piece]:
    plain = text if text.isascii() else to_half_width(text).translate(_DASHES)
    for match in _ANY.finditer(plain):
        kind = _KINDS[match.lastgroup or ""]
        if kind is PieceKind.ARITHMETIC:
            yield from _arithmetic_or_cards(match[0])
        else:
            yield Piece(kind, match["goal"] if kind is PieceKind.TARGET else match[0])


def _arithmetic_or_cards(text: str) -> list[Piece]:
    """3-8-8-9 and the 9 / 1 between two hands are no arithmetic, but 9-8 and 9 - 8 = 1 are."""
    dashed = _DASHED.fullmatch(text)
    if not dashed or "x" in text.lower():
        return [Piece(PieceKind.ARITHMETIC, text)]
    opening, cards, closing, target = dashed.groups()
    dashes = _DASH.findall(cards)
    throughout = len(dashes) > 1 and len({dash.strip() for dash in dashes}) == 1
    between_hands = " " in dashes[0] and not target
    if not (throughout or between_hands):
        return [Piece(PieceKind.ARITHMETIC, text)]
    kinds = cycle([PieceKind.GAP, PieceKind.CARD])
    found = list(map(Piece, kinds, [opening, *_DASH.split(cards), closing]))
    return [*found, Piece(PieceKind.TARGET, target)] if target else found


def with_runs(found: Iterator[Piece]) -> list[Run | Piece]:
    """Joins the cards into runs, and leaves out the gaps."""
    parts: list[Run | Piece] = [_EDGE]
    gap = ""
    for piece in found:
        last = parts[-1]
        if piece.kind is PieceKind.GAP:
            gap += piece.text
            continue
        if piece.kind is not PieceKind.CARD:
            parts.append(piece)
            if isinstance(last, Run):
                last.gap_after, last.after = gap, piece
        elif isinstance(last, Run):
            last.words.append(piece.text)
            last.gaps.append(re.sub(SUIT, "", gap))
        else:
            parts.append(Run(last, gap, [piece.text]))
        gap = ""
    return parts
