"""Match: two sides who buzz, or one against the computer. The hands suit the weaker."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from math import inf
from random import Random
from typing import NamedTuple

from cal24_gui.core.dealing import Puzzle
from cal24_gui.core.loop import SearchRequest
from cal24_gui.core.presets import Variant, variant_of
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.play.computer import Strength, Thinking, strength_of, think
from cal24_gui.play.dealer import Fit, deal_near, stock_of
from cal24_gui.play.modes.attempt import Attempt, Feedback, FeedbackKind
from cal24_gui.play.modes.mode import Phase
from cal24_gui.play.modes.race import Race
from cal24_gui.play.modes.scoreboard import FIRST_TO_FIVE, Scoreboard
from cal24_gui.play.rating import COMFORT
from cal24_gui.play.results import MATCH, Outcome, Result
from cal24_gui.play.stats import Past

SECONDS_TO_ANSWER = 20

_HEAD_STARTS = {500: 20, 350: 10, 200: 5}  # A gap in rating is worth these seconds on each hand.


class Stranger(StrEnum):
    GUEST = auto()
    COMPUTER = auto()


class Entrant(NamedTuple):
    """One side of a match: a stranger, or else the player with that id."""

    stranger: Stranger | None
    player: str = ""


GUEST, COMPUTER = Entrant(Stranger.GUEST), Entrant(Stranger.COMPUTER)


class HeadStart(NamedTuple):
    """One side has each hand to itself for the first few seconds."""

    side: int = 0
    seconds: int = 0


class QuickestPoint(NamedTuple):
    variant: Variant
    seconds: float


def other(side: int) -> int:
    return 1 if side == 0 else 0


@dataclass(kw_only=True)
class Match(Race):
    """A buzz that brings no right answer costs a point, and gives the other side a free turn."""

    name = MATCH

    scoreboard: Scoreboard = field(default_factory=lambda: Scoreboard(FIRST_TO_FIVE))
    entrants: list[Entrant] = field(default_factory=lambda: [GUEST, COMPUTER])
    were_chosen: bool = False  # Until they are, the entrants follow this computer's players.
    strengths: list[Strength | None] = field(default_factory=lambda: [None, None])
    head_start: HeadStart = field(default_factory=HeadStart)
    winners: list[int | None] = field(default_factory=list)  # Each hand played has an entry.
    answering: int | None = None
    lost_a_point: bool = False  # The first to buzz on this hand had a point, and has lost it.
    seconds_left: float = SECONDS_TO_ANSWER
    thinking: Thinking | None = None  # This is how the computer will do on this hand.
    records: list[QuickestPoint] = field(default_factory=list)  # Each variant has one at most.
    names: Mapping[str, str] = field(default_factory=dict, init=False)  # These are the players'.

    @property
    def variant(self) -> Variant:
        """A hand that a match of 1.2 took from a paper has its own rules."""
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
        return self.scoreboard.goal.hands or None

    @property
    def players(self) -> list[str]:
        return [each.player for each in self.entrants if not each.stranger]

    @property
    def computer(self) -> int | None:
        """Gives the computer's side, if it plays."""
        return self.entrants.index(COMPUTER) if COMPUTER in self.entrants else None

    @property
    def alone(self) -> bool:
        return self.computer is not None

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
        return super().live if self.alone or self.answering is not None else None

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
        return self.attempt.seconds >= self.thinking.seconds

    @property
    def is_sound(self) -> bool:
        pairs = self.scoreboard.teams, self.entrants, self.strengths
        if any(len(pair) != 2 for pair in pairs) or self.phase is Phase.PAUSED:
            return False
        if not {self.answering, self.head_start.side, *self.winners} <= {None, 0, 1}:
            return False
        if self.entrants[0] == self.entrants[1] != GUEST or (self.thinking and not self.alone):
            return False
        if not all(0 < each.rating < 10_000 and each.pace < inf for each in self.strengths if each):
            return False
        if self.phase is Phase.LOBBY:
            return True
        plays_on_past_its_end = self.complete and self.phase not in (Phase.FINISHED, Phase.OVER)
        has_its_winners = len(self.winners) == len(self.played) <= (self.hand_count or inf)
        return has_its_winners and not plays_on_past_its_end

    def wait_of(self, side: int) -> float:
        """Gives the seconds that are left of the other side's head start."""
        if not self.attempt or self.alone or side == self.head_start.side:
            return 0
        return max(0, self.head_start.seconds - self.attempt.seconds)

    def may_buzz(self, side: int) -> bool:
        is_open = self.phase is Phase.PLAYING and self.answering is None
        return is_open and not self.alone and not self.wait_of(side)

    def set_players(self, names: Mapping[str, str], current: str) -> None:
        """At first the current player meets another, or else the computer."""
        self.names = names
        for player in self.players:
            if player not in names:
                self.forget(player)
        if self.phase is Phase.LOBBY and not self.were_chosen:
            rivals = (Entrant(None, player) for player in names if player != current)
            self.entrants = [Entrant(None, current), next(rivals, COMPUTER)]

    def forget(self, player: str) -> None:
        self.entrants = [GUEST if each == Entrant(None, player) else each for each in self.entrants]

    def enter_side(self, side: int, entrant: Entrant) -> None:
        """Nobody but a guest can be on both sides, so the two then change places."""
        if self.phase is Phase.LOBBY:
            if entrant == self.entrants[other(side)] != GUEST:
                self.entrants[other(side)] = self.entrants[side]
            self.entrants[side], self.were_chosen = entrant, True

    def start(self) -> None:
        if not self.running:
            self.scoreboard, self.winners = Scoreboard(FIRST_TO_FIVE), []
            self.strengths, self.head_start, self.thinking = [None, None], HeadStart(), None
            super().start()

    def judge(self, player: str, past: Past) -> None:
        """Takes an entrant's history. With a wide gap between two, the weaker gets a head start."""
        if not (self.running and player in self.players):
            return
        side = self.entrants.index(Entrant(None, player))
        self.strengths[side] = strength_of(past.results, self.started_with)
        first, second = self.strengths
        if first and second:
            gap = abs(first.rating - second.rating)
            seconds = next((each for least, each in _HEAD_STARTS.items() if gap >= least), 0)
            self.head_start = HeadStart(0 if first.rating < second.rating else 1, seconds)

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

    def _next_deal(self) -> SearchRequest:
        """A guest, the computer and a new player are taken to be as strong as the other side."""
        weaker = min(filter(None, self.strengths), default=Strength())
        had = tuple(result.challenge.key for result in self.results)
        arguments = weaker, had, self.started_with, self._next_seed()
        return SearchRequest(_deal, arguments, self._take_deal, self._refused)

    def _take_deal(self, dealt: tuple[Puzzle, Thinking]) -> None:
        self._begin(dealt[0])
        self.answering, self.lost_a_point = None, False
        self.thinking = dealt[1] if self.alone else None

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
            self.lost_a_point = self.scoreboard.scores[self.answering] > 0
            self.scoreboard.add_points(self.answering, -1)
            self.answering = other(self.answering)
            self.seconds_left = SECONDS_TO_ANSWER
        else:
            self._finish(attempt, Outcome.MISSED, feedback)

    def _computer_wins(self, attempt: Attempt) -> None:
        self._finish(attempt, Outcome.MISSED, Feedback(FeedbackKind.TIME_UP))
        assert self.computer is not None
        self.winners[-1] = self.computer
        self.scoreboard.add_points(self.computer, 1)
        self.see_how()

    def _scored(self, puzzle: Puzzle, result: Result) -> None:
        super()._scored(puzzle, result)
        winner = self.answering if self.computer is None else other(self.computer)
        self.winners.append(winner if result.solved else None)
        if winner is None or not result.solved:
            return
        self.scoreboard.add_points(winner, 1)
        if not self.record or result.seconds < self.record.seconds:
            best = QuickestPoint(self.variant, result.seconds)
            self.records = [each for each in self.records if each.variant != self.variant] + [best]


def _deal(
    weaker: Strength,
    had: tuple[object, ...],
    variant: Variant,
    seed: str,
    check_cancelled: CancelCheck,
) -> tuple[Puzzle, Thinking]:
    random = Random(seed)
    fit = Fit(weaker.rating - COMFORT + random.uniform(-100, 100), avoided=had)
    puzzle = deal_near(fit, stock_of(variant, check_cancelled), random, check_cancelled)
    return puzzle, think(puzzle, weaker, random)
