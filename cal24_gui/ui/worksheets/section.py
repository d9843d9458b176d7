"""The fields above the questions, and the dialog that a section's heading opens."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLayout, QLineEdit, QWidget

from cal24_gui.core.dealing import Available
from cal24_gui.core.presets import Variant
from cal24_gui.teach.papers.sheet import MAX_NAME, MAX_POINTS, MAX_QUESTIONS, MAX_SHEETS, VERSIONS
from cal24_gui.teach.papers.sheet_editor import SheetEditor
from cal24_gui.ui.dialogs.dialog import Dialog
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.widgets.choices import RulesMenu
from cal24_gui.ui.widgets.controls import STRETCH, button, column, framed, label, row
from cal24_gui.ui.widgets.fields import combo, enable_option, show_options, show_values, spin
from cal24_gui.words.game import level_names
from cal24_gui.words.language import tr
from cal24_gui.words.sheet import section_name
from cal24_gui.words.techniques import technique_names

_STEPPED = 0  # The other choices of versions are their numbers.
_LEVELS = (1, 5), (1, 2), (1, 3), (2, 4), (3, 5), (4, 5), *((each, each) for each in range(1, 6))


class Fields(QWidget):
    """The first row is of the chosen section, and the second of the whole paper."""

    def __init__(self, editor: SheetEditor, send: Callable[..., None], settings: Settings) -> None:
        super().__init__()
        self._editor, self._send, self._settings = editor, send, settings
        self.rules = RulesMenu(settings)
        self.rules.picked.connect(self._pick_rules)
        self.level = combo({}, None, self._pick_level)
        self.count = spin(1, MAX_QUESTIONS, 1, lambda: send(editor.set_count, self.count.value()))
        versions = {1: tr("Just one"), 2: "A B", _STEPPED: tr("A B, with B a step harder")}
        versions |= {n: " ".join(VERSIONS[:n]) for n in range(3, len(VERSIONS) + 1)}
        self.versions = combo(versions, 1, self._pick_versions)
        self.days = spin(1, MAX_SHEETS, 1, lambda: send(editor.set_days, self.days.value()))
        self.days.setKeyboardTracking(False)  # Typing 10 must not cut a pack to one day first.
        self.days.setToolTip(tr("Several sheets, such as a week's, with no hand repeated."))
        self.version = combo({}, None, self._pick_version)
        for box in (self.level, self.versions):
            box.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            box.setMinimumContentsLength(4)
            box.view().setMinimumWidth(220)
        self._version = framed(_named(tr("Showing"), self.version), "")
        first = row(
            (_named(tr("Rules"), self.rules), 1),
            (_named(tr("Level"), self.level), 1),
            _named(tr("Questions"), self.count),
            gap=6,
        )
        second = row(
            (_named(tr("Versions"), self.versions), 1),
            self._version,
            _named(tr("Days", "of a pack"), self.days),
            gap=6,
        )
        self.rules.setAccessibleName("")  # Its own text says more.
        self.days.setFixedWidth(76)
        self.count.setFixedWidth(76)
        self.setLayout(column(first, second, gap=4))

    def draw(self) -> None:
        editor, section, sheet = self._editor, self._editor.section, self._editor.sheet
        self.rules.show_variant(section.variant)
        self._draw_levels()
        letters = dict(enumerate(VERSIONS[: sheet.versions]))
        show_options(self.version, letters, editor.spot.printing % sheet.versions)
        self._version.setVisible(sheet.versions > 1)
        versions, days = editor.shape
        if sheet.is_stepped and not editor.is_reshaping:
            versions = _STEPPED
        show_values({self.count: editor.count, self.versions: versions, self.days: days})

    def _draw_levels(self) -> None:
        section = self._editor.section
        self.level.setEnabled(section.own is None)
        if section.own is not None:
            show_options(self.level, {"": tr("My own hands")}, "")
            return
        offered = list(dict.fromkeys([*_LEVELS, section.levels]))
        low, high = section.levels
        show_options(
            self.level, {f"{a}{b}": _levels_text(a, b) for a, b in offered}, f"{low}{high}"
        )
        available = self._editor.available or Available(section.variant)
        for place, (easiest, _) in enumerate(offered):
            enable_option(self.level, place, easiest <= max(available.levels, default=easiest))

    def _pick_level(self) -> None:
        self._send(self._editor.set_levels, *map(int, self.level.currentData()))

    def _pick_rules(self, variant: Variant) -> None:
        self._settings.sheet_variant = variant
        self._send(self._editor.set_variant, variant)

    def _pick_versions(self) -> None:
        versions = self.versions.currentData()
        self._send(self._editor.set_versions, versions or 2, versions == _STEPPED)

    def _pick_version(self) -> None:
        day = self._editor.spot.printing // self._editor.sheet.versions
        self._send(self._editor.turn_to, day, self.version.currentData())


class SectionDialog(Dialog):
    """Asks for the chosen section's name, points and techniques."""

    def __init__(self, editor: SheetEditor, send: Callable[..., None], parent: QWidget) -> None:
        super().__init__(tr("Section"), parent)
        section = editor.section
        available = editor.available or Available(section.variant)
        self.name = QLineEdit(section.name, maxLength=MAX_NAME)
        self.name.setPlaceholderText(section_name(section))
        self.points = spin(0, MAX_POINTS, section.points)
        self.points.setSpecialValueText(tr("Not printed"))
        self.ticks = {each: QCheckBox(name) for each, name in technique_names().items()}
        for technique, box in self.ticks.items():
            box.setChecked(technique in section.techniques)
            # Outside the school games, a tick loosens the rules as far as it needs.
            is_available = technique in available.techniques or not section.variant.rules.school
            box.setEnabled(section.own is None and (is_available or box.isChecked()))
        form = QFormLayout()
        form.addRow(tr("Section name"), self.name)
        form.addRow(tr("Points each"), self.points)
        any_note = label(tr("With none ticked, any is dealt."), "muted")
        form.addRow(tr("Technique"), column(*self.ticks.values(), any_note, gap=0))

        def keep() -> None:
            ticked = tuple(technique for technique, box in self.ticks.items() if box.isChecked())
            send(editor.set_details, self.name.text().strip(), self.points.value(), ticked)

        def remove() -> None:
            self.reject()
            send(editor.remove_section)

        removing = button(tr("Remove this section"), remove, "small")
        removing.setAutoDefault(False)
        removing.setEnabled(len(editor.sheet.sections) > 1)
        self.lay_out(tr("Done"), form, row(removing, STRETCH))
        self.accepted.connect(keep)
        self.name.setFocus()


def _named(name: str, field: QWidget) -> QLayout:
    field.setAccessibleName(name)
    return column(label(name, "caption"), field, gap=1)


def _levels_text(low: int, high: int) -> str:
    names = level_names()
    if low == high:
        return names[low]
    if (low, high) == _LEVELS[0]:
        return tr("Easy to hard")
    return f"{names[low]} – {names[high]}"
