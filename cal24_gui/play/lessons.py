"""The course: nine lessons, whose hands are dealt rather than listed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement, islice, pairwise, takewhile
from random import Random

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import (
    Puzzle,
    deal_for,
    deals_technique,
    has_technique,
    rate_and_solve,
    sample,
)
from cal24_gui.core.expression import Expression
from cal24_gui.core.presets import Deck, Variant
from cal24_gui.core.rules import Hand, Rules
from cal24_gui.core.solver.solutions import easiest
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.clues import ClueKind, clues
from cal24_gui.core.techniques.ladder import Technique, technique_of
from cal24_gui.core.techniques.plan import Plan, plan_of
from cal24_gui.play.false_start import false_start
from cal24_gui.play.results import LESSON, Outcome, Result
from cal24_gui.play.walkthrough import Walkthrough

STARS = 3
_CLOSE = 10  # A product this far from 24 is still close to it.

_WHOLE = Rules(whole_steps=True)
_TO_TEN = Variant(_WHOLE, Deck("A-10"))


@dataclass(frozen=True, slots=True)
class Lesson:
    name: str
    variant: Variant = _TO_TEN
    technique: Technique | None = None  # With None, any technique will do.
    spare_cards: bool = False
    worth_knowing: tuple[str, ...] = ()

    @property
    def has_parts(self) -> bool:
        return self.variant.deck.size > 2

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
        Lesson(
            "add",
            technique=Technique.ADD,
            worth_knowing=("9 + 1 + 8 + 6", "8 + 2", "7 + 3", "6 + 4", "5 + 5"),
        ),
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


def lesson_after(name: str) -> str | None:
    return dict(pairwise(LESSONS)).get(name)


def lesson_for(technique: Technique | None) -> Lesson | None:
    if not technique:
        return None
    return next((each for each in LESSONS.values() if each.technique is technique), None)


def stars(lesson: Lesson, results: Sequence[Result]) -> int:
    """Each different hand of the lesson's quiz that was solved without help earns one."""
    quiz = (each for each in results if each.mode == LESSON and each.occasion == lesson.name)
    won = (each for each in quiz if each.outcome is Outcome.WON)
    return min(STARS, len({each.challenge.key for each in won}))


def deal_lesson(
    lesson: Lesson, recent: Sequence[Hand], seed: str, check_cancelled: CancelCheck
) -> Puzzle:
    """Deals a hand that is not a recent one, or else the least recent."""
    return rate_and_solve(_dealt(lesson, recent, seed, check_cancelled), check_cancelled)


def deal_example(
    lesson: Lesson, recent: Sequence[Hand], seed: str, check_cancelled: CancelCheck
) -> Puzzle:
    """Deals a hand that has a try that fails, and then goes just as the lesson's words say."""

    def fits(hand: Hand, plan: Plan) -> bool:
        return _is_typical(lesson, plan) and bool(false_start(lesson.variant.challenge(hand)))

    return rate_and_solve(_dealt(lesson, recent, seed, check_cancelled, fits), check_cancelled)


def deal_part(
    lesson: Lesson, recent: Sequence[Hand], seed: str, check_cancelled: CancelCheck
) -> tuple[Puzzle, Expression | None]:
    """Deals the cards of one side of a last step, to make that side. The step is given too.

    A fraction cannot be a target, so that lesson gets a whole hand, and no step.
    """
    if lesson.technique is Technique.FRACTIONS:
        return deal_lesson(lesson, recent, seed, check_cancelled), None

    def fits(hand: Hand, plan: Plan) -> bool:
        return lesson.spare_cards or _part_of(plan).size == len(hand) - 1

    whole = rate_and_solve(_dealt(lesson, recent, seed, check_cancelled, fits), check_cancelled)
    assert whole.easiest
    plan = plan_of(whole.easiest)
    part = _part_of(plan)
    cards = sample(part.cards, part.size, Random(seed))
    alone = lesson.variant.challenge(tuple(cards), target=part.value[0])
    return rate_and_solve(alone, check_cancelled), plan.tree.last_step.question


