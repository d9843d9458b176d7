"""Plays a session with no window: it runs the errands at once, and keeps what is recorded."""

from datetime import date
from functools import cache

from cal24_gui.core.reasons import Refusal
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.core.typed_json import from_json, to_json
from cal24_gui.play.modes.session import Session, is_own
from cal24_gui.play.round.moves import Clear, Write

TODAY = date(2027, 1, 1)


@cache
def _run(errand):
    return errand.run(never_cancelled)


class Player:
    def __init__(self, name="practice"):
        self.session = Session.new(seed=1)
        self.session.recall([])
        self.recorded = []
        self.sit_at(name)

    @property
    def mode(self):
        return getattr(self.session, self.name)

    def sit_at(self, name):
        self.name = name
        self.do(self.session.look_at, self.mode, TODAY)

    def do(self, event, *arguments, settle=True):
        event(*arguments)
        self.recorded += self.session.take_results()
        while settle and (errand := self.mode.errand):
            try:
                self.mode.receive(errand, _run(errand))
            except Refusal as refusal:
                self.mode.refuse(errand, refusal.cause)

    def win(self):
        self.do(self.mode.move, Clear())
        self.do(self.mode.move, Write(str(self.mode.hand.puzzle.easiest)))

    def give_up(self):
        self.do(self.session.tick, 1)
        self.do(self.mode.give_up)
        self.do(self.mode.next_hand)

    def restart(self):
        self.session = from_json(Session, to_json(self.session))
        self.session.recall(list(filter(is_own, self.recorded)))
        self.session.look_at(None, TODAY)
        self.sit_at(self.name)
