"""The button that picks the rules: a preset, or Custom."""

from PySide6.QtCore import Signal

from cal24_gui.core.presets import PRESETS, Game, preset_name
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.widgets.choices import MenuButton
from cal24_gui.ui.words.rules import game_summary, preset_titles


class GameMenu(MenuButton):
    """It names the game that its page shows it, and only reports a pick."""

    picked = Signal(object)

    def __init__(self, settings: Settings, scope: str = "") -> None:
        """`scope` says where a pick holds, if not on the three pages that share their rules."""
        super().__init__(preset_titles(), tr("{choice} rules"))
        self.shown = Game()
        self._settings = settings
        for preset, action in self.entries.items():
            detail = f"   ·   {game_summary(PRESETS[preset])}" if preset else "…"
            action.setText(action.text() + detail)
        self.menu().addSeparator()
        scope = scope or tr("Play, Solve and Hands share these rules")
        self.menu().addAction(scope).setEnabled(False)
        self.chosen.connect(self._choose)

    def show_game(self, game: Game) -> None:
        self.shown = game
        self.show_value(preset_name(game))
        self.setToolTip(game_summary(game))

    def _choose(self, preset: str | None) -> None:
        self.show_game(self.shown)
        if preset:
            self.picked.emit(PRESETS[preset])
            return
        from cal24_gui.ui.dialogs.custom_rules import CustomRules

        def keep() -> None:
            self._settings.custom_game = dialog.game()
            self.picked.emit(dialog.game())

        dialog = CustomRules(self._settings.custom_game or self.shown, self)
        dialog.accepted.connect(keep)
        dialog.open()
