"""Finds the hands in one line, or one cell, of a list.

A *run* is cards with only gaps between them. Each run is a hand, or several where the gaps show how
to part it, or else a problem. Only a number or two beside prose are let go, as part of a remark.

For example, `Extra: 3 8 8 9, 1 5 5 5 = 24 (2 ways)` has a run of eight. Its fourth gap is unlike
the others, so it is two hands, and the second has a target. The 2 is a run of one beside a word.
These rules only find the likeliest hands. `doubt` decides whether they are sure.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from cal24_gui.core.cards import (
    RANKS,
    is_made_of_cards,
    read_hand,
    read_target,
    signed_by_suit,
)
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.rules import MAX_CARDS, MIN_CARDS, Hand
from cal24_gui.solving.reading.doubt import Doubt, are_unlike, doubt_about
from cal24_gui.solving.reading.grid import UNREADABLE_CELLS, most
from cal24_gui.solving.reading.pieces import Piece, PieceKind, Run, pieces, with_runs

MAX_LENGTH = 10_000
ANY_SIZE = frozenset(range(MIN_CARDS, MAX_CARDS + 1))

_PLAIN = re.compile(r"[ !]*+[0-9]{1,2}([ ,;、|\t]++)[0-9]{1,2}(?:\1[0-9]{1,2}){0,6}")
_MISTYPED = re.compile(r"\?|[0-9][a-z]|[a-z][0-9]", re.I)  # 1O has a letter for a digit.


@dataclass(frozen=True, slots=True)
class Expected:
    """What the hands of a list should be like: the evidence that the deck gives."""

    size: int = 4
    ranks: Collection[int] = RANKS
    # One number too many at the end is a target if it is one of these.
    targets: Collection[int] = (24,)
    needs_target: bool = False
    other_sizes: frozenset[int] = frozenset()  # Hands of these sizes are welcome too.

    def fits(self, count: int) -> bool:
        return count == self.size or count in self.other_sizes


def expected_for(variant: Variant, size: int | None = None) -> Expected:
    deck = variant.deck
    size = deck.size if size is None else size
    if deck.targets:
        low, high = deck.targets
        return Expected(size, tuple(deck.ranks), range(low, high + 1), needs_target=True)
    return Expected(size, tuple(deck.ranks), frozenset({variant.rules.target} - set(deck.ranks)))


class ListedHand(NamedTuple):
    hand: Hand
    target: int | None = None


class LineReading(NamedTuple):
    """A line with neither hands nor a problem is passed over."""

    hands: tuple[ListedHand, ...] = ()
    problem: Refusal | None = None
    answered: Hand = ()  # These are the numbers of an answer that stands with no hand.
    bare: bool = False  # The line is only a number or a date.
    doubt: Doubt | None = None  # With one, the hands are a guess.


def refused(refusal: Refusal) -> LineReading:
    """The traceback is dropped, since a long list would keep the frames of every bad line."""
    return LineReading(problem=refusal.with_traceback(None))


@lru_cache(maxsize=4096)
def read_line(text: str, expected: Expected) -> LineReading:
    if len(text) > MAX_LENGTH:
        return refused(Refusal(Cause.LINE_TOO_LONG, most=MAX_LENGTH))
    for mark, cause in UNREADABLE_CELLS.items():
        if mark in text:
            return refused(Refusal(cause))
    # Most lines of a long list are no more than this, and it is five times as quick.
    if _PLAIN.fullmatch(text) and len(hand := re.findall("[0-9]+", text)) == expected.size:
        return LineReading((ListedHand(tuple(map(int, hand))),))
    if min(expected.ranks) < 0:
        text = signed_by_suit(text)
    reader = _LineReader(expected)
    parts = with_runs(pieces(text))
    try:
        for part in parts:
            reader.take(part)
        return reader.reading(parts)
    except Refusal as refusal:
        return refused(refusal)


class _LineReader:
    def __init__(self, expected: Expected) -> None:
        self.expected = expected
        self.hands: list[ListedHand] = []
        self._loose: list[Run] = []  # These runs are too short to be hands.
        self._doubt: Doubt | None = None
        self._coming_target: int | None = None  # It was named before its cards.
        self._steps_seen = 0  # These are counted in the arithmetic since the last hand.

    def take(self, part: Run | Piece) -> None:
        if isinstance(part, Run):
            self._take_run(part)
        elif part.kind is PieceKind.TARGET:
            self._take_target(read_target(part.text))
        elif part.kind is PieceKind.ARITHMETIC and self.hands:
            # A whole answer says what the target is.
            self._steps_seen += len(part.numbers) - 1
            result = re.search(r"= ?([0-9]+)$", part.text)
            if result and self._steps_seen == len(self.hands[-1].hand) - 1:
                self._take_target(read_target(result[1]))

    def reading(self, parts: list[Run | Piece]) -> LineReading:
        if self.hands:
            for run in self._loose:
                if not run.in_prose:
                    raise Refusal(Cause.STRAY_NUMBER, text=run.words[0][:20])
            hands = [each.hand for each in self.hands]
            doubt = self._doubt or doubt_about(parts, hands)
            if self._loose and not doubt:
                doubt = Doubt.OTHER_NUMBER
            return LineReading(tuple(self.hands), doubt=doubt)
        others = [part for part in parts if isinstance(part, Piece)]
        kinds = [piece.kind for piece in others]
        numbers = sum(run.free_count for run in self._loose if not run.is_series)
        if all(len(run.words) == 1 for run in self._loose):
            # Then a number after a word belongs to it, as in "week 2, page 4 of 5".
            numbers = sum(
                run.free_count for run in self._loose if run.before.kind is not PieceKind.WORD
            )
        prose = kinds.count(PieceKind.WORD)
        if numbers >= max(3, self.expected.size) or numbers > max(1, 2 * prose):
            raise self._why_no_hand(self._loose, numbers)
        sums = (piece.numbers for piece in others if piece.kind is PieceKind.ARITHMETIC)
        bare = (numbers > 0 or PieceKind.DATE in kinds) and not prose
        return LineReading(answered=max(sums, key=len, default=()), bare=bare)

    def _take_target(self, target: int) -> None:
        if self.hands and self.hands[-1].target is None:
            self.hands[-1] = self.hands[-1]._replace(target=target)
        elif not self.hands or self.hands[-1].target != target:
            self._coming_target = target

    def _take_run(self, run: Run) -> None:
        if self._ends_with_count(run):
            self._doubt = Doubt.OTHER_NUMBER
            run = replace(run, words=run.words[:-1], gaps=run.gaps[:-1])
        words = run.words
        if most(map(self._runs_together, words)):
            # A number in prose, as in "since 1998", may be no hand at all.
            is_mentioned = (
                run.before.kind is PieceKind.WORD and run.after.kind is not PieceKind.TARGET
            )
            if len(words) == 1 and words[0].isdigit() and is_mentioned:
                raise Refusal(Cause.HAND_OR_NUMBER, text=words[0])
            groups = [[word] for word in words]
        elif len(words) == 1 and self._is_target(run):
            self._take_target(int(words[0]))
            return
        elif self._is_loose(run):
            self._loose.append(run)
            return
        else:
            groups = self._split(run)
        for group in groups:
            self._take_hand(group, run)

    def _ends_with_count(self, run: Run) -> bool:
        """A number that a word is joined to, as in 5分, is a card only if the hand needs it."""
        *cards, _ = run.words
        is_remark = (
            run.after.kind is PieceKind.WORD and run.gap_after == " " and ", " in run.gaps[-1:]
        )
        if not (cards and (run.is_glued or is_remark)) or self.expected.fits(len(run.words)):
            return False
        is_hand = len(cards) == self.expected.size and not are_unlike(run.gaps[:-1])
        return is_hand or all(map(self._runs_together, cards))

    def _is_target(self, run: Run) -> bool:
        """A number after a colon may as well be a score, unless the rules have that target."""
        if run.before.text != ":" or not run.words[0].isdecimal() or run.is_glued:
            return False
        if self._may_be_target(run.words[0]):
            return True
        if not self.hands or self.hands[-1].target is not None or run.in_prose:
            return False
        self._doubt = Doubt.OTHER_NUMBER
        return len(run.words[0]) < 8

    def _is_loose(self, run: Run) -> bool:
        if any(self._runs_together(word.rpartition(".")[2]) for word in run.words):
            return False
        if self.expected.fits(len(run.words)):
            return len(run.words) < 3 and run.in_prose
        return run.free_count < 3 or run.is_series

    def _may_be_target(self, word: str) -> bool:
        return word.isdecimal() and len(word) < 8 and int(word) in self.expected.targets

    def _runs_together(self, word: str) -> bool:
        """Tells whether one word is long enough to be a whole hand, and is no target."""
        if len(word) < max(3, self.expected.size):
            return False
        return is_made_of_cards(word, self.expected.ranks) and not self._may_be_target(word)

    def _split(self, run: Run) -> list[list[str]]:
        """Gives the words of each hand in a run."""
        words, gaps, size = run.words, run.gaps, self.expected.size
        for width in (size, size + 1):
            between = set(gaps[width - 1 :: width])
            within = [gap for place, gap in enumerate(gaps, 1) if place % width]
            if len(words) % width == 0 and between.isdisjoint(within):
                groups = [words[start : start + width] for start in range(0, len(words), width)]
                if width == size or all(self._may_be_target(group[-1]) for group in groups):
                    _refuse_doubtful_sign(gaps, width)
                    for start in range(0, len(words), width):
                        if are_unlike(gaps[start : start + size - 1]) and "-" not in "".join(words):
                            self._doubt = Doubt.UNLIKE_PARTS
                    return groups
        groups = run.at_odd_gaps()
        if min(map(len, groups)) > 2:
            return groups
        return [self._without_spare_numbers(run, groups)]

    def _without_spare_numbers(self, run: Run, groups: list[list[str]]) -> list[str]:
        """A number at an end of the run may belong to the words there, as in "(2 points)"."""
        if run.before.kind is PieceKind.WORD and len(groups[0]) == 1:
            groups = groups[1:]
        if run.after.kind is PieceKind.WORD and groups and len(groups[-1]) == 1:
            groups = groups[:-1]
        if len(groups) != 1 or not self.expected.fits(len(groups[0])):
            return run.words
        self._doubt = Doubt.OTHER_NUMBER
        return groups[0]

    def _take_hand(self, words: list[str], run: Run) -> None:
        expected, target = self.expected, self._coming_target
        if len(words) == expected.size + 1 and self._may_be_target(words[-1]):
            if target is not None or run.after.kind is PieceKind.TARGET:
                raise self._why_no_hand([run], len(words))
            words, target = words[:-1], int(words[-1])
        for word in words:
            if not (word.isalnum() or re.fullmatch(r"-?\w+(?:\.(?!000$)0+)?", word)):
                raise Refusal(Cause.NOT_A_CARD, text=word[:20])
        without_decimals = " ".join(word.partition(".")[0] for word in words)
        hand = read_hand(without_decimals, expected.size, expected.ranks)
        if not expected.fits(len(hand)):
            raise self._why_no_hand([run], len(hand))
        self.hands.append(ListedHand(hand, target))
        self._steps_seen = 0

    def _why_no_hand(self, runs: list[Run], count: int) -> Refusal:
        """Names what stands where a card is lacking, if anything does."""
        for run in runs:
            for word in run.words:
                if "." in word:
                    return Refusal(Cause.NOT_A_CARD, text=word[:20])
            for kind, text in (run.before, run.after):
                is_odd = kind in (PieceKind.STRAY, PieceKind.ARITHMETIC) or _MISTYPED.fullmatch(
                    text
                )
                if count < self.expected.size and is_odd:
                    return Refusal(Cause.NOT_A_CARD, text=text[:20])
        if len(runs) > 1 and count >= self.expected.size:
            return Refusal(Cause.SCATTERED)
        return Refusal(Cause.WRONG_SIZE, count=count, size=self.expected.size)


def _refuse_doubtful_sign(gaps: list[str], width: int) -> None:
    """Dashes part all of a hand's cards or none. The one in 3 4 - 6 10 may be a sign."""
    for start in range(0, len(gaps), width):
        dashed = ["-" in gap or "/" in gap for gap in gaps[start : start + min(width - 1, 3)]]
        if any(dashed) and not all(dashed):
            raise Refusal(Cause.DASH_OR_SIGN)
