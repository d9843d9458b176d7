"""Marks a class's work: by the checker where answers were typed in, and else by the teacher."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from enum import StrEnum, auto
from functools import cached_property, lru_cache
from statistics import fmean
from typing import NamedTuple

from cal24_gui.core.answers.parser import Verdict
from cal24_gui.core.answers.written import check_written
from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import technique_for
from cal24_gui.core.reasons import Reason
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.teach.classes.weakness import Shares, Tally, weak_techniques
from cal24_gui.teach.papers.sheet import Question, question_key


class Ruling(StrEnum):
    """The teacher's own verdict, which outranks the checker's."""

    RIGHT = auto()
    HALF = auto()
    WRONG = auto()


# A class has few different answers, and is marked anew after each change.
_judge = lru_cache(maxsize=8192)(check_written)
_CREDITS = {Ruling.RIGHT: 1.0, Ruling.HALF: 0.5, Ruling.WRONG: 0.0}


@dataclass(frozen=True, slots=True)
class Pupil:
    name: str
    number: str = ""  # It is text, since a number such as 007 keeps its zeros.

    def __str__(self) -> str:
        return f"{self.number} · {self.name[:20]}".strip(" ·")


@dataclass(frozen=True, slots=True)
class PupilAnswers:
    """One pupil's paper. Its answers and its rulings are each empty, or one for each question."""

    version: int = 0
    answers: tuple[str, ...] = ()
    rulings: tuple[Ruling | None, ...] = ()
    absent: bool = False

    @property
    def is_marked(self) -> bool:
        return not self.absent and bool(self.answers or self.rulings)


class Mark(NamedTuple):
    question: Question
    answer: str
    verdict: Verdict  # Where the teacher has overruled the checker, this is the teacher's.
    ruling: Ruling | None = None

    @property
    def credit(self) -> float:
        if self.ruling:
            return _CREDITS[self.ruling]
        return 1.0 if self.verdict.ok else 0.0

    @property
    def is_unreadable(self) -> bool:
        return self.verdict.reason is Reason.UNREADABLE and not self.ruling


class Marked(NamedTuple):
    pupil: Pupil
    pupil_answers: PupilAnswers
    marks: list[Mark]  # A pupil who is absent, or not marked yet, has none.
    score: float


@dataclass(frozen=True)
class Marks:
    versions: Sequence[Sequence[Question]]
    techniques: dict[Challenge, Technique | None]
    pupils: list[Marked]

    @property
    def questions(self) -> Sequence[Question]:
        """The first version's questions stand for those of every version."""
        return self.versions[0]

    @cached_property
    def total(self) -> int:
        return sum(question.points for question in self.questions)

    @property
    def marked(self) -> list[Marked]:
        return [pupil for pupil in self.pupils if pupil.marks]

    @property
    def average(self) -> float | None:
        return fmean(pupil.score for pupil in self.marked) if self.marked else None

    @property
    def unreadable(self) -> int:
        """Counts the answers that are wrong only because the checker cannot read them."""
        return len([mark for pupil in self.pupils for mark in pupil.marks if mark.is_unreadable])

    @property
    def use_other_cards(self) -> bool:
        """Tells whether most answers use cards that were not dealt, as on another sheet."""
        reasons = Counter(mark.verdict.reason for pupil in self.pupils for mark in pupil.marks)
        return 2 * reasons[Reason.CARD_NOT_DEALT] > max(2, reasons.total() - reasons[Reason.BLANK])

    @cached_property
    def by_question(self) -> list[list[Mark]]:
        """Versions have like hands at each place, or else the same hands in another order."""
        places = {question_key(each.challenge): at for at, each in enumerate(self.questions)}
        places_in = [
            [places.get(question_key(each.challenge), at) for at, each in enumerate(version)]
            for version in self.versions
        ]
        found: list[list[Mark]] = [[] for _ in self.questions]
        for pupil in self.marked:
            for place, mark in zip(
                places_in[pupil.pupil_answers.version], pupil.marks, strict=True
            ):
                found[place].append(mark)
        return found

    def rank(self, pupil: Marked) -> int:
        return rank_among(pupil.score, (other.score for other in self.marked))

    def share_right(self, place: int) -> float | None:
        marks = self.by_question[place]
        return fmean(mark.credit for mark in marks) if marks else None

    @cached_property
    def hardest_questions(self) -> list[tuple[int, float]]:
        """Gives the place of each that anyone got wrong, with its share right."""
        shares = ((at, self.share_right(at)) for at in range(len(self.questions)))
        missed = [(at, share) for at, share in shares if share is not None and share < 1]
        return sorted(missed, key=lambda pair: pair[1])

    @cached_property
    def weak(self) -> Shares:
        tallies = []
        for pupil in self.marked:
            tallies.append(Tally())
            techniques = [self.techniques[mark.question.challenge] for mark in pupil.marks]
            tallies[-1].add(techniques, [mark.credit for mark in pupil.marks])
        return weak_techniques(tallies)

    def most_missed(self, place: int) -> Question:
        """Of the versions' questions at one place, gives the one that most pupils missed."""
        missed = Counter(mark.question for mark in self.by_question[place] if mark.credit < 1)
        return missed.most_common(1)[0][0]


