"""The Solve page: one hand or many, under rules that are no player's game."""

from collections.abc import Iterator
from random import Random

from cal24_gui.core.cards import Challenge
from cal24_gui.core.library import Library
from cal24_gui.core.loop import SearchRequest, State
from cal24_gui.core.presets import Variant
from cal24_gui.solving.list_import import LoadGrids
from cal24_gui.solving.many_hands import ManyHands
from cal24_gui.solving.one_hand import OneHand

ONE_HAND, MANY_HANDS = "one", "many"


class Solving(State):
    def __init__(self, variant: Variant, random: Random, library: Library) -> None:
        self.tab = ONE_HAND
        self.one = OneHand(variant)
        self.many = ManyHands(variant, random, library)

    @property
    def variant(self) -> Variant:
        return self.one.variant if self.tab == ONE_HAND else self.many.variant

    @property
    def unsaved(self) -> bool:
        return self.many.unsaved

    def requests(self) -> Iterator[SearchRequest]:
        """Many hands starts only once it is shown, and then goes on behind the other tab."""
        yield from self.one.requests()
        if self.tab == MANY_HANDS or self.many.hands is not None:
            yield from self.many.requests()

    def after_event(self) -> None:
        self.many.after_event()

    def turn_to(self, tab: str) -> None:
        self.tab = tab

    def set_variant(self, variant: Variant) -> None:
        self.one.set_variant(variant)
        self.many.set_variant(variant)

    def open_hand(self, challenge: Challenge) -> None:
        self.tab = ONE_HAND
        self.one.open(challenge)

    def open_list(self, file_name: str, load: LoadGrids, key: str = "") -> None:
        self.tab = MANY_HANDS
        self.many.importer.open(file_name, load, key)
