"""The Layout menu: how a paper looks, and the words at its head."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFormLayout, QLineEdit, QPushButton, QWidget

from cal24_gui.teach.papers.sheet import MAX_INSTRUCTIONS, MAX_MINUTES, MAX_TITLE, PAPERS
from cal24_gui.teach.papers.sheet_editor import SheetEditor
from cal24_gui.ui.dialogs.dialog import Dialog
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.widgets.choices import add_check, attach_menu
from cal24_gui.ui.widgets.fields import spin
from cal24_gui.words.language import tr


class LayoutMenu(QPushButton):
    def __init__(self, editor: SheetEditor, send: Callable[..., None], settings: Settings) -> None:
        super().__init__(tr("Layout"))
        self._editor, self._send, self._settings = editor, send, settings
        attach_menu(self)
        self.menu().aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        menu, options = self.menu(), self._editor.sheet.options
        menu.clear()
        menu.addAction(
            tr("Title, instructions and time…"), lambda: Head(self._editor, self._send, self).open()
        )
        menu.addSeparator()
        self._choice(tr("Large print"), options.large, large=not options.large, compact=False)
        self._choice(
            tr("Compact: 50 to a page"), options.compact, compact=not options.compact, large=False
        )
        numbers = self._choice(
            tr("Plain numbers, not cards"), not options.shows_cards, as_cards=not options.as_cards
        )
        numbers.setEnabled(not options.compact)
        self._choice(tr("A line for each step"), options.steps, steps=not options.steps)
        menu.addSeparator()
        self._choice(
            tr("Every way in the answer key"), options.all_ways, all_ways=not options.all_ways
        )
        self._choice(
            tr("Explanations in the answer key"), options.explain, explain=not options.explain
        )
        menu.addSeparator()
        self._choice(
            tr("For two-sided printing"), options.two_sided, two_sided=not options.two_sided
        )
        for name in PAPERS:
            self._choice(name, options.paper == name, paper=name)

    def _choice(self, text: str, is_ticked: bool, **changes: Any) -> QAction:
        action = add_check(self.menu(), text, partial(self._change, changes))
        action.setChecked(is_ticked)
        return action

    def _change(self, changes: dict[str, Any], _: bool) -> None:
        options = replace(self._editor.sheet.options, **changes)
        if "paper" in changes:
            self._settings.paper = options.paper
        self._send(self._editor.set_options, options)


class Head(Dialog):
    """Asks for what stands above the questions."""

    def __init__(self, editor: SheetEditor, send: Callable[..., None], parent: QWidget) -> None:
        super().__init__(tr("Title, instructions and time…").rstrip("…"), parent)
        sheet = editor.sheet
        self.title = QLineEdit(sheet.title, maxLength=MAX_TITLE)
        self.instructions = QLineEdit(sheet.instructions, maxLength=MAX_INSTRUCTIONS)
        self.instructions.setPlaceholderText(tr("Optional"))
        self.minutes = spin(0, MAX_MINUTES, sheet.minutes)
        self.minutes.setSpecialValueText(tr("No limit"))
        form = QFormLayout()
        form.addRow(tr("Title"), self.title)
        form.addRow(tr("Instructions"), self.instructions)
        form.addRow(tr("Minutes"), self.minutes)
        self.lay_out(tr("Done"), form)
        self.setMinimumWidth(480)
        self.title.setFocus()

        def keep() -> None:
            title, words = self.title.text().strip(), self.instructions.text().strip()
            changed = replace(
                editor.sheet, title=title, instructions=words, minutes=self.minutes.value()
            )
            send(editor.change, changed)

        self.accepted.connect(keep)
