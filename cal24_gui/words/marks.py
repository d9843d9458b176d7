"""A marked class in words, and as a file."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cal24_gui.core.reasons import Reason
from cal24_gui.files.writing.document import Content, Document
from cal24_gui.teach.classes.marks import Mark, Marked, Marks, Ruling
from cal24_gui.teach.classes.reading.export import (
    QUESTIONS_HEADER,
    SIGNS,
    questions_cell,
    rulings_cell,
)
from cal24_gui.teach.classes.reading.rows import ClassTable
from cal24_gui.teach.papers.sheet import VERSIONS
from cal24_gui.words.language import listed, tr
from cal24_gui.words.lists import challenge_text
from cal24_gui.words.reasons import verdict_text
from cal24_gui.words.sheet import printable, printing_name
from cal24_gui.words.techniques import technique_names


def how_it_was_read(table: ClassTable) -> list[str]:
    notes, sheet = _version_notes(table), table.source.sheet
    if table.export_column is not None and not sheet:
        notes.append(tr("These marks were exported by Cal24, and keep their rules and points."))
    if table.numbered and not table.chosen:
        column, place = next(iter(table.asked.items()))
        note = tr("The columns are taken by their numbers: “{header}” is question {number}.")
        notes.append(note.format(header=table.headers[column][:24], number=place + 1))
    if not table.rows:
        notes.append(tr("There are no answers under the headers."))
    elif table.name_column is None:
        notes.append(tr("No column has names, so the pupils are numbered."))
    notes += _tick_notes(table)
    pupils = Counter(pupil for pupil, _ in table.scripts)
    if nameless := sum(count for pupil, count in pupils.items() if not pupil.name):
        notes.append(tr("Rows with no name, marked all the same: {count}.").format(count=nameless))
    if twice := [each.name[:24] for each, count in pupils.items() if count > 1 and each.name]:
        notes.append(tr("In more than one row: {names}.").format(names=listed(twice, most=8)))
    if hidden := [str(row.line) for row in table.rows if row.hidden]:
        note = tr("Hidden rows, marked all the same: {rows}.")
        notes.append(note.format(rows=listed(hidden, most=8)))
    if sheet and (lacking := len(table.candidates) - len(table.versions[0])):
        notes.append(tr("Questions of the sheet with no column: {count}.").format(count=lacking))
    if table.passed_over:
        headers = listed((f"“{header[:24]}”" for header in table.passed_over), most=8)
        notes.append(tr("Columns passed over: {headers}.").format(headers=headers))
    if table.other_tables > 0:
        note = tr("Other sheets or tables in the file, not read: {count}.")
        notes.append(note.format(count=table.other_tables))
    return notes


def _version_notes(table: ClassTable) -> list[str]:
    """Says which version a row was taken for, wherever the table itself does not."""
    sheet, printing = table.source.sheet, table.source.printing
    if not sheet or sheet.printing_count == 1:
        return []
    usual, by_cards = [], []
    for row, (pupil, script) in zip(table.rows, table.scripts, strict=True):
        if table.gives_version(row) or not script.is_marked:
            continue
        if script.version == table.usual_version:
            usual.append(pupil.name[:24])
        else:
            by_cards.append(f"{pupil.name[:24]} ({VERSIONS[script.version]})")
    notes, name = [], printing_name(sheet, printing)
    if table.version_column is None and not by_cards:
        return [tr("Marked as {printing}.").format(printing=name)]
    if by_cards:
        note = tr("The cards in their answers show the version of: {names}.")
        notes.append(note.format(names=listed(by_cards, most=8)))
    if usual:
        note = tr("With no version given, marked as {printing}: {names}.")
        notes.append(note.format(printing=name, names=listed(usual, most=8)))
    elif sheet.sheets > 1:
        name = printing_name(replace(sheet, versions=1), printing // sheet.versions)
        notes.append(tr("Marked as {printing}.").format(printing=name))
    return notes


def _tick_notes(table: ClassTable) -> list[str]:
    """A pupil may type a tick into a form, and a teacher may leave right answers unticked."""
    if table.export_column is not None or not table.asked:
        return []
    notes = []
    ticked = [(pupil, script) for pupil, script in table.scripts if script.rulings]
    if ticked and not table.has_only_ticks:
        note = tr("Ticks and crosses are taken as your own marks for: {names}.")
        notes.append(note.format(names=listed((each.name[:24] for each, _ in ticked), most=8)))
    if gaps := sum(script.rulings.count(None) for _, script in ticked if not script.answers):
        notes.append(
            tr("Empty cells among the ticks, counted as wrong: {count}.").format(count=gaps)
        )
    return notes


def marks_summary(marks: Marks) -> list[str]:
    found = []
    if hardest := marks.hardest_questions[:5]:
        item = tr("no. {number} ({share:.0%})")
        items = [item.format(number=marks.questions[i].number, share=share) for i, share in hardest]
        found.append(tr("Hardest questions, by the share right: {list}").format(list=listed(items)))
    if weakest := marks.hardest_techniques[:3]:
        items = [f"{technique_names()[each]} ({share:.0%})" for each, share in weakest]
        found.append(tr("Hardest techniques: {list}").format(list=listed(items)))
    if marks.use_other_cards:
        found.append(tr("Most answers use other cards. Is this the right sheet and version?"))
    if marks.unreadable:
        note = tr("Answers that could not be read, and count as wrong: {count}")
        found.append(note.format(count=marks.unreadable))
    return found


def mark_text(mark: Mark) -> str:
    if mark.verdict.ok:
        return SIGNS[Ruling.RIGHT]
    reason = str(verdict_text(mark.verdict, mark.question.challenge.rules))
    if mark.ruling is not Ruling.HALF:
        return reason
    if mark.verdict.reason is Reason.MARKED_WRONG:
        reason = tr("Half marks.")
    return f"{SIGNS[Ruling.HALF]} {reason}"


def marks_document(marks: Marks) -> Document:
    widths = [16, 8, *[30, 34] * len(marks.questions), 10, 9, 24, 24]
    rows, lines = _rows(marks), _lines(marks)
    return Document(Content.MARKS, rows, widths, lines, _json(marks))


def _json(marks: Marks) -> Iterator[str]:
    pupils = [
        {
            "pupil": each.pupil.name,
            "score": each.score if each.marks else None,
            "verdicts": [mark.verdict.reason for mark in each.marks],
            "number": each.pupil.number,
            "version": VERSIONS[each.script.version],
        }
        for each in marks.pupils
    ]
    yield json.dumps(pupils, ensure_ascii=False, indent=1) + "\n"


def _rows(marks: Marks) -> Iterator[Sequence[object]]:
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
        version = each.script.version
        row += [each.pupil.number, VERSIONS[version], rulings_cell(each.marks), questions[version]]
        yield row


def _versions_used(marks: Marks) -> list[int]:
    return sorted({each.script.version for each in marks.marked}) or [0]


def _score_cell(pupil: Marked) -> float | str:
    if pupil.script.absent:
        return tr("Absent")
    return pupil.score if pupil.marks else ""


def _lines(marks: Marks) -> Iterator[str]:
    has_versions = len(_versions_used(marks)) > 1
    for each in marks.pupils:
        name = printable(each.pupil.name)
        if not each.marks:
            state = tr("Absent") if each.script.absent else tr("Not marked")
            yield f"{name}: {state}"
            continue
        if has_versions:
            name += f" ({VERSIONS[each.script.version]})"
        yield f"{name}: {each.score} / {marks.total}"
        for mark in each.marks:
            if not mark.verdict.ok:
                yield f"  {mark.question.number}. {mark_text(mark)}"
    yield from marks_summary(marks)
