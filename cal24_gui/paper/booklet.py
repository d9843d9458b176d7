"""A whole worksheet as pages or as a file: each form's questions, then each form's key."""

from enum import Enum, auto
from functools import partial

from cal24_gui.core.tasks import CancelCheck
from cal24_gui.paper.flow import draw_flow, flow
from cal24_gui.paper.key import key_blocks, key_heading
from cal24_gui.paper.paper import Drawing, Paper, draw_footer, text_area
from cal24_gui.paper.questions import QuestionPages
from cal24_gui.teach.sheet import KeyPlace, Sheet
from cal24_gui.words.sheet import footer


class SheetPart(Enum):
    MAIN = auto()  # the questions, and the key if it goes after them
    KEY = auto()
    ALL = auto()  # as previewed and printed: the key too, unless it is left out

    def has_key(self, sheet: Sheet) -> bool:
        if self is SheetPart.MAIN:
            return sheet.options.key is KeyPlace.AFTER
        return self is SheetPart.KEY or sheet.options.key is not KeyPlace.NOWHERE


def pages(sheet: Sheet, part: SheetPart, check_cancelled: CancelCheck) -> list[Drawing]:
    area, printings = text_area(sheet.options.paper), range(sheet.printing_count)
    leaflets: list[tuple[int, list[Drawing]]] = []
    if part is not SheetPart.KEY:
        leaflets += [(printing, QuestionPages(sheet, printing).pages()) for printing in printings]
    for printing in printings if part.has_key(sheet) else ():
        placed = flow(key_blocks(sheet, printing, check_cancelled), area, 2)
        leaflets.append(
            (
                printing,
                [partial(draw_flow, area, key_heading(sheet, printing), each) for each in placed],
            )
        )

    def with_footer(page: Drawing, text: str, number: str, paper: Paper) -> None:
        page(paper)
        draw_footer(paper, area, text, number)

    every: list[Drawing] = []
    for printing, drawings in leaflets:
        if sheet.options.two_sided and len(every) % 2:
            every.append(lambda _: None)  # so that the next starts on a fresh leaf
        for number, page in enumerate(drawings, 1):
            every.append(
                partial(with_footer, page, footer(sheet, printing), f"{number} / {len(drawings)}")
            )
    return every


def sheet_pages(sheet: Sheet, check_cancelled: CancelCheck) -> list[Drawing]:
    return pages(sheet, SheetPart.ALL, check_cancelled)
