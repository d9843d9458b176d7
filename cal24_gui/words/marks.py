"""A marked class in words: how its table was read, each mark, and what was hardest."""

from collections import Counter

from cal24_gui.core.reasons import Reason
from cal24_gui.solving.reading.grid import caveats_of
from cal24_gui.teach.classes.marks import Mark, Marks, Ruling, rounded
from cal24_gui.teach.classes.reading.cells import cell_of, tick_in
from cal24_gui.teach.classes.reading.class_list import ClassList
from cal24_gui.teach.classes.reading.export import SIGNS
from cal24_gui.teach.classes.reading.rows import ClassTable
from cal24_gui.teach.papers.sheet import VERSIONS
from cal24_gui.words.files import caveat_notes
from cal24_gui.words.language import listed, tr
from cal24_gui.words.reasons import verdict_text
from cal24_gui.words.sheet import day_name, printing_name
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
    if table.dates:
        note = tr("A spreadsheet has made dates of these cells, so check their marks: {cells}.")
        notes.append(note.format(cells=listed((cell for cell, _ in table.dates), most=8)))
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
    if table.totals:
        totals = _with_and(list(map(_quoted, table.totals)))
        notes.append(tr("Passed over: {things}.").format(things=totals))
    if table.other_tables > 0:
        note = tr("Other sheets or tables in the file, not read: {count}.")
        notes.append(note.format(count=table.other_tables))
    return notes + caveat_notes(caveats_of(table.grids), reads_hidden_columns=True)


def how_list_was_read(found: ClassList) -> list[str]:
    names = _with_and([_quoted(header) for header in found.name_headers])
    notes = []
    if found.number_header:
        note = tr("Numbers are from {numbers}, and names from {names}.")
        notes.append(note.format(numbers=_quoted(found.number_header), names=names))
    elif names:
        notes.append(tr("Names are from {names}.").format(names=names))
    if found.side_by_side:
        notes.append(tr("A line is taken to have several pupils."))
    passed = [tr("a title")] if found.has_title else []
    passed += map(_quoted, [*found.other_columns, *found.other_lines])
    if passed:
        notes.append(tr("Passed over: {things}.").format(things=_with_and(passed)))
    if found.spare_rows:
        notes.append(tr("Rows with no name, passed over: {count}.").format(count=found.spare_rows))
    if found.hidden_rows:
        note = tr("Hidden rows, read all the same: {rows}.")
        notes.append(note.format(rows=listed(map(str, found.hidden_rows), most=8)))
    if found.other_tables:
        note = tr("Other sheets or tables in the file, not read: {count}.")
        notes.append(note.format(count=found.other_tables))
    return notes + caveat_notes(found.caveats, reads_hidden_columns=True)


def _quoted(text: str) -> str:
    return f"“{' '.join(text.split())[:24]}”"


def _with_and(items: list[str]) -> str:
    if not 1 < len(items) <= 8:
        return listed(items, most=8)
    return tr("{others} and {last}").format(others=listed(items[:-1]), last=items[-1])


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
        name = day_name(sheet, printing // sheet.versions)
        notes.append(tr("Marked as {printing}.").format(printing=name))
    return notes


def _tick_notes(table: ClassTable) -> list[str]:
    """A pupil may type a tick into a form, and a teacher may leave right answers unticked."""
    if table.export_column is not None or not table.asked:
        return []
    if table.has_typed_answers:
        return _typed_tick_notes(table)
    notes = []
    if typed := list(table.typed_cells()):
        note = tr("These cells are not ticks, so they are judged as answers: {cells}.")
        notes.append(note.format(cells=listed(typed, most=8)))
    if table.has_points:
        notes.append(tr("The numbers are taken as the points for each question."))
    elif table.has_only_crosses:
        notes.append(tr("There are crosses and no ticks, so an empty cell is right."))
    elif table.has_only_ticks and any(question.points > 1 for question in table.versions[0]):
        notes.append(tr("A tick or a 1 earns all of a question's points."))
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


def _typed_tick_notes(table: ClassTable) -> list[str]:
    names = [
        pupil.name[:24]
        for row, (pupil, _) in zip(table.rows, table.class_answers, strict=True)
        if any(tick_in(cell_of(row, column), only_ticks=False) for column in table.asked)
    ]
    note = tr("Among typed answers, a tick or a word such as “correct” earns no mark: {names}.")
    return [note.format(names=listed(names, most=8))] if names else []


def marks_summary(marks: Marks) -> list[str]:
    found = []
    if hardest := marks.hardest_questions[:5]:
        item = tr("no. {number} ({share:.0%})")
        items = [
            item.format(number=marks.questions[i].number, share=rounded(share, 2))
            for i, share in hardest
        ]
        found.append(tr("Hardest questions, by the share right: {list}").format(list=listed(items)))
    if weakest := marks.weak[:3]:
        items = [f"{technique_names()[each]} ({rounded(share, 2):.0%})" for each, share in weakest]
        found.append(tr("Weak techniques: {list}").format(list=listed(items)))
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
