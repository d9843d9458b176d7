"""One hand on the table, with all that has happened to it."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from cal24_gui.core.answers.parser import Verdict
from cal24_gui.core.arithmetic import is_whole
from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import Puzzle
from cal24_gui.core.equivalence import idea_of
from cal24_gui.core.expression import Expression
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.techniques.ladder import technique_of
from cal24_gui.core.timeline import Timeline
from cal24_gui.play.hints.hint import Coaching
from cal24_gui.play.results import Outcome, Result
from cal24_gui.play.round.round import Key, Round
from cal24_gui.play.walkthrough import Walkthrough

# A second click that comes sooner than this was not meant for a new hand.
_GLANCE_SECONDS = 1.0


class FeedbackKind(StrEnum):
    RIGHT = auto()
    NEW_WAY = auto()
    SAME_WAY = auto()
    OTHER_TECHNIQUE = auto()  # The answer is right, but it is not the lesson's way.
    WRONG = auto()
    NEAR_RESULT = "settled"
    TIME_UP = auto()
    SKIPPED = auto()
    OPERATOR_NEXT = auto()  # A card was clicked where an operator is due.
    CARD_USED = auto()
    ANOTHER_WAY = auto()
    NONE_TO_SHOW = auto()  # The player gave up on a hand with no solution.
    NO_SOLUTION = auto()  # The player rightly said that the hand has none.
    HAS_SOLUTION = auto()
    REFUSED = auto()  # A search failed, and the cause says why.


@dataclass(frozen=True, slots=True)
class Feedback:
    """The last thing that happened, which `words.play` puts into a sentence."""

    kind: FeedbackKind
    verdict: Verdict | None = None
    cause: Cause | None = None


@dataclass(slots=True)
class Attempt:
    """A hand is scored once. After that it can still be played, for another way or to see how."""

    puzzle: Puzzle
    timeline: Timeline[Round]
    seconds: float = 0.0  # Only the time on screen counts, until the hand is scored.
    seconds_over: float = 0.0  # This counts from when the hand was last finished.
    tries: int = 0  # Each wrong answer that is submitted is a try.
    coaching: Coaching = field(default_factory=Coaching)
    result: Result | None = None
    walkthrough: Walkthrough | None = None
    was_shown: bool = False  # The player gave up, and may still build what they were shown.
    ways: list[Expression] = field(default_factory=list)  # These right answers all differ.
    total_ways: int | None = None  # It is None until the ways are counted.
    near_result: Expression | None = None  # The player accepted this in place of the target.
    least_off: int | None = None  # No result comes nearer to the target than this.

    @property
    def challenge(self) -> Challenge:
        return self.puzzle.challenge

    @property
    def round(self) -> Round:
        return self.timeline.now

    @property
    def shown(self) -> Round:
        return self.walkthrough.frame.round if self.walkthrough else self.round

    @property
    def hints(self) -> int:
        return self.coaching.count

    @property
    def was_told(self) -> bool:
        """Tells whether the answer is no longer the player's to find."""
        return self.was_shown or self.coaching.gave_answer

    @property
    def is_example(self) -> bool:
        return bool(self.walkthrough and self.walkthrough.lesson)

    @property
    def nearest(self) -> Expression | None:
        """Gives the whole result, of those made so far, that is closest to the target."""
        made = [pile for pile in self.round.piles.values() if pile.left]
        if (written := self.round.verdict.tree) and written.left:
            made.append(written)
        whole = (each for each in made if is_whole(each.value))
        return min(whole, key=lambda each: abs(each.value[0] - self.challenge.target), default=None)

    @property
    def tried(self) -> bool:
        """Tells whether leaving the hand now would hide a hint or a wrong answer."""
        return not self.result and bool(self.hints or self.tries)

    @property
    def seen(self) -> bool:
        """Tells whether a click can be meant for this hand, rather than for the one before."""
        if self.result or self.walkthrough:
            return True
        return self.tried or len(self.timeline.states) > 1 or self.seconds >= _GLANCE_SECONDS

    def go_to(self, timeline: Timeline[Round]) -> None:
        self.timeline = timeline
        self.coaching.follow(timeline.now)

    def reset(self, auto_brackets: bool) -> None:
        """Goes back to the deal, with nothing to undo. The hints and the clock still count."""
        self.walkthrough = None
        self.go_to(Timeline((Round(self.challenge, auto_brackets),)))

    def add_way(self, answer: Expression) -> bool:
        """Returns False if the answer only rewords one that was found already."""
        if idea_of(answer) in map(idea_of, self.ways):
            return False
        self.ways.append(answer)
        return True

    def set_total_ways(self, count: int) -> None:
        self.total_ways = max(count, len(self.ways))

    def leave_uncounted(self, refusal: Refusal) -> None:
        """The win stands, with no tally of ways."""
        self.total_ways = 0

    def set_least_off(self, distance: int) -> None:
        self.least_off = distance

    def score(
        self, mode: str, occasion: str, outcome: Outcome, answer: Expression | None
    ) -> Result:
        if outcome is Outcome.WON and self.hints:
            outcome = Outcome.SHOWN if self.was_told else Outcome.HELPED
        technique = self.puzzle.technique
        if answer and outcome is not Outcome.NEAR:
            technique = technique_of(answer)
        self.result = Result(
            challenge=self.challenge,
            mode=mode,
            occasion=occasion,
            level=self.puzzle.level,
            technique=technique,
            outcome=outcome,
            seconds=round(self.seconds, 2),
            tries=self.tries,
            hints=self.hints,
            answer=str(answer or ""),
        )
        return self.result


def moved(timeline: Timeline[Round], after: Round) -> Timeline[Round]:
    """A card and a sign that wait for their second card never stay behind as a move to undo."""
    if after == timeline.now:
        return timeline
    if _is_half_a_step(timeline.now):
        timeline = timeline.move(-1)
    if after in (timeline.now, timeline.now.deselected()):
        return timeline.amended(after)
    return timeline.then(after)


def _is_half_a_step(now: Round) -> bool:
    is_selection = now.keys != now.deselected().keys and "(" not in now.keys
    return is_selection and not (now.just_merged and now.onto is None and not now.refusal)


def nudge(before: Round, key: Key) -> FeedbackKind | None:
    """Says why a click on a card did nothing. A second click on the same card needs no answer."""
    if before.keys[-1:] == (key,) or not isinstance(key, int):
        return None
    if key in before.used:
        return FeedbackKind.CARD_USED
    return FeedbackKind.OPERATOR_NEXT if before.is_sound and "=" not in before.typed else None
