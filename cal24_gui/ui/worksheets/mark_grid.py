"""A class as a table: pupils by questions while marking, and pupils by papers afterwards."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product, zip_longest
from typing import Any, NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QResizeEvent, QStandardItemModel
from PySide6.QtWidgets import QMenu, QStyledItemDelegate, QTableView, QWidget

from cal24_gui.paper.typeset import sized_font
from cal24_gui.teach.classes.marks import Mark, Marked, Marks, Pupil, rounded
from cal24_gui.teach.classes.report import EXCEL_PERCENT, PASS_PERCENT, ClassReport, PaperMarks
from cal24_gui.teach.papers.sheet import VERSIONS
from cal24_gui.ui import theme
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.widgets.choices import add_check
from cal24_gui.ui.widgets.controls import row
from cal24_gui.ui.widgets.kept_words import record_day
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
from cal24_gui.words.sheet import printable, sitting_name

NAME, VERSION, SCORE, FIRST_QUESTION = 1, 2, 3, 4
_RANK, WEAK, FIRST_PAPER = 3, 4, 5

_PAPER_WIDTH = 136
_FIXED = 4  # This many columns never scroll away.
_NARROWEST, _WIDEST = 38, 60  # A question's column is between these.


class Cell(NamedTuple):
    text: str = ""
    tone: str = ""  # It is "wrong", "quiet", "absent" or "strong".
    tip: str = ""


_EMPTY = Cell()


class ClassGrid(QWidget):
    """Two views of one model stand side by side, and only the second scrolls sideways."""

    clicked = Signal(int, int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName("marks")
        self.cells = _Model(self)
        self.fixed, self.view = self._views = _View(self.cells, name), _View(self.cells, name)
        self.fills_width = False  # The scrolling columns share the room, as far as they can.
        bars = [view.verticalScrollBar() for view in self._views]
        bars[0].valueChanged.connect(bars[1].setValue)
        bars[1].valueChanged.connect(bars[0].setValue)
        self.fixed.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.fixed.horizontalScrollBar().setEnabled(False)  # It only keeps the rows level.
        for view in self._views:
            view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
            view.clicked.connect(lambda index: self.clicked.emit(index.row(), index.column()))
        bar = self.view.horizontalScrollBar()
        bar.rangeChanged.connect(lambda _, most: bar.setEnabled(most > 0))
        bar.setEnabled(False)
        self.setLayout(row(self.fixed, (self.view, 1), gap=0))

    def show_rows(
        self, headers: Sequence[Cell], rows: Sequence[Sequence[Cell]], hidden: int | None
    ) -> None:
        before = self.cells.rows
        self.cells.show_rows(headers, rows)
        self._repaint(at for at, (old, new) in enumerate(zip_longest(before, rows)) if old != new)
        lines = 1 + max(header.text.count("\n") for header in headers)
        for view in self._views:
            view.horizontalHeader().setFixedHeight(12 + 19 * lines)
        for column in range(len(headers)):
            self.fixed.setColumnHidden(column, column >= _FIXED or column == hidden)
            self.view.setColumnHidden(column, column < _FIXED)
        for column in range(_FIXED):
            self.fixed.resizeColumnToContents(column)
        self.fixed.setFixedWidth(self.fixed.horizontalHeader().length() + 2)
        self._share_room()

    def show_current(self, place: int) -> None:
        """The row after it comes into sight too, so that the teacher sees who is next."""
        if place != self.cells.current:
            before, self.cells.current = self.cells.current, place
            for each in (place + 1, place) if place >= 0 else ():
                self.fixed.scrollTo(self.cells.index(each, NAME))
            self._repaint((before, place))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_room()

    def _repaint(self, places: Iterable[int]) -> None:
        """One mark changes one row, and painting all that show would take most of its time."""
        for place, view in product(places, self._views):
            top, height = view.rowViewportPosition(place), view.rowHeight(place)
            view.viewport().update(0, top, view.viewport().width(), height)

    def _share_room(self) -> None:
        if self.fills_width and (count := len(self.cells.headers) - _FIXED) > 0:
            width = (self.width() - self.fixed.maximumWidth() - 16) // count
            self.view.horizontalHeader().setDefaultSectionSize(min(max(_NARROWEST, width), _WIDEST))


class _View(QTableView):
    def __init__(self, cells: "_Model", name: str) -> None:
        super().__init__()
        self._cells = cells
        self.setModel(cells)
        self.setItemDelegate(_CellPainter(cells))
        self.setAccessibleName(name)
        style_table(self, row_height=30)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The tab takes the keys.
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        self.horizontalHeader().setMinimumSectionSize(20)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)

    def sizeHintForColumn(self, column: int) -> int:
        """Qt's own way would ask the model about every cell, several times over."""
        cells = {row[column] for row in self._cells.rows}
        widths = (QFontMetrics(_font(tone)).horizontalAdvance(text) for text, tone, _ in cells)
        return min(max(44, *widths, 0) + 3 * CELL_INDENT, 170)


class _Model(QStandardItemModel):
    """It holds no items. Its base only keeps the size, which Qt asks for several times a cell."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.headers: Sequence[Cell] = ()
        self.rows: Sequence[Sequence[Cell]] = ()
        self.current = -1  # This row is the selected pupil's.

    def show_rows(self, headers: Sequence[Cell], rows: Sequence[Sequence[Cell]]) -> None:
        if (len(headers), len(rows)) != (self.columnCount(), self.rowCount()):
            self.clear()  # It loses the teacher's place, so it is only for a new shape.
        self.headers, self.rows = headers, rows
        self.setColumnCount(len(headers))
        self.setRowCount(len(rows))
        if headers:
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(headers) - 1)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        # Only the first headers set a width, and Qt would ask ten questions to measure each.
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
        self._fonts = {tone: _font(tone) for tone in ("", "wrong", "quiet", "absent", "strong")}

    def paint(self, painter: QPainter, option: CellOption, index: Index) -> None:
        row, column, area, colors = index.row(), index.column(), option.rect, theme.colors()
        text, tone, _ = self._model.rows[row][column]
        if tone == "wrong":
            painter.fillRect(area, QColor(colors.warning_tint))
        elif row == self._model.current:
            painter.fillRect(area, QColor(colors.tint))
        elif tone == "absent":
            painter.fillRect(area, QColor(colors.sidebar))
        inks = {"wrong": colors.warning, "quiet": colors.muted, "absent": colors.muted}
        ink = inks.get(tone, colors.text)
        paint_cell_text(painter, area, text, self._fonts[tone], ink, centred=column != NAME)


def _font(tone: str) -> QFont:
    return sized_font(13 if tone in ("quiet", "absent") else 15, bold=tone in ("wrong", "strong"))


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
    grid.view.resizeColumnToContents(WEAK)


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
