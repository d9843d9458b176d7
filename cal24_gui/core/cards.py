"""Cards and hands: what they are, how they are written, and how they are read.

The patterns here are the only ones for a card. The readers of answers and of lists build on them.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.rules import MAX_CARD, MAX_CARDS, MAX_TARGET, Hand, Rules, card_values

SUITS = "♠♥♦♣"
RED_SUITS = "♥♦"
BLACK_SUITS = "♠♣"
RANKS = range(1, 14)
LETTERS = {"a": 1, "t": 10, "j": 11, "q": 12, "k": 13}

# These parts of patterns are meant for `re.IGNORECASE`.
RANK_LETTERS = "".join(LETTERS)
PRINTED_LETTERS = "AJQK"  # T is typed for 10, but no card shows it.
RANK = f"(?:[0-9]++|[{RANK_LETTERS}])"
_SUIT_LETTERS = "shdc"
_RED_SUIT = "[♥♦♡♢]|红桃|红心|方块|方片"
SUIT = f"{_RED_SUIT}|[♠♣♤♧]|黑桃|梅花|草花"
WITH_SUIT_LETTERS = f"(?:(?:{RANK}[{_SUIT_LETTERS}])++|(?:[{_SUIT_LETTERS}]{RANK})++)"
SEPARATOR = r"[\s,;、|○〇◯□\[\](){}【】\"“”\u200b\ufe0e\ufe0f\ufeff]"

HAND_TEXT = re.compile(r"[-−]?[0-9]+(?:;? [-−]?[0-9]+)+")  # Cal24's exports write a hand so.

_MINUS = "-−–—﹣"
_NAMES = {LETTERS[letter.lower()]: letter for letter in PRINTED_LETTERS}
_HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_BETWEEN_CARDS = re.compile(f"{SEPARATOR}|{SUIT}")
_RANK = re.compile(RANK, re.I | re.A)
_ONE_CARD = re.compile(rf"[-−]?(?:\d+|[{RANK_LETTERS}])[{_SUIT_LETTERS}]?", re.I)
_TARGET = re.compile(r"(?:=|→|->)\s*([0-9][0-9,]*)\s*(?::.*)?$")
_ANSWER_SPACE = "_…=。.;, \t"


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
        """A card that was read from a file may have anything for its suit."""
        return self.suit in ("", *SUITS)


@dataclass(frozen=True, slots=True)
class Challenge:
    """A hand, suits and all, with the rules to play it by, which name the target."""

    cards: tuple[Card, ...]
    rules: Rules

    @property
    def target(self) -> int:
        return self.rules.target

    @property
    def ranks(self) -> Hand:
        return tuple(card.rank for card in self.cards)

    @property
    def values(self) -> Hand:
        """The rules may count J, Q and K as something other than their ranks."""
        return card_values(self.ranks, self.rules)

    @property
    def key(self) -> tuple[Hand, Rules]:
        """Challenges that differ only in their suits and their order have the same key."""
        return tuple(sorted(self.ranks)), self.rules


def hand_text(ranks: Iterable[int], gap: str = " ") -> str:
    """Uses the true minus sign, as a spreadsheet would run a cell that starts with a hyphen."""
    return gap.join(map(str, ranks)).replace("-", "−")


def to_half_width(text: str) -> str:
    """Turns full-width forms into ASCII. NFKC would not do, since it turns 5² into 52."""
    return text if text.isascii() else text.translate(_HALF_WIDTH)


def split_target(text: str) -> tuple[str, str]:
    """Parts the cards from the digits of a target, if "= 24" follows them."""
    match = _TARGET.search(text := to_half_width(text))
    cards = text[: match.start()] if match else text
    return cards.rstrip(_ANSWER_SPACE), match[1] if match else ""


def card_words(text: str) -> list[str]:
    """Splits at separators. A dash, slash or dot counts as one only if it is used throughout."""
    words = _BETWEEN_CARDS.sub(" ", to_half_width(text)).split()
    dashed = re.split(r"(?<=\w)[-–/.](?=\w)", words[0]) if len(words) == 1 else []
    return dashed if len(dashed) > 2 else words


def is_card(text: str) -> bool:
    return bool(_ONE_CARD.fullmatch(" ".join(card_words(text[:20]))))


def is_made_of_cards(word: str, ranks: Collection[int]) -> bool:
    """Tells whether a word may be cards with nothing between them: 410JK, 3s8h or 三八八九."""
    number = "[0-9]" if 0 in ranks else "10|[1-9]"
    letter = f"[{RANK_LETTERS}{_SUIT_LETTERS}]"
    return bool(re.fullmatch(rf"(?:{number}|{letter})++|\D{{3,}}", word, re.I))


def read_hand(text: str, size: int = 4, ranks: Collection[int] = RANKS) -> Hand:
    """Reads the cards in a text. One word, such as 388J, is split into `size` of the `ranks`."""
    words = card_words(signed_by_suit(text) if min(ranks) < 0 else text)
    if len(words) > 2 and words[0][0] in _MINUS and re.fullmatch(r"\S+[-–]\w+", text.strip()):
        raise Refusal(Cause.DASH_OR_SIGN)  # In -3-3-7-7, any of the dashes may be a sign.
    if len(words) == 1 and len(words[0]) <= 4 * MAX_CARDS:
        readings = list(islice(_ways_to_split(words[0].lower(), size, ranks), 2))
        if len(readings) > 1:
            raise Refusal(Cause.AMBIGUOUS_HAND, text=words[0])
        if readings:
            return readings[0]
    return tuple(rank for word in words for rank in _ranks_in(word))


def signed_by_suit(text: str) -> str:
    """Rewrites 3♥ or 3h as -3, for a deck whose red cards are negative."""
    text = to_half_width(text)
    rank = f"[-−]?(?P<rank>{RANK})"
    red = f"(?:{_RED_SUIT})[\ufe0e\ufe0f]?"
    suit_first = re.search(f"(?<![0-9{RANK_LETTERS}])(?:{SUIT})", text, re.I)
    text = re.sub(red + rank if suit_first else rank + red, r" -\g<rank> ", text, flags=re.I)
    for form in (rf"{rank}[hd]", rf"[hd]{rank}"):
        text = re.sub(rf"(?<![\w-]){form}\b", r"-\g<rank>", text, flags=re.I)
    return text


def read_target(text: str) -> int:
    """A comma may part the thousands, and nothing else: 2,5 is no 25."""
    digits = to_half_width(text).strip()
    if not re.fullmatch(r"[0-9]{1,7}|[1-9][0-9]{0,2},[0-9]{3}|[1-9](,[0-9]{3}){2}", digits):
        raise Refusal(Cause.TARGET_RANGE, most=MAX_TARGET)
    return int(digits.replace(",", ""))


@lru_cache(maxsize=1024)
def _ranks_in(word: str) -> Hand:
    if word[0] in _MINUS and _RANK.fullmatch(word[1:]):
        return (-_ranks_in(word[1:])[0],)
    if word.isascii() and re.fullmatch(WITH_SUIT_LETTERS, word, re.I):
        names = _RANK.findall(word)
    elif _RANK.fullmatch(word):
        names = [word]
    else:
        raise Refusal(Cause.NOT_A_CARD, text=word[:20])
    if any(len(name) > len(str(MAX_CARD)) for name in names):
        raise Refusal(Cause.CARD_RANGE, most=MAX_CARD)
    return tuple(LETTERS.get(name.lower()) or int(name) for name in names)


def _ways_to_split(word: str, size: int, ranks: Collection[int]) -> Iterator[Hand]:
    if size == 0:
        if not word:
            yield ()
        return
    names = LETTERS | {str(rank): rank for rank in ranks if rank >= 0}
    for name, rank in names.items():
        if word.startswith(name):
            for rest in _ways_to_split(word.removeprefix(name), size - 1, ranks):
                yield rank, *rest
