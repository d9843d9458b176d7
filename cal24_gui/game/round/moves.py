"""What a player can do to a round. Each move gives the timeline that follows."""

from dataclasses import dataclass

from cal24_gui.game.round.merging import Merging
from cal24_gui.game.round.round import Key
from cal24_gui.game.round.switching import switched
from cal24_gui.game.round.timeline import Timeline
from cal24_gui.game.round.writing import Writing


@dataclass(frozen=True, slots=True)
class Press:
    """A click on a card or a key."""

    key: Key

    def made_on(self, timeline: Timeline) -> Timeline:
        return timeline.then(timeline.now.press(self.key))


@dataclass(frozen=True, slots=True)
class Write:
    """The whole text of the answer line, after an edit."""

    text: str
    tidy: bool = True

    def made_on(self, timeline: Timeline) -> Timeline:
        now = timeline.now
        if isinstance(now, Writing):
            return timeline.then(now.write(self.text, self.tidy))
        return timeline


@dataclass(frozen=True, slots=True)
class Type:
    """One key of the keyboard, while merging."""

    typed: str

    def made_on(self, timeline: Timeline) -> Timeline:
        now = timeline.now
        return timeline.then(now.type_key(self.typed)) if isinstance(now, Merging) else timeline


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
        return timeline.then(type(now)(now.challenge))


@dataclass(frozen=True, slots=True)
class Switch:
    """From writing to merging, or back."""

    def made_on(self, timeline: Timeline) -> Timeline:
        after = switched(timeline.now)
        return Timeline((type(after)(after.challenge),)).then(after)


@dataclass(frozen=True, slots=True)
class Submit:
    """Asks for a verdict, and leaves the round as it is."""

    def made_on(self, timeline: Timeline) -> Timeline:
        return timeline


Move = Press | Write | Type | Travel | Clear | Switch | Submit
