"""Finds where the hands stand: anywhere in each line, or in certain columns of a table."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cal24_gui.core.cards import card_words
from cal24_gui.teach.reading.columns import (
    CellKind,
    Column,
    Name,
    describe,
    is_card,
    is_header,
    most,
)
from cal24_gui.teach.reading.grid import Grid, Row
from cal24_gui.teach.reading.line import Expected, read_line
from cal24_gui.teach.reading.numbering import LONGER_THAN_A_DECK, numbering_of

Columns = tuple[int, ...]  # from 0


class Place(NamedTuple):
    """Where one hand of a row stands: in one column, or a card in each of several."""

    cards: Columns
    target: int | None = None


@dataclass(frozen=True, slots=True)
class Layout:
    places: tuple[Place, ...] = ()  # with none, each line is read as a whole
    by_spaces: bool = False  # spaces part the columns
    known: frozenset[int] = frozenset()  # every column that the table is seen to have
    unread: Columns = ()  # those with numbers that nothing explains
    solution_number: int | None = None  # in Cal24's own exports, which have a row a solution
    ambiguous: Columns = ()  # columns that might hold cards. Then `places` is a guess

    @property
    def columns(self) -> Columns:
        return tuple(column for place in self.places for column in place.cards)

    def cells(self, row: Row) -> Sequence[str]:
        return card_words(row.text) if self.by_spaces else row.cells


def find_layout(grid: Grid, expected: Expected, chosen: Columns) -> Layout:
    """`chosen` are the columns that the user has named, if any."""
    sample = grid.sample
    numbering = numbering_of([row.text for row in sample], expected)
    data, sound, too_many = [], [], []
    for row in sample:
        text = numbering.strip(row.text)
        reading = read_line(text, expected)
        if (reading.hands or reading.problem) and not is_header(row.cells):
            data.append(row)
            sound.append(not reading.problem)
            only_cards = not numbering.taken and all(map(is_card, card_words(text)))
            may_be_table = only_cards or not (sound[-1] or re.search("[=→]", text))
            too_many.append(may_be_table and len(card_words(text)) > expected.size)
        else:
            numbering.restart()

    one_cell = not grid.keys and most(sum(map(bool, row.cells)) == 1 for row in data)
    layout = Layout(by_spaces=one_cell and (len(chosen) > 1 or (most(too_many) and not chosen)))
    headers = grid.keys or _headers(sample, data, layout)
    if one_cell and not (layout.by_spaces or chosen or len(headers) > 1):
        return Layout()
    columns = describe(headers, [layout.cells(row) for row in data], expected)
    if chosen:
        return _chosen(layout, columns, chosen, expected.size)
    if most(sound) and not _is_table(columns, expected):
        return Layout()
    return _pick(layout, columns, expected)


def _headers(sample: Sequence[Row], data: list[Row], layout: Layout) -> Sequence[str]:
    """The first row with a name that is known, unless most of the hands come before it."""
    middle = data[len(data) // 2].line if data else 0
    rows = [layout.cells(row) for row in sample if row.line < middle]
    headers = max(filter(is_header, rows), key=len, default=())
    if layout.by_spaces and not most(len(layout.cells(row)) == len(headers) for row in data):
        return ()  # a name with a space in it has put them out of line
    return headers


def _is_table(columns: list[Column], expected: Expected) -> bool:
    """Whether lines that read well as they are might yet have a number that is no card."""
    if any(column.name or _is_numbering(column) for column in columns if column.has_digits):
        return True
    kinds = [column.kind for column in columns]
    if CellKind.HAND in kinds and CellKind.RUN in kinds:
        return True
    cards = [column for column in columns if column.kind is CellKind.CARD]
    numbered = bool(cards) and cards[0].counts_up and len(cards[0].numbers) > 2
    return numbered and len(cards) == expected.size + 1


def _is_numbering(column: Column) -> bool:
    if column.name is Name.NUMBER:
        return column.kind is not CellKind.HAND
    if column.name is Name.CARDS or not column.counts_up:
        return False
    return len(column.numbers) >= LONGER_THAN_A_DECK


def _chosen(layout: Layout, columns: list[Column], chosen: Columns, size: int) -> Layout:
    whole = {column.place for column in columns if column.kind in (CellKind.HAND, CellKind.RUN)}
    groups = _groups(chosen, size)
    if whole.issuperset(chosen):
        groups = [(place,) for place in chosen]
    places = _with_targets(groups, _target_columns(columns))
    return replace(layout, places=places, known=frozenset(range(len(columns))))


def _groups(places: Columns, size: int) -> list[Columns]:
    """Columns of cards as several hands, if they stand in blocks of a hand each. Or else as one."""
    blocks: list[Columns] = []
    for place in places:
        if blocks and place == blocks[-1][-1] + 1:
            blocks[-1] += (place,)
        else:
            blocks.append((place,))
    return blocks if all(len(block) == size for block in blocks) else [places]


def _target_columns(columns: list[Column]) -> list[int]:
    named = [column.place for column in columns if column.name is Name.TARGET]
    results = [column for column in columns if column.name is Name.RESULT]
    return named or [column.place for column in results if column.numbers or column.has_decimals]


def _with_targets(groups: list[Columns], targets: list[int]) -> tuple[Place, ...]:
    if len(targets) == len(groups):
        return tuple(map(Place, groups, targets))
    return tuple(Place(group, targets[0] if targets else None) for group in groups)


def _pick(layout: Layout, columns: list[Column], expected: Expected) -> Layout:
    targets = _target_columns(columns)
    numbering = [column.place for column in columns if _is_numbering(column)]
    answers = [column.place for column in columns if column.name is Name.SOLUTION]
    left = [column for column in columns if column.place not in (*targets, *numbering, *answers)]
    if not targets and (last := _unnamed_target(left, expected)):
        targets = [last.place]
        left.remove(last)
    groups, ambiguous = _card_columns(left, expected)
    if not groups:
        return Layout()
    used = {place for group in groups for place in group}
    own = len(groups) == len(used) == 1 and targets and numbering and answers
    return replace(
        layout,
        places=_with_targets(groups, targets),
        known=frozenset(c.place for c in columns if c.header or c.kind is not CellKind.NOTHING),
        unread=tuple(c.place for c in left if c.has_digits and c.place not in used and not own),
        solution_number=numbering[0] if own else None,
        ambiguous=ambiguous,
    )


def _unnamed_target(columns: list[Column], expected: Expected) -> Column | None:
    """The last column of numbers, if all are targets and the hands do not need it."""
    singles = [column for column in columns if column.kind is CellKind.CARD]
    if not singles or singles[-1].header or not singles[-1].numbers:
        return None
    last = singles[-1]
    after_hand = any(
        column.kind is CellKind.HAND and column.place < last.place for column in columns
    )
    cards = sum(not column.counts_up for column in singles[:-1])
    fit = all(number in expected.targets for number in last.numbers)
    return last if fit and (after_hand or cards >= expected.size) else None


def _card_columns(columns: list[Column], expected: Expected) -> tuple[list[Columns], Columns]:
    """The columns of each hand, and if that is only a guess, all that might hold cards."""

    def holding(kind: CellKind, needed: int = 1) -> list[Column]:
        options = [column for column in columns if column.kind is kind]
        labelled = [column for column in options if column.name is Name.CARDS]
        return labelled if len(labelled) >= needed else options

    size = expected.size
    hands, runs, cards = holding(CellKind.HAND), holding(CellKind.RUN), holding(CellKind.CARD, size)
    if hands:
        # 1998 beside a hand, with no header, may be a year or another hand.
        rivals = [run for run in runs if not (run.header or run.counts_up)]
        return [(hand.place,) for hand in hands], _places([*hands, *rivals]) if rivals else ()
    if len(cards) > size:
        # A column that counts past the deck's cards is none of them.
        cards = [c for c in cards if not c.counts_up or set(c.numbers) <= set(expected.ranks)]
    if len(cards) > size:
        if cards[0].name is Name.CARDS and len(blocks := _groups(_places(cards), size)) > 1:
            return blocks, ()
        return _guess(cards, size), _places(cards)
    if len(cards) < size and runs:
        return [(run.place,) for run in runs], ()
    if any(card.name is not Name.CARDS for card in cards) and _has_more_cards(columns, cards):
        return [], ()
    # With too few, each row is a problem. A question number must not make up the lack.
    return [_places(cards)] if len(cards) > 1 else [], ()


def _has_more_cards(columns: list[Column], cards: list[Column]) -> bool:
    """Whether a card stands with something else in a column beside these: `1. 3,8,8,9,24`."""
    for column in columns:
        if column.kind in (CellKind.MIXED, CellKind.RUN):
            if column.place == cards[0].place - 1:
                return True
            if column.place == cards[-1].place + 1 and not column.has_decimals:
                return True
    return False


def _guess(cards: list[Column], size: int) -> list[Columns]:
    places = _places(cards)
    if len(cards) % (size + 1) == 0 and (cards[0].counts_up or len(cards) > size + 1):
        return [places[start + 1 : start + 1 + size] for start in range(0, len(cards), size + 1)]
    return [places[1 : size + 1] if cards[0].counts_up else places[:size]]


def _places(columns: list[Column]) -> Columns:
    return tuple(sorted(column.place for column in columns))
