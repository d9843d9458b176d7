"""Anything that can be exported, in the few shapes that the formats write.

The builders are in `paper.documents`, `words.marks` and `words.game`.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import BinaryIO


class Content(Enum):
    SOLUTIONS = auto()
    MARKS = auto()
    SLIPS = auto()  # Each pupil gets one back with their marked paper.
    HISTORY = auto()
    SHEET = auto()
    KEY = auto()  # An answer key may have a file of its own.


@dataclass(frozen=True, slots=True)
class PrintSheet:
    """A workbook's second sheet sums up its first, which is too wide for paper."""

    name: str
    rows: Sequence[Sequence[object]]  # The first row is the header.
    foot: Sequence[object]  # The last row starts with these, and goes on with the shares.
    shares: Sequence[float | None]
    widths: Sequence[int]  # The columns before the shares each have one.
    notes: Sequence[str]


@dataclass(frozen=True, slots=True)
class Document:
    """A format reads just one shape. Each is lazy, so hands may be solved as they are written."""

    content: Content
    rows: Iterable[Sequence[object]] = ()  # The first row is the header.
    widths: Sequence[int] = ()  # Each column has one, in characters.
    lines: Iterable[str] = ()
    json: Iterable[str] = ()  # These pieces are written one after another.
    # Printed pages are laid out above this layer, so `paper` supplies their writers.
    write_pdf: Callable[[BinaryIO], None] | None = None
    write_word: Callable[[BinaryIO], None] | None = None
    print_sheet: Callable[[], PrintSheet] | None = None
    remark: Callable[[], str] = lambda: ""  # After the writing, this tells what was left out.
