"""Reads a grid row by row, and gives an account of each."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from cal24_gui.core.cards import HAND_TEXT, card_words, is_card, read_hand, read_target
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.rules import Hand
from cal24_gui.solving.reading.columns import is_header
from cal24_gui.solving.reading.doubt import Doubt, name_other_things
from cal24_gui.solving.reading.grid import UNREADABLE_CELLS, Grid, Row, most, total_label
from cal24_gui.solving.reading.layout import HandColumns, Indexes, Layout, find_layout
from cal24_gui.solving.reading.line import (
    ANY_SIZE,
    MAX_LENGTH,
    Expected,
    LineReading,
    ListedHand,
    refused,
)
from cal24_gui.solving.reading.numbering import numbering_of

_EXPORTED_HEADING = re.compile(rf"({HAND_TEXT.pattern}) → ([0-9]+)(:.*)?")
_ONLY_A_FIRST_HYPHEN = re.compile(r"-[0-9](?!(?s:.*).-[0-9])")
_CELL_ERROR = re.compile(r"#(?:DIV/0!|N/A|NAME\?|NUM!|REF!|VALUE!|NULL!)")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
# These headers would read as the ace to the four of clubs.
_COLUMN_NAMES = re.compile(r"(?:\D*,)?([cdhs])1,\1[2],\1[3](?:,\1\d)*(?:,\D*)?", re.I)
_PASSED_OVER = LineReading()


class GridReader:
    def __init__(self, grid: Grid, expected: Expected, chosen: Indexes) -> None:
        sample = grid.sample
        self._is_own_text = _is_text_export([row.text for row in sample])
        self.layout = Layout() if self._is_own_text else find_layout(grid, expected, chosen)
        self._chosen = bool(chosen)
        if chosen and len(self.layout.hands) == 1 and len(chosen) > 1:
            expected = replace(expected, size=len(chosen))
        self._expected = expected
        # Cal24 wrote it, so each hand is as it stands, whatever its size and its cards.
        self._is_own_table = self.layout.solution_number is not None or "hand" in grid.keys
        texts = [text for row in sample for text in self._hand_texts(row)]
        self._numbering = numbering_of(texts, expected)
        # If all but the titles start with a hyphen, and have no other, those may be bullets.
        starting = len([text for text in texts if _ONLY_A_FIRST_HYPHEN.match(text.strip())])
        signed = min(expected.ranks) < 0 or self._is_own_table
        self._bulleted = not signed and starting > max(2, len(texts) - 3)
        self._last_hand: Hand = ()
        self._headers = grid.keys
        # The solutions of this hand and target are being listed, one a row.
        self._listing: Sequence[str] = ()

    def read(self, row: Row) -> LineReading:
        if row.dropped:
            return _PASSED_OVER
        reading = self._read(row)
        if reading.hands:
            self._last_hand = reading.hands[-1].hand
            if doubt := self._doubt_about(row, len(reading.hands)):
                reading = reading._replace(doubt=doubt)
        elif error := _CELL_ERROR.search(row.text):
            return refused(Refusal(Cause.CELL_ERROR, text=error[0]))
        elif not reading.problem:
            self._numbering.restart()
            if len(row.cells) > 1:
                self._headers = row.cells
        if self._bulleted and any(each.hand[0] < 0 for each in reading.hands):
            return refused(Refusal(Cause.DASH_OR_SIGN))
        if self._expected.needs_target and any(each.target is None for each in reading.hands):
            return refused(Refusal(Cause.LIST_NEEDS_TARGETS))
        return reading

    def _doubt_about(self, row: Row, hand_count: int) -> Doubt | None:
        """Columns that the user has chosen, and those that a header explains, raise no doubt."""
        if row.hidden:
            return Doubt.HIDDEN_ROW
        if self._chosen or self._is_own_table:
            return None
        for column in set(self.layout.unread).difference(self.layout.counting):
            if _cell(self.layout.cells(row), column) and not _cell(self._headers, column):
                return Doubt.OTHER_NUMBER
        if name_other_things(self._headers) and len(row.cells) > hand_count:
            columns = self.layout.columns or [at for at, c in enumerate(row.cells) if is_card(c)]
            headers = tuple(_cell(self._headers, column) for column in columns)
            if len(columns) > hand_count and name_other_things(headers):
                return Doubt.UNLIKE_PARTS
        return None

    def _read(self, row: Row) -> LineReading:
        if row.text.startswith("# ") or not row.cells or total_label(row):
            return _PASSED_OVER
        if not self._last_hand and _COLUMN_NAMES.fullmatch(",".join(row.cells)):
            return _PASSED_OVER
        if self._is_own_text:
            if heading := _EXPORTED_HEADING.fullmatch(row.text.strip()):
                return self._read_literally(heading[1], heading[2])
            if _is_solution(row.text):
                return _PASSED_OVER
        if not self.layout.hands or (self.layout.by_spaces and len(row.text) > MAX_LENGTH):
            return self._whole_line(row)
        if self._continues_listing(row):
            return _PASSED_OVER
        reading = self._table_row(self.layout.cells(row))
        if reading.hands:
            return reading
        whole = self._whole_line(row)
        is_no_table_row = row.corrected or not (self._chosen or self.layout.by_spaces)
        if not (whole.hands or whole.problem) or (len(row.cells) == 1 and is_no_table_row):
            return whole
        return reading if reading.problem else refused(self._wrong_size(0))

    def _whole_line(self, row: Row) -> LineReading:
        reading = self._numbering.read(row.text, self._expected)
        if not reading.hands and is_header(row.cells):
            return _PASSED_OVER
        if reading.bare and self._last_hand:
            return refused(_no_hand(row.text.strip()))
        last_cards = Counter(map(abs, self._last_hand))
        answers_last = Counter(reading.answered) <= last_cards
        if len(reading.answered) >= self._expected.size and not answers_last:
            return refused(Refusal(Cause.ANSWER_ALONE))
        return reading

    def _hand_texts(self, row: Row) -> list[str]:
        if not self.layout.hands:
            return [row.text]
        cells = self.layout.cells(row)
        return [_cell(cells, each.cards[0]) for each in self.layout.hands if len(each.cards) == 1]

    def _continues_listing(self, row: Row) -> bool:
        if self.layout.solution_number is None:
            return False
        columns = self.layout.hands[0]
        hand = _cell(row.cells, columns.cards[0]), _cell(row.cells, columns.target)
        number = _cell(row.cells, self.layout.solution_number)
        if hand == self._listing and number not in ("", "0", "1"):
            return True
        self._listing = hand if number == "1" else ()
        return False

    def _table_row(self, cells: Sequence[str]) -> LineReading:
        hands: list[ListedHand] = []
        problem = doubt = None
        for columns in self.layout.hands:
            try:
                reading = self._read_hand_at(cells, columns)
                given = _cell(cells, columns.target)
                for each in reading.hands:
                    hands.append(each._replace(target=read_target(given)) if given else each)
            except Refusal as refusal:
                reading = refused(refusal)
            problem, doubt = problem or reading.problem, doubt or reading.doubt
        return LineReading(tuple(hands), problem, doubt=doubt)

    def _read_hand_at(self, cells: Sequence[str], columns: HandColumns) -> LineReading:
        texts = [text for column in columns.cards if (text := _cell(cells, column))]
        if not texts:
            return _PASSED_OVER
        if len(columns.cards) == 1:
            if self._is_own_table and HAND_TEXT.fullmatch(texts[0]):
                return self._read_literally(texts[0], "")
            reading = self._numbering.read(texts[0], self._expected)
            if reading.bare:
                raise _no_hand(texts[0])
            return reading
        # A fifth card in a column that the other rows do not use must not be dropped.
        texts += [c for i, c in enumerate(cells) if i not in self.layout.known and is_card(c)]
        for text in texts:
            if text in UNREADABLE_CELLS:
                raise Refusal(UNREADABLE_CELLS[text])
            if len(card_words(text)) != 1:
                raise Refusal(Cause.NOT_A_CARD, text=text[:20])
        hand = self._cards(" ".join(texts))
        if not self._expected.fits(len(hand)):
            raise self._wrong_size(len(hand))
        return LineReading((ListedHand(hand),))

    def _read_literally(self, cards: str, target: str) -> LineReading:
        try:
            hand = self._cards(cards)
            if len(hand) not in ANY_SIZE:
                raise self._wrong_size(len(hand))
            return LineReading((ListedHand(hand, read_target(target) if target else None),))
        except Refusal as refusal:
            return refused(refusal)

    def _cards(self, text: str) -> Hand:
        return read_hand(text, self._expected.size, self._expected.ranks)

    def _wrong_size(self, count: int) -> Refusal:
        return Refusal(Cause.WRONG_SIZE, count=count, size=self._expected.size)


def _no_hand(text: str) -> Refusal:
    """Excel makes a date of a hand such as 3-8-8."""
    return Refusal(Cause.TURNED_INTO_DATE if _DATE.match(text) else Cause.NO_HAND, text=text[:20])


def _is_text_export(lines: list[str]) -> bool:
    """Cal24's text export has headings, with a count of solutions or the solutions themselves."""
    others = [line for line in lines if re.search(r"\d", line) and not _is_solution(line)]
    headings = [_EXPORTED_HEADING.fullmatch(line.strip()) for line in others]
    counted = any(heading and heading[3] for heading in headings)
    return most(headings) and (counted or any(map(_is_solution, lines)))


def _is_solution(line: str) -> bool:
    """A solution's steps and the sentences of its explanation count too."""
    return bool(re.match(r"\s.*(=|[.?。？]$)", line))


def _cell(cells: Sequence[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""
