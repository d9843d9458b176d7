"""What a table's headers and cells say about each of its columns."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise, zip_longest
from typing import NamedTuple

from cal24_gui.core.cards import HAND_TEXT, card_words, is_card, to_half_width
from cal24_gui.core.reasons import Cause
from cal24_gui.solving.reading.grid import most
from cal24_gui.solving.reading.line import Expected
from cal24_gui.solving.reading.numbering import Numbering
from cal24_gui.solving.reading.pieces import PieceKind, pieces


class Heading(Enum):
    """What a header calls its column."""

    TARGET = r"target|goal|make|目标[数值]?"
    RESULT = r"result|total|结果|得数"  # It stands in where no column is called a target.
    NUMBER = r"no\.?|nr\.?|#|id|index|row|number|question|[序题编]号"
    SOLUTION = r"solutions?|answers?|解法|答案"
    CARDS = (
        r"(?:card|n|num|number|c|牌|数|数字)[ _]?\d|第.张牌?"
        r"|hands?|cards|num(?:ber)?s|puzzles?|tiles|题目|牌|数字"
    )


class CellKind(Enum):
    """What most of a column's cells are."""

    NOTHING = auto()
    CARD = auto()
    HAND = auto()
    RUN = auto()  # 3889 may be a hand, or just as well a year or a serial number.
    MIXED = auto()  # There is a card and more, as in "1. 3" or "9 = 24".
    EQUALS = auto()
    OTHER = auto()


class Column(NamedTuple):
    place: int  # Columns count from 0.
    header: str
    heading: Heading | None
    kind: CellKind
    numbers: list[int]  # These are its cells that are whole numbers.
    has_digits: bool
    has_decimals: bool

    @property
    def counts_up(self) -> bool:
        """The step must be the same in each row. Two questions a row count in twos."""
        steps = {after - before for before, after in pairwise(self.numbers)}
        return len(steps) == 1 and 0 < min(steps) <= 4


@lru_cache(maxsize=1024)
def heading_of(header: str) -> Heading | None:
    return next(
        (each for each in Heading if re.fullmatch(each.value, to_half_width(header), re.I)), None
    )


def is_header(cells: Sequence[str]) -> bool:
    named = sum(heading_of(cell) is not None for cell in cells if len(cell) < 12)
    return named > sum(cell.isdigit() for cell in cells)


def describe(
    headers: Sequence[str], rows: Sequence[Sequence[str]], expected: Expected
) -> list[Column]:
    columns = []
    for place, (header, *cells) in enumerate(zip_longest(headers, *rows, fillvalue="")):
        heading = heading_of(header)
        kinds = Counter(_cell_kind(cell, expected) for cell in cells if cell)
        usual = kinds.most_common(1)[0][0] if kinds else CellKind.NOTHING
        if heading is Heading.CARDS and most(HAND_TEXT.fullmatch(c) for c in cells if c):
            usual = CellKind.HAND  # The hands may be of any size, with any cards.
        if not (most(cells) or usual is CellKind.HAND or heading):
            usual = CellKind.NOTHING
        numbers = [int(cell) for cell in cells if re.fullmatch(r"[0-9]{1,9}", cell)]
        has_digits = any(re.search(r"\d", cell) for cell in cells)
        has_decimals = any(re.fullmatch(r"[0-9]+[.,][0-9]+", cell) for cell in cells)
        columns.append(Column(place, header, heading, usual, numbers, has_digits, has_decimals))
    return columns


@lru_cache(maxsize=4096)
def _cell_kind(cell: str, expected: Expected) -> CellKind:
    reading = Numbering(expected.size, counts_up=False).read(cell, expected)
    if reading.hands and len(card_words(cell)) == 1:
        return CellKind.RUN
    if is_card(cell):
        return CellKind.CARD
    if to_half_width(cell) == "=":
        return CellKind.EQUALS
    wrong_size = reading.problem and reading.problem.cause is Cause.WRONG_SIZE
    # Two numbers may be a decimal with a comma, but three are a hand with a slip in it.
    if reading.hands or (wrong_size and len(card_words(cell)) > 2):
        return CellKind.HAND
    has_card = any(piece.kind is PieceKind.CARD for piece in pieces(cell[:100]))
    return CellKind.MIXED if has_card else CellKind.OTHER
