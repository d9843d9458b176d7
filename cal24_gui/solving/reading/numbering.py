"""Question numbers: how they are written, in the lines of a list and in the headers of a table.

`(3)`, `3. ` and `第三题` are question numbers wherever they stand. But `1.5,2,3,4` may start with a
decimal, and `5、3、8、8、9` may be five cards. Such a number is *doubtful*, and is taken out only
in a list whose numbers count up, and where it has its place in the count. Elsewhere it is taken out
as a guess, if the line has no hand with it and has one without.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise

from cal24_gui.core.answers.readings import with_digits
from cal24_gui.core.cards import PRINTED_LETTERS, to_half_width
from cal24_gui.solving.reading.doubt import Doubt
from cal24_gui.solving.reading.grid import most
from cal24_gui.solving.reading.line import MAX_LENGTH, Expected, LineReading, read_line

LONGER_THAN_A_DECK = 26  # A run of 1, 2, 3… this long is numbering, even with no punctuation.

# Here is every spelling of a question number. In a line it has to be told from the cards, so it
# needs a mark. A header has room for little else, so less will do there.
_DIGITS = "[0-9]{1,6}"
_SIGN = r"第\s?[0-9一二三四五六七八九十百]{1,6}\s?[题关组]|[①-⒛❶-➓🔟]|[0-9]\ufe0f?\u20e3"
_IN_A_LINE = re.compile(
    rf"""
    (?P<sign> (?:{_SIGN}) [.:、]? )
  | [(\[【] \s? (?P<bracketed> {_DIGITS} ) \s? [)\]】] [.、]?
  | (?<![^\s;|。]) (?P<word> question\s? | q | no\.?\s? | \#\s? )? (?P<number> {_DIGITS} )
    (?P<mark> \s?[):、] | \s?\.(?!0+\b) | \s-\s | (?(word) \b | (?!) ) )
    """,
    re.I | re.X,
)
_BARE = re.compile(rf"({_DIGITS})[\s,;|]+")
_MAY_BE_NUMBER = re.compile(rf"[ !]*(?:[a-z]{{3,}} {_DIGITS} |{_DIGITS}[、:])", re.I)
_DOTTED = re.compile(rf"\s*{_DIGITS}\.(?!0+\b)")
_IN_A_HEADER = (
    re.compile(
        r"(?:第(?=[\d\s]+题)|题目?|答案|\b(?:q\.?|question|response|answer))\s*(\d{1,4})", re.I
    ),
    re.compile(r"^\(?(\d{1,4})(?:\s*题|[.、:)]|$)"),
)

_WIDE_GAP = re.compile(r"(?:\s\s|[\t\n]|[;|。]\s?)$")
_CARD_FOLLOWS = re.compile(rf"\D{{0,20}}[0-9{PRINTED_LETTERS}]")
_DOTTED_CARD = re.compile(rf"[0-9]|[{PRINTED_LETTERS}]\.", re.I)  # 3.8.8.9 starts with a card.
_PARTED_ALIKE = re.compile(r"\s*\S{1,8}?\s*、")
_STOP = " ! "  # Like any such mark, it ends a row of cards.


class Numbering:
    """Takes the question numbers out of a list's lines, in order."""

    def __init__(
        self, size: int, counts_up: bool, bare: bool = False, dotted: bool = False
    ) -> None:
        self.taken: list[int] = []  # These were taken out of the latest line.
        self.stripped = ""  # This was left of it.
        self._size = size
        self._counts_up = counts_up
        self._bare = bare
        self._dotted = dotted  # Most lines start as 8.6 does, so that is hardly a decimal.
        self._last_at_start: int | None = None
        self._last_taken = 0

    def restart(self) -> None:
        """The count may start anew after a heading."""
        self._last_at_start = None

    def read(self, text: str, expected: Expected) -> LineReading:
        text = self.stripped = self.strip(text)
        reading = read_line(text, expected)
        if reading.hands or self.taken:
            return reading
        number = _MAY_BE_NUMBER.match(text) or (self._dotted and _DOTTED.match(text))
        if number and (rest := read_line(text[number.end() :], expected)).hands:
            return rest._replace(doubt=Doubt.QUESTION_NUMBER)
        return reading

    def strip(self, text: str) -> str:
        text, self.taken = to_half_width(text).strip(), []
        if self._bare and (number := _BARE.match(text)):
            text = text[number.end() :]
        stripped = _IN_A_LINE.sub(self._replacement, text) if len(text) <= MAX_LENGTH else text
        only_numbers = stripped.count(_STOP) > 2 and not re.search(r"\w", stripped)
        # With nothing else on the line, they are the cards.
        return text.replace("\u20e3", " ") if only_numbers else stripped

    def _replacement(self, match: re.Match[str]) -> str:
        if match["sign"]:
            digits = re.search("[0-9]+", match[0])
            self._take(int(digits[0]) if digits else (self._last_at_start or 0) + 1)
            return _STOP
        number = int(match["bracketed"] or match["number"])
        taken = self._is_sure(match) or (self._counts_up and self._is_due(number, match))
        if taken:
            self._take(number)
        elif not match.start():
            self._last_at_start = number  # A list may start to count anew.
        return _STOP if taken else match[0]

    def _take(self, number: int) -> None:
        if not self.taken:
            self._last_at_start = number
        self.taken.append(number)
        self._last_taken = number

    def _is_sure(self, match: re.Match[str]) -> bool:
        text, start, end = match.string, match.start(), match.end()
        digits = match["bracketed"] or match["number"]
        may_be_hand = len(digits) >= max(3, self._size)
        if may_be_hand and int(digits) != self._last_taken + 1:
            return False
        if start and not _CARD_FOLLOWS.match(text, end):
            return False
        if match["bracketed"]:
            return True
        if start and not _follows_wide_gap(match):
            return False
        mark, word = match["mark"].strip(), (match["word"] or "").lower()
        if mark == ")":
            return text.count("(", 0, start) <= text.count(")", 0, start)
        if word:
            return bool(mark) or word != "q"
        if mark == "、":
            return not _PARTED_ALIKE.match(text, end)
        return mark == "." and not _DOTTED_CARD.match(text, end)

    def _is_due(self, number: int, match: re.Match[str]) -> bool:
        if not match.start():
            starts_anew = number == 1 and not _is_decimal(match)
            return self._last_at_start is None or number > self._last_at_start or starts_anew
        if not self.taken or not _CARD_FOLLOWS.match(match.string, match.end()):
            return False
        if _follows_wide_gap(match):
            return number > self.taken[-1]
        return number == self.taken[-1] + 1 and match["mark"] not in ("、", ")", " - ")


