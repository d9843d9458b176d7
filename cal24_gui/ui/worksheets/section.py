"""The choices of one section, and its questions."""

from dataclasses import replace
from functools import partial
from typing import cast

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import (
    QHeaderView,
    QLineEdit,
    QPushButton,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from cal24_gui.core.cards import Challenge, hand_text
from cal24_gui.core.dealing import Available
from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.core.presets import Variant
from cal24_gui.teach.papers.editing import Spot
from cal24_gui.teach.papers.sheet import MAX_NAME, MAX_POINTS, MAX_QUESTIONS
from cal24_gui.teach.worksheets import Worksheets
from cal24_gui.ui.services.qt_loop import QtLoop
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.widgets.choices import RulesMenu, attach_menu
from cal24_gui.ui.widgets.controls import STRETCH, button, column, framed, label, row
from cal24_gui.ui.widgets.fields import combo, show_options, show_values, spin
from cal24_gui.words.game import level_names
from cal24_gui.words.language import tr
from cal24_gui.words.sheet import printing_name
from cal24_gui.words.techniques import short_name, technique_names

_HAND_COLUMN = 1


class SectionForm(QWidget):
    def __init__(self, loop: QtLoop[Worksheets], settings: Settings) -> None:
        super().__init__()
        self._editor = editor = loop.state.editor
        self._send = send = loop.send
        self._settings = settings
        self.name = QLineEdit(maxLength=MAX_NAME, placeholderText=tr("Section name (optional)"))
        self.name.setAccessibleName(tr("Section name"))
        self.name.textChanged.connect(lambda text: send(editor.set_name, text))
        self.rules = RulesMenu(settings)
        self.rules.picked.connect(self._pick_rules)
        self.easiest = combo(level_names(), None, self._pick_levels)
        self.hardest = combo(level_names(), None, self._pick_levels)
        self.count = spin(1, MAX_QUESTIONS, 1, lambda: send(editor.set_count, self.count.value()))
        self.points = spin(0, MAX_POINTS, 0, lambda: send(editor.set_points, self.points.value()))
        self.points.setSpecialValueText("–")
        for control, name in (
            (self.easiest, tr("From level")),
            (self.hardest, tr("To level")),
            (self.count, tr("Questions")),
            (self.points, tr("Points each")),
        ):
            control.setAccessibleName(name)
        self._techniques = QPushButton()
        attach_menu(self._techniques)
        self._ticks = {}
        for technique, name in technique_names().items():
            toggle = partial(send, editor.toggle_technique, technique)
            self._ticks[technique] = self._techniques.menu().addAction(name, toggle)
            self._ticks[technique].setCheckable(True)
        self._levels = framed(row((self.easiest, 1), label("–"), (self.hardest, 1), gap=6), "")
        self._own_note = label(wrap=True)
        deal = button(tr("Deal instead"), partial(send, editor.deal_instead), "small")
        self._own = framed(row((self._own_note, 1), deal, margin=4), "notice")
        self.questions = QuestionList(loop)
        amounts = row(
            label(tr("Questions")),
            (self.count, 1),
            label(tr("Points each")),
            (self.points, 1),
            gap=6,
        )
        menus = row((self.rules, 1), (self._techniques, 1), gap=6)
        self.setLayout(
            column(self.name, menus, self._own, self._levels, amounts, (self.questions, 1), gap=6)
        )

    def draw(self) -> None:
        section = self._editor.section
        available = self._editor.available or Available(section.variant)
        self.rules.show_variant(section.variant)
        low, high = section.levels
        show_values(
            {
                self.name: section.name,
                self.easiest: low,
                self.hardest: high,
                self.count: self._editor.count,
                self.points: section.points,
            }
        )
        for technique, action in self._ticks.items():
            action.setChecked(technique in section.techniques)
            # Outside the school games, a tick loosens the rules as far as it needs.
            is_available = technique in available.techniques or not section.variant.rules.school
            action.setEnabled(is_available or action.isChecked())
        levels = cast(QStandardItemModel, self.easiest.model())
        for place, level in enumerate(LEVELS):
            levels.item(place).setEnabled(level <= max(available.levels, default=LEVELS[-1]))
        names = [short_name(each) for each in section.techniques] or [tr("Any technique")]
        self._techniques.setText(names[0] if len(names) == 1 else f"{names[0]} …")
        self._own_note.setText(tr("Your own hands: {count:,}").format(count=len(section.own or ())))
        self._own.setVisible(section.own is not None)
        for each in (self._levels, self._techniques):
            each.setVisible(section.own is None)
        self.questions.draw()

    def _pick_levels(self) -> None:
        low, high = sorted(box.currentData() for box in (self.easiest, self.hardest))
        self._send(self._editor.set_levels, low, high)

    def _pick_rules(self, variant: Variant) -> None:
        self._settings.sheet_variant = variant
        self._send(self._editor.set_variant, variant)


class QuestionList(QWidget):
    """The selected question can be swapped, typed in, moved or removed."""

    def __init__(self, loop: QtLoop[Worksheets]) -> None:
        super().__init__()
        self._editor = editor = loop.state.editor
        self._send = send = loop.send
        self._rows: list[list[str]] = []
        self.printing = combo({}, None, self._select)
        self.printing.setAccessibleName(tr("Versions"))
        self.list = QTreeWidget(columnCount=3)
        self.list.setRootIsDecorated(False)
        self.list.setHeaderHidden(True)
        self.list.setAccessibleName(tr("Questions"))
        self.list.setMinimumHeight(130)
        self.list.setEditTriggers(self.list.EditTrigger.NoEditTriggers)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self.list.setColumnWidth(_HAND_COLUMN, 130)
        self.list.currentItemChanged.connect(self._select)
        self.list.itemActivated.connect(self._type_in)
        self.list.itemChanged.connect(self._typed)
        swap = button(tr("Swap"), partial(send, editor.swap), "small")
        up = button("↑", partial(send, editor.move, -1), "small")
        up.setAccessibleName(tr("Move up"))
        down = button("↓", partial(send, editor.move, 1), "small")
        down.setAccessibleName(tr("Move down"))
        self._remove = button(tr("Remove"), partial(send, editor.remove), "small")
        edit = button(tr("Edit"), self._type_in, "small")
        self._buttons = framed(row(swap, edit, up, down, self._remove, STRETCH, gap=4), "")
        self.setLayout(column(self.printing, (self.list, 1), self._buttons, gap=4))

    def draw(self) -> None:
        editor, sheet, spot = self._editor, self._editor.sheet, self._editor.spot
        names = {each: printing_name(sheet, each) for each in range(sheet.printing_count)}
        show_options(self.printing, names, spot.printing)
        self.printing.setVisible(len(names) > 1)
        earlier = replace(sheet, sections=sheet.sections[: spot.section]).questions(0)
        rows = [
            [
                str(number),
                _text(hand, editor.section.variant),
                short_name(editor.techniques.get(hand)),
            ]
            for number, hand in enumerate(editor.hands, len(earlier) + 1)
        ]
        with QSignalBlocker(self.list):
            if rows != self._rows:
                self._rows = rows
                items = list(map(QTreeWidgetItem, rows))
                for item in items:
                    item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
                self.list.clear()
                self.list.addTopLevelItems(items)
            if self.list.currentIndex().row() != spot.question:
                self.list.setCurrentIndex(self.list.model().index(spot.question, 0))
        self._buttons.setEnabled(bool(rows))
        self._remove.setEnabled(len(rows) > 1)

    def _select(self) -> None:
        printing, question = self.printing.currentIndex(), self.list.currentIndex().row()
        self._send(self._editor.select, Spot(self._editor.spot.section, printing, question))

    def _type_in(self) -> None:
        item = self.list.currentItem()
        if item and self.list.state() != self.list.State.EditingState:
            self.list.editItem(item, _HAND_COLUMN)

    def _typed(self, item: QTreeWidgetItem) -> None:
        question, text = self.list.indexOfTopLevelItem(item), item.text(_HAND_COLUMN)
        with QSignalBlocker(self.list):  # Only the sheet says what stands there.
            item.setText(_HAND_COLUMN, self._rows[question][_HAND_COLUMN])
        self._send(self._editor.type_in, question, text)


def _text(hand: Challenge, variant: Variant) -> str:
    cards = hand_text(hand.ranks, "  ")
    has_usual_target = hand.target == variant.rules.target and not variant.deck.targets
    return cards if has_usual_target else f"{cards} = {hand.target}"
