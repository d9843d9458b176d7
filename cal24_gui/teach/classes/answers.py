"""A pupil's marks as they are kept, and as a teacher types them in from paper."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from cal24_gui.core.cards import to_half_width
from cal24_gui.core.library import Record
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.typed_json import from_json
from cal24_gui.teach.classes.marks import Marked, PupilAnswers
from cal24_gui.teach.classes.roster import Member
from cal24_gui.teach.classes.wrong_numbers import read_wrong_numbers
from cal24_gui.teach.papers.sheet import VERSIONS, Sheet
from cal24_gui.teach.papers.stored import stored_sheet

_ABSENT = re.compile(r"x|缺考?|absent", re.I)
_VERSION = re.compile(r"(?<![a-z])([a-f])(?![a-z])卷?", re.I)
_DIGITS = re.compile(r"(?<![-–~\d])\d+(?![-–~\d])")  # The ends of a range do not match.


def answers_key(class_key: str, paper_key: str, sheet_number: int, member: Member) -> str:
    """`sheet_number` tells which sheet of a pack it is, from 0."""
    return f"{class_key}/{paper_key}/{sheet_number}/{member.key}"


@lru_cache(maxsize=4096)
def stored_answers(body: str, versions: int, count: int) -> PupilAnswers | None:
    """Gives None if they are damaged, or do not fit the paper's versions and questions."""
    try:
        pupil_answers = from_json(PupilAnswers, body)
    except ValueError:
        return None
    lengths = {len(pupil_answers.answers), len(pupil_answers.rulings)}
    return (
        pupil_answers if 0 <= pupil_answers.version < versions and lengths <= {0, count} else None
    )


@lru_cache(maxsize=256)
def sheet_in(record: Record) -> Sheet:
    """A paper's name is its title."""
    with suppress(ValueError):
        sheet = replace(stored_sheet(record.body), title=record.name)
        if sheet.is_sound:
            return sheet
    raise Refusal(Cause.DAMAGED_RECORD, text=record.name)


def entered(text: str, pupil_answers: PupilAnswers, versions: int, count: int) -> PupilAnswers:
    """Reads the numbers that a pupil got wrong, such as "B 4 7h 9-10". All others are right.

    A letter gives the version, h after a number half marks, and x alone an absence.
    """
    text = to_half_width(text).strip()
    if _ABSENT.fullmatch(text):
        return replace(pupil_answers, absent=True)
    version = pupil_answers.version
    if (letter := _VERSION.search(text)) and letter[1].upper() in VERSIONS[:versions]:
        version = VERSIONS.index(letter[1].upper())
        text = _VERSION.sub(" ", text, count=1)
    if count <= 10:  # Then 4710 can only be 4, 7 and 10, so the teacher may leave out the spaces.
        text = _DIGITS.sub(lambda digits: " ".join(re.findall(r"10|\d", digits[0])), text)
    return replace(
        pupil_answers, version=version, rulings=read_wrong_numbers(text, count), absent=False
    )


def entry_text(marked: Marked) -> str:
    """Gives what the teacher would type for these marks."""
    if marked.pupil_answers.absent:
        return "x"
    missed = (
        (number, mark.credit) for number, mark in enumerate(marked.marks, 1) if mark.credit < 1
    )
    return " ".join(f"{number}h" if credit else str(number) for number, credit in missed)