def rounded(value: float, digits: int) -> float:
    """Rounds a half up, as school does. Python would make 62% of 62.5%."""
    return float(Decimal(f"{value:.9f}").quantize(Decimal(10) ** -digits, ROUND_HALF_UP))


def mark_class(
    versions: Sequence[Sequence[Question]],
    class_answers: Iterable[tuple[Pupil, PupilAnswers]],
    check_cancelled: CancelCheck,
) -> Marks:
    hands = (question.challenge for questions in versions for question in questions)
    techniques = {hand: technique_for(hand, check_cancelled) for hand in hands}
    pupils = []
    for pupil, pupil_answers in class_answers:
        check_cancelled()
        marks = []
        for at, question in enumerate(
            versions[pupil_answers.version] if pupil_answers.is_marked else ()
        ):
            answer = pupil_answers.answers[at].strip() if pupil_answers.answers else ""
            ruling = pupil_answers.rulings[at] if pupil_answers.rulings else None
            verdict = _judge(question.challenge, bool(techniques[question.challenge]), answer)
            marks.append(Mark(question, answer, _overruled(verdict, ruling), ruling))
        pupils.append(Marked(pupil, pupil_answers, marks, _score(marks)))
    marked = Marks(versions, techniques, pupils)
    # These are cached now, on the worker, since a large class would make the window wait for them.
    _ = marked.hardest_questions, marked.weak
    return marked


def credits_of(
    questions: Sequence[Question],
    pupil_answers: PupilAnswers,
    techniques: Sequence[Technique | None],
) -> list[float]:
    """Gives what each question earned, with less work than its whole `Mark`."""
    answers = pupil_answers.answers or ("",) * len(questions)
    rulings = pupil_answers.rulings or (None,) * len(questions)
    return [
        _CREDITS[ruling] if ruling else _judge(hand, bool(technique), answer.strip()).ok
        for (hand, _, _), technique, answer, ruling in zip(
            questions, techniques, answers, rulings, strict=True
        )
    ]


def rank_among(score: float, scores: Iterable[float]) -> int:
    """Equal scores share a rank."""
    return 1 + len([other for other in scores if other > score])


def _score(marks: Iterable[Mark]) -> float:
    """A whole score is an int, so that it is written with no decimal point."""
    score = sum(mark.credit * mark.question.points for mark in marks)
    return int(score) if score == int(score) else score


def _overruled(verdict: Verdict, ruling: Ruling | None) -> Verdict:
    """The checker's reason stays where the teacher agrees that the answer is at fault."""
    if ruling is Ruling.RIGHT and not verdict.ok:
        return Verdict(Reason.CORRECT)
    has_no_reason = verdict.reason in (Reason.CORRECT, Reason.BLANK, Reason.UNREADABLE)
    if ruling in (Ruling.HALF, Ruling.WRONG) and has_no_reason:
        return Verdict(Reason.MARKED_WRONG)
    return verdict
