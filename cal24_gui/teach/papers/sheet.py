"""A worksheet as a document. It lists its hands, so it needs no generator to be printed again."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any, NamedTuple, Self

from cal24_gui.core.cards import Challenge
from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.core.presets import Variant
from cal24_gui.core.rules import Hand
from cal24_gui.core.techniques.ladder import Technique

VERSIONS = "ABCDEF"
PAPERS = ("A4", "Letter")
USUAL_COUNT = 20
MAX_QUESTIONS = 1000
# Dealing more would take minutes. A stored paper may have more, and is sound all the same.
MAX_HANDS = 20_000
MAX_LARGE_HANDS = 1000  # A hand of five cards or more takes far longer to deal.
MAX_CODE = 20
MAX_SHEETS = 20
MAX_SECTIONS = 10
MAX_POINTS = 100
MAX_MINUTES = 600
MAX_TITLE = 100
MAX_NAME = 40
MAX_INSTRUCTIONS = 300

# A printing is one version of one sheet. Those of a pack's first sheet come before the next's.
Printings = tuple[tuple[Challenge, ...], ...]


class KeyPlace(StrEnum):
    AFTER = auto()
    APART = auto()  # The key gets a file of its own.
    NOWHERE = auto()


@dataclass(frozen=True, slots=True)
class PrintOptions:
    paper: str = "A4"
    as_cards: bool = True
    steps: bool = False
    compact: bool = False  # Each question is one line of plain numbers.
    two_sided: bool = False
    key: KeyPlace = KeyPlace.AFTER
    all_ways: bool = False
    explain: bool = False
    two_to_a_page: bool = False  # A sheet that fits on half a page is printed on both halves.
    by_days: bool = False  # The sheets of a pack are day 1, day 2 and so on.
    large: bool = False  # This is large print, for young children. A compact sheet has none.

    @classmethod
    def for_window(cls, paper: str) -> Self:
        return cls(paper, two_to_a_page=True, by_days=True)

    @property
    def shows_cards(self) -> bool:
        return self.as_cards and not self.compact


@dataclass(frozen=True, slots=True)
class Section:
    """What the teacher asks for and, once it is dealt, the hands that it got."""

    variant: Variant
    count: int = USUAL_COUNT
    levels: tuple[int, int] = (LEVELS[0], LEVELS[-1])
    techniques: tuple[Technique, ...] = ()
    points: int = 0  # With 0 no points are printed, and each question is marked as 1.
    own: tuple[Challenge, ...] | None = None  # The teacher's hands take the place of the deck.
    printings: Printings = ()
    edited: bool = False
    unsolvable: tuple[Challenge, ...] = ()  # These hands of the teacher's were left out.
    repeats: int = 0  # This counts the teacher's hands that were left out as repeats.
    name: str = ""  # With none, it is named after its technique or its number of cards.

    @property
    def is_sound(self) -> bool:
        lengths = {len(hands) for hands in self.printings}
        return (
            1 <= self.count <= MAX_QUESTIONS
            and 0 <= self.points <= MAX_POINTS
            and len(self.name) <= MAX_NAME
            and LEVELS[0] <= self.levels[0] <= self.levels[1] <= LEVELS[-1]
            and len(lengths) <= 1
            and all(1 <= length <= MAX_QUESTIONS for length in lengths)
        )

    def undealt(self) -> Self:
        return replace(self, printings=(), edited=False, unsolvable=(), repeats=0)

    def with_techniques(self, techniques: tuple[Technique, ...]) -> Self:
        """Loosens the rules to allow them, since whole steps have no fractions to teach."""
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
    number: int = 0  # It counts from 1, through all sections.


@dataclass(frozen=True, slots=True)
class Sheet:
    sections: tuple[Section, ...]
    code: str  # This seeds the dealing, and is never printed.
    title: str = ""
    minutes: int = 0
    instructions: str = ""
    versions: int = 1
    sheets: int = 1
    options: PrintOptions = PrintOptions()
    harder_b: bool = False

    @property
    def is_stepped(self) -> bool:
        """Whether version B is dealt a step harder than A, which takes just those two versions."""
        return self.harder_b and self.versions == 2

    @property
    def printing_count(self) -> int:
        return self.versions * self.sheets

    @property
    def hand_count(self) -> int:
        """Counts the different hands that it asks for. The versions of an own list share theirs."""
        total = 0
        for section in self.sections:
            if section.own is None:
                total += section.count * self.printing_count
            else:
                total += section.count * self.sheets
        return total

    @property
    def is_dealt(self) -> bool:
        return all(section.printings for section in self.sections)

    @property
    def points(self) -> int:
        """A sheet that prints no points has 0."""
        has_points = any(section.points for section in self.sections)
        return sum(question.points for question in self.questions(0)) if has_points else 0

    @property
    def is_sound(self) -> bool:
        """Whether Cal24 could have made it. One that is read from a file may hold anything."""
        texts = [self.title, self.instructions, self.code, *(each.name for each in self.sections)]
        return (
            1 <= len(self.sections) <= MAX_SECTIONS
            and 1 <= self.versions <= len(VERSIONS)
            and 1 <= self.sheets <= MAX_SHEETS
            and 0 <= self.minutes <= MAX_MINUTES
            and len(self.title) <= MAX_TITLE
            and len(self.instructions) <= MAX_INSTRUCTIONS
            and len(self.code) <= MAX_CODE
            and not re.search("[\ud800-\udfff]", "".join(texts))
            and self.options.paper in PAPERS
            and all(section.is_sound for section in self.sections)
            and all(len(each.printings) in (0, self.printing_count) for each in self.sections)
            and all(hand.values for hand in self.hands())
            and all(card.is_real for hand in self.hands() for card in hand.cards)
        )

    def versions_of(self, sheet_number: int) -> list[list[Question]]:
        """Gives the questions of each version of one sheet of the pack."""
        first = sheet_number * self.versions
        return [self.questions(first + version) for version in range(self.versions)]

    def questions(self, printing: int) -> list[Question]:
        questions: list[Question] = []
        for section in self.sections:
            for hand in section.printings[printing] if section.printings else ():
                questions.append(Question(hand, section.points or 1, len(questions) + 1))
        return questions

    def section_of(self, question: Question) -> Section:
        number = question.number
        for section in self.sections:
            number -= len(section.printings[0])
            if number <= 0:
                break
        return section

    def hands(self) -> Iterator[Challenge]:
        return (
            hand for section in self.sections for printing in section.printings for hand in printing
        )

    def with_section(self, place: int, section: Section) -> Self:
        """A place that is one past the last adds a section."""
        return replace(
            self, sections=(*self.sections[:place], section, *self.sections[place + 1 :])
        )

    def without_section(self, place: int) -> Self:
        return replace(self, sections=(*self.sections[:place], *self.sections[place + 1 :]))

    def asking_for(self, **request: Any) -> Self:
        """Takes a code, or a choice of versions or sheets, which decide the hands."""
        asked = replace(self, **request)
        return self if asked == self else asked.undealt()

    def undealt(self) -> Self:
        return replace(self, sections=tuple(section.undealt() for section in self.sections))


def question_key(hand: Challenge) -> tuple[Hand, int]:
    """To a pupil, the same cards and target are the same question, whatever the rules."""
    return tuple(sorted(hand.ranks)), hand.target
