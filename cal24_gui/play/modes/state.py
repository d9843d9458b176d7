"""The small values that a mode is made of."""

from dataclasses import dataclass
from enum import StrEnum, auto

from cal24_gui.core.answers.parser import Verdict
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause
from cal24_gui.core.techniques.ladder import Technique


class Phase(StrEnum):
    LOBBY = auto()  # no hand, and none on its way
    DEALING = auto()
    PLAYING = auto()
    PAUSED = auto()
    FINISHED = auto()  # the hand is over, and still on the table
    OVER = auto()  # the whole game is


@dataclass(frozen=True, slots=True)
class Choices:
    """What the player has picked from the menus."""

    variant: Variant = Variant()
    level: int | None = None  # None follows the player
    unsolvable_too: bool = False
    merging: bool | None = None  # None leaves it to the game
    technique: Technique | None = None  # it takes the place of the level


class FeedbackKind(StrEnum):
    RIGHT = auto()
    NEW_WAY = auto()
    SAME_WAY = auto()
    OTHER_TECHNIQUE = auto()  # right, but not the lesson's way
    WRONG = auto()
    SETTLED = auto()  # for a result near the target
    TIME_UP = auto()
    OPERATOR_NEXT = auto()  # a card was clicked where an operator is due
    CARD_NEXT = auto()
    CARD_USED = auto()
    ANOTHER_WAY = auto()
    NONE_TO_SHOW = auto()  # the player gave up on a hand with no solution
    NO_SOLUTION = auto()  # and the player rightly said so
    HAS_SOLUTION = auto()
    REFUSED = auto()  # a search was


@dataclass(frozen=True, slots=True)
class Feedback:
    """The last thing that happened, for `ui.words.play` to tell."""

    note: FeedbackKind
    verdict: Verdict | None = None
    cause: Cause | None = None
