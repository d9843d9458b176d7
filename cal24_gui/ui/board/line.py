"""The line that shows the expression as it is built, and takes typing."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QCheckBox, QFrame

from cal24_gui.core.arithmetic import number_text
from cal24_gui.paper.typeset import sized_font
from cal24_gui.play.modes.mode import Mode
from cal24_gui.play.round.clicking import is_miss
from cal24_gui.play.round.round import Round
from cal24_gui.ui import theme
from cal24_gui.ui.widgets.controls import announce, row, set_role
from cal24_gui.ui.widgets.keyboard import DirectEdit, SharedUndo
from cal24_gui.ui.widgets.labels import PhraseLabel
from cal24_gui.words.language import tr
from cal24_gui.words.notation import equation, joined, phrase, stacked

_GAP = " " * 6


class Line(QFrame):
    def __init__(self, set_auto_brackets: Callable[[bool], None]) -> None:
        super().__init__()
        self.setObjectName("line")
        self.steps = PhraseLabel(wrap=False)
        self.steps.setMinimumWidth(1)
        self.edit = _Edit()
        self.total = PhraseLabel(wrap=False)
        self.auto_brackets = QCheckBox(tr("Brackets for me"))
        self.auto_brackets.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.auto_brackets.setToolTip(tr("Works out each step as you click it. Starts again."))
        self.auto_brackets.clicked.connect(set_auto_brackets)
        self._steps: list[object] = []
        self._steps_share = 1.0
        layout = row(self.steps, (self.edit, 1), self.total, self.auto_brackets, gap=10)
        layout.setContentsMargins(14, 0, 8, 0)
        self.setLayout(layout)

    def draw(self, mode: Mode) -> None:
        """A win shows its steps. Until then, results that the line does not use stand first."""
        now = mode.attempt.shown if mode.attempt else None
        live, answer = bool(mode.live), mode.answer
        missed = bool(now and live and is_miss(now))
        set_role(self, "missed" if missed else "live" if live else "")
        self.edit.show_round(None if answer else now, live)
        self.total.setText(_total_text(now, missed) if now and live else "")
        self.total.setVisible(bool(self.total.text()))
        self.auto_brackets.setChecked(now.auto_brackets if now else mode.choices.auto_brackets)
        self.auto_brackets.setVisible(live)
        if answer:
            self._steps = list(answer.steps())
        else:
            self._steps = [equation(result) for result in now.set_aside] if now else []
        self._steps_share = 0.92 if answer else 0.3 if self.edit.text() else 0.6
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """The steps get smaller type to fit, and then the oldest are left out."""
        largest, room = 0.36 * self.height(), self._steps_share * self.width()
        width = QFontMetrics(sized_font(largest)).horizontalAdvance
        shown = list(self._steps)
        while len(shown) > 1 and 0.7 * width(joined(shown, _GAP)) > room:
            del shown[0]
        text = joined(["…", *shown] if len(shown) < len(self._steps) else shown, _GAP)
        self.steps.setText(text)
        self.steps.setFont(sized_font(max(11, largest * min(1, room / max(1, width(text))))))
        self.steps.setVisible(bool(shown))
        self.total.setFont(sized_font(max(15, largest), bold=self.property("role") == "missed"))
        self.edit.fit(self.height() // 2)


def _total_text(now: Round, missed: bool) -> str:
    value = number_text(so_far) if (so_far := now.so_far) else ""
    if not 0 < len(value) < 20:
        return ""
    if missed and "=" not in now.typed:
        return phrase("= {value}", value=stacked(value))
    has_unworked_steps = len(now.used) > 1 and (now.typed or not now.auto_brackets)
    return phrase(tr("so far {value}"), value=stacked(value)) if has_unworked_steps else ""


class _Edit(DirectEdit):
    """A real line edit, so that pasting and selecting work as they do elsewhere."""

    def __init__(self) -> None:
        super().__init__()
        self.card_is_due = False  # An empty box then shows where it will go.
        self._largest = 28
        self.setAccessibleName(tr("Your answer"))
        SharedUndo(self)

    def show_round(self, now: Round | None, live: bool) -> None:
        line = now.line if now else ""
        if line != self.text():  # Otherwise the cursor would jump.
            self.setText(line)
            announce(self, line)
        self.setReadOnly(not live)
        is_blank = bool(now and live and not now.merges)
        self.setPlaceholderText(tr("Click the cards, or type") if is_blank else "")
        self.card_is_due = bool(live and now and line and now.is_sound and not now.parse().operand)
        self.update()

    def fit(self, largest: int) -> None:
        """A long line gets smaller type rather than run out of view."""
        self._largest, text = largest, self.text()
        needed = QFontMetrics(sized_font(largest, bold=True)).horizontalAdvance(text) + 2 * largest
        pixels = min(largest, largest * self.width() // needed) if text else largest * 0.6
        self.setFont(sized_font(max(14, pixels), bold=bool(text)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit(self._largest)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.card_is_due:
            side = 1.1 * self.font().pixelSize()
            left = self.fontMetrics().horizontalAdvance(self.text() + " ") + 4
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor(theme.colors().disabled), 1.6, Qt.PenStyle.DashLine))
                painter.drawRoundedRect(QRectF(left, (self.height() - side) / 2, side, side), 5, 5)
