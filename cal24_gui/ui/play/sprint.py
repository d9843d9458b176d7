"""The Sprint table."""

from functools import partial
from math import ceil
from random import Random
from time import monotonic
from typing import Self

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent

from cal24_gui.game.modes.sprint import Sprint
from cal24_gui.game.round.round import Round
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.curtain import Curtain
from cal24_gui.ui.play.review import Review
from cal24_gui.ui.play.table import Table
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.widgets.controls import button
from cal24_gui.ui.words.game import clock_text


class SprintTable(Table[Sprint]):
    def __init__(self, services: Services) -> None:
        super().__init__(services, _sprint(services, "two-minutes"))
        self._started = False
        self.lobby = Curtain(
            tr("Sprint"),
            tr("The hands start easy and get harder. Afterwards you can go over each one."),
            button(tr("Two minutes"), partial(self._go, "two-minutes")),
            button(tr("Contest: 20 hands in 20 minutes"), partial(self._go, "contest")),
        )
        self.paused = Curtain(
            tr("Paused"),
            tr("The clock is stopped, and the cards are hidden."),
            button(tr("Go on"), self._resume),
            button(tr("End this sprint"), self._abandon),
        )
        self.review = Review(services.solve, button(tr("Play again"), self._leave, "primary"))
        for screen in (self.lobby, self.paused, self.review):
            self.screens.addWidget(screen)
        self.show_button.hide()
        self.extras.addWidget(button(tr("Pause"), self._pause))
        self._ticker = QTimer(self, interval=200)
        self._ticker.timeout.connect(self.draw)
        self._breather = QTimer(self, interval=600, singleShot=True)  # to see that it was right
        self._breather.timeout.connect(self.next_hand)
        services.players.changed.connect(self._leave)

    def take_over(self, old: Self) -> None:
        self._started = old._started
        super().take_over(old)

    def rules_changed(self) -> None:
        self._leave()

    def next_hand(self) -> None:
        self._breather.stop()
        super().next_hand()

    def won(self, now: Round) -> None:
        if self.mode.seconds_left:
            super().won(now)
            self._breather.start()

    def draw(self) -> None:
        super().draw()
        mode = self.mode
        solved = sum(result.solved for result in mode.results)
        running = self._started and not mode.over and mode.in_play and mode.watch.running
        if running != self._ticker.isActive():
            (self._ticker.start if running else self._ticker.stop)()
        if not self._started:
            self.show_screen(self.lobby)
        elif mode.over:
            self._show_review(solved)
        else:
            self.show_screen(self.paused if mode.in_play and not running else self.playing)
            status = [
                tr("Solved: {count}").format(count=solved),
                clock_text(ceil(mode.seconds_left)),
            ]
            if mode.course.hands:
                status.insert(0, f"{len(mode.played) + mode.in_play} / {mode.course.hands}")
            self.felt.status.setText("  ·  ".join(status))

    def showEvent(self, event: QShowEvent) -> None:
        """It stays paused until the player is ready."""

    def hideEvent(self, event: QHideEvent) -> None:
        self._pause()

    def _show_review(self, solved: int) -> None:
        if self.screens.currentWidget() is not self.review:
            mode = self.mode
            self.board.set_live(False)
            heading = tr("{solved} of {count} solved")
            spent = clock_text(mode.course.seconds - mode.seconds_left)
            self.review.show_game(
                mode,
                heading.format(solved=solved, count=mode.course.hands or len(mode.played)),
                tr("Time taken: {time}").format(time=spent),
            )
            self.show_screen(self.review)

    def _go(self, course: str) -> None:
        self.mode, self._started = _sprint(self.services, course), True
        self.board.lay(None)
        self.deal()
        self.draw()

    def _pause(self) -> None:
        self.mode.watch.run(False)
        self.draw()

    def _resume(self) -> None:
        self.mode.watch.run(True)
        self.draw()

    def _abandon(self) -> None:
        self.mode.abandoned = True
        self.draw()

    def _leave(self) -> None:
        self._started = False
        self._breather.stop()
        self.worker.stop(self)
        self.draw()


def _sprint(services: Services, course: str) -> Sprint:
    return Sprint(monotonic, services.players.record, Random(), services.settings.game(), course)
