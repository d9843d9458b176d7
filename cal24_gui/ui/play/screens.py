"""The screens that take the board's place: a curtain between the hands, and a review after them."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import (
    QPushButton,
    QWidget,
)

from cal24_gui.core.answers.written import check
from cal24_gui.play.modes.race import Played, Race
from cal24_gui.ui.board.felt import Confetti, Felt
from cal24_gui.ui.page import Services
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    Item,
    announce,
    column,
    framed,
    label,
    lead_focus,
    row,
)
from cal24_gui.ui.widgets.result_rows import ResultRow, ResultRows
from cal24_gui.words.game import clock_text, outcome_text
from cal24_gui.words.language import tr


class Curtain(Felt):
    """A green screen with a few words and buttons: a pause, or the end of a lesson."""

    def __init__(
        self,
        title: str,
        text: str,
        *buttons: QPushButton,
        picture: QWidget | None = None,
    ) -> None:
        super().__init__()
        self.title = label(title, "headline", wrap=True)
        self.text = label(text, "message", wrap=True)
        lines = self.title, self.text
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        parts: list[Item] = [row(STRETCH, picture, STRETCH), *lines] if picture else [*lines]
        choices = row(STRETCH, *buttons, STRETCH)
        self.setLayout(column(STRETCH, *parts, choices, STRETCH, gap=12, margin=24))
        lead_focus(self, buttons[0])


class Review(QWidget):
    """The hands of a day or a race, under a few words on how they went."""

    def __init__(self, services: Services, onward: QPushButton) -> None:
        super().__init__()
        self._settings = services.settings
        self.heading = label(role="headline", wrap=True)
        self.note = label(role="note", wrap=True)
        for line in (self.heading, self.note):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.felt = Felt()
        self.banner = row(column(self.heading, self.note, gap=0), margin=10)
        self.felt.setLayout(self.banner)
        self.hands = ResultRows(services.solve, services.learn)
        self.buttons = row(STRETCH, onward, gap=6)
        self.setLayout(column(self.felt, (framed(column(self.hands, margin=6)), 1), self.buttons))
        self.confetti = Confetti(self)
        lead_focus(self, self.hands)

    def show_race(
        self, mode: Race, heading: str, note: str, proud: bool, solvers: Sequence[str] = ()
    ) -> None:
        """`solvers` names who solved each hand, where that is not the one player."""
        solvers = solvers or [""] * len(mode.played)
        rows = list(map(result_row, mode.played, solvers))
        if left := mode.unscored:
            rows.append(ResultRow(left.challenge, left.puzzle.easiest, tr("Unfinished"), False))
        self.show_rows(rows, heading, note, proud)

    def show_rows(self, rows: list[ResultRow], heading: str, note: str, proud: bool) -> None:
        if rows != self.hands.rows:
            announce(self.heading, f"{heading} {note}")
            if proud and self._settings.animations:
                QTimer.singleShot(0, self, self.confetti.burst)  # It must have its size first.
        self.hands.fill(rows)
        self.heading.setText(heading)
        self.note.setText(note)
        self.note.setVisible(bool(note))


def result_row(played: Played, solver: str = "") -> ResultRow:
    puzzle, result = played
    challenge = puzzle.challenge
    answer = check(challenge.ranks, result.answer, challenge.rules).tree or puzzle.easiest
    if not result.solved:
        return ResultRow(challenge, answer, solver or outcome_text(result.outcome), False)
    how = tr("{time}, hint") if result.hints else "{time}"
    mark = solver or how.format(time=clock_text(result.seconds))
    return ResultRow(challenge, answer, f"✓ {mark}", True)
