"""A match: sides with scores, hands to play for, a goal, and a ranking.

`KeyboardMatch` and `Projector` are the two places where one is played.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import Puzzle, random_index, rate_and_solve
from cal24_gui.core.loop import SearchRequest
from cal24_gui.core.presets import Deck, Variant
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.play.modes.mode import Choices, Phase
from cal24_gui.play.modes.series import Race, deal_seeded

MIN_SIDES, MAX_SIDES = 2, 6
MAX_MATCH_HANDS = 500  # A match is saved whole every few seconds, so it takes no more of a list.

LoadHands = Callable[[Variant, CancelCheck], list[Challenge]]


class Side(NamedTuple):
    """A side's colour goes by its place."""

    name: str = ""  # It is kept as it was typed.
    score: int = 0


class Goal(NamedTuple):
    """With neither, a match runs until its list is used up, or until it is ended."""

    points: int = 0
    hands: int = 0


FIRST_TO_FIVE, NO_GOAL = Goal(points=5), Goal()
GOALS = (
    *(Goal(points=count) for count in (3, 5, 10)),
    *(Goal(hands=count) for count in (5, 10, 20)),
    NO_GOAL,
)


class Standing(NamedTuple):
    rank: int  # Sides with equal scores share it.
    side: int
    score: int


@dataclass(kw_only=True)
class Match(Race):
    sides: list[Side] = field(default_factory=lambda: [Side()] * MIN_SIDES)
    goal: Goal = FIRST_TO_FIVE
    level: int | None = None  # With None, the levels are mixed.
    hands: list[Challenge] = field(default_factory=list)  # With none, hands are dealt.
    source: str = ""  # This names the list or the paper that the hands come from.
    was_cut: bool = False  # The list had more than MAX_MATCH_HANDS.
    loading: LoadHands | None = field(default=None, init=False)
    not_loaded: Refusal | None = field(default=None, init=False)

    @property
    def scores(self) -> list[int]:
        return [side.score for side in self.sides]

    @property
    def ranking(self) -> list[Standing]:
        scores = self.scores
        return sorted(
            Standing(1 + sum(other > score for other in scores), side, score)
            for side, score in enumerate(scores)
        )

    @property
    def hand_count(self) -> int | None:
        """Gives the number of the last hand, if there is to be one."""
        return min(filter(None, (self.goal.hands, len(self.hands))), default=None)

    @property
    def is_won(self) -> bool:
        return bool(self.goal.points) and max(self.scores) >= self.goal.points

    @property
    def variant(self) -> Variant:
        """A hand from a list or a paper keeps its own rules."""
        chosen = super().variant
        if not self.attempt or chosen.plays(self.attempt.challenge):
            return chosen
        hand = self.attempt.challenge
        return Variant(hand.rules, Deck(size=len(hand.cards)))

    @property
    def near_result(self) -> None:
        """Only the target wins a point."""

    @property
    def is_sound(self) -> bool:
        has_sides = MIN_SIDES <= len(self.sides) <= MAX_SIDES
        return has_sides and self.goal in GOALS and self.phase is not Phase.PAUSED

    def requests(self) -> Iterator[SearchRequest]:
        if self.loading:
            variant = (self.choices.variant,)
            yield SearchRequest(self.loading, variant, self._loaded, self._not_loaded)
        else:
            yield from super().requests()

    def choose(self, choices: Choices) -> None:
        """A list was read under the old rules, so it goes with them."""
        if choices.variant != self.choices.variant and not self.running:
            self._take_hands([])
        super().choose(choices)

    def set_name(self, side: int, name: str) -> None:
        if self.phase is Phase.LOBBY and side < len(self.sides):
            self.sides[side] = self.sides[side]._replace(name=name)

    def set_goal(self, goal: Goal) -> None:
        if self.phase is Phase.LOBBY:
            self.goal = goal

    def set_level(self, level: int | None) -> None:
        if self.phase is Phase.LOBBY:
            self.level = level
            self._take_hands([])

    def load_hands(self, source: str, load: LoadHands) -> None:
        if self.phase is Phase.LOBBY:
            self._take_hands([], source)
            self.loading = load

    def _loaded(self, hands: list[Challenge]) -> None:
        self._take_hands(hands, self.source)

    def _not_loaded(self, refusal: Refusal) -> None:
        self._take_hands([])
        self.phase, self.not_loaded = Phase.LOBBY, refusal

    def _take_hands(self, hands: Sequence[Challenge], source: str = "") -> None:
        self.hands, self.source = list(hands[:MAX_MATCH_HANDS]), source
        self.was_cut = len(hands) > MAX_MATCH_HANDS
        self.loading = self.not_loaded = None

    def _start(self) -> None:
        super()._start()
        self.sides = [Side(side.name) for side in self.sides]

    def _add_points(self, side: int, points: int) -> None:
        name, score = self.sides[side]
        self.sides[side] = Side(name, score + points)

    def _hand_at(self, place: int) -> "Wanted":
        """The seed depends on the place, so that going back finds the same hand."""
        given = self.hands[place] if self.hands else None
        return Wanted(given, self.level, self.started_with, f"{self.name} {self.run} {place}")


class Wanted(NamedTuple):
    """The hand that a match asks for: a given one, or else one to deal."""

    given: Challenge | None
    level: int | None
    variant: Variant
    seed: str


def fetch_hand(wanted: Wanted, check_cancelled: CancelCheck) -> Puzzle:
    if wanted.given:
        return rate_and_solve(wanted.given, check_cancelled)
    any_but_the_hardest = 1 + random_index(4, Random(f"level {wanted.seed}"))
    level = wanted.level or any_but_the_hardest
    return deal_seeded(level, wanted.variant, wanted.seed, check_cancelled)
