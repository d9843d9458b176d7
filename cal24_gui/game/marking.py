"""Marks a class's answers. A key cannot, since right answers differ."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cal24_gui.core.answers.checker import check
from cal24_gui.core.answers.verdict import Verdict
from cal24_gui.core.challenge import Challenge
from cal24_gui.core.pulse import Pulse
from cal24_gui.core.reasons import Reason
from cal24_gui.core.solver.solutions import easiest
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.game.sheets.sheet import Question

_NONE = re.compile(
    r"(?:此题|这题|本题)?(?:无解|没有解|算不出来?)|no solutions?|unsolvable|impossible|none", re.I
)
_BLANK = re.compile(r"[(（](?:空|跳过)[)）]|[-—_/?？]*|不会做?|不知道")  # as forms and pupils say
_OR = re.compile(r"或者?|\bor\b", re.I)


class Pupil(NamedTuple):
    name: str
    answers: Sequence[str]


class Marked(NamedTuple):
    name: str
    answers: Sequence[str]
    verdicts: list[Verdict]
    score: int


class Marks(NamedTuple):
    questions: Sequence[Question]
    techniques: list[Technique | None]  # of each question
    pupils: list[Marked]

    @property
    def total(self) -> int:
        return sum(question.points for question in self.questions)

    @property
    def unreadable(self) -> int:
        """How many answers. They count as wrong, though a person might make them out."""
        verdicts = (verdict for pupil in self.pupils for verdict in pupil.verdicts)
        return sum(verdict.reason is Reason.UNREADABLE for verdict in verdicts)

    def right(self, *places: int) -> float:
        """The share of the answers to those questions that are."""
        verdicts = [pupil.verdicts[place].ok for pupil in self.pupils for place in places]
        return sum(verdicts) / len(verdicts) if verdicts else 1

    def hardest_questions(self) -> list[int]:
        """The places of those that anyone got wrong, hardest first."""
        shares = {place: self.right(place) for place in range(len(self.questions))}
        return sorted((place for place in shares if shares[place] < 1), key=shares.__getitem__)

    def hardest_techniques(self) -> list[tuple[Technique, float]]:
        shares = [
            (
                technique,
                self.right(*(i for i, each in enumerate(self.techniques) if each is technique)),
            )
            for technique in Technique
        ]
        return sorted((each for each in shares if each[1] < 1), key=lambda each: each[1])


def mark(questions: Sequence[Question], pupils: Sequence[Pupil], pulse: Pulse) -> Marks:
    ways = [easiest(each.challenge.ranks, each.challenge.rules, pulse) for each in questions]
    judge = lru_cache(maxsize=None)(verdict_on)  # a class has few different answers
    marked = []
    for name, answers in pupils:
        pulse()
        verdicts = [
            judge(question.challenge, bool(way), answer.strip())
            for question, way, answer in zip(questions, ways, answers, strict=True)
        ]
        score = sum(q.points for q, verdict in zip(questions, verdicts, strict=True) if verdict.ok)
        marked.append(Marked(name, answers, verdicts, score))
    return Marks(questions, [way.technique if way else None for way in ways], marked)


def verdict_on(hand: Challenge, solvable: bool, answer: str) -> Verdict:
    """As `check`, for a pupil who may say that there is no solution, or give two."""
    if _BLANK.fullmatch(answer):
        return Verdict(Reason.BLANK)
    if _NONE.fullmatch(answer.rstrip(".。!！")):
        return Verdict(Reason.HAS_SOLUTION if solvable else Reason.CORRECT)
    verdicts = [check(hand.ranks, way, hand.rules) for way in _OR.split(answer, maxsplit=3)]
    return min(verdicts, key=lambda verdict: verdict.ok)
