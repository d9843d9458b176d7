"""A marked class in words, and as a file."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence

from cal24_gui.files.writing.document import Content, Document
from cal24_gui.teach.marks import Mark, Marks
from cal24_gui.teach.reading.class_table import ClassTable
from cal24_gui.words.language import listed, tr
from cal24_gui.words.lists import challenge_text
from cal24_gui.words.reasons import verdict_text
from cal24_gui.words.sheet import printable, printing_name
from cal24_gui.words.techniques import technique_names


def how_it_was_read(table: ClassTable) -> list[str]:
    notes, sheet, printing = [], table.source.sheet, table.source.printing
    if sheet and sheet.printing_count > 1:
        notes.append(tr("Marked as {printing}.").format(printing=printing_name(sheet, printing)))
    if table.numbered and not table.chosen:
        column, place = next(iter(table.asked.items()))
        note = tr("The columns are taken by their numbers: “{header}” is question {number}.")
        notes.append(note.format(header=table.headers[column][:24], number=place + 1))
    if not table.rows:
        notes.append(tr("There are no answers under the headers."))
    elif table.name_column is None:
        notes.append(tr("No column has names, so the pupils are numbered."))
    names = Counter(pupil.name for pupil, _ in table.scripts)
    if nameless := names.pop("", 0):
        notes.append(tr("Rows with no name, marked all the same: {count}.").format(count=nameless))
    if twice := [name[:24] for name, count in names.items() if count > 1]:
        notes.append(tr("In more than one row: {names}.").format(names=listed(twice, most=8)))
    if hidden := [str(row.line) for row in table.rows if row.hidden]:
        note = tr("Hidden rows, marked all the same: {rows}.")
        notes.append(note.format(rows=listed(hidden, most=8)))
    if sheet and (lacking := len(table.candidates) - len(set(table.asked.values()))):
        notes.append(tr("Questions of the sheet with no column: {count}.").format(count=lacking))
    if table.passed_over:
        headers = listed((f"“{header[:24]}”" for header in table.passed_over), most=8)
        notes.append(tr("Columns passed over: {headers}.").format(headers=headers))
    if table.other_tables > 0:
        note = tr("Other sheets or tables in the file, not read: {count}.")
        notes.append(note.format(count=table.other_tables))
    return notes


def marks_summary(marks: Marks) -> list[str]:
    found = []
    if hardest := marks.hardest_questions()[:5]:
        item = tr("no. {number} ({share:.0%})")
        items = [item.format(number=marks.questions[i].number, share=share) for i, share in hardest]
        found.append(tr("Hardest questions, by the share right: {list}").format(list=listed(items)))
    if weakest := marks.hardest_techniques()[:3]:
        items = [f"{technique_names()[each]} ({share:.0%})" for each, share in weakest]
        found.append(tr("Hardest techniques: {list}").format(list=listed(items)))
    if marks.use_other_cards:
        found.append(tr("Most answers use other cards. Is this the right sheet and version?"))
    if marks.unreadable:
        note = tr("Answers that could not be read, and count as wrong: {count}")
        found.append(note.format(count=marks.unreadable))
    return found


def marks_document(marks: Marks) -> Document:
    widths = [16, 8, *[30, 34] * len(marks.questions)]
    return Document(Content.MARKS, _rows(marks), widths, _lines(marks), _json(marks))


def _json(marks: Marks) -> Iterator[str]:
    pupils = []
    for each in marks.pupils:
        reasons = [mark.verdict.reason for mark in each.marks]
        pupils.append({"pupil": each.pupil.name, "score": each.score, "verdicts": reasons})
    yield json.dumps(pupils, ensure_ascii=False, indent=1) + "\n"


def mark_text(mark: Mark) -> str:
    if mark.verdict.ok:
        return "✓"
    return str(verdict_text(mark.verdict, mark.question.challenge.rules))


def _rows(marks: Marks) -> Iterator[Sequence[object]]:
    header: list[object] = [tr("Pupil"), tr("Score")]
    for question in marks.questions:
        header += [f"({question.number}) {challenge_text(question.challenge)}", tr("Verdict")]
    yield header
    for each in marks.pupils:
        row: list[object] = [each.pupil.name, each.score]
        for mark in each.marks:
            row += [mark.answer, mark_text(mark)]
        yield row


def _lines(marks: Marks) -> Iterator[str]:
    for each in marks.pupils:
        yield f"{printable(each.pupil.name)}: {each.score} / {marks.total}"
        for mark in each.marks:
            if not mark.verdict.ok:
                yield f"  {mark.question.number}. {mark_text(mark)}"
    yield from marks_summary(marks)
