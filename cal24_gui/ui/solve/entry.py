"""Where a hand is entered, by clicking ranks or by typing."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QLineEdit, QWidget

from cal24_gui.core.answers.checker import own_cards
from cal24_gui.core.cards import Card, Challenge, hand_text, read_hand, read_target, split_target
from cal24_gui.core.presets import Variant, variant_of
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.rules import MAX_CARDS, Hand, card_value, card_values
from cal24_gui.ui import theme
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.solve.tray import Tray
from cal24_gui.ui.widgets.controls import STRETCH, button, column, framed, label, lead_focus, row
from cal24_gui.ui.widgets.glyph_button import GlyphButton, backspace_sign
from cal24_gui.ui.widgets.keyboard import DirectEdit
from cal24_gui.ui.widgets.rules_menu import RulesMenu
from cal24_gui.words.language import tr


class HandEntry(QFrame):
    edited = Signal()
    entered = Signal()  # Enter was pressed

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.rules = RulesMenu(settings)
        self.rules.picked.connect(self._pick_rules)
        self._settings = settings
        self._usual = settings.variant
        settings.changed.connect(self._follow_rules)
        self.tray = Tray()
        self.tray.pressed.connect(self._remove)
        self.field = DirectEdit(placeholderText=tr("Type the cards, such as 3 8 8 9"))
        self.field.setAccessibleName(tr("Cards"))
        self.field.setFont(theme.spaced(self.field.font()))
        self.target = QLineEdit(maxLength=12)
        self.target.setAccessibleName(tr("Target"))
        self.target.setFixedWidth(92)
        self.field.textChanged.connect(self._end_visit)
        self.field.textChanged.connect(self._take_target)
        for field in (self.field, self.target):
            field.textChanged.connect(self._changed)
            field.returnPressed.connect(self.entered)
        self._keys = column(gap=4)
        self._keypad = framed(self._keys, "")
        self._key_rows: list[QWidget] = []
        erase = GlyphButton(backspace_sign(), tr("Remove the last card"), self._remove, "rank")
        erase.setFixedWidth(40)
        fields = row((self.field, 1), erase, gap=6)
        goal = row(STRETCH, label(tr("make"), "muted"), self.target, self.rules, gap=6)
        self._top = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        self._top.addLayout(fields, 1)
        self._top.addLayout(goal)
        self._top.setSpacing(8)
        self._body = QGridLayout(self)
        self._body.setContentsMargins(10, 10, 10, 10)
        self._body.setSpacing(8)
        self._body.addLayout(self._top, 0, 1)
        self._body.setColumnStretch(0, 1)
        self._body.setColumnStretch(1, 2)
        self._wide: bool | None = None
        self._fit(wide=False)
        lead_focus(self, self.field)
        self.set_variant(settings.variant)

    @property
    def variant(self) -> Variant:
        return self.rules.shown

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit(wide=self.width() > 820)

    def _fit(self, wide: bool) -> None:
        """In a narrow window the fields take two lines, and the ranks go under the cards too."""
        if wide != self._wide:
            self._wide = wide
            if wide:
                self._top.setDirection(QBoxLayout.Direction.LeftToRight)
                self._body.addWidget(self.tray, 0, 0, 2, 1)
                self._body.addWidget(self._keypad, 1, 1, 1, 1)
            else:
                self._top.setDirection(QBoxLayout.Direction.TopToBottom)
                self._body.addWidget(self.tray, 0, 0, 1, 1)
                self._body.addWidget(self._keypad, 1, 0, 1, 2)

    def set_variant(self, variant: Variant) -> None:
        self.rules.show_variant(variant)
        for old in self._key_rows:
            old.hide()
            old.deleteLater()
        ranks = sorted(variant.deck.ranks, key=lambda rank: (rank < 0, abs(rank)))
        cards = variant.deck.with_suits(tuple(ranks))
        across = len(ranks) // 2 if ranks[-1] < 0 else 14
        keys = [button(card.name, partial(self._add, card.rank), "rank") for card in cards]
        self._key_rows = [QWidget() for _ in range(0, len(keys), across)]
        for number, holder in enumerate(self._key_rows):
            holder.setLayout(row(*keys[number * across : (number + 1) * across], gap=3))
            self._keys.addWidget(holder)
        for before, after in zip([self.rules, *keys], keys, strict=False):
            self.setTabOrder(before, after)
        with QSignalBlocker(self.target):
            self.target.setText(str(variant.rules.target))
        self._changed()

    def enter(self, challenge: Challenge) -> None:
        """Shows a hand from another page under its own rules, until other cards are entered."""
        with QSignalBlocker(self.field):
            self.field.setText(hand_text(challenge.ranks))
        with QSignalBlocker(self):
            self.set_variant(variant_of(challenge, self._usual))
            self.target.setText(str(challenge.target))
        self.edited.emit()

    def allow_fractions(self) -> None:
        """For this hand alone, so that a child's game in Play stays as it is."""
        target = self.target.text()
        with QSignalBlocker(self):
            self.set_variant(
                replace(self.variant, rules=replace(self.variant.rules, whole_steps=False))
            )
            self.target.setText(target)
        self.entered.emit()

    def challenge(self) -> Challenge:
        """The hand and target as entered. Raises Refusal if they cannot be solved as they are."""
        target = read_target(self.target.text())
        rules, ranks = replace(self.variant.rules, target=target), self.ranks()
        card_values(ranks, rules)
        return Challenge(self.variant.deck.with_suits(ranks), rules)

    def ranks(self) -> Hand:
        return own_cards(self.answer) or self._typed_hand()

    @property
    def answer(self) -> str:
        """The text, if it is a calculation rather than a hand."""
        try:
            self._typed_hand()
        except Refusal:
            return self.field.text() if own_cards(self.field.text()) else ""
        return ""

    def _typed_hand(self) -> Hand:
        deck = self.variant.deck
        return read_hand(split_target(self.field.text())[0], deck.size, deck.ranks)

    def _pick_rules(self, variant: Variant) -> None:
        self._settings.variant = variant
        self._end_visit()

    def _follow_rules(self) -> None:
        if self._settings.variant != self._usual:
            self._usual = self._settings.variant
            self.set_variant(self._usual)

    def _end_visit(self) -> None:
        if self.variant != self._usual:
            self.set_variant(self._usual)

    def _readable_ranks(self) -> Hand:
        try:
            return self.ranks()
        except Refusal:
            return ()

    def _take_target(self, text: str) -> None:
        if (typed := split_target(text)[1]) and not self.answer:
            self.target.setText(typed)

    def _changed(self) -> None:
        cards = self.variant.deck.with_suits(self._readable_ranks()[:MAX_CARDS])
        self.tray.show_cards([(card, self._value(card)) for card in cards], self.variant.deck.size)
        self.edited.emit()

    def _value(self, card: Card) -> int:
        return card_value(card.rank, self.variant.rules)

    def _add(self, rank: int) -> None:
        """After a full hand, a click starts the next."""
        ranks = self._readable_ranks()
        self._write((*ranks, rank) if len(ranks) < self.variant.deck.size else (rank,))

    def _remove(self, place: int = -1) -> None:
        ranks = list(self._readable_ranks())
        if ranks:
            del ranks[place]
        self._write(tuple(ranks))

    def _write(self, ranks: Hand) -> None:
        more_to_come = 0 < len(ranks) < self.variant.deck.size
        self.field.setText(hand_text(ranks) + (" " if more_to_come else ""))
