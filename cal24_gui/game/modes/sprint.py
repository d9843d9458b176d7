"""Sprint: hands against the clock, which runs only while one is in sight."""

from functools import partial
from random import Random
from typing import NamedTuple

from cal24_gui.core.presets import Game
from cal24_gui.game.modes.mode import Clock, Dealer, Mode, Recorder
from cal24_gui.game.puzzle import deal_at


class Course(NamedTuple):
    seconds: int
    hands: int | None
    hands_a_level: int  # it starts easy, and climbs


COURSES = {"two-minutes": Course(120, None, 3), "contest": Course(20 * 60, 20, 4)}


class Sprint(Mode):
    name = "sprint"

    def __init__(self, clock: Clock, record: Recorder, random: Random, game: Game, course: str):
        super().__init__(clock, record)
        self.occasion, self.course = course, COURSES[course]
        self._random, self._game = random, game
        self.abandoned = False

    @property
    def seconds_left(self) -> float:
        spent = sum(result.seconds for result in self.results) + self.in_play * self.watch.seconds
        return max(0, self.course.seconds - spent)

    @property
    def over(self) -> bool:
        return self.abandoned or not self.seconds_left or len(self.played) == self.course.hands

    def dealer(self) -> Dealer:
        level = min(5, 1 + len(self.played) // self.course.hands_a_level)
        return partial(deal_at, level, self._game, Random(self._random.random()))
