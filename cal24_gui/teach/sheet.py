"""A worksheet as a document. It lists its hands, so it needs no generator to be printed again."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple, Self

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import sample
from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.teach.generator import GENERATOR, USUAL_COUNT, Order, compose, plain_code

VERSIONS = "ABCDEF"
PAPERS = ("A4", "Letter")
MAX_SHEETS = 20  # in a pack
MAX_SECTIONS = 10
MAX_POINTS = 100
MAX_MINUTES = 600
MAX_TITLE = 100
MAX_INSTRUCTIONS = 300

Printings = tuple[tuple[Challenge, ...], ...]  # each version of the first sheet, then of the next


class KeyPlace(StrEnum):
    AFTER = auto()
    APART = auto()  # into a file of its own
    NOWHERE = auto()


@dataclass(frozen=True, slots=True)
class PrintOptions:
    paper: str = "A4"
    as_cards: bool = True
    steps: bool = False
    compact: bool = False  # plain numbers, and one line for each question
    two_sided: bool = False
    key: KeyPlace = KeyPlace.AFTER
    all_ways: bool = False
    explain: bool = False

    @property
    def shows_cards(self) -> bool:
        return self.as_cards and not self.compact


@dataclass(frozen=True, slots=True)
class Section:
    variant: Variant
    count: int = USUAL_COUNT
    levels: tuple[int, int] = (LEVELS[0], LEVELS[-1])
    techniques: tuple[Technique, ...] = ()
    points: int = 0  # for each question. With 0 none are printed, and each is marked as 1
    own: tuple[Challenge, ...] | None = None  # the teacher's, to choose from in place of `levels`
    printings: Printings = ()  # empty until it is dealt
    edited: bool = False  # by the teacher
    off_code: bool = False  # for another reason, its code does not give these hands
    unsolvable: tuple[Challenge, ...] = ()  # of the teacher's own, and left out
    repeats: int = 0  # likewise

    def undealt(self) -> Self:
        return replace(self, printings=(), edited=False, off_code=False, unsolvable=(), repeats=0)

    def asking_for(self, count: int, levels: tuple[int, int]) -> Self:
        if (count, levels) == (self.count, self.levels):
            return self
        return replace(self.undealt(), count=count, levels=levels)

    def with_techniques(self, techniques: tuple[Technique, ...]) -> Self:
        """With rules that allow them, since whole steps have no fractions to teach."""
        rules = self.variant.rules
        if Technique.FRACTIONS in techniques:
            rules = replace(rules, whole_steps=False)
        if Technique.EXTRAS in techniques and not rules.extra_operators:
            rules = replace(rules, extra_operators="^")
        return replace(
            self.undealt(), variant=replace(self.variant, rules=rules), techniques=techniques
        )


class Question(NamedTuple):
    challenge: Challenge
    points: int = 1
    number: int = 0  # as it is printed


@dataclass(frozen=True, slots=True)
class Sheet:
    sections: tuple[Section, ...]
    code: str
    title: str = ""
    minutes: int = 0
    instructions: str = ""
    versions: int = 1
    sheets: int = 1
    options: PrintOptions = PrintOptions()
    generator: int = GENERATOR

    @property
    def printing_count(self) -> int:
        return self.versions * self.sheets

    @property
    def is_dealt(self) -> bool:
        return all(section.printings for section in self.sections)

    @property
    def has_code(self) -> bool:
        """Whether the code and the settings that a footer has room for give these very hands."""
        first, *others = self.sections
        return not (others or first.edited or first.off_code)

    @property
    def points(self) -> int:
        """0 for a sheet that prints none."""
        has_points = any(section.points for section in self.sections)
        return sum(question.points for question in self.questions(0)) if has_points else 0

    def questions(self, printing: int) -> list[Question]:
        dealt = (section for section in self.sections if section.printings)
        hands = ((hand, each.points or 1) for each in dealt for hand in each.printings[printing])
        return [Question(*each, number) for number, each in enumerate(hands, 1)]

    def hands(self) -> Iterator[Challenge]:
        return (
            hand for section in self.sections for printing in section.printings for hand in printing
        )

    def with_section(self, place: int, section: Section) -> Self:
        """One past the last adds it."""
        return replace(
            self, sections=(*self.sections[:place], section, *self.sections[place + 1 :])
        )

    def without_section(self, place: int) -> Self:
        later = (replace(section, off_code=True) for section in self.sections[place + 1 :])
        return replace(self, sections=(*self.sections[:place], *later))

    def asking_for(self, code: str, versions: int, sheets: int) -> Self:
        if (code, versions, sheets) == (self.code, self.versions, self.sheets):
            return self
        return replace(self.undealt(), code=code, versions=versions, sheets=sheets)

    def undealt(self) -> Self:
        return replace(self, sections=tuple(section.undealt() for section in self.sections))


def dealt(sheet: Sheet, check_cancelled: CancelCheck) -> Sheet:
    """With hands for each section that has none. No hand is dealt that the sheet has already."""
    for place, section in enumerate(sheet.sections):
        if not section.printings:
            sheet = sheet.with_section(place, _dealt_section(sheet, place, check_cancelled))
    return sheet


def _dealt_section(sheet: Sheet, place: int, check_cancelled: CancelCheck) -> Section:
    section, avoid = sheet.sections[place], frozenset(hand.key for hand in sheet.hands())
    order = Order(
        section.variant,
        sheet.code,
        count=section.count,
        levels=section.levels,
        versions=sheet.printing_count,
        own=section.own,
        generator=sheet.generator,
        techniques=section.techniques,
        section=place,
        avoid=avoid,
    )
    is_own_pack = section.own is not None and sheet.sheets > 1
    if is_own_pack:
        order = replace(order, count=section.count * sheet.sheets, versions=1)
    printings, unsolvable, repeats = compose(order, check_cancelled)
    if is_own_pack:
        printings = _shared_out(printings[0], section.count, sheet)
    return replace(
        section,
        printings=tuple(map(tuple, printings)),
        off_code=bool(avoid),
        unsolvable=tuple(unsolvable),
        repeats=repeats,
    )


def _shared_out(hands: list[Challenge], each: int, sheet: Sheet) -> list[list[Challenge]]:
    """The teacher's hands, evenly over the pack. A sheet's versions differ in their order."""
    if len(hands) < each * sheet.sheets:
        raise Refusal(Cause.TOO_FEW_HANDS, count=len(hands), needed=each * sheet.sheets)
    random = Random(f"pack {plain_code(sheet.code)}")
    printings = []
    for start in range(0, len(hands), each):
        first = hands[start : start + each]
        printings += [first, *(sample(first, each, random) for _ in range(sheet.versions - 1))]
    return printings
