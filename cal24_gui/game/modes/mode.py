"""What every mode has: a hand in play, its clock, and the results so far."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from cal24_gui.core.pulse import Pulse
from cal24_gui.game.progress import Outcome, Result
from cal24_gui.game.puzzle import Puzzle

Clock = Callable[[], float]  # monotonic, in seconds
Dealer = Callable[[Pulse], Puzzle]
Recorder = Callable[[Result], None]


class Stopwatch:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._banked = 0.0
        self._since: float | None = clock()

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def seconds(self) -> float:
        return self._banked + (0 if self._since is None else self._clock() - self._since)

    def run(self, running: bool) -> None:
        self._banked, self._since = self.seconds, self._clock() if running else None


class Mode(ABC):
    name: str
    occasion = ""

    def __init__(self, clock: Clock, record: Recorder) -> None:
        self.clock = clock
        self._record = record
        self.puzzle: Puzzle | None = None
        self.played: list[tuple[Puzzle, Result]] = []
        self.in_play = False  # there is a hand, and it is neither won nor missed
        self.tries = self.hints = 0
        self.watch = Stopwatch(clock)

    @property
    def results(self) -> list[Result]:
        return [result for _, result in self.played]

    @property
    def over(self) -> bool:
        return False

    @abstractmethod
    def dealer(self) -> Dealer:
        """Finds the next hand. That takes a search, so it is handed out to be run elsewhere."""

    def begin(self, puzzle: Puzzle) -> None:
        self.puzzle, self.in_play = puzzle, True
        self.tries = self.hints = 0
        self.watch = Stopwatch(self.clock)

    def wrong(self) -> None:
        self.tries += 1

    def win(self, answer: str) -> None:
        self._finish(Outcome.HELPED if self.hints else Outcome.WON, answer)

    def miss(self) -> None:
        self._finish(Outcome.MISSED, "")

    def _finish(self, outcome: Outcome, answer: str) -> None:
        if not (self.in_play and self.puzzle):
            return
        self.in_play = False
        self.watch.run(False)
        puzzle = self.puzzle
        result = Result(
            challenge=puzzle.challenge,
            mode=self.name,
            occasion=self.occasion,
            level=puzzle.level,
            kind=puzzle.kind,
            outcome=outcome,
            seconds=round(self.watch.seconds, 2),
            tries=self.tries,
            hints=self.hints,
            answer=answer,
        )
        self.played.append((puzzle, result))
        self._record(result)
