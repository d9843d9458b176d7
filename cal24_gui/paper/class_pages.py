"""Draws a class's marks as a grid, with a row for each pupil and a column for each question."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPen

from cal24_gui.paper.paper import (
    FINE,
    INK,
    RIGHT,
    Drawing,
    Paper,
    printed_area,
    printed_font,
    text_width,
)
from cal24_gui.teach.classes.marks import Marked, Marks
from cal24_gui.teach.papers.sheet import VERSIONS, question_key
from cal24_gui.words.language import tr
from cal24_gui.words.sheet import DOT, printable

_PUPILS, _QUESTIONS = 50, 20  # The most pupils and questions that a page holds.
_HEAD, _FOOT, _TALLEST_ROW = 46, 24, 22
_WIDEST_NAME, _NARROWEST_MARK = 150, 14.5
_SIZE, _SMALLEST_SIZE = 9, 6
_RIGHT, _HALF, _WRONG = "✓", "½", "×"
_SIGNS = {1.0: _RIGHT, 0.5: _HALF, 0.0: _WRONG}
_SHADES = {_HALF: QColor("#e8e8e8"), _WRONG: QColor("#c4c4c4")}  # Misses show at a glance.
_CENTRE = Qt.AlignmentFlag.AlignHCenter


class _Column(NamedTuple):
    header: str
    cells: Sequence[str]  # Each pupil of the class has one.
    foot: str
    width: float
    is_name: bool = False
    is_marks: bool = False


def class_pages(marks: Marks, title: str, paper: str) -> Iterator[Drawing]:
    """Every page has the names, scores and ranks, so that it can be read by itself."""
    area = printed_area(paper)
    parts = list(
        product(_runs(len(marks.pupils), _PUPILS), _runs(len(marks.questions), _QUESTIONS))
    )
    for number, (rows, places) in enumerate(parts, 1):
        columns = _columns(marks, places, area.width())
        yield partial(_draw_page, marks, title, columns, rows, f"{number} / {len(parts)}", area)


def _runs(count: int, most: int) -> list[range]:
    return [range(start, min(start + most, count)) for start in range(0, max(count, 1), most)]


def _columns(marks: Marks, places: range, width: float) -> list[_Column]:
    pupils, before, after = marks.pupils, [], _result_columns(marks)
    if any(numbers := [printable(each.pupil.number) for each in pupils]):
        widest = max(text_width(number, _SIZE) for number in numbers)
        before.append(_Column(tr("No.", "a pupil's number"), numbers, "", min(max(26, widest), 52)))
    between = []
    if len(marks.versions) > 1:
        letters = [VERSIONS[each.pupil_answers.version] if each.marks else "" for each in pupils]
        between.append(_Column(tr("Ver.", "a pupil's version of a paper"), letters, "", 24))
    spare = width - sum(column.width for column in before + between + after)
    name_width = min(_WIDEST_NAME, spare - _NARROWEST_MARK * len(places))
    names = [printable(each.pupil.name) for each in pupils]
    before.append(_Column(tr("Name"), names, tr("Right (%)"), name_width, is_name=True))
    signs = [_signs(marks, pupil) for pupil in pupils]
    for place in places:
        share = marks.share_right(place)
        header = str(marks.questions[place].number)
        foot = "" if share is None else f"{100 * share:.0f}"
        cells = [each.get(place, "") for each in signs]
        mark_width = (spare - name_width) / len(places)
        between.append(_Column(header, cells, foot, mark_width, is_marks=True))
    return before + between + after


def _result_columns(marks: Marks) -> list[_Column]:
    scores, ranks = [], []
    for pupil in marks.pupils:
        if pupil.marks:
            scores.append(str(pupil.score))
        else:
            scores.append(tr("absent", "in place of a score") if pupil.pupil_answers.absent else "")
        ranks.append(str(marks.rank(pupil)) if pupil.marks else "")
    return [_Column(tr("Score"), scores, "", 34), _Column(tr("Rank"), ranks, "", 28)]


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
        parts.append(average.format(average=marks.average, total=marks.total))
    parts.append(tr("Marked: {count}").format(count=len(marks.marked)))
    if absent := len([each for each in marks.pupils if each.pupil_answers.absent]):
        parts.append(tr("Absent: {count}").format(count=absent))
    if waiting := len(marks.pupils) - len(marks.marked) - absent:
        parts.append(tr("Not marked yet: {count}").format(count=waiting))
    return DOT.join(parts)


def _legend(marks: Marks) -> str:
    signs = tr("{right} right    {half} half marks    {wrong} wrong")
    parts = [signs.format(right=_RIGHT, half=_HALF, wrong=_WRONG)]
    if len(marks.versions) > 1:
        parts.append(tr("Questions are numbered as in version A."))
    return DOT.join([*parts, "Cal24"])


def _draw_page(
    marks: Marks,
    title: str,
    columns: Sequence[_Column],
    rows: range,
    page_number: str,
    area: QRectF,
    paper: Paper,
) -> None:
    left, top, width = area.left(), area.top(), area.width()
    paper.text(QRectF(left, top, width, 26), printable(title), 16, bold=True, wrap=True)
    paper.text(QRectF(left, top + 26, width, 16), _summary(marks), 10)
    row_height = min(_TALLEST_ROW, (area.height() - _HEAD - _FOOT) / (len(rows) + 2))
    for column in columns:
        _draw_column(column, rows, QRectF(left, top + _HEAD, column.width, row_height), paper)
        left += column.width
    paper.painter.setPen(QPen(INK, 0.9))  # The eye follows a row more easily in bands of five.
    for line in {0, *range(1, len(rows) + 1, 5), len(rows) + 1, len(rows) + 2}:
        y = top + _HEAD + line * row_height
        paper.painter.drawLine(QLineF(area.left(), y, area.right(), y))
    foot = QRectF(area.left(), area.bottom() - 16, width, 16)
    paper.text(foot.adjusted(0, 0, -44, 0), _legend(marks), 8)
    paper.text(foot, page_number, 8, align=RIGHT)


def _draw_column(column: _Column, rows: range, first: QRectF, paper: Paper) -> None:
    texts = [column.header, *(column.cells[row] for row in rows), column.foot]
    for line, text in enumerate(texts):
        box = first.translated(0, line * first.height())
        is_shaded = column.is_marks and text in _SHADES
        if is_shaded:
            paper.painter.fillRect(box, _SHADES[text])
        paper.painter.setPen(QPen(INK, 0.25))
        paper.painter.drawRect(box)
        bold = is_shaded or line in (0, len(texts) - 1)
        if column.is_name:
            inside = box.adjusted(3, 0, -2, 0)
            paper.text(inside, _shortened(text, inside.width()), _SIZE, bold)
        else:
            paper.text(box.adjusted(1, 0, -1, 0), text, _SIZE, bold, _CENTRE)


def _shortened(name: str, width: float) -> str:
    """A long name shrinks to fit, but loses its end before it gets too small to read."""
    font = printed_font(_SMALLEST_SIZE, bold=False)
    return QFontMetricsF(font).elidedText(name, Qt.TextElideMode.ElideRight, width * FINE)
