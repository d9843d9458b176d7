"""What a table's headers and cells say about each of its columns."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from itertools import pairwise, zip_longest
from typing import NamedTuple

from cal24_gui.core.cards import card_words


class Name(Enum):
    """What a header calls its column."""

    TARGET = r"target|goal|make|目标[数值]?"
    NUMBER = r"no\.?|nr\.?|#|id|index|row|number|question|[序题编]号"
    SOLUTION = r"solutions?|解法"
    CARDS = r"(?:card|n|num|number|c|牌|数|数字)[ _]?\d|第.张牌?|hands?|cards|puzzle|题目|牌"


class Holds(Enum):
    """What most of a column's cells are."""

    NOTHING = auto()
    CARD = auto()
    HAND = auto()
    RUN = auto()  # 3889: a hand, or just as well a year or a serial number
    OTHER = auto()


class Column(NamedTuple):
    place: int  # from 0
    header: str
    holds: Holds
    counts_up: int  # how many numbers it has, if each is one more than the last; or else 0

    @property
    def name(self) -> Name | None:
        return name_of(self.header)


def name_of(header: str) -> Name | None:
    return next((name for name in Name if re.fullmatch(name.value, header, re.I)), None)


def most(facts: Iterable[object]) -> bool:
    truths = [bool(fact) for fact in facts]
    return 2 * sum(truths) > len(truths)


def describe(
    headers: Sequence[str], rows: Sequence[Sequence[str]], size: int, cards_in: Callable[[str], int]
) -> list[Column]:
    def holds(cell: str) -> Holds:
        count = cards_in(cell)
        if count == 1:
            return Holds.CARD
        if count < min(3, size):  # two numbers may be a decimal with a comma
            return Holds.OTHER
        return Holds.HAND if len(card_words(cell)) > 1 else Holds.RUN

    columns = []
    for place, (header, *cells) in enumerate(zip_longest(headers, *rows, fillvalue="")):
        kinds = Counter(map(holds, filter(None, cells)))
        usual = kinds.most_common(1)[0][0] if most(cells) else Holds.NOTHING
        numbers = [int(cell) for cell in cells if re.fullmatch(r"[0-9]{1,9}", cell)]
        counting = all(b == a + 1 for a, b in pairwise(numbers))
        columns.append(Column(place, header, usual, counting * len(numbers)))
    return columns
