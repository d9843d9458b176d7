"""One hand on the table, with all that has happened to it."""

from dataclasses import dataclass, field

from cal24_gui.core.arithmetic import is_whole
from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import Puzzle
from cal24_gui.core.equivalence import idea_of
from cal24_gui.core.expression import Expression
from cal24_gui.core.techniques.ladder import technique_of
from cal24_gui.core.timeline import Timeline
from cal24_gui.play.hints.coaching import Coaching
from cal24_gui.play.progress import Outcome, Result
from cal24_gui.play.round.round import Round
from cal24_gui.play.walk import Walkthrough

GLANCE = 0.6  # seconds. The second click of a double-click comes sooner


@dataclass(slots=True)
class Attempt:
    """It is scored once. After that it can still be played, for another way or to see how."""

    puzzle: Puzzle
    timeline: Timeline[Round]
    seconds: float = 0.0  # in sight, until it was scored
    came_back_at: float | None = None  # its seconds then, if it was skipped
    seconds_over: float = 0.0  # since it was last finished
    tries: int = 0  # wrong answers submitted
    coaching: Coaching = field(default_factory=Coaching)
    result: Result | None = None
    walk: Walkthrough | None = None  # a solution that is being played out
    revealed: bool = False  # all its solutions are on show
    ways: list[Expression] = field(default_factory=list)  # the different right answers so far
    total_ways: int | None = None  # once they are counted
    settled_for: Expression | None = None
    least_off: int | None = None  # the best that could have been done, once that is known

    @property
    def challenge(self) -> Challenge:
        return self.puzzle.challenge

    @property
    def round(self) -> Round:
        return self.timeline.now

    @property
    def shown(self) -> Round:
        """What lies on the table."""
        return self.walk.frame.round if self.walk else self.round

    @property
    def hints(self) -> int:
        return self.coaching.count

    @property
    def nearest(self) -> Expression | None:
        """Of the whole results so far, the one closest to the target."""
        made = [pile for pile in self.round.piles.values() if pile.left]
        if written := self.round.verdict.tree:
            made.append(written)
        whole = (each for each in made if is_whole(each.value))
        return min(whole, key=lambda each: abs(each.value[0] - self.challenge.target), default=None)

    @property
    def tried(self) -> bool:
        """Whether leaving it now would hide a hint or a wrong answer."""
        return not self.result and bool(self.hints or self.tries)

    @property
    def seen(self) -> bool:
        """Whether a click can be meant for this hand, rather than for the one before."""
        if self.result or self.walk or self.seconds - (self.came_back_at or 0) >= GLANCE:
            return True
        touched = len(self.timeline.states) > 1 or self.hints or self.tries
        return bool(touched) and self.came_back_at is None

    def go_to(self, timeline: Timeline[Round]) -> None:
        self.timeline = timeline
        self.coaching.follow(timeline.now)

    def start_again(self) -> None:
        self.walk = None
        self.go_to(fresh(self.challenge, self.round.merging))

    def add_way(self, answer: Expression) -> bool:
        """False if it only rewords one that was found already."""
        if idea_of(answer) in map(idea_of, self.ways):
            return False
        self.ways.append(answer)
        return True

    def score(
        self, mode: str, occasion: str, outcome: Outcome, answer: Expression | None
    ) -> Result:
        if outcome is Outcome.WON and self.hints:
            outcome = Outcome.SHOWN if self.coaching.gave_answer else Outcome.HELPED
        own = answer and outcome is not Outcome.NEAR
        self.result = Result(
            challenge=self.challenge,
            mode=mode,
            occasion=occasion,
            level=self.puzzle.level,
            technique=technique_of(answer) if answer and own else self.puzzle.technique,
            outcome=outcome,
            seconds=round(self.seconds, 2),
            tries=self.tries,
            hints=self.hints,
            answer=str(answer or ""),
        )
        return self.result


def fresh(challenge: Challenge, merging: bool) -> Timeline[Round]:
    return Timeline((Round(challenge, merging),))
