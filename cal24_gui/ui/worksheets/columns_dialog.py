"""The dialog that says which columns of a class's table are which."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFormLayout, QScrollArea, QWidget

from cal24_gui.teach.classes.reading.rows import ClassTable
from cal24_gui.teach.classes.reading.table import unreadable_columns
from cal24_gui.teach.classes.table_import import TableImport
from cal24_gui.ui.dialogs.dialog import Dialog
from cal24_gui.ui.widgets.controls import framed, label, row
from cal24_gui.ui.widgets.fields import combo, show_values
from cal24_gui.words.language import tr
from cal24_gui.words.lists import challenge_text
from cal24_gui.words.reasons import refusal_text

_PASSED_OVER, _NAMES = -2, -1  # A column's other roles are the places of the questions.


def ask_for_columns(importer: TableImport, send: Callable[..., None], parent: QWidget) -> None:
    assert importer.table
    dialog = MarkColumns(importer.table, parent)
    dialog.accepted.connect(lambda: send(importer.choose_columns, dialog.asked, dialog.name_column))
    dialog.open()


class MarkColumns(Dialog):
    """Shows which columns of a class's table are which, and lets the teacher change that."""

    def __init__(self, table: ClassTable, parent: QWidget) -> None:
        super().__init__(tr("Which columns are which?"), parent)
        roles = {_PASSED_OVER: tr("not read"), _NAMES: tr("the pupils' names")}
        for place, question in enumerate(table.candidates):
            roles[place] = f"({question.number})  {challenge_text(question.challenge)}"
        form, self.boxes = QFormLayout(), []
        for place, header in enumerate(table.headers):
            role = _NAMES if place == table.name_column else table.asked.get(place, _PASSED_OVER)
            self.boxes.append(combo(roles, role, partial(self._review, place)))
            self.boxes[-1].setAccessibleName(header)
            first = table.rows[0].cells[place : place + 1] if table.rows else ()
            example = label(" ".join(first)[:16].replace("\n", " "), "muted")
            example.setFixedWidth(120)
            form.addRow(label(header[:30] or str(place + 1)), row((self.boxes[-1], 1), example))
        scroll = QScrollArea(widgetResizable=True)
        scroll.setWidget(framed(form))
        why = label(refusal_text(unreadable_columns(table)), "warning", wrap=True)
        self._use = self.lay_out(tr("Read these columns"), why, (scroll, 1))
        why.setVisible(table.is_in_doubt)
        self.resize(520, 420)

    @property
    def asked(self) -> dict[int, int]:
        return {column: role for column, role in enumerate(self._roles) if role >= 0}

    @property
    def name_column(self) -> int | None:
        return self._roles.index(_NAMES) if _NAMES in self._roles else None

    @property
    def _roles(self) -> list[int]:
        return [box.currentData() for box in self.boxes]

    def _review(self, changed: int) -> None:
        """Each role but "not read" belongs to one column: the last to be given it."""
        roles = self._roles
        for place, box in enumerate(self.boxes):
            if place != changed and roles[place] == roles[changed]:
                show_values({box: _PASSED_OVER})
        self._use.setEnabled(bool(self.asked))
