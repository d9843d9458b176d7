"""The kept lists and papers, for a match to play."""

from typing import NamedTuple

from cal24_gui.core.cards import Challenge
from cal24_gui.core.library import Kind, Record
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.files.reading.any_file import read_grids
from cal24_gui.solving.reading.hand_list import read_list
from cal24_gui.solving.reading.line import expected_for
from cal24_gui.store.library_file import LibraryFile
from cal24_gui.teach.classes.answers import sheet_in

_MOST_LISTED = 20


class LibraryHands(NamedTuple):
    file: LibraryFile

    def latest(self, check_cancelled: CancelCheck) -> list[Record]:
        records = self.file.read([Kind.LIST, Kind.PAPER])
        if isinstance(records, Refusal):
            raise records
        return sorted(records, key=lambda record: record.changed)[::-1][:_MOST_LISTED]

    def hands_in(
        self, record: Record, variant: Variant, check_cancelled: CancelCheck
    ) -> list[Challenge]:
        """A paper has its own rules. A list has only its targets, and is read under `variant`."""
        if record.kind is Kind.PAPER:
            hands = [question.challenge for question in sheet_in(record).questions(0)]
        else:
            grids = read_grids(record.body, check_cancelled)
            hands = read_list(grids, expected_for(variant)).challenges(variant)
        if not hands:
            raise Refusal(Cause.NO_HANDS)
        return hands
