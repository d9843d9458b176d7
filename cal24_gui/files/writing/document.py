"""Anything that can be exported, in the few shapes that the formats write. `paper` builds them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import BinaryIO


class Content(Enum):
    SOLUTIONS = auto()
    MARKS = auto()
    SCORES = auto()  # These are a class's, over a term.
    SLIPS = auto()  # Each pupil gets one back with their marked paper.
    HISTORY = auto()
    SHEET = auto()
    KEY = auto()  # An answer key may have a file of its own.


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
    remark: Callable[[], str] = lambda: ""  # After the writing, this tells what was left out.
