"""The dialog for house rules."""

from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from cal24_gui.core.presets import Deck, Variant
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.rules import FACES, MAX_CARDS, MAX_TARGET, MIN_CARDS, Rules
from cal24_gui.ui import theme
from cal24_gui.ui.dialogs.dialog import Dialog
from cal24_gui.ui.widgets.controls import STRETCH, column, label, row
from cal24_gui.ui.widgets.fields import combo, spin
from cal24_gui.words.language import tr
from cal24_gui.words.reasons import refusal_text
from cal24_gui.words.rules import pack_titles


class CustomRules(Dialog):
    def __init__(self, variant: Variant, parent: QWidget) -> None:
        super().__init__(tr("Custom rules"), parent)
        rules, deck = variant.rules, variant.deck
        low, high = deck.targets or (rules.target, rules.target)
        self.pack = combo(pack_titles(), deck.pack, self._review)
        sizes = {n: str(n) for n in range(MIN_CARDS, MAX_CARDS + 1)}
        self.count = combo(sizes, deck.size, self._review)
        faces = {None: tr("11, 12 and 13"), 10: tr("all 10"), 1: tr("all 1")}
        self.faces = combo(faces, rules.face_value, self._review)
        self.target = spin(0, MAX_TARGET, low, self._review)
        self.drawn = self._box(tr("or any up to"), bool(deck.targets))
        self.highest = spin(0, MAX_TARGET, high, self._review)
        self.highest.setAccessibleName(tr("Highest target"))
        self.whole = self._box(
            tr("Whole steps: no fractions, nothing below zero"), rules.whole_steps
        )
        self.any_cards = self._box(tr("Cards may be left out"), not rules.use_all_cards)
        self.red = self._box(tr("Red cards are negative"), deck.red_is_negative)
        self.either = self._box(tr("The target's negative counts too"), rules.either_sign)
        names = {"^": tr("Powers ^"), "√": tr("Roots √"), "!": tr("Factorials !")}
        self.extras = {s: self._box(name, s in rules.extra_operators) for s, name in names.items()}
        self.problem = label(role="warning", wrap=True)

        form = QFormLayout()
        form.setSpacing(theme.GAP)
        form.addRow(tr("Deck"), self.pack)
        form.addRow(tr("Cards in a hand"), self.count)
        form.addRow(tr("J, Q and K count as"), self.faces)
        form.addRow(tr("Target"), row(self.target, self.drawn, self.highest))
        self.target.setAccessibleName(tr("Target"))
        options = column(
            self.whole,
            self.any_cards,
            self.red,
            self.either,
            row(*self.extras.values(), STRETCH),
            gap=4,
        )
        self._use = self.lay_out(tr("Use these rules"), form, options, self.problem)
        self._review()

    def variant(self) -> Variant:
        target = self.target.value()
        extras = "".join(symbol for symbol, box in self.extras.items() if box.isChecked())
        faces = self.faces.currentData() if self.faces.isEnabled() else None
        rules = Rules(
            target,
            self.whole.isChecked(),
            not self.any_cards.isChecked(),
            extras,
            faces,
            self.either.isChecked(),
        )
        low, high = sorted((target, self.highest.value()))
        targets = (low, high) if self.drawn.isChecked() else None
        return Variant(
            rules,
            Deck(
                self.pack.currentData(),
                self.count.currentData(),
                targets,
                self.red.isEnabled() and self.red.isChecked(),
            ),
        )

    def _box(self, text: str, checked: bool) -> QCheckBox:
        box = QCheckBox(text)
        box.setChecked(checked)
        box.toggled.connect(self._review)
        return box

    def _review(self) -> None:
        cards = Deck(self.pack.currentData()).cards
        self.faces.setEnabled(any(card.suit and card.rank in FACES for card in cards))
        self.red.setEnabled(bool(cards[0].suit))
        self.highest.setEnabled(self.drawn.isChecked())
        try:
            self.variant()
            self.problem.clear()
        except Refusal as refusal:
            self.problem.setText(refusal_text(refusal))
        self._use.setEnabled(not self.problem.text())
