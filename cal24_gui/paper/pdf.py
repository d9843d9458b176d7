"""Breaks a booklet into pages and draws them, for a PDF, the preview and the printer alike."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import BinaryIO, NamedTuple

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, Qt
from PySide6.QtGui import QPageSize, QPdfWriter

from cal24_gui.core.tasks import CancelCheck
from cal24_gui.paper import booklet as model
from cal24_gui.paper.bands import Band, Page, height_of, paginate, placed
from cal24_gui.paper.blocks import GUTTER, leaflet_bands, side_by_side
from cal24_gui.paper.booklet import (
    MARGIN,
    WHOLE,
    Booklet,
    Leaflet,
    Part,
    Questions,
)
from cal24_gui.paper.paper import (
    RIGHT,
    SIZES,
    Drawing,
    Paper,
    paper_size,
    print_pages,
    printed_area,
    text_width,
)
from cal24_gui.paper.typeset import load_fonts
from cal24_gui.teach.papers.sheet import Sheet

_FULL_HEAD, _RUNNING_HEAD = 81, 34
_NAME_BLANK, _NAME_EXTRA = 1, 40  # The pupil's name is the second blank, and is this much wider.


class SheetPage(NamedTuple):
    draw: Drawing
    questions: Mapping[tuple[int, int], QRectF]  # Each is found by its printing and its number.


def write_pages(
    pages: Iterable[Drawing], title: str, paper: str, file: BinaryIO, check_cancelled: CancelCheck
) -> None:
    load_fonts()
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(SIZES[paper]))
    writer.setPageMargins(QMarginsF())
    writer.setTitle(title)
    writer.setCreator("Cal24")
    print_pages(pages, paper, writer, check_cancelled)
    file.write(buffer.data().data())


def sheet_pages(sheet: Sheet, check_cancelled: CancelCheck, part: Part = WHOLE) -> list[SheetPage]:
    """Gives what is previewed and printed."""
    return list(booklet_pages(model.sheet_booklet(sheet, part, check_cancelled)))


def prints_twice(leaflet: Leaflet, paper_name: str) -> bool:
    """Word follows this too. Its rows are no taller than those that are measured here."""
    if not leaflet.twice_if_short:
        return False
    return _FULL_HEAD + height_of(leaflet_bands(leaflet)) <= _upper_half(paper_name).height()


def _upper_half(paper_name: str) -> QRectF:
    width, height = model.PAPER_SIZES[paper_name]
    half = QRectF(0, 0, width, height / 2)
    return half.adjusted(MARGIN, model.HALF_PAGE_TOP, -MARGIN, -model.HALF_PAGE_BOTTOM)


def _leaflet_pages(leaflet: Leaflet, paper_name: str) -> Iterable[Page]:
    """Questions are set tighter if that saves a page."""
    area = _area(paper_name)
    first, later = (_body(leaflet, area, number).height() for number in (1, 2))
    pages = paginate(leaflet_bands(leaflet), first, later, leaflet.columns)
    if not leaflet.blanks:
        return pages
    tight = paginate(leaflet_bands(leaflet, tight=True), first, later)
    return min(list(pages), list(tight), key=len)


def _placed_bands(
    leaflet: Leaflet, page: Page, area: QRectF, number: int
) -> Iterator[tuple[Band, QRectF]]:
    columns = side_by_side(_body(leaflet, area, number), leaflet.columns)
    for bands, column in zip(page, columns, strict=False):
        yield from placed(bands, column)


def booklet_pages(booklet: Booklet) -> Iterator[SheetPage]:
    area, number = _area(booklet.paper), 0
    for leaflet in booklet.leaflets:
        if booklet.two_sided and number % 2:
            yield SheetPage(lambda paper: None, {})  # The back of the last leaflet stays blank.
        if prints_twice(leaflet, booklet.paper):
            number, page = 1, [list(leaflet_bands(leaflet))]
            boxes = _question_boxes(leaflet, page, _upper_half(booklet.paper), number)
            yield SheetPage(partial(_draw_halves, leaflet, page, booklet.paper), boxes)
            continue
        pages, of_total = _leaflet_pages(leaflet, booklet.paper), ""
        if leaflet.counts_pages:
            pages = list(pages)
            of_total = f" / {len(pages)}"
        for number, page in enumerate(pages, 1):
            draw = partial(_draw_page, leaflet, page, area, number, of_total)
            yield SheetPage(draw, _question_boxes(leaflet, page, area, number))


def word_pages(leaflet: Leaflet, paper_name: str) -> Iterator[list[tuple[Band, float]]]:
    """Gives each page's bands with their heights, so that Word breaks its pages alike."""
    if prints_twice(leaflet, paper_name):
        yield [(band, band.height) for band in leaflet_bands(leaflet)]
        return
    for number, page in enumerate(_leaflet_pages(leaflet, paper_name), 1):
        boxes = _placed_bands(leaflet, page, _area(paper_name), number)
        yield [(band, box.height()) for band, box in boxes]


