"""Runs blocks of lines down columns and across pages: answer keys, and lists of solutions."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import BinaryIO

from PySide6.QtCore import QRectF

from cal24_gui.files.writing.report import Report, ReportLine
from cal24_gui.paper.paper import (
    RIGHT,
    Drawing,
    Paper,
    draw_footer,
    text_area,
    text_width,
    write_pdf,
)
from cal24_gui.words.notation import Phrase, equation, html_of

_LEADING = 15.5
_GUTTER = 20
_HEADING = 44


PageLines = list[tuple[QRectF, ReportLine]]


def flow(blocks: Iterable[Sequence[ReportLine]], area: QRectF, columns: int) -> Iterator[PageLines]:
    """What goes on each page, under its heading. A short block is never split."""
    width, top = (area.width() + _GUTTER) / columns, area.top() + _HEADING
    placed: PageLines = []
    column, y = 0, top
    for block in blocks:
        for index, line in enumerate(block):
            together = 1 if index else min(len(block), 9)
            if y + together * _LEADING > area.bottom():
                column, y = (column + 1) % columns, top
                if not column:
                    yield placed
                    placed = []
            box = QRectF(area.left() + column * width, y, width - _GUTTER, _LEADING)
            placed.append((box.adjusted(12 * line.indent, 0, 0, 0), line))
            y += _LEADING
        y += 7
    yield placed


def draw_flow(area: QRectF, heading: str, placed: PageLines, paper: Paper) -> None:
    paper.text(QRectF(area.left(), area.top(), area.width(), 30), heading, 15, True, wrap=True)
    paper.rule(area.left(), area.right(), area.top() + 34)
    for box, line in placed:
        size = 9.5 if line.indent > 1 else 10.5
        if line.note:
            paper.text(box, line.note, 7.5, align=RIGHT)
            box = box.adjusted(0, 0, -text_width(line.note, 7.5) - 6, 0)
        if line.work or isinstance(line.text, Phrase):
            paper.formula(box, html_of(equation(line.work) if line.work else line.text), size)
        else:
            paper.text(box, line.text, size, bold=not line.indent)


def write_report(report: Report, file: BinaryIO) -> None:
    """The same lines as the text export, in two columns on A4."""
    area = text_area("A4")

    def page(number: int, placed: PageLines, paper: Paper) -> None:
        draw_flow(area, report.labels.title, placed, paper)
        draw_footer(paper, area, "Cal24", str(number))

    blocks = map(list, report.blocks())
    pages: Iterator[Drawing] = (
        partial(page, n, placed) for n, placed in enumerate(flow(blocks, area, 2), 1)
    )
    write_pdf(pages, "A4", report.labels.title, file, report.check_cancelled)
