"""The first start's offer of Beginner or Classic. It sits above the table, never in the way."""

from functools import partial

from PySide6.QtWidgets import QFrame

from cal24_gui.core.presets import PRESETS
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.widgets.controls import button, label, row


class Welcome(QFrame):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.setObjectName("notice")
        offers = {"beginner": tr("Beginner: 1 to 10"), "classic": tr("Classic: A to K")}
        buttons = [button(text, partial(self._pick, name)) for name, text in offers.items()]
        greeting = label(tr("Welcome! Which suits you?"), wrap=True)
        greeting.setIndent(8)
        self.setLayout(row((greeting, 1), *buttons, gap=6, margin=6))
        settings.changed.connect(self._leave_once_chosen)
        self._leave_once_chosen()

    def _pick(self, preset: str) -> None:
        self._settings.game = PRESETS[preset]

    def _leave_once_chosen(self) -> None:
        if self._settings.rules_were_chosen:
            self.hide()
