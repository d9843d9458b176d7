"""The line where the expression stands, with its value so far."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QFrame, QLineEdit

from cal24_gui.core.arithmetic import number_text
from cal24_gui.game.round.merging import Merging
from cal24_gui.game.round.round import Round
from cal24_gui.ui import theme
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.widgets.controls import label, row


class AnswerLine(QFrame):
    """A real line edit, so that pasting, selecting and input methods work as they do elsewhere."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("answer")
        self.setFixedHeight(60)
        self.edit = _Edit()
        self.value = label(role="value")
        layout = row((self.edit, 1), self.value)
        layout.setContentsMargins(16, 2, 16, 2)
        self.setLayout(layout)

    def show_round(self, now: Round | None, live: bool) -> None:
        text = _steps_text(now) if isinstance(now, Merging) else now.answer if now else ""
        if text != self.edit.text():  # or the cursor would jump, and an input method be cut short
            self.edit.setText(text)
        typed = live and not isinstance(now, Merging)
        self.edit.setReadOnly(not typed)
        prompt = tr("Click the cards, or type") if typed else tr("Your steps appear here")
        self.edit.setPlaceholderText(prompt if live else "")
        value = number_text(so_far) if now and live and (so_far := now.so_far) else ""
        self.value.setText(tr("so far {value}").format(value=value) if 0 < len(value) < 20 else "")
        self.edit.fit()


def _steps_text(now: Merging) -> str:
    started = now.digits
    if now.chosen is not None and now.symbol:
        started = f"{number_text(now.piles[now.chosen].value)} {now.symbol} {now.digits}"
    return "      ".join([*map(str, now.steps), started]).strip()


class _Edit(QLineEdit):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Your answer"))
        self.setInputMethodHints(Qt.InputMethodHint.ImhPreferLatin)

    def fit(self) -> None:
        """Long answers get smaller type rather than run out of sight."""
        needed = QFontMetrics(theme.font(28, bold=True)).horizontalAdvance(self.text()) + 16
        pixels = max(15, min(28, 28 * self.width() // needed)) if self.text() else 18
        self.setFont(theme.font(pixels, bold=bool(self.text())))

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
