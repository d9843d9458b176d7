"""The row of keys under the answer. Those that cannot come next are off."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from cal24_gui.core.arithmetic import EXTRAS
from cal24_gui.core.rules import Rules
from cal24_gui.core.timeline import Timeline
from cal24_gui.paper.typeset import sized_font
from cal24_gui.play.round.clicking import BACKSPACE, accepts
from cal24_gui.play.round.moves import Clear, Move, Press, Submit, Travel
from cal24_gui.play.round.round import Round
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    GlyphButton,
    arrow_sign,
    backspace_sign,
    button,
    row,
    set_role,
)
from cal24_gui.words.language import tr


class Pad(QWidget):
    def __init__(self, play: Callable[[Move], None]) -> None:
        super().__init__()
        self.keys: dict[str, QPushButton] = {}
        for symbol, name in _key_names().items():
            self.keys[symbol] = button(symbol, partial(play, Press(symbol)), "key")
            self.keys[symbol].setAccessibleName(name)
        self.equals = button("=", partial(play, Submit()), "key")
        self.equals.setAccessibleName(tr("Check my answer"))
        erase = partial(play, Press(BACKSPACE))
        backspace = GlyphButton(backspace_sign(), tr("Backspace"), erase, "key")
        self.undo = GlyphButton(arrow_sign(-1), tr("Undo"), partial(play, Travel(-1)), "key")
        self.redo = GlyphButton(arrow_sign(1), tr("Redo"), partial(play, Travel(1)), "key")
        self._clear = button(tr("Clear"), partial(play, Clear()), "key-word")
        self._undo_in_words = button(tr("Undo"), partial(play, Travel(-1)), "key-word")
        keys = [*self.keys.values(), self.equals, backspace, self.undo, self.redo]
        keys += [self._clear, self._undo_in_words]
        self.keys[BACKSPACE] = backspace
        brackets = self.keys["("], self.keys[")"]
        self._for_writing = *brackets, self.equals, backspace, self.undo, self.redo, self._clear
        self._all = keys
        self.setLayout(row(STRETCH, *[(key, 100) for key in keys], STRETCH, gap=6))

    def scale_to(self, height: int) -> None:
        for key in self._all:
            key.setFixedHeight(height)
            key.setMaximumWidth(round(2.2 * height))
            key.setFont(sized_font(height * (0.3 if key.property("role") == "key-word" else 0.52)))

    def show_keys(self, rules: Rules, merging: bool) -> None:
        """Only those that the way of playing uses."""
        for symbol in EXTRAS:
            self.keys[symbol].setVisible(symbol in rules.extra_operators)
        for key in self._for_writing:
            key.setVisible(not merging)
        self._undo_in_words.setVisible(merging)

    def show_timeline(self, timeline: Timeline[Round] | None, lit: str) -> None:
        """None while no moves are taken. When merging, a key too early gets a word, not silence."""
        now = timeline.now if timeline else None
        for symbol, key in self.keys.items():
            key.setEnabled(bool(now and (now.merging or accepts(now, symbol))))
            role = "key-lit" if symbol == lit else "key"
            set_role(key, "key-down" if now and symbol == now.symbol else role)
        self.equals.setEnabled(bool(now and now.may_be_judged))
        self._clear.setEnabled(bool(now and (now.text or now.merges)))
        for key in (self.undo, self._undo_in_words):
            key.setEnabled(bool(timeline and timeline.can_move(-1)))
        self.redo.setEnabled(bool(timeline and timeline.can_move(1)))


def _key_names() -> dict[str, str]:
    return {
        "+": tr("Plus"),
        "−": tr("Minus"),
        "×": tr("Times"),
        "÷": tr("Divided by"),
        "^": tr("To the power of"),
        "√": tr("Square root"),
        "!": tr("Factorial"),
        "(": tr("Opening bracket"),
        ")": tr("Closing bracket"),
    }
