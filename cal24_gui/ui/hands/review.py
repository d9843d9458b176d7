"""The review of a list: how each line was read, before its hands are taken."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from cal24_gui.teach.reading.grid import with_correction
from cal24_gui.teach.reading.line import ANY_SIZE
from cal24_gui.ui.hands.importer import Imported, Importer, ListDraft
from cal24_gui.ui.hands.lines import LinesView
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
from cal24_gui.words.language import tr
from cal24_gui.words.lists import account, hands_found_text


class ListReview(QWidget):
    accepted = Signal(object)
    cancelled = Signal()

    def __init__(self, importer: Importer) -> None:
        super().__init__()
        self.imported: Imported | None = None
        self._importer = importer
        self._draft = ListDraft("", ())  # the latest, which may still be being read
        self.heading = label(role="title")
        self.account = label(role="muted", wrap=True)
        self.view = LinesView()
        self.view.corrected.connect(self._correct)
        self._next = button(tr("Next problem"), self._go_to_problem)
        columns = button(tr("Columns…"), lambda: importer.ask_for_columns(self._draft))
        self._sizes = {}
        for size in sorted(ANY_SIZE):
            self._sizes[size] = QCheckBox(tr("{count} cards").format(count=size))
            self._sizes[size].clicked.connect(partial(self._take_size, size))
        self._offer = framed(
            row(label(tr("Also take hands of")), *self._sizes.values(), STRETCH), ""
        )
        self._use = button("", self._accept, "primary")
        top = row(self.heading, (self.account, 1), self._next, columns)
        bottom = row(STRETCH, button(tr("Cancel"), self.cancelled.emit), self._use)
        table = framed(column(self.view, margin=8))
        self.setLayout(column(top, (table, 1), self._offer, bottom))
        lead_focus(self, self.view)

    def show_list(self, imported: Imported, is_new: bool) -> None:
        self.imported, (self._draft, found) = imported, imported
        if is_new:
            self.view.show_lines(())
        self.view.show_lines(found.lines)
        count = len(found.hands)
        self.heading.setText(hands_found_text(count))
        self.account.setText(" · ".join(account(found)))
        offered = self._draft.other_sizes.union(found.other_sizes)
        for size, box in self._sizes.items():
            box.setVisible(size in offered)
            box.setChecked(size in self._draft.other_sizes)
        self._offer.setVisible(bool(offered))
        self._next.setVisible(bool(found.problems))
        many = tr("Use these {count:,} hands").format(count=count)
        self._use.setText(tr("Use this hand") if count == 1 else many)
        self._use.setEnabled(count > 0)
        announce(self.heading, f"{self.heading.text()}. {self.account.text()}")
        if is_new and (place := self._next_problem()) is not None:
            self.view.selectRow(place)

    def _next_problem(self) -> int | None:
        lines, start = self.view.lines, self.view.currentIndex().row() + 1
        onward = ((start + step) % len(lines) for step in range(len(lines)))
        return next((place for place in onward if lines[place].reading.problem), None)

    def _go_to_problem(self) -> None:
        if (place := self._next_problem()) is not None:
            self.view.correct(place)

    def _correct(self, place: int, text: str) -> None:
        self._read(self._draft._replace(grids=with_correction(self._draft.grids, place, text)))

    def _take_size(self, size: int, _checked: bool = True) -> None:
        self._read(self._draft._replace(other_sizes=self._draft.other_sizes ^ {size}))

    def _read(self, draft: ListDraft) -> None:
        self._draft = draft
        self._use.setEnabled(False)
        self._importer.read(draft)

    def _accept(self) -> None:
        self.view.setFocus()  # ends an edit, whose outcome should be seen first
        if self._use.isEnabled():
            self.accepted.emit(self.imported)
