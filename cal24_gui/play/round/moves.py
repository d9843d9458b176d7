"""What a player can do to a round. Each move gives the timeline that follows."""

from dataclasses import dataclass, replace

from cal24_gui.core.timeline import Timeline
from cal24_gui.play.round.clicking import Key, drop, press
from cal24_gui.play.round.round import Round
from cal24_gui.play.round.writing import finish_step, write


@dataclass(frozen=True, slots=True)
class Press:
    """A click on a card or a key."""

    key: Key

    def made_on(self, timeline: Timeline[Round]) -> Timeline[Round]:
        return played(timeline, press(timeline.now, self.key))


@dataclass(frozen=True, slots=True)
class Drop:
    place: int
    onto: int

    def made_on(self, timeline: Timeline[Round]) -> Timeline[Round]:
        return played(timeline, drop(timeline.now, self.place, self.onto))


@dataclass(frozen=True, slots=True)
class Write:
    """The whole text of the answer line, after an edit."""

    text: str
    at_end: bool = True

    def made_on(self, timeline: Timeline[Round]) -> Timeline[Round]:
        return played(timeline, write(timeline.now, self.text, self.at_end))


@dataclass(frozen=True, slots=True)
class Travel:
    """Undo for -1, redo for 1."""

    by: int

    def made_on(self, timeline: Timeline[Round]) -> Timeline[Round]:
        return timeline.move(self.by)


@dataclass(frozen=True, slots=True)
class Clear:
    def made_on(self, timeline: Timeline[Round]) -> Timeline[Round]:
        now = timeline.now
        return played(timeline, Round(now.challenge, now.merging))


@dataclass(frozen=True, slots=True)
class Switch:
    """From writing to merging, or back."""

    def made_on(self, timeline: Timeline[Round]) -> Timeline[Round]:
        merging = not timeline.now.merging
        rounds = [replace(each.settled(), merging=merging) for each in timeline.states]
        switched = Timeline(tuple(rounds), timeline.index)
        return played(switched, finish_step(switched.now)) if merging else switched


@dataclass(frozen=True, slots=True)
class Submit:
    """Finishes a step. If that changes nothing, it asks for a verdict."""

    def made_on(self, timeline: Timeline[Round]) -> Timeline[Round]:
        return played(timeline, finish_step(timeline.now))


Move = Press | Drop | Write | Travel | Clear | Switch | Submit


def played(timeline: Timeline[Round], after: Round) -> Timeline[Round]:
    """Half a merge, such as a card that is only selected, is no step for undo to take back."""
    settled = timeline.now.settled()
    if after.settled() == settled:
        return timeline.amended(after)
    return timeline.amended(settled).then(after)
