"""Duel: two players buzz in. One who fails hands the turn to the other."""

from functools import partial
from random import Random

from cal24_gui.core.presets import Game
from cal24_gui.game.dealing import below
from cal24_gui.game.modes.mode import Clock, Dealer, Mode, Recorder, Stopwatch
from cal24_gui.game.puzzle import Puzzle, deal_at

POINTS_TO_WIN = 5
SECONDS_TO_ANSWER = 20


class Duel(Mode):
    name = "duel"

    def __init__(self, clock: Clock, record: Recorder, random: Random, game: Game) -> None:
        super().__init__(clock, record)
        self._random, self._game = random, game
        self.winners: dict[int, int] = {}  # by the number of the hand, from 0
        self.answering: int | None = None
        self.turn = Stopwatch(clock)

    @property
    def scores(self) -> list[int]:
        return [list(self.winners.values()).count(player) for player in (0, 1)]

    @property
    def seconds_left(self) -> float:
        return max(0, SECONDS_TO_ANSWER - self.turn.seconds)

    @property
    def over(self) -> bool:
        return POINTS_TO_WIN in self.scores

    def dealer(self) -> Dealer:
        level = 1 + below(4, self._random)
        return partial(deal_at, level, self._game, Random(self._random.random()))

    def begin(self, puzzle: Puzzle) -> None:
        super().begin(puzzle)
        self.answering = None

    def buzz(self, player: int) -> bool:
        first = self.in_play and self.answering is None
        if first:
            self.answering, self.turn = player, Stopwatch(self.clock)
        return first

    def wrong(self) -> None:
        """A wrong answer, or none in time."""
        super().wrong()
        if self.answering is None or self.tries > 1:
            self.miss()
        else:
            self.answering, self.turn = 1 - self.answering, Stopwatch(self.clock)

    def win(self, answer: str) -> None:
        if self.in_play and self.answering is not None:
            self.winners[len(self.played)] = self.answering
            super().win(answer)
