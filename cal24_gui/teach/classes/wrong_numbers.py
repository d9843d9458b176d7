"""Reads the numbers of the questions that a pupil got wrong, whether typed in or in a table."""

import re

from cal24_gui.core.cards import to_half_width
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.teach.classes.marks import Ruling

_NONE_WRONG = re.compile(r"[-—/√✓]*|无|没有|全对|none", re.I)
_ALL_WRONG = re.compile(r"全错|all", re.I)
_NUMBERS = r"[第Q]?(?P<first>\d{1,4})(?:[-–~](?P<last>\d{1,4}))?(?![-–~\d])题?(?P<half>[h半])?"
_OTHER_WORD = r"[^\s,;.、。/和()]+"
_RUN_TOGETHER = re.compile(r"(?<![-–~\d])[1-9]\d+(?![-–~\d])")  # A range's ends do not match.
_ENTRY = re.compile(f"{_NUMBERS}|{_OTHER_WORD}", re.I)


def read_wrong_numbers(text: str, count: int) -> tuple[Ruling, ...]:
    """Of five questions, "1、3-4 5h" leaves the second right, and gives the fifth half marks."""
    text = to_half_width(text).strip()
    if _NONE_WRONG.fullmatch(text):
        return (Ruling.RIGHT,) * count
    if _ALL_WRONG.fullmatch(text):
        return (Ruling.WRONG,) * count
    if count <= 10:  # Then 4710 can only be 4, 7 and 10, so the teacher may leave out the spaces.
        text = _RUN_TOGETHER.sub(lambda run: " ".join(re.findall(r"10|\d", run[0])), text)
    rulings = [Ruling.RIGHT] * count
    for entry in _ENTRY.finditer(text):
        first = int(entry["first"] or 0)  # Any other word counts as 0, which is no question.
        last = int(entry["last"] or first)
        if not 1 <= first <= last <= count:
            raise Refusal(Cause.NOT_A_QUESTION, text=entry[0][:20], most=count)
        for number in range(first, last + 1):
            rulings[number - 1] = Ruling.WRONG
        if entry["half"]:
            rulings[last - 1] = Ruling.HALF
    return tuple(rulings)
