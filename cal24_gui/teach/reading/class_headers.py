"""Which headers of a class's table are questions, and which questions."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cal24_gui.core.cards import narrow
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.rules import Hand
from cal24_gui.teach.reading.line import ANY_SIZE, expected_for, read_line
from cal24_gui.teach.reading.numbering import numbering_of
from cal24_gui.teach.sheet import Question

Written = dict[int, tuple[Hand, int | None]]  # by column: the hand, and the target if it has one

NAME = re.compile(r"姓名|名字|\bname\b|\bpupil\b|\bstudent\b(?! id)|^学生$", re.I)
_ABOUT_THE_PUPIL = re.compile(rf"{NAME.pattern}|班级|年级|[学座]号|\b(?:class|id|e-?mail)\b", re.I)
_CALLED_A_QUESTION = re.compile(r"(?:第\s*(?=\d+\s*题)|\bq(?:uestion)?\s*|题目?\s*)(\d{1,4})", re.I)
_NUMBERED = re.compile(r"\(?(\d{1,4})(?:\s*题|[.、:)]|$)")


def hands_in(headers: Sequence[str], variant: Variant, with_pairs: bool) -> Written:
    """Two numbers are seldom a hand, so they count only `with_pairs`."""
    expected = replace(
        expected_for(variant), other_sizes=ANY_SIZE if with_pairs else ANY_SIZE - {2}
    )
    numbering = numbering_of(headers, expected)
    found = (read_line(numbering.strip(header), expected).hands for header in headers)
    return {column: hands[0] for column, hands in enumerate(found) if len(hands) == 1}


def questions_in(hands: Written, variant: Variant) -> dict[int, Question]:
    """By column. A form repeats each header over its scores and remarks, so the first counts."""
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
    return [
        place
        for place, (challenge, *_) in enumerate(questions)
        if sorted(challenge.ranks) == sorted(hand) and target in (None, challenge.target)
    ]


def by_hand(
    headers: Sequence[str], hands: Written, questions: Sequence[Question]
) -> dict[int, int]:
    """By column, the place of its question."""
    asked: dict[int, int] = {}
    for column, (hand, target) in hands.items():
        places = places_of(hand, target, questions)
        if not places:
            raise Refusal(Cause.NOT_ON_SHEET, text=headers[column][:40])
        if free := [place for place in places if place not in asked.values()]:
            asked[column] = free[0]
    return asked


def by_number(headers: Sequence[str], count: int) -> dict[int, int]:
    """As `by_hand`. "第3题" or "Q3" beats the number that a form puts before each of its fields."""
    plain = dict(enumerate(map(narrow, headers)))
    about = {column for column, header in plain.items() if _ABOUT_THE_PUPIL.search(header)}
    called = {
        c: int(m[1]) for c, header in plain.items() if (m := _CALLED_A_QUESTION.search(header))
    }
    numbers = called or {
        c: int(m[1]) for c, header in plain.items() if (m := _NUMBERED.match(header))
    }
    taken = {numbers[column] for column in about & numbers.keys()}  # by the pupil's name, say
    asked: dict[int, int] = {}
    for column, number in numbers.items():
        place = number - 1 - sum(each < number for each in taken)
        if column not in about and 0 <= place < count and place not in asked.values():
            asked[column] = place
    return asked
