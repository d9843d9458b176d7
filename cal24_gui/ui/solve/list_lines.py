"""A list's lines, each beside how it was read. A click on one lets it be corrected."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QTableView

from cal24_gui.core.cards import hand_text
from cal24_gui.paper.typeset import sized_font
from cal24_gui.solving.reading.doubt import taken_spans
from cal24_gui.solving.reading.hand_list import ListLine
from cal24_gui.solving.reading.line import ListedHand
from cal24_gui.ui import theme
from cal24_gui.ui.widgets.tables import CellOption, Index, Role, RowsModel, plain_tip, style_table
from cal24_gui.words.language import listed, tr
from cal24_gui.words.lists import doubt_text
from cal24_gui.words.reasons import refusal_text

NUMBER, TEXT, READ_AS, DROP = range(4)


class LinesView(QTableView):
    corrected = Signal(int, str)  # It gives a line's place, and its new text.
    drop_toggled = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._model = _Model(self)
        self.setModel(self._model)
        self.setAccessibleName(tr("Your list"))
        style_table(self, row_height=56)
        self.setFont(theme.spaced(self.font()))
        self.setItemDelegateForColumn(READ_AS, _ReadAs(self))
        self.setItemDelegateForColumn(TEXT, _TakenCards(self))
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for column in (NUMBER, DROP):
            self.horizontalHeader().setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
        self.setColumnWidth(DROP, 96)
        self.clicked.connect(self._chosen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, is_editing = self.currentIndex(), self.state() == self.State.EditingState
        if is_editing or not index.isValid():
            super().keyPressEvent(event)
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._chosen(index.siblingAtColumn(DROP))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._chosen(index)
        else:
            super().keyPressEvent(event)

    def _chosen(self, index: Index) -> None:
        if index.column() == DROP and _drop_text(self.lines[index.row()]):
            self.drop_toggled.emit(index.row())
        else:
            self.correct(index.row())

    @property
    def lines(self) -> Sequence[ListLine]:
        return self._model.rows

    def show_lines(self, lines: Sequence[ListLine]) -> None:
        if len(lines) == len(self.lines):  # A reset would end an edit that has just begun.
            self._model.rows = lines
            self.viewport().update()
        else:
            self._model.show_rows(lines)
        widest = max((_number(line) for line in [*lines[:1], *lines[-1:]]), key=len, default="")
        self.setColumnWidth(NUMBER, min(160, self.fontMetrics().horizontalAdvance(widest) + 28))

    def correct(self, place: int) -> None:
        index = self._model.index(place, TEXT)
        if self.state() != self.State.EditingState or index != self.currentIndex():
            self.setCurrentIndex(index)
            self.scrollTo(index)
            self.edit(index)


class _Model(RowsModel[ListLine]):
    def __init__(self, view: LinesView) -> None:
        super().__init__(["", tr("Your list. Click a line to change it"), tr("Read as"), ""], view)
        self._view = view

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = 0) -> Any:
        line, column = self.rows[index.row()], index.column()
        hands, problem = line.reading.hands, line.reading.problem
        if role == Role.EditRole:
            return _editable(line)
        if role in (Role.DisplayRole, Role.ToolTipRole):
            texts = _number(line), _shown(line), _read_as(line), _drop_text(line)
            return texts[column] if role == Role.DisplayRole else plain_tip(texts[column])
        if role == Role.ForegroundRole and column == DROP:
            return QColor(theme.colors().accent)
        if role == Role.BackgroundRole and problem:
            return QColor(theme.colors().warning_tint)
        if role == Role.ForegroundRole and (column == NUMBER or not (hands or problem)):
            return QColor(theme.colors().muted)
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if value != _editable(self.rows[index.row()]):
            self._view.corrected.emit(index.row(), value)
        return True


class _TakenCards(QStyledItemDelegate):
    """Marks the numbers that a guess has taken from its line."""

    def __init__(self, view: LinesView) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: CellOption, index: Index) -> None:
        super().paint(painter, option, index)
        line = self._view.lines[index.row()]
        if not (line.reading.doubt and line.reading.hands):
            return
        text, width = _shown(line), option.fontMetrics.horizontalAdvance
        self.initStyleOption(option, index)
        style = self._view.style()
        area = style.subElementRect(style.SubElement.SE_ItemViewItemText, option, self._view)
        left = area.left() + style.pixelMetric(style.PixelMetric.PM_FocusFrameHMargin) + 1
        taken = [each.hand for each in line.reading.hands]
        if target := line.reading.hands[-1].target:
            taken.append((target,))
        marker = QColor(theme.colors().accent)
        marker.setAlpha(70)
        for start, end in taken_spans(text, taken):
            box = QRectF(
                left + width(text[:start]), area.center().y() - 10, width(text[start:end]), 22
            )
            painter.fillRect(box.adjusted(-2, 0, 2, 0).intersected(QRectF(area)), marker)


class _ReadAs(QStyledItemDelegate):
    """Hands as chips, or the cause of a problem on up to two lines."""

    def __init__(self, view: LinesView) -> None:
        super().__init__(view)
        self._view = view

    def initStyleOption(self, option: CellOption, index: Index) -> None:
        super().initStyleOption(option, index)
        option.text = ""

    def paint(self, painter: QPainter, option: CellOption, index: Index) -> None:
        super().paint(painter, option, index)
        line, colors = self._view.lines[index.row()], theme.colors()
        area = QRectF(option.rect).adjusted(6, 0, -6, 0)
        painter.save()
        painter.setClipRect(option.rect)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if line.reading.hands and not line.reading.problem:
            if doubt := line.reading.doubt:
                painter.setFont(sized_font(12))
                painter.setPen(QColor(colors.warning))
                area.adjust(0, 0, 0, -3)
                painter.drawText(area, Qt.AlignmentFlag.AlignBottom, doubt_text(doubt))
                area.adjust(0, 0, 0, -16)
            _paint_chips(painter, area, line.reading.hands)
        else:
            painter.setFont(sized_font(13))
            painter.setPen(QColor(colors.warning if line.reading.problem else colors.muted))
            flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(area, flags, _read_as(line))
        painter.restore()


def _paint_chips(painter: QPainter, area: QRectF, hands: Sequence[ListedHand]) -> None:
    painter.setFont(sized_font(15, bold=True))
    colors, metrics = theme.colors(), painter.fontMetrics()  # These have the view's wide spaces.
    for place, hand in enumerate(hands):
        text, left = _chip_text(hand), len(hands) - place
        room = area.width() - (44 if left > 1 else 0)
        if place and metrics.horizontalAdvance(text) + 18 > room:
            text = f"+{left}"
        width = metrics.horizontalAdvance(text) + 18
        chip = QRectF(area.left(), area.center().y() - 14, width, 28)
        painter.setPen(QColor(colors.border))
        painter.setBrush(QColor(colors.panel))
        painter.drawRoundedRect(chip, 7, 7)
        painter.setPen(QColor(colors.text))
        painter.drawText(chip, Qt.AlignmentFlag.AlignCenter, text)
        if text.startswith("+"):
            return
        area.setLeft(chip.right() + 10)


def _shown(line: ListLine) -> str:
    return " ".join(line.row.text[:500].split())


def _drop_text(line: ListLine) -> str:
    if line.row.dropped:
        return tr("Take back")
    return tr("Drop") if line.reading.doubt or line.reading.problem else ""


def _editable(line: ListLine) -> str:
    return line.row.text.replace("\n", "  ")


def _number(line: ListLine) -> str:
    return f"{line.sheet} {line.row.line}".strip()


def _chip_text(each: ListedHand) -> str:
    cards = hand_text(each.hand, "  ")
    return cards if each.target is None else f"{cards} → {each.target}"


def _read_as(line: ListLine) -> str:
    hands, problem = line.reading.hands, line.reading.problem
    if problem:
        return "  ".join([*map(_chip_text, hands[:3]), refusal_text(problem)])
    if doubt := line.reading.doubt:
        return f"{listed(map(_chip_text, hands))}  {doubt_text(doubt)}"
    return listed(map(_chip_text, hands)) or (
        tr("dropped") if line.row.dropped else tr("passed over")
    )
