"""A paper's questions under their sections' headings. The chosen one has its buttons beside it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QColor, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from cal24_gui.core.cards import Challenge, hand_text
from cal24_gui.core.presets import Variant
from cal24_gui.paper.typeset import sized_font
from cal24_gui.teach.papers.editing import Spot
from cal24_gui.teach.papers.sheet_editor import SheetEditor
from cal24_gui.ui import theme
from cal24_gui.ui.widgets.controls import STRETCH, button, framed, row
from cal24_gui.ui.worksheets.section import SectionDialog
from cal24_gui.words.language import tr
from cal24_gui.words.sheet import DOT, numbered_name, points_text, section_name
from cal24_gui.words.techniques import short_name

_HAND, _TECHNIQUE = 1, 2
_HEADING = -1


class Row(NamedTuple):
    section: int
    question: int  # A heading has _HEADING.
    texts: tuple[str, ...]


class QuestionList(QTreeWidget):
    def __init__(self, editor: SheetEditor, send: Callable[..., None]) -> None:
        super().__init__()
        self._editor, self._send = editor, send
        self.rows: list[Row] = []
        self.setColumnCount(3)
        self.setRootIsDecorated(False)
        self.setHeaderHidden(True)
        self.setAccessibleName(tr("Questions"))
        self.setToolTip(tr("To move a question, drag it, or press Alt and ↑ or ↓."))
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setDragDropMode(self.DragDropMode.InternalMove)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setSectionResizeMode(_HAND, QHeaderView.ResizeMode.ResizeToContents)
        self.header().setMinimumSectionSize(20)
        self.setColumnWidth(0, 42)
        self.currentItemChanged.connect(self._select)
        self.itemClicked.connect(self._clicked)
        self.itemDoubleClicked.connect(self._type_in)
        self.itemChanged.connect(self._typed)
        swap = button(tr("Swap"), partial(send, editor.swap), "status")
        edit = button(tr("Edit"), self._type_in, "status")
        self._remove = button(tr("Remove"), partial(send, editor.remove), "status")
        self._buttons = framed(row(STRETCH, swap, edit, self._remove, gap=0), "chosen")
        self._buttons.setParent(self.viewport())

    def draw(self) -> None:
        editor, rows = self._editor, _rows(self._editor)
        with QSignalBlocker(self):
            if rows != self.rows:
                self.rows, scrolled = rows, self.verticalScrollBar().value()
                self.clear()
                self.addTopLevelItems(list(map(_item, rows)))
                for place, each in enumerate(rows):
                    if each.question == _HEADING:
                        self.setFirstColumnSpanned(place, self.rootIndex(), True)
                self.doItemsLayout()
                self.verticalScrollBar().setValue(scrolled)
            spots, chosen = [each[:2] for each in rows], self._chosen
            wanted = editor.spot.section, editor.spot.question if editor.hands else _HEADING
            if not chosen or chosen[:2] not in (wanted, (editor.spot.section, _HEADING)):
                self.setCurrentIndex(self.model().index(spots.index(wanted), 0))
        self._remove.setEnabled(len(editor.hands) > 1 or len(editor.sheet.sections) > 1)
        self._place_buttons()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, steps = event.key(), {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}
        is_held = event.modifiers() & (
            Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.ControlModifier
        )
        if self.state() == self.State.EditingState:
            super().keyPressEvent(event)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._clicked()
            self._type_in()
        elif is_held and key in steps and self._is_on_a_question:
            self._send(self._editor.move, steps[key])
        elif key == Qt.Key.Key_Delete and self._is_on_a_question:
            self._send(self._editor.remove)
        else:
            super().keyPressEvent(event)

    def dropEvent(self, event: QDropEvent) -> None:
        """Only the editor moves a question. The list is drawn anew once the drag is over."""
        event.setDropAction(Qt.DropAction.IgnoreAction)
        event.accept()
        self.setState(self.State.NoState)
        self.viewport().update()
        spot, index = self._editor.spot, self.indexAt(event.position().toPoint())
        target = self.rows[index.row()]  # Below the last row, the index is -1.
        is_below = not index.isValid() or event.position().y() > self.visualRect(index).center().y()
        place = max(0, target.question + 1 if is_below else target.question)
        if target.section == spot.section and place > spot.question:
            place -= 1
        QTimer.singleShot(0, self, partial(self._send, self._editor.move_to, target.section, place))

    def changeEvent(self, event: QEvent) -> None:
        """The rows hold colours of the theme."""
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.topLevelItemCount():
            self.rows = []
            self.draw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_buttons()

    @property
    def _chosen(self) -> Row | None:
        place = self.currentIndex().row()
        return self.rows[place] if 0 <= place < len(self.rows) else None

    @property
    def _is_on_a_question(self) -> bool:
        return bool(self._chosen and self._chosen.question != _HEADING)

    def _place_buttons(self) -> None:
        """They are children of the viewport, so they scroll with their row."""
        self._buttons.setVisible(self._is_on_a_question)
        box, width = self.visualRect(self.currentIndex()), self._buttons.sizeHint().width()
        right, column = self.viewport().width(), self.columnViewportPosition(_TECHNIQUE)
        if column + self.sizeHintForColumn(_TECHNIQUE) > right - width:
            width = max(width, right - column)  # They hide all of the technique, and not half.
        self._buttons.setGeometry(right - width, box.top(), width, box.height())

    def _select(self) -> None:
        if chosen := self._chosen:
            spot = Spot(chosen.section, self._editor.spot.printing, max(0, chosen.question))
            self._send(self._editor.select, spot)

    def _clicked(self) -> None:
        if self._chosen and not self._is_on_a_question:
            SectionDialog(self._editor, self._send, self).open()

    def _type_in(self) -> None:
        item = self.currentItem()
        if item and self._is_on_a_question and self.state() != self.State.EditingState:
            self.editItem(item, _HAND)

    def _typed(self, item: QTreeWidgetItem) -> None:
        typed_in, text = self.rows[self.indexOfTopLevelItem(item)], item.text(_HAND)
        with QSignalBlocker(self):  # Only the sheet says what stands there.
            item.setText(_HAND, typed_in.texts[_HAND])
        self._send(self._editor.type_in, typed_in.question, text)


def _rows(editor: SheetEditor) -> list[Row]:
    sheet, rows, number = editor.sheet, [], 0
    for place, section in enumerate(sheet.sections):
        name = (
            numbered_name(section, place + 1) if len(sheet.sections) > 1 else section_name(section)
        )
        rows.append(
            Row(place, _HEADING, (DOT.join(filter(None, [name, points_text(section)])) + " …",))
        )
        for at, hand in enumerate(
            section.printings[editor.spot.printing] if section.printings else ()
        ):
            number += 1
            technique = short_name(editor.techniques.get(hand))
            rows.append(Row(place, at, (str(number), _text(hand, section.variant), technique)))
    return rows


def _item(shown: Row) -> QTreeWidgetItem:
    item, flags = QTreeWidgetItem(list(shown.texts)), Qt.ItemFlag
    item.setFlags(flags.ItemIsEnabled | flags.ItemIsSelectable)
    if shown.question == _HEADING:
        item.setFont(0, sized_font(15, bold=True))
        item.setForeground(0, QColor(theme.colors().accent))
        item.setToolTip(0, tr("Click for its name, points and technique"))
        return item
    item.setFlags(item.flags() | flags.ItemIsEditable | flags.ItemIsDragEnabled)
    item.setTextAlignment(0, Qt.AlignmentFlag.AlignCenter)
    item.setFont(_HAND, sized_font(17))
    for column in (0, _TECHNIQUE):
        item.setForeground(column, QColor(theme.colors().muted))
    return item


def _text(hand: Challenge, variant: Variant) -> str:
    cards = hand_text(hand.ranks, "  ")
    has_usual_target = hand.target == variant.rules.target and not variant.deck.targets
    return (cards if has_usual_target else f"{cards} = {hand.target}") + " " * 4
