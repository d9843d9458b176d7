"""A new player's first screen: one question, whose answer picks their rules."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QPushButton, QSizePolicy, QWidget

from cal24_gui.core.presets import PRESETS
from cal24_gui.play.round.round import Round
from cal24_gui.ui.board.felt import Felt
from cal24_gui.ui.board.spread import Spread
from cal24_gui.ui.page import Services
from cal24_gui.ui.services.players import MAX_NAME
from cal24_gui.ui.widgets.controls import STRETCH, button, column, label, lead_focus, row
from cal24_gui.ui.widgets.labels import PhraseLabel
from cal24_gui.words.language import tr
from cal24_gui.words.notation import Phrase, phrase


class FirstStart(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        rule = PhraseLabel("message")
        big = Phrase("24", "<b style='font-size: 36px'>24</b>")
        rule.setText(phrase(tr("Make {target} from four cards. Use each card once."), target=big))
        question = label(tr("Which of these can you work out?"), "question")
        for line in (rule, question):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        cards = Spread()
        cards.setMaximumHeight(190)
        cards.show_round(Round(PRESETS["beginner"].challenge((1, 3, 8, 1))), False, (), big=True)
        self.answers = [
            self._answer("sums", "9 + 8 + 7", tr("Adding and taking away")),
            self._answer("tables", "3 × 5 + 9", tr("Times tables")),
            self._answer("beginner", "(7 × 7 − 1) ÷ 2", tr("Bigger numbers")),
            self._answer("classic", "8 ÷ (3 − 8 ÷ 3)", tr("Anything, A to K")),
        ]
        answers = row(*((each, 1) for each in self.answers), gap=8)
        felt = Felt()
        felt.setLayout(column(STRETCH, rule, (cards, 20), question, answers, STRETCH, margin=14))
        self.name = QLineEdit(maxLength=MAX_NAME, placeholderText=tr("Your name, if you like"))
        self.name.setAccessibleName(tr("Name"))
        self.name.setMaximumWidth(260)
        self.name.textEdited.connect(self._review_name)
        self.problem = label(role="warning", wrap=True)
        solve = button(tr("Solve a hand"), partial(services.solve, None))
        learn = button(tr("Show me how to play"), partial(services.learn, None))
        self.setLayout(
            column((felt, 1), row((self.name, 2), (self.problem, 1), solve, learn, gap=6))
        )
        lead_focus(self, self.answers[1])

    def greet(self) -> None:
        """A player who was added by name is not asked for it again."""
        players = self._services.players
        self.name.setVisible(not players.has_name(players.current))

    def _answer(self, preset: str, sum_: str, title: str) -> QPushButton:
        made = button("", partial(self._pick, preset), "answer")
        made.setAccessibleName(title)
        made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        lines = label(sum_, "sum"), label(title, "sum-title", wrap=True)
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        made.setLayout(column(*lines, gap=0, margin=6))
        return made

    def _review_name(self) -> None:
        players, name = self._services.players, " ".join(self.name.text().split())
        is_taken = players.is_taken(name, but_for=players.current)
        self.problem.setText(tr("Another player has that name.") if is_taken else "")
        players.rename("" if is_taken else name)

    def _pick(self, preset: str) -> None:
        self._services.settings.variant = PRESETS[preset]
