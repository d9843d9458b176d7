"""Brings in a list of hands, and holds it under review. The file itself is never changed."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cal24_gui.core.loop import SearchRequest, State
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import CancelCheck, Task
from cal24_gui.solving.reading.grid import Grid, with_correction, with_drop_toggled
from cal24_gui.solving.reading.hand_list import (
    ColumnGuess,
    HandList,
    guess_columns,
    read_list,
    require_something,
)
from cal24_gui.solving.reading.line import expected_for

LoadGrids = Callable[[CancelCheck], Sequence[Grid]]  # It reads a file, or pasted text.


class ListDraft(NamedTuple):
    """A list's lines, with the user's corrections and choices."""

    file_name: str  # Pasted text has none.
    grids: Sequence[Grid]
    columns: tuple[int, ...] = ()
    other_sizes: frozenset[int] = frozenset()
    key: str = ""  # A list that is kept already has one.


class ReadList(NamedTuple):
    draft: ListDraft
    found: HandList
    body: str  # The library keeps the hands as this JSON.


class ListImport(State):
    """A list that is all sure goes straight to `take`. One that is refused changes nothing."""

    def __init__(self, variant: Variant, take: Callable[[ReadList], None]) -> None:
        self.variant = variant
        self.review: ReadList | None = None
        self.column_guess: ColumnGuess | None = None  # The user is being asked to confirm it.
        self.refusal: Refusal | None = None
        self.lines_read = 0
        self._take = take
        self._opening: tuple[str, LoadGrids, str] | None = None
        self._reading: ListDraft | None = None
        self._is_new = False
        self._in_doubt: ListDraft | None = None  # Its columns are to be asked about.

    @property
    def busy(self) -> bool:
        return bool(self._opening or self._reading)

    @property
    def lines_to_read(self) -> int:
        """It is 0 while that is not known."""
        return sum(len(grid.rows) for grid in self._reading.grids) if self._reading else 0

    @property
    def draft(self) -> ListDraft | None:
        """The list under review with all its changes, even those that are still being read."""
        if self._reading and not self._is_new:
            return self._reading
        return self.review.draft if self.review else None

    def requests(self) -> Iterator[SearchRequest]:
        if self._opening:
            yield SearchRequest(self._opening[1], (), self._loaded, self._refused)
        elif self._reading:
            arguments = self._reading, self.variant, self._is_new
            yield SearchRequest(_read, arguments, self._was_read, self._refused, self._advance)
        elif self._in_doubt and not self.column_guess:
            yield SearchRequest(_guess, (self._in_doubt, self.variant), self._ask, self._refused)

    def open(self, file_name: str, load: LoadGrids, key: str = "") -> None:
        self.stop()
        self._opening = file_name, load, key

    def read(self, draft: ListDraft, is_new: bool = False) -> None:
        self.stop()
        self._reading, self._is_new = draft, is_new

    def stop(self) -> None:
        self._opening = self._reading = self._in_doubt = self.column_guess = self.refusal = None
        self.lines_read = 0

    def show_review(self, read: ReadList) -> None:
        self.review = read

    def correct(self, place: int, text: str) -> None:
        if draft := self.draft:
            self.read(draft._replace(grids=with_correction(draft.grids, place, text)))

    def toggle_drop(self, place: int) -> None:
        if draft := self.draft:
            self.read(draft._replace(grids=with_drop_toggled(draft.grids, place)))

    def toggle_size(self, size: int) -> None:
        if draft := self.draft:
            self.read(draft._replace(other_sizes=draft.other_sizes ^ {size}))

    def ask_for_columns(self) -> None:
        self._in_doubt = self.draft

    def choose_columns(self, columns: tuple[int, ...]) -> None:
        if self._in_doubt:
            self.read(self._in_doubt._replace(columns=columns))

    def accept(self) -> None:
        if self.review and self.review.found.hands and not self.busy:
            self._take(self.review)
            self.cancel()

    def cancel(self) -> None:
        self.stop()
        self.review = None

    def _loaded(self, grids: Sequence[Grid]) -> None:
        assert self._opening
        self.read(ListDraft(self._opening[0], grids, key=self._opening[2]), is_new=True)

    def _advance(self, lines_read: int) -> None:
        self.lines_read = lines_read

    def _was_read(self, read: ReadList) -> None:
        self._reading = None
        found = read.found
        if found.problems or found.guesses or any(found.caveats) or self.review:
            self.review = read
        else:
            self._take(read)

    def _refused(self, refusal: Refusal) -> None:
        draft = self._reading
        self.stop()
        if refusal.cause is Cause.AMBIGUOUS_COLUMNS:
            self._in_doubt = draft
        else:
            self.refusal = refusal

    def _ask(self, guess: ColumnGuess) -> None:
        self.column_guess = guess


def _read(draft: ListDraft, variant: Variant, is_new: bool, task: Task) -> ReadList:
    def progress(count: int) -> None:
        task()
        if count % 2000 == 1999:
            task.report(count)

    expected = replace(expected_for(variant), other_sizes=draft.other_sizes)
    found = read_list(draft.grids, expected, draft.columns, progress)
    if is_new:
        require_something(found)
    return ReadList(draft, found, _body(found))


def _body(found: HandList) -> str:
    """The hands are kept as Cal24 writes them, so that they read back whatever their size."""
    pairs = zip(found.hands, found.targets, strict=True)
    return json.dumps([{"hand": hand, "target": target} for hand, target in pairs])


def _guess(draft: ListDraft, variant: Variant, _: CancelCheck) -> ColumnGuess:
    guess = guess_columns(draft.grids, expected_for(variant))
    return guess._replace(columns=draft.columns or guess.columns)
