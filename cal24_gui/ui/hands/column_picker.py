"""Shows how a list was read, and lets the user say which columns hold the cards."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QGridLayout, QScrollArea, QWidget

from cal24_gui.teach.reading.hand_list import ColumnGuess
from cal24_gui.ui import theme
from cal24_gui.ui.widgets.controls import STRETCH, button, column, framed, label, row, set_role
from cal24_gui.words.language import tr

_MAX_COLUMNS = 60


class ColumnPicker(QDialog):
    def __init__(self, guess: ColumnGuess, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Which columns hold the cards?"))
        count = min(_MAX_COLUMNS, max(map(len, guess.rows), default=0))
        self.boxes = [QCheckBox(chr(ord("A") + i) if i < 26 else str(i + 1)) for i in range(count)]
        self._cells = [
            [label("".join(cells[i : i + 1])[:18]) for cells in guess.rows] for i in range(count)
        ]
        self._use = button(tr("Read these columns"), self.accept, "primary")
        self._use.setDefault(True)
        grid = QGridLayout()
        for place, box in enumerate(self.boxes):
            box.setChecked(place + 1 in guess.columns)
            box.toggled.connect(self._mark)
            for line, widget in enumerate([box, *self._cells[place]]):
                grid.addWidget(widget, line, place)
        grid.setRowStretch(len(guess.rows) + 1, 1)
        scroll = QScrollArea(widgetResizable=True)
        scroll.setWidget(framed(grid))
        how = tr("Tick one column for each card, or the columns that hold whole hands.")
        buttons = row(STRETCH, button(tr("Cancel"), self.reject), self._use)
        self.setLayout(column(label(how, wrap=True), (scroll, 1), buttons, margin=theme.MARGIN))
        self.resize(600, 400)
        self._mark()

    @property
    def columns(self) -> list[int]:
        return [place for place, box in enumerate(self.boxes, 1) if box.isChecked()]

    def _mark(self) -> None:
        for box, cells in zip(self.boxes, self._cells, strict=True):
            for cell in cells:
                set_role(cell, "chosen" if box.isChecked() else "muted")
        self._use.setEnabled(bool(self.columns))
