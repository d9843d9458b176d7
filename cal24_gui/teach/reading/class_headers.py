"""Which headers of a class's table are questions, and which questions."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cal24_gui.core.cards import narrow
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.rules import Hand
from cal24_gui.teach.reading.line import ANY_SIZE, ListedHand, expected_for, read_line
from cal24_gui.teach.reading.numbering import numbering_of, numbers_in_headers
from cal24_gui.teach.sheet import Question

HeaderHands = dict[int, ListedHand]  # The key is the column.

NAME = re.compile(r"姓名|名字|\bname\b|\bpupil\b|\bstudent\b(?! id)|^学生$", re.I)
_ABOUT_THE_PUPIL = re.compile(rf"{NAME.pattern}|班级|年级|[学座]号|\b(?:class|id|e-?mail)\b", re.I)


def hands_in(headers: Sequence[str], variant: Variant, with_pairs: bool) -> HeaderHands:
    """Two numbers are seldom a hand, so they count only `with_pairs`."""
    sizes = ANY_SIZE if with_pairs else ANY_SIZE - {2}
    expected = replace(expected_for(variant), other_sizes=sizes)
    numbering = numbering_of(headers, expected)
    found = (read_line(numbering.strip(header), expected).hands for header in headers)
    return {column: hands[0] for column, hands in enumerate(found) if len(hands) == 1}


def questions_in(hands: HeaderHands, variant: Variant) -> dict[int, Question]:
    """A form repeats each header over its scores and remarks, so only the first column counts."""
    questions: dict[int, Question] = {}
    seen = set()
    for column, (hand, target) in hands.items():
        if target is None and variant.deck.targets:
            continue
        challenge = variant.challenge(hand, target)
        if challenge.key not in seen:
            seen.add(challenge.key)
            questions[column] = Question(challenge, number=len(seen))
    return questions


def places_of(hand: Hand, target: int | None, questions: Sequence[Question]) -> list[int]:
    challenges = (question.challenge for question in questions)
    return [
        place
        for place, challenge in enumerate(challenges)
        if sorted(challenge.ranks) == sorted(hand) and target in (None, challenge.target)
    ]


def by_hand(
    headers: Sequence[str], hands: HeaderHands, questions: Sequence[Question]
) -> dict[int, int]:
    """Maps each column to the place of the question whose hand is in its header."""
    asked: dict[int, int] = {}
    for column, (hand, target) in hands.items():
        places = places_of(hand, target, questions)
        if not places:
            raise Refusal(Cause.NOT_ON_SHEET, text=headers[column][:40])
        if free := [place for place in places if place not in asked.values()]:
            asked[column] = free[0]
    return asked


def by_number(headers: Sequence[str], count: int) -> dict[int, int]:
    """Maps each column to the place of the question whose number is in its header."""
    numbers = numbers_in_headers(headers)
    # A form numbers its other fields too, such as the pupil's name.
    others = {column for column in numbers if _ABOUT_THE_PUPIL.search(narrow(headers[column]))}
    skipped = {numbers[column] for column in others}
    asked: dict[int, int] = {}
    for column, number in numbers.items():
        place = number - 1 - sum(each < number for each in skipped)
        if column not in others and 0 <= place < count and place not in asked.values():
            asked[column] = place
    return asked
