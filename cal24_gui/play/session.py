"""All that belongs to one player: their modes, their history and their progress."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date

from cal24_gui.core.loop import SearchRequest, State
from cal24_gui.play.modes.learning import Learning
from cal24_gui.play.modes.match import Match
from cal24_gui.play.modes.mode import Choices, Mode
from cal24_gui.play.modes.projector import Projector
from cal24_gui.play.modes.sprint import Sprint
from cal24_gui.play.modes.today import Today
from cal24_gui.play.modes.welcome import Welcome
from cal24_gui.play.progress import Progress
from cal24_gui.play.results import Result, is_own
from cal24_gui.play.stats import Past

Screen = Mode | Progress


@dataclass
class Session(State):
    """The modes are what is kept of play between starts."""

    welcome: Welcome = field(default_factory=Welcome)
    today: Today = field(default_factory=Today)
    sprint: Sprint = field(default_factory=Sprint)
    match: Match = field(default_factory=Match)
    projector: Projector = field(default_factory=Projector)
    learning: Learning = field(default_factory=Learning)
    progress: Progress = field(default_factory=Progress, init=False)
    past: Past | None = field(default=None, init=False)  # It is None until it has been read.

    @property
    def modes(self) -> list[Mode]:
        return [self.welcome, self.today, self.sprint, self.match, self.projector, self.learning]

    @property
    def screens(self) -> list[Screen]:
        return [*self.modes, self.progress]

    @property
    def days_in_a_row(self) -> int:
        return self.past.days_in_a_row(self.today.day) if self.past and self.today.day else 0

    @property
    def stars_today(self) -> int:
        return self.past.stars.get(self.today.day, 0) if self.past and self.today.day else 0

    @property
    def ticking(self) -> bool:
        return any(mode.ticking and mode.visible for mode in self.modes)

    def requests(self) -> Iterator[SearchRequest]:
        for screen in self.screens:
            yield from screen.requests()

    def tick(self, seconds: float) -> None:
        for mode in self.modes:
            mode.tick(seconds)

    def after_event(self) -> None:
        for mode in self.modes:
            mode.after_event()

    def show(self, shown: Screen | None) -> None:
        """Names what is on screen. No other mode's clocks run."""
        for screen in self.screens:
            screen.set_visible(screen is shown)

    def choose(self, choices: Choices) -> None:
        for screen in self.screens:
            screen.choose(choices)

    def leave_projector(self) -> None:
        """Learn follows the class to the lesson that it has reached."""
        lesson = self.projector.lesson
        if lesson and self.learning.visible and lesson != self.learning.lesson_name:
            self.learning.open(lesson)
        self.projector.leave()

    def set_day(self, day: date) -> None:
        self.today.set_day(day)
        self.progress.set_day(day)

    def set_past(self, past: Past) -> None:
        self.past = past
        for screen in self.screens:
            screen.set_history(past.results)

    def take_results(self, player: str, today: date) -> list[Result]:
        """Gives the results that are yet to be recorded. From here on every mode knows of them."""
        results = []
        for mode in self.modes:
            results += [replace(result, day=today) for result in mode.to_record]
            mode.to_record = []
        own = [each for each in results if is_own(each) or player in self.match.players]
        if own and self.past:
            self.set_past(self.past.plus(own))
        return results