def numbers_in_headers(headers: Sequence[str]) -> dict[int, int]:
    """Gives each column's number. "第3题" or "Q3" beats the "3." that a form puts on a field."""
    for spelling in _IN_A_HEADER:
        matches = (spelling.search(with_digits(to_half_width(header))) for header in headers)
        if numbers := {column: int(match[1]) for column, match in enumerate(matches) if match}:
            return numbers
    return {}


def numbering_of(sample: Sequence[str], expected: Expected) -> Numbering:
    """Doubtful numbers are taken out if most lines have one, they count up, and that helps."""
    firsts = [
        int(number[1]) for text in sample if (number := _BARE.match(to_half_width(text).lstrip()))
    ]
    if len(firsts) >= LONGER_THAN_A_DECK and all(a + 1 == b for a, b in pairwise(firsts)):
        return Numbering(expected.size, counts_up=False, bare=True)
    strict = Expected(expected.size, expected.ranks, expected.targets)
    trusting = Numbering(expected.size, counts_up=True)
    wary = Numbering(expected.size, counts_up=False)
    numbers_by_line, lines_gained = [], 0
    for text in sample:
        stripped = read_line(trusting.strip(text), strict)
        whole = read_line(wary.strip(text), strict)
        if bool(stripped.hands) != bool(whole.hands):
            lines_gained += 1 if stripped.hands else -1
        if stripped.hands or whole.hands or whole.problem:
            numbers_by_line.append(trusting.taken)
        else:
            trusting.restart()
    starts = [numbers[0] for numbers in numbers_by_line if numbers]
    counts_up = _count_up(starts) or _count_up(chain(*numbers_by_line))
    dotted = [
        to_half_width(text) for text in sample if re.match(r"\s*[0-9]+\.[0-9]", to_half_width(text))
    ]
    is_half = len(dotted) == 1 and bool(re.match(r"\s*[0-9]+\.5", dotted[0]))
    if numbers_by_line == [[1]]:
        counts_up = not re.match(r"\s*1\.[0-9]", "".join(dotted))
    are_dotted = not is_half and 2 * len(dotted) > len(numbers_by_line)
    counts_up = counts_up and lines_gained > 0 and most(numbers_by_line)
    return Numbering(expected.size, counts_up, dotted=are_dotted)


def _count_up(numbers: Iterable[int]) -> bool:
    steps = [after - before for before, after in pairwise(numbers)]
    return most(step == 1 for step in steps) or (len(steps) > 1 and min(steps) > 0)


def _follows_wide_gap(match: re.Match[str]) -> bool:
    return bool(_WIDE_GAP.search(match.string[max(0, match.start() - 2) : match.start()]))


def _is_decimal(match: re.Match[str]) -> bool:
    return match["mark"] == "." and match.string[match.end() : match.end() + 1].isdigit()
