"""Pupils by questions, with the reason on each wrong answer. An answer can be corrected."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from cal24_gui.core.cards import hand_text
from cal24_gui.paper.typeset import paint_document, sized_font, typeset
from cal24_gui.teach.marks import Marks
from cal24_gui.ui import theme
from cal24_gui.ui.widgets.tables import HTML, Index, Role, plain_tip, style_table
from cal24_gui.words.language import tr
from cal24_gui.words.marks import mark_text
from cal24_gui.words.reasons import verdict_text

_REASON = Role.UserRole


class MarkGrid(QTableView):
    corrected = Signal(int, int, str)  # It gives the pupil, the question and the answer.

    def __init__(self) -> None:
        super().__init__()
        self._model = _Model(self)
        self.setModel(self._model)
        self.setAccessibleName(tr("The class's answers"))
        style_table(self, row_height=76)
        self.setSelectionBehavior(self.SelectionBehavior.SelectItems)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setItemDelegate(_Cell(self))
        self.verticalHeader().show()  # The names and scores stay in sight.
        self.verticalHeader().setMaximumWidth(150)
        self.horizontalHeader().setDefaultSectionSize(186)
        self.setCornerButtonEnabled(False)

    def show_marks(self, marks: Marks) -> None:
        self._model.show_marks(marks)


class _Model(QAbstractTableModel):
    def __init__(self, view: MarkGrid) -> None:
        super().__init__(view)
        self._view = view
        self.marks = Marks((), [], [])
        self._shares: list[float] = []

    def show_marks(self, marks: Marks) -> None:
        shape = len(marks.pupils), len(marks.questions)
        same_shape = shape == (self.rowCount(), self.columnCount())
        if not same_shape:  # A reset would lose the teacher's place.
            self.beginResetModel()
        self.marks = marks
        self._shares = [marks.share_right([place]) for place in range(len(marks.questions))]
        if not same_shape:
            self.endResetModel()
        for header in (self._view.horizontalHeader(), self._view.verticalHeader(), self._view):
            header.viewport().update()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.marks.pupils)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return len(self.marks.questions)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role != Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Vertical:
            pupil = self.marks.pupils[section]
            return f"{' '.join(pupil.name.split())[:18]}\n{pupil.score} / {self.marks.total}"
        hand, _, number = self.marks.questions[section]
        return f"({number})  {hand_text(hand.ranks, '  ')}   ·  {self._shares[section]:.0%}"

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = 0) -> Any:
        pupil, place = self.marks.pupils[index.row()], index.column()
        answer, verdict = pupil.answers[place], pupil.verdicts[place]
        if role in (Role.DisplayRole, Role.EditRole):
            return answer.replace("\n", "; ")
        if role == Role.BackgroundRole and not verdict.ok:
            return QColor(theme.colors().warning_tint)
        if role == HTML and not verdict.ok:
            return verdict_text(verdict, self.marks.questions[place].challenge.rules).html
        if role in (_REASON, Role.ToolTipRole, Role.AccessibleDescriptionRole):
            text = mark_text(verdict, self.marks.questions[place])
            return plain_tip(f"{answer}  {text}") if role == Role.ToolTipRole else text
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if value != self.data(index, Role.EditRole):
            self._view.corrected.emit(index.row(), index.column(), value)
        return True


class _Cell(QStyledItemDelegate):
    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.displayAlignment = Qt.AlignmentFlag.AlignTop

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        is_wrong, colors = index.data(Role.BackgroundRole), theme.colors()
        painter.save()
        area = option.rect.adjusted(5, 21, -4, 0)
        painter.setClipRect(area)
        painter.translate(area.topLeft())
        for pixels in (12, 11, 10, 9):  # A long reason gets smaller type.
            reason = typeset(index.data(HTML) or index.data(_REASON), sized_font(pixels))
            reason.setTextWidth(area.width())
            if reason.size().height() <= area.height():
                break
        paint_document(painter, reason, QColor(colors.warning if is_wrong else colors.accent))
        painter.restore()
