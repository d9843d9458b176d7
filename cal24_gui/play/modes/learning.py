"""A lesson: a hand thought aloud, one part of a hand, a hand to try with guidance, and a quiz."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import pairwise
from random import Random

from cal24_gui.core.arithmetic import is_whole
from cal24_gui.core.dealing import Puzzle, random_index
from cal24_gui.core.expression import Expression
from cal24_gui.core.loop import SearchRequest
from cal24_gui.core.presets import Variant
from cal24_gui.core.rules import Hand, with_target
from cal24_gui.core.timeline import Timeline
from cal24_gui.play import lessons
from cal24_gui.play.hints.hint import Hint, Stage
from cal24_gui.play.lessons import FIRST_LESSON, LESSONS, STARS, Lesson
from cal24_gui.play.modes.attempt import Attempt, Feedback, FeedbackKind
from cal24_gui.play.modes.mode import Mode, Phase
from cal24_gui.play.praise import praise_for
from cal24_gui.play.results import LESSON, Result
from cal24_gui.play.round.round import Round
from cal24_gui.play.walkthrough import Walkthrough

_REMEMBERED = 12  # This many of the latest hands are not dealt again.


class LessonPart(StrEnum):
    EXAMPLE = "watch"
    ALONE = "alone"  # Only one part of a hand is to be made.
    TRY = "try"
    QUIZ = "drill"


@dataclass(kw_only=True)
class Learning(Mode):
    """Only the quiz is recorded."""

    name = LESSON

    lesson_name: str = FIRST_LESSON
    part: LessonPart = LessonPart.EXAMPLE
    answered: int = 0  # This counts the hands of the quiz that are over.
    recent_hands: list[Hand] = field(default_factory=list)
    last_step: Expression | None = None  # The part that is made alone is one side of this.

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.lesson_name]

    @property
    def following(self) -> str | None:
        """Gives the name of the next lesson."""
        return lessons.lesson_after(self.lesson_name)

    @property
    def variant(self) -> Variant:
        """A part has its own target, and it and an earlier lesson's hand may have fewer cards."""
        variant = self.lesson.variant
        if not self.attempt:
            return variant
        challenge = self.attempt.challenge
        deck = replace(variant.deck, size=len(challenge.cards))
        return Variant(with_target(variant.rules, challenge.target), deck)

    @property
    def parts(self) -> list[LessonPart]:
        return [
            part for part in LessonPart if self.lesson.has_parts or part is not LessonPart.ALONE
        ]

    @property
    def steps(self) -> int:
        """Each hand on the lesson's path is a step."""
        return len(self.parts) - 1 + STARS

    @property
    def steps_done(self) -> int:
        done = self.parts.index(self.part) + self.answered
        is_won = self.part is not LessonPart.QUIZ and self.answer is not None
        return done + 1 if is_won else done

    @property
    def occasion(self) -> str:
        return self.lesson_name

    @property
    def complete(self) -> bool:
        return self.answered >= STARS

    @property
    def is_sound(self) -> bool:
        is_a_step = not self.last_step or bool(self.last_step.left)
        has_its_part = self.lesson_name in LESSONS and self.part in self.parts
        return super().is_sound and has_its_part and is_a_step

    def stars(self, lesson: Lesson) -> int:
        return lessons.stars(lesson, self.history or ())

    def open(self, name: str, part: LessonPart = LessonPart.EXAMPLE) -> None:
        self._leave_hand()
        self.lesson_name, self.part, self.answered = name, part, 0
        super()._advance()

    def quiz_again(self) -> None:
        self.open(self.lesson_name, LessonPart.QUIZ)

    def next_lesson(self) -> None:
        if self.following:
            self.open(self.following)

    def set_visible(self, visible: bool) -> None:
        super().set_visible(visible)
        if visible and self.phase is Phase.LOBBY:
            self.open(self.lesson_name)

    def _next_deal(self) -> SearchRequest:
        asked = self.lesson, tuple(self.recent_hands), self._next_seed()
        if self.part is LessonPart.ALONE:
            return SearchRequest(lessons.deal_part, asked, self._begin_part, self._refused)
        deal = lessons.deal_lesson
        if self.part is LessonPart.EXAMPLE:
            deal = lessons.deal_example
        elif self.part is LessonPart.QUIZ and self.answered == self._place_of_earlier_hand:
            deal = lessons.deal_earlier
        return SearchRequest(deal, asked, self._begin, self._refused)

    @property
    def _place_of_earlier_hand(self) -> int:
        """It stays the same through one quiz, and cannot be guessed from the last."""
        return random_index(STARS, Random(f"{self.seed} {self.dealt - self.answered}"))

    def _begin_part(self, dealt: tuple[Puzzle, Expression | None]) -> None:
        """Where no part can be a target, the steps up to the first fraction are done instead."""
        puzzle, self.last_step = dealt
        self._begin(puzzle)
        assert self.attempt
        if puzzle.easiest and not self.last_step:
            rounds = (frame.round for frame in Walkthrough(puzzle.challenge, puzzle.easiest).frames)
            begun = next(each for each in rounds if not all(map(is_whole, each.table.values())))
            begun = replace(begun, auto_brackets=self.choices.auto_brackets)
            self.attempt.go_to(self.attempt.timeline.then(begun))

    def _begin(self, puzzle: Puzzle) -> None:
        super()._begin(puzzle)
        assert self.attempt
        ranks, _ = puzzle.challenge.key
        others = [hand for hand in self.recent_hands[-_REMEMBERED:] if hand != ranks]
        self.recent_hands = [*others, ranks]
        self.attempt.coaching.wanted = self.part is LessonPart.TRY
        if self.part is LessonPart.EXAMPLE:
            self._think_aloud(self.lesson_name)

    def _advance(self) -> None:
        super()._advance()
        self.part = dict(pairwise(self.parts)).get(self.part, LessonPart.QUIZ)

    def _go_to(self, attempt: Attempt, timeline: Timeline[Round]) -> None:
        """While the pupil tries, each new position gets its guidance unasked."""
        before = attempt.round.merges
        super()._go_to(attempt, timeline)
        if self.part is LessonPart.TRY and self.live and attempt.round.merges != before:
            attempt.coaching.on_show, attempt.coaching.wanted = False, True

    def _give_hint(self, hint: Hint | None) -> None:
        """Guidance that comes unasked does not count as a hint."""
        assert self.attempt
        if self.part is LessonPart.TRY and not self.attempt.coaching.on_show:
            asks = self.lesson.technique and hint and Stage.ASK in hint.stages
            self.attempt.coaching.show(hint, Stage.ASK if asks else Stage.STEP)
        else:
            super()._give_hint(hint)

    def _won(self, attempt: Attempt) -> None:
        super()._won(attempt)
        verdict, easiest = attempt.round.verdict, attempt.puzzle.easiest
        if self.part is LessonPart.ALONE or not (easiest and verdict.tree):
            return
        praise = praise_for(verdict.tree)
        is_praised_for_it = praise and praise.technique is self.lesson.technique
        uses_it = self.lesson.is_taught_by(verdict.tree) or (
            is_praised_for_it and not self.lesson.spare_cards
        )
        if self.lesson.is_taught_by(easiest) and not uses_it:
            self.feedback = Feedback(FeedbackKind.OTHER_TECHNIQUE, verdict)

    def _scored(self, puzzle: Puzzle, result: Result) -> None:
        if self.part is LessonPart.QUIZ:
            self.answered += 1
            super()._scored(puzzle, result)
