"""The first start: the rule in one line, and where to begin. It never blocks the table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame

from cal24_gui.core.presets import PRESETS
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.widgets.controls import STRETCH, button, column, label, row, set_role
from cal24_gui.words.language import tr


class Welcome(QFrame):
    def __init__(self, settings: Settings, first_lesson: Callable[[], object]) -> None:
        super().__init__()
        self._settings = settings
        self._first_lesson = first_lesson
        self.setObjectName("notice")
        self._rule = label(tr("Make 24 with + − × ÷. Use each card once."), "title", wrap=True)
        self._rule.setAlignment(Qt.AlignmentFlag.AlignCenter)
        offers = {"beginner": tr("Play with 1 to 10"), "classic": tr("Play with A to K")}
        buttons = [button(text, partial(self._pick, name)) for name, text in offers.items()]
        lesson = button(tr("Show me how"), self._learn, "primary")
        self._lines = column(
            (self._rule, 1), row(STRETCH, lesson, *buttons, STRETCH, gap=6), gap=4, margin=6
        )
        self.setLayout(self._lines)

    def fit(self, low: bool) -> None:
        directions = QBoxLayout.Direction
        self._lines.setDirection(directions.LeftToRight if low else directions.TopToBottom)
        set_role(self._rule, "chosen" if low else "title")

    def _learn(self) -> None:
        self._pick("beginner")
        self._first_lesson()

    def _pick(self, preset: str) -> None:
        self._settings.variant = PRESETS[preset]
