"""Lays out the questions of one form of a worksheet."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPen

from cal24_gui.core.cards import Challenge, hand_text
from cal24_gui.paper.paper import CENTRE, INK, RIGHT, Drawing, Paper, text_area, text_width
from cal24_gui.paper.suits import paint_suit
from cal24_gui.teach.sheet import PrintOptions, Section, Sheet
from cal24_gui.words import sheet as words
from cal24_gui.words.language import tr

_FIRST_HEADER, _LATER_HEADER, _NOTE = 81, 34, 33
_CARDS, _WRITING, _BETWEEN = 28, 25, 9  # heights. 25 points is 9 mm, for a child's handwriting
_COMPACT = 23  # 25 rows then fit on Letter too
_INDENT, _GUTTER = 26, 18
_MOST_STRETCH = 1.25


class _Band(NamedTuple):
    """A heading, or a row of questions, across the page."""

    height: float
    draw: Callable[[QRectF, Paper], None]
    is_heading: bool = False


def shape(hands: Sequence[Challenge], options: PrintOptions) -> tuple[int, int]:
    """How many questions stand side by side, and how many lines each has to write on."""
    size = max(len(hand.cards) for hand in hands)
    if options.compact:
        return 2 if size < 5 else 1, 1
    return 2 if size < 6 or (options.steps and size == 6) else 1, max(
        size - 1, 2
    ) if options.steps else 1


class QuestionPages:
    def __init__(self, sheet: Sheet, printing: int) -> None:
        self._sheet, self._printing, self._options = sheet, printing, sheet.options
        self._area = text_area(sheet.options.paper)

    def pages(self) -> list[Drawing]:
        pages: list[list[_Band]] = [[]]
        room = self._area.height() - _FIRST_HEADER
        bands = list(self._bands())
        for place, band in enumerate(bands):
            kept = bands[place : place + 2] if band.is_heading else [band]  # with its first row
            if sum(each.height for each in kept) > room:
                pages.append([])
                room = self._area.height() - _LATER_HEADER
            pages[-1].append(band)
            room -= band.height
        return [partial(self._draw_page, bands, not number) for number, bands in enumerate(pages)]

    def _bands(self) -> Iterator[_Band]:
        sheet, number = self._sheet, 1
        if own_words := words.printable(sheet.instructions):
            height = _NOTE if len(own_words) < 100 else 1.6 * _NOTE
            yield _Band(
                height, lambda box, paper: paper.text(box, own_words, 10.5, wrap=True), True
            )
        for place, section in enumerate(sheet.sections, 1):
            headed = len(sheet.sections) > 1
            yield _Band(
                _NOTE + (20 if headed else 0),
                partial(self._draw_heading, section, place if headed else 0),
                True,
            )
            hands = section.printings[self._printing]
            columns, lines = shape(hands, self._options)
            height = _COMPACT if self._options.compact else _CARDS + lines * _WRITING + _BETWEEN
            for start in range(0, len(hands), columns):
                row = list(enumerate(hands[start : start + columns], number + start))
                yield _Band(height, partial(self._draw_row, row, columns, lines))
            number += len(hands)

    def _draw_page(self, bands: list[_Band], is_first: bool, paper: Paper) -> None:
        area, title = self._area, words.printing_title(self._sheet, self._printing)
        if is_first:
            self._draw_header(title, paper)
        else:
            paper.text(QRectF(area.left(), area.top(), area.width(), 18), title, 11, True)
            paper.rule(area.left(), area.right(), area.top() + 22)
        y = area.top() + (_FIRST_HEADER if is_first else _LATER_HEADER)
        headings = sum(band.height for band in bands if band.is_heading)
        rows = sum(band.height for band in bands) - headings
        stretch = min(_MOST_STRETCH, (area.bottom() - y - headings) / max(rows, 1))
        for band in bands:
            height = band.height if band.is_heading else band.height * stretch
            band.draw(QRectF(area.left(), y, area.width(), height), paper)
            y += height

    def _draw_header(self, title: str, paper: Paper) -> None:
        area = self._area
        left, top, width = area.left(), area.top(), area.width()
        subtitle = words.subtitle(self._sheet)
        aside = min(190, text_width(subtitle, 9) + 2)
        paper.text(QRectF(left, top, width - aside - 14, 40), title, 21, True, wrap=True)
        paper.text(
            QRectF(area.right() - aside, top, aside, 40), subtitle, 9, align=RIGHT, wrap=True
        )
        x = left
        for name, share in zip(blanks(), (0.25, 0.33, 0.22, 0.23), strict=True):
            paper.text(QRectF(x, top + 52, 60, 16), name, 10.5)
            paper.rule(
                x + text_width(name, 10.5) + 4, min(x + share * width - 15, area.right()), top + 66
            )
            x += share * width
        paper.rule(left, area.right(), top + 78)

    def _draw_heading(self, section: Section, number: int, box: QRectF, paper: Paper) -> None:
        if number:
            paper.text(
                QRectF(box.left(), box.top() + 6, box.width(), 18),
                heading(section, number),
                12,
                True,
            )
        note = QRectF(box.left(), box.bottom() - _NOTE, box.width(), 27)
        paper.text(
            note,
            words.instructions(section, self._printing, self._options.shows_cards),
            10,
            wrap=True,
        )

    def _draw_row(
        self, row: list[tuple[int, Challenge]], columns: int, lines: int, box: QRectF, paper: Paper
    ) -> None:
        width = (box.width() + _GUTTER) / columns
        for column, (number, hand) in enumerate(row):
            cell = QRectF(box.left() + column * width, box.top(), width - _GUTTER, box.height())
            if self._options.compact:
                self._draw_compact(number, hand, cell, paper)
            else:
                self._draw_question(number, hand, lines, cell, paper)

    def _draw_compact(self, number: int, hand: Challenge, box: QRectF, paper: Paper) -> None:
        line = QRectF(box.left(), box.bottom() - 16, box.width(), 16)
        paper.text(QRectF(line.left(), line.top(), _INDENT - 4, 16), f"{number}.", 9)
        numbers = QRectF(line.left() + _INDENT - 4, line.top(), 19 * len(hand.cards), 16)
        paper.text(numbers, hand_text(hand.values, "  "), 11.5, True)
        goal = words.goal_text(hand)
        paper.rule(numbers.right(), line.right() - text_width(goal, 10) - 4, line.bottom() - 2)
        paper.text(line, goal, 10, align=RIGHT)

    def _draw_question(
        self, number: int, hand: Challenge, lines: int, box: QRectF, paper: Paper
    ) -> None:
        paper.text(QRectF(box.left(), box.top(), _INDENT - 4, _CARDS), f"{number}.", 9.5)
        left = box.left() + _INDENT
        if self._options.as_cards:
            for place, card in enumerate(hand.cards):
                self._draw_card(
                    card.name, card.suit, QRectF(left + 27 * place, box.top(), 23, _CARDS), paper
                )
        else:
            numbers = hand_text(hand.values, "    ")
            paper.text(QRectF(left, box.top(), box.right() - left, _CARDS), numbers, 15, True)
        goal, spacing = words.goal_text(hand), (box.height() - _CARDS - _BETWEEN) / lines
        for line in range(1, lines + 1):
            y = box.top() + _CARDS + line * spacing - 2
            room_for_goal = text_width(goal, 11) + 6 if line == lines else 0
            paper.rule(left, box.right() - room_for_goal, y)
        paper.text(QRectF(left, y - 14, box.right() - left, 14), goal, 11, align=RIGHT)

    def _draw_card(self, name: str, suit: str, box: QRectF, paper: Paper) -> None:
        paper.painter.setPen(QPen(INK, 0.6))
        paper.painter.setBrush(Qt.BrushStyle.NoBrush)
        paper.painter.drawRoundedRect(box, 3, 3)
        paper.text(box.adjusted(1.5, 0, -1.5, -10 if suit else 0), name, 12.5, True, CENTRE)
        if suit:
            centre = QPointF(box.center().x(), box.bottom() - 7)
            paint_suit(paper.painter, suit, centre, 8, INK)


def blanks() -> tuple[str, ...]:
    return tr("Class"), tr("Name"), tr("Time"), tr("Score")


def heading(section: Section, number: int) -> str:
    name, points = words.section_name(section, number), words.points_text(section)
    return tr("{title} ({detail})").format(title=name, detail=points) if points else name
