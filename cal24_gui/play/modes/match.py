"""Match: two players who buzz, or one player against the computer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import inf
from random import Random
from typing import NamedTuple

from cal24_gui.core.dealing import Puzzle
from cal24_gui.core.library import Record
from cal24_gui.core.loop import SearchRequest
from cal24_gui.core.presets import Variant, variant_of
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.play.computer import Thinking, think
from cal24_gui.play.modes.attempt import Attempt, Feedback, FeedbackKind
from cal24_gui.play.modes.hand_source import HandSource, Wanted, fetch_hand
from cal24_gui.play.modes.mode import Choices, Phase
from cal24_gui.play.modes.race import Race
from cal24_gui.play.modes.scoreboard import FIRST_TO_FIVE, Scoreboard
from cal24_gui.play.rating import COMFORT, deal_near, latest_rating, rated_rounds
from cal24_gui.play.results import MATCH, Outcome, Result

PLAYER, COMPUTER = 0, 1  # These are the sides of a player who is alone.
SECONDS_TO_ANSWER = 20


class HeadStart(NamedTuple):
    """One side has each hand to itself for the first few seconds."""

    side: int = 0
    seconds: int = 0


NO_HEAD_START = HeadStart()
HEAD_STARTS = NO_HEAD_START, *(HeadStart(side, ahead) for side in (0, 1) for ahead in (5, 10, 20))


class QuickestPoint(NamedTuple):
    variant: Variant
    name: str
    side: int
    seconds: float


@dataclass(kw_only=True)
class Match(Race):
    """A buzz that brings no right answer costs a point, and gives the other side a free turn."""

    name = MATCH

    scoreboard: Scoreboard = field(default_factory=lambda: Scoreboard(FIRST_TO_FIVE))
    source: HandSource = field(default_factory=HandSource)
    alone: bool = False
    head_start: HeadStart = NO_HEAD_START
    winners: list[int | None] = field(default_factory=list)  # Each hand played has an entry.
    answering: int | None = None
    seconds_left: float = SECONDS_TO_ANSWER
    thinking: Thinking | None = None  # This is how the computer will do on this hand.
    records: list[QuickestPoint] = field(default_factory=list)  # Each variant has one at most.

    @property
    def variant(self) -> Variant:
        """A hand from a list or a paper keeps its own rules."""
        usual = super().variant
        return variant_of(self.attempt.challenge, usual) if self.attempt else usual

    @property
    def number(self) -> int:
        """Counts from 1 to the hand that is on the table, or on its way."""
        is_scored = self.attempt and self.attempt.result
        return len(self.played) if is_scored else len(self.played) + 1

    @property
    def hand_count(self) -> int | None:
        """Gives the number of the last hand, if there is to be one."""
        return min(filter(None, (self.scoreboard.goal.hands, len(self.source.hands))), default=None)

    @property
    def complete(self) -> bool:
        return self.scoreboard.is_won or len(self.played) == self.hand_count

    @property
    def near_result(self) -> None:
        """Only the target wins a point."""

    @property
    def record(self) -> QuickestPoint | None:
        return next((each for each in self.records if each.variant == self.variant), None)

    @property
    def live(self) -> Attempt | None:
        has_the_turn = not self.wait_of(PLAYER) if self.alone else self.answering is not None
        return super().live if has_the_turn else None

    @property
    def time_left(self) -> float | None:
        return self.seconds_left if self.live and not self.alone else None

    @property
    def may_ask_for_hint(self) -> bool:
        return False

    @property
    def computer_has_finished(self) -> bool:
        if not (self.alone and self.thinking and self.attempt):
            return False
        return self.attempt.seconds >= self._handicap(COMPUTER) + self.thinking.seconds

    @property
    def is_sound(self) -> bool:
        sides = {self.answering, *self.winners, *(record.side for record in self.records)}
        if len(self.scoreboard.teams) != 2 or not sides <= {None, 0, 1}:
            return False
        if self.head_start not in HEAD_STARTS or self.phase is Phase.PAUSED:
            return False
        if self.phase is Phase.LOBBY:
            return True
        plays_on_past_its_end = self.complete and self.phase not in (Phase.FINISHED, Phase.OVER)
        has_its_winners = len(self.winners) == len(self.played) <= (self.hand_count or inf)
        return has_its_winners and not plays_on_past_its_end

    def wait_of(self, side: int) -> float:
        """Gives the seconds that are left of the other side's head start."""
        return max(0, self._handicap(side) - self.attempt.seconds) if self.attempt else 0

    def may_buzz(self, side: int) -> bool:
        is_open = self.phase is Phase.PLAYING and self.answering is None
        return is_open and not self.alone and not self.wait_of(side)

    def set_level(self, level: int | None) -> None:
        self.source.set_level(level)

    def load_hands(self, record: Record, name: str) -> None:
        self.source.load(record, name)

    def set_head_start(self, head_start: HeadStart) -> None:
        if self.phase is Phase.LOBBY:
            self.head_start = head_start

    def requests(self) -> Iterator[SearchRequest]:
        if self.visible and self.phase is Phase.LOBBY:
            yield from self.source.requests(self.variant)
        yield from super().requests()

    def choose(self, choices: Choices) -> None:
        """A list was read under the old rules, so it goes with them."""
        if choices.variant != self.choices.variant and not self.running:
            self.source.take([])
        super().choose(choices)

    def start(self, alone: bool = False) -> None:
        if not (self.running or self.source.loading):
            self.alone, self.winners = alone, []
            self.scoreboard.reset()
            super().start()

    def buzz(self, side: int) -> None:
        if self.may_buzz(side):
            self.answering, self.seconds_left = side, SECONDS_TO_ANSWER

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if not (self.visible and self.attempt and self.phase is Phase.PLAYING):
            return
        if self.answering is not None:
            self.seconds_left = max(0, self.seconds_left - seconds)
            if not self.seconds_left:
                self._wrong(self.attempt, Feedback(FeedbackKind.TIME_UP))
        elif self.computer_has_finished and self.thinking and self.thinking.succeeds:
            self._computer_wins(self.attempt)

    def skip(self) -> None:
        """Skipping must not rob the computer of a hand that it was going to solve."""
        attempt = self.attempt
        if not (attempt and attempt.seen and self.phase is Phase.PLAYING):
            return
        if self.thinking and self.thinking.succeeds:
            self._computer_wins(attempt)
        elif self.answering is None:  # Whoever has buzzed must answer.
            self._finish(attempt, Outcome.MISSED, Feedback(FeedbackKind.SKIPPED))

    def _handicap(self, side: int) -> int:
        return 0 if side == self.head_start.side else self.head_start.seconds

    def _next_deal(self) -> SearchRequest | None:
        wanted = self.source.wanted(len(self.played), self.started_with, self.run)
        if not self.alone:
            return SearchRequest(fetch_hand, (wanted,), self._begin, self._refused)
        if self.history is None:
            return None
        return SearchRequest(_deal_alone, (wanted, self.history), self._begin_alone, self._refused)

    def _begin(self, puzzle: Puzzle) -> None:
        super()._begin(puzzle)
        self.answering = self.thinking = None

    def _begin_alone(self, dealt: tuple[Puzzle, Thinking]) -> None:
        self._begin(dealt[0])
        self.thinking = dealt[1]

    def _refused(self, refusal: Refusal) -> None:
        """The points that were won before such a hand still get their ranking."""
        super()._refused(refusal)
        if self.played:
            self.phase = Phase.OVER

    def _wrong(self, attempt: Attempt, feedback: Feedback) -> None:
        super()._wrong(attempt, feedback)
        if self.answering is None:  # Against the computer a wrong answer costs only time.
            return
        attempt.reset(self.choices.auto_brackets)
        if attempt.tries == 1:
            self.scoreboard.add_points(self.answering, -1)
            self.answering = 1 if self.answering == 0 else 0
            self.seconds_left = SECONDS_TO_ANSWER
        else:
            self._finish(attempt, Outcome.MISSED, feedback)

    def _computer_wins(self, attempt: Attempt) -> None:
        self._finish(attempt, Outcome.MISSED, Feedback(FeedbackKind.TIME_UP))
        self.winners[-1] = COMPUTER
        self.scoreboard.add_points(COMPUTER, 1)
        self.see_how()

    def _scored(self, puzzle: Puzzle, result: Result) -> None:
        super()._scored(puzzle, result)
        winner = PLAYER if self.alone else self.answering
        self.winners.append(winner if result.solved else None)
        if winner is None or not result.solved:
            return
        self.scoreboard.add_points(winner, 1)
        if not self.record or result.seconds < self.record.seconds:
            name = self.scoreboard.teams[winner].name
            best = QuickestPoint(self.variant, name, winner, result.seconds)
            self.records = [each for each in self.records if each.variant != self.variant] + [best]


def _deal_alone(
    wanted: Wanted, history: Sequence[Result], check_cancelled: CancelCheck
) -> tuple[Puzzle, Thinking]:
    """Where no level is chosen, the hands fit the player, as those of Today do."""
    rounds, random = rated_rounds(history, wanted.variant), Random(wanted.seed)
    if wanted.given or wanted.level:
        puzzle = fetch_hand(wanted, check_cancelled)
    else:
        near = latest_rating(rounds) - COMFORT + random.uniform(-100, 200)
        puzzle = deal_near(near, wanted.variant, None, (), random, check_cancelled)
    return puzzle, think(puzzle, rounds, random)
