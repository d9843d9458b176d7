"""A section's questions. The selected one can be swapped, typed in, moved or removed."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from cal24_gui.core.cards import hand_text
from cal24_gui.core.challenge import Challenge
from cal24_gui.core.presets import Game, typed_challenge
from cal24_gui.game.sheets import editing
from cal24_gui.game.sheets.editing import Spot
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.widgets.choices import combo
from cal24_gui.ui.widgets.controls import STRETCH, button, column, row
from cal24_gui.ui.words.sheet import form_name
from cal24_gui.ui.words.techniques import short_name
from cal24_gui.ui.worksheets.desk import Desk

_HAND = 1


class QuestionList(QWidget):
    def __init__(self, desk: Desk, random: Random) -> None:
        super().__init__()
        self._desk, self._random = desk, random
        self._section = 0
        self._rows: list[list[str]] = []
        self.form = combo({}, None, lambda: self.show_section(self._section))
        self.form.setAccessibleName(tr("Versions"))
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
            column(self.form, (self.list, 1), row(*self._buttons, STRETCH, gap=4), gap=4)
        )

    @property
    def _spot(self) -> Spot:
        return Spot(
            self._section, max(0, self.form.currentIndex()), max(0, self.list.currentIndex().row())
        )

    def show_section(self, place: int) -> None:
        sheet, self._section = self._desk.sheet, place
        self._name_forms([form_name(sheet, form) for form in range(sheet.form_count)])
        section, selected = sheet.sections[place], self._spot.place
        hands = section.forms[self._spot.form] if section.forms else ()
        before = sum(len(each.forms[0]) for each in sheet.sections[:place] if each.forms)
        rows = [
            [
                str(number),
                _text(hand, section.game),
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

    def _name_forms(self, names: list[str]) -> None:
        if names != [self.form.itemText(i) for i in range(self.form.count())]:
            with QSignalBlocker(self.form):
                self.form.clear()
                self.form.addItems(names)
        self.form.setVisible(len(names) > 1)

    def _select(self, place: int) -> None:
        if 0 <= place < len(self._rows):
            self.list.setCurrentIndex(self.list.model().index(place, 0))

    def _swap(self) -> None:
        spot = self._spot
        self._desk.edit(lambda sheet, pulse: editing.swapped(sheet, spot, self._random, pulse))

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
        text, game = item.text(_HAND), self._desk.sheet.sections[spot.section].game
        with QSignalBlocker(self.list):  # the sheet says what stands there
            item.setText(_HAND, self._rows[spot.place][_HAND])
        self._desk.edit(
            lambda sheet, pulse: editing.typed_in(
                sheet, spot, typed_challenge(text, game), self._random, pulse
            )
        )


def _text(hand: Challenge, game: Game) -> str:
    cards = hand_text(hand.ranks, "  ")
    return (
        cards
        if hand.target == game.rules.target and not game.deck.targets
        else f"{cards} = {hand.target}"
    )
