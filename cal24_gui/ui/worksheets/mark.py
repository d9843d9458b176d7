"""Mark: a class's answers, each with its verdict. The names are kept nowhere but here."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFormLayout, QScrollArea, QWidget

from cal24_gui.files.reading.any_file import SUFFIXES, read_class_grids
from cal24_gui.files.writing.document import Content
from cal24_gui.files.writing.formats import Format, formats_for
from cal24_gui.teach.marking import Worksheets
from cal24_gui.teach.marks import Marks
from cal24_gui.teach.reading.class_table import ClassTable, unreadable_columns
from cal24_gui.ui.page import Commands, Services
from cal24_gui.ui.services.qt_loop import QtLoop
from cal24_gui.ui.widgets.choices import RulesMenu, combo, format_menu, show_options, show_values
from cal24_gui.ui.widgets.controls import (
    Dialog,
    button,
    column,
    framed,
    label,
    lead_focus,
    row,
    set_role,
    show_text,
    warn,
)
from cal24_gui.ui.worksheets.mark_grid import MarkGrid
from cal24_gui.words.language import tr
from cal24_gui.words.lists import challenge_text
from cal24_gui.words.marks import how_it_was_read, marks_document, marks_summary
from cal24_gui.words.reasons import refusal_text
from cal24_gui.words.sheet import printing_title

_PASSED_OVER, _NAMES = -2, -1  # A column's other roles are the places of the questions.


class Mark(QWidget):
    def __init__(self, loop: QtLoop[Worksheets], services: Services) -> None:
        super().__init__()
        self._editor = loop.state.editor
        self._marking = marking = loop.state.marking
        self._send = send = loop.send
        self._services = services
        self._drawn: Marks | None = None
        self._asked_about: ClassTable | None = None
        self.source = combo(
            {}, None, lambda: send(marking.choose_printing, self.source.currentData())
        )
        self.source.setAccessibleName(tr("Where the hands come from"))
        self.source.setMinimumContentsLength(12)
        self.source.setSizeAdjustPolicy(
            self.source.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.rules = RulesMenu(services.settings, tr("The rules to mark by"))
        self.rules.picked.connect(lambda variant: send(marking.choose_variant, variant))
        self.grid = MarkGrid()
        self.grid.corrected.connect(lambda *correction: send(marking.correct, *correction))
        self.note, self.summary = label(role="muted", wrap=True), label(wrap=True)
        how = tr("Open or paste a table with a row for each pupil and a column for each question.")
        self._empty = label(how, "value", wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._columns = button(tr("Columns…"), self._ask_for_columns)
        self._present = button(
            tr("Present the hardest"), lambda: services.present(marking.hardest_hands)
        )
        self._export = format_menu(Content.MARKS, self.export)
        opening = button(tr("Open answers…"), self._ask_for_file, "primary")
        paste = button(tr("Paste"), self.paste)
        self.tool_bar = framed(row(opening, paste, self._export, gap=6), "")
        top = row((self.source, 1), self.rules, self._columns, gap=6)
        body = framed(column(self._empty, self.grid, margin=6))
        bottom = row((self.summary, 1), self._present)
        self.setLayout(column(top, self.note, (body, 1), bottom, gap=6))
        lead_focus(self, opening)

    def commands(self) -> Commands:
        found: Commands = {"paste": self.paste}
        if self._marking.ready:
            found["export"] = partial(self.export, formats_for(Content.MARKS)["xlsx"])
            found["present"] = self._present.click
        return found

    def paste(self) -> None:
        self.load(QApplication.clipboard().text())

    def load(self, source: Path | str) -> None:
        self._send(self._marking.open, partial(read_class_grids, source))

    def export(self, kind: Format) -> None:
        marking, send = self._marking, self._send
        table, marks = marking.table, marking.marks
        if table and marks and marking.ready:
            self._services.saver.ask_to_save(
                self,
                tr("Marks"),
                kind,
                lambda _: marks_document(marks),
                saved=lambda _: send(marking.note_exported, table),
            )

    def draw(self) -> None:
        marking, marks, sheet = self._marking, self._marking.marks, self._editor.sheet
        sources: dict[int | None, str] = {None: tr("The hands are in the headers")}
        for each in range(sheet.printing_count):
            sources[each] = tr("The sheet “{title}”").format(title=printing_title(sheet, each))
        source = marking.table.source if marking.table and marks else marking.source
        show_options(self.source, sources, source.printing if source.sheet else None)
        self.rules.show_variant(marking.variant)
        self.rules.setVisible(not source.sheet)
        self._empty.setVisible(not marks)
        self.grid.setVisible(bool(marks))
        if marks is not self._drawn:
            self._drawn = marks
            self.grid.show_marks(marks or Marks((), [], []))
            self.summary.setText("\n".join(marks_summary(marks)) if marks else "")
            self._present.setEnabled(bool(marking.hardest_hands))
        note = " ".join(how_it_was_read(marking.table)) if marking.table and marks else ""
        if doubtful := marking.doubtful_table:
            note = refusal_text(unreadable_columns(doubtful))
        show_text(self.note, refusal_text(marking.refusal) if marking.refusal else note)
        set_role(self.note, "warning" if marking.refusal or doubtful else "muted")
        self._columns.setEnabled(bool(marks or doubtful))
        self._export.setEnabled(marking.ready)
        if not marks:
            self._present.setEnabled(False)
        if marking.replacement and marking.replacement is not self._asked_about:
            self._asked_about = marking.replacement
            self._ask_to_replace()
        elif doubtful and doubtful is not self._asked_about:
            self._asked_about = doubtful
            self._ask_for_columns()

    def _ask_to_replace(self) -> None:
        text = tr("The corrected marks are not exported yet. The new table would replace them.")
        box = warn(self, text, tr("Replace them"))
        box.accepted.connect(partial(self._send, self._marking.replace_table, True))
        box.rejected.connect(partial(self._send, self._marking.replace_table, False))

    def _ask_for_file(self) -> None:
        title = tr("Open answers…")
        self._services.saver.ask_to_open(self, title, tr("Tables"), SUFFIXES, self.load)

    def _ask_for_columns(self) -> None:
        assert self._marking.table
        dialog, choose = MarkColumns(self._marking.table, self), self._marking.choose_columns
        dialog.accepted.connect(lambda: self._send(choose, dialog.asked, dialog.name_column))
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
