"""The projector: hands for a whole class to go through, with or without teams.

The teacher gives the points, and may go back and forth through the hands. Nothing is recorded.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from cal24_gui.core.answers.written import check_written
from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import Puzzle, rate_and_solve
from cal24_gui.core.expression import Expression
from cal24_gui.core.library import Record
from cal24_gui.core.loop import SearchRequest
from cal24_gui.core.presets import Variant, variant_of
from cal24_gui.core.reasons import Reason, Refusal
from cal24_gui.core.solver.solutions import Solution, easiest_first, plainest
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.play.hints.hint import Coaching
from cal24_gui.play.lessons import LESSONS, lesson_after, lesson_to_present
from cal24_gui.play.modes.attempt import Attempt, Feedback, FeedbackKind
from cal24_gui.play.modes.hand_source import MAX_HANDS, HandSource, fetch_hand
from cal24_gui.play.modes.mode import Choices, Mode, Phase
from cal24_gui.play.modes.scoreboard import Scoreboard
from cal24_gui.play.results import Outcome
from cal24_gui.play.round.round import Key
from cal24_gui.play.walkthrough import Walkthrough

COUNTDOWNS = (0, 15, 30, 60, 120)  # With 0 there is no countdown.
_MOST_SHOWN = 60
_MOST_BY_REMOTE = 3  # This is the most solutions that a remote shows for one hand.


@dataclass(kw_only=True)
class Projector(Mode):
    name = "projector"

    scoreboard: Scoreboard = field(default_factory=Scoreboard)
    source: HandSource = field(default_factory=HandSource)
    started_with: Variant = Variant()
    run: str = ""  # The hands that are dealt follow from this.
    with_teams: bool = False
    last_scorer: int | None = None
    record: int = 0  # No team has ended a match with more points.
    at: int = 0  # This is the place of the hand on the table.
    first: int = 0  # The teams began at the hand in this place.
    dealt_at: int | None = None  # Dealt hands go on from this place, after those that are given.
    captions: list[str] = field(default_factory=list)
    example: Walkthrough | None = None  # The first hand opens with this.
    revealed: int = 0  # This counts the ways on show. For a hand with none, 1 shows that.
    countdown: int = 0
    seconds_left: float = 0
    ways: list[Solution] | None = field(default=None, init=False)  # It is None until found.
    refusal: Refusal | None = field(default=None, init=False)  # It says why none will be.
    typing: bool = field(default=False, init=False)  # Space and the letters belong to an answer.
    awaits_lesson: bool = field(default=False, init=False)  # The next lesson is being dealt.
    blank: bool = field(default=False, init=False)

    @property
    def variant(self) -> Variant:
        """A hand that is given keeps its own rules."""
        usual = self.choices.variant if self.phase is Phase.LOBBY else self.started_with
        return variant_of(self.attempt.challenge, usual) if self.attempt else usual

    @property
    def near_result(self) -> None:
        """Only the target counts."""

    @property
    def number(self) -> int:
        return self.at + 1

    @property
    def hand_count(self) -> int | None:
        if self.dealt_at is not None:
            return len(self.source.hands)
        by_goal = (
            self.first + self.scoreboard.goal.hands
            if self.with_teams and self.scoreboard.goal.hands
            else 0
        )
        return min(filter(None, (by_goal, len(self.source.hands))), default=None)

    @property
    def complete(self) -> bool:
        is_last = self.number == self.hand_count and self.dealt_at is None
        return is_last or (self.with_teams and self.scoreboard.is_won)

    @property
    def lesson(self) -> str:
        """Gives the name of the lesson whose hands these are, if they are one's."""
        return self.example.lesson if self.example else ""

    @property
    def next_lesson(self) -> str | None:
        """Gives the lesson that Next goes on to, from the last hand of this one."""
        is_last = self.number == len(self.source.hands) and not self.with_teams
        return lesson_after(self.lesson) if is_last else None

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
        return bool(self.time_left)

    @property
    def may_give_up(self) -> bool:
        return False

    @property
    def may_ask_for_hint(self) -> bool:
        return self.ways is not None and super().may_ask_for_hint

    @property
    def is_sound(self) -> bool:
        return (
            self.phase not in (Phase.COUNTING, Phase.PAUSED)
            and (not self.source.hands or self.at < len(self.source.hands))
            and len(self.captions) in (0, len(self.source.hands))
            and (not self.example or self.source.hands[:1] == [self.example.challenge])
            and self.last_scorer in (None, *range(len(self.scoreboard.teams)))
            and (self.dealt_at is None or bool(self.source.hands))
            and self.countdown in COUNTDOWNS
        )

    def requests(self) -> Iterator[SearchRequest]:
        if not self.visible:
            return
        if self.phase is Phase.LOBBY:
            yield from self.source.requests(self.variant)
        yield from super().requests()
        if self.awaits_lesson and self.next_lesson:
            asked = LESSONS[self.next_lesson], None, self._next_seed()
            yield SearchRequest(lesson_to_present, asked, self._take_lesson, self._not_dealt)
        if self.attempt and self.ways is None and not self.refusal:
            yield SearchRequest(_study, (self.attempt.challenge,), self._studied, self._not_studied)

    def after_event(self) -> None:
        """A hand that is given needs no deal, so it is on the table before it is solved."""
        if self.phase is Phase.DEALING and self.source.hands:
            self._begin(Puzzle(self.source.hands[self.at], None, None))

    def present(
        self,
        hands: Sequence[Challenge],
        captions: Sequence[str] = (),
        example: Walkthrough | None = None,
    ) -> None:
        """Teams that are in play keep their scores, and the same hands go on where they were."""
        if self.phase is not Phase.LOBBY and self.source.hands == list(hands[:MAX_HANDS]):
            return
        if not self.has_teams_in_play:
            self.to_lobby()
            self.with_teams = False
        first, dealt_at = self.first, self.dealt_at if self.source.hands else self.at
        self._take_hands(hands)
        if self.with_teams and dealt_at is not None:
            self.first, self.dealt_at = first, dealt_at
        self.captions, self.example = list(captions[:MAX_HANDS]), example
        self._open_hand(0)

    def leave(self) -> None:
        """A remote's Esc must lose nothing, so teams keep their scores and hands their place.

        Only hands that have been gone through to their end start afresh.
        """
        self.blank = self.awaits_lesson = False
        is_through = self.complete and not self.with_teams and not self.next_lesson
        if is_through or self.phase is Phase.LOBBY:
            self.to_lobby()
            self._take_hands([])

    def turn_to_teams(self) -> None:
        if not self.with_teams:
            self.to_lobby()
            self._take_hands([])

    def choose(self, choices: Choices) -> None:
        """A list was read under the old rules, so it goes with them."""
        if choices.variant != self.choices.variant and self.phase is Phase.LOBBY:
            self._take_hands([])
        super().choose(choices)

    def to_lobby(self) -> None:
        if self.phase is Phase.OVER:
            self.record, self.at = max(self.record, *self.scoreboard.scores), 0
        if self.dealt_at is not None:
            self._take_hands([])
        self.phase, self.last_scorer = Phase.LOBBY, None
        self.attempt = self.feedback = None

    def set_level(self, level: int | None) -> None:
        self._take_hands([])
        self.source.set_level(level)

    def load_hands(self, record: Record, name: str) -> None:
        self._take_hands([])
        self.source.load(record, name)

    def start(self, with_teams: bool = True) -> None:
        if self.phase is Phase.LOBBY and not self.source.loading:
            self.scoreboard.reset()
            self.started_with, self.run = self.choices.variant, self._next_seed()
            self.with_teams, self.first = with_teams, self.at
            self._open_hand(self.at)

    def end(self) -> None:
        if self.has_teams_in_play:
            self.phase = Phase.OVER

    def resume(self) -> None:
        """Goes back from the ranking, where a point may turn out to be missing."""
        if self.phase is Phase.OVER:
            self._open_hand(self.at)

    def give_point(self, team: int) -> None:
        if self.has_teams_in_play and team < len(self.scoreboard.teams):
            self.scoreboard.add_points(team, 1)
            self.last_scorer = team

    def take_point(self, team: int) -> None:
        if self.has_teams_in_play and team < len(self.scoreboard.teams):
            self.scoreboard.add_points(team, -1)
            self.last_scorer = None

    def next_hand(self) -> None:
        if not (self.attempt and self.running):
            return
        if self.next_lesson:
            self.awaits_lesson = True
        elif self.complete:
            self.end()
        elif self.dealt_at is not None and self.number == len(self.source.hands):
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
            self._reset(Phase.FINISHED)
            self.revealed = min(self.revealed + 1, len(self.ways) or 1)

    def play_out(self) -> None:
        if self.shown:
            self.see_how(self.shown[-1].tree)

    def try_again(self) -> None:
        if self.running:
            self._reset(Phase.PLAYING)
            self.revealed = 0

    def onward(self) -> None:
        """A remote has just two keys: a hint, then some solutions, then the next hand."""
        attempt = self.attempt
        to_reveal = min(len(self.ways), _MOST_BY_REMOTE) if self.ways else 1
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
            self._reset(Phase.FINISHED)
            self.revealed -= 1
        elif self.revealed or attempt.hints or not attempt.round.untouched:
            self.try_again()
        else:
            self.previous_hand()

    def write(self, line: str, at_end: bool = True) -> None:
        self.typing = bool(self.live and line)
        super().write(line, at_end)

    def drop_line(self) -> None:
        """Drops what is typed or selected. The steps that are worked out stay."""
        if live := self.live:
            self.typing = False
            self._move(live, replace(live.round.deselected(), keys=(), typed=""))

    def press(self, key: Key) -> None:
        self.typing = False
        super().press(key)

    def submit(self) -> None:
        """A whole answer is read as a pupil's written one is, so it may be in words."""
        live = self.live
        if live and live.round.typed and not live.round.merges:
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

    def _take_lesson(self, dealt: tuple[list[Challenge], Walkthrough]) -> None:
        self.present(dealt[0], example=dealt[1])

    def _not_dealt(self, refusal: Refusal) -> None:
        self.awaits_lesson, self.refusal = False, refusal

    def _take_hands(self, hands: Sequence[Challenge]) -> None:
        self.source.take(hands)
        self.captions, self.example, self.dealt_at = [], None, None
        self.at = self.first = 0

    def _open_hand(self, place: int) -> None:
        self.phase, self.at, self.awaits_lesson = Phase.DEALING, place, False
        self.attempt = self.feedback = None

    def _next_deal(self) -> SearchRequest:
        wanted = self.source.wanted(self.at, self.started_with, self.run)
        return SearchRequest(fetch_hand, (wanted,), self._begin, self._refused)

    def _begin(self, puzzle: Puzzle) -> None:
        super()._begin(puzzle)
        assert self.attempt
        self.ways = self.refusal = self.last_scorer = None
        self.revealed, self.typing, self.seconds_left = 0, False, self.countdown
        if self.example and self.at == 0:
            self.phase, self.attempt.walkthrough = Phase.FINISHED, self.example

    def _reset(self, phase: Phase) -> None:
        if self.attempt:
            self.attempt.reset(self.choices.auto_brackets)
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
