"""A new player's first start: a hand to play, and then a question that picks their rules."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit, QPushButton, QSizePolicy, QWidget

from cal24_gui.core.presets import PRESETS
from cal24_gui.play.modes.mode import Phase
from cal24_gui.play.modes.welcome import Welcome
from cal24_gui.ui.board.felt import Felt
from cal24_gui.ui.board.mode_view import ModeView
from cal24_gui.ui.page import Services
from cal24_gui.ui.services.players import MAX_NAME
from cal24_gui.ui.widgets.controls import STRETCH, button, column, label, lead_focus, row
from cal24_gui.words.language import tr


class WelcomeView(ModeView[Welcome]):
    def __init__(self, services: Services, mode: Welcome) -> None:
        super().__init__(services, mode)
        self.question = Question(services)
        self.screens.addWidget(self.question)
        rule = label(tr("Make 24. Use each card once."), "title")
        rule.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        solve = button(tr("Solve a hand"), partial(services.solve, None))
        sheet = button(tr("Make a worksheet"), partial(services.worksheet, {}))
        self.lines.insertLayout(0, row((rule, 1), solve, sheet, gap=6))

    def draw(self) -> None:
        super().draw()
        self.felt.level.show_level(None)
        self.hint_button.setVisible(self.mode.pointed is None and bool(self.mode.live))
        self.next_button.setText(tr("Play more"))

    def screen_for(self, phase: Phase) -> QWidget:
        return self.question if phase is Phase.OVER else self.playing


class Question(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        question = label(tr("Which of these can you work out?"), "headline", wrap=True)
        note = label(tr("Click the hardest one. You can change it later."), "message", wrap=True)
        for line in (question, note):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.answers = [
            self._answer("sums", "9 + 8 + 7", tr("Adding and taking away")),
            self._answer("tables", "3 × 5 + 9", tr("Times tables")),
            self._answer("beginner", "(7 × 7 − 1) ÷ 2", tr("Bigger numbers")),
            self._answer("classic", "8 ÷ (3 − 8 ÷ 3)", tr("Anything, A to K")),
        ]
        answers = QGridLayout()
        for place, answer in enumerate(self.answers):
            answers.addWidget(answer, *divmod(place, 2))
        felt = Felt()
        felt.setLayout(column(STRETCH, question, note, answers, STRETCH, gap=12, margin=24))
        self.name = QLineEdit(maxLength=MAX_NAME, placeholderText=tr("Your name, if you like"))
        self.name.setAccessibleName(tr("Name"))
        self.name.setMaximumWidth(260)
        self.name.textEdited.connect(self._review_name)
        self.problem = label(role="warning", wrap=True)
        # A player who was added by name is not asked for it again.
        self.name.setHidden(services.players.has_name(services.players.current))
        self.setLayout(column((felt, 1), row((self.name, 2), (self.problem, 1), gap=6)))
        lead_focus(self, self.answers[1])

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
