"""The finished steps, the expression that is being written, and its value so far."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFontMetrics, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QFrame

from cal24_gui.core.arithmetic import number_text
from cal24_gui.core.expression import Step
from cal24_gui.paper.typeset import sized_font
from cal24_gui.play.round.round import Round
from cal24_gui.ui.widgets.controls import label, row
from cal24_gui.ui.widgets.keyboard import DirectEdit
from cal24_gui.ui.widgets.labels import PhraseLabel
from cal24_gui.words.language import tr
from cal24_gui.words.notation import joined

_GAP = "\u2003\u2002"


class AnswerLine(QFrame):
    """A real line edit, so that pasting and selecting work as they do elsewhere."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("answer")
        self.edit = _Edit()
        self.value = label(role="value")
        self.steps = PhraseLabel("done", wrap=False)
        self.steps.setMinimumWidth(1)
        self._steps: list[Step] = []
        layout = row(self.steps, (self.edit, 1), self.value, gap=20)
        layout.setContentsMargins(16, 2, 16, 2)
        self.setLayout(layout)

    def scale_to(self, height: int) -> None:
        """At 0 it is out of sight, and still takes the keyboard."""
        self.setFixedHeight(height)
        self.edit.largest = max(15, height // 2)
        self.edit.fit()

    def show_round(self, now: Round | None, live: bool) -> None:
        text = now.text if now else ""
        if text != self.edit.text():  # or the cursor would jump
            self.edit.setText(text)
        self.edit.setReadOnly(not live)
        self._steps = now.steps if now else []
        prompt = live and not self._steps
        self.edit.setPlaceholderText(tr("Click the cards, or type") if prompt else "")
        value = number_text(so_far) if now and live and (so_far := now.so_far) else ""
        self.value.setText(tr("so far {value}").format(value=value) if 0 < len(value) < 20 else "")
        self._show_steps()
        self.edit.fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_steps()

    def _show_steps(self) -> None:
        """The latest that fit, with room left to write the next."""
        room = self.width() * (0.9 if self.edit.isReadOnly() else 0.55)
        width = QFontMetrics(sized_font(20, bold=True)).horizontalAdvance
        shown: list[object] = list(self._steps)
        while len(shown) > 1 and width(_GAP.join(map(str, shown))) > room:
            del shown[0]
        cut = ["…"] if len(shown) < len(self._steps) else []
        self.steps.setText(joined([*cut, *shown], _GAP))
        self.steps.setVisible(bool(shown))


class _Edit(DirectEdit):
    def __init__(self) -> None:
        super().__init__()
        self.largest = 28  # pixels
        self.setAccessibleName(tr("Your answer"))

    def fit(self) -> None:
        """Long answers get smaller type rather than run out of sight."""
        needed = (
            QFontMetrics(sized_font(self.largest, bold=True)).horizontalAdvance(self.text()) + 16
        )
        pixels = max(15, min(self.largest, self.largest * self.width() // needed))
        if not self.text():
            pixels = max(15, self.largest * 2 // 3)
        self.setFont(sized_font(pixels, bold=bool(self.text())))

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
