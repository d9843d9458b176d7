"""What every mode has: a phase, an attempt at a hand, and the events that move them on.

An event that does not fit the phase does nothing. What a mode wants done goes out through
`requests` and `to_record`. So a view can be thrown away, and the mode written to a file and taken
up again, and nothing is lost. Fields with `init=False` are not written out.

    LOBBY → DEALING → PLAYING ⇄ FINISHED → DEALING … → OVER

A race is COUNTING before its first deal, and a Sprint can be PAUSED at any time after its start.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from math import ceil
from typing import ClassVar

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import Puzzle
from cal24_gui.core.expression import Expression
from cal24_gui.core.loop import SearchRequest, State
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.solver.advice import MAX_CARDS_FOR_NEAREST, nearest
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.core.timeline import Timeline
from cal24_gui.play.hints.finding import find_hint
from cal24_gui.play.hints.hint import Hint
from cal24_gui.play.modes.attempt import Attempt, Feedback, FeedbackKind, moved, nudge
from cal24_gui.play.results import Outcome, Result
from cal24_gui.play.round import clicking, writing
from cal24_gui.play.round.round import Key, Round
from cal24_gui.play.walkthrough import Walkthrough

LAST_SECONDS = 5
# An Enter that comes sooner than this only ends the winning answer, and must not move on.
_ENTER_SECONDS = 1.0


class Phase(StrEnum):
    LOBBY = auto()  # There is no hand, and none is on its way.
    COUNTING = auto()  # The table shows 3, 2, 1.
    DEALING = auto()
    PLAYING = auto()
    PAUSED = auto()
    FINISHED = auto()  # The hand is over, and still on the table.
    OVER = auto()  # The whole game is over.


@dataclass(frozen=True, slots=True)
class Choices:
    """What the player has picked from the menus."""

    variant: Variant = Variant()
    level: int | None = None  # Once the day's hands are done, the rest are of this level.
    unsolvable_too: bool = False
    auto_brackets: bool = True
    technique: Technique | None = None  # A technique takes the place of the level.


@dataclass(kw_only=True)
class Mode(State, ABC):
    name: ClassVar[str]

    choices: Choices = Choices()
    phase: Phase = Phase.LOBBY
    attempt: Attempt | None = None
    feedback: Feedback | None = None
    dealt: int = 0  # Hands are counted so that each deal has a seed of its own.
    seed: int = field(default=0, init=False)
    visible: bool = field(default=False, init=False)
    history: Sequence[Result] | None = field(default=None, init=False)  # It is None until read.
    to_record: list[Result] = field(default_factory=list, init=False)

    @property
    def variant(self) -> Variant:
        """Gives the variant of the hand on the table, or else of the next."""
        return self.choices.variant

    @property
    def running(self) -> bool:
        return self.phase not in (Phase.LOBBY, Phase.OVER)

    @property
    def time_left(self) -> float | None:
        """Gives the seconds on the clock that is running down, if one is."""
        return None

    @property
    def counted_second(self) -> int | None:
        """Gives the second that is being counted aloud, as one of a clock's last is."""
        left = self.time_left
        return ceil(left) if left and left <= LAST_SECONDS else None

    @property
    def keeps_its_rules(self) -> bool:
        """Tells whether other rules cannot be picked just now."""
        return False

    @property
    def occasion(self) -> str:
        return ""

    @property
    def complete(self) -> bool:
        """Tells whether no hand is to come."""
        return False

    @property
    def live(self) -> Attempt | None:
        """Gives the attempt, if it takes moves just now."""
        return self.attempt if self.phase is Phase.PLAYING else None

    @property
    def answer(self) -> Expression | None:
        """Gives the answer that has just won the hand."""
        verdict = self.feedback.verdict if self.feedback else None
        return verdict.tree if verdict and verdict.ok else None

    @property
    def pointed(self) -> Key | None:
        """Gives the card or the key that a new player is shown to click next."""
        return None

    @property
    def lit(self) -> tuple[int, ...]:
        """Gives the places of the cards that are pointed out."""
        if self.attempt and self.attempt.walkthrough:
            return self.attempt.walkthrough.frame.lit
        if isinstance(self.pointed, int):
            return (self.pointed,)
        return self.live.coaching.lit if self.live else ()

    @property
    def may_give_up(self) -> bool:
        """Only the hints lead to giving up."""
        return bool(self.live and self.live.coaching.has_given_a_step and not self.live.ways)

    @property
    def may_move_on(self) -> bool:
        """A hand that is being played once more may be left."""
        live = self.live
        return self.phase is Phase.FINISHED or bool(live and (live.result or live.was_shown))

    @property
    def may_ask_for_hint(self) -> bool:
        live = self.live
        return bool(live and not live.ways and not live.coaching.has_told_all(live.round))

    @property
    def near_result(self) -> Expression | None:
        """Gives what the player may accept, under rules where being close is worth something."""
        live = self.live
        if not live or live.result or self.variant.rules.use_all_cards:
            return None
        return live.nearest if len(live.challenge.cards) <= MAX_CARDS_FOR_NEAREST else None

    @property
    def is_sound(self) -> bool:
        """Tells whether the fields that were read from a file fit together."""
        if self.phase is Phase.OVER:
            return self.complete and not self.attempt
        return self.phase not in (Phase.COUNTING, Phase.PAUSED)

    def requests(self) -> Iterator[SearchRequest]:
        if self.phase is Phase.DEALING and (deal := self._next_deal()):
            yield deal
        if (live := self.live) and live.coaching.wanted:
            position = live.puzzle, live.timeline, live.coaching.hint
            yield SearchRequest(find_hint, position, self._give_hint, self._refused)
        if (attempt := self.attempt) and attempt.near_result and attempt.least_off is None:
            hand = (attempt.challenge,)
            yield SearchRequest(_least_off, hand, attempt.set_least_off, self._refused)

    def set_visible(self, visible: bool) -> None:
        self.visible = visible

    def set_history(self, history: Sequence[Result]) -> None:
        self.history = history

    def choose(self, choices: Choices) -> None:
        """A hand that is begun keeps its way with brackets."""
        self.choices = choices
        if self.attempt and self.attempt.round.untouched:
            self.set_auto_brackets(choices.auto_brackets)

    def set_auto_brackets(self, auto_brackets: bool) -> None:
        """A hand is built in one way throughout, so a change of way starts it again."""
        attempt = self.attempt if self.phase is Phase.PLAYING else None
        if attempt and attempt.round.auto_brackets != auto_brackets:
            attempt.reset(auto_brackets)
            self.feedback = None

    def return_to_chosen_rules(self) -> None:
        """The player has picked rules from the menu, which may be the same as before."""

    def tick(self, seconds: float) -> None:
        if not (self.visible and self.attempt):
            return
        if self.phase is Phase.FINISHED:
            self.attempt.seconds_over += seconds
        elif self.phase is Phase.PLAYING and not self.attempt.result:
            self.attempt.seconds += seconds

    def press(self, key: Key) -> None:
        """Takes a click on a card or a key."""
        if not (live := self.live):
            return
        if clicking.accepts(live.round, key):
            self._move(live, clicking.press(live.round, key))
        elif kind := nudge(live.round, key):
            self.feedback = Feedback(kind)

    def drop(self, place: int, onto: int) -> None:
        if live := self.live:
            self._move(live, clicking.drop(live.round, place, onto))

    def write(self, line: str, at_end: bool = True) -> None:
        """Takes the line after an edit."""
        if live := self.live:
            self._move(live, writing.write(live.round, line, at_end))

    def deselect(self) -> None:
        if live := self.live:
            self._move(live, live.round.deselected())

    def start_again(self) -> None:
        if live := self.live:
            self._move(live, live.round.cleared())

    def undo(self) -> None:
        if live := self.live:
            self._go_to(live, live.timeline.move(-1))

    def redo(self) -> None:
        if live := self.live:
            self._go_to(live, live.timeline.move(1))

    def submit(self) -> None:
        """Finishes a step. Where there is none to finish, the answer is judged."""
        if not (live := self.live):
            return
        after = writing.finish_step(live.round)
        if after != live.round:
            self._move(live, after)
        elif after.deselected().text or clicking.is_miss(after):
            self._wrong(live, Feedback(FeedbackKind.WRONG, after.fault))

    def enter(self) -> None:
        """The Enter key submits an answer, or moves on from a hand that is over."""
        attempt = self.attempt
        if attempt and attempt.walkthrough and not attempt.walkthrough.at_end:
            self.step_walkthrough(1)
        elif self.phase is Phase.FINISHED and attempt and attempt.seconds_over >= _ENTER_SECONDS:
            self.next_hand()
        else:
            self.submit()

    def ask_for_hint(self) -> None:
        """A hint drops the selection. After one that says to undo, it takes those moves back."""
        if (live := self.live) and self.may_ask_for_hint:
            if (last := live.coaching.hint) and last.undo:
                live.go_to(live.timeline.move(-last.undo))
            self.deselect()
            live.coaching.wanted = True

    def give_up(self) -> None:
        """The hand counts as missed, and is played out."""
        if (live := self.live) and self.may_give_up:
            self._finish(live, Outcome.MISSED, Feedback(FeedbackKind.NONE_TO_SHOW))
            self.see_how()

    def accept_near_result(self) -> None:
        if (live := self.live) and (answer := self.near_result):
            live.near_result = answer
            live.least_off = 0 if live.puzzle.easiest else None
            self._finish(live, Outcome.NEAR, Feedback(FeedbackKind.NEAR_RESULT), answer)

    def see_how(self, solution: Expression | None = None) -> None:
        """Starts a walkthrough of that solution, or else of the easiest."""
        attempt = self.attempt
        if attempt and self.phase is Phase.FINISHED and attempt.puzzle.easiest:
            attempt.walkthrough = Walkthrough(attempt.challenge, solution or attempt.puzzle.easiest)
            self.feedback = None

    def step_walkthrough(self, by: int) -> None:
        if self.attempt and self.attempt.walkthrough:
            self.attempt.walkthrough = self.attempt.walkthrough.stepped(by)

    def next_hand(self) -> None:
        if self.may_move_on:
            self._advance()

    @abstractmethod
    def _next_deal(self) -> SearchRequest | None:
        """Gives the search whose outcome leads to `_begin`, or None to wait for the history."""

    def _next_seed(self) -> str:
        return f"{self.name} {self.seed} {self.dealt}"

    def _advance(self) -> None:
        self.phase = Phase.OVER if self.complete else Phase.DEALING
        self.attempt = self.feedback = None

    def _begin(self, puzzle: Puzzle) -> None:
        self.dealt += 1
        self.phase, self.feedback = Phase.PLAYING, None
        start = Round(puzzle.challenge, self.choices.auto_brackets)
        self.attempt = Attempt(puzzle, Timeline((start,)))

    def _think_aloud(self, lesson: str) -> None:
        """Makes the hand that was just begun the example of the lesson with that name."""
        assert self.attempt
        puzzle = self.attempt.puzzle
        assert puzzle.easiest
        self.phase = Phase.FINISHED
        self.attempt.walkthrough = Walkthrough(puzzle.challenge, puzzle.easiest, lesson=lesson)

    def _refused(self, refusal: Refusal) -> None:
        self.feedback = Feedback(FeedbackKind.REFUSED, cause=refusal.cause)
        if self.attempt:
            self.attempt.coaching.wanted = False
            self.attempt.near_result = None
        else:
            self.phase = Phase.LOBBY

    def _move(self, attempt: Attempt, after: Round) -> None:
        self._go_to(attempt, moved(attempt.timeline, after))

    def _go_to(self, attempt: Attempt, timeline: Timeline[Round]) -> None:
        if timeline == attempt.timeline:
            return
        attempt.go_to(timeline)
        self.feedback = None
        if attempt.round.verdict.ok:
            self._won(attempt)
        elif attempt.round.refusal:
            self.feedback = Feedback(FeedbackKind.WRONG, attempt.round.refusal)

    def _won(self, attempt: Attempt) -> None:
        verdict = attempt.round.verdict
        self._finish(attempt, Outcome.WON, Feedback(FeedbackKind.RIGHT, verdict), verdict.tree)

    def _wrong(self, attempt: Attempt, feedback: Feedback) -> None:
        attempt.tries += 1
        self.feedback = feedback

    def _give_hint(self, hint: Hint | None) -> None:
        """The only way on from a line may be to work it out, and to use its result in another."""
        assert self.attempt
        if hint and len(hint.start.merges) > len(self.attempt.round.merges) and not hint.undo:
            self.attempt.go_to(self.attempt.timeline.then(hint.start))
        self.attempt.coaching.give(hint)
        self.feedback = None

    def _finish(
        self, attempt: Attempt, outcome: Outcome, said: Feedback, answer: Expression | None = None
    ) -> None:
        self._score(attempt, outcome, answer)
        attempt.seconds_over = 0.0
        self.phase, self.feedback = Phase.FINISHED, said

    def _score(self, attempt: Attempt, outcome: Outcome, answer: Expression | None = None) -> None:
        if not attempt.result:
            self._scored(attempt.puzzle, attempt.score(self.name, self.occasion, outcome, answer))

    def _scored(self, puzzle: Puzzle, result: Result) -> None:
        self.to_record.append(result)

    def _leave_hand(self) -> None:
        """A hand that is taken off the table after a hint or a try counts as missed."""
        if self.attempt and self.attempt.tried:
            self._score(self.attempt, Outcome.MISSED)


def _least_off(challenge: Challenge, check_cancelled: CancelCheck) -> int:
    best = nearest(challenge.ranks, challenge.rules, check_cancelled)
    return abs(best.tree.value[0] - challenge.target) if best else 0
