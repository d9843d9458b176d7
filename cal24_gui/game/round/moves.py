"""What a player can do to a round. Each move gives the timeline that follows."""

from dataclasses import dataclass, replace

from cal24_gui.game.round.clicking import Key, drop, press
from cal24_gui.game.round.round import Round
from cal24_gui.game.round.timeline import Timeline
from cal24_gui.game.round.writing import finish_step, write


@dataclass(frozen=True, slots=True)
class Press:
    """A click on a card or a key."""

    key: Key

    def made_on(self, timeline: Timeline) -> Timeline:
        return timeline.then(press(timeline.now, self.key))


@dataclass(frozen=True, slots=True)
class Drop:
    place: int
    onto: int

    def made_on(self, timeline: Timeline) -> Timeline:
        return timeline.then(drop(timeline.now, self.place, self.onto))


@dataclass(frozen=True, slots=True)
class Write:
    """The whole text of the answer line, after an edit."""

    text: str
    at_end: bool = True

    def made_on(self, timeline: Timeline) -> Timeline:
        return timeline.then(write(timeline.now, self.text, self.at_end))


@dataclass(frozen=True, slots=True)
class Travel:
    """Undo for -1, redo for 1."""

    by: int

    def made_on(self, timeline: Timeline) -> Timeline:
        return timeline.move(self.by)


@dataclass(frozen=True, slots=True)
class Clear:
    def made_on(self, timeline: Timeline) -> Timeline:
        now = timeline.now
        return timeline.then(Round(now.challenge, now.merging))


@dataclass(frozen=True, slots=True)
class Switch:
    """From writing to merging, or back."""

    def made_on(self, timeline: Timeline) -> Timeline:
        merging = not timeline.now.merging
        rounds = [replace(each.settled(), merging=merging) for each in timeline.rounds]
        switched = Timeline(tuple(rounds), timeline.index)
        return switched.then(finish_step(switched.now)) if merging else switched


@dataclass(frozen=True, slots=True)
class Submit:
    """Finishes a step. If that changes nothing, it asks for a verdict."""

    def made_on(self, timeline: Timeline) -> Timeline:
        return timeline.then(finish_step(timeline.now))


Move = Press | Drop | Write | Travel | Clear | Switch | Submit
