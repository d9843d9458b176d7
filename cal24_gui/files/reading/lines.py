"""Reads one line of a list: a hand, perhaps with a question number and a target around it."""

import re
from collections.abc import Collection

from cal24_gui.core.cards import card_words, read_hand, read_target, split_target
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.rules import Hand

_MAX_LENGTH = 300
_QUESTION_NUMBER = re.compile(
    r"[(\[【]\s*\d+\s*[)\]】]|(?:q|no\.?|#)?\s*\d+\s*[.):](?!0+\b)|第\s*\d+\s*题[.:、]?|[①-⒛]|[-*•·]\s",
    re.I,
)
_REMARK = re.compile(r"\([^()\d]*[^\W\dajqkt][^()\d]*\)$", re.I)
_DATE = re.compile(r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}")


def read_line(text: str, size: int, ranks: Collection[int]) -> tuple[Hand, int | None]:
    """The cards, however many, and the target if the line gives one."""
    if len(text) > _MAX_LENGTH:
        raise Refusal(Cause.NOT_A_CARD, text=text[:20] + "…")
    cards, target = _stripped(text)
    if numbered := re.match(r"\d+\s*、(.*)", cards):
        # 、 also parts cards, so it ends a question number only if that leaves a full hand.
        try:
            if len(rest := read_hand(numbered[1], size, ranks)) == size:
                return rest, target
        except Refusal:
            pass
    return read_hand(cards, size, ranks), target


def looks_like_a_hand(text: str) -> bool:
    """True of a hand with a slip in it, and false of a title such as "24 game, page 2 of 3"."""
    words = card_words(_DATE.sub("", _QUESTION_NUMBER.sub("", text[:_MAX_LENGTH].split("=")[0], 1)))
    if len(words) == 1:
        return len(words[0]) > 2 and 2 * len(re.findall("[0-9AJQK]", words[0])) > len(words[0])
    prose = sum(bool(re.search(r"[^\W\d]{2}", word)) for word in words if not is_card(word))
    return sum(map(is_card, words)) > max(1, 2 * prose)


def is_card(word: str) -> bool:
    return bool(re.fullmatch(r"(?:\d+|[atjqk])[shdc]?", word, re.I))


def _stripped(text: str) -> tuple[str, int | None]:
    dotted = re.fullmatch(r"\w+(\.\w+){2,}", text)  # 3.8.8.9 has no question number
    if not dotted and (number := _QUESTION_NUMBER.match(text)):
        text = text[number.end() :]
    cards, target = split_target(_REMARK.sub("", text).rstrip())
    return cards.strip(), read_target(target) if target else None
