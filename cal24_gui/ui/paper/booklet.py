"""A whole worksheet as pages or as a file: each form's questions, then each form's key."""

from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import BinaryIO

from cal24_gui.core.pulse import Pulse
from cal24_gui.files.writing.formats import suffix_of
from cal24_gui.game.sheets.sheet import KeyGoes, Sheet
from cal24_gui.store import sheet_file
from cal24_gui.ui.paper.flow import draw_flow, flow
from cal24_gui.ui.paper.key import key_blocks, key_heading
from cal24_gui.ui.paper.paper import Drawing, Paper, draw_footer, text_area, write_pdf
from cal24_gui.ui.paper.questions import QuestionPages
from cal24_gui.ui.words.sheet import footer, title

PRINTED = (".pdf", ".docx")
SUFFIXES = (*PRINTED, sheet_file.SUFFIX)


class Part(Enum):
    MAIN = auto()  # the questions, and the key if it goes after them
    KEY = auto()
    ALL = auto()  # as previewed and printed: the key too, unless it is left out

    def has_key(self, sheet: Sheet) -> bool:
        if self is Part.MAIN:
            return sheet.look.key is KeyGoes.AFTER
        return self is Part.KEY or sheet.look.key is not KeyGoes.NOWHERE


def write_sheet(sheet: Sheet, part: Part, path: Path, file: BinaryIO, pulse: Pulse) -> None:
    """The name decides the format."""
    suffix = suffix_of(path, SUFFIXES)
    if suffix == ".pdf":
        write_pdf(pages(sheet, part, pulse), sheet.look.paper, title(sheet), file, pulse)
    elif suffix == ".docx":
        from cal24_gui.ui.paper.word import write_word

        write_word(sheet, part is not Part.KEY, part.has_key(sheet), file, pulse)
    else:
        file.write(sheet_file.sheet_bytes(sheet))


def pages(sheet: Sheet, part: Part, pulse: Pulse) -> list[Drawing]:
    area, forms = text_area(sheet.look.paper), range(sheet.form_count)
    leaflets: list[tuple[int, list[Drawing]]] = []
    if part is not Part.KEY:
        leaflets += [(form, QuestionPages(sheet, form).pages()) for form in forms]
    for form in forms if part.has_key(sheet) else ():
        placed = flow(key_blocks(sheet, form, pulse), area, 2)
        leaflets.append(
            (form, [partial(draw_flow, area, key_heading(sheet, form), each) for each in placed])
        )

    def with_footer(page: Drawing, text: str, number: str, paper: Paper) -> None:
        page(paper)
        draw_footer(paper, area, text, number)

    every: list[Drawing] = []
    for form, drawings in leaflets:
        if sheet.look.two_sided and len(every) % 2:
            every.append(lambda _: None)  # so that the next starts on a fresh leaf
        for number, page in enumerate(drawings, 1):
            every.append(
                partial(with_footer, page, footer(sheet, form), f"{number} / {len(drawings)}")
            )
    return every
