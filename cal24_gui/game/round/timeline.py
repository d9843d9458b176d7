"""Undo and redo: a list of rounds, and an index."""

from dataclasses import dataclass

from cal24_gui.game.round.round import Round


@dataclass(frozen=True, slots=True)
class Timeline:
    """The rounds that undo and redo move between."""

    rounds: tuple[Round, ...]
    index: int = 0

    @property
    def now(self) -> Round:
        return self.rounds[self.index]

    def then(self, after: Round) -> "Timeline":
        earlier, now = self.rounds[: self.index], self.now.settled()
        if after.settled() == now:
            return Timeline((*earlier, after, *self.rounds[self.index + 1 :]), self.index)
        return Timeline((*earlier, now, after), self.index + 1)

    def can_move(self, by: int) -> bool:
        return 0 <= self.index + by < len(self.rounds)

    def move(self, by: int) -> "Timeline":
        return Timeline(self.rounds, self.index + by) if self.can_move(by) else self
