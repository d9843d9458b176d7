"""Settings: language, colours, card faces, animations and sounds."""

from PySide6.QtWidgets import QCheckBox, QFormLayout

from cal24_gui.ui import theme
from cal24_gui.ui.page import Page, Services
from cal24_gui.ui.widgets.controls import STRETCH, column, framed, label, lead_focus, row
from cal24_gui.ui.widgets.fields import combo
from cal24_gui.words.language import LANGUAGES, tr


class SettingsPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        system = {"": tr("As the system")}
        schemes = {"light": tr("Light"), "dark": tr("Dark")}
        self.language = combo(system | LANGUAGES, self.settings.language, self._keep)
        self.scheme = combo(system | schemes, self.settings.scheme, self._keep)
        faces = {True: tr("Big numbers"), False: tr("Playing cards")}
        self.faces = combo(faces, self.settings.big_numbers, self._keep)
        self.language.setMinimumWidth(220)
        self._animations = QCheckBox(tr("Animate the cards and the wins"))
        self._animations.setChecked(self.settings.animations)
        self._animations.toggled.connect(self._keep)
        self._sounds = QCheckBox(tr("Play sounds"))
        self._sounds.setChecked(self.settings.sounds)
        self._sounds.toggled.connect(self._keep_sounds)
        form = QFormLayout()
        form.setSpacing(theme.GAP)
        form.addRow("Language · 语言", self.language)  # Anyone must be able to find it.
        form.addRow(tr("Colours"), self.scheme)
        form.addRow(tr("Card faces"), self.faces)
        where = tr("Settings and history stay on this computer, in {folder}")
        note = label(where.format(folder=self.settings.folder), "muted", wrap=True)
        switches = row(self._animations, STRETCH), row(self._sounds, STRETCH)
        panel = framed(column(row(form, STRETCH), *switches, gap=14, margin=20))
        title = label(tr("Settings"), "title")
        self.setLayout(column(title, panel, note, STRETCH, margin=theme.MARGIN))
        lead_focus(self, self.language)
        self.settings.changed.connect(self._show_sounds)

    def _show_sounds(self) -> None:
        """The projector has the same switch."""
        self._sounds.setChecked(self.settings.sounds)

    def _keep_sounds(self, on: bool) -> None:
        self.settings.sounds = on

    def _keep(self) -> None:
        self.settings.language = self.language.currentData()
        self.settings.scheme = self.scheme.currentData()
        self.settings.big_numbers = self.faces.currentData()
        self.settings.animations = self._animations.isChecked()
