"""A lesson: a worked hand to watch, one to try with guidance, and a short drill."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from random import Random

from cal24_gui.core.dealing import Puzzle
from cal24_gui.core.presets import Variant
from cal24_gui.core.rules import Hand
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.timeline import Timeline
from cal24_gui.play import lessons
from cal24_gui.play.hints.hint import Hint, Stage
from cal24_gui.play.lessons import LESSONS, STARS, Lesson
from cal24_gui.play.modes.attempt import Attempt
from cal24_gui.play.modes.errands import Errand
from cal24_gui.play.modes.mode import Mode
from cal24_gui.play.modes.state import Feedback, FeedbackKind, Phase
from cal24_gui.play.progress import LESSON, Result
from cal24_gui.play.round.round import Round

_REMEMBERED = 12  # hands, so as not to deal them again


class LessonPart(StrEnum):
    WATCH = auto()
    TRY = auto()
    DRILL = auto()


@dataclass(frozen=True, slots=True)
class DealLesson(Errand):
    lesson: Lesson
    had: tuple[Hand, ...]
    seed: str

    def run(self, check_cancelled: CancelCheck) -> Puzzle:
        return lessons.deal_lesson(self.lesson, self.had, Random(self.seed), check_cancelled)


@dataclass(kw_only=True)
class Learning(Mode):
    """Only the drill is recorded."""

    name = LESSON
    lesson_name: str = next(iter(LESSONS))
    part: LessonPart = LessonPart.WATCH
    drilled: int = 0  # hands of this drill that are over
    had: list[Hand] = field(default_factory=list)

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.lesson_name]

    @property
    def following(self) -> Lesson | None:
        later = list(LESSONS.values())[list(LESSONS).index(self.lesson_name) + 1 :]
        return later[0] if later else None

    @property
    def variant(self) -> Variant:
        return self.lesson.variant

    @property
    def merging(self) -> bool:
        return self.part is not LessonPart.DRILL or self.choices.merging is not False

    @property
    def occasion(self) -> str:
        return self.lesson_name

    def stars(self, lesson: Lesson) -> int:
        return lessons.stars(lesson, self.history or ())

    def open(self, name: str, part: LessonPart = LessonPart.WATCH) -> None:
        self._leave_hand()
        self.lesson_name, self.part, self.drilled = name, part, 0
        super()._advance()

    def look(self, in_sight: bool) -> None:
        super().look(in_sight)
        if in_sight and self.phase is Phase.LOBBY:
            self.open(self.lesson_name)

    def _next_deal(self) -> Errand:
        return DealLesson(self.lesson, tuple(self.had), self._next_seed())

    def _begin(self, puzzle: Puzzle) -> None:
        super()._begin(puzzle)
        assert self.hand
        ranks = puzzle.challenge.key[0]
        self.had = [*(hand for hand in self.had[-_REMEMBERED:] if hand != ranks), ranks]
        self.hand.coaching.wanted = self.part is LessonPart.TRY
        if self.part is LessonPart.WATCH:
            self.phase = Phase.FINISHED
            self.see_how()

    def _advance(self) -> None:
        super()._advance()
        if self.part is not LessonPart.DRILL:
            self.part = LessonPart.TRY if self.part is LessonPart.WATCH else LessonPart.DRILL
        elif self.drilled >= STARS:
            self.phase = Phase.OVER

    def _moved(self, hand: Attempt, timeline: Timeline[Round]) -> None:
        """While trying, each new position gets its guidance unasked."""
        before = hand.round.merges
        super()._moved(hand, timeline)
        if self.part is LessonPart.TRY and self.live and hand.round.merges != before:
            hand.coaching.on_show, hand.coaching.wanted = False, True

    def _give_hint(self, hand: Attempt, hint: Hint | None) -> None:
        if self.part is LessonPart.TRY and not hand.coaching.on_show:
            asks = self.lesson.technique and hint and Stage.ASK in hint.stages
            hand.coaching.show(hint, Stage.ASK if asks else Stage.STEP)
        else:
            super()._give_hint(hand, hint)

    def _won(self, hand: Attempt) -> None:
        super()._won(hand)
        verdict = hand.round.verdict
        if verdict.tree and not self.lesson.is_taught_by(verdict.tree):
            self.news = Feedback(FeedbackKind.OTHER_TECHNIQUE, verdict)

    def _scored(self, puzzle: Puzzle, result: Result) -> None:
        if self.part is LessonPart.DRILL:
            self.drilled += 1
            super()._scored(puzzle, result)
