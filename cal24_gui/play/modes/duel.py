"""Duel: two players buzz in. One who fails hands the turn to the other."""

from dataclasses import dataclass, field
from random import Random

from cal24_gui.core.dealing import Puzzle, below
from cal24_gui.core.loop import SearchRequest
from cal24_gui.play.modes.attempt import Attempt, Feedback, FeedbackKind
from cal24_gui.play.modes.mode import Phase
from cal24_gui.play.modes.series import Match
from cal24_gui.play.progress import Outcome, Result

PLAYERS = (0, 1)
POINTS_TO_WIN = 5
SECONDS_TO_ANSWER = 20


@dataclass(kw_only=True)
class Duel(Match):
    name = "duel"

    names: list[str] = field(default_factory=lambda: ["", ""])  # They are kept as they were typed.
    level: int | None = None  # With None, the levels are mixed.
    winners: list[int | None] = field(default_factory=list)  # Each hand played has an entry.
    answering: int | None = None
    seconds_left: float = SECONDS_TO_ANSWER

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
    def near_result(self) -> None:
        """Only the target wins a point."""

    @property
    def may_ask_for_hint(self) -> bool:
        return False

    def set_name(self, player: int, name: str) -> None:
        if self.phase is Phase.LOBBY:
            self.names[player] = name

    def set_level(self, level: int | None) -> None:
        if self.phase is Phase.LOBBY:
            self.level = level

    def start(self) -> None:
        if not self.running:
            self.winners = []
            self._start()

    def buzz(self, player: int) -> None:
        if self.open_to_buzz:
            self.answering, self.seconds_left = player, SECONDS_TO_ANSWER

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self.visible and (live := self.live):
            self.seconds_left = max(0, self.seconds_left - seconds)
            if not self.seconds_left:
                self._wrong(live, Feedback(FeedbackKind.TIME_UP))

    def next_hand(self) -> None:
        if not self.live:  # Whoever has buzzed must answer.
            super().next_hand()

    def _next_deal(self) -> SearchRequest:
        any_but_the_hardest = 1 + below(4, Random(f"level {self._next_seed()}"))
        return self._deal_at(self.level or any_but_the_hardest)

    def _begin(self, puzzle: Puzzle) -> None:
        super()._begin(puzzle)
        self.answering = None

    def _wrong(self, attempt: Attempt, feedback: Feedback) -> None:
        super()._wrong(attempt, feedback)
        attempt.start_again()
        if attempt.tries >= len(PLAYERS):
            self._finish(attempt, Outcome.MISSED, feedback)
        else:
            self.answering = 1 if self.answering == 0 else 0
            self.seconds_left = SECONDS_TO_ANSWER

    def _scored(self, puzzle: Puzzle, result: Result) -> None:
        super()._scored(puzzle, result)
        self.winners.append(self.answering if result.solved else None)
