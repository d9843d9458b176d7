"""The sheet that is being made: its changes, the selected question, and its pages."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from random import Random
from typing import Any

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import Available, available_for, technique_for
from cal24_gui.core.loop import SearchRequest, State
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.teach.papers import editing
from cal24_gui.teach.papers.editing import Spot
from cal24_gui.teach.papers.generator import dealt, new_code
from cal24_gui.teach.papers.sheet import (
    MAX_QUESTIONS,
    MAX_SECTIONS,
    PrintOptions,
    Section,
    Sheet,
)

Edit = Callable[[Sheet, CancelCheck], Sheet]
LayOut = Callable[[Sheet, CancelCheck], Sequence[Any]]  # Its pages are for `paper` to draw.
Techniques = dict[Challenge, Technique | None]

_NEW_SECTION_COUNT = 10


class Step(Enum):
    """How a change stands to the one before it, for undo."""

    NEW = auto()
    RUNS_ON = auto()
    DEALT = auto()  # The hands that were asked for have come.


class SheetEditor(State):
    def __init__(
        self, sheet: Sheet, lay_out: LayOut, random: Random, keep: Callable[[Sheet, Step], None]
    ) -> None:
        """`keep` hears of each change before it is made, and may refuse it."""
        self.sheet = sheet
        self._keep = keep
        self.spot = Spot()
        self.pages: Sequence[Any] = ()
        self.techniques: Techniques = {}
        self.refusal: Refusal | None = None
        self.lost_edits = False  # The last change dealt again what the teacher had edited.
        self.available: Available | None = None  # It may still be that of earlier rules.
        self._lay_out = lay_out
        self._random = random
        self._finished: Sheet | None = None  # This sheet has its pages, or cannot have any.
        self._edits: list[Edit] = []  # These take a search, and are made in turn.
        self._is_counting = False  # Changes of a count, one after another, are one step to undo.
        self._resizing: tuple[Section, int] | None = None  # This section is to get this count.
        self._reshaping: partial[Sheet] | None = None  # This edit changes the versions or days.

    @property
    def section(self) -> Section:
        return self.sheet.sections[self.spot.section]

    @property
    def hands(self) -> Sequence[Challenge]:
        """The selected section's hands, in the selected printing."""
        return self.section.printings[self.spot.printing] if self.section.printings else ()

    @property
    def number(self) -> int:
        """Gives the selected question's number on the paper."""
        earlier = replace(self.sheet, sections=self.sheet.sections[: self.spot.section])
        return len(earlier.questions(0)) + self.spot.question + 1

    @property
    def count(self) -> int:
        """The count that was asked for shows while its hands are being found."""
        if self._resizing and self._edits:
            return self._resizing[1]
        return len(self.hands) or self.section.count  # Own hands with no solution are left out.

    @property
    def is_reshaping(self) -> bool:
        return self._reshaping in self._edits

    @property
    def shape(self) -> tuple[int, int]:
        """Gives the numbers of versions and days, which also show while hands are being found."""
        if self._reshaping and self.is_reshaping:
            versions, days, _ = self._reshaping.args
            return versions, days
        return self.sheet.versions, self.sheet.sheets

    @property
    def ready(self) -> bool:
        """Whether the pages are those of the sheet as it stands."""
        return self._finished is self.sheet and bool(self.pages) and not self._edits

    def requests(self) -> Iterator[SearchRequest]:
        sheet = self.sheet
        if self._edits:
            yield SearchRequest(self._edits[0], (sheet,), self._edited, self._edit_refused)
        elif self._finished is sheet:
            if not (self.available and self.available.variant == self.section.variant):
                yield SearchRequest(
                    available_for,
                    (self.section.variant,),
                    self._take_available,
                    self._assume_all_available,
                )
        elif not sheet.is_dealt:
            yield SearchRequest(dealt, (sheet,), self._dealt, self._sheet_refused)
        else:
            arguments = sheet, self._lay_out, self.techniques
            yield SearchRequest(_prepare, arguments, self._prepared, self._sheet_refused)

    def open(self, sheet: Sheet) -> None:
        self.spot, self.pages = Spot(), ()
        self.show(sheet)

    def show(self, sheet: Sheet) -> None:
        """Takes the same paper as it is after an undo, and keeps the teacher's place in it."""
        self.sheet = sheet
        self._edits, self._resizing, self._is_counting = [], None, False
        self.refusal, self.lost_edits, self._finished = None, False, None
        self.select(self.spot)

    def change(self, sheet: Sheet) -> None:
        if sheet == self.sheet:
            return
        if sheet.sections != self.sheet.sections:
            # The waiting edits may be of questions that are gone.
            self._edits, self._resizing = [], None
        self._step_to(sheet)

    def lay_out_again(self) -> None:
        """The pages hold words, so they must follow a change of language."""
        self._finished = None

    def refuse(self, refusal: Refusal) -> None:
        self.refusal = refusal

    def select(self, spot: Spot) -> None:
        """Takes the nearest spot that the sheet has."""
        place = min(spot.section, len(self.sheet.sections) - 1)
        if place != self.spot.section:
            self._resizing, self._is_counting = None, False
        self.spot = Spot(place, min(spot.printing, self.sheet.printing_count - 1))
        question = max(0, min(spot.question, len(self.hands) - 1))
        self.spot = self.spot._replace(question=question)

    def turn_to(self, sheet_number: int, version: int | None = None) -> None:
        if version is None:
            version = self.spot.printing % self.sheet.versions
        self.select(self.spot._replace(printing=sheet_number * self.sheet.versions + version))

    def take_hands(self, hands: Mapping[Variant, Sequence[Challenge]]) -> None:
        """Makes a section of each variant's hands, in the place of those there."""
        sections = [editing.own_section(variant, own) for variant, own in hands.items()]
        self.change(replace(self.sheet, sections=tuple(sections[:MAX_SECTIONS]), sheets=1))

    def add_own_hands(self, variant: Variant, own: Sequence[Challenge]) -> None:
        self._edits.append(partial(editing.with_own_hands, variant, own))

    def add_section(self) -> None:
        place, last = len(self.sheet.sections), self.sheet.sections[-1]
        if place < MAX_SECTIONS:
            added = Section(last.variant, _NEW_SECTION_COUNT, points=last.points)
            self.change(self.sheet.with_section(place, added))
            self.select(self.spot._replace(section=place))

    def remove_section(self) -> None:
        if len(self.sheet.sections) > 1:
            self.change(self.sheet.without_section(self.spot.section))

    def set_variant(self, variant: Variant) -> None:
        self._change_section(replace(self.section.undealt(), variant=variant))

    def set_levels(self, low: int, high: int) -> None:
        self._change_section(replace(self.section.undealt(), levels=(low, high)))

    def set_details(self, name: str, points: int, techniques: tuple[Technique, ...]) -> None:
        """Only other techniques have the section dealt again."""
        section = replace(self.section, name=name, points=points)
        try:
            if techniques != section.techniques:
                section = section.with_techniques(techniques)
        except Refusal as refusal:
            self.refusal = refusal
        else:
            self._change_section(section)

    def set_options(self, options: PrintOptions) -> None:
        self.change(replace(self.sheet, options=options))

    def set_versions(self, versions: int, harder_b: bool = False) -> None:
        self._reshape(versions, self.shape[1], harder_b)

    def set_days(self, days: int) -> None:
        self._reshape(self.shape[0], days, self.sheet.harder_b)

    def deal_again(self) -> None:
        self.change(self.sheet.asking_for(code=new_code(self._random)))

    def set_count(self, count: int) -> None:
        """An untouched section is dealt anew, so that it runs from easy to hard.

        An edited one changes only at its end. Typing 40 asks for 4 on the way, so each count of a
        run starts from the section as it was before the run.
        """
        place = self.spot.section
        section = self._resizing[0] if self._resizing else self.section
        if section.edited:
            self._resizing = section, count
            self._edits = [partial(editing.resized, place, section, count)]
        else:
            self._edits = []
            section = replace(section.undealt(), count=count)
            self._step_to(self.sheet.with_section(place, section), is_count=True)

    def swap(self) -> None:
        self._ask_for(partial(editing.swapped, self.spot, self._random))

    def type_in(self, question: int, text: str) -> None:
        if question < len(self.hands):
            spot = self.spot._replace(question=question)
            self._ask_for(partial(editing.typed_in, spot, text, self._random))

    def move(self, by: int) -> None:
        """From either end of a section, the question goes into the next."""
        section, _, question = self.spot
        if 0 <= question + by < len(self.hands):
            self.move_to(section, question + by)
        elif 0 <= section + by < len(self.sheet.sections):
            self.move_to(section + by, 0 if by > 0 else MAX_QUESTIONS)

    def move_to(self, section: int, question: int) -> None:
        if not self.sheet.is_dealt:
            return
        hand, to = self.hands[self.spot.question], Spot(section, self.spot.printing, question)
        if to == self.spot:
            return
        try:
            self.change(editing.moved(self.sheet, self.spot, to))
        except Refusal as refusal:
            self.refusal = refusal
        for place, each in enumerate(self.sheet.sections):
            if hand in (hands := each.printings[to.printing]):
                self.select(Spot(place, to.printing, hands.index(hand)))

    def remove(self) -> None:
        """A section goes with its last question, unless it is the only one."""
        if len(self.hands) > 1:
            self.change(editing.removed(self.sheet, self.spot))
        else:
            self.remove_section()

    def _reshape(self, versions: int, days: int, harder_b: bool) -> None:
        """A harder B shares out every level anew, so it cannot keep an edited section."""
        if harder_b or not any(section.edited for section in self.sheet.sections):
            self.change(self.sheet.asking_for(versions=versions, sheets=days, harder_b=harder_b))
        else:
            self._reshaping = partial(editing.reshaped, versions, days, self._random)
            self._edits, self._resizing = [self._reshaping], None

    def _change_section(self, section: Section) -> None:
        self.change(self.sheet.with_section(self.spot.section, section))

    def _ask_for(self, edit: Edit) -> None:
        if self._resizing:  # The spot is one of the sheet that is on show.
            self._edits, self._resizing = [], None
        if self.hands:
            self._edits.append(edit)

    def _step_to(self, sheet: Sheet, is_count: bool = False) -> None:
        try:
            self._keep(sheet, Step.RUNS_ON if is_count and self._is_counting else Step.NEW)
        except Refusal as refusal:
            self.refusal, self._edits, self._resizing = refusal, [], None
            return
        pairs = zip(self.sheet.sections, sheet.sections, strict=False)
        self.lost_edits = any(old.edited and not new.printings for old, new in pairs)
        self.sheet, self._is_counting, self.refusal = sheet, is_count, None
        self.select(self.spot)

    def _take_available(self, available: Available) -> None:
        self.available = available

    def _assume_all_available(self, _: Refusal) -> None:
        self.available = Available(self.section.variant)

    def _edited(self, sheet: Sheet) -> None:
        del self._edits[0]
        has_gained = len(sheet.sections) > len(self.sheet.sections)
        if sheet != self.sheet:
            self._step_to(sheet, is_count=bool(self._resizing))
        if has_gained and sheet is self.sheet:
            self.select(Spot(len(sheet.sections) - 1, self.spot.printing))

    def _edit_refused(self, refusal: Refusal) -> None:
        del self._edits[0]
        self.refusal = refusal

    def _dealt(self, sheet: Sheet) -> None:
        self._keep(sheet, Step.DEALT)
        self.sheet = sheet

    def _prepared(self, made: tuple[Sequence[Any], Techniques]) -> None:
        self.pages, self.techniques = made
        self._finished = self.sheet

    def _sheet_refused(self, refusal: Refusal) -> None:
        self.pages, self.refusal, self._finished = (), refusal, self.sheet


def _prepare(
    sheet: Sheet, lay_out: LayOut, known: Techniques, check_cancelled: CancelCheck
) -> tuple[Sequence[Any], Techniques]:
    techniques = {}
    for hand in sheet.hands():
        techniques[hand] = known.get(hand) or technique_for(hand, check_cancelled)
    return lay_out(sheet, check_cancelled), techniques
