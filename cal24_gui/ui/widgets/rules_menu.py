"""The button that picks the rules: a preset, or Custom."""

from PySide6.QtCore import Signal

from cal24_gui.core.presets import PRESETS, Variant, preset_name
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.widgets.choices import MenuButton
from cal24_gui.words.language import tr
from cal24_gui.words.rules import preset_titles, variant_summary


class RulesMenu(MenuButton):
    """It names the game that its page shows it, and only reports a pick."""

    picked = Signal(object)

    def __init__(self, settings: Settings, scope: str = "") -> None:
        """`scope` says where a pick holds, if not on the three pages that share their rules."""
        super().__init__(preset_titles(), tr("{choice} rules"))
        self.shown = Variant()
        self._settings = settings
        for preset, action in self.entries.items():
            detail = f"   ·   {variant_summary(PRESETS[preset])}" if preset else "…"
            action.setText(action.text() + detail)
        self.menu().addSeparator()
        scope = scope or tr("Play, Solve and Hands share these rules")
        self.menu().addAction(scope).setEnabled(False)
        self.chosen.connect(self._choose)

    def show_variant(self, variant: Variant) -> None:
        self.shown = variant
        self.show_value(preset_name(variant))
        self.setToolTip(variant_summary(variant))

    def _choose(self, preset: str | None) -> None:
        self.show_variant(self.shown)
        if preset:
            self.picked.emit(PRESETS[preset])
            return
        from cal24_gui.ui.dialogs.custom_rules import CustomRules

        def keep() -> None:
            self._settings.custom_variant = dialog.variant()
            self.picked.emit(dialog.variant())

        dialog = CustomRules(self._settings.custom_variant or self.shown, self)
        dialog.accepted.connect(keep)
        dialog.open()
