"""A green screen in place of the board: before a game starts, or while it is paused."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from cal24_gui.ui.play.felt import Cloth
from cal24_gui.ui.widgets.controls import STRETCH, column, label, lead_focus, row


class Curtain(Cloth):
    def __init__(self, title: str, text: str, *buttons: QPushButton) -> None:
        super().__init__()
        self.news = label(role="news", wrap=True)
        lines = label(title, "figure"), label(text, "message", wrap=True), self.news
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        choices = row(STRETCH, *buttons, STRETCH)
        self.setLayout(column(STRETCH, *lines, choices, STRETCH, gap=16, margin=40))
        lead_focus(self, buttons[0])
