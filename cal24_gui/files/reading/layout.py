"""Works out, from the first rows of a list, which columns hold the hands."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from cal24_gui.core.cards import card_words
from cal24_gui.core.reasons import Refusal
from cal24_gui.files.reading.columns import Column, Holds, Name, describe, most, name_of
from cal24_gui.files.reading.grid import Row
from cal24_gui.files.reading.lines import is_card, looks_like_a_hand, read_line

_HIGHEST_RUN = 25  # a column that counts up for longer than any deck does is question numbers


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
    sample: Sequence[Row], size: int, ranks: Collection[int], chosen: tuple[int, ...]
) -> Layout:
    """`chosen` are the columns that the user has named, if any."""

    def cards_in(text: str) -> int:
        try:
            return len(read_line(text, size, ranks)[0])
        except Refusal:
            return 0

    data = list(filter(is_data, sample))
    counts = [cards_in(" ".join(row.cells)) for row in data]
    one_cell = most(sum(map(bool, row.cells)) == 1 for row in data)
    layout = Layout(by_spaces=one_cell and (most(n > size for n in counts) or len(chosen) > 1))
    headers = _headers(sample, layout)
    if layout.by_spaces and not most(n == len(headers) for n in counts):
        headers = []  # a name with a space in it has put them out of line
    columns = describe(headers, [layout.cells(row) for row in data], size, cards_in)
    named = {column.name: column.place for column in reversed(columns) if column.name}
    layout = replace(layout, target=named.get(Name.TARGET))

    if chosen:
        hands = {column.place for column in columns if column.holds in (Holds.HAND, Holds.RUN)}
        every = frozenset(column.place for column in columns)
        return replace(layout, columns=chosen, separate=hands.issuperset(chosen), known=every)
    if len(named) == len(Name) and sum(column.name is Name.CARDS for column in columns) == 1:
        return replace(layout, columns=(named[Name.CARDS],), solution_number=named[Name.NUMBER])
    filled = [column for column in columns if column.holds is not Holds.NOTHING]
    candidates = list(filter(_may_hold_cards, filled))
    if candidates == filled and most(n == size for n in counts):
        return Layout()
    known = frozenset(column.place for column in columns if column.header or column in filled)
    return _pick(replace(layout, known=known), candidates, size, whole_rows=candidates == filled)


def is_data(row: Row) -> bool:
    """Whether a row is meant to hold a hand, as a title or a header is not."""
    cards = sum(map(is_card, row.cells))
    if sum(bool(name_of(cell)) for cell in row.cells) > cards:
        return False
    return cards > 2 or any(map(looks_like_a_hand, [" ".join(row.cells), *row.cells]))


def _headers(sample: Sequence[Row], layout: Layout) -> list[str]:
    """The last row before the hands that has a name that is known."""
    titles = [layout.cells(row) for row in takewhile(lambda row: not is_data(row), sample)]
    return next((cells for cells in reversed(titles) if any(map(name_of, cells))), [])


def _may_hold_cards(column: Column) -> bool:
    return column.name not in (Name.TARGET, Name.NUMBER) and column.counts_up <= _HIGHEST_RUN


def _pick(layout: Layout, candidates: list[Column], size: int, whole_rows: bool) -> Layout:
    """A column of hands if there is one, or else a column for each card."""
    for kind, needed in ((Holds.HAND, 1), (Holds.CARD, size), (Holds.RUN, 1)):
        options = [column for column in candidates if column.holds is kind]
        labelled = [column for column in options if column.name is Name.CARDS]
        options = labelled if len(labelled) >= needed else options
        places = tuple(column.place for column in options)
        if len(places) == needed:
            return replace(layout, columns=places)
        if len(places) > needed:
            guess = places[-needed:] if options[0].counts_up else places[:needed]
            return replace(
                layout, columns=places if kind is Holds.HAND else guess, ambiguous=places
            )
    # Too few cards, so each row will be reported: but a question number must not make up the lack.
    cards = tuple(column.place for column in candidates if column.holds is Holds.CARD)
    return replace(layout, columns=cards) if cards and not whole_rows else Layout()
