"""The Match table: two players at one keyboard, or one against the computer."""

from functools import partial
from math import ceil, floor

from PySide6.QtGui import QResizeEvent

from cal24_gui.play.modes.match import (
    COMPUTER,
    HEAD_STARTS,
    PLAYER,
    SECONDS_TO_ANSWER,
    Match,
)
from cal24_gui.play.modes.mode import Phase
from cal24_gui.ui.board.words import table_text
from cal24_gui.ui.page import Commands, Services
from cal24_gui.ui.play.match_form import MatchForm
from cal24_gui.ui.play.match_words import (
    head_start_text,
    lobby_news,
    match_text,
    number_of_hand,
    result_text,
    team_name,
)
from cal24_gui.ui.play.race import Lobby, RaceView
from cal24_gui.ui.play.scoreboard import Ranking, TeamButton
from cal24_gui.ui.services.tones import Sound
from cal24_gui.ui.widgets.controls import STRETCH, button, framed, give_focus, row, warn
from cal24_gui.ui.widgets.fields import combo
from cal24_gui.words.game import clock_text
from cal24_gui.words.language import tr

BUZZERS = "ZM"  # These keys are far apart, and no part of any answer.


class MatchView(RaceView[Match]):
    def __init__(self, services: Services, mode: Match) -> None:
        super().__init__(services, mode)
        head_starts = dict(enumerate(map(head_start_text, HEAD_STARTS)))
        self.head_start = combo(
            head_starts, HEAD_STARTS.index(mode.head_start), self._set_head_start
        )
        self.head_start.setAccessibleName(tr("Head start"))
        self.form = MatchForm(services, mode, self.head_start)
        two = self.event_button(tr("Two players"), mode.start, "bright")
        alone = button(tr("Play the computer"), self._start_alone)
        self._teams = button("", services.present_to_teams)
        rules = tr(
            "Buzz with Z or M, and answer within %n second(s). A right answer wins a point. "
            "A buzz without one costs a point.",
            None,
            SECONDS_TO_ANSWER,
        )
        starts = row(STRETCH, two, alone, self._teams, STRETCH, gap=6)
        self.lobby = Lobby(tr("Match"), rules, self.form, starts, first=two)
        self.screens.addWidget(self.lobby)

        self.sides = [TeamButton(side, partial(self._buzz, side)) for side in (0, 1)]
        for key, side in zip(BUZZERS, self.sides, strict=True):
            self.board.hot_keys[key] = side.click
        self._scores = framed(row(*self.sides, gap=2), "")
        self.lines.insertWidget(0, self._scores)
        self.felt.tools.insertWidget(0, button(tr("End the match"), self._ask_to_end, "pill"))
        self.ranking = Ranking()
        self.review.banner.addWidget(self.ranking, 1)
        self.review.banner.setStretch(0, 1)

    def commands(self) -> Commands:
        return super().commands() | {"present": self.services.present_to_teams}

    def message(self) -> str:
        return match_text(self.mode)

    def draw(self) -> None:
        super().draw()
        mode = self.mode
        self.hint_button.hide()
        self.skip_button.setEnabled(mode.answering is None)
        self.felt.status.setText(number_of_hand(mode))
        if mode.time_left is not None:
            share = mode.time_left / SECONDS_TO_ANSWER
            self.felt.show_clock(str(ceil(mode.time_left)), share, bool(mode.counted_second))
        else:
            self.felt.show_clock(clock_text(floor(mode.attempt.seconds)) if mode.attempt else "")
        for side, tile in enumerate(self.sides):
            has_the_turn = mode.phase is Phase.PLAYING and mode.answering == side
            is_out = mode.phase is Phase.PLAYING and not (mode.alone or mode.may_buzz(side))
            tile.show_team(mode, self._chip(side), has_the_turn, is_out and not has_the_turn)
        if mode.phase is Phase.LOBBY:
            self._draw_lobby()
        elif mode.phase is Phase.OVER:
            solvers = ["" if who is None else team_name(mode, who) for who in mode.winners]
            trouble = table_text(mode) if mode.feedback and mode.feedback.cause else ""
            self.ranking.show_match(mode)
            has_lost = (
                mode.alone and mode.scoreboard.scores[PLAYER] <= mode.scoreboard.scores[COMPUTER]
            )
            proud = max(mode.scoreboard.scores) > 0 and not has_lost
            self.review.show_race(mode, result_text(mode), trouble, proud, solvers)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._scores.setFixedHeight(min(max(40, self.height() // 9), 120))
        self.review.cloth.setFixedHeight(self.height() // 4)

    def _draw_lobby(self) -> None:
        mode, teams = self.mode, self.services.games.state.projector
        self.form.draw()
        self.lobby.news.setText(lobby_news(mode))
        in_play = teams.with_teams and teams.phase is not Phase.LOBBY
        self._teams.setText(tr("Back to the teams") if in_play else tr("Teams on the projector"))

    def _chip(self, side: int) -> str:
        mode = self.mode
        if mode.phase is not Phase.PLAYING:
            return ""
        if wait := mode.wait_of(side):
            return tr("%n s", None, ceil(wait))
        if not mode.alone:
            return BUZZERS[side]
        if side != COMPUTER:
            return ""
        return tr("gave up") if mode.computer_has_finished else tr("thinking…")

    def _ask_to_end(self) -> None:
        box = warn(self, tr("End the match now, with these scores?"), tr("End the match"))
        box.accepted.connect(partial(self.services.games.send, self.mode.end))

    def _set_head_start(self) -> None:
        chosen = HEAD_STARTS[self.head_start.currentData()]
        self.services.games.send(self.mode.set_head_start, chosen)

    def _start_alone(self) -> None:
        """A player who has a name plays under it, unless another was typed."""
        players, send = self.services.players, self.services.games.send
        scoreboard = self.mode.scoreboard
        if players.has_name(players.current) and not scoreboard.teams[PLAYER].name:
            send(scoreboard.set_name, PLAYER, players.name(players.current))
        send(self.mode.start, alone=True)

    def _buzz(self, side: int) -> None:
        if self.mode.may_buzz(side):
            self.services.sounds.play(Sound.BUZZ)
        self.services.games.send(self.mode.buzz, side)
        give_focus(self.board)
