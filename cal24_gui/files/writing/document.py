"""Anything that can be exported, in the few shapes that the formats write."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import BinaryIO, Protocol


class Content(Enum):
    SOLUTIONS = auto()
    MARKS = auto()
    HISTORY = auto()
    SHEET = auto()
    KEY = auto()  # An answer key may have a file of its own.


class Printable(Protocol):
    """Printed pages need Qt, so `paper` supplies them."""

    def write_pdf(self, file: BinaryIO) -> None: ...

    def write_word(self, file: BinaryIO) -> None: ...


@dataclass(frozen=True, slots=True)
class Document:
    """A format reads just one shape. Each is lazy, so hands may be solved as they are written."""

    content: Content
    rows: Iterable[Sequence[object]] = ()  # The first row is the header.
    widths: Sequence[int] = ()  # Each column has one, in characters.
    lines: Iterable[str] = ()
    json: Iterable[str] = ()  # These pieces are written one after another.
    printable: Callable[[], Printable] | None = None
    remark: Callable[[], str] = str  # Once it is written, this tells what was left out.
