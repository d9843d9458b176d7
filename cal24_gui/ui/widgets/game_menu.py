"""The button that picks the rules: a preset, or Custom."""

from collections.abc import Callable

from PySide6.QtCore import Signal

from cal24_gui.core.presets import PRESETS, Game, preset_name
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.widgets.choices import MenuButton
from cal24_gui.ui.words.rules import game_summary, preset_titles


class GameMenu(MenuButton):
    """Shows and changes the game that the settings keep under one name."""

    changed = Signal(object)

    def __init__(self, settings: Settings, name: str = "game", default: str = "classic") -> None:
        super().__init__(preset_titles(), tr("{choice} rules"))
        self._settings, self._name, self._default = settings, name, PRESETS[default]
        for preset, action in self.entries.items():
            detail = f"   ·   {game_summary(PRESETS[preset])}" if preset else "…"
            action.setText(action.text() + detail)
        # While this holds, rules that are picked on another page are not taken up.
        self.in_use: Callable[[], object] = lambda: False
        self.chosen.connect(self._choose)
        settings.changed.connect(self._heard)
        self.show_game(self.game)

    @property
    def game(self) -> Game:
        return self._settings.game(self._name, self._default)

    def show_game(self, game: Game) -> None:
        self.shown = game
        self.show_value(preset_name(game))
        self.setToolTip(game_summary(game))

    def _choose(self, preset: str | None) -> None:
        self.show_game(self.shown)
        if preset:
            self._keep(PRESETS[preset], self._name)
            return
        from cal24_gui.ui.dialogs.custom_rules import CustomRules

        dialog = CustomRules(self._settings.game("custom", self.game), self)
        dialog.accepted.connect(lambda: self._keep(dialog.game(), "custom", self._name))
        dialog.open()

    def _keep(self, game: Game, *names: str) -> None:
        for name in names:
            self._settings.set_game(name, game)
        if game != self.shown:  # the setting was that already, but another game was on show
            self._heard(self._name)

    def _heard(self, name: str) -> None:
        if name == self._name and (self.isVisible() or not self.in_use()):
            self.show_game(self.game)
            self.changed.emit(self.game)
