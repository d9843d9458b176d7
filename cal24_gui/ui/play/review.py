"""The screen after a game: the score, each hand, and a next thing to do."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QPushButton, QWidget

from cal24_gui.core.answers.written import check
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.play.modes.series import Played, Series
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.confetti import Confetti
from cal24_gui.ui.play.felt import Cloth
from cal24_gui.ui.play.result_rows import ResultRow, ResultRows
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
from cal24_gui.words.game import clock_text, outcome_text
from cal24_gui.words.language import tr
from cal24_gui.words.techniques import short_name


class Review(QWidget):
    """The bright button is a lesson on what was missed, if there is one, or else `onward`."""

    def __init__(
        self, services: Services, onward: QPushButton, aside: QWidget | None = None
    ) -> None:
        super().__init__()
        self._settings = services.settings
        self._onward = onward
        self._to_learn: Technique | None = None
        self.heading = label(role="headline", wrap=True)
        self.note = label(role="note", wrap=True)
        for line in (self.heading, self.note):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        banner = Cloth()
        banner.setLayout(column(self.heading, self.note, gap=0, margin=10))
        self.hands = ResultRows(services.solve)
        self._learn = button("", lambda: services.learn(self._to_learn), "primary")
        self.buttons = row(STRETCH, onward, self._learn, gap=6)
        middle = row((framed(column(self.hands, margin=6)), 1), *filter(None, [aside]))
        self.setLayout(column(banner, (middle, 1), self.buttons))
        self.confetti = Confetti(self)
        lead_focus(self, self.hands)

    def show_series(
        self, mode: Series, heading: str, note: str, proud: bool, by: dict[int, str] | None = None
    ) -> None:
        """`by` names who solved each hand, where that is not the one player."""
        rows = [_row(played, (by or {}).get(place)) for place, played in enumerate(mode.played)]
        if left := mode.unscored:
            rows.append(ResultRow(left.challenge, left.easiest, tr("Unfinished"), False))
        if rows != self.hands.rows:
            announce(self.heading, f"{heading} {note}")
            if proud and self._settings.animations:
                QTimer.singleShot(0, self, self.confetti.burst)  # once it has its size
        self.hands.fill(rows)
        self.heading.setText(heading)
        self.note.setText(note)
        self._to_learn = mode.to_learn
        self._learn.setText(tr("Learn “{technique}”").format(technique=short_name(self._to_learn)))
        self._learn.setVisible(bool(self._to_learn))
        set_role(self._onward, "" if self._to_learn else "primary")


def _row(played: Played, solver: str | None) -> ResultRow:
    puzzle, result = played
    challenge = puzzle.challenge
    answer = check(challenge.ranks, result.answer, challenge.rules).tree or puzzle.easiest
    if not result.solved:
        return ResultRow(challenge, answer, outcome_text(result.outcome), False)
    how = tr("{time}, hint") if result.hints else "{time}"
    return ResultRow(
        challenge, answer, "✓ " + (solver or how.format(time=clock_text(result.seconds))), True
    )
