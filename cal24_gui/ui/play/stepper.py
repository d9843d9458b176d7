"""Back, a row of dots, and Next: for a solution that is being played out."""

from collections.abc import Callable

from PySide6.QtWidgets import QLabel, QPushButton

from cal24_gui.play.walk import Walkthrough
from cal24_gui.ui.widgets.controls import button, label
from cal24_gui.words.language import tr


class Stepper:
    """Its owner places the three."""

    def __init__(self, turn: Callable[[int], object]) -> None:
        self.back: QPushButton = button(tr("Back"), lambda: turn(-1))
        self.dots: QLabel = label(role="dots")
        self.on: QPushButton = button(tr("Next"), lambda: turn(1), "primary")

    def show_walk(self, walk: Walkthrough | None) -> None:
        for each in (self.back, self.dots):
            each.setVisible(bool(walk))
        self.on.setVisible(bool(walk and not walk.at_end))
        if walk:
            seen, count = walk.at + 1, len(walk.frames)
            self.back.setEnabled(seen > 1)
            dots = " ".join("●" * seen + "○" * (count - seen))
            self.dots.setText(dots if count < 9 else f"{seen} / {count}")
            self.dots.setAccessibleName(f"{seen} / {count}")
