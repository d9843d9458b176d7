"""A green screen in place of the board: before a game starts, or while it is paused."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from cal24_gui.ui.play.felt import Cloth
from cal24_gui.ui.widgets.controls import STRETCH, column, label, lead_focus, row


class Curtain(Cloth):
    def __init__(
        self,
        title: str,
        text: str,
        *buttons: QPushButton,
        picture: QWidget | None = None,
        form: QLayout | None = None,
    ) -> None:
        super().__init__()
        self.news = label(role="news", wrap=True)
        self.title, self.text = (
            label(title, "headline", wrap=True),
            label(text, "message", wrap=True),
        )
        lines = self.title, self.text, self.news
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        parts = [part for part in (picture, *lines, form) if part is not None]
        choices = row(STRETCH, *buttons, STRETCH)
        self.setLayout(column(STRETCH, *parts, choices, STRETCH, gap=12, margin=24))
        lead_focus(self, buttons[0])
