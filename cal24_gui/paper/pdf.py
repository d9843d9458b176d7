"""Breaks a booklet into pages and draws them, for a PDF, the preview and the printer alike."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import BinaryIO

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, Qt
from PySide6.QtGui import QPageSize, QPdfWriter

from cal24_gui.core.tasks import CancelCheck
from cal24_gui.paper import booklet as model
from cal24_gui.paper.bands import Band, Page, draw_column, height_of, paginate
from cal24_gui.paper.booklet import MARGIN, Booklet, Leaflet, PrintedQuestion, Questions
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
from cal24_gui.paper.report import ReportLine
from cal24_gui.paper.typeset import load_fonts
from cal24_gui.teach.papers.sheet import KeyPlace, Sheet
from cal24_gui.words.notation import MARKED_FRACTION, Phrase, equation, html_of

_FULL_HEAD, _RUNNING_HEAD = 81, 34
_NAME_BLANK, _NAME_EXTRA = 1, 40  # The pupil's name is the second blank, and is this much wider.
_CARD_HEIGHT, _ROW_GAP = 28, 9
_WRITING_LINE = 25  # This is 9 mm, for a child's handwriting.
_COMPACT_ROW = 23  # 25 rows then fit on Letter too.
_ANSWER_LINE, _FRACTION_LINE, _ANSWER_GAP = 15.5, 20, 7
_LINES_KEPT_TOGETHER = 9  # A longer answer may run on into the next column.
_GUTTER = 18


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


def sheet_pages(sheet: Sheet, check_cancelled: CancelCheck) -> list[Drawing]:
    """What is previewed and printed: the questions, and the key unless it is left out."""
    key = sheet.options.key is not KeyPlace.NOWHERE
    return list(booklet_pages(model.sheet_booklet(sheet, check_cancelled, questions=True, key=key)))


def prints_twice(leaflet: Leaflet, paper_name: str) -> bool:
    """Word follows this too. Its rows are no taller than those that are measured here."""
    if not leaflet.twice_if_short:
        return False
    return _FULL_HEAD + height_of(_bands(leaflet)) <= _upper_half(paper_name).height()


def _upper_half(paper_name: str) -> QRectF:
    width, height = model.PAPER_SIZES[paper_name]
    half = QRectF(0, 0, width, height / 2)
    return half.adjusted(MARGIN, model.HALF_PAGE_TOP, -MARGIN, -model.HALF_PAGE_BOTTOM)


def booklet_pages(booklet: Booklet) -> Iterator[Drawing]:
    area = printed_area(booklet.paper).adjusted(0, 0, 0, -22)  # The footer stands below this.
    number = 0
    for leaflet in booklet.leaflets:
        if booklet.two_sided and number % 2:
            yield lambda paper: None  # The back of the last leaflet stays blank.
        if prints_twice(leaflet, booklet.paper):
            number = 1
            yield partial(_draw_halves, leaflet, booklet.paper)
            continue
        first_height = area.height() - (_FULL_HEAD if leaflet.blanks else _RUNNING_HEAD)
        later_height = area.height() - _RUNNING_HEAD
        pages: Iterable[Page] = paginate(
            _bands(leaflet), first_height, later_height, leaflet.columns
        )
        of_total = ""
        if leaflet.counts_pages:
            pages = list(pages)
            of_total = f" / {len(pages)}"
        for number, page in enumerate(pages, 1):
            yield partial(_draw_page, leaflet, page, area, number, of_total)


def _bands(leaflet: Leaflet) -> Iterator[Band]:
    for block in leaflet.blocks:
        yield from _block_bands(block)


def _block_bands(block: model.Block) -> Iterator[Band]:
    match block:
        case model.Heading(text):
            yield Band(26, partial(_draw_heading, text), keep_with_next=True)
        case model.Instructions(text):
            width = sum(1 if letter.isascii() else 2 for letter in text)  # Chinese is wider.
            height = 33 if width < 200 else 53  # Two lines hold about 200 letters.
            yield Band(height, partial(_draw_instructions, text), keep_with_next=True)
        case Questions(questions, columns, writing_lines):
            full_height = _CARD_HEIGHT + writing_lines * _WRITING_LINE + _ROW_GAP
            height = _COMPACT_ROW if block.compact else full_height
            for start in range(0, len(questions), columns):
                row = questions[start : start + columns]
                yield Band(height, partial(_draw_row, block, row), stretches=True)
        case model.Answers(entries):
            for entry in entries:
                kept = min(len(entry), _LINES_KEPT_TOGETHER)
                for number, line in enumerate(entry, 1):
                    gap = _ANSWER_GAP if number == 1 else 0
                    yield _answer_band(line, gap, keep_with_next=number < kept)


def _answer_band(line: ReportLine, gap: float, keep_with_next: bool) -> Band:
    text = equation(line.expression) if line.expression else line.text
    height = _FRACTION_LINE if MARKED_FRACTION.search(html_of(text)) else _ANSWER_LINE
    return Band(gap + height, partial(_draw_answer, line, text, gap), keep_with_next)


def _draw_page(
    leaflet: Leaflet, page: Page, area: QRectF, number: int, of_total: str, paper: Paper
) -> None:
    _draw_head_and_body(leaflet, page, area, number, paper)
    foot = QRectF(area.left(), area.bottom() + 8, area.width(), 22)
    paper.text(foot.adjusted(0, 0, -44, 0), leaflet.footer, 7.5, wrap=True)
    paper.text(foot, f"{number}{of_total}", 8, align=RIGHT)


def _draw_halves(leaflet: Leaflet, paper_name: str, paper: Paper) -> None:
    upper, middle = _upper_half(paper_name), paper_size(paper_name).height() / 2
    bands = list(_bands(leaflet))
    for area in (upper, upper.translated(0, middle)):
        _draw_head_and_body(leaflet, [bands], area, 1, paper)
        foot = QRectF(area.left(), area.bottom(), area.width(), 20)
        paper.text(foot, leaflet.footer, 7.5, wrap=True)
    paper.rule(upper.left(), upper.right(), middle, Qt.PenStyle.DashLine)


def _draw_head_and_body(
    leaflet: Leaflet, page: Page, area: QRectF, number: int, paper: Paper
) -> None:
    left, top, width = area.left(), area.top(), area.width()
    if leaflet.blanks and number == 1:
        _draw_full_head(leaflet, paper, area)
        body = area.adjusted(0, _FULL_HEAD, 0, 0)
    else:
        paper.text(QRectF(left, top, width, 26), leaflet.title, 14, bold=True, wrap=True)
        paper.rule(left, area.right(), top + 28)
        body = area.adjusted(0, _RUNNING_HEAD, 0, 0)
    for bands, column in zip(page, _side_by_side(body, leaflet.columns), strict=False):
        draw_column(bands, column, paper)


def _side_by_side(box: QRectF, count: int) -> list[QRectF]:
    step = (box.width() + _GUTTER) / count
    first = QRectF(box.left(), box.top(), step - _GUTTER, box.height())
    return [first.translated(place * step, 0) for place in range(count)]


def _draw_full_head(leaflet: Leaflet, paper: Paper, area: QRectF) -> None:
    left, top, width = area.left(), area.top(), area.width()
    aside = min(190, text_width(leaflet.subtitle, 9) + 2)
    paper.text(QRectF(left, top, width - aside - 14, 40), leaflet.title, 21, bold=True, wrap=True)
    subtitle_box = QRectF(area.right() - aside, top, aside, 40)
    paper.text(subtitle_box, leaflet.subtitle, 9, align=RIGHT, wrap=True)
    x, usual = left, (width + _GUTTER - _NAME_EXTRA) / len(leaflet.blanks)
    for place, name in enumerate(leaflet.blanks):
        step = usual + _NAME_EXTRA if place == _NAME_BLANK else usual
        paper.text(QRectF(x, top + 52, 60, 16), name, 10.5)
        paper.rule(x + text_width(name, 10.5) + 4, x + step - _GUTTER, top + 66)
        x += step
    paper.rule(left, area.right(), top + 78)


def _draw_heading(text: str, paper: Paper, box: QRectF) -> None:
    paper.text(box, text, 12, bold=True)


def _draw_instructions(text: str, paper: Paper, box: QRectF) -> None:
    paper.text(box.adjusted(0, 0, 0, -6), text, 10, wrap=True)


def _draw_row(block: Questions, row: Sequence[PrintedQuestion], paper: Paper, box: QRectF) -> None:
    for question, cell in zip(row, _side_by_side(box, block.columns), strict=False):
        if block.compact:
            _draw_compact_question(question, paper, cell)
        else:
            _draw_question(block, question, paper, cell)


def _draw_compact_question(question: PrintedQuestion, paper: Paper, box: QRectF) -> None:
    line = QRectF(box.left(), box.bottom() - 16, box.width(), 16)
    numbers = QRectF(line.left() + 22, line.top(), 19 * len(question.cards), 16)
    paper.text(QRectF(line.topLeft(), numbers.bottomLeft()), question.label, 9)
    paper.text(numbers, "  ".join(card.name for card in question.cards), 11.5, bold=True)
    paper.blank(numbers.right(), line.right(), line.bottom() - 2, question.goal, 10)


def _draw_question(block: Questions, question: PrintedQuestion, paper: Paper, box: QRectF) -> None:
    paper.text(QRectF(box.left(), box.top(), 22, _CARD_HEIGHT), question.label, 9.5)
    hand = QRectF(box.left() + 26, box.top(), box.width() - 26, _CARD_HEIGHT)
    if block.as_cards:
        for place, card in enumerate(question.cards):
            paper.card(QRectF(hand.left() + 27 * place, hand.top(), 23, _CARD_HEIGHT), card)
    else:
        paper.text(hand, "    ".join(card.name for card in question.cards), 15, bold=True)
    spacing = (box.height() - _CARD_HEIGHT - _ROW_GAP) / block.writing_lines
    for line in range(1, block.writing_lines):
        paper.rule(hand.left(), hand.right(), hand.bottom() + line * spacing - 2)
    paper.blank(hand.left(), hand.right(), box.bottom() - _ROW_GAP - 2, question.goal, 11)


def _draw_answer(line: ReportLine, text: str, gap: float, paper: Paper, box: QRectF) -> None:
    box = box.adjusted(12 * line.indent, gap, 0, 0)
    size = 9.5 if line.indent > 1 else 10.5
    beside_note = box.adjusted(0, 0, -text_width(line.note, 7.5) - 6, 0) if line.note else box
    if isinstance(text, Phrase):
        paper.formula(beside_note, text.html, size)
    else:
        paper.text(beside_note, text, size, bold=line.indent == 0)
    if line.note:
        paper.text(box, line.note, 7.5, align=RIGHT)
