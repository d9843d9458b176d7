"""Undo and redo, for a round and a sheet alike: a list of states, and an index."""

from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Timeline(Generic[T]):
    states: tuple[T, ...]
    index: int = 0

    def __post_init__(self) -> None:
        if not 0 <= self.index < len(self.states):
            raise ValueError("a timeline stands at one of its states")

    @property
    def now(self) -> T:
        return self.states[self.index]

    def then(self, state: T) -> Self:
        """Takes a step that can be undone. What could have been redone is dropped."""
        return replace(self, states=(*self.states[: self.index + 1], state), index=self.index + 1)

    def amended(self, state: T) -> Self:
        """Changes the present state, with no step to undo."""
        states = list(self.states)
        states[self.index] = state
        return replace(self, states=tuple(states))

    def trimmed(self, most: int) -> Self:
        """Forgets the oldest steps, so that at most `most` can be undone."""
        dropped = max(0, self.index - most)
        return replace(self, states=self.states[dropped:], index=self.index - dropped)

    def can_move(self, by: int) -> bool:
        return 0 <= self.index + by < len(self.states)

    def move(self, by: int) -> Self:
        return replace(self, index=self.index + by) if self.can_move(by) else self
