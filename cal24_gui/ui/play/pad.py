"""The row of keys under the answer. Those that cannot come next are off."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from cal24_gui.core.arithmetic import EXTRAS
from cal24_gui.game.round.merging import Merging
from cal24_gui.game.round.round import BACKSPACE, Timeline
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.widgets.controls import button, row, set_role
from cal24_gui.ui.widgets.glyph_button import GlyphButton, arrow_sign, backspace_sign


class Pad(QWidget):
    def __init__(
        self,
        press: Callable[[str], None],
        submit: Callable[[], None],
        travel: Callable[[int], None],
        clear: Callable[[], None],
    ) -> None:
        super().__init__()
        self.keys: dict[str, QPushButton] = {}
        for symbol, name in _key_names().items():
            self.keys[symbol] = button(symbol, partial(press, symbol), "key")
            self.keys[symbol].setAccessibleName(name)
        self.equals = button("=", submit, "key")
        self.equals.setAccessibleName(tr("Check my answer"))
        backspace = GlyphButton(backspace_sign(), tr("Backspace"), partial(press, BACKSPACE), "key")
        self.undo = GlyphButton(arrow_sign(-1), tr("Undo"), partial(travel, -1), "key")
        self.redo = GlyphButton(arrow_sign(1), tr("Redo"), partial(travel, 1), "key")
        self._clear = button(tr("Clear"), clear)
        self._clear.setMinimumHeight(52)
        keys = [*self.keys.values(), self.equals, backspace, self.undo, self.redo]
        self.keys[BACKSPACE] = backspace
        self.setLayout(row(*[(key, 1) for key in keys], self._clear, gap=6))

    def show_timeline(self, timeline: Timeline | None, live: bool) -> None:
        now, moving = timeline and timeline.now, timeline if live else None
        hidden = set(EXTRAS) - set(now.challenge.rules.extra_operators if now else "")
        down = ""
        if isinstance(now, Merging):
            hidden, down = hidden | {"(", ")"}, now.symbol
        for symbol, key in self.keys.items():
            key.setVisible(symbol not in hidden)
            key.setEnabled(bool(moving and moving.now.accepts(symbol)))
            set_role(key, "key-down" if symbol == down else "key")
        for key in (self.equals, self._clear):
            key.setEnabled(bool(moving and moving.now.answer))
        self.undo.setEnabled(bool(moving and moving.can_move(-1)))
        self.redo.setEnabled(bool(moving and moving.can_move(1)))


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
