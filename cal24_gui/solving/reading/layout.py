"""Finds where the hands stand: anywhere in each line, or in certain columns of a table."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cal24_gui.core.cards import card_words, is_card
from cal24_gui.solving.reading.columns import CellKind, Column, Heading, describe, is_header
from cal24_gui.solving.reading.doubt import Doubt
from cal24_gui.solving.reading.grid import Grid, Row, most
from cal24_gui.solving.reading.line import Expected
from cal24_gui.solving.reading.numbering import LONGER_THAN_A_DECK, numbering_of

Indexes = tuple[int, ...]  # Columns count from 0.


class HandColumns(NamedTuple):
    """Where one hand of a row stands: in one column, or a card in each of several."""

    cards: Indexes
    target: int | None = None


@dataclass(frozen=True, slots=True)
class Layout:
    hands: tuple[HandColumns, ...] = ()  # With none, each line is read as a whole.
    by_spaces: bool = False  # Spaces part the columns.
    known: frozenset[int] = frozenset()  # The table is seen to have these columns.
    unread: Indexes = ()  # These hold numbers that nothing explains.
    counting: Indexes = ()  # These count up, as question numbers do.
    solution_number: int | None = None  # Cal24's own exports have a row for each solution.
    ambiguous: Indexes = ()  # These might all hold cards, and then `hands` is a guess.

    @property
    def columns(self) -> Indexes:
        return tuple(column for hand in self.hands for column in hand.cards)

    def cells(self, row: Row) -> Sequence[str]:
        return card_words(row.text) if self.by_spaces else row.cells


def find_layout(grid: Grid, expected: Expected, chosen: Indexes) -> Layout:
    """The `chosen` columns are those that the user has named, if any."""
    sample = grid.sample
    numbering = numbering_of([row.text for row in sample], expected)
    data, sound, too_many = [], [], []
    for row in sample:
        reading = numbering.read(row.text, expected)
        if (reading.hands or reading.problem) and not is_header(row.cells):
            data.append(row)
            sound.append(not reading.problem)
            words = card_words(text := numbering.stripped)
            only_cards = not (numbering.taken or reading.doubt is Doubt.QUESTION_NUMBER) and all(
                map(is_card, words)
            )
            unexplained = (
                reading.problem and len(numbering.taken) < 2 and not re.search("[=→]", text)
            )
            too_many.append(len(words) > expected.size and (only_cards or unexplained))
        else:
            numbering.restart()

    one_cell = not grid.keys and most(len(row.cells) - row.cells.count("") == 1 for row in data)
    needs_columns = len(chosen) > 1 if chosen else most(too_many)
    layout = Layout(by_spaces=one_cell and needs_columns)
    headers = grid.keys or _headers(sample, data, layout)
    if one_cell and not (layout.by_spaces or chosen or len(headers) > 1):
        return Layout()
    columns = describe(headers, [layout.cells(row) for row in data], expected)
    if chosen:
        return _with_chosen_columns(layout, columns, chosen, expected.size)
    if most(sound) and not _is_table(columns, expected):
        return Layout()
    return _with_likely_columns(layout, columns, expected)


def _headers(sample: Sequence[Row], data: list[Row], layout: Layout) -> Sequence[str]:
    """Takes the longest row of known headings that comes before most of the hands."""
    middle = data[len(data) // 2].line if data else 0
    rows = [layout.cells(row) for row in sample if row.line < middle]
    headers = max(filter(is_header, rows), key=len, default=())
    if layout.by_spaces and not most(len(layout.cells(row)) == len(headers) for row in data):
        return ()  # A name with a space in it has put them out of line.
    return headers


def _is_table(columns: list[Column], expected: Expected) -> bool:
    """Lines that read well as they are may yet have a column of numbers that are no cards."""
    if any(column.heading or _is_numbering(column) for column in columns if column.has_digits):
        return True
    kinds = [column.kind for column in columns]
    if CellKind.HAND in kinds and CellKind.RUN in kinds:
        return True
    cards = [column for column in columns if column.kind is CellKind.CARD]
    numbered = bool(cards) and cards[0].counts_up and len(cards[0].numbers) > 2
    return numbered and len(cards) == expected.size + 1


def _is_numbering(column: Column) -> bool:
    if column.heading is Heading.NUMBER:
        return column.kind is not CellKind.HAND
    if column.heading is Heading.CARDS or not column.counts_up:
        return False
    return len(column.numbers) >= LONGER_THAN_A_DECK


def _with_chosen_columns(
    layout: Layout, columns: list[Column], chosen: Indexes, size: int
) -> Layout:
    whole = {column.place for column in columns if column.kind in (CellKind.HAND, CellKind.RUN)}
    groups = _groups(chosen, size)
    if whole.issuperset(chosen):
        groups = [(place,) for place in chosen]
    hands = _with_targets(groups, _target_columns(columns))
    return replace(layout, hands=hands, known=frozenset(range(len(columns))))


def _groups(places: Indexes, size: int) -> list[Indexes]:
    """Parts columns of cards into several hands, if they stand in blocks of a hand each."""
    blocks: list[Indexes] = []
    for place in places:
        if blocks and place == blocks[-1][-1] + 1:
            blocks[-1] += (place,)
        else:
            blocks.append((place,))
    return blocks if all(len(block) == size for block in blocks) else [places]


def _target_columns(columns: list[Column]) -> list[int]:
    named = [column.place for column in columns if column.heading is Heading.TARGET]
    named = named or [each.place + 1 for each in columns[:-1] if each.kind is CellKind.EQUALS]
    results = [column for column in columns if column.heading is Heading.RESULT]
    return named or [column.place for column in results if column.numbers or column.has_decimals]


def _with_targets(groups: list[Indexes], targets: list[int]) -> tuple[HandColumns, ...]:
    if len(targets) == len(groups):
        return tuple(map(HandColumns, groups, targets))
    return tuple(HandColumns(group, targets[0] if targets else None) for group in groups)


def _with_likely_columns(layout: Layout, columns: list[Column], expected: Expected) -> Layout:
    targets = _target_columns(columns)
    numbering = [column.place for column in columns if _is_numbering(column)]
    answers = [column.place for column in columns if column.heading is Heading.SOLUTION]
    left = [column for column in columns if column.place not in (*targets, *numbering, *answers)]
    if not targets and (last := _unnamed_target(left, expected)):
        targets = [last.place]
        left.remove(last)
    groups, ambiguous = _card_columns(left, expected)
    if not groups:
        return Layout()
    used = {place for group in groups for place in group}
    is_own_export = len(groups) == len(used) == 1 and targets and numbering and answers
    unread = [column for column in left if column.has_digits and column.place not in used]
    return replace(
        layout,
        hands=_with_targets(groups, targets),
        known=frozenset(c.place for c in columns if c.header or c.kind is not CellKind.NOTHING),
        unread=() if is_own_export else _places(unread),
        counting=_places([column for column in unread if column.counts_up]),
        solution_number=numbering[0] if is_own_export else None,
        ambiguous=ambiguous,
    )


def _unnamed_target(columns: list[Column], expected: Expected) -> Column | None:
    """Takes the last column of numbers, if all may be targets and the hands do not need it."""
    singles = [column for column in columns if column.kind is CellKind.CARD]
    if not singles or singles[-1].header or not singles[-1].numbers:
        return None
    last = singles[-1]
    after_hand = any(each.kind is CellKind.HAND and each.place < last.place for each in columns)
    cards = sum(not column.counts_up for column in singles[:-1])
    fit = all(number in expected.targets for number in last.numbers)
    return last if fit and (after_hand or cards >= expected.size) else None


def _card_columns(columns: list[Column], expected: Expected) -> tuple[list[Indexes], Indexes]:
    """Gives the columns of each hand, and if that is only a guess, all that might hold cards."""

    def holding(kind: CellKind, needed: int = 1) -> list[Column]:
        options = [column for column in columns if column.kind is kind]
        labelled = [column for column in options if column.heading is Heading.CARDS]
        return labelled if len(labelled) >= needed else options

    size = expected.size
    hands, runs, cards = holding(CellKind.HAND), holding(CellKind.RUN), holding(CellKind.CARD, size)
    if hands:
        # 1998 beside a hand, with no header, may be a year or another hand.
        rivals = [run for run in runs if not (run.header or run.counts_up)]
        ambiguous = _places([*hands, *rivals]) if rivals else ()
        return [(hand.place,) for hand in hands], ambiguous
    if len(cards) > size:
        # A column that counts past the deck's cards is none of them.
        cards = [c for c in cards if not c.counts_up or set(c.numbers) <= set(expected.ranks)]
    if len(cards) > size:
        if cards[0].heading is Heading.CARDS and len(blocks := _groups(_places(cards), size)) > 1:
            return blocks, ()
        return _guess(cards, size), _places(cards)
    if len(cards) < size and runs:
        return [(run.place,) for run in runs], ()
    if any(card.heading is not Heading.CARDS for card in cards) and _has_more_cards(columns, cards):
        return [], ()
    # With too few, each row is a problem. A question number must not make up the lack.
    groups = [_places(cards)] if len(cards) > 1 else []
    return groups, ()


def _has_more_cards(columns: list[Column], cards: list[Column]) -> bool:
    """A card may share a neighbouring cell with something else, as in `1. 3,8,8,9,24`."""
    for column in columns:
        if column.kind in (CellKind.MIXED, CellKind.RUN):
            if column.place == cards[0].place - 1:
                return True
            if column.place == cards[-1].place + 1 and not column.has_decimals:
                return True
    return False


def _guess(cards: list[Column], size: int) -> list[Indexes]:
    places = _places(cards)
    if len(cards) % (size + 1) == 0 and (cards[0].counts_up or len(cards) > size + 1):
        return [places[start + 1 : start + 1 + size] for start in range(0, len(cards), size + 1)]
    return [places[1 : size + 1] if cards[0].counts_up else places[:size]]


def _places(columns: list[Column]) -> Indexes:
    return tuple(sorted(column.place for column in columns))
