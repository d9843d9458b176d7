"""A class as a table: pupils by questions while marking, and pupils by papers afterwards."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QStandardItemModel
from PySide6.QtWidgets import QStyledItemDelegate, QTableView

from cal24_gui.paper.typeset import sized_font
from cal24_gui.teach.classes.marks import Mark, Marked, Marks, Pupil
from cal24_gui.teach.classes.report import ClassReport
from cal24_gui.teach.papers.sheet import VERSIONS
from cal24_gui.ui import theme
from cal24_gui.ui.widgets.kept_words import record_day, record_name
from cal24_gui.ui.widgets.tables import (
    CELL_INDENT,
    CellOption,
    Index,
    Role,
    paint_cell_text,
    plain_tip,
    style_table,
)
from cal24_gui.ui.worksheets.words import techniques_text
from cal24_gui.words.language import tr
from cal24_gui.words.lists import challenge_text
from cal24_gui.words.marks import mark_text
from cal24_gui.words.sheet import printable

NAME, VERSION, FIRST_QUESTION = 1, 2, 3
FIRST_PAPER = 4


class Cell(NamedTuple):
    text: str = ""
    tone: str = ""  # It is "wrong", "quiet" or "strong".
    tip: str = ""


_EMPTY = Cell()


class ClassGrid(QTableView):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.cells = _Model(self)
        self.setModel(self.cells)
        self.setItemDelegate(_CellPainter(self.cells))
        self.setAccessibleName(name)
        style_table(self, row_height=32)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        self.horizontalHeader().setMinimumSectionSize(20)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)

    def sizeHintForColumn(self, column: int) -> int:
        """Qt's own way would ask the model about every cell, several times over."""
        cells = {row[column] for row in self.cells.rows}
        widths = (QFontMetrics(_font(tone)).horizontalAdvance(text) for text, tone, _ in cells)
        return max(widths, default=0) + 2 * CELL_INDENT


class _Model(QStandardItemModel):
    """It holds no items. Its base only keeps the size, which Qt asks for several times a cell."""

    def __init__(self, view: ClassGrid) -> None:
        super().__init__(view)
        self.headers: Sequence[Cell] = ()
        self.rows: Sequence[Sequence[Cell]] = ()
        self.current = -1  # This row is the selected pupil's.
        self._view = view

    def show_rows(self, headers: Sequence[Cell], rows: Sequence[Sequence[Cell]]) -> None:
        if (len(headers), len(rows)) != (self.columnCount(), self.rowCount()):
            self.clear()  # It loses the teacher's place, so it is only for a new shape.
        self.headers, self.rows = headers, rows
        self.setColumnCount(len(headers))
        self.setRowCount(len(rows))
        self._view.viewport().update()
        if headers:
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(headers) - 1)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        # The later headers are no taller, and Qt would ask ten questions to measure each of them.
        if role == Role.SizeHintRole and section > FIRST_PAPER:
            return QSize(0, 0)
        text, _, tip = self.headers[section]
        if role == Role.ToolTipRole:
            return plain_tip(tip)
        return text if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = 0) -> Any:
        text, _, tip = self.rows[index.row()][index.column()]
        match role:
            case Role.DisplayRole:
                return text
            case Role.ToolTipRole:
                return plain_tip(tip)
            case Role.AccessibleDescriptionRole:
                return tip
        return None


class _CellPainter(QStyledItemDelegate):
    def __init__(self, model: _Model) -> None:
        super().__init__(model)
        self._model = model
        self._fonts = {tone: _font(tone) for tone in ("", "wrong", "quiet", "strong")}

    def paint(self, painter: QPainter, option: CellOption, index: Index) -> None:
        row, column, area, colors = index.row(), index.column(), option.rect, theme.colors()
        text, tone, _ = self._model.rows[row][column]
        if tone == "wrong":
            painter.fillRect(area, QColor(colors.warning_tint))
        elif row == self._model.current:
            painter.fillRect(area, QColor(colors.tint))
        ink = {"wrong": colors.warning, "quiet": colors.muted}.get(tone, colors.text)
        paint_cell_text(painter, area, text, self._fonts[tone], ink, centred=column != NAME)


def _font(tone: str) -> QFont:
    return sized_font(13 if tone == "quiet" else 15, bold=tone in ("wrong", "strong"))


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
        *questions,
        Cell(tr("Score")),
    ]
    rows = []
    for each in marks.pupils:
        cells = list(map(_mark_cell, each.marks)) or [Cell()] * len(questions)
        tip = tr("Click to mark the pupil absent, or back again")
        score = (
            Cell(f"{each.score:g}", "strong", tip)
            if each.marks
            else Cell(_no_score(each), "quiet", tip)
        )
        version = Cell(
            VERSIONS[each.pupil_answers.version], "quiet", tr("Click for the next version")
        )
        rows.append([*_pupil_cells(each.pupil), version, *cells, score])
    grid.cells.show_rows(headers, rows)
    grid.setColumnHidden(VERSION, len(marks.versions) == 1)
    grid.horizontalHeader().setDefaultSectionSize(48)
    for column, width in ((NAME, 110), (VERSION, 60), (len(headers) - 1, 64)):
        grid.setColumnWidth(column, width)
    grid.resizeColumnToContents(0)


def show_report(grid: ClassGrid, report: ClassReport) -> None:
    """The latest paper comes first, so that it is visible without scrolling."""
    papers = report.papers[::-1]
    headers = [
        Cell(tr("No.", "a pupil's number")),
        Cell(tr("Name", "a pupil's")),
        Cell(tr("Weak techniques")),
        Cell(tr("Overall")),
    ]
    for each in papers:
        name = record_name(each.paper) + (
            f" {each.sheet_number + 1}" if each.sheet.sheets > 1 else ""
        )
        short = grid.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, 124)
        average = tr("average {score:.1f}").format(score=each.average)
        headers.append(Cell(f"{short}\n{record_day(each.day)}\n{average}", tip=name))
    rows = []
    for member, share, weak in report.pupils:
        number, who = _pupil_cells(member.pupil)
        if member.has_left:
            who = Cell(tr("{name} (left)").format(name=who.text), "quiet", who.tip)
        techniques = Cell(techniques_text(weak[:2]), "quiet", techniques_text(weak))
        scores = [
            _score_cell(each.scores[member.key], each.total)
            if member.key in each.scores
            else _EMPTY
            for each in papers
        ]
        rows.append([number, who, techniques, _share_cell(share)._replace(tone="strong"), *scores])
    grid.cells.show_rows(headers, rows)
    grid.horizontalHeader().setDefaultSectionSize(132)
    for column in range(FIRST_PAPER):
        grid.resizeColumnToContents(column)


def _pupil_cells(pupil: Pupil) -> list[Cell]:
    return [Cell(pupil.number[:14], "quiet"), Cell(printable(pupil.name)[:30], tip=pupil.name)]


def _score_cell(score: float | None, total: int) -> Cell:
    return Cell(tr("absent"), "quiet") if score is None else _out_of(score, total)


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
    return Cell("" if share is None else f"{share:.0%}", "quiet")


def _no_score(marked: Marked) -> str:
    return tr("absent") if marked.pupil_answers.absent else ""
