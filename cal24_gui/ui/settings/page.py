"""Settings: language, colours and animations."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout

from cal24_gui.ui import theme
from cal24_gui.ui.page import Page, Services
from cal24_gui.ui.services.language import LANGUAGES, tr
from cal24_gui.ui.widgets.choices import combo
from cal24_gui.ui.widgets.controls import STRETCH, column, framed, label, lead_focus, row


class SettingsPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        system = {"": tr("As the system")}
        self.language = self._choice("language", system | LANGUAGES)
        self.scheme = self._choice("scheme", system | {"light": tr("Light"), "dark": tr("Dark")})
        animations = QCheckBox(tr("Animate dealing, merging and winning"))
        animations.setChecked(self.settings.flag("animations", default=True))
        animations.toggled.connect(lambda on: self.settings.set_flag("animations", on))
        form = QFormLayout()
        form.setSpacing(theme.GAP)
        form.addRow("Language · 语言", self.language)  # must be found in a language one cannot read
        form.addRow(tr("Colours"), self.scheme)
        where = tr("Settings and history stay on this computer, in {folder}")
        note = label(where.format(folder=self.settings.folder), "muted", wrap=True)
        panel = framed(column(row(form, STRETCH), row(animations, STRETCH), gap=14, margin=20))
        title = label(tr("Settings"), "title")
        self.setLayout(column(title, panel, note, STRETCH, margin=theme.MARGIN))
        lead_focus(self, self.language)

    def _choice(self, name: str, options: dict[str, str]) -> QComboBox:
        box: QComboBox = combo(
            options, self.settings.text(name), lambda: self.settings.set(name, box.currentData())
        )
        box.setMinimumWidth(220)
        return box
