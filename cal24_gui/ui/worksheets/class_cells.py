"""Fills the grid: pupils by questions while marking, and pupils by papers afterwards."""

from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QMenu

from cal24_gui.paper.typeset import sized_font
from cal24_gui.teach.classes.marks import Mark, Marked, Marks, Pupil, rounded
from cal24_gui.teach.classes.report import EXCEL_PERCENT, PASS_PERCENT, ClassReport, PaperMarks
from cal24_gui.teach.papers.sheet import VERSIONS
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.widgets.choices import add_check
from cal24_gui.ui.widgets.kept_words import record_day
from cal24_gui.ui.worksheets.class_grid import Cell, ClassGrid
from cal24_gui.ui.worksheets.words import techniques_text
from cal24_gui.words.language import tr
from cal24_gui.words.lists import challenge_text
from cal24_gui.words.marks import mark_text
from cal24_gui.words.sheet import printable, sitting_name

VERSION, SCORE, FIRST_QUESTION = 2, 3, 4
_RANK, _WEAK, FIRST_PAPER = 3, 4, 5

_PAPER_WIDTH = 136
_EMPTY = Cell()


def add_ranks_choice(menu: QMenu, settings: Settings) -> None:
    menu.addSeparator()
    action = add_check(menu, tr("With ranks"), lambda on: setattr(settings, "with_ranks", on))
    menu.aboutToShow.connect(lambda: action.setChecked(settings.with_ranks))


def show_marks(grid: ClassGrid, marks: Marks) -> None:
    shares = [_share_cell(marks.share_right(at)).text for at in range(len(marks.questions))]
    questions = [
        Cell(f"{each.number}\n{share}", tip=challenge_text(each.challenge))
        for each, share in zip(marks.questions, shares, strict=True)
    ]
    headers = [
        Cell(tr("No.", "a pupil's number")),
        Cell(tr("Name", "a pupil's")),
        Cell(tr("Version")),
        Cell(tr("Score")),
        *questions,
    ]
    rows = [_marked_row(each, len(questions)) for each in marks.pupils]
    grid.fills_width = True
    grid.show_rows(headers, rows, hidden=VERSION if len(marks.versions) == 1 else None)


def _marked_row(marked: Marked, count: int) -> list[Cell]:
    letter, tip = (
        VERSIONS[marked.pupil_answers.version],
        tr("Click to mark the pupil absent, or back again"),
    )
    cells = [*_pupil_cells(marked.pupil), Cell(letter, "quiet", tr("Click for the next version"))]
    if marked.pupil_answers.absent:
        cells += [Cell(tr("absent"), tip=tip), *[Cell("–")] * count]
        return [cell._replace(tone="absent") for cell in cells]
    if not marked.marks:
        return [*cells, Cell(tip=tip), *[_EMPTY] * count]
    return [*cells, Cell(f"{marked.score:g}", "strong", tip), *map(_mark_cell, marked.marks)]


def show_report(grid: ClassGrid, report: ClassReport, with_ranks: bool) -> None:
    """The latest paper comes first, so that it is visible without scrolling."""
    papers = report.papers[::-1]
    headers = [
        Cell(tr("No.", "a pupil's number")),
        Cell(tr("Name", "a pupil's")),
        Cell(tr("Overall")),
        Cell(tr("Rank")),
        Cell(tr("Weak techniques")),
        *(_paper_header(each, QFontMetrics(sized_font(13, bold=True))) for each in papers),
    ]
    rows = []
    for member, share, rank, weak in report.pupils:
        number, who = _pupil_cells(member.pupil)
        if member.has_left:
            who = Cell(tr("{name} (left)").format(name=who.text), "quiet", who.tip)
        overall = Cell("" if share is None else f"{share:.1%}", "strong")
        techniques = Cell(techniques_text(weak[:1]), "quiet", techniques_text(weak))
        scores = [
            _score_cell(each.scores[member.key], each.total)
            if member.key in each.scores
            else _EMPTY
            for each in papers
        ]
        rows.append([number, who, overall, Cell(str(rank or ""), "quiet"), techniques, *scores])
    grid.view.horizontalHeader().setDefaultSectionSize(_PAPER_WIDTH)
    grid.show_rows(headers, rows, hidden=None if with_ranks else _RANK)
    grid.view.resizeColumnToContents(_WEAK)


def _paper_header(paper: PaperMarks, metrics: QFontMetrics) -> Cell:
    name = sitting_name(paper.sheet, paper.sitting.sheet_number)
    lines = [metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, _PAPER_WIDTH - 6)]
    if paper.average is not None:
        lines.append(tr("average {score:.1f}").format(score=rounded(paper.average, 1)))
        texts = {PASS_PERCENT: tr("pass {share:.0%}"), EXCEL_PERCENT: tr("excel {share:.0%}")}
        for percent, text in texts.items():
            lines.append(text.format(share=rounded(paper.share_reaching(percent) or 0, 2)))
    return Cell("\n".join(lines), tip=f"{name}  {record_day(paper.day)}")


def _pupil_cells(pupil: Pupil) -> list[Cell]:
    return [Cell(pupil.number[:14], "quiet"), Cell(printable(pupil.name)[:30], tip=pupil.name)]


def _score_cell(score: float | None, total: int) -> Cell:
    return Cell(tr("absent"), "absent") if score is None else _out_of(score, total)


@lru_cache(maxsize=1024)  # A year's report has tens of thousands of cells, and few different ones.
def _out_of(score: float, total: int) -> Cell:
    return Cell(f"{score:g} / {total}")


def _mark_cell(mark: Mark) -> Cell:
    tip = f"{mark.answer}  {mark_text(mark)}" if mark.answer else ""
    if mark.is_unreadable:
        return Cell("?", "wrong", tip)
    if mark.credit == 1:
        return Cell("✓", "quiet", tip)
    return Cell("½" if mark.credit else "×", "wrong", tip)


def _share_cell(share: float | None) -> Cell:
    return Cell("" if share is None else f"{rounded(share, 2):.0%}", "quiet")
