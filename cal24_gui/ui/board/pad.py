"""The row of keys. One that cannot come next is dimmed, and none ever moves."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cal24_gui.core.arithmetic import BINARY, EXTRAS
from cal24_gui.paper.typeset import sized_font
from cal24_gui.play.modes.mode import Mode
from cal24_gui.play.round.clicking import accepts, is_miss
from cal24_gui.ui.widgets.controls import OnceButton, button, row, set_role
from cal24_gui.words.language import tr


class Pad(QWidget):
    def __init__(self, mode: Mode, send: Callable[..., None]) -> None:
        super().__init__()
        self._mode = mode
        self.keys = {
            sign: button(sign, partial(send, mode.press, sign), "key") for sign in _names()
        }
        for sign, name in _names().items():
            self.keys[sign].setAccessibleName(name)
        self.undo = OnceButton(tr("Undo"), partial(send, mode.undo), "key")
        self.start_again = button(tr("Start again"), partial(send, mode.start_again), "key")
        keys = *self.keys.values(), self.undo, self.start_again
        for key in keys:
            key.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(row(*((key, 1) for key in keys), gap=6))

    def draw(self) -> None:
        mode, live = self._mode, self._mode.live
        now = live.round if live else None
        lit = mode.pointed or (live.coaching.next_symbol if live else "")
        waiting = now.keys[-1] if now and now.keys and not now.typed else None
        for sign, key in self.keys.items():
            key.setVisible(sign not in EXTRAS or sign in mode.variant.rules.extra_operators)
            key.setEnabled(bool(now and accepts(now, sign)))
            if sign == waiting and sign in BINARY:
                set_role(key, "key-down")
            else:
                set_role(key, "key-lit" if sign == lit and key.isEnabled() else "key")
        self.undo.setEnabled(bool(live and live.timeline.can_move(-1)))
        self.start_again.setEnabled(bool(now and (now.text or now.merges)))
        set_role(self.start_again, "key-urged" if now and is_miss(now) else "key")

    def resizeEvent(self, event: QResizeEvent) -> None:
        for key in self.keys.values():
            key.setFont(sized_font(0.52 * self.height(), bold=True))
        for key in (self.undo, self.start_again):
            key.setFont(sized_font(max(13, 0.26 * self.height())))
            key.setMinimumWidth(key.fontMetrics().horizontalAdvance(key.text()) + 16)


def _names() -> dict[str, str]:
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
