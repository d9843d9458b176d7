"""Where an answer is given: the line that it is written on, and the row of keys."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFontMetrics, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from cal24_gui.core.arithmetic import EXTRAS, number_text
from cal24_gui.core.expression import Step
from cal24_gui.core.rules import Rules
from cal24_gui.paper.typeset import sized_font
from cal24_gui.play.modes.attempt import Attempt
from cal24_gui.play.modes.mode import Mode
from cal24_gui.play.round.clicking import BACKSPACE, accepts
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
from cal24_gui.ui.widgets.keyboard import DirectEdit
from cal24_gui.ui.widgets.labels import PhraseLabel
from cal24_gui.words.language import tr
from cal24_gui.words.notation import joined, phrase, stacked

_GAP = "\u2003"


class AnswerLine(QFrame):
    """A real line edit, so that pasting and selecting work as they do elsewhere."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("answer")
        self.edit = _Edit()
        self.value = PhraseLabel("value", wrap=False)
        self.steps = PhraseLabel("done", wrap=False)
        self.steps.setMinimumWidth(1)
        self._steps: list[Step] = []
        layout = row(self.steps, (self.edit, 1), self.value, gap=20)
        layout.setContentsMargins(16, 2, 16, 2)
        self.setLayout(layout)

    def scale_to(self, height: int) -> None:
        """At 0 the line is out of sight, and still takes the keyboard."""
        self.setFixedHeight(height)
        self.edit.max_pixels = max(15, height // 2)
        self.edit.fit()

    def show_round(self, now: Round | None, live: bool) -> None:
        text = now.text if now else ""
        if text != self.edit.text():  # Otherwise the cursor would jump.
            self.edit.setText(text)
        self.edit.setReadOnly(not live)
        self._steps = now.steps if now else []
        prompt = live and not self._steps
        self.edit.setPlaceholderText(tr("Click the cards, or type") if prompt else "")
        so_far = now.so_far if now and live else None
        value = number_text(so_far) if so_far else ""
        said = phrase(tr("so far {value}"), value=stacked(value))
        self.value.setText(said if 0 < len(value) < 20 else "")
        self._show_steps()
        self.edit.fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_steps()

    def _show_steps(self) -> None:
        """Shows the latest that fit, with room left to write the next."""
        room = self.width() * (0.9 if self.edit.isReadOnly() else 0.55)
        width = QFontMetrics(sized_font(20, bold=True)).horizontalAdvance
        shown = [phrase(tr("{step};"), step=step) for step in self._steps]
        if shown and self.edit.isReadOnly() and not self.edit.text():
            shown[-1] = phrase("{step}", step=self._steps[-1])  # Nothing more can follow it.
        while len(shown) > 1 and width(_GAP.join(shown)) > room:
            del shown[0]
        cut = ["…"] if len(shown) < len(self._steps) else []
        self.steps.setText(joined([*cut, *shown], _GAP))
        self.steps.setVisible(bool(shown))


class _Edit(DirectEdit):
    def __init__(self) -> None:
        super().__init__()
        self.max_pixels = 28
        self.setAccessibleName(tr("Your answer"))

    def fit(self) -> None:
        """Long answers get smaller type rather than run out of sight."""
        text, largest = self.text(), self.max_pixels
        needed = QFontMetrics(sized_font(largest, bold=True)).horizontalAdvance(text) + 16
        pixels = min(largest, largest * self.width() // needed) if text else largest * 2 // 3
        self.setFont(sized_font(max(15, pixels), bold=bool(text)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def event(self, event: QEvent) -> bool:
        # Leave undo and redo to the menu: the round's history covers clicks as well as typing.
        keys = QKeySequence.StandardKey
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and (event.matches(keys.Undo) or event.matches(keys.Redo))
        ):
            return False
        return super().event(event)


class Pad(QWidget):
    def __init__(self, mode: Mode, send: Callable[..., None]) -> None:
        super().__init__()
        self.keys: dict[str, QPushButton] = {}
        for symbol, name in _key_names().items():
            self.keys[symbol] = button(symbol, partial(send, mode.press, symbol), "key")
            self.keys[symbol].setAccessibleName(name)
        self.equals = button("=", partial(send, mode.submit), "key")
        self.equals.setAccessibleName(tr("Check my answer"))
        erase = partial(send, mode.press, BACKSPACE)
        backspace = GlyphButton(backspace_sign(), tr("Backspace"), erase, "key")
        undo, redo = partial(send, mode.undo), partial(send, mode.redo)
        self.undo = GlyphButton(arrow_sign(-1), tr("Undo"), undo, "key")
        self.redo = GlyphButton(arrow_sign(1), tr("Redo"), redo, "key")
        self._clear = button(tr("Clear"), partial(send, mode.clear), "key-word")
        self._undo_in_words = button(tr("Undo"), undo, "key-word")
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

    def show_keys(self, rules: Rules, merging: bool, only_sums: bool) -> None:
        """Shows only those that the rules and the way of playing use."""
        for symbol in "×÷":
            self.keys[symbol].setVisible(not only_sums)
        for symbol in EXTRAS:
            self.keys[symbol].setVisible(symbol in rules.extra_operators)
        for key in self._for_writing:
            key.setVisible(not merging)
        self._undo_in_words.setVisible(merging)

    def show_attempt(self, live: Attempt | None) -> None:
        """Keys that cannot come next are off, except when merging, where a nudge explains."""
        now = live.round if live else None
        lit = live.coaching.next_symbol if live else ""
        for symbol, key in self.keys.items():
            key.setEnabled(bool(now and (now.merging or accepts(now, symbol))))
            role = "key-lit" if symbol == lit else "key"
            set_role(key, "key-down" if now and symbol == now.symbol else role)
        self.equals.setEnabled(bool(now and now.may_be_judged))
        self._clear.setEnabled(bool(now and (now.text or now.merges)))
        for key in (self.undo, self._undo_in_words):
            key.setEnabled(bool(live and live.timeline.can_move(-1)))
        self.redo.setEnabled(bool(live and live.timeline.can_move(1)))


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
