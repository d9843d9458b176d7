"""A match at the whiteboard. It also runs with no teams, to go through hands with a class.

The teacher gives the points, and may go back and forth through the hands. Nothing is recorded.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from cal24_gui.core.answers.written import check_written
from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import Puzzle, rate_and_solve
from cal24_gui.core.expression import Expression
from cal24_gui.core.loop import SearchRequest
from cal24_gui.core.reasons import Reason, Refusal
from cal24_gui.core.solver.solutions import Solution, easiest_first, plainest
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.play.hints.hint import Coaching
from cal24_gui.play.modes.attempt import Attempt, Feedback, FeedbackKind
from cal24_gui.play.modes.match import (
    MAX_MATCH_HANDS,
    MAX_SIDES,
    MIN_SIDES,
    NO_GOAL,
    Goal,
    Match,
    Side,
    fetch_hand,
)
from cal24_gui.play.modes.mode import Phase
from cal24_gui.play.progress import Outcome
from cal24_gui.play.round.clicking import Key
from cal24_gui.play.walkthrough import Walkthrough

COUNTDOWNS = (0, 15, 30, 60, 120)  # With 0 there is no countdown.
_MOST_SHOWN = 60
_ON_THE_WAY = 3  # A remote shows so many solutions before the next hand.


@dataclass(kw_only=True)
class Projector(Match):
    name = "presentation"

    goal: Goal = NO_GOAL
    with_teams: bool = False
    last_scorer: int | None = None
    record: int = 0  # No team has ended a match with more points.
    at: int = 0  # This is the place of the hand on the table.
    first: int = 0  # The teams began at the hand in this place.
    dealt_at: int | None = None  # Dealt hands go on from this place, after those that are given.
    captions: list[str] = field(default_factory=list)
    example: Walkthrough | None = None  # The first hand opens with this.
    revealed: int = 0  # So many ways are on show. For a hand with none, 1 shows that.
    countdown: int = 0
    seconds_left: float = 0
    ways: list[Solution] | None = field(default=None, init=False)  # It is None until found.
    refusal: Refusal | None = field(default=None, init=False)  # It says why none will be.
    typing: bool = field(default=False, init=False)  # Space and the letters belong to an answer.
    blank: bool = field(default=False, init=False)

    @property
    def merging(self) -> bool:
        return True

    @property
    def big_numbers(self) -> bool:
        return True

    @property
    def number(self) -> int:
        return self.at + 1

    @property
    def hand_count(self) -> int | None:
        if self.dealt_at is not None:
            return len(self.hands)
        by_goal = self.first + self.goal.hands if self.with_teams and self.goal.hands else 0
        return min(filter(None, (by_goal, len(self.hands))), default=None)

    @property
    def complete(self) -> bool:
        is_last = self.number == self.hand_count and self.dealt_at is None
        return is_last or (self.with_teams and self.is_won)

    @property
    def has_teams_in_play(self) -> bool:
        return self.with_teams and self.running

    @property
    def shown(self) -> list[Solution]:
        return (self.ways or [])[: self.revealed]

    @property
    def time_left(self) -> float | None:
        is_running = self.phase is Phase.PLAYING and self.seconds_left and not self.blank
        return self.seconds_left if is_running else None

    @property
    def ticking(self) -> bool:
        return self.phase is Phase.COUNTING or bool(self.time_left)

    @property
    def may_ask_for_hint(self) -> bool:
        return self.ways is not None and super().may_ask_for_hint

    @property
    def is_sound(self) -> bool:
        return (
            super().is_sound
            and (not self.hands or self.at < len(self.hands))
            and len(self.captions) in (0, len(self.hands))
            and (not self.example or self.hands[:1] == [self.example.challenge])
            and self.last_scorer in (None, *range(len(self.sides)))
            and (self.dealt_at is None or bool(self.hands))
            and self.countdown in COUNTDOWNS
        )

    def requests(self) -> Iterator[SearchRequest]:
        if not self.visible:
            return
        yield from super().requests()
        if self.attempt and self.ways is None and not self.refusal:
            yield SearchRequest(_study, (self.attempt.challenge,), self._studied, self._not_studied)

    def after_event(self) -> None:
        """A hand that is given needs no deal, so it is on the table before it is solved."""
        if self.phase is Phase.DEALING and self.hands:
            self._begin(Puzzle(self.hands[self.at], None, None))

    def present(
        self,
        hands: Sequence[Challenge],
        captions: Sequence[str] = (),
        example: Walkthrough | None = None,
    ) -> None:
        """Teams that are in play keep their scores, and the same hands go on where they were."""
        if self.phase is not Phase.LOBBY and self.hands == list(hands[:MAX_MATCH_HANDS]):
            return
        if not self.has_teams_in_play:
            self.to_lobby()
            self.with_teams = False
        first, dealt_at = self.first, self.dealt_at if self.hands else self.at
        self._take_hands(hands)
        if self.with_teams and dealt_at is not None:
            self.first, self.dealt_at = first, dealt_at
        self.captions, self.example = list(captions[:MAX_MATCH_HANDS]), example
        self._open_hand(0)

    def leave(self) -> None:
        """Teams stay as they are, even at their ranking: a remote's Esc must lose no scores."""
        self.blank = False
        if not self.with_teams or self.phase is Phase.LOBBY:
            self.to_lobby()
            self._take_hands([])

    def to_lobby(self) -> None:
        if self.phase is Phase.OVER:
            self.record, self.at = max(self.record, *self.scores), 0
        if self.dealt_at is not None:
            self._take_hands([])
        super().to_lobby()

    def set_team_count(self, count: int) -> None:
        if self.phase is Phase.LOBBY and MIN_SIDES <= count <= MAX_SIDES:
            self.sides, self.last_scorer = [*self.sides, *[Side()] * count][:count], None

    def start(self, with_teams: bool = True) -> None:
        if self.phase is not Phase.LOBBY:
            return
        self._start()
        self.with_teams, self.first, self.last_scorer = with_teams, self.at, None
        if not with_teams:
            self._open_hand(self.at)

    def end(self) -> None:
        if self.with_teams:
            super().end()

    def resume(self) -> None:
        """Goes back from the ranking, where a point may turn out to be missing."""
        if self.phase is Phase.OVER:
            self._open_hand(self.at)

    def give_point(self, side: int) -> None:
        if self.has_teams_in_play and side < len(self.sides):
            self._add_points(side, 1)
            self.last_scorer = side

    def take_point(self, side: int) -> None:
        if self.has_teams_in_play and side < len(self.sides) and self.scores[side] > 0:
            self._add_points(side, -1)
            self.last_scorer = None

    def next_hand(self) -> None:
        if not (self.attempt and self.running):
            return
        if self.complete:
            self.end()
        elif self.dealt_at is not None and self.number == len(self.hands):
            first, place = self.first, self.dealt_at
            self._take_hands([])
            self.first = first
            self._open_hand(place)
        else:
            self._open_hand(self.at + 1)

    def previous_hand(self) -> None:
        if self.attempt and self.running and self.at > 0:
            self._open_hand(self.at - 1)

    def reveal(self) -> None:
        """Shows one solution more, beside the hand as it was dealt."""
        if self.attempt and self.running and self.ways is not None:
            self._start_again(Phase.FINISHED)
            self.revealed = min(self.revealed + 1, len(self.ways) or 1)

    def play_out(self) -> None:
        if self.shown:
            self.see_how(self.shown[-1].tree)

    def try_again(self) -> None:
        if self.running:
            self._start_again(Phase.PLAYING)
            self.revealed = 0

    def onward(self) -> None:
        """A remote has just two keys: a hint, then some solutions, then the next hand."""
        attempt = self.attempt
        to_reveal = min(len(self.ways), _ON_THE_WAY) if self.ways else 1
        if self.phase is Phase.LOBBY:
            self.start()
        elif not attempt:
            return
        elif attempt.walkthrough and not attempt.walkthrough.at_end:
            self.step_walkthrough(1)
        elif attempt.walkthrough or self.refusal or self.revealed >= to_reveal:
            self.next_hand()
        elif self.ways and self.live and not attempt.hints:
            self.ask_for_hint()
        else:
            self.reveal()

    def back(self) -> None:
        attempt = self.attempt
        if self.phase is Phase.OVER:
            self.resume()
        elif not attempt:
            return
        elif attempt.walkthrough and attempt.walkthrough.at > 0:
            self.step_walkthrough(-1)
        elif self.revealed > 1:
            self._start_again(Phase.FINISHED)
            self.revealed -= 1
        elif self.revealed or attempt.hints or not attempt.round.untouched:
            self.try_again()
        else:
            self.previous_hand()

    def write(self, text: str, at_end: bool = True) -> None:
        self.typing = bool(self.live and text)
        super().write(text, at_end)

    def press(self, key: Key) -> None:
        self.typing = False
        super().press(key)

    def submit(self) -> None:
        """A whole answer is read as a pupil's written one is, so it may be in words."""
        live = self.live
        if live and live.round.text and not live.round.merges:
            verdict = check_written(live.challenge, self.ways != [], live.round.text)
            if verdict.ok:
                kind = FeedbackKind.RIGHT if verdict.tree else FeedbackKind.NO_SOLUTION
                self._finish(live, Outcome.WON, Feedback(kind, verdict))
                return
            if verdict.reason is Reason.HAS_SOLUTION:
                self._wrong(live, Feedback(FeedbackKind.HAS_SOLUTION))
                return
        super().submit()

    def next_countdown(self) -> None:
        longer = (seconds for seconds in COUNTDOWNS if seconds > self.countdown)
        self.seconds_left = self.countdown = next(longer, 0)

    def set_blank(self, blank: bool) -> None:
        self.blank = blank

    def tick(self, seconds: float) -> None:
        if self.visible and self.time_left:
            self.seconds_left = max(0, self.seconds_left - seconds)
        super().tick(seconds)

    def _take_hands(self, hands: Sequence[Challenge], source: str = "") -> None:
        super()._take_hands(hands, source)
        self.captions, self.example, self.dealt_at = [], None, None
        self.at = self.first = 0

    def _open_hand(self, place: int) -> None:
        self.phase, self.at = Phase.DEALING, place
        self.attempt = self.feedback = None

    def _next_deal(self) -> SearchRequest:
        return SearchRequest(fetch_hand, (self._hand_at(self.at),), self._begin, self._refused)

    def _begin(self, puzzle: Puzzle) -> None:
        super()._begin(puzzle)
        assert self.attempt
        self.ways = self.refusal = self.last_scorer = None
        self.revealed, self.typing, self.seconds_left = 0, False, self.countdown
        if self.example and self.at == 0:
            self.phase, self.attempt.walkthrough = Phase.FINISHED, self.example

    def _start_again(self, phase: Phase) -> None:
        if self.attempt:
            self.attempt.start_again()
            self.attempt.coaching = Coaching()
            self.phase, self.feedback, self.typing = phase, None, False

    def _wrong(self, attempt: Attempt, feedback: Feedback) -> None:
        super()._wrong(attempt, feedback)
        self.typing = False

    def _score(self, attempt: Attempt, outcome: Outcome, answer: Expression | None = None) -> None:
        self.typing = False

    def _studied(self, found: tuple[Puzzle, list[Solution]]) -> None:
        assert self.attempt
        self.attempt.puzzle, self.ways = found

    def _not_studied(self, refusal: Refusal) -> None:
        self.refusal = refusal


def _study(hand: Challenge, check_cancelled: CancelCheck) -> tuple[Puzzle, list[Solution]]:
    found = islice(plainest(hand.ranks, hand.rules, check_cancelled), 10 * _MOST_SHOWN)
    ways = easiest_first(found, hand.ranks, hand.rules)[:_MOST_SHOWN]
    return rate_and_solve(hand, check_cancelled), ways
