"""Where the projector's hands come from: the dealer, or a list or paper that is kept."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, Protocol

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import Puzzle, deal_at, random_index, rate_and_solve
from cal24_gui.core.library import Record
from cal24_gui.core.loop import SearchRequest
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.tasks import CancelCheck

MAX_HANDS = 500  # A match is saved whole every few seconds, so it takes no more of a list.


class KeptHands(Protocol):
    """The lists and papers on this computer. Both methods are run as searches."""

    def latest(self, check_cancelled: CancelCheck) -> list[Record]: ...

    def hands_in(
        self, record: Record, variant: Variant, check_cancelled: CancelCheck
    ) -> list[Challenge]: ...


class Wanted(NamedTuple):
    """The hand that a match asks for: a given one, or else one to deal."""

    given: Challenge | None
    level: int | None
    variant: Variant
    seed: str


@dataclass
class HandSource:
    level: int | None = None  # With None, the levels are mixed.
    hands: list[Challenge] = field(default_factory=list)  # With none, hands are dealt.
    name: str = ""  # This names the list or the paper that the hands come from.
    was_cut: bool = False  # The list had more than MAX_HANDS.
    kept: KeptHands | None = field(default=None, init=False)
    records: list[Record] | None = field(default=None, init=False)  # It is None until listed.
    loading: Record | None = field(default=None, init=False)
    refusal: Refusal | None = field(default=None, init=False)

    def wanted(self, place: int, variant: Variant, run: str) -> Wanted:
        """The seed depends on the place, so that going back finds the same hand."""
        given = self.hands[place] if self.hands else None
        return Wanted(given, self.level, variant, f"{run} {place}")

    def requests(self, variant: Variant) -> Iterator[SearchRequest]:
        if self.kept and self.records is None:
            yield SearchRequest(self.kept.latest, (), self._listed, self._not_listed)
        if self.kept and self.loading:
            arguments = self.loading, variant
            yield SearchRequest(self.kept.hands_in, arguments, self._loaded, self._not_loaded)

    def list_kept(self, kept: KeptHands) -> None:
        self.kept, self.records = kept, None

    def set_level(self, level: int | None) -> None:
        self.level = level
        self.take([])

    def load(self, record: Record, name: str) -> None:
        self.take([], name)
        self.loading = record

    def take(self, hands: Sequence[Challenge], name: str = "") -> None:
        self.hands, self.name = list(hands[:MAX_HANDS]), name
        self.was_cut = len(hands) > MAX_HANDS
        self.loading = self.refusal = None

    def _listed(self, records: list[Record]) -> None:
        self.records = records

    def _not_listed(self, refusal: Refusal) -> None:
        self.records, self.refusal = [], refusal

    def _loaded(self, hands: list[Challenge]) -> None:
        self.take(hands, self.name)

    def _not_loaded(self, refusal: Refusal) -> None:
        self.take([])
        self.refusal = refusal


def fetch_hand(wanted: Wanted, check_cancelled: CancelCheck) -> Puzzle:
    if wanted.given:
        return rate_and_solve(wanted.given, check_cancelled)
    random = Random(wanted.seed)
    any_but_the_hardest = 1 + random_index(4, random)
    return deal_at(wanted.level or any_but_the_hardest, wanted.variant, random, check_cancelled)
