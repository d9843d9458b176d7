"""A marked class in words: how its table was read, each mark, and what was hardest."""

from collections import Counter
from dataclasses import replace

from cal24_gui.core.reasons import Reason
from cal24_gui.teach.classes.marks import Mark, Marks, Ruling
from cal24_gui.teach.classes.reading.export import SIGNS
from cal24_gui.teach.classes.reading.rows import ClassTable
from cal24_gui.teach.papers.sheet import VERSIONS
from cal24_gui.words.language import listed, tr
from cal24_gui.words.reasons import verdict_text
from cal24_gui.words.sheet import printing_name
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
    pupils = Counter(pupil for pupil, _ in table.class_answers)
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
    for row, (pupil, pupil_answers) in zip(table.rows, table.class_answers, strict=True):
        if table.gives_version(row) or not pupil_answers.is_marked:
            continue
        if pupil_answers.version == table.usual_version:
            usual.append(pupil.name[:24])
        else:
            by_cards.append(f"{pupil.name[:24]} ({VERSIONS[pupil_answers.version]})")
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
    ticked = [
        (pupil, pupil_answers)
        for pupil, pupil_answers in table.class_answers
        if pupil_answers.rulings
    ]
    if ticked and not table.has_only_ticks:
        note = tr("Ticks and crosses are taken as your own marks for: {names}.")
        notes.append(note.format(names=listed((each.name[:24] for each, _ in ticked), most=8)))
    if gaps := sum(
        pupil_answers.rulings.count(None)
        for _, pupil_answers in ticked
        if not pupil_answers.answers
    ):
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
