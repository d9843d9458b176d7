"""Changes to one question, which keep a sheet's versions matched. And undo."""

from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import NamedTuple

from cal24_gui.core.challenge import Challenge
from cal24_gui.core.presets import Game
from cal24_gui.core.pulse import Pulse
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.game.dealing import drawn_hands, every_hand, sample
from cal24_gui.game.puzzle import has_technique, size_up
from cal24_gui.game.sheets.sheet import Sheet

_UNDO_STEPS = 100
_CANDIDATES = 12  # of the same technique, among which the nearest level is taken


class Spot(NamedTuple):
    section: int
    form: int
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
        self.undid_edits = any(old.edited and not new.forms for old, new in pairs)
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


def swapped(sheet: Sheet, spot: Spot, random: Random, pulse: Pulse) -> Sheet:
    section = sheet.sections[spot.section]
    old = section.forms[spot.form][spot.place]
    return _replaced(sheet, spot, _like(old, section.game, sheet, random, pulse))


def typed_in(sheet: Sheet, spot: Spot, hand: Challenge, random: Random, pulse: Pulse) -> Sheet:
    """Versions that were dealt each get a hand like it."""
    section = sheet.sections[spot.section]
    if hand.key == section.forms[spot.form][spot.place].key:
        return _replaced(sheet, spot, hand)
    if any(hand.key == other.key for other in sheet.hands()):
        raise Refusal(Cause.ALREADY_ON_SHEET)
    if not size_up(hand, pulse).easiest:
        raise Refusal(Cause.QUESTION_UNSOLVABLE)
    sheet = _replaced(sheet, spot, hand)
    for form in _versions_beside(sheet, spot.form):
        if form != spot.form and section.own is None:
            like = _like(hand, section.game, sheet, random, pulse)
            sheet = _replaced(sheet, spot._replace(form=form), like)
    return sheet


def moved(sheet: Sheet, spot: Spot, by: int) -> Sheet:
    section = sheet.sections[spot.section]
    forms = list(map(list, section.forms))
    for number, form in enumerate(forms):
        # The versions of an own list are shuffled on purpose, so only one is changed.
        if (section.own is None or number == spot.form) and 0 <= spot.place + by < len(form):
            form.insert(spot.place + by, form.pop(spot.place))
    return _with_forms(sheet, spot, forms)


def removed(sheet: Sheet, spot: Spot) -> Sheet:
    section = sheet.sections[spot.section]
    gone = {form[spot.place] for form in section.forms}
    if section.own is not None:
        gone = {
            form[spot.place] for form in section.forms[spot.form % sheet.versions :: sheet.versions]
        }
    forms = [[hand for hand in form if hand not in gone] for form in section.forms]
    return _with_forms(sheet, spot, forms) if forms[0] else sheet


def _versions_beside(sheet: Sheet, form: int) -> range:
    first = form - form % sheet.versions
    return range(first, first + sheet.versions)


def _replaced(sheet: Sheet, spot: Spot, new: Challenge) -> Sheet:
    """In every version that has the old hand."""
    forms = sheet.sections[spot.section].forms
    old = forms[spot.form][spot.place]
    return _with_forms(
        sheet, spot, [[new if hand == old else hand for hand in form] for form in forms]
    )


def _with_forms(sheet: Sheet, spot: Spot, forms: list[list[Challenge]]) -> Sheet:
    section = sheet.sections[spot.section]
    edited = replace(section, forms=tuple(map(tuple, forms)), count=len(forms[0]), edited=True)
    return sheet.with_section(spot.section, edited)


def _like(model: Challenge, game: Game, sheet: Sheet, random: Random, pulse: Pulse) -> Challenge:
    """A hand that is not on the sheet, of the same technique, and as near in level as turns up."""
    game = replace(game, deck=replace(game.deck, size=len(model.cards)))
    puzzle, taken = size_up(model, pulse), {hand.key for hand in sheet.hands()}
    listed = every_hand(game)
    candidates = (
        drawn_hands(game, random, 400) if listed is None else sample(listed, len(listed), random)
    )
    technique, level = puzzle.technique, puzzle.level or 0
    fresh = (each for each in candidates if each.key not in taken)
    alike = (
        each
        for each in fresh
        if technique and has_technique(each.ranks, each.rules, technique, pulse)
    )
    sized = [size_up(each, pulse) for each in islice(alike, _CANDIDATES)]
    if not sized:
        raise Refusal(Cause.NO_LIKE_HAND)
    return min(sized, key=lambda each: abs((each.level or 0) - level)).challenge
