"""A lesson: a worked example, a hand to try with guidance, and a short quiz."""

from dataclasses import dataclass, field
from enum import StrEnum
from itertools import pairwise

from cal24_gui.core.dealing import Puzzle
from cal24_gui.core.loop import SearchRequest
from cal24_gui.core.presets import Variant
from cal24_gui.core.rules import Hand
from cal24_gui.core.timeline import Timeline
from cal24_gui.play import lessons
from cal24_gui.play.hints.hint import Hint, Stage
from cal24_gui.play.lessons import FIRST_LESSON, LESSONS, STARS, Lesson
from cal24_gui.play.modes.attempt import Attempt, Feedback, FeedbackKind
from cal24_gui.play.modes.mode import Mode, Phase
from cal24_gui.play.progress import LESSON, LessonOccasion, Occasion, Result
from cal24_gui.play.round.round import Round

_REMEMBERED = 12  # So many of the latest hands are not dealt again.


class LessonPart(StrEnum):
    EXAMPLE = "watch"
    TRY = "try"
    QUIZ = "drill"


@dataclass(kw_only=True)
class Learning(Mode):
    """Only the quiz is recorded."""

    name = LESSON

    lesson_name: str = FIRST_LESSON
    part: LessonPart = LessonPart.EXAMPLE
    answered: int = 0  # So many hands of this quiz are over.
    recent_hands: list[Hand] = field(default_factory=list)

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.lesson_name]

    @property
    def following(self) -> str | None:
        """Gives the name of the next lesson."""
        return dict(pairwise(LESSONS)).get(self.lesson_name)

    @property
    def variant(self) -> Variant:
        return self.lesson.variant

    @property
    def merging(self) -> bool:
        return self.part is not LessonPart.QUIZ or self.choices.merging is not False

    @property
    def occasion(self) -> Occasion:
        return LessonOccasion(self.lesson_name)

    @property
    def complete(self) -> bool:
        return self.answered >= STARS

    def stars(self, lesson: Lesson) -> int:
        return lessons.stars(lesson, self.history or ())

    def open(self, name: str, part: LessonPart = LessonPart.EXAMPLE) -> None:
        self._leave_hand()
        self.lesson_name, self.part, self.answered = name, part, 0
        super()._advance()

    def open_part(self, part: LessonPart) -> None:
        self.open(self.lesson_name, part)

    def next_lesson(self) -> None:
        if self.following:
            self.open(self.following)

    def set_visible(self, visible: bool) -> None:
        super().set_visible(visible)
        if visible and self.phase is Phase.LOBBY:
            self.open(self.lesson_name)

    def _next_deal(self) -> SearchRequest:
        asked = self.lesson, tuple(self.recent_hands), self._next_seed()
        return SearchRequest(lessons.deal_lesson, asked, self._begin, self._refused)

    def _begin(self, puzzle: Puzzle) -> None:
        super()._begin(puzzle)
        assert self.attempt
        ranks, _ = puzzle.challenge.key
        others = [hand for hand in self.recent_hands[-_REMEMBERED:] if hand != ranks]
        self.recent_hands = [*others, ranks]
        self.attempt.coaching.wanted = self.part is LessonPart.TRY
        if self.part is LessonPart.EXAMPLE:
            self.phase = Phase.FINISHED
            self.see_how()

    def _advance(self) -> None:
        super()._advance()
        self.part = LessonPart.TRY if self.part is LessonPart.EXAMPLE else LessonPart.QUIZ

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
        verdict = attempt.round.verdict
        if verdict.tree and not self.lesson.is_taught_by(verdict.tree):
            self.feedback = Feedback(FeedbackKind.OTHER_TECHNIQUE, verdict)

    def _scored(self, puzzle: Puzzle, result: Result) -> None:
        if self.part is LessonPart.QUIZ:
            self.answered += 1
            super()._scored(puzzle, result)
