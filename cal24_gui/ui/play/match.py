"""The Match table: two players at one keyboard, or one against the computer."""

from functools import partial
from math import ceil, floor

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton

from cal24_gui.play.modes.match import COMPUTER, GUEST, SECONDS_TO_ANSWER, Entrant, Match
from cal24_gui.play.modes.mode import Phase
from cal24_gui.ui import theme
from cal24_gui.ui.board.words import table_text
from cal24_gui.ui.page import Commands, Services
from cal24_gui.ui.play.match_words import (
    colour_name,
    entrant_name,
    lobby_news,
    match_rules_text,
    match_text,
    number_of_hand,
    result_text,
    team_name,
)
from cal24_gui.ui.play.race import Lobby, RaceView
from cal24_gui.ui.play.scoreboard import Ranking, TeamButton
from cal24_gui.ui.services.tones import Sound
from cal24_gui.ui.widgets.choices import attach_menu
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    button,
    framed,
    give_focus,
    label,
    literal,
    row,
    warn,
)
from cal24_gui.words.game import clock_text
from cal24_gui.words.language import tr

BUZZERS = "ZM"  # These keys are far apart, and no part of any answer.


class MatchView(RaceView[Match]):
    skips_walkthroughs = True

    def __init__(self, services: Services, mode: Match) -> None:
        super().__init__(services, mode)
        self.entrants = [EntrantMenu(services, mode, side) for side in (0, 1)]
        names = row(
            STRETCH, self.entrants[0], label(tr("against"), "message"), self.entrants[1], STRETCH
        )
        start = button(tr("Start"), services.games.start_match, "bright")
        self._teams = button("", services.present_to_teams, "pill")
        starts = row(STRETCH, start, self._teams, STRETCH)
        self.lobby = Lobby(tr("Match"), "", names, starts, first=start)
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
            first, second = mode.scoreboard.ranking
            proud = first.team != mode.computer and first.score > (
                second.score if mode.alone else 0
            )
            self.review.show_race(mode, result_text(mode), trouble, proud, solvers)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._scores.setFixedHeight(min(max(40, self.height() // 9), 120))
        self.review.felt.setFixedHeight(self.height() // 4)

    def _draw_lobby(self) -> None:
        mode, teams = self.mode, self.services.games.state.projector
        for menu in self.entrants:
            menu.draw()
        self.lobby.text.setText(match_rules_text(mode))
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
        if side != mode.computer:
            return ""
        return tr("gave up") if mode.computer_has_finished else tr("thinking…")

    def _ask_to_end(self) -> None:
        box = warn(self, tr("End the match now, with these scores?"), tr("End the match"))
        box.accepted.connect(partial(self.services.games.send, self.mode.end))

    def _buzz(self, side: int) -> None:
        if self.mode.may_buzz(side):
            self.services.sounds.play(Sound.BUZZ)
        self.services.games.send(self.mode.buzz, side)
        give_focus(self.board)


class EntrantMenu(QPushButton):
    """It names one side, and drops a menu of this computer's players, a guest and the computer."""

    def __init__(self, services: Services, mode: Match, side: int) -> None:
        super().__init__()
        self._send, self._mode, self._side = services.games.send, mode, side
        attach_menu(self)
        self.menu().aboutToShow.connect(self._fill)
        self.setObjectName("side")
        self.setStyleSheet(f"#side {{ background: {theme.TEAMS[side]} }}")
        self.setFixedWidth(210)

    def draw(self) -> None:
        name = entrant_name(self._mode, self._mode.entrants[self._side])
        self.setText(literal(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, 165)))
        self.setAccessibleName(f"{colour_name(self._side)}: {name}")

    def _fill(self) -> None:
        mode = self._mode
        self.menu().clear()
        for entrant in (*(Entrant(None, player) for player in mode.names), GUEST, COMPUTER):
            enter = partial(self._send, mode.enter_side, self._side, entrant)
            self.menu().addAction(literal(entrant_name(mode, entrant)), enter)
