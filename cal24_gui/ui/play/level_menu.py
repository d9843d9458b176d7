"""The button that picks what Practice deals: a level, or a technique."""

from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.widgets.choices import MenuButton
from cal24_gui.words.game import level_names
from cal24_gui.words.language import tr
from cal24_gui.words.techniques import short_name, technique_names


class LevelMenu(MenuButton):
    def __init__(self, settings: Settings) -> None:
        techniques = {technique: short_name(technique) for technique in Technique}
        super().__init__({None: tr("My level"), **level_names(), **techniques})
        self._settings = settings
        self.entries[None].setText(tr("My level: it follows how I do"))
        for technique, name in technique_names().items():
            self.entries[technique].setText(name)
        self.menu().insertSeparator(self.entries[Technique.ADD])
        self.chosen.connect(self._keep)
        self.menu().addSeparator()
        option = self.menu().addAction(tr("Deal hands with no solution too"))
        option.setCheckable(True)
        option.setChecked(settings.unsolvable_too)
        option.toggled.connect(self._allow_unsolvable)
        settings.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.show_value(self._settings.technique or self._settings.level)
        self.entries[Technique.EXTRAS].setVisible(
            bool(self._settings.variant.rules.extra_operators)
        )

    def _keep(self, choice: int | str | None) -> None:
        if isinstance(choice, str):
            self._settings.technique = Technique(choice)
        else:
            self._settings.level, self._settings.technique = choice, None

    def _allow_unsolvable(self, allowed: bool) -> None:
        self._settings.unsolvable_too = allowed
