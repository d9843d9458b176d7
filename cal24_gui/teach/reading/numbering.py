"""Takes the question numbers out of a list's lines.

`(3)`, `3. ` and `第三题` are question numbers wherever they stand. But `1.5,2,3,4` may start with a
decimal, and `5、3、8、8、9` may be five cards. Such a number is *doubtful*, and is taken out only
in a list whose numbers count up, and where it has its place in the count.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from cal24_gui.core.cards import narrow
from cal24_gui.teach.reading.line import MAX_LENGTH, Expected, read_line

LONGER_THAN_A_DECK = 26  # so many numbers that count up are no cards, even with no mark after them

_BARE = re.compile(r"([0-9]{1,6})[\s,;|]+")
_SIGN = r"第\s?[0-9一二三四五六七八九十百]{1,6}\s?[题关组]|[①-⒛❶-➓🔟]|[0-9]\ufe0f?\u20e3"
_NUMBER = re.compile(
    rf"""
    (?P<sign> (?:{_SIGN}) [.:、]? )
  | [(\[【] \s? (?P<bracketed> [0-9]{{1,6}} ) \s? [)\]】] [.、]?
  | (?<![^\s;|。]) (?P<word> q | no\.?\s? | \#\s? )? (?P<number> [0-9]{{1,6}} )
    (?P<mark> \s?[):、] | \s?\.(?!0+\b) | \s-\s | (?(word) \b | (?!) ) )
    """,
    re.I | re.X,
)
_WIDE_GAP = re.compile(r"(?:\s\s|[\t\n]|[;|。]\s?)$")
_CARD_FOLLOWS = re.compile(r"\D{0,20}[0-9AJQK]")
_PARTED_ALIKE = re.compile(r"\s*\S{1,8}?\s*、")
_STOP = " ! "  # like any such mark, it ends a row of cards


class Numbering:
    def __init__(self, size: int, counts_up: bool, bare: bool = False) -> None:
        self.taken: list[int] = []  # the numbers taken out of the latest line
        self._size = size
        self._counts_up = counts_up
        self._bare = bare
        self._last: int | None = None  # that a line began with
        self._latest = 0  # that was taken out

    def restart(self) -> None:
        """After a heading."""
        self._last = None

    def strip(self, text: str) -> str:
        text, self.taken = narrow(text).strip(), []
        if self._bare and (number := _BARE.match(text)):
            text = text[number.end() :]
        stripped = _NUMBER.sub(self._replace, text) if len(text) <= MAX_LENGTH else text
        only_numbers = stripped.count(_STOP) > 2 and not re.search(r"\w", stripped)
        return re.sub("\u20e3", " ", text) if only_numbers else stripped  # then they are cards

    def _replace(self, match: re.Match[str]) -> str:
        if match["sign"]:
            digits = re.search("[0-9]+", match[0])
            self._note(int(digits[0]) if digits else (self._last or 0) + 1)
            return _STOP
        number = int(match["bracketed"] or match["number"])
        taken = self._is_sure(match) or (self._counts_up and self._is_due(number, match))
        if taken:
            self._note(number)
        elif not match.start():
            self._last = number  # so that a list may start to count anew
        return _STOP if taken else match[0]

    def _note(self, number: int) -> None:
        if not self.taken:
            self._last = number
        self.taken.append(number)
        self._latest = number

    def _is_sure(self, match: re.Match[str]) -> bool:
        text, start, end = match.string, match.start(), match.end()
        digits = match["bracketed"] or match["number"]
        may_be_hand = len(digits) >= max(3, self._size)
        if may_be_hand and int(digits) != self._latest + 1:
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
        return mark == "." and not re.match(r"[0-9]|[ajqk]\.", text[end : end + 2], re.I)

    def _is_due(self, number: int, match: re.Match[str]) -> bool:
        if not match.start():
            starts_anew = number == 1 and not _is_decimal(match)
            return self._last is None or number > self._last or starts_anew
        if not self.taken or not _CARD_FOLLOWS.match(match.string, match.end()):
            return False
        if _follows_wide_gap(match):
            return number > self.taken[-1]
        return number == self.taken[-1] + 1 and match["mark"] not in ("、", ")", " - ")


def numbering_of(sample: Sequence[str], expected: Expected) -> Numbering:
    """It takes out doubtful numbers if most lines have one, they count up, and that helps."""
    firsts = [int(number[1]) for text in sample if (number := _BARE.match(narrow(text).lstrip()))]
    if len(firsts) >= LONGER_THAN_A_DECK and firsts == list(
        range(firsts[0], firsts[0] + len(firsts))
    ):
        return Numbering(expected.size, counts_up=False, bare=True)
    strict = Expected(expected.size, expected.ranks, expected.targets)
    trusting, wary = Numbering(strict.size, True), Numbering(strict.size, False)
    numbers, gain = [], 0
    for text in sample:
        stripped, whole = (read_line(each.strip(text), strict) for each in (trusting, wary))
        gain += bool(stripped.hands) - bool(whole.hands)
        if stripped.hands or whole.hands or whole.problem:
            numbers.append(trusting.taken)
        else:
            trusting.restart()
    numbered = list(filter(None, numbers))
    counts_up = _rise(line[0] for line in numbered) or _rise(n for line in numbered for n in line)
    if numbers == [[1]]:
        counts_up = not any(re.match(r"\s*1\.[0-9]", narrow(text)) for text in sample)
    return Numbering(expected.size, counts_up and gain > 0 and 2 * len(numbered) > len(numbers))


def _rise(numbers: Iterable[int]) -> bool:
    steps = [after - before for before, after in pairwise(numbers)]
    return 2 * steps.count(1) > len(steps) or (len(steps) > 1 and min(steps) > 0)


def _follows_wide_gap(match: re.Match[str]) -> bool:
    return bool(_WIDE_GAP.search(match.string[max(0, match.start() - 2) : match.start()]))


def _is_decimal(match: re.Match[str]) -> bool:
    return match["mark"] == "." and match.string[match.end() : match.end() + 1].isdigit()
