"""A section's questions. The selected one can be swapped, typed in, moved or removed."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from cal24_gui.core.cards import Challenge, hand_text
from cal24_gui.core.presets import Variant, typed_challenge
from cal24_gui.teach import editing
from cal24_gui.teach.editing import Spot
from cal24_gui.ui.widgets.choices import combo
from cal24_gui.ui.widgets.controls import STRETCH, button, column, row
from cal24_gui.ui.worksheets.desk import Desk
from cal24_gui.words.language import tr
from cal24_gui.words.sheet import printing_name
from cal24_gui.words.techniques import short_name

_HAND = 1


class QuestionList(QWidget):
    def __init__(self, desk: Desk, random: Random) -> None:
        super().__init__()
        self._desk, self._random = desk, random
        self._section = 0
        self._rows: list[list[str]] = []
        self.printing = combo({}, None, lambda: self.show_section(self._section))
        self.printing.setAccessibleName(tr("Versions"))
        self.list = QTreeWidget(columnCount=3)
        self.list.setRootIsDecorated(False)
        self.list.setHeaderHidden(True)
        self.list.setAccessibleName(tr("Questions"))
        self.list.setMinimumHeight(130)
        self.list.setEditTriggers(self.list.EditTrigger.NoEditTriggers)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self.list.setColumnWidth(_HAND, 130)
        self.list.itemActivated.connect(self._type_in)
        self.list.itemChanged.connect(self._typed)
        acts: dict[str, Callable[[], object]] = {
            tr("Swap"): self._swap,
            tr("Edit"): self._type_in,
            "↑": lambda: self._move(-1),
            "↓": lambda: self._move(1),
            tr("Remove"): lambda: desk.change(editing.removed(desk.sheet, self._spot)),
        }
        self._buttons = [button(text, act, "small") for text, act in acts.items()]
        self._buttons[2].setAccessibleName(tr("Move up"))
        self._buttons[3].setAccessibleName(tr("Move down"))
        self.setLayout(
            column(self.printing, (self.list, 1), row(*self._buttons, STRETCH, gap=4), gap=4)
        )

    @property
    def _spot(self) -> Spot:
        return Spot(
            self._section,
            max(0, self.printing.currentIndex()),
            max(0, self.list.currentIndex().row()),
        )

    def show_section(self, place: int) -> None:
        sheet, self._section = self._desk.sheet, place
        self._name_printings(
            [printing_name(sheet, printing) for printing in range(sheet.printing_count)]
        )
        section, selected = sheet.sections[place], self._spot.place
        hands = section.printings[self._spot.printing] if section.printings else ()
        before = sum(len(each.printings[0]) for each in sheet.sections[:place] if each.printings)
        rows = [
            [
                str(number),
                _text(hand, section.variant),
                short_name(self._desk.techniques.get(hand.key)),
            ]
            for number, hand in enumerate(hands, before + 1)
        ]
        if rows != self._rows:
            self._rows = rows
            items = list(map(QTreeWidgetItem, rows))
            for item in items:
                item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
            self.list.clear()
            self.list.addTopLevelItems(items)
            self._select(min(selected, len(rows) - 1))
        for each in self._buttons:
            each.setEnabled(bool(hands))
        self._buttons[-1].setEnabled(len(hands) > 1)

    def _name_printings(self, names: list[str]) -> None:
        if names != [self.printing.itemText(i) for i in range(self.printing.count())]:
            with QSignalBlocker(self.printing):
                self.printing.clear()
                self.printing.addItems(names)
        self.printing.setVisible(len(names) > 1)

    def _select(self, place: int) -> None:
        if 0 <= place < len(self._rows):
            self.list.setCurrentIndex(self.list.model().index(place, 0))

    def _swap(self) -> None:
        spot = self._spot
        self._desk.edit(
            lambda sheet, check_cancelled: editing.swapped(
                sheet, spot, self._random, check_cancelled
            )
        )

    def _move(self, by: int) -> None:
        spot = self._spot
        if 0 <= spot.place + by < len(self._rows):
            self._desk.change(editing.moved(self._desk.sheet, spot, by))
            self._select(spot.place + by)

    def _type_in(self) -> None:
        item = self.list.currentItem()
        if item and self.list.state() != self.list.State.EditingState:
            self.list.editItem(item, _HAND)

    def _typed(self, item: QTreeWidgetItem) -> None:
        spot = self._spot._replace(place=self.list.indexOfTopLevelItem(item))
        text, variant = item.text(_HAND), self._desk.sheet.sections[spot.section].variant
        with QSignalBlocker(self.list):  # the sheet says what stands there
            item.setText(_HAND, self._rows[spot.place][_HAND])
        self._desk.edit(
            lambda sheet, check_cancelled: editing.typed_in(
                sheet, spot, typed_challenge(text, variant), self._random, check_cancelled
            )
        )


def _text(hand: Challenge, variant: Variant) -> str:
    cards = hand_text(hand.ranks, "  ")
    return (
        cards
        if hand.target == variant.rules.target and not variant.deck.targets
        else f"{cards} = {hand.target}"
    )
