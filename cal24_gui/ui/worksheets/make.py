"""Make: the sheet's sections or its layout, beside its pages."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QScrollArea, QSizePolicy, QStackedWidget, QWidget

from cal24_gui.teach.sheet import MAX_SECTIONS, MAX_TITLE, Section
from cal24_gui.ui.page import Services
from cal24_gui.ui.widgets.choices import show_values, tabs
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    announce,
    button,
    column,
    framed,
    label,
    lead_focus,
    row,
)
from cal24_gui.ui.widgets.glyph_button import GlyphButton, arrow_sign
from cal24_gui.ui.worksheets.desk import Desk
from cal24_gui.ui.worksheets.form import SheetForm
from cal24_gui.ui.worksheets.preview import Preview
from cal24_gui.ui.worksheets.section import SectionEditor
from cal24_gui.words.language import tr
from cal24_gui.words.sheet import DOT, points_text, section_name, totals

_ADDED = 10  # questions in a section that is added


class Make(QWidget):
    def __init__(self, desk: Desk, services: Services) -> None:
        super().__init__()
        self._desk = desk
        self.title = QLineEdit(maxLength=MAX_TITLE, placeholderText=tr("Title"))
        self.title.setAccessibleName(tr("Title"))
        self.title.textChanged.connect(lambda text: desk.change(replace(desk.sheet, title=text)))
        self.editor = SectionEditor(desk, services)
        self.form = SheetForm(desk, services.settings, services.world.random)
        self._headings = [
            button("", partial(self._open, place), "heading") for place in range(MAX_SECTIONS)
        ]
        for heading in self._headings:
            heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._sections = column(*self._headings, (self.editor, 1), gap=2, margin=8)
        self._sides = QStackedWidget()
        for side in (framed(self._sections), framed(column(self.form, margin=10))):
            scroll = QScrollArea(widgetResizable=True)
            scroll.setWidget(side)
            scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self._sides.addWidget(scroll)
        self._tabs = tabs(
            {"0": tr("Sections"), "1": tr("Layout")},
            lambda side: self._sides.setCurrentIndex(int(side)),
            "segment",
        )
        self._tabs["0"].setChecked(True)
        self._add = button(tr("+ Section"), self._add_section, "small")
        self._drop = button(
            tr("− Section"),
            lambda: desk.change(desk.sheet.without_section(self.editor.place)),
            "small",
        )
        self._undo = GlyphButton(arrow_sign(-1), tr("Undo"), lambda: desk.travel(-1), "small")
        self._redo = GlyphButton(arrow_sign(1), tr("Redo"), lambda: desk.travel(1), "small")
        self.totals = label(role="muted", wrap=True)
        self.totals.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.warning = label(role="warning", wrap=True)
        self.preview = Preview()
        top = row(
            (self.title, 1), framed(row(*self._tabs.values(), gap=0, margin=3), "segments"), gap=6
        )
        bottom = row(self._add, self._drop, STRETCH, self._undo, self._redo, gap=4)
        self._left = framed(column(top, (self._sides, 1), bottom, gap=6), "")
        self.setLayout(
            row(
                self._left, (column(self.warning, (self.preview, 1), self.totals, gap=4), 1), gap=12
            )
        )
        lead_focus(self, self.title)
        desk.changed.connect(self._draw)
        desk.refused.connect(self._warn)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._left.setFixedWidth(min(max(356, self.width() * 9 // 20), 520))

    def _open(self, place: int) -> None:
        self.editor.place = place
        self._draw()

    def _add_section(self) -> None:
        sheet = self._desk.sheet
        last = sheet.sections[-1]
        self.editor.place = len(sheet.sections)
        self._tabs["0"].click()
        self._desk.change(
            sheet.with_section(self.editor.place, Section(last.variant, _ADDED, points=last.points))
        )

    def _warn(self, text: str) -> None:
        self.warning.setText(text)
        self.warning.setVisible(bool(text))
        announce(self.warning, text)

    def _draw(self) -> None:
        desk, sheet, editor = self._desk, self._desk.sheet, self.editor
        count = len(sheet.sections)
        editor.place = min(editor.place, count - 1)
        show_values({self.title: sheet.title})
        for place, heading in enumerate(self._headings):
            heading.setVisible(place < count and count > 1)
            if place < count:
                heading.setText(_heading_text(sheet.sections[place], place + 1))
        if self._sections.indexOf(editor) != editor.place + 1:
            self._sections.removeWidget(editor)
            self._sections.insertWidget(editor.place + 1, editor, 1)
        editor.draw()
        self._add.setEnabled(count < MAX_SECTIONS)
        self._drop.setVisible(count > 1)
        self._undo.setEnabled(desk.draft.can_move(-1))
        self._redo.setEnabled(desk.draft.can_move(1))
        amount = tr("Questions: {count}").format(count=len(sheet.questions(0)))
        self.totals.setText(DOT.join([amount, *totals(sheet)]))
        self.preview.show_pages(desk.pages, sheet.options.paper)
        self._warn(desk.warning)


def _heading_text(section: Section, number: int) -> str:
    count = len(section.printings[0]) if section.printings else section.count
    amount = tr("Questions: {count}").format(count=count)
    return DOT.join(filter(None, [section_name(section, number), amount, points_text(section)]))
