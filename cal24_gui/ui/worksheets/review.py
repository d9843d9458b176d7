"""The frame in which a list of pupils, or a table of marks, is seen before it is kept."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHBoxLayout, QMenu, QPushButton, QTableView, QWidget

from cal24_gui.paper.typeset import sized_font
from cal24_gui.teach.classes.roster import Member
from cal24_gui.teach.worksheets import Worksheets
from cal24_gui.ui import theme
from cal24_gui.ui.services.qt_loop import QtLoop
from cal24_gui.ui.widgets.choices import attach_menu
from cal24_gui.ui.widgets.controls import button, column, framed, label, lead_focus, literal, row
from cal24_gui.ui.widgets.tables import Index, Role, RowsModel, plain_tip, style_table
from cal24_gui.ui.worksheets.words import pupil_text
from cal24_gui.words.language import tr

NUMBER, NAME, THIRD = range(3)


class ReviewRow(NamedTuple):
    cells: tuple[str, str, str, str]
    tone: str = ""  # It is "doubt", "new" or "quiet".
    is_editable: bool = False


class Review(QWidget):
    """A subclass fills `top`, and puts the choices about the selected row in `choices`."""

    def __init__(self, loop: QtLoop[Worksheets], third_title: str, keep: QPushButton) -> None:
        super().__init__()
        self.state = loop.state
        self.send = loop.send
        self.note, self.summary = label(role="muted", wrap=True), label(wrap=True)
        titles = tr("No.", "a pupil's number"), tr("Name", "a pupil's"), third_title
        self.model = _Model([*titles, tr("What happens")], self)
        self.table = QTableView()
        self.table.setModel(self.model)
        self.table.setAccessibleName(tr("Pupils"))
        style_table(self.table, row_height=34)
        # The current row is in bold, since a selection would hide its colour.
        self.table.setSelectionMode(self.table.SelectionMode.NoSelection)
        self.table.horizontalHeader().setStretchLastSection(True)
        for place, width in ((NUMBER, 92), (NAME, 130), (THIRD, 62)):
            self.table.setColumnWidth(place, width)
        self.table.selectionModel().currentRowChanged.connect(self._follow_row)
        self.who = label(role="chosen")
        self.top: QHBoxLayout = row(gap=6)
        self.choices = row(self.who, gap=6)
        self.keep = keep
        cancel = button(tr("Cancel"), partial(self.send, self.state.cancel))
        panel = framed(column((self.table, 1), self.choices, gap=6, margin=8))
        bottom = row((self.summary, 1), cancel, keep, gap=6)
        self.setLayout(column(self.top, self.note, (panel, 1), bottom, gap=6))
        lead_focus(self, self.table)

    @property
    def current(self) -> int:
        """With no selection it is -1."""
        return self.table.currentIndex().row()

    def show_rows(self, rows: Sequence[ReviewRow], is_new: bool) -> None:
        if is_new or len(rows) != len(self.model.rows):
            place = 0 if is_new else min(max(0, self.current), len(rows) - 1)
            self.model.show_rows(rows)
            self.table.setCurrentIndex(self.model.index(place, NAME))
        else:
            self.model.rows = rows
            self.table.viewport().update()
        self._follow_row()

    def _follow_row(self) -> None:
        self.model.current = self.current
        self.table.viewport().update()
        self.draw_choices()

    def draw_choices(self) -> None:
        raise NotImplementedError


def pupil_menu(
    text: str, members: Callable[[], Sequence[Member]], choose: Callable[[Member], None]
) -> QPushButton:
    """Unlike a combo box, a menu picks nobody until it is told to."""

    def fill(menu: QMenu) -> None:
        menu.clear()
        for member in members():
            menu.addAction(literal(pupil_text(member.pupil)), partial(choose, member))

    made = QPushButton(text)
    attach_menu(made)
    made.menu().setStyleSheet("QMenu { menu-scrollable: 1 }")
    made.menu().aboutToShow.connect(partial(fill, made.menu()))
    return made


class _Model(RowsModel[ReviewRow]):
    edited = Signal(int, int, str)
    current = -1

    def data(self, index: Index, role: int = 0) -> Any:
        cells, tone, _ = self.rows[index.row()]
        colors = theme.colors()
        if role in (Role.DisplayRole, Role.EditRole):
            return cells[index.column()]
        if role == Role.FontRole:
            return sized_font(15, bold=index.row() == self.current)
        if role == Role.ToolTipRole:
            return plain_tip(cells[index.column()])
        if role == Role.BackgroundRole and tone in ("doubt", "new"):
            return QColor(colors.doubt_tint if tone == "doubt" else colors.tint)
        return QColor(colors.muted) if role == Role.ForegroundRole and tone == "quiet" else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if self.rows[index.row()].is_editable and index.column() in (NUMBER, NAME):
            return super().flags(index) | Qt.ItemFlag.ItemIsEditable
        return super().flags(index)

    def setData(self, index: Index, value: Any, role: int = 0) -> bool:
        self.edited.emit(index.row(), index.column(), value)
        return True
