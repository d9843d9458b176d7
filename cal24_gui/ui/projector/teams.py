"""The projector's screens before and after a match of teams."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cal24_gui.play.modes.projector import Projector
from cal24_gui.play.modes.scoreboard import MAX_TEAMS, MIN_TEAMS
from cal24_gui.ui.board.felt import Confetti
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.match_words import lobby_news, result_text
from cal24_gui.ui.play.race import Lobby
from cal24_gui.ui.play.scoreboard import Ranking
from cal24_gui.ui.projector.form import TeamsForm
from cal24_gui.ui.widgets.choices import RulesMenu
from cal24_gui.ui.widgets.controls import STRETCH, announce, button, column, label, row
from cal24_gui.ui.widgets.fields import combo
from cal24_gui.words.language import tr


class TeamsLobby(Lobby):
    def __init__(self, services: Services, mode: Projector, leave: Callable[[], None]) -> None:
        send = services.games.send
        counts = {n: tr("%n team(s)", None, n) for n in range(MIN_TEAMS, MAX_TEAMS + 1)}
        count = combo(
            counts,
            len(mode.scoreboard.teams),
            lambda: send(mode.scoreboard.set_team_count, count.currentData()),
        )
        count.setAccessibleName(tr("Teams"))
        rules = RulesMenu(services.settings)
        rules.picked.connect(lambda variant: setattr(services.settings, "variant", variant))
        form = TeamsForm(services, mode, count, rules)
        start = button(tr("Start the match"), partial(send, mode.start), "bright")
        without = button(tr("Go on without teams"), partial(send, mode.start, with_teams=False))
        buttons = row(STRETCH, start, without, button(tr("Leave"), leave), STRETCH, gap=6)
        how = tr("Tap a team, or press its key, to give it a point. −1 takes one back.")
        super().__init__(tr("Teams"), how, form, buttons, first=start)
        self.count, self.rules, self.form = count, rules, form
        self._mode = mode

    def draw(self) -> None:
        mode = self._mode
        self.show_variant(mode.variant)
        self.game.setText(
            "" if mode.source.hands else self.game.text()
        )  # Those have their own rules.
        self.rules.show_variant(mode.variant)
        self.rules.setVisible(not mode.source.hands)
        self.news.setText(lobby_news(mode))
        self.form.draw()


class TeamsResult(QWidget):
    def __init__(self, services: Services, mode: Projector, leave: Callable[[], None]) -> None:
        super().__init__()
        self._mode = mode
        self._services = services
        send = services.games.send
        self.heading = label(role="headline", wrap=True)
        self.heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.ranking = Ranking()
        again = button(tr("Play again"), partial(send, mode.to_lobby), "bright")
        back = button(tr("Back to the hands"), partial(send, mode.resume))
        buttons = row(STRETCH, back, again, button(tr("Leave"), leave), STRETCH, gap=6)
        self.setLayout(column(self.heading, (self.ranking, 1), buttons, gap=16, margin=24))
        self._confetti = Confetti(self)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # A stray Space must not wipe the result.

    def draw(self, is_new: bool) -> None:
        self.heading.setText(result_text(self._mode))
        self.ranking.show_match(self._mode)
        if is_new:
            announce(self.heading, self.heading.text())
            if self._services.settings.animations:
                self._confetti.burst()
