"""Marks a class's answers. A key cannot, since right answers differ."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from cal24_gui.core.answers.parser import Verdict
from cal24_gui.core.answers.written import check_written
from cal24_gui.core.dealing import technique_for
from cal24_gui.core.reasons import Reason
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.teach.sheet import Question

T = TypeVar("T")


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
    techniques: list[Technique | None]
    pupils: list[Marked]

    @property
    def total(self) -> int:
        return sum(question.points for question in self.questions)

    @property
    def unreadable(self) -> int:
        """So many answers count as wrong, though a person might make them out."""
        reasons = [verdict.reason for pupil in self.pupils for verdict in pupil.verdicts]
        return reasons.count(Reason.UNREADABLE)

    @property
    def use_other_cards(self) -> bool:
        """Tells whether most answers use cards that were not dealt, as on another sheet."""
        reasons = Counter(verdict.reason for pupil in self.pupils for verdict in pupil.verdicts)
        return 2 * reasons[Reason.CARD_NOT_DEALT] > max(2, reasons.total() - reasons[Reason.BLANK])

    def share_right(self, places: Sequence[int]) -> float:
        """Gives the share of right answers to the questions at those places."""
        right = [pupil.verdicts[place].ok for pupil in self.pupils for place in places]
        return right.count(True) / len(right) if right else 1

    def hardest_questions(self) -> list[tuple[int, float]]:
        """Gives the place of each that anyone got wrong, with its share right."""
        places = range(len(self.questions))
        return _hardest_first({place: self.share_right([place]) for place in places})

    def hardest_techniques(self) -> list[tuple[Technique, float]]:
        shares = {}
        for technique in Technique:
            places = [place for place, each in enumerate(self.techniques) if each is technique]
            shares[technique] = self.share_right(places)
        return _hardest_first(shares)


def mark_class(
    questions: Sequence[Question], pupils: Sequence[Pupil], check_cancelled: CancelCheck
) -> Marks:
    techniques = [technique_for(each.challenge, check_cancelled) for each in questions]
    judge = cache(check_written)  # A class has few different answers.
    marked = []
    for name, answers in pupils:
        check_cancelled()
        verdicts, score = [], 0
        for question, technique, answer in zip(questions, techniques, answers, strict=True):
            verdict = judge(question.challenge, technique is not None, answer.strip())
            verdicts.append(verdict)
            if verdict.ok:
                score += question.points
        marked.append(Marked(name, answers, verdicts, score))
    return Marks(questions, techniques, marked)


def _hardest_first(shares: dict[T, float]) -> list[tuple[T, float]]:
    missed = [(key, share) for key, share in shares.items() if share < 1]
    return sorted(missed, key=lambda pair: pair[1])
