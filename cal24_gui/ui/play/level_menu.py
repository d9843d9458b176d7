"""The button that picks what Practice deals."""

from cal24_gui.ui.services.language import tr
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.widgets.choices import MenuButton
from cal24_gui.ui.words.game import level_names


class LevelMenu(MenuButton):
    def __init__(self, settings: Settings) -> None:
        super().__init__({None: tr("My level"), **level_names()})
        self._settings = settings
        self.entries[None].setText(tr("My level: it follows how I do"))
        self.show_value(settings.level)
        self.chosen.connect(self._pick_level)
        self.menu().addSeparator()
        option = self.menu().addAction(tr("Deal hands with no solution too"))
        option.setCheckable(True)
        option.setChecked(settings.unsolvable_too)
        option.toggled.connect(self._allow_unsolvable)

    def _pick_level(self, level: int | None) -> None:
        self._settings.level = level

    def _allow_unsolvable(self, allowed: bool) -> None:
        self._settings.unsolvable_too = allowed
