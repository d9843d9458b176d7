"""Marks a class's answers. A key cannot, since right answers differ."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cal24_gui.core.answers.checker import check_written
from cal24_gui.core.answers.parser import Verdict
from cal24_gui.core.reasons import Reason
from cal24_gui.core.solver.solutions import easiest
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.teach.sheet import Question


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


def mark(
    questions: Sequence[Question], pupils: Sequence[Pupil], check_cancelled: CancelCheck
) -> Marks:
    ways = [
        easiest(each.challenge.ranks, each.challenge.rules, check_cancelled) for each in questions
    ]
    judge = lru_cache(maxsize=None)(check_written)  # a class has few different answers
    marked = []
    for name, answers in pupils:
        check_cancelled()
        verdicts = [
            judge(question.challenge, bool(way), answer.strip())
            for question, way, answer in zip(questions, ways, answers, strict=True)
        ]
        score = sum(q.points for q, verdict in zip(questions, verdicts, strict=True) if verdict.ok)
        marked.append(Marked(name, answers, verdicts, score))
    return Marks(questions, [way.technique if way else None for way in ways], marked)
