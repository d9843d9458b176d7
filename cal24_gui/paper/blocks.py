"""Measures and draws what stands on a page: headings, rows of questions, and answers."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF

from cal24_gui.paper.bands import Band
from cal24_gui.paper.booklet import (
    Answers,
    Heading,
    Instructions,
    Leaflet,
    PrintedQuestion,
    Questions,
)
from cal24_gui.paper.paper import CARD_HEIGHT, RIGHT, Paper, text_width
from cal24_gui.paper.report import ReportLine
from cal24_gui.words.language import tr
from cal24_gui.words.notation import MARKED_FRACTION, Phrase, equation, html_of

GUTTER = 18

_ROW_GAP = 9
_WRITING_LINE = 25  # This is 9 mm, for a child's handwriting.
_TIGHT = 0.7  # A row may shrink to this share of its height, to save a page.
_COMPACT_ROW = 23  # 25 rows then fit on Letter too.
_ANSWER_LINE, _FRACTION_LINE, _ANSWER_GAP = 15.5, 20, 7
_LINES_KEPT_TOGETHER = 9  # A longer answer may run on into the next column.


def leaflet_bands(leaflet: Leaflet, tight: bool = False) -> Iterator[Band]:
    """The last two rows of questions stay together, so that no page holds one stray question."""
    if not leaflet.blanks:
        for block in leaflet.blocks:
            assert isinstance(block, Answers)
            yield from _answer_bands(block)
        return
    bands: list[Band] = []
    for block in leaflet.blocks:
        if isinstance(block, Questions):
            bands += _question_bands(block, tight)
        elif isinstance(block, Heading | Instructions):
            bands.append(_text_band(block))
    rows = [place for place, band in enumerate(bands) if band.stretches]
    for place in rows[-2:-1]:
        bands[place] = bands[place]._replace(keep_with_next=True)
    yield from bands


def side_by_side(box: QRectF, count: int) -> list[QRectF]:
    step = (box.width() + GUTTER) / count
    first = QRectF(box.left(), box.top(), step - GUTTER, box.height())
    return [first.translated(place * step, 0) for place in range(count)]


def _text_band(block: Heading | Instructions) -> Band:
    if isinstance(block, Heading):
        return Band(24, partial(_draw_heading, block.text), keep_with_next=True, source=block)
    width = sum(1 if letter.isascii() else 2 for letter in block.text)  # Chinese is wider.
    height = 6 + 14 * (1 + width // 96)  # A line holds about 96 letters.
    return Band(height, partial(_draw_instructions, block.text), keep_with_next=True, source=block)


def _question_bands(block: Questions, tight: bool) -> Iterator[Band]:
    height = _COMPACT_ROW if block.compact else _usual_height(block)
    if tight and not block.compact and block.scale == 1:
        height *= _TIGHT
    for start in range(0, len(block.questions), block.columns):
        row = block._replace(questions=block.questions[start : start + block.columns])
        yield Band(height, partial(_draw_row, row), stretches=True, source=row)


def _usual_height(block: Questions) -> float:
    return block.scale * (CARD_HEIGHT + block.writing_lines * _WRITING_LINE + _ROW_GAP)


def _answer_bands(block: Answers) -> Iterator[Band]:
    again = None
    if block.heading:
        yield _key_heading(block.heading)
        again = _key_heading(tr("{heading} (continued)").format(heading=block.heading))
    for entry in block.entries:
        kept = min(len(entry), _LINES_KEPT_TOGETHER)
        for number, line in enumerate(entry, 1):
            gap = _ANSWER_GAP if number == 1 else 0
            text = equation(line.expression) if line.expression else line.text
            height = _FRACTION_LINE if MARKED_FRACTION.search(html_of(text)) else _ANSWER_LINE
            draw = partial(_draw_answer, line, text, gap)
            yield Band(gap + height, draw, keep_with_next=number < kept, heading=again)


def _key_heading(text: str) -> Band:
    def draw(paper: Paper, box: QRectF) -> None:
        _draw_heading(text, paper, box.adjusted(0, 12, 0, 0))

    return Band(30, draw, keep_with_next=True)


def _draw_heading(text: str, paper: Paper, box: QRectF) -> None:
    paper.text(box, text, 12, bold=True)


def _draw_instructions(text: str, paper: Paper, box: QRectF) -> None:
    paper.text(box.adjusted(0, 0, 0, -3), text, 10, wrap=True)


def _draw_row(row: Questions, paper: Paper, box: QRectF) -> None:
    for question, cell in zip(row.questions, side_by_side(box, row.columns), strict=False):
        if row.compact:
            _draw_compact_question(question, paper, cell)
        else:
            _draw_question(row, question, paper, cell)


def _draw_compact_question(question: PrintedQuestion, paper: Paper, box: QRectF) -> None:
    line = QRectF(box.left(), box.bottom() - 16, box.width(), 16)
    numbers = QRectF(line.left() + 22, line.top(), 19 * len(question.cards), 16)
    paper.text(QRectF(line.topLeft(), numbers.bottomLeft()), question.label, 9)
    paper.text(numbers, "  ".join(card.name for card in question.cards), 11.5, bold=True)
    paper.blank(numbers.right(), line.right(), line.bottom() - 2, question.goal, 10)


def _draw_question(row: Questions, question: PrintedQuestion, paper: Paper, box: QRectF) -> None:
    """In a tight row the cards and the gap give way, more than the room to write in does."""
    share = min(1, box.height() / _usual_height(row))
    scale, gap = row.scale * max(share, 0.78), row.scale * _ROW_GAP * share**3
    height = CARD_HEIGHT * scale
    paper.text(QRectF(box.left(), box.top(), 22, height), question.label, 9.5 * row.scale)
    hand = QRectF(box.left() + 26, box.top(), box.width() - 26, height)
    if all(card.suit for card in question.cards):
        for place, card in enumerate(question.cards):
            paper.card(
                QRectF(hand.left() + 27 * scale * place, hand.top(), 23 * scale, height), card
            )
    else:
        paper.text(
            hand, "    ".join(card.name for card in question.cards), 15 * row.scale, bold=True
        )
    spacing = (box.height() - height - gap) / row.writing_lines
    for line in range(1, row.writing_lines):
        paper.rule(hand.left(), hand.right(), hand.bottom() + line * spacing - 2)
    paper.blank(hand.left(), hand.right(), box.bottom() - gap - 2, question.goal, 11 * row.scale)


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
