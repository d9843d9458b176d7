"""Reads a list of hands. A line that should be a hand and is not is reported, and the rest load."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from cal24_gui.core.cards import RANKS, card_words, read_target
from cal24_gui.core.challenge import Challenge
from cal24_gui.core.presets import Game
from cal24_gui.core.pulse import Pulse, keep_going
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.rules import CLASSIC, Hand, require_size
from cal24_gui.files.reading.grid import SAMPLE, Grid, Row, grids, read_file
from cal24_gui.files.reading.layout import Layout, find_layout, is_data
from cal24_gui.files.reading.lines import is_card, read_line

MAX_HANDS = 100_000

_OWN_HEADING = re.compile(r"[0-9 ]+ → \d+(:.*)?")  # of a hand in Cal24's text export


class Problem(NamedTuple):
    line: int
    error: Refusal
    sheet: str = ""  # of a workbook that has several


@dataclass
class HandList:
    hands: list[Hand] = field(default_factory=list)
    targets: list[int | None] = field(default_factory=list)  # None where the file gives none
    problems: list[Problem] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)  # where each hand stands

    def challenges(self, game: Game) -> list[Challenge]:
        """Each hand with its own target, or else the game's. Refuses what the game cannot take."""
        if self.hands:
            require_size(max(map(len, self.hands)), game.rules)
        if game.deck.targets and None in self.targets:
            raise Refusal(Cause.LIST_NEEDS_TARGETS)
        return list(map(cache(game.challenge), self.hands, self.targets))


class Reading(NamedTuple):
    """How the start of a list was understood, for a person to confirm."""

    rows: list[list[str]]
    columns: tuple[int, ...]  # from 1


def read_hands(
    path: str | PathLike[str], cards: int = 4, columns: Iterable[int] | None = None
) -> HandList:
    """The hands in a text, CSV, TSV, XLSX or JSON file. `columns` count from 1.

    Raises OSError if it cannot be opened, and ValueError if it is damaged, empty, too large, of
    another type, or has more columns that might be cards than a hand has cards.
    """
    return read_list(read_file(Path(path)), cards, columns)


def read_list(
    source: bytes | str,
    size: int,
    columns: Iterable[int] | None = None,
    ranks: Collection[int] = RANKS,
    pulse: Pulse = keep_going,
) -> HandList:
    require_size(size, CLASSIC)
    chosen = tuple(column - 1 for column in columns or ())
    if min(chosen, default=0) < 0:
        raise Refusal(Cause.BAD_COLUMNS)
    found = HandList()
    for grid in grids(source):
        for line, outcome in _read_grid(grid, size, ranks, chosen):
            pulse()
            if isinstance(outcome, Refusal):
                found.problems.append(Problem(line, outcome.with_traceback(None), grid.sheet))
            else:
                found.hands.append(outcome[0])
                found.targets.append(outcome[1])
                found.lines.append(line)
            if len(found.hands) + len(found.problems) > MAX_HANDS:
                raise Refusal(Cause.TOO_MANY_HANDS, most=MAX_HANDS)
    if not (found.hands or found.problems):
        raise Refusal(Cause.NO_HANDS)
    return found


def reading(source: bytes | str, size: int, ranks: Collection[int]) -> Reading:
    samples = (list(islice(grid.rows, SAMPLE)) for grid in grids(source))
    laid_out = [(find_layout(sample, size, ranks, ()), sample) for sample in samples]
    layout, sample = max(laid_out, key=lambda each: (bool(each[0].ambiguous), bool(each[1])))
    rows = [layout.cells(row) for row in sample[:8]]
    columns = layout.columns or range(max(map(len, rows), default=0))
    return Reading(rows, tuple(column + 1 for column in columns))


def _read_grid(
    grid: Grid, size: int, ranks: Collection[int], chosen: tuple[int, ...]
) -> Iterator[tuple[int, tuple[Hand, int | None] | Refusal]]:
    sample = list(islice(grid.rows, SAMPLE))
    rows: Iterator[Row] = chain(sample, grid.rows)
    own_text = bool(sample) and _is_own_text(sample)
    if own_text:
        layout = Layout()
        rows = (row for row in rows if "→" in row.cells[0] or "=" not in row.cells[0])
    else:
        layout = find_layout(sample, size, ranks, chosen)
    if layout.ambiguous:
        found, guess = (
            ",".join(str(i + 1) for i in each) for each in (layout.ambiguous, layout.columns)
        )
        raise Refusal(Cause.AMBIGUOUS_COLUMNS, found=found, guess=guess)
    if len(chosen) > 1 and not layout.separate:
        size = len(chosen)
    any_size = own_text or layout.solution_number is not None
    read = lru_cache(4096)(partial(read_line, size=size, ranks=ranks))
    for row in _rows_for_hands(rows, layout, size):
        cells = layout.cells(row)
        for text in _hand_texts(cells, layout):
            try:
                hand, target = read(text)
                if any_size:
                    require_size(len(hand), CLASSIC)
                elif len(hand) != size:
                    raise Refusal(Cause.WRONG_SIZE, count=len(hand), size=size)
                given = _cell(cells, layout.target)
                yield row.line, (hand, read_target(given) if given else target)
            except Refusal as refusal:
                yield row.line, refusal


def _is_own_text(sample: list[Row]) -> bool:
    return bool(_OWN_HEADING.fullmatch(",".join(sample[0].cells)))


def _rows_for_hands(rows: Iterator[Row], layout: Layout, size: int) -> Iterator[Row]:
    """Titles come first. After them a line with a digit, or a word a card, should be one."""
    titles: list[str] = []
    listing = None  # the hand whose solutions are being listed, a row each
    started = False
    for row in rows:
        text = " ".join(row.cells).strip()
        if layout.solution_number is not None:
            hand, number = (_cell(row.cells, i) for i in (*layout.columns, layout.solution_number))
            if hand == listing and number not in ("", "0", "1"):
                continue
            listing = hand if number == "1" else None
        if text.startswith("# ") or text in titles:
            continue
        if (started and (re.search(r"\d", text) or len(card_words(text)) == size)) or is_data(row):
            started = True
            yield row
        elif not started and len(titles) < 20:
            titles.append(text)


def _hand_texts(cells: list[str], layout: Layout) -> list[str]:
    if not layout.columns:
        return [" ".join(cells).strip()]
    texts = [_cell(cells, column) for column in layout.columns]
    if layout.separate or len(texts) == 1:
        return list(filter(None, texts)) or [""]
    # A fifth card in a column that the other rows do not use must not be dropped.
    strays = [cell for i, cell in enumerate(cells) if i not in layout.known and is_card(cell)]
    return [" ".join(texts + strays).strip()]


def _cell(cells: list[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""
