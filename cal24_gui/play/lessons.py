"""The course: nine lessons, whose hands are dealt rather than listed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement, islice
from random import Random

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import Puzzle, has_technique, sample, size_up
from cal24_gui.core.expression import Expression
from cal24_gui.core.presets import Deck, Variant
from cal24_gui.core.rules import Hand, Rules
from cal24_gui.core.solver.solutions import easiest
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.ladder import Technique, technique_of
from cal24_gui.core.techniques.plan import plan_of
from cal24_gui.play.progress import LessonOccasion, Outcome, Result

STARS = 3

_WHOLE = Rules(whole_steps=True)
_TO_TEN = Variant(_WHOLE, Deck("A-10"))


@dataclass(frozen=True, slots=True)
class Lesson:
    name: str
    variant: Variant = _TO_TEN
    technique: Technique | None = None  # With None, any technique will do.
    spare_cards: bool = False
    worth_knowing: tuple[str, ...] = ()

    def is_taught_by(self, answer: Expression) -> bool:
        if self.spare_cards:
            return any(spare.left for spare in plan_of(answer).spares)
        return self.technique in (None, technique_of(answer))


LESSONS = {
    lesson.name: lesson
    for lesson in (
        # From 1 to 10, two cards make 24 in just two ways, and three hands need a division.
        Lesson(
            "two-cards",
            Variant(_WHOLE, Deck("A-K", 2)),
            worth_knowing=("4 × 6", "3 × 8", "2 × 12", "12 + 12"),
        ),
        Lesson(
            "three-cards",
            Variant(_WHOLE, Deck("A-10", 3)),
            worth_knowing=("2 × 3 × 4", "8 + 8 + 8"),
        ),
        Lesson("add", technique=Technique.ADD, worth_knowing=("9 + 8 + 6 + 1", "10 + 10 + 7 − 3")),
        Lesson("factors", technique=Technique.FACTORS, worth_knowing=("3 × 8", "4 × 6", "2 × 12")),
        Lesson(
            "spare",
            technique=Technique.FACTORS,
            spare_cards=True,
            worth_knowing=("7 − 7 = 0", "9 − 8 = 1", "5 ÷ 5 = 1"),
        ),
        Lesson(
            "top_up",
            technique=Technique.TOP_UP,
            worth_knowing=("18 + 6", "21 + 3", "20 + 4", "16 + 8", "15 + 9", "14 + 10"),
        ),
        Lesson(
            "overshoot",
            technique=Technique.OVERSHOOT,
            worth_knowing=("28 − 4", "25 − 1", "27 − 3", "30 − 6", "32 − 8", "36 − 12"),
        ),
        Lesson(
            "divide",
            Variant(_WHOLE),
            Technique.DIVIDE,
            worth_knowing=("48 ÷ 2", "72 ÷ 3", "96 ÷ 4", "120 ÷ 5", "144 ÷ 6"),
        ),
        Lesson(
            "fractions",
            Variant(deck=Deck("A-10")),
            Technique.FRACTIONS,
            worth_knowing=("8 ÷ (1/3)", "6 ÷ (1/4)", "4 ÷ (1/6)", "5 × (24/5)"),
        ),
    )
}
FIRST_LESSON = next(iter(LESSONS))


def lesson_for(technique: Technique | None) -> Lesson | None:
    if not technique:
        return None
    return next((each for each in LESSONS.values() if each.technique is technique), None)


def stars(lesson: Lesson, results: Sequence[Result]) -> int:
    """Each different hand of the lesson's quiz that was solved without help earns one."""
    occasion = LessonOccasion(lesson.name)
    won = (each for each in results if each.occasion == occasion and each.outcome is Outcome.WON)
    return min(STARS, len({each.challenge.key for each in won}))


def deal_lesson(
    lesson: Lesson, recent: Sequence[Hand], seed: str, check_cancelled: CancelCheck
) -> Puzzle:
    """Deals a hand that is not a recent one, or else the least recent."""
    random, repeats = Random(seed), []
    for chosen in _hands(lesson, random, check_cancelled):
        if chosen not in recent:
            break
        repeats.append(chosen)
    else:
        chosen = min(repeats, key=recent.index)
    shuffled = tuple(sample(chosen, len(chosen), random))
    return size_up(lesson.variant.challenge(shuffled), check_cancelled)


def hands_to_present(
    lesson: Lesson, random: Random, check_cancelled: CancelCheck
) -> list[Challenge]:
    hands = islice(_hands(lesson, random, check_cancelled), 10)
    return [lesson.variant.challenge(hand) for hand in hands]


def _hands(lesson: Lesson, random: Random, check_cancelled: CancelCheck) -> Iterator[Hand]:
    deck, rules = lesson.variant.deck, lesson.variant.rules
    every = list(combinations_with_replacement(deck.ranks, deck.size))
    for hand in sample(every, len(every), random):
        if lesson.technique and not has_technique(hand, rules, lesson.technique, check_cancelled):
            continue
        solution = easiest(hand, rules, check_cancelled)
        if solution and _suits(lesson, solution.tree):
            yield hand


def _suits(lesson: Lesson, way: Expression) -> bool:
    """Spare cards wait for their own lesson, and the first two keep to the first two techniques."""
    if lesson.spare_cards:
        return lesson.is_taught_by(way)
    if not lesson.technique and technique_of(way) not in (Technique.ADD, Technique.FACTORS):
        return False
    return not plan_of(way).spares
