"""The row of keys under the answer. Those that cannot come next are off."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from cal24_gui.core.arithmetic import EXTRAS
from cal24_gui.core.rules import Rules
from cal24_gui.game.round.clicking import BACKSPACE, accepts
from cal24_gui.game.round.moves import Clear, Move, Press, Submit, Travel
from cal24_gui.game.round.timeline import Timeline
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.widgets.controls import button, row, set_role
from cal24_gui.ui.widgets.glyph_button import GlyphButton, arrow_sign, backspace_sign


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
        self._clear = button(tr("Clear"), partial(play, Clear()))
        self._clear.setMinimumHeight(52)
        keys = [*self.keys.values(), self.equals, backspace, self.undo, self.redo]
        self.keys[BACKSPACE] = backspace
        self.setLayout(row(*[(key, 1) for key in keys], self._clear, gap=6))

    def show_keys(self, rules: Rules, merging: bool) -> None:
        for symbol in EXTRAS:
            self.keys[symbol].setVisible(symbol in rules.extra_operators)
        for symbol in "()":
            self.keys[symbol].setVisible(not merging)

    def show_timeline(self, timeline: Timeline | None) -> None:
        """None while no moves are taken."""
        now = timeline.now if timeline else None
        down = now.symbol if now else ""
        for symbol, key in self.keys.items():
            key.setEnabled(bool(now and accepts(now, symbol)))
            set_role(key, "key-down" if symbol == down else "key")
        self.equals.setEnabled(bool(now and now.may_be_judged))
        self._clear.setEnabled(bool(now and (now.text or now.merges)))
        self.undo.setEnabled(bool(timeline and timeline.can_move(-1)))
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
