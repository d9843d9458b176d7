"""One hand on the table, with all that has happened to it."""

from dataclasses import dataclass, field

from cal24_gui.core.challenge import Challenge
from cal24_gui.core.equivalence import idea_of
from cal24_gui.core.expression import Expression
from cal24_gui.game.hints.hint import Hint
from cal24_gui.game.progress import Outcome, Result
from cal24_gui.game.puzzle import Puzzle
from cal24_gui.game.round.round import Round
from cal24_gui.game.round.timeline import Timeline

GLANCE = 0.6  # seconds. The second click of a double-click comes sooner


@dataclass(slots=True)
class Attempt:
    """It is scored once. After that it can still be played, for another way or to see how."""

    puzzle: Puzzle
    timeline: Timeline
    seconds: float = 0.0  # in sight, until it was scored
    seconds_over: float = 0.0  # since it was last finished
    tries: int = 0  # wrong answers submitted
    hints: int = 0
    result: Result | None = None
    revealed: bool = False  # its solutions are on show
    hint_wanted: bool = False
    hint: Hint | None = None  # for the position as it stands
    hint_stage: int = 0
    ways: list[Expression] = field(default_factory=list)  # the different right answers so far
    total_ways: int | None = None  # once they are counted

    @property
    def challenge(self) -> Challenge:
        return self.puzzle.challenge

    @property
    def round(self) -> Round:
        return self.timeline.now

    @property
    def tried(self) -> bool:
        """Whether leaving it now would hide a hint or a wrong answer."""
        return not self.result and bool(self.hints or self.tries)

    @property
    def seen(self) -> bool:
        touched = len(self.timeline.rounds) > 1 or self.hints or self.tries or self.result
        return bool(touched) or self.seconds >= GLANCE

    def go_to(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self.hint_wanted, self.hint, self.hint_stage = False, None, 0

    def start_again(self) -> None:
        self.go_to(fresh(self.challenge, self.round.merging))

    def add_way(self, answer: Expression) -> bool:
        """False if it only rewords one that was found already."""
        if idea_of(answer) in map(idea_of, self.ways):
            return False
        self.ways.append(answer)
        return True

    def score(self, mode: str, occasion: str, outcome: Outcome, answer: str) -> Result:
        self.result = Result(
            challenge=self.challenge,
            mode=mode,
            occasion=occasion,
            level=self.puzzle.level,
            kind=self.puzzle.kind,
            outcome=Outcome.HELPED if outcome is Outcome.WON and self.hints else outcome,
            seconds=round(self.seconds, 2),
            tries=self.tries,
            hints=self.hints,
            answer=answer,
        )
        return self.result


def fresh(challenge: Challenge, merging: bool) -> Timeline:
    return Timeline((Round(challenge, merging),))
