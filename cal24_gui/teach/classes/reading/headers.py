"""Tells which columns of a class's table answer which questions, and what the others hold."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cal24_gui.core.answers.written import looks_like_answer
from cal24_gui.core.cards import Challenge, to_half_width
from cal24_gui.core.presets import Variant
from cal24_gui.solving.reading.grid import most
from cal24_gui.solving.reading.line import ANY_SIZE, ListedHand, expected_for
from cal24_gui.solving.reading.numbering import numbering_of, numbers_in_headers
from cal24_gui.teach.classes.reading.cells import names_a_version, says_absent
from cal24_gui.teach.papers.sheet import Question

HeaderHands = dict[int, ListedHand]  # The keys are columns.
Asked = dict[int, int]  # For each column of answers, this gives the place of its question.

NAME = re.compile(r"姓名|名字|\bname\b|\bpupil\b|\bstudent\b(?! id)|^[学學]生$", re.I)
_ABOUT_THE_PUPIL = re.compile(rf"{NAME.pattern}|班级|年级|[学座]号|\b(?:class|id|e-?mail)\b", re.I)
_VERSION = re.compile(r"卷|版本|\b(?:version|paper)\b", re.I)
_WRONG_NUMBERS = re.compile(
    r"(?:错题(?:题?号|序号)?|[做答]错的?题[号目]?|错误题号"
    r"|(?:wrong|missed)(?: (?:numbers?|questions?|nos?\.?))?)\s*(?:\(.*\))?",
    re.I,
)


class TableColumn(NamedTuple):
    header: str
    sample: list[str]  # These are its first cells that are not empty.

    @property
    def answer_count(self) -> int:
        return sum(map(looks_like_answer, self.sample))


def hands_in(headers: Sequence[str], variant: Variant, sizes: set[int]) -> HeaderHands:
    """A header's hand has one of the `sizes`, unless the header is nothing but a longer hand."""
    usual = replace(expected_for(variant), other_sizes=frozenset(sizes))
    any_size = replace(usual, other_sizes=ANY_SIZE - {2})
    numbering = numbering_of(headers, usual)
    hands = {}
    for column, header in enumerate(headers):
        reading = numbering.read(header, usual)
        if not reading.hands:
            reading = numbering.read(header, any_size)
        if len(reading.hands) == 1:
            hands[column] = reading.hands[0]
    return hands


def questions_in(hands: HeaderHands, variant: Variant) -> list[Question]:
    """A form repeats each header over its scores and remarks, and that makes no new question."""
    challenges: dict[object, Challenge] = {}
    for hand, target in hands.values():
        if target is not None or not variant.deck.targets:
            challenge = variant.challenge(hand, target)
            challenges.setdefault(challenge.key, challenge)
    return [Question(each, number=number) for number, each in enumerate(challenges.values(), 1)]


def places_of(listed: ListedHand, questions: Sequence[Question]) -> list[int]:
    return [
        place
        for place, (challenge, *_) in enumerate(questions)
        if sorted(challenge.ranks) == sorted(listed.hand)
        and listed.target in (None, challenge.target)
    ]


def by_hand(
    columns: Sequence[TableColumn], hands: HeaderHands, questions: Sequence[Question]
) -> Asked:
    return _matched(columns, {column: places_of(hand, questions) for column, hand in hands.items()})


def by_number(columns: Sequence[TableColumn], count: int) -> Asked:
    """A form numbers all its fields, so those that ask about the pupil move the questions up."""
    numbers = numbers_in_headers([column.header for column in columns])
    answered = {number for column, number in numbers.items() if columns[column].answer_count}
    has_extra_fields = max(numbers.values(), default=0) > count
    fields = set()
    for column, number in numbers.items():
        header, sample = columns[column]
        is_labelled = bool(re.search(r"\d[.、:)]\s*[^\W\d第]", to_half_width(header)))
        leads = bool(sample) and number < min(answered, default=0)
        asks_about_pupil = number not in answered and _ABOUT_THE_PUPIL.search(header)
        if asks_about_pupil or (leads and (is_labelled or has_extra_fields)):
            fields.add(number)
    places = {}
    for column, number in numbers.items():
        place = number - 1 - sum(field < number for field in fields)
        if number not in fields and 0 <= place < count:
            places[column] = [place]
    return _matched(columns, places)


def _matched(columns: Sequence[TableColumn], places: dict[int, list[int]]) -> Asked:
    """Of the columns that name one question, those with answers come before those with scores."""
    asked: Asked = {}
    for column in sorted(places, key=lambda column: not columns[column].answer_count):
        if free := [place for place in places[column] if place not in asked.values()]:
            asked[column] = free[0]
    return dict(sorted(asked.items()))


def wrong_numbers_column(headers: Sequence[str]) -> int | None:
    headed = (
        at for at, each in enumerate(headers) if _WRONG_NUMBERS.fullmatch(to_half_width(each))
    )
    return next(headed, None)


def version_column(columns: Sequence[TableColumn], asked: Asked) -> int | None:
    """Bare letters need a header that says so, since they may be classes or grades."""
    for at, (header, sample) in enumerate(columns):
        cells = [cell for cell in sample if not says_absent(cell)]
        is_called_so = _VERSION.search(header) or most("卷" in cell for cell in cells)
        if at not in asked and is_called_so and most(map(names_a_version, cells)):
            return at
    return None
