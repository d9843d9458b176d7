"""The screens that take the board's place: a curtain between the hands, and a review after them."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import (
    QPushButton,
    QWidget,
)

from cal24_gui.core.answers.written import check
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.play.modes.race import Played, Race
from cal24_gui.ui.board.felt import Confetti, Felt
from cal24_gui.ui.page import Services
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    announce,
    button,
    column,
    framed,
    label,
    lead_focus,
    row,
    set_role,
)
from cal24_gui.ui.widgets.result_rows import ResultRow, ResultRows
from cal24_gui.words.game import clock_text, outcome_text
from cal24_gui.words.language import tr
from cal24_gui.words.techniques import short_name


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
        parts = [part for part in (picture, *lines) if part is not None]
        choices = row(STRETCH, *buttons, STRETCH)
        self.setLayout(column(STRETCH, *parts, choices, STRETCH, gap=12, margin=24))
        lead_focus(self, buttons[0])


class Review(QWidget):
    """The bright button is a lesson on what was missed, if there is one, or else `onward`."""

    def __init__(self, services: Services, onward: QPushButton) -> None:
        super().__init__()
        self._settings = services.settings
        self._onward = onward
        self._to_learn: Technique | None = None
        self.heading = label(role="headline", wrap=True)
        self.note = label(role="note", wrap=True)
        for line in (self.heading, self.note):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.cloth = Felt()
        self.banner = row(column(self.heading, self.note, gap=0), margin=10)
        self.cloth.setLayout(self.banner)
        self.hands = ResultRows(services.solve, services.learn)
        self._learn = button("", lambda: services.learn(self._to_learn), "primary")
        self.buttons = row(STRETCH, onward, self._learn, gap=6)
        self.setLayout(column(self.cloth, (framed(column(self.hands, margin=6)), 1), self.buttons))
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
        self.show_rows(rows, heading, note, proud, mode.to_learn)

    def show_rows(
        self,
        rows: list[ResultRow],
        heading: str,
        note: str,
        proud: bool,
        to_learn: Technique | None,
    ) -> None:
        if rows != self.hands.rows:
            announce(self.heading, f"{heading} {note}")
            if proud and self._settings.animations:
                QTimer.singleShot(0, self, self.confetti.burst)  # It must have its size first.
        self.hands.fill(rows)
        self.heading.setText(heading)
        self.note.setText(note)
        self.note.setVisible(bool(note))
        self._to_learn = to_learn
        self._learn.setText(tr("Learn “{technique}”").format(technique=short_name(self._to_learn)))
        self._learn.setVisible(bool(self._to_learn))
        set_role(self._onward, "" if self._to_learn else "primary")


def result_row(played: Played, solver: str = "") -> ResultRow:
    puzzle, result = played
    challenge = puzzle.challenge
    answer = check(challenge.ranks, result.answer, challenge.rules).tree or puzzle.easiest
    if not result.solved:
        return ResultRow(challenge, answer, solver or outcome_text(result.outcome), False)
    how = tr("{time}, hint") if result.hints else "{time}"
    mark = solver or how.format(time=clock_text(result.seconds))
    return ResultRow(challenge, answer, f"✓ {mark}", True)
