"""Lays out a worksheet: each version's questions, then each version's answer key."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPen

from cal24_gui.core.cards import hand_text
from cal24_gui.core.challenge import Challenge
from cal24_gui.core.rules import goals
from cal24_gui.files.writing.report import Line, solution_lines
from cal24_gui.game.batch import Solved
from cal24_gui.game.sheets.worksheet import VERSIONS, Worksheet
from cal24_gui.ui import theme
from cal24_gui.ui.paper.flow import draw_flow, flow
from cal24_gui.ui.paper.paper import (
    CENTRE,
    RIGHT,
    Drawing,
    Paper,
    draw_footer,
    text_area,
    text_width,
)
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.widgets.card_art import paint_suit
from cal24_gui.ui.words import sheet as sheet_words
from cal24_gui.ui.words.files import report_labels
from cal24_gui.ui.words.reasons import count_text

MAX_TITLE = 100

_FIRST_HEADER, _LATER_HEADER = 114, 34
_CARDS, _WRITING, _BETWEEN = 28, 25, 9  # heights. 25 points is 9 mm, for a child's handwriting
_INDENT, _GUTTER = 26, 18


@dataclass(frozen=True, slots=True)
class Look:
    title: str = ""
    paper: str = "A4"
    as_cards: bool = True
    steps: bool = False


class SheetLayout:
    def __init__(self, sheet: Worksheet, look: Look) -> None:
        self._sheet, self._look = sheet, look
        self._labels = report_labels()
        self._area = text_area(look.paper)
        self.title = " ".join(look.title.split()) or sheet_words.default_title(sheet)
        size = max(len(question.challenge.cards) for question in sheet.versions[0])
        self._columns = 2 if size < 6 or (look.steps and size == 6) else 1
        self._lines = max(3, size - 1) if look.steps else 1

    def pages(self) -> list[Drawing]:
        versions = range(len(self._sheet.versions))
        parts = [
            (v, list(make(v))) for make in (self._question_pages, self._key_pages) for v in versions
        ]
        return [
            partial(self._with_footer, page, version, f"{number} / {len(pages)}")
            for version, pages in parts
            for number, page in enumerate(pages, 1)
        ]

    def _with_footer(self, page: Drawing, version: int, number: str, paper: Paper) -> None:
        page(paper)
        draw_footer(paper, self._area, sheet_words.footer(self._sheet, version), number)

    def _named(self, version: int) -> str:
        if len(self._sheet.versions) == 1:
            return self.title
        return tr("{title} (version {letter})").format(title=self.title, letter=VERSIONS[version])

    def _question_pages(self, version: int) -> Iterator[Drawing]:
        area, start = self._area, 0
        while start < len(self._sheet.versions[version]):
            top = area.top() + (_LATER_HEADER if start else _FIRST_HEADER)
            rows = int((area.bottom() - top) // (_CARDS + self._lines * _WRITING + _BETWEEN))
            yield partial(self._draw_questions, version, start, top, rows)
            start += rows * self._columns

    def _draw_questions(
        self, version: int, start: int, top: float, rows: int, paper: Paper
    ) -> None:
        area, questions = self._area, self._sheet.versions[version]
        if start:
            paper.text(
                QRectF(area.left(), area.top(), area.width(), 18), self._named(version), 11, True
            )
            paper.rule(area.left(), area.right(), area.top() + 22)
        else:
            self._draw_header(version, paper)
        width, height = (area.width() + _GUTTER) / self._columns, (area.bottom() - top) / rows
        for place, question in enumerate(questions[start : start + rows * self._columns]):
            row, column = divmod(place, self._columns)
            box = QRectF(area.left() + column * width, top + row * height, width - _GUTTER, height)
            self._draw_question(start + place + 1, question.challenge, box, paper)

    def _draw_header(self, version: int, paper: Paper) -> None:
        sheet, area = self._sheet, self._area
        left, top, width = area.left(), area.top(), area.width()
        subtitle = sheet_words.subtitle(sheet)
        aside = min(190, text_width(subtitle, 9) + 2)
        paper.text(
            QRectF(left, top, width - aside - 14, 40), self._named(version), 21, True, wrap=True
        )
        paper.text(
            QRectF(area.right() - aside, top, aside, 40), subtitle, 9, align=RIGHT, wrap=True
        )
        x = left
        for name, share in (
            (tr("Class"), 0.25),
            (tr("Name"), 0.33),
            (tr("Time"), 0.22),
            (tr("Score"), 0.23),
        ):
            paper.text(QRectF(x, top + 52, 60, 16), name, 10.5)
            paper.rule(
                x + text_width(name, 10.5) + 4, min(x + share * width - 15, area.right()), top + 66
            )
            x += share * width
        paper.rule(left, area.right(), top + 78)
        how = sheet_words.instructions(sheet, sheet.versions[version], self._look.as_cards)
        paper.text(QRectF(left, top + 81, width, 27), how, 10, wrap=True)

    def _draw_question(self, number: int, challenge: Challenge, box: QRectF, paper: Paper) -> None:
        paper.text(QRectF(box.left(), box.top(), _INDENT - 4, _CARDS), f"{number}.", 9.5)
        left = box.left() + _INDENT
        if self._look.as_cards:
            for place, card in enumerate(challenge.cards):
                self._draw_card(
                    card.name, card.suit, QRectF(left + 27 * place, box.top(), 23, _CARDS), paper
                )
        else:
            numbers = hand_text(challenge.values, "    ")
            paper.text(QRectF(left, box.top(), box.right() - left, _CARDS), numbers, 15, True)
        sign = "±" if len(goals(challenge.rules)) > 1 else ""
        goal, spacing = (
            f"= {sign}{challenge.target}",
            (box.height() - _CARDS - _BETWEEN) / self._lines,
        )
        for line in range(1, self._lines + 1):
            y = box.top() + _CARDS + line * spacing - 2
            room_for_goal = text_width(goal, 11) + 6 if line == self._lines else 0
            paper.rule(left, box.right() - room_for_goal, y)
        paper.text(QRectF(left, y - 14, box.right() - left, 14), goal, 11, align=RIGHT)

    def _draw_card(self, name: str, suit: str, box: QRectF, paper: Paper) -> None:
        paper.painter.setPen(QPen(QColor(theme.INK), 0.6))
        paper.painter.setBrush(Qt.BrushStyle.NoBrush)
        paper.painter.drawRoundedRect(box, 3, 3)
        paper.text(box.adjusted(1.5, 0, -1.5, -10 if suit else 0), name, 12.5, True, CENTRE)
        if suit:
            centre = QPointF(box.center().x(), box.bottom() - 7)
            paint_suit(paper.painter, suit, centre, 8, QColor(theme.INK))

    def _key_pages(self, version: int) -> Iterator[Drawing]:
        heading = tr("Answer key: {title}").format(title=self._named(version))
        blocks = (self._key_block(n, q) for n, q in enumerate(self._sheet.versions[version], 1))
        for placed in flow(blocks, self._area, 2):
            yield partial(draw_flow, self._area, heading, placed)

    def _key_block(self, number: int, question: Solved) -> list[Line]:
        challenge = question.challenge
        names = [card.name for card in challenge.cards]
        cards = "  ".join(names) if self._look.as_cards else hand_text(challenge.values, "  ")
        lines = [Line(f"({number})   {cards}{sheet_words.DOT}{count_text(question.total or 0)}")]
        for solution in question.solutions:
            lines += solution_lines(solution, self._labels, self._look.steps, explain=False)
        return lines
