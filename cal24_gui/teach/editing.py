"""Changes to one question, which keep a sheet's versions matched. And undo."""

from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import NamedTuple

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import drawn_hands, every_hand, has_technique, sample, size_up
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.teach.sheet import Sheet

_UNDO_STEPS = 100
_CANDIDATES = 12  # of the same technique, among which the nearest level is taken


class Spot(NamedTuple):
    section: int
    printing: int
    place: int  # in the section


@dataclass
class Draft:
    """The sheet that is being made, and those that undo and redo move between."""

    sheets: list[Sheet]
    index: int = 0
    rewording: bool = False  # the last change left the sections alone
    undid_edits: bool = False  # it dealt again what the teacher had edited

    @property
    def now(self) -> Sheet:
        return self.sheets[self.index]

    def change(self, sheet: Sheet) -> None:
        """A run of changes to the words or the look, such as typing a title, is one step."""
        pairs = zip(self.now.sections, sheet.sections, strict=False)
        self.undid_edits = any(old.edited and not new.printings for old, new in pairs)
        was_rewording, self.rewording = self.rewording, sheet.sections == self.now.sections
        if was_rewording and self.rewording:
            self.amend(sheet)
        else:
            self.sheets = [*self.sheets[: self.index + 1], sheet][-_UNDO_STEPS:]
            self.index = len(self.sheets) - 1

    def amend(self, sheet: Sheet) -> None:
        self.sheets[self.index] = sheet

    def can_move(self, by: int) -> bool:
        return 0 <= self.index + by < len(self.sheets)

    def move(self, by: int) -> None:
        if self.can_move(by):
            self.index += by
            self.rewording = self.undid_edits = False


def swapped(sheet: Sheet, spot: Spot, random: Random, check_cancelled: CancelCheck) -> Sheet:
    section = sheet.sections[spot.section]
    old = section.printings[spot.printing][spot.place]
    return _replaced(sheet, spot, _like(old, section.variant, sheet, random, check_cancelled))


def typed_in(
    sheet: Sheet, spot: Spot, hand: Challenge, random: Random, check_cancelled: CancelCheck
) -> Sheet:
    """Versions that were dealt each get a hand like it."""
    section = sheet.sections[spot.section]
    if hand.key == section.printings[spot.printing][spot.place].key:
        return _replaced(sheet, spot, hand)
    if any(hand.key == other.key for other in sheet.hands()):
        raise Refusal(Cause.ALREADY_ON_SHEET)
    if not size_up(hand, check_cancelled).easiest:
        raise Refusal(Cause.QUESTION_UNSOLVABLE)
    sheet = _replaced(sheet, spot, hand)
    for printing in _versions_beside(sheet, spot.printing):
        if printing != spot.printing and section.own is None:
            like = _like(hand, section.variant, sheet, random, check_cancelled)
            sheet = _replaced(sheet, spot._replace(printing=printing), like)
    return sheet


def moved(sheet: Sheet, spot: Spot, by: int) -> Sheet:
    section = sheet.sections[spot.section]
    printings = list(map(list, section.printings))
    for number, printing in enumerate(printings):
        # The versions of an own list are shuffled on purpose, so only one is changed.
        if (section.own is None or number == spot.printing) and 0 <= spot.place + by < len(
            printing
        ):
            printing.insert(spot.place + by, printing.pop(spot.place))
    return _with_printings(sheet, spot, printings)


def removed(sheet: Sheet, spot: Spot) -> Sheet:
    section = sheet.sections[spot.section]
    gone = {printing[spot.place] for printing in section.printings}
    if section.own is not None:
        gone = {
            printing[spot.place]
            for printing in section.printings[spot.printing % sheet.versions :: sheet.versions]
        }
    printings = [[hand for hand in printing if hand not in gone] for printing in section.printings]
    return _with_printings(sheet, spot, printings) if printings[0] else sheet


def _versions_beside(sheet: Sheet, printing: int) -> range:
    first = printing - printing % sheet.versions
    return range(first, first + sheet.versions)


def _replaced(sheet: Sheet, spot: Spot, new: Challenge) -> Sheet:
    """In every version that has the old hand."""
    printings = sheet.sections[spot.section].printings
    old = printings[spot.printing][spot.place]
    return _with_printings(
        sheet, spot, [[new if hand == old else hand for hand in printing] for printing in printings]
    )


def _with_printings(sheet: Sheet, spot: Spot, printings: list[list[Challenge]]) -> Sheet:
    section = sheet.sections[spot.section]
    edited = replace(
        section, printings=tuple(map(tuple, printings)), count=len(printings[0]), edited=True
    )
    return sheet.with_section(spot.section, edited)


def _like(
    model: Challenge, variant: Variant, sheet: Sheet, random: Random, check_cancelled: CancelCheck
) -> Challenge:
    """A hand that is not on the sheet, of the same technique, and as near in level as turns up."""
    variant = replace(variant, deck=replace(variant.deck, size=len(model.cards)))
    puzzle, taken = size_up(model, check_cancelled), {hand.key for hand in sheet.hands()}
    listed = every_hand(variant)
    candidates = (
        drawn_hands(variant, random, 400) if listed is None else sample(listed, len(listed), random)
    )
    technique, level = puzzle.technique, puzzle.level or 0
    fresh = (each for each in candidates if each.key not in taken)
    alike = (
        each
        for each in fresh
        if technique and has_technique(each.ranks, each.rules, technique, check_cancelled)
    )
    sized = [size_up(each, check_cancelled) for each in islice(alike, _CANDIDATES)]
    if not sized:
        raise Refusal(Cause.NO_LIKE_HAND)
    return min(sized, key=lambda each: abs((each.level or 0) - level)).challenge
