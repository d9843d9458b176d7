"""Duel: two players buzz in. One who fails hands the turn to the other."""

from dataclasses import dataclass, field
from random import Random

from cal24_gui.core.dealing import Puzzle, below
from cal24_gui.play.modes.attempt import Attempt
from cal24_gui.play.modes.errands import Deal, Errand
from cal24_gui.play.modes.series import Match
from cal24_gui.play.modes.state import Feedback, FeedbackKind, Phase
from cal24_gui.play.progress import Outcome, Result

PLAYERS = (0, 1)
POINTS_TO_WIN = 5
SECONDS_TO_ANSWER = 20.0


@dataclass(kw_only=True)
class Duel(Match):
    name = "duel"

    names: tuple[str, str] = ("", "")
    level: int | None = None  # None mixes them
    winners: list[int | None] = field(default_factory=list)  # of each hand played
    answering: int | None = None
    seconds_left: float = SECONDS_TO_ANSWER  # of the turn

    @property
    def scores(self) -> list[int]:
        return [self.winners.count(player) for player in PLAYERS]

    @property
    def complete(self) -> bool:
        return POINTS_TO_WIN in self.scores

    @property
    def open_to_buzz(self) -> bool:
        return self.phase is Phase.PLAYING and self.answering is None

    @property
    def live(self) -> Attempt | None:
        return None if self.answering is None else super().live

    @property
    def ticking(self) -> bool:
        return bool(self.live)

    @property
    def offer(self) -> None:
        """Only the target wins a point."""

    @property
    def may_ask_for_hint(self) -> bool:
        return False

    def start(self, names: tuple[str, str] = ("", ""), level: int | None = None) -> None:
        if not self.running:
            self.names, self.level, self.winners = names, level, []
            self._start()

    def buzz(self, player: int) -> None:
        if self.open_to_buzz:
            self.answering, self.seconds_left = player, SECONDS_TO_ANSWER

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self.in_sight and (hand := self.live):
            self.seconds_left -= seconds
            if self.seconds_left <= 0:
                self._wrong(hand, Feedback(FeedbackKind.TIME_UP))

    def next_hand(self) -> None:
        if not self.live:  # whoever buzzed must answer
            super().next_hand()

    def _next_deal(self) -> Errand:
        seed = self._next_seed()
        return Deal(self.variant, self.level or 1 + below(4, Random(f"level {seed}")), seed)

    def _begin(self, puzzle: Puzzle) -> None:
        super()._begin(puzzle)
        self.answering = None

    def _wrong(self, hand: Attempt, news: Feedback) -> None:
        super()._wrong(hand, news)
        hand.start_again()
        if hand.tries == len(PLAYERS):
            self._finish(hand, Outcome.MISSED, news)
        else:
            self.answering = 1 if self.answering == 0 else 0
            self.seconds_left = SECONDS_TO_ANSWER

    def _scored(self, puzzle: Puzzle, result: Result) -> None:
        super()._scored(puzzle, result)
        self.winners.append(self.answering if result.solved else None)
