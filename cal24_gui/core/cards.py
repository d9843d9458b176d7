"""Cards, and reading a hand as people type it."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.rules import MAX_CARD, MAX_CARDS, MAX_TARGET, Hand

SUITS = "♠♥♦♣"
RED_SUITS = "♥♦"
BLACK_SUITS = "♠♣"
RANKS = range(1, 14)
LETTERS = {"a": 1, "t": 10, "j": 11, "q": 12, "k": 13}

_MINUS = "-−–—﹣"
_NAMES = {1: "A", 11: "J", 12: "Q", 13: "K"}
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
SUIT = "[♠♥♦♣♤♡♢♧]|黑桃|红桃|红心|方块|方片|梅花|草花"
_SEPARATOR = re.compile(rf"[\s,;、|○〇◯□\[\](){{}}【】\"“”\u200b\ufe0e\ufe0f\ufeff]|{SUIT}")
_WITH_SUIT_LETTERS = re.compile(
    r"(?:(?:[0-9]+|[atjqk])[shdc])+|(?:[shdc](?:[0-9]+|[atjqk]))+", re.I
)
_TARGET = re.compile(r"(?:=|→|->)\s*([0-9][0-9,]*)\s*(?::.*)?$")
_ANSWER_SPACE = "_…=。.;, \t"
_RANK = re.compile(r"[0-9]+|[atjqk]", re.I | re.A)


class Card(NamedTuple):
    """A playing card, or a plain number if it has no suit. A negative card has a negative rank."""

    rank: int
    suit: str = ""

    @property
    def name(self) -> str:
        size = abs(self.rank)
        name = _NAMES.get(size, str(size)) if self.suit else str(size)
        return f"−{name}" if self.rank < 0 else name

    @property
    def is_real(self) -> bool:
        """One that is read from a file may have anything for its suit."""
        return self.suit in ("", *SUITS)


def hand_text(ranks: Iterable[int], gap: str = " ") -> str:
    """With the true minus sign: a spreadsheet would run a cell that starts with a hyphen."""
    return gap.join(map(str, ranks)).replace("-", "−")


def narrow(text: str) -> str:
    """Full-width forms as ASCII. Not NFKC, which would turn 5² into 52."""
    return text if text.isascii() else text.translate(_NARROW)


def split_target(text: str) -> tuple[str, str]:
    """The cards, and the digits of a target if "= 24" follows them."""
    match = _TARGET.search(text := narrow(text))
    cards = text[: match.start()] if match else text
    return cards.rstrip(_ANSWER_SPACE), match[1] if match else ""


def card_words(text: str) -> list[str]:
    """What stands between separators. A dash, slash or dot is one only if it is used throughout."""
    words = _SEPARATOR.sub(" ", narrow(text)).split()
    dashed = re.split(r"(?<=\w)[-–/.](?=\w)", words[0]) if len(words) == 1 else []
    return dashed if len(dashed) > 2 else words


def read_hand(text: str, size: int = 4, ranks: Collection[int] = RANKS) -> Hand:
    """The cards in a text. One word, such as 388J, is split into `size` of the deck's `ranks`."""
    words = card_words(signed_by_suit(text) if min(ranks) < 0 else text)
    if len(words) > 2 and words[0][0] in _MINUS and re.fullmatch(r"\S+[-–]\w+", text.strip()):
        raise Refusal(Cause.DASH_OR_SIGN)  # -3-3-7-7
    if len(words) == 1 and len(words[0]) <= 4 * MAX_CARDS:
        readings = list(islice(_run_together(words[0].lower(), size, ranks), 2))
        if len(readings) > 1:
            raise Refusal(Cause.AMBIGUOUS_HAND, text=words[0])
        if readings:
            return readings[0]
    return tuple(rank for word in words for rank in _ranks_in(word))


def signed_by_suit(text: str) -> str:
    """For a deck whose red cards are negative: 3♥ or 3h as -3."""
    text = narrow(text)
    rank = r"[-−]?(?P<rank>[0-9]+|[atjqk])"
    red = "(?:[♥♦♡♢]|红桃|红心|方块|方片)[\ufe0e\ufe0f]?"
    suit_first = re.search(rf"(?<![0-9atjqk])(?:{SUIT})", text, re.I)
    text = re.sub(red + rank if suit_first else rank + red, r" -\g<rank> ", text, flags=re.I)
    for form in (rf"{rank}[hd]", rf"[hd]{rank}"):
        text = re.sub(rf"(?<![\w-]){form}\b", r"-\g<rank>", text, flags=re.I)
    return text


def read_target(text: str) -> int:
    """A comma may part the thousands, and nothing else: 2,5 is no 25."""
    digits = narrow(text).strip()
    if not re.fullmatch(r"[0-9]{1,7}|[1-9][0-9]{0,2},[0-9]{3}|[1-9](,[0-9]{3}){2}", digits):
        raise Refusal(Cause.TARGET_RANGE, most=MAX_TARGET)
    return int(digits.replace(",", ""))


@lru_cache(maxsize=1024)
def _ranks_in(word: str) -> Hand:
    if word[0] in _MINUS and _RANK.fullmatch(word[1:]):
        return (-_ranks_in(word[1:])[0],)
    if word.isascii() and _WITH_SUIT_LETTERS.fullmatch(word):
        names = _RANK.findall(word)
    elif _RANK.fullmatch(word):
        names = [word]
    else:
        raise Refusal(Cause.NOT_A_CARD, text=word[:20])
    if any(len(name) > len(str(MAX_CARD)) for name in names):
        raise Refusal(Cause.CARD_RANGE, most=MAX_CARD)
    return tuple(LETTERS.get(name.lower()) or int(name) for name in names)


def _run_together(word: str, size: int, ranks: Collection[int]) -> Iterator[Hand]:
    if not word or not size:
        if not word and not size:
            yield ()
        return
    for name, rank in [*LETTERS.items(), *((str(rank), rank) for rank in ranks if rank >= 0)]:
        if word.startswith(name):
            yield from ((rank, *rest) for rest in _run_together(word[len(name) :], size - 1, ranks))
