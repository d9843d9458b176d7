"""The screen after a game: the score, and each hand with a solution."""

from collections.abc import Callable

from PySide6.QtWidgets import QPushButton, QWidget

from cal24_gui.core.answers.checker import check
from cal24_gui.core.challenge import Challenge
from cal24_gui.game.modes.series import Series
from cal24_gui.game.puzzle import Puzzle
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    announce,
    button,
    column,
    framed,
    label,
    lead_focus,
    row,
)
from cal24_gui.ui.widgets.hand_rows import HandRows
from cal24_gui.ui.words.game import clock_text, outcome_text
from cal24_gui.ui.words.notation import phrase


class Review(QWidget):
    def __init__(self, solve: Callable[[Challenge], object], main: QPushButton) -> None:
        super().__init__()
        self._rows: object = None
        self.heading = label(role="figure", wrap=True)
        self.note = label(role="muted", wrap=True)
        columns = [tr("Hand"), tr("Result"), tr("Time"), tr("Your answer, or a solution")]
        self.hands = HandRows(tr("The hands"), columns, solve)
        self._open = button(tr("Open in Solve"), self.hands.open_current)
        table = framed(column(self.hands, margin=10))
        self.setLayout(column(self.heading, self.note, (table, 1), row(self._open, STRETCH, main)))
        lead_focus(self, self.hands)

    def show_game(
        self, mode: Series, heading: str, note: str, by: dict[int, str] | None = None
    ) -> None:
        """`by` names who solved each hand, where that is not the one player."""
        rows = [
            (
                puzzle.challenge,
                ("✓ " if result.solved else "✗ ")
                + (by or {}).get(hand, outcome_text(result.outcome)),
                clock_text(result.seconds),
                _answer(puzzle, result.answer),
            )
            for hand, (puzzle, result) in enumerate(mode.played)
        ]
        if left := mode.unscored:
            rows.append((left.challenge, tr("Unfinished"), "", _answer(left, "")))
        if rows == self._rows and heading == self.heading.text():
            return  # or the selection would be lost
        self._rows = rows
        self.hands.fill(rows)
        self.heading.setText(heading)
        self.note.setText(note)
        announce(self.heading, heading)


def _answer(puzzle: Puzzle, own: str) -> str:
    challenge = puzzle.challenge
    tree = check(challenge.ranks, own, challenge.rules).tree or puzzle.easiest
    return phrase("{answer}", answer=tree or "")
