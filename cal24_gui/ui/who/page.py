"""Who is playing? It stands before Play, Learn and Progress until one of the players is chosen."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QSizePolicy
from shiboken6 import isValid

from cal24_gui.play.stats import StarsByDay
from cal24_gui.ui import theme
from cal24_gui.ui.board.felt import Felt
from cal24_gui.ui.page import Page, Services
from cal24_gui.ui.widgets.controls import STRETCH, button, column, label, lead_focus, row
from cal24_gui.ui.widgets.stars import Week
from cal24_gui.words.language import tr


class WhoPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        players = services.players
        question = label(tr("Who is playing?"), "headline")
        question.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.weeks = {player: Week(on_felt=True) for player in players.ids}
        self.names = {player: label(role="player") for player in players.ids}
        choices = []
        for player, week in self.weeks.items():
            choice = button("", partial(players.choose, player), "player")
            self.names[player].setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            choice.setLayout(row((self.names[player], 1), (week, 1), margin=10))
            choice.setMaximumWidth(680)
            choices.append(row(STRETCH, (choice, 100), STRETCH))
            if player == players.current:
                lead_focus(self, choice)
            players.recall_stars(player, partial(self._show_week, player))
        felt = Felt()
        felt.setLayout(column(STRETCH, question, *choices, STRETCH, margin=24))
        scroll = QScrollArea(widgetResizable=True)
        scroll.setWidget(felt)
        self.setLayout(column(scroll, margin=theme.MARGIN))
        players.renamed.connect(self._show_names)
        self._show_names()

    def _show_names(self) -> None:
        for player, line in self.names.items():
            name = self.services.players.name(player)
            line.setText(name)
            if choice := line.parentWidget():
                choice.setAccessibleName(name)

    def _show_week(self, player: str, stars: StarsByDay) -> None:
        if isValid(self):  # A player may be chosen before their history has been read.
            self.weeks[player].show_week(stars, self.services.world.now().date())
