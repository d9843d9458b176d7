"""A class across its papers: each pupil's scores, and the techniques that are weak."""

from collections.abc import Mapping
from contextlib import suppress
from statistics import fmean
from typing import NamedTuple

from cal24_gui.core.library import Record
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.teach.classes.answers import answers_key, sheet_in, stored_answers
from cal24_gui.teach.classes.marks import (
    Marked,
    Marks,
    Pupil,
    PupilAnswers,
    hardest_first,
    mark_class,
)
from cal24_gui.teach.classes.roster import roster_of
from cal24_gui.teach.papers.sheet import Sheet

_WEAK_BELOW = 0.7


class PaperMarks(NamedTuple):
    paper: Record
    sheet: Sheet
    sheet_number: int
    day: str  # It was first marked on this day, in ISO 8601.
    marks: Marks


class PupilReport(NamedTuple):
    pupil: Pupil
    marked: list[Marked]  # There is one for each paper.
    share: float | None  # This is the mean share of full marks, over the papers that they sat.
    weak: list[tuple[Technique, float]]


class ClassReport(NamedTuple):
    papers: list[PaperMarks]  # The oldest comes first.
    pupils: list[PupilReport]
    weak: list[tuple[Technique, float]]


def class_report(
    records: Mapping[str, Record], class_key: str, check_cancelled: CancelCheck
) -> ClassReport:
    roster = roster_of(records[class_key])
    first_marked: dict[tuple[str, int], str] = {}
    for key, record in records.items():
        match key.split("/"):
            case [owner, paper, number, _] if (
                owner == class_key and paper in records and number.isdecimal()
            ):
                sitting = paper, int(number)
                first_marked[sitting] = min(
                    record.changed, first_marked.get(sitting, record.changed)
                )
    papers = []
    for (paper, sheet_number), changed in sorted(first_marked.items(), key=lambda item: item[1]):
        with suppress(Refusal, IndexError):  # A damaged paper says so when it is opened.
            sheet = sheet_in(records[paper])
            versions, class_answers = sheet.versions_of(sheet_number), []
            for member in roster:
                kept = records.get(answers_key(class_key, paper, sheet_number, member))
                pupil_answers = (
                    stored_answers(kept.body, len(versions), len(versions[0])) if kept else None
                )
                class_answers.append((member.pupil, pupil_answers or PupilAnswers()))
            marks = mark_class(versions, class_answers, check_cancelled)
            papers.append(PaperMarks(records[paper], sheet, sheet_number, changed[:10], marks))
    pupils, credits = [], []
    for at, member in enumerate(roster):
        sat = [(each.marks, each.marks.pupils[at]) for each in papers]
        shares = [marked.score / marks.total for marks, marked in sat if marked.marks]
        own = [pair for marks, marked in sat for pair in marks.credits(marked)]
        weak = [pair for pair in hardest_first(own) if pair[1] < _WEAK_BELOW]
        share = fmean(shares) if shares else None
        pupils.append(PupilReport(member.pupil, [marked for _, marked in sat], share, weak))
        credits += own
    return ClassReport(papers, pupils, hardest_first(credits))
