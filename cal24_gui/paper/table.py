"""A class as a printed table, with a row for each pupil. This is its data, with no drawing."""

from collections.abc import Sequence
from typing import NamedTuple

from cal24_gui.teach.classes.marks import Marked, Marks, Pupil, rounded
from cal24_gui.teach.classes.report import EXCEL_PERCENT, PASS_PERCENT, ClassReport, PaperMarks
from cal24_gui.teach.papers.sheet import VERSIONS, question_key
from cal24_gui.words.language import tr
from cal24_gui.words.sheet import DOT, printable, sitting_name

RIGHT_SIGN, HALF_SIGN, WRONG_SIGN = "✓", "½", "×"

_SIGNS = {1.0: RIGHT_SIGN, 0.5: HALF_SIGN, 0.0: WRONG_SIGN}

Value = str | float


class Column(NamedTuple):
    header: str
    cells: Sequence[Value]  # Each pupil has one.
    feet: Sequence[Value] = ()
    width: float = 0  # With 0, it shares the room that the others leave.


class Table(NamedTuple):
    """Every page has the columns `before` and `after`, so that it can be read by itself."""

    title: str
    paper: str
    summary: str
    legend: str
    before: Sequence[Column]  # The last of these has the names.
    between: Sequence[Column]
    after: Sequence[Column]
    most_between: int  # A page holds this many of those.
    header_lines: int = 1

    @property
    def rows(self) -> list[list[Value]]:
        """Gives the whole table, for a spreadsheet."""
        columns, depth = [*self.before, *self.between, *self.after], len(self.before[-1].feet)
        filled = ([each.header, *each.cells, *(each.feet or [""] * depth)] for each in columns)
        return [list(map(_without_point_zero, row)) for row in zip(*filled, strict=True)]


def marks_table(marks: Marks, title: str, paper: str, with_ranks: bool) -> Table:
    pupils, signs = marks.pupils, [_signs(marks, pupil) for pupil in marks.pupils]
    between = []
    for place, question in enumerate(marks.questions):
        cells = [each.get(place, "") for each in signs]
        between.append(Column(str(question.number), cells, [_percent(marks.share_right(place), 0)]))
    after = [Column(tr("Score"), list(map(_score, pupils)), width=34)]
    legend = tr("{right} right    {half} half marks    {wrong} wrong")
    legend = legend.format(right=RIGHT_SIGN, half=HALF_SIGN, wrong=WRONG_SIGN)
    if len(marks.versions) > 1:
        letters = [VERSIONS[each.pupil_answers.version] if each.marks else "" for each in pupils]
        after.insert(0, Column(tr("Ver.", "a pupil's version of a paper"), letters, width=24))
        legend += DOT + tr("Questions are numbered as in version A.")
    if with_ranks:
        ranks: list[Value] = [marks.rank(each) if each.marks else "" for each in pupils]
        after.append(Column(tr("Rank"), ranks, width=28))
    before = _pupil_columns([each.pupil for each in pupils], [tr("Right (%)")])
    return Table(title, paper, _summary(marks), legend, before, between, after, most_between=20)


def term_table(report: ClassReport, title: str, paper: str, with_ranks: bool) -> Table:
    members, between = [each.member for each in report.pupils], []
    for marked in report.papers:
        cells = [_term_score(marked, member.key) for member in members]
        shares = (marked.share_reaching(each) for each in (PASS_PERCENT, EXCEL_PERCENT))
        average = "" if marked.average is None else rounded(marked.average, 1)
        feet: list[Value] = [marked.total, average, *(_percent(share, 1) for share in shares)]
        between.append(Column(sitting_name(marked.sheet, marked.sitting.sheet_number), cells, feet))
    overall = [_percent(each.share, 1) for each in report.pupils]
    after = [Column(tr("Overall (%)"), overall, width=42)]
    if with_ranks:
        after.append(Column(tr("Rank"), [each.rank or "" for each in report.pupils], width=28))
    left = tr("{name} (left)")
    pupils = [
        Pupil(left.format(name=each.pupil.name), each.pupil.number) if each.has_left else each.pupil
        for each in members
    ]
    names = tr("Full marks"), tr("Average"), tr("Pass (%)"), tr("Excel (%)")
    legend = tr("Passing is {low}% of full marks, and excelling {high}%.")
    legend = legend.format(low=PASS_PERCENT, high=EXCEL_PERCENT)
    summary = tr("Overall is the mean share of full marks, over the papers that a pupil sat.")
    before = _pupil_columns(pupils, names)
    return Table(title, paper, summary, legend, before, between, after, 9, header_lines=3)


def _pupil_columns(pupils: Sequence[Pupil], feet: Sequence[str]) -> list[Column]:
    names = Column(tr("Name"), [printable(each.name) for each in pupils], feet)
    if not any(numbers := [printable(each.number) for each in pupils]):
        return [names]
    width = min(max(26, 5.6 * max(map(len, numbers))), 56)
    return [Column(tr("No.", "a pupil's number"), numbers, width=width), names]


def _without_point_zero(value: Value) -> Value:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _percent(share: float | None, digits: int) -> Value:
    return "" if share is None else rounded(100 * share, digits)


def _score(pupil: Marked) -> Value:
    if pupil.marks:
        return pupil.score
    return tr("absent", "in place of a score") if pupil.pupil_answers.absent else ""


def _term_score(marked: PaperMarks, member_key: str) -> Value:
    if member_key not in marked.scores:
        return ""
    score = marked.scores[member_key]
    return tr("absent", "in place of a score") if score is None else score


def _signs(marks: Marks, pupil: Marked) -> dict[int, str]:
    """A shuffled version's marks go under the same hands, so that a column adds up to its foot."""
    places = {question_key(each.challenge): at for at, each in enumerate(marks.questions)}
    return {
        places.get(question_key(mark.question.challenge), at): _SIGNS[mark.credit]
        for at, mark in enumerate(pupil.marks)
    }


def _summary(marks: Marks) -> str:
    parts = []
    if marks.average is not None:
        average = tr("Average: {average:.1f} / {total}")
        parts.append(average.format(average=rounded(marks.average, 1), total=marks.total))
    parts.append(tr("Marked: {count}").format(count=len(marks.marked)))
    if absent := len([each for each in marks.pupils if each.pupil_answers.absent]):
        parts.append(tr("Absent: {count}").format(count=absent))
    if waiting := len(marks.pupils) - len(marks.marked) - absent:
        parts.append(tr("Not marked yet: {count}").format(count=waiting))
    return DOT.join(parts)
