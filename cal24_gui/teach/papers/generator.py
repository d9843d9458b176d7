"""Chooses a worksheet's questions. The same request gives the same sheet on every platform."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import cycle, zip_longest
from random import Random

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import (
    drawn_hands,
    every_hand,
    has_technique,
    random_index,
    sample,
    technique_for,
)
from cal24_gui.core.difficulty.model import rate
from cal24_gui.core.levels import held_level
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.solver.solutions import find_one
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.teach.papers.sheet import (
    MAX_CODE,
    MAX_HANDS,
    MAX_LARGE_HANDS,
    MAX_QUESTIONS,
    Section,
    Sheet,
    question_key,
)

_CODE_CHARACTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


def new_code(random: Random) -> str:
    return "".join(_CODE_CHARACTERS[random_index(len(_CODE_CHARACTERS), random)] for _ in range(4))


def plain_code(code: str) -> str:
    """Case, width and spacing make no difference to a code."""
    return "".join(unicodedata.normalize("NFKC", code).upper().split())


def dealt(sheet: Sheet, check_cancelled: CancelCheck) -> Sheet:
    """Deals each section that has no hands yet."""
    if not sheet.is_dealt:
        require_within_limits(sheet)
    for place, section in enumerate(sheet.sections):
        if not section.printings:
            sheet = sheet.with_section(place, deal_section(section, sheet, place, check_cancelled))
    return sheet


def require_within_limits(sheet: Sheet) -> None:
    if not all(0 < section.count <= MAX_QUESTIONS for section in sheet.sections):
        raise Refusal(Cause.QUESTION_COUNT, most=MAX_QUESTIONS)
    if sheet.hand_count > MAX_HANDS:
        raise Refusal(Cause.PACK_TOO_LARGE, most=MAX_HANDS, count=sheet.hand_count)
    large = (each for each in sheet.sections if each.own is None and each.variant.deck.size > 4)
    if (count := sum(each.count for each in large) * sheet.printing_count) > MAX_LARGE_HANDS:
        raise Refusal(Cause.TOO_MANY_LARGE_HANDS, most=MAX_LARGE_HANDS, count=count)


def deal_section(
    section: Section, sheet: Sheet, place: int, check_cancelled: CancelCheck
) -> Section:
    """Every hand reaches a sheet through here, and none that the sheet has already is taken."""
    code = plain_code(sheet.code)
    if not 0 < len(code) <= MAX_CODE:
        raise Refusal(Cause.CODE_LENGTH, most=MAX_CODE)
    random = Random(f"worksheet 2 {code}" + "/" * place)  # Any other text would deal other hands.
    if section.own is not None:
        return _from_own(section, sheet, random, check_cancelled)
    width = 1 if sheet.is_stepped else sheet.versions
    groups = _from_deck(section, sheet, width, random, check_cancelled)
    if sheet.is_stepped:
        low, high = section.levels
        groups = _a_step_apart([hand for [hand] in groups], high - low + 1)
    printings: list[list[Challenge]] = [[] for _ in range(sheet.printing_count)]
    firsts = range(0, sheet.printing_count, len(groups[0]))
    # Neighbours in difficulty go to different printings, back and forth so that none is favoured.
    back_and_forth = cycle([*firsts, *reversed(firsts)])
    for group in groups:
        for printing, hand in enumerate(group, next(back_and_forth)):
            printings[printing].append(hand)
    return replace(section, printings=tuple(map(tuple, printings)))


def _from_deck(
    section: Section, sheet: Sheet, width: int, random: Random, check_cancelled: CancelCheck
) -> list[list[Challenge]]:
    """Gives groups of `width` like hands, spread evenly over the levels, easiest first."""
    needed, taken = section.count * sheet.printing_count, set(map(question_key, sheet.hands()))
    low, high = section.levels
    by_level: dict[int, list[list[Challenge]]] = {level: [] for level in range(low, high + 1)}
    unmatched: dict[tuple[int, Technique | None], list[Challenge]] = defaultdict(list)
    order = {}
    attempts = 20 * (10 * needed if section.techniques else needed) + 200
    for tried, hand in enumerate(candidates(section.variant, attempts, random, check_cancelled)):
        if question_key(hand) in taken or not _fits(hand, section.techniques, check_cancelled):
            continue
        if (score := rate(hand.ranks, hand.rules, check_cancelled)) is not None:
            technique = technique_for(hand, check_cancelled)
            level = held_level(score, len(hand.cards), technique)
            order[hand] = level, score, hand.ranks, hand.target
            unmatched[level, technique].append(hand)
            if level in by_level and len(unmatched[level, technique]) == width:
                by_level[level].append(unmatched.pop((level, technique)))
        sizes = [width * len(groups) for groups in by_level.values()]
        every_level_is_full = min(sizes) * len(sizes) >= needed
        tried_long_enough = sum(sizes) >= needed and tried > 5 * needed + 50
        if every_level_is_full or tried_long_enough:
            break
    one_of_each_level = zip_longest(*by_level.values())
    chosen = [group for groups in one_of_each_level for group in groups if group]
    if width * len(chosen) < needed:
        raise Refusal(Cause.TOO_FEW_HANDS, count=width * len(chosen), needed=needed)
    groups = sorted(chosen[: needed // width], key=lambda group: order[group[0]])
    totals = [0.0] * width
    for group in groups:  # The version that is hardest so far gets the easiest of each group.
        hardest_first = sorted(range(width), key=totals.__getitem__, reverse=True)
        for version, hand in zip(hardest_first, sorted(group, key=order.__getitem__), strict=True):
            group[version] = hand
            totals[version] += order[hand][1]
    return groups


def _a_step_apart(hands: list[Challenge], levels: int) -> list[list[Challenge]]:
    """Pairs hands that run from easy to hard, each with one that is about a level further on.

    A takes the easiest few, B takes the hardest few, and they take turns at the rest. So eight
    hands of three levels give A the hands 1, 2, 3 and 5, and B the hands 4, 6, 7 and 8.
    """
    steps = max(1, levels - 1)
    lead = max(1, len(hands) // 2 // steps)
    shared = hands[lead:-lead]
    easier, harder = hands[:lead] + shared[::2], shared[1::2] + hands[-lead:]
    return [list(pair) for pair in zip(easier, harder, strict=True)]


def _fits(hand: Challenge, techniques: Sequence[Technique], check_cancelled: CancelCheck) -> bool:
    """Of the extras, school teaches powers first: where they are allowed, one must be enough."""
    if not techniques:
        return True
    rules = hand.rules
    if "^" in rules.extra_operators:
        rules = replace(rules, extra_operators="^")
    return any(has_technique(hand.ranks, rules, each, check_cancelled) for each in techniques)


def candidates(
    variant: Variant, attempts: int, random: Random, check_cancelled: CancelCheck
) -> Iterable[Challenge]:
    """Gives every hand in a random order. A deck too large to list is dealt `attempts` times."""
    listed = every_hand(variant)
    if listed is None:
        return drawn_hands(variant, random, attempts, check_cancelled)
    return sample(listed, len(listed), random)


def _from_own(
    section: Section, sheet: Sheet, random: Random, check_cancelled: CancelCheck
) -> Section:
    """A sheet's versions have the same hands: the first in the teacher's order, the rest mixed."""
    taken = set(map(question_key, sheet.hands()))
    fit, unsolvable, repeats = [], [], 0
    for given in section.own or ():
        hand = section.variant.challenge(given.ranks, given.target)
        if question_key(hand) in taken:
            repeats += 1
        elif find_one(hand.ranks, hand.rules, check_cancelled):
            fit.append(hand)
        else:
            unsolvable.append(hand)
        taken.add(question_key(hand))
    needed = section.count * sheet.sheets
    if not fit and not any(sheet.hands()):
        raise Refusal(Cause.NONE_SOLVABLE)
    if not fit or (sheet.sheets > 1 and len(fit) < needed):
        raise Refusal(Cause.TOO_FEW_HANDS, count=len(fit), needed=needed)
    places = sorted(sample(range(len(fit)), min(needed, len(fit)), random))
    if sheet.sheets > 1:
        random = Random(f"pack {plain_code(sheet.code)}")
    each, printings = len(places) // sheet.sheets, []
    for start in range(0, len(places), each):
        first = [fit[place] for place in places[start : start + each]]
        printings += [first, *(sample(first, each, random) for _ in range(sheet.versions - 1))]
    return replace(
        section,
        printings=tuple(map(tuple, printings)),
        unsolvable=tuple(unsolvable),
        repeats=repeats,
    )
