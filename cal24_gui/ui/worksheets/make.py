"""Make: the sheet's sections or its layout, beside its pages."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QScrollArea, QSizePolicy, QStackedWidget, QWidget

from cal24_gui.teach.papers.sheet import MAX_SECTIONS, MAX_TITLE, Section
from cal24_gui.teach.papers.sheet_editor import SheetEditor
from cal24_gui.teach.worksheets import Worksheets
from cal24_gui.ui.page import Services
from cal24_gui.ui.services.qt_loop import QtLoop
from cal24_gui.ui.widgets.choices import segments, tabs
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    GlyphButton,
    arrow_sign,
    button,
    column,
    framed,
    label,
    lead_focus,
    row,
    show_text,
)
from cal24_gui.ui.widgets.fields import show_values
from cal24_gui.ui.widgets.keyboard import SharedUndo
from cal24_gui.ui.worksheets.form import SheetForm
from cal24_gui.ui.worksheets.preview import Preview
from cal24_gui.ui.worksheets.section import SectionForm
from cal24_gui.words.language import tr
from cal24_gui.words.reasons import refusal_text
from cal24_gui.words.sheet import DOT, left_out, numbered_name, points_text, totals


class MakeTab(QWidget):
    def __init__(self, loop: QtLoop[Worksheets], services: Services) -> None:
        super().__init__()
        self._state = state = loop.state
        self._editor = editor = state.editor
        self._send = send = loop.send
        self._services = services
        self.title = QLineEdit(maxLength=MAX_TITLE, placeholderText=tr("Title"))
        self.title.setAccessibleName(tr("Title"))
        SharedUndo(self.title)
        self.title.textChanged.connect(
            lambda text: send(editor.change, replace(editor.sheet, title=text))
        )
        self.section = SectionForm(loop, services.settings)
        self.form = SheetForm(loop, services.settings, services.world.random)
        self._headings = [
            button("", partial(self._open, place), "heading") for place in range(MAX_SECTIONS)
        ]
        for heading in self._headings:
            heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._sections = column(*self._headings, (self.section, 1), gap=2, margin=8)
        self._forms = QStackedWidget()
        self._forms.addWidget(_scrolling(framed(self._sections)))
        self._forms.addWidget(_scrolling(framed(column(self.form, margin=10))))
        titles = {"sections": tr("Sections"), "layout": tr("Layout")}
        self._tabs = tabs(titles, self._turn_to, "segment")
        self._tabs["sections"].setChecked(True)
        self._add = button(tr("+ Section"), partial(send, editor.add_section), "small")
        self._add.clicked.connect(self._tabs["sections"].click)
        self._drop = button(tr("− Section"), partial(send, editor.remove_section), "small")
        undo, redo = partial(send, state.undo_or_redo, -1), partial(send, state.undo_or_redo, 1)
        self._undo = GlyphButton(arrow_sign(-1), tr("Undo"), undo, "small")
        self._redo = GlyphButton(arrow_sign(1), tr("Redo"), redo, "small")
        self.totals = label(role="muted", wrap=True)
        self._present = button(tr("Present"), self.present, "small")
        self.warning = label(role="warning", wrap=True)
        self.preview = Preview()
        top = row((self.title, 1), segments(self._tabs), gap=6)
        bottom = row(self._add, self._drop, STRETCH, self._undo, self._redo, gap=4)
        self._left = framed(column(top, (self._forms, 1), bottom, gap=6), "")
        right = column(self.warning, (self.preview, 1), row((self.totals, 1), self._present), gap=4)
        self.setLayout(row(self._left, (right, 1), gap=12))
        lead_focus(self, self.title)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._left.setFixedWidth(min(max(356, self.width() * 9 // 20), 520))

    def draw(self) -> None:
        editor, sheet = self._editor, self._editor.sheet
        count = len(sheet.sections)
        show_values({self.title: sheet.title})
        for place, heading in enumerate(self._headings):
            heading.setVisible(place < count and count > 1)
            if place < count:
                heading.setText(_heading_text(sheet.sections[place], place + 1))
        under_its_heading = editor.spot.section + 1
        if self._sections.indexOf(self.section) != under_its_heading:
            self._sections.removeWidget(self.section)
            self._sections.insertWidget(under_its_heading, self.section, 1)
        self.section.draw()
        self.form.draw()
        self._add.setEnabled(count < MAX_SECTIONS)
        self._present.setEnabled(editor.ready)
        self._drop.setVisible(count > 1)
        self._undo.setEnabled(self._state.may_undo_or_redo(-1))
        self._redo.setEnabled(self._state.may_undo_or_redo(1))
        amount = tr("Questions: {count}").format(count=len(sheet.questions(0)))
        self.totals.setText(DOT.join([amount, *totals(sheet)]))
        self.preview.show_pages(editor.pages, sheet.options.paper)
        show_text(self.warning, _warning_text(editor))

    def present(self) -> None:
        questions = self._editor.sheet.questions(self._editor.spot.printing)
        self._services.present([question.challenge for question in questions])

    def _turn_to(self, tab: str) -> None:
        self._forms.setCurrentIndex(list(self._tabs).index(tab))

    def _open(self, place: int) -> None:
        self._send(self._editor.select, self._editor.spot._replace(section=place))


def _scrolling(form: QWidget) -> QScrollArea:
    scroll = QScrollArea(widgetResizable=True)
    scroll.setWidget(form)
    scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return scroll


def _warning_text(editor: SheetEditor) -> str:
    if editor.refusal:
        return refusal_text(editor.refusal)
    notes = [left_out(editor.sheet)]
    if editor.sheet.is_stepped and any(each.own for each in editor.sheet.sections):
        notes.append(tr("Your own hands are the same in A and B. Only dealt ones are harder in B."))
    if editor.lost_edits:
        notes.append(tr("The questions you changed were dealt again. Undo brings them back."))
    return "\n".join(filter(None, notes))


def _heading_text(section: Section, number: int) -> str:
    count = len(section.printings[0]) if section.printings else section.count
    amount = tr("Questions: {count}").format(count=count)
    return DOT.join(filter(None, [numbered_name(section, number), amount, points_text(section)]))