def _area(paper_name: str) -> QRectF:
    return printed_area(paper_name).adjusted(0, 0, 0, -22)  # The footer stands below this.


def _body(leaflet: Leaflet, area: QRectF, number: int) -> QRectF:
    return area.adjusted(0, _FULL_HEAD if leaflet.blanks and number == 1 else _RUNNING_HEAD, 0, 0)


def _question_boxes(
    leaflet: Leaflet, page: Page, area: QRectF, number: int
) -> dict[tuple[int, int], QRectF]:
    boxes = {}
    for band, box in _placed_bands(leaflet, page, area, number):
        if isinstance(row := band.source, Questions):
            for question, cell in zip(row.questions, side_by_side(box, row.columns), strict=False):
                boxes[leaflet.printing, question.number] = cell
    return boxes


def _draw_page(
    leaflet: Leaflet, page: Page, area: QRectF, number: int, of_total: str, paper: Paper
) -> None:
    _draw_head_and_body(leaflet, page, area, number, paper)
    foot = QRectF(area.left(), area.bottom() + 8, area.width(), 22)
    paper.text(foot.adjusted(0, 0, -44, 0), leaflet.footer, 7.5, wrap=True)
    paper.text(foot, f"{number}{of_total}", 8, align=RIGHT)


def _draw_halves(leaflet: Leaflet, page: Page, paper_name: str, paper: Paper) -> None:
    upper, middle = _upper_half(paper_name), paper_size(paper_name).height() / 2
    for area in (upper, upper.translated(0, middle)):
        _draw_head_and_body(leaflet, page, area, 1, paper)
        foot = QRectF(area.left(), area.bottom(), area.width(), 20)
        paper.text(foot, leaflet.footer, 7.5, wrap=True)
    paper.rule(upper.left(), upper.right(), middle, Qt.PenStyle.DashLine)


def _draw_head_and_body(
    leaflet: Leaflet, page: Page, area: QRectF, number: int, paper: Paper
) -> None:
    left, top, width = area.left(), area.top(), area.width()
    if leaflet.blanks and number == 1:
        _draw_full_head(leaflet, paper, area)
    else:
        paper.text(QRectF(left, top, width, 26), leaflet.title, 14, bold=True, wrap=True)
        paper.rule(left, area.right(), top + 28)
    for band, box in _placed_bands(leaflet, page, area, number):
        band.draw(paper, box)


def _draw_full_head(leaflet: Leaflet, paper: Paper, area: QRectF) -> None:
    left, top, width = area.left(), area.top(), area.width()
    aside = min(190, text_width(leaflet.subtitle, 9) + 2)
    paper.text(QRectF(left, top, width - aside - 14, 40), leaflet.title, 21, bold=True, wrap=True)
    subtitle_box = QRectF(area.right() - aside, top, aside, 40)
    paper.text(subtitle_box, leaflet.subtitle, 9, align=RIGHT, wrap=True)
    x, usual = left, (width + GUTTER - _NAME_EXTRA) / len(leaflet.blanks)
    for place, name in enumerate(leaflet.blanks):
        step = usual + _NAME_EXTRA if place == _NAME_BLANK else usual
        paper.text(QRectF(x, top + 52, 60, 16), name, 10.5)
        paper.rule(x + text_width(name, 10.5) + 4, x + step - GUTTER, top + 66)
        x += step
    paper.rule(left, area.right(), top + 78)
