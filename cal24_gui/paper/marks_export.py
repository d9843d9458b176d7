"""A marked class as rows, as lines and as JSON, which are the shapes that a `Document` offers."""

import json
from collections.abc import Iterator, Sequence

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.files.writing.document import Content, Document
from cal24_gui.solving.reading.grid import MAX_ANSWERS
from cal24_gui.teach.classes.marks import Marked, Marks
from cal24_gui.teach.classes.reading.export import (
    QUESTIONS_HEADER,
    questions_cell,
    rulings_cell,
)
from cal24_gui.teach.papers.sheet import MAX_QUESTIONS, VERSIONS
from cal24_gui.words.language import listed, tr
from cal24_gui.words.lists import challenge_text
from cal24_gui.words.marks import mark_text, marks_summary
from cal24_gui.words.sheet import printable


def marks_document(marks: Marks) -> Document:
    widths = [16, 8, *[30, 34] * len(marks.questions), 10, 9, 24, 24]
    return Document(Content.MARKS, _rows(marks), widths, _lines(marks), _json(marks))


def _json(marks: Marks) -> Iterator[str]:
    pupils = [
        {
            "pupil": each.pupil.name,
            "score": each.score if each.marks else None,
            "verdicts": [mark.verdict.reason for mark in each.marks],
            "number": each.pupil.number,
            "version": VERSIONS[each.pupil_answers.version],
        }
        for each in marks.pupils
    ]
    yield json.dumps(pupils, ensure_ascii=False, indent=1) + "\n"


def _rows(marks: Marks) -> Iterator[Sequence[object]]:
    count = len(marks.questions)
    if count > MAX_QUESTIONS or count * len(marks.pupils) > MAX_ANSWERS:
        raise Refusal(Cause.TOO_MANY_TO_OPEN_AGAIN, questions=MAX_QUESTIONS, answers=MAX_ANSWERS)
    header: list[object] = [tr("Pupil"), tr("Score")]
    used = _versions_used(marks)
    for place, question in enumerate(marks.questions):
        hands = [challenge_text(marks.versions[version][place].challenge) for version in used]
        if len(used) > 1:
            hands = [f"{VERSIONS[at]}: {hand}" for at, hand in zip(used, hands, strict=True)]
        header += [f"({question.number}) {listed(hands)}", tr("Verdict")]
    yield [*header, tr("Pupil no."), tr("Paper version"), tr("Teacher's marks"), QUESTIONS_HEADER]
    questions = [questions_cell(version) for version in marks.versions]
    for each in marks.pupils:
        row: list[object] = [each.pupil.name, _score_cell(each)]
        for mark in each.marks:
            row += [mark.answer, mark_text(mark)]
        row += [""] * (len(header) - len(row))
        version = each.pupil_answers.version
        row += [each.pupil.number, VERSIONS[version], rulings_cell(each.marks), questions[version]]
        yield row


def _versions_used(marks: Marks) -> list[int]:
    return sorted({each.pupil_answers.version for each in marks.marked}) or [0]


def _score_cell(pupil: Marked) -> float | str:
    if pupil.pupil_answers.absent:
        return tr("Absent")
    return pupil.score if pupil.marks else ""


def _lines(marks: Marks) -> Iterator[str]:
    has_versions = len(_versions_used(marks)) > 1
    for each in marks.pupils:
        name = printable(each.pupil.name)
        if not each.marks:
            state = tr("Absent") if each.pupil_answers.absent else tr("Not marked")
            yield f"{name}: {state}"
            continue
        if has_versions:
            name += f" ({VERSIONS[each.pupil_answers.version]})"
        yield f"{name}: {each.score} / {marks.total}"
        for mark in each.marks:
            if not mark.verdict.ok:
                yield f"  {mark.question.number}. {mark_text(mark)}"
    yield from marks_summary(marks)
