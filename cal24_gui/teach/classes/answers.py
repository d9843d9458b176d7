"""A pupil's marks as they are kept, and as a teacher types them in from paper."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from cal24_gui.core.cards import to_half_width
from cal24_gui.core.library import Kind, Library, Record
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.typed_json import to_json
from cal24_gui.teach.classes.marks import Marked, PupilAnswers, Ruling
from cal24_gui.teach.classes.wrong_numbers import read_wrong_numbers
from cal24_gui.teach.papers.sheet import VERSIONS, Sheet
from cal24_gui.teach.papers.stored import stored_sheet

_RULINGS: dict[str | None, Ruling | None] = {None: None, **{each.value: each for each in Ruling}}
_ABSENT = re.compile(r"x|缺考?|absent", re.I)
_VERSION = re.compile(r"(?<![a-z])([a-f])(?![a-z])卷?", re.I)


class Sitting(NamedTuple):
    """One class did one sheet of a paper. The sheets of a pack, often its days, count from 0."""

    class_key: str
    paper_key: str
    sheet_number: int = 0

    def key_of(self, member_key: str) -> str:
        """Gives the key of the record that has that pupil's answers."""
        return f"{self.class_key}/{self.paper_key}/{self.sheet_number}/{member_key}"


def split_key(key: str) -> tuple[Sitting, str]:
    """Takes the key of a pupil's answers, and gives their sitting and the pupil's own key."""
    class_key, paper_key, number, member_key = key.split("/")
    return Sitting(class_key, paper_key, int(number)), member_key


def sittings_of(records: Mapping[str, Record], class_key: str) -> dict[Sitting, dict[str, Record]]:
    """Gives each sitting that has marks, with those by the pupils' keys.

    The papers are in the order in which they were first marked, and a pack's days in their own.
    """
    found: dict[Sitting, dict[str, Record]] = {}
    first_marked: dict[str, str] = {}
    for key, record in records.items():
        if record.kind is Kind.ANSWERS and key.startswith(f"{class_key}/"):
            with suppress(ValueError):
                sitting, member_key = split_key(key)
                if (paper := sitting.paper_key) in records:
                    found.setdefault(sitting, {})[member_key] = record
                    first_marked[paper] = min(
                        record.changed, first_marked.get(paper, record.changed)
                    )
    in_order = sorted(found, key=lambda each: (first_marked[each.paper_key], each))
    return {sitting: found[sitting] for sitting in in_order}


def stored_answers(body: str, versions: int, count: int) -> PupilAnswers | None:
    """Gives None if there are none, or they do not fit the paper's versions and questions.

    A class's report reads tens of thousands of these, which is too many for `from_json`.
    """
    with suppress(ValueError, TypeError, KeyError):
        stored = json.loads(body)
        answers = tuple(map(str, stored["answers"]))
        rulings = tuple([_RULINGS[each] for each in stored["rulings"]])
        if stored["version"] in range(versions) and {len(answers), len(rulings)} <= {0, count}:
            return PupilAnswers(stored["version"], answers, rulings, stored["absent"])
    return None


def paper_record(library: Library, key: str, sheet: Sheet) -> Record:
    return library.record(key, Kind.PAPER, sheet.title, to_json(replace(sheet, title="")))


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
