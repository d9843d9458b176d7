"""Changes to a sheet's questions. Each keeps the versions matched, and lets no hand repeat."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from random import Random
from typing import NamedTuple

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import Puzzle, has_technique, rate_and_solve
from cal24_gui.core.presets import Variant, typed_challenge
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.teach.papers.generator import candidates, deal_section, dealt, require_within_limits
from cal24_gui.teach.papers.sheet import MAX_SECTIONS, USUAL_COUNT, Section, Sheet, question_key

_WHOLE_LIST = 100  # From a longer list, a sheet takes the usual number of questions at first.
_CANDIDATES = 60  # The most hands that a swap looks at to find one of the same level.


class Spot(NamedTuple):
    """Where one question stands. Each of these counts from 0."""

    section: int = 0
    printing: int = 0
    question: int = 0


def swapped(spot: Spot, random: Random, sheet: Sheet, check_cancelled: CancelCheck) -> Sheet:
    section = sheet.sections[spot.section]
    old = section.printings[spot.printing][spot.question]
    return _replaced(
        sheet, spot, like_hand(old, section.variant, sheet.hands(), random, check_cancelled)
    )


def typed_in(
    spot: Spot, text: str, random: Random, sheet: Sheet, check_cancelled: CancelCheck
) -> Sheet:
    """Where the versions have matched hands, each of the others gets a hand like it."""
    section = sheet.sections[spot.section]
    hand = typed_challenge(text, section.variant)
    if question_key(hand) == question_key(section.printings[spot.printing][spot.question]):
        return _replaced(sheet, spot, hand)
    if question_key(hand) in map(question_key, sheet.hands()):
        raise Refusal(Cause.ALREADY_ON_SHEET)
    if not rate_and_solve(hand, check_cancelled).easiest:
        raise Refusal(Cause.QUESTION_UNSOLVABLE)
    sheet = _replaced(sheet, spot, hand)
    version_a = spot.printing - spot.printing % sheet.versions
    for printing in range(version_a, version_a + sheet.versions):
        if printing != spot.printing and section.own is None and not sheet.is_stepped:
            like = like_hand(hand, section.variant, sheet.hands(), random, check_cancelled)
            sheet = _replaced(sheet, spot._replace(printing=printing), like)
    return sheet


def moved(sheet: Sheet, spot: Spot, to: Spot) -> Sheet:
    """Afterwards the question stands at `to`, which is a spot of the same printing."""
    if to.section != spot.section:
        return _moved_across(sheet, spot, to)
    section = sheet.sections[spot.section]
    printings = list(map(list, section.printings))
    for printing, hands in enumerate(printings):
        # The versions of an own list are shuffled on purpose, so only one is changed.
        is_same_sheet = printing // sheet.versions == spot.printing // sheet.versions
        if printing == spot.printing or (is_same_sheet and section.own is None):
            hands.insert(to.question, hands.pop(spot.question))
    return _edited(sheet, spot.section, printings)


def _moved_across(sheet: Sheet, spot: Spot, to: Spot) -> Sheet:
    """A section is as long on every day and in every version, so each of them has a move."""
    source, target = sheet.sections[spot.section], sheet.sections[to.section]
    if source.variant != target.variant:
        raise Refusal(Cause.OTHER_RULES)
    if sheet.versions > 1 and (source.own is not None or target.own is not None):
        raise Refusal(Cause.OWN_HANDS_STAY)
    sources, targets = list(map(list, source.printings)), list(map(list, target.printings))
    for hands, others in zip(sources, targets, strict=True):
        others.insert(to.question, hands.pop(spot.question))
    sheet = _edited(sheet, to.section, targets)
    if not sources[0]:
        return sheet.without_section(spot.section)
    return _edited(sheet, spot.section, sources)


def own_section(variant: Variant, own: Sequence[Challenge]) -> Section:
    return Section(variant, len(own) if len(own) <= _WHOLE_LIST else USUAL_COUNT, own=tuple(own))


def with_own_hands(
    variant: Variant, own: Sequence[Challenge], sheet: Sheet, check_cancelled: CancelCheck
) -> Sheet:
    """Adds a section of the teacher's hands. The days of a pack share them out."""
    place = len(sheet.sections)
    if place == MAX_SECTIONS:
        raise Refusal(Cause.TOO_MANY_SECTIONS, most=MAX_SECTIONS)
    section = replace(own_section(variant, own), points=sheet.sections[-1].points)
    if sheet.sheets > 1:
        on_one_day = replace(sheet, sheets=1, versions=1)
        whole = deal_section(replace(section, count=len(own)), on_one_day, place, check_cancelled)
        each_day = max(1, len(whole.printings[0]) // sheet.sheets)
        section = replace(section, count=min(section.count, each_day))
    return dealt(sheet.with_section(place, section), check_cancelled)


def removed(sheet: Sheet, spot: Spot, count: int = 1) -> Sheet:
    """Takes out `count` questions from that spot on, in every printing."""
    section = sheet.sections[spot.section]
    losing = section.printings
    if section.own is not None:  # The other versions have these same hands, in other places.
        losing = losing[spot.printing % sheet.versions :: sheet.versions]
    gone = {hand for hands in losing for hand in hands[spot.question : spot.question + count]}
    kept = [[hand for hand in hands if hand not in gone] for hands in section.printings]
    return _edited(sheet, spot.section, kept)


def resized(
    place: int, section: Section, count: int, sheet: Sheet, check_cancelled: CancelCheck
) -> Sheet:
    """Puts the section in that place, with questions added or removed at its end."""
    sheet, had = sheet.with_section(place, section), len(section.printings[0])
    if count <= had:
        return removed(sheet, Spot(place, question=count), had - count)
    require_within_limits(sheet.with_section(place, replace(section, count=count)))
    try:
        more = deal_section(replace(section, count=count - had), sheet, place, check_cancelled)
    except Refusal as refusal:
        if refusal.cause is not Cause.TOO_FEW_HANDS:
            raise
        raise Refusal(Cause.NO_MORE_HANDS) from refusal
    pairs = zip(section.printings, more.printings, strict=True)
    return _edited(sheet, place, [[*old, *new] for old, new in pairs])


def reshaped(
    versions: int, days: int, random: Random, old: Sheet, check_cancelled: CancelCheck
) -> Sheet:
    """An edited section keeps its questions. A new day or version gets hands like them."""
    sheet = old.asking_for(versions=versions, sheets=days, harder_b=False)
    kept = {at: each for at, each in enumerate(old.sections) if each.edited}
    for place, section in kept.items():
        if section.own is not None:  # Its versions are the same hands in another order.
            own = tuple(hand for hands in section.printings[:: old.versions] for hand in hands)
            sheet = sheet.with_section(place, replace(section.undealt(), own=own))
    require_within_limits(sheet)
    used = list(old.hands())
    for place, section in kept.items():
        if section.own is None:
            printings = []
            for day, version in product(range(days), range(versions)):
                if day < old.sheets and version < old.versions:
                    printings.append(list(section.printings[day * old.versions + version]))
                    continue
                printings.append([])
                for model in printings[day * versions if version else 0]:
                    used.append(like_hand(model, section.variant, used, random, check_cancelled))
                    printings[-1].append(used[-1])
            sheet = _edited(sheet, place, printings)
    return dealt(sheet, check_cancelled)


def _replaced(sheet: Sheet, spot: Spot, new: Challenge) -> Sheet:
    """Every version that has the old hand gets the new one."""
    printings = sheet.sections[spot.section].printings
    old = printings[spot.printing][spot.question]
    changed = [[new if hand == old else hand for hand in hands] for hands in printings]
    return _edited(sheet, spot.section, changed)


def _edited(sheet: Sheet, place: int, printings: list[list[Challenge]]) -> Sheet:
    section = replace(sheet.sections[place], printings=tuple(map(tuple, printings)))
    return sheet.with_section(place, replace(section, count=len(printings[0]), edited=True))


def like_hand(
    model: Challenge,
    variant: Variant,
    used: Iterable[Challenge],
    random: Random,
    check_cancelled: CancelCheck,
) -> Challenge:
    if not (found := like_hands(model, variant, used, 1, random, check_cancelled)):
        raise Refusal(Cause.NO_LIKE_HAND)
    return found[0].challenge


def like_hands(
    model: Challenge,
    variant: Variant,
    used: Iterable[Challenge],
    count: int,
    random: Random,
    check_cancelled: CancelCheck,
) -> list[Puzzle]:
    """Finds up to `count` hands that are not used, of the same technique, and nearest in level."""
    variant = replace(variant, deck=replace(variant.deck, size=len(model.cards)))
    puzzle, taken = rate_and_solve(model, check_cancelled), set(map(question_key, used))
    alike: list[Puzzle] = []
    for hand in candidates(variant, 400, random, check_cancelled):
        if question_key(hand) in taken or not puzzle.technique:
            continue
        if has_technique(hand.ranks, hand.rules, puzzle.technique, check_cancelled):
            alike.append(rate_and_solve(hand, check_cancelled))
            exact = [each for each in alike if each.level == puzzle.level]
            if len(exact) == count or len(alike) == _CANDIDATES:
                break
    return sorted(alike, key=lambda each: abs((each.level or 0) - (puzzle.level or 0)))[:count]
