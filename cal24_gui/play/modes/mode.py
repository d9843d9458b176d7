"""What every mode has: a phase, a hand, and the events that move them on.

A mode is plain data, with no clock, thread or widget. Each public method is an event, and one that
does not fit the phase does nothing. Time comes in through `tick`. What the mode wants done goes out
through `errand` and `to_record`. So a view can be thrown away, and the mode written to a file and
taken up again, and nothing is lost. Fields with `init=False` are the ones not written out.

    LOBBY → DEALING → PLAYING ⇄ FINISHED → DEALING … → OVER, and PAUSED from any of the middle three
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from cal24_gui.core.dealing import Puzzle
from cal24_gui.core.expression import Expression
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause
from cal24_gui.core.solver.advice import MAX_CARDS_FOR_NEAREST
from cal24_gui.core.timeline import Timeline
from cal24_gui.play.hints.hint import Hint
from cal24_gui.play.modes.attempt import Attempt, fresh
from cal24_gui.play.modes.errands import Errand, FindHint, FindNearest
from cal24_gui.play.modes.nudge import nudge
from cal24_gui.play.modes.state import Choices, Feedback, FeedbackKind, Phase
from cal24_gui.play.progress import Outcome, Result
from cal24_gui.play.round.moves import Move, Press, Submit
from cal24_gui.play.round.round import Round
from cal24_gui.play.walk import Walkthrough

_ENTER_WAIT = 1.0  # seconds: an Enter that only ends the winning answer must not move on


@dataclass(kw_only=True)
class Mode(ABC):
    name: ClassVar[str]

    seed: int
    choices: Choices = field(default_factory=Choices)
    phase: Phase = Phase.LOBBY
    hand: Attempt | None = None
    news: Feedback | None = None
    dealt: int = 0  # how many hands, so that each deal has a seed of its own
    in_sight: bool = field(default=False, init=False)
    history: Sequence[Result] | None = field(default=None, init=False)  # None until it is read
    to_record: list[Result] = field(default_factory=list, init=False)

    @property
    def variant(self) -> Variant:
        """The rules of the hand on the table, or else of the next."""
        return self.choices.variant

    @property
    def merging(self) -> bool:
        """How the next hand is played."""
        return self.variant.for_beginners if self.choices.merging is None else self.choices.merging

    @property
    def occasion(self) -> str:
        return ""

    @property
    def live(self) -> Attempt | None:
        """The hand, if it takes moves just now."""
        return self.hand if self.phase is Phase.PLAYING else None

    @property
    def ticking(self) -> bool:
        """Whether time alone may change what is on show."""
        return False

    @property
    def may_ask_for_hint(self) -> bool:
        hand = self.live
        return bool(hand and not hand.ways and not hand.coaching.has_told_all(hand.round))

    @property
    def errand(self) -> Errand | None:
        """The search that the mode is waiting for."""
        if self.phase is Phase.DEALING:
            return self._next_deal()
        if self.live and self.live.coaching.wanted:
            return FindHint(self.live.puzzle, self.live.timeline, self.live.coaching.hint)
        if self.hand and self.hand.settled_for and self.hand.least_off is None:
            return FindNearest(self.hand.challenge)
        return None

    @property
    def offer(self) -> Expression | None:
        """What the player may settle for, in a game where being close is worth something."""
        hand = self.live
        if not hand or hand.result or self.variant.rules.use_all_cards:
            return None
        return hand.nearest if len(hand.challenge.cards) <= MAX_CARDS_FOR_NEAREST else None

    def receive(self, errand: Errand, found: Any) -> None:
        if errand != self.errand:
            return
        if self.live and isinstance(errand, FindHint):
            self._give_hint(self.live, found)
        elif self.hand and isinstance(errand, FindNearest):
            self.hand.least_off = found
        else:
            self._received(found)

    def refuse(self, errand: Errand, cause: Cause) -> None:
        if errand != self.errand:
            return
        self.news = Feedback(FeedbackKind.REFUSED, cause=cause)
        if self.hand:
            self.hand.coaching.wanted, self.hand.settled_for = False, None
        else:
            self.phase = Phase.LOBBY

    def look(self, in_sight: bool) -> None:
        self.in_sight = in_sight

    def recall(self, history: Sequence[Result]) -> None:
        self.history = history

    def choose(self, choices: Choices) -> None:
        self.choices = choices

    def tick(self, seconds: float) -> None:
        if not (self.in_sight and self.hand):
            return
        if self.phase is Phase.FINISHED:
            self.hand.seconds_over += seconds
        elif self.phase is Phase.PLAYING and not self.hand.result:
            self.hand.seconds += seconds

    def move(self, move: Move) -> None:
        hand = self.live
        if not hand:
            return
        before = hand.timeline
        after = move.made_on(before)
        if after != before:
            self._moved(hand, after)
        elif isinstance(move, Submit) and hand.round.may_be_judged:
            self._wrong(hand, Feedback(FeedbackKind.WRONG, hand.round.fault))
        if isinstance(move, Press) and self.live and (note := nudge(before.now, move.key)):
            self.news = Feedback(note)

    def enter(self) -> None:
        """The Enter key submits an answer, or moves on from a hand that is over."""
        hand = self.hand
        if hand and hand.walk and not hand.walk.at_end:
            self.turn(1)
        elif self.phase is Phase.FINISHED and hand and hand.seconds_over >= _ENTER_WAIT:
            self.next_hand()
        else:
            self.move(Submit())

    def ask_for_hint(self) -> None:
        """Asked again after "undo", it takes those moves back itself."""
        if not (self.live and self.may_ask_for_hint):
            return
        hand = self.live
        if hand.coaching.hint and (undo := hand.coaching.hint.undo):
            hand.go_to(hand.timeline.move(-undo))
        hand.coaching.wanted = True

    def give_up(self) -> None:
        """The hand counts as missed, and is played out."""
        if (hand := self.live) and hand.seen:
            self._finish(hand, Outcome.MISSED, Feedback(FeedbackKind.NONE_TO_SHOW))
            self.see_how()

    def see_how(self) -> None:
        if self.hand and self.hand.puzzle.easiest:
            self.play_out(self.hand.puzzle.easiest)

    def settle(self) -> None:
        if (hand := self.live) and (answer := self.offer):
            hand.settled_for, hand.least_off = answer, 0 if hand.puzzle.easiest else None
            self._finish(hand, Outcome.NEAR, Feedback(FeedbackKind.SETTLED), answer)

    def play_out(self, solution: Expression) -> None:
        if self.hand and self.phase is Phase.FINISHED:
            self.hand.walk, self.news = Walkthrough(self.hand.challenge, solution), None

    def turn(self, by: int) -> None:
        """To the next clue of the solution that is being played out, or back."""
        if self.hand and self.hand.walk:
            self.hand.walk = self.hand.walk.turned(by)

    def reveal(self) -> None:
        if self.hand and self.phase is Phase.FINISHED:
            self.hand.revealed = True

    def next_hand(self) -> None:
        """A hand that is not over counts as missed, so one that was never seen stays."""
        if self.hand and self.hand.seen and self.phase in (Phase.PLAYING, Phase.FINISHED):
            self._score(self.hand, Outcome.MISSED)
            self._advance()

    @abstractmethod
    def _next_deal(self) -> Errand | None: ...

    def _next_seed(self) -> str:
        return f"{self.name} {self.seed} {self.dealt}"

    def _advance(self) -> None:
        self.phase, self.hand, self.news = Phase.DEALING, None, None

    def _received(self, found: Any) -> None:
        self._begin(found)

    def _begin(self, puzzle: Puzzle) -> None:
        self.dealt += 1
        self.phase, self.news = Phase.PLAYING, None
        self.hand = Attempt(puzzle, fresh(puzzle.challenge, self.merging))

    def _moved(self, hand: Attempt, timeline: Timeline[Round]) -> None:
        hand.go_to(timeline)
        now = hand.round
        self.news = None
        if now.verdict.ok:
            self._won(hand)
        elif now.refusal:
            self.news = Feedback(FeedbackKind.WRONG, now.refusal)

    def _won(self, hand: Attempt) -> None:
        verdict = hand.round.verdict
        self._finish(hand, Outcome.WON, Feedback(FeedbackKind.RIGHT, verdict), verdict.tree)

    def _wrong(self, hand: Attempt, news: Feedback) -> None:
        hand.tries += 1
        self.news = news

    def _give_hint(self, hand: Attempt, hint: Hint | None) -> None:
        hand.coaching.give(hint)
        self.news = None

    def _finish(
        self, hand: Attempt, outcome: Outcome, news: Feedback, answer: Expression | None = None
    ) -> None:
        self._score(hand, outcome, answer)
        hand.seconds_over = 0.0
        self.phase, self.news = Phase.FINISHED, news

    def _score(self, hand: Attempt, outcome: Outcome, answer: Expression | None = None) -> None:
        if not hand.result:
            self._scored(hand.puzzle, hand.score(self.name, self.occasion, outcome, answer))

    def _scored(self, puzzle: Puzzle, result: Result) -> None:
        self.to_record.append(result)

    def _leave_hand(self) -> None:
        """Before a hand is taken off the table unasked."""
        if self.hand and self.hand.tried:
            self._score(self.hand, Outcome.MISSED)
