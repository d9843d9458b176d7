"""Works out, from the first rows of a list, which columns hold the hands."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise, takewhile

from cal24_gui.core.cards import card_words
from cal24_gui.core.reasons import Refusal
from cal24_gui.files.grid import Row
from cal24_gui.files.lines import is_card, looks_like_a_hand, read_line

_NAMES = {
    "target": r"target|goal|make|目标[数值]?",
    "number": r"no\.?|nr\.?|#|id|index|row|number|question|[序题编]号",
    "solution": r"solutions?|解法",
    "card": r"(?:card|n|num|number|c|牌|数|数字)[ _]?\d|第.张牌?|hands?|cards|puzzle|题目|牌",
}


class _Holds(Enum):
    CARD = auto()
    HAND = auto()
    RUN = auto()  # 3889: a hand, or just as well a year or a serial number
    OTHER = auto()


@dataclass(frozen=True, slots=True)
class Layout:
    columns: tuple[int, ...] = ()  # from 0. With none, each whole row is a hand
    separate: bool = False  # each of the columns holds a hand of its own
    known: frozenset[int] = frozenset()  # columns that are there for something else
    target: int | None = None
    solution_number: int | None = None  # in Cal24's own exports, which have a row a solution
    by_spaces: bool = False  # spaces part the columns
    ambiguous: tuple[int, ...] = ()  # columns that might hold cards; then `columns` is a guess

    def cells(self, row: Row) -> list[str]:
        return card_words(" ".join(row.cells)) if self.by_spaces else row.cells


def find_layout(
    sample: Sequence[Row], size: int, ranks: Collection[int], chosen: tuple[int, ...] | None
) -> Layout:
    titles = list(takewhile(lambda row: not is_data(row), sample))
    data = [row for row in sample if is_data(row)]
    header = next((row for row in reversed(titles) if any(map(_meaning, _words_of(row)))), None)

    def cards_in(text: str) -> int:
        try:
            return len(read_line(text, size, ranks)[0])
        except Refusal:
            return 0

    counts = Counter(cards_in(" ".join(row.cells)) for row in data)
    one_cell = _most([sum(map(bool, row.cells)) == 1 for row in data])
    too_many = _most([count > size for count in counts.elements()])
    layout = Layout(by_spaces=one_cell and (too_many or len(chosen or ()) > 1))
    names = [_meaning(name) for name in layout.cells(header)] if header else []
    if layout.by_spaces and header and len(names) != counts.most_common(1)[0][0]:
        names = []  # a name with a space in it has put them out of line
    place = {name: names.index(name) for name in _NAMES if name in names}
    layout = replace(layout, target=place.get("target"))
    if len(place) == len(_NAMES) and names.count("card") == 1 and not chosen:
        return replace(layout, columns=(place["card"],), solution_number=place["number"])

    rows = [layout.cells(row) for row in data]
    table = [
        [cells[i] if i < len(cells) else "" for cells in rows]
        for i in range(max(map(len, rows), default=0))
    ]

    def holds(cell: str) -> _Holds:
        count = cards_in(cell)
        spaced = len(card_words(cell)) > 1
        return (
            _Holds.CARD
            if count == 1
            else _Holds.OTHER
            if not count
            else _Holds.HAND
            if spaced
            else _Holds.RUN
        )

    kinds = [Counter(map(holds, filter(None, cells))).most_common(1) for cells in table]
    usual = {
        i: kind[0][0] for i, kind in enumerate(kinds) if kind and _most([bool(c) for c in table[i]])
    }
    named = {i for i, name in enumerate(layout.cells(header) if header else []) if name}
    layout = replace(layout, known=frozenset({*usual, *named}))
    if chosen:
        whole_hands = all(usual.get(i) in (_Holds.HAND, _Holds.RUN) for i in chosen)
        return replace(
            layout, columns=chosen, separate=whole_hands, known=frozenset(range(len(table)))
        )

    spare = {
        i for i in usual if i in (place.get("target"), place.get("number")) or _counts_up(table[i])
    }
    if not (spare & set(usual)) and _most([count == size for count in counts.elements()]):
        return Layout()
    found = {kind: [i for i in usual if usual[i] is kind and i not in spare] for kind in _Holds}
    hands = [
        i
        for i in found[_Holds.HAND]
        if _most([cards_in(cell) > 2 for cell in table[i]]) or size == 2
    ]
    cards = found[_Holds.CARD]
    for options, needed in ((hands, 1), (cards, size), (found[_Holds.RUN], 1)):
        labelled = [i for i in options if names[i : i + 1] == ["card"]]
        options = labelled if len(labelled) >= needed else options
        if len(options) >= needed:
            guess = options[-needed:] if _counts_up(table[options[0]], past=0) else options[:needed]
            guess = options if options is hands else guess
            ambiguous = tuple(options) if len(options) > needed else ()
            return replace(layout, columns=tuple(guess), ambiguous=ambiguous)
    return replace(layout, columns=tuple(cards)) if spare and cards else Layout()


def is_data(row: Row) -> bool:
    """Whether a row is meant to hold a hand, as a title or a header is not."""
    numbers = sum(map(is_card, row.cells))
    names = sum(bool(_meaning(cell)) for cell in row.cells)
    if names > numbers:
        return False
    return numbers > 2 or any(map(looks_like_a_hand, [" ".join(row.cells), *row.cells]))


def _meaning(name: str) -> str:
    return next((key for key, pattern in _NAMES.items() if re.fullmatch(pattern, name, re.I)), "")


def _words_of(row: Row) -> list[str]:
    return row.cells if len(row.cells) > 1 else row.cells[0].split()


def _most(facts: list[bool]) -> bool:
    return 2 * sum(facts) > len(facts)


def _counts_up(cells: list[str], past: int = 25) -> bool:
    """Question numbers, for certain, once they count on past what any deck has in a row."""
    numbers = [int(cell) for cell in cells if re.fullmatch(r"[0-9]{1,9}", cell)]
    return len(numbers) > past and all(b == a + 1 for a, b in pairwise(numbers))
