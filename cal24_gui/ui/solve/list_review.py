"""A list on its way in: its progress, the questions it raises, and the review of its lines."""

from collections.abc import Callable
from functools import partial
from itertools import chain, islice, zip_longest

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QGridLayout,
    QLabel,
    QProgressBar,
    QScrollArea,
    QWidget,
)

from cal24_gui.solving.list_import import ListImport, ReadList
from cal24_gui.solving.reading.hand_list import ColumnGuess
from cal24_gui.solving.reading.line import ANY_SIZE
from cal24_gui.ui.dialogs.dialog import Dialog
from cal24_gui.ui.solve.list_lines import LinesView
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    announce,
    button,
    column,
    framed,
    label,
    lead_focus,
    row,
    set_role,
    warn,
)
from cal24_gui.words.language import tr
from cal24_gui.words.lists import account, hands_found_text
from cal24_gui.words.reasons import refusal_text

_MAX_COLUMNS = 60


class ReadingBar(QFrame):
    """Shows that a list is being read, and opens the dialogs that reading may end in."""

    def __init__(self, importer: ListImport, send: Callable[..., None]) -> None:
        super().__init__()
        self.setObjectName("notice")
        self._importer = importer
        self._send = send
        self._asked: object = None  # A dialog has been opened for this.
        self._bar = QProgressBar(textVisible=False)
        self._delay = QTimer(self, interval=150, singleShot=True)  # Most lists take less time.
        self._delay.timeout.connect(self.show)
        text = label(tr("Reading the list…"))
        text.setIndent(8)
        stop = button(tr("Stop reading"), partial(send, importer.stop))
        self.setLayout(row(text, (self._bar, 1), stop, margin=4))

    def draw(self) -> None:
        importer, send = self._importer, self._send
        self._bar.setRange(0, importer.lines_to_read)
        self._bar.setValue(importer.lines_read)
        if not importer.busy:
            self._delay.stop()
            self.hide()
        elif not self._delay.isActive():
            self._delay.start()
        if (refusal := importer.refusal) and refusal is not self._asked:
            self._asked = refusal
            warn(self, refusal_text(refusal)).finished.connect(lambda: send(importer.stop))
        if (guess := importer.column_guess) and guess is not self._asked:
            self._asked = guess
            picker = ColumnPicker(guess, self)
            picker.accepted.connect(lambda: send(importer.choose_columns, picker.columns))
            picker.rejected.connect(lambda: send(importer.stop))
            picker.open()


class ListReview(QWidget):
    def __init__(self, importer: ListImport, send: Callable[..., None]) -> None:
        super().__init__()
        self._importer = importer
        self._send = send
        self._drawn: ReadList | None = None
        self.heading = label(role="title")
        self.account = label(role="muted", wrap=True)
        self.view = LinesView()
        self.view.corrected.connect(lambda place, text: send(importer.correct, place, text))
        self.view.drop_toggled.connect(lambda place: send(importer.toggle_drop, place))
        self._next = button(tr("Next to check"), self._go_to_problem)
        columns = button(tr("Columns…"), partial(send, importer.ask_for_columns))
        self._sizes = {size: QCheckBox(tr("%n card(s)", None, size)) for size in sorted(ANY_SIZE)}
        for size, box in self._sizes.items():
            box.clicked.connect(lambda _=False, size=size: send(importer.toggle_size, size))
        sizes = row(label(tr("Also take hands of")), *self._sizes.values(), STRETCH)
        self._other_sizes = framed(sizes, "")
        self._use = button("", self._accept, "primary")
        top = row(self.heading, (self.account, 1), self._next, columns)
        bottom = row(STRETCH, button(tr("Cancel"), partial(send, importer.cancel)), self._use)
        table = framed(column(self.view, margin=8))
        self.setLayout(column(top, (table, 1), self._other_sizes, bottom))
        lead_focus(self, self.view)

    def draw(self) -> None:
        review, before = self._importer.review, self._drawn
        self._use.setEnabled(bool(review and review.found.hands) and not self._importer.busy)
        if review is before:
            return
        self._drawn = review
        self.view.show_lines(review.found.lines if review else ())
        if not review:
            return
        draft, found, _ = review
        self.heading.setText(hands_found_text(len(found.hands)))
        self.account.setText(" · ".join(account(found)))
        offered = draft.other_sizes.union(found.other_sizes)
        for size, box in self._sizes.items():
            box.setVisible(size in offered)
            box.setChecked(size in draft.other_sizes)
        self._other_sizes.setVisible(bool(offered))
        self._next.setVisible(bool(found.problems or found.guesses))
        self._use.setText(tr("Use these %n hands", None, len(found.hands)))
        announce(self.heading, f"{self.heading.text()}. {self.account.text()}")
        if not before and (place := self._next_problem()) is not None:
            self.view.selectRow(place)

    def _next_problem(self) -> int | None:
        lines, start = self.view.lines, self.view.currentIndex().row() + 1
        onward = chain(range(start, len(lines)), range(start))
        for place in onward:
            if lines[place].reading.problem or lines[place].reading.doubt:
                return place
        return None

    def _go_to_problem(self) -> None:
        if (place := self._next_problem()) is not None:
            self.view.correct(place)

    def _accept(self) -> None:
        self.view.setFocus()  # This ends an edit, whose outcome should be seen first.
        self._send(self._importer.accept)


class ColumnPicker(Dialog):
    """Shows the start of a list, and lets the user say which columns hold the cards."""

    def __init__(self, guess: ColumnGuess, parent: QWidget) -> None:
        super().__init__(tr("Which columns hold the cards?"), parent)
        self.boxes: list[QCheckBox] = []
        self._cells: list[list[QLabel]] = []
        grid = QGridLayout()
        for place, texts in enumerate(islice(zip_longest(*guess.rows, fillvalue=""), _MAX_COLUMNS)):
            box = QCheckBox(chr(ord("A") + place) if place < 26 else str(place + 1))
            box.setChecked(place + 1 in guess.columns)
            box.toggled.connect(self._mark)
            self.boxes.append(box)
            self._cells.append([label(text[:18]) for text in texts])
            for line, widget in enumerate([box, *self._cells[place]]):
                grid.addWidget(widget, line, place)
        grid.setRowStretch(len(guess.rows) + 1, 1)
        scroll = QScrollArea(widgetResizable=True)
        scroll.setWidget(framed(grid))
        how = tr("Tick one column for each card, or the columns that hold whole hands.")
        self._use = self.lay_out(tr("Read these columns"), label(how, wrap=True), (scroll, 1))
        self.resize(600, 400)
        self._mark()

    @property
    def columns(self) -> tuple[int, ...]:
        return tuple(place for place, box in enumerate(self.boxes, 1) if box.isChecked())

    def _mark(self) -> None:
        for box, cells in zip(self.boxes, self._cells, strict=True):
            for cell in cells:
                set_role(cell, "chosen" if box.isChecked() else "muted")
        self._use.setEnabled(bool(self.columns))