def deal_earlier(
    lesson: Lesson, recent: Sequence[Hand], seed: str, check_cancelled: CancelCheck
) -> Puzzle:
    """Deals a hand of some earlier lesson, under this one's rules. The first has only its own."""
    earlier = list(takewhile(lambda each: each != lesson, LESSONS.values())) or [lesson]
    earlier = [each for each in earlier if each.technique] or earlier[-1:]
    [other] = sample(earlier, 1, Random(seed))
    variant = Variant(lesson.variant.rules, other.variant.deck)
    return deal_lesson(replace(other, variant=variant), recent, seed, check_cancelled)


def deal_drill(
    technique: Technique, variant: Variant, seed: str, check_cancelled: CancelCheck
) -> Puzzle:
    """Deals a hand of the technique in the player's game or, if that has none, in its lesson's."""
    lesson = lesson_for(technique)
    if lesson and not deals_technique(variant, technique, check_cancelled):
        variant = lesson.variant
    return deal_for(technique, variant, Random(seed), check_cancelled)


def lesson_to_present(
    lesson: Lesson, example: Walkthrough | None, seed: str, check_cancelled: CancelCheck
) -> tuple[list[Challenge], Walkthrough]:
    """Gives the example's hand and nine more. Where no example is on screen, one is dealt."""
    if not example:
        puzzle = deal_example(lesson, (), seed, check_cancelled)
        assert puzzle.easiest
        example = Walkthrough(puzzle.challenge, puzzle.easiest, lesson=lesson.name)
    found = _hands(lesson, Random(seed), check_cancelled)
    hands = (lesson.variant.challenge(hand) for hand, _ in found)
    others = (hand for hand in hands if hand.key != example.challenge.key)
    return [example.challenge, *islice(others, 9)], example


def _dealt(
    lesson: Lesson,
    recent: Sequence[Hand],
    seed: str,
    check_cancelled: CancelCheck,
    fits: Callable[[Hand, Plan], bool] = lambda hand, plan: True,
) -> Challenge:
    random, repeats = Random(seed), []
    fitting = (hand for hand, plan in _hands(lesson, random, check_cancelled) if fits(hand, plan))
    for chosen in fitting:
        if chosen not in recent:
            break
        repeats.append(chosen)
    else:
        chosen = min(repeats, key=recent.index)
    return lesson.variant.challenge(tuple(sample(chosen, len(chosen), random)))


def _hands(
    lesson: Lesson, random: Random, check_cancelled: CancelCheck
) -> Iterator[tuple[Hand, Plan]]:
    deck, rules = lesson.variant.deck, lesson.variant.rules
    every = list(combinations_with_replacement(deck.ranks, deck.size))
    for hand in sample(every, len(every), random):
        if lesson.technique and not has_technique(hand, rules, lesson.technique, check_cancelled):
            continue
        solution = easiest(hand, rules, check_cancelled)
        if solution and _fits(lesson, solution.tree):
            yield hand, plan_of(solution.tree)


def _part_of(plan: Plan) -> Expression:
    """Gives the spare cards, or else the larger side of the last step."""
    if plan.spares:
        return max(plan.spares)
    return max(side for side in (plan.core.left, plan.core.right) if side)


def _is_typical(lesson: Lesson, plan: Plan) -> bool:
    first = clues(plan)[0]
    if lesson.spare_cards:
        return first.kind is ClueKind.HAVE_BOTH and len(plan.spares) == 1
    match lesson.technique:
        case Technique.ADD:
            steps = plan.core.steps()
            return steps[0].result == (10, 1) and all(step.symbol == "+" for step in steps)
        case Technique.FACTORS | Technique.DIVIDE:
            return first.kind is ClueKind.HAVE
        case Technique.TOP_UP | Technique.OVERSHOOT:
            return bool(first.gap and first.gap[0] <= _CLOSE and first.part.symbol == "×")
    return True


def _fits(lesson: Lesson, way: Expression) -> bool:
    """Spare cards wait for their own lesson, and the first two keep to the first two techniques."""
    if lesson.spare_cards:
        return lesson.is_taught_by(way)
    if not lesson.technique and technique_of(way) not in (Technique.ADD, Technique.FACTORS):
        return False
    return not plan_of(way).spares
