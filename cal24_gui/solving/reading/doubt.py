"""Decides whether a hand is sure: the structure of its line must account for every number there.

That structure is a question number, the cards, a target, an answer, and a remark that is set off
and has no number. Any other hand is a guess. It is still taken, but it is shown as a guess.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise

from cal24_gui.core.cards import LETTERS, to_half_width
from cal24_gui.core.rules import Hand
from cal24_gui.solving.reading.pieces import Piece, PieceKind, Run

_BRIEF = 9  # The most bytes in a brief remark: a word, or three Chinese characters.
_SETS_OFF = re.compile(r"  |[\t\n(\[【|;_-]|,(?! )")


class Doubt(Enum):
    SENTENCE = auto()
    OTHER_NUMBER = auto()
    QUESTION_NUMBER = auto()  # The first number may be a card instead.
    UNLIKE_PARTS = auto()  # The cards come from unlike columns, keys or gaps.
    HIDDEN_ROW = auto()


def doubt_about(parts: Sequence[Run | Piece], hands: Sequence[Hand]) -> Doubt | None:
    """Looks at all that stands round the cards in a line."""
    first_run = min(at for at, part in enumerate(parts) if isinstance(part, Run))
    pieces = [part for part in parts if isinstance(part, Piece)]
    is_brief = sum(len(piece.text.encode()) for piece in pieces if _is_word(piece)) <= _BRIEF
    runs = [part for part in parts if isinstance(part, Run)]
    if any(map(_is_word, parts[:first_run])) or any(_is_in_prose(run, is_brief) for run in runs):
        return Doubt.SENTENCE
    if any(map(_has_other_number, pieces)):
        return Doubt.OTHER_NUMBER
    if len({piece.text for piece in pieces if piece.kind is PieceKind.TARGET}) > len(hands):
        return Doubt.OTHER_NUMBER
    first_sum = next((piece for piece in pieces if piece.kind is PieceKind.ARITHMETIC), None)
    if first_sum and not any(_starts_answer(first_sum, hand) for hand in hands):
        return Doubt.OTHER_NUMBER
    for before, piece in pairwise(parts):
        if isinstance(piece, Piece) and piece.kind is PieceKind.TARGET and _is_word(before):
            return Doubt.SENTENCE
    return None


def are_unlike(gaps: Iterable[str]) -> bool:
    """More or fewer spaces make no other gap, but a tab does: it parts two cells."""
    return len({gap.replace(" ", "") for gap in gaps}) > 1


@lru_cache(maxsize=64)
def name_other_things(headers: tuple[str, ...]) -> bool:
    """Columns of cards are headed alike, as "Card 1" and "Card 2" are, or "A" and "B"."""
    stems = {re.sub(r"[\d\W_一二三四五六七八]|\b\w\b", "", header.lower()) for header in headers}
    return len(stems - {""}) > 1


def taken_spans(text: str, hands: Iterable[Hand]) -> list[tuple[int, int]]:
    """Finds where in a line the cards of each hand stand, to show what a guess has taken."""
    spans: list[tuple[int, int]] = []
    for hand in hands:
        start = spans[-1][1] if spans else 0
        # Each try is a lookahead, so that tries which overlap are all found.
        pattern = re.compile(r"(?=(?<!\d)" + r"\D*?".join(map(_spellings, hand)) + ")", re.I)
        found = pattern.finditer(to_half_width(text), start)
        if closest := min(found, key=lambda each: each.end(len(hand)) - each.start(), default=None):
            spans += [closest.span(card) for card in range(1, len(hand) + 1)]
    return spans


def _spellings(card: int) -> str:
    letters = [letter for letter, rank in LETTERS.items() if rank == abs(card)]
    return f"({'|'.join([str(abs(card)), *letters])})"


def _is_word(part: Run | Piece) -> bool:
    return isinstance(part, Piece) and part.kind is PieceKind.WORD


def _is_in_prose(run: Run, is_brief: bool) -> bool:
    """One space is enough to set off a brief remark, such as 无解, from cards that spaces part."""
    if len(run.words) == 1 and len(run.words[0]) <= 2:
        return False  # It is no hand.
    if _is_word(run.before) or (run.before.kind is PieceKind.STRAY and not run.gap_before):
        return True
    if run.after.kind is PieceKind.STRAY:
        return not run.gap_after
    is_spaced = is_brief and all(gap.isspace() for gap in [*run.gaps, run.gap_after])
    return _is_word(run.after) and not (is_spaced or _SETS_OFF.search(run.gap_after))


def _has_other_number(piece: Piece) -> bool:
    is_explained = piece.kind in (PieceKind.TARGET, PieceKind.ARITHMETIC)
    return not is_explained and any(character.isdigit() for character in piece.text)


def _starts_answer(arithmetic: Piece, hand: Hand) -> bool:
    """Two numbers with no = may be a fraction or a score."""
    numbers = arithmetic.numbers
    return Counter(numbers) <= Counter(map(abs, hand)) and (
        len(numbers) > 2 or "=" in arithmetic.text
    )
