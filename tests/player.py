"""Plays through the real game loop, with no window, no thread and no disk."""

from datetime import UTC, date, datetime, time

from runner import Runner

from cal24_gui.play.loop import GameLoop
from cal24_gui.play.modes.mode import Choices
from cal24_gui.play.modes.race import COUNT_IN_SECONDS
from cal24_gui.play.stats import Past
from cal24_gui.store.in_play import read_session, session_json

NEW_YEAR = date(2027, 1, 1)
MODES = "welcome", "today", "sprint", "match", "projector", "learning"


def every_mode(session):
    return {name: getattr(session, name) for name in MODES}


class Memory:
    """Stands in for the disk. Sessions go through the same JSON as they do there."""

    def __init__(self):
        self.files = {}
        self.results = {}
        self.kept = {}  # A record's hands, or the Refusal that reading it ends in.

    def load(self, player):
        return read_session(self.files.get(player, b""))

    def save(self, player, session):
        self.files[player] = session_json(session)

    def delete(self, player):
        self.files.pop(player, None)

    def record(self, player, finished, result):
        self.results.setdefault(player, []).append(result)

    def latest(self, check_cancelled):
        return list(self.kept)

    def hands_in(self, record, variant, check_cancelled):
        if isinstance(self.kept[record], Exception):
            raise self.kept[record]
        return self.kept[record]

    def recall(self, player, done):
        done(Past().plus(self.results.get(player, [])))


class Player:
    def __init__(self, name="today", storage=None, choices=None, today=NEW_YEAR):
        self.storage = storage or Memory()
        self.seconds = 0.0
        self.today = today
        self.name = name
        self.start(choices or Choices())

    @property
    def session(self):
        return self.loop.state

    @property
    def mode(self):
        return getattr(self.session, self.name)

    @property
    def recorded(self):
        return self.storage.results.get("", [])

    def start(self, choices):
        self.runner = Runner()
        self.loop = GameLoop(self.storage, self.runner, lambda: self.seconds, self._now, lambda: 1)
        self.loop.switch_player("", choices)
        self.sit_at(self.name)

    def finish_the_day(self):
        """Wins today's hands, and goes on from their summary."""
        while not self.mode.summary:
            if self.mode.live:
                self.win()
            self.do(self.mode.next_hand)
        self.do(self.mode.next_hand)

    def restart(self):
        self.loop.send(self.session.show, None)
        self.loop.save()
        self.crash()

    def crash(self):
        """Starts again from whatever happens to be saved."""
        self.start(self.mode.choices)

    def sit_at(self, name):
        self.name = name
        if name == "projector" and isinstance(self.storage, Memory):
            self.mode.source.list_kept(self.storage)
        self.loop.send(self.session.show, self.mode)
        self.runner.run_all()

    def do(self, event, *arguments, settle=True):
        self.loop.send(event, *arguments)
        if settle:
            self.runner.run_all()

    def wait(self, seconds, settle=True):
        self.seconds += seconds
        self.loop.tick()
        if settle:
            self.runner.run_all()

    def start_race(self, *arguments):
        """Starts a Sprint or a Match, and waits out its 3, 2, 1."""
        if self.name == "match":
            self.loop.start_match()
        else:
            self.do(self.mode.start, *arguments)
        self.wait(COUNT_IN_SECONDS)

    def win(self):
        self.do(self.mode.start_again)
        self.do(self.mode.write, str(self.mode.attempt.puzzle.easiest))

    def give_up(self):
        """Takes hints until Show me appears, or in a race skips. Then it goes on."""
        self.wait(1)
        if self.name == "today" and self.mode.attempt.is_example:
            self.do(self.mode.next_hand)
        if hasattr(self.mode, "skip"):
            self.do(self.mode.skip)
        while self.mode.may_ask_for_hint and not (self.mode.may_give_up or self.name == "sprint"):
            self.do(self.mode.ask_for_hint)
        self.do(self.mode.give_up)
        if self.mode.may_move_on:
            self.do(self.mode.next_hand)

    def _now(self):
        return datetime.combine(self.today, time(9), UTC)
