"""Every hand of the deck or of the user's list, solved, filtered and sorted."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random

from cal24_gui.core.batch import Batch, SolutionScope
from cal24_gui.core.cards import Challenge, read_hand
from cal24_gui.core.dealing import drawn_hands, every_hand
from cal24_gui.core.library import Kind, Library
from cal24_gui.core.loop import SearchRequest, State
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.tasks import CancelCheck, Task
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.solving.list_import import ListImport, ReadList
from cal24_gui.solving.survey import (
    SORT_KEYS,
    HandFilter,
    HandSummary,
    RowFilter,
    Sorting,
    Tally,
    survey,
)

_SAMPLE = 200


class ManyHands(State):
    def __init__(self, variant: Variant, random: Random, library: Library) -> None:
        self.library = library
        self.list_key = ""  # The list on show is kept under this key.
        self.importer = ListImport(variant, self._take)
        self.own: ReadList | None = None
        self.filter = HandFilter()
        self.cards_text = ""
        self.cards_refusal: Refusal | None = None
        self.sorting: Sorting | None = None
        self.hides_answers = False
        self._random = random
        self._seed = 0.0  # Each sample has its own.
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.hands: list[Challenge] | None = None  # They are None until they are listed.
        self.is_sample = False
        self.has_several_targets = False
        self.rows: list[HandSummary] = []
        self.shown: list[HandSummary] = []
        self.tally = Tally()  # It counts the rows that are shown.
        self.selection: list[range] = []
        self.too_large: list[Challenge] = []
        self.solving = self.stopped = False
        self.refusal: Refusal | None = None
        self._to_arrange: int | None = None  # This many rows wait to be filtered and sorted anew.

    @property
    def variant(self) -> Variant:
        return self.importer.variant

    @property
    def counts_ways(self) -> bool:
        return not self.variant.rules.extra_operators

    @property
    def selected(self) -> list[HandSummary]:
        rows, done = [], 0
        for span in sorted(self.selection, key=lambda span: span.start):  # They may overlap.
            rows += self.shown[max(span.start, done) : span.stop]
            done = max(done, span.stop)
        return rows

    @property
    def chosen(self) -> list[HandSummary]:
        """Play, Export and the like take the selected rows, or else all that are shown."""
        return self.selected or self.shown

    @property
    def ready(self) -> bool:
        return bool(self.selection) or (bool(self.shown) and not self.solving)

    def requests(self) -> Iterator[SearchRequest]:
        yield from self.importer.requests()
        if self.hands is None and self.is_sample:
            yield SearchRequest(_sample, (self.variant, self._seed), self._listed, self._not_listed)
        elif self.hands is None:
            yield SearchRequest(_list, (self.own, self.variant), self._listed, self._not_listed)
        elif self.solving:
            yield SearchRequest(_solve, (self.hands,), self._solved, self.stop, self._add_rows)
        if self._to_arrange is not None:
            arguments = self.rows, self._to_arrange, self.filter, self.sorting
            yield SearchRequest(_arrange, arguments, self._arranged, self._not_arranged)

    def set_variant(self, variant: Variant) -> None:
        if variant == self.variant:
            return
        self.importer.variant = variant
        self._start_afresh()
        if self.filter.show is RowFilter.UNIQUE and not self.counts_ways:
            self.filter = replace(self.filter, show=RowFilter.ALL)
        # Lines that were problems may suit the new rules.
        if draft := self.importer.draft:
            self.importer.read(draft)
        elif self.own and self.own.found.problems and not self.importer.busy:
            self.importer.read(self.own.draft)

    @property
    def unsaved(self) -> bool:
        return self.library.would_lose_work

    def after_event(self) -> None:
        if self.list_key and self.list_key not in self.library.records:
            self.close_list()
        self.library.save()

    def close_list(self) -> None:
        self.own, self.list_key = None, ""
        self._start_afresh()

    def see_lines(self) -> None:
        if self.own:
            self.importer.show_review(self.own)

    def show_sample(self) -> None:
        if not self.own:
            self._start_afresh()
            self.is_sample, self._seed = True, self._random.random()

    def stop(self, refusal: Refusal | None = None) -> None:
        if self.solving:
            self._solved([])
            self.stopped, self.refusal = True, refusal

    def set_filter(self, show: RowFilter, level: int | None, technique: Technique | None) -> None:
        self.filter = HandFilter(show, level, self.filter.cards, technique)
        self._to_arrange = len(self.rows)

    def type_cards(self, text: str) -> None:
        self.cards_text, self._to_arrange = text, len(self.rows)
        try:
            cards, self.cards_refusal = read_hand(text), None
        except Refusal as refusal:
            cards, self.cards_refusal = (), refusal
        self.filter = replace(self.filter, cards=cards)

    def sort(self, sorting: Sorting | None) -> None:
        self.sorting, self._to_arrange = sorting, len(self.rows)

    def hide_answers(self, hidden: bool) -> None:
        self.hides_answers = hidden

    def select(self, selection: list[range]) -> None:
        self.selection = selection

    def _take(self, own: ReadList) -> None:
        """A new list is seen whole, and in its own order."""
        self.own, self.filter, self.sorting = own, HandFilter(), None
        self._keep(own)
        self.cards_text, self.cards_refusal = "", None
        self._start_afresh()

    def _keep(self, own: ReadList) -> None:
        same = (each.key for each in self.library.of_kind(Kind.LIST) if each.body == own.body)
        self.list_key = own.draft.key or next(same, "") or self.library.new_key()
        old = self.library.records.get(self.list_key)
        name = old.name if old else own.draft.file_name
        self.library.put(self.list_key, Kind.LIST, name, own.body)
        self.own = own._replace(draft=own.draft._replace(key=self.list_key))

    def _listed(self, hands: list[Challenge]) -> None:
        self.hands, self.solving = hands, bool(hands)
        own_targets = set(self.own.found.targets) if self.own else set()
        other_targets = own_targets - {None, self.variant.rules.target}
        self.has_several_targets = bool(other_targets or self.variant.deck.targets)

    def _not_listed(self, refusal: Refusal) -> None:
        self.hands, self.refusal = [], refusal

    def _add_rows(self, rows: list[HandSummary]) -> None:
        self.rows += rows
        self._show_too(rows)

    def _show_too(self, rows: list[HandSummary]) -> None:
        admitted = list(filter(self.filter.admits, rows))
        self.shown += admitted
        self.tally = self.tally.plus(admitted)

    def _solved(self, too_large: list[Challenge]) -> None:
        self.too_large, self.solving = too_large, False
        if self.sorting:  # Rows were added at the end as they came.
            self._to_arrange = len(self.rows)

    def _arranged(self, arranged: tuple[list[HandSummary], Tally]) -> None:
        self.shown, self.tally = arranged
        self._show_too(self.rows[self._to_arrange :])
        self.selection, self._to_arrange = [], None

    def _not_arranged(self, _: Refusal) -> None:
        self._to_arrange = None


def _list(own: ReadList | None, variant: Variant, _: CancelCheck) -> list[Challenge]:
    """A deck that is too large to list gives no hands."""
    return own.found.challenges(variant) if own else every_hand(variant) or []


def _sample(variant: Variant, seed: float, check_cancelled: CancelCheck) -> list[Challenge]:
    return list(islice(drawn_hands(variant, Random(seed), 10 * _SAMPLE, check_cancelled), _SAMPLE))


def _solve(hands: list[Challenge], task: Task) -> list[Challenge]:
    """Reports the rows as they are found, and gives the hands that were too large to search."""
    batch = Batch(hands, SolutionScope.EASIEST, task)
    task.stream(partial(survey, batch))
    return list(batch.too_large.values())


def _arrange(
    rows: list[HandSummary], count: int, wanted: HandFilter, sorting: Sorting | None, _: CancelCheck
) -> tuple[list[HandSummary], Tally]:
    shown = list(filter(wanted.admits, islice(rows, count)))
    if sorting:
        shown.sort(key=SORT_KEYS[sorting.column], reverse=sorting.descending)
    return shown, Tally().plus(shown)
