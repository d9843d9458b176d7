"""The full-screen view for a projector."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QPushButton, QWidget

from cal24_gui.core.cards import Challenge
from cal24_gui.core.loop import Loop
from cal24_gui.core.solver.solutions import Solution
from cal24_gui.paper.typeset import paint_html, sized_font, typeset
from cal24_gui.play.presenting import Presentation
from cal24_gui.play.round.round import Round
from cal24_gui.ui import theme
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.felt import Felt
from cal24_gui.ui.services.qt_loop import QtLoop
from cal24_gui.ui.widgets.controls import button, column, row
from cal24_gui.ui.widgets.keyboard import letter_of
from cal24_gui.ui.widgets.labels import paint_chip
from cal24_gui.words.game import clock_text
from cal24_gui.words.language import tr
from cal24_gui.words.notation import html_of
from cal24_gui.words.play import presentation_text
from cal24_gui.words.techniques import short_name

_Key = Qt.Key


class Present(QDialog):
    def __init__(
        self,
        services: Services,
        hands: Sequence[Challenge],
        captions: Sequence[str],
        parent: QWidget,
    ) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Present"))
        self.state = state = Presentation(hands)
        self._loop = QtLoop(Loop(state, services.worker, services.world.seconds), self)
        self._captions = captions
        self._drawn_at = state.at
        self.felt = Felt(corner=0)
        self.ways = _Ways()
        self.answer = QLineEdit(placeholderText=tr("Type an answer"))
        self.answer.setAccessibleName(tr("An answer to check"))
        self.answer.returnPressed.connect(self._judge)
        self.answer.textChanged.connect(self._size_answer)
        self.answer.installEventFilter(self)
        self._keys: dict[int | str, Callable[[], None]] = {
            _Key.Key_PageDown: state.onward,
            _Key.Key_PageUp: state.back,
        }
        # Once an answer is begun, these keys belong to it.
        self._idle_keys: dict[int | str, Callable[[], None]] = {
            _Key.Key_Space: state.reveal,
            "H": state.hint,
            "C": state.next_countdown,
            _Key.Key_Left: partial(state.go, -1),
            _Key.Key_Right: partial(state.go, 1),
        }
        self._reveal = self._button("", state.reveal)
        buttons = [
            self._button("←", partial(state.go, -1)),
            self._button(tr("Hint (H)"), state.hint),
            self._reveal,
            self._button(tr("Countdown (C)"), state.next_countdown),
            self._button("→", partial(state.go, 1)),
            self._button(tr("Leave (Esc)"), self.reject),
        ]
        buttons[0].setAccessibleName(tr("Previous hand"))
        buttons[4].setAccessibleName(tr("Next hand"))
        bar = row((self.answer, 1), *buttons, gap=4)
        self.felt.lines.addWidget(self.ways)
        self.felt.lines.addLayout(bar)
        self.setLayout(column(self.felt))
        self.answer.setFocus()
        self._loop.changed.connect(self._draw)
        self._loop.send(state.go, 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        keys = self._keys if self.answer.text() else self._keys | self._idle_keys
        if event.key() == _Key.Key_Escape and self.answer.text():
            self.answer.clear()
            self._loop.send(self.state.judge, "")
            return True
        if act := keys.get(event.key()) or keys.get(letter_of(event)):
            self._loop.send(act)
        return bool(act)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.ways.setFixedHeight(self.height() // 5)
        self.answer.setFixedHeight(max(36, self.height() // 16))
        self._size_answer()

    def _judge(self) -> None:
        self._loop.send(self.state.judge, self.answer.text())
        if self.state.verdict and self.state.verdict.ok:
            self.answer.clear()  # It is on the table now, and the keys are the teacher's again.

    def _size_answer(self) -> None:
        """An answer is for the whole room to read, and the prompt only for the teacher."""
        large = sized_font(max(18, self.height() / 26), bold=True)
        self.answer.setFont(large if self.answer.text() else sized_font(15))

    def _button(self, text: str, act: Callable[[], None]) -> QPushButton:
        made = button(text, partial(self._loop.send, act), "on-felt")
        made.setAutoDefault(False)
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Each button has its key.
        return made

    def _draw(self) -> None:
        state, hand, felt = self.state, self.state.hand, self.felt
        if self._drawn_at != state.at:
            self._drawn_at = state.at
            self.answer.clear()
        felt.show_target(hand.rules)
        lit = state.coaching.lit if state.hinting else ()
        felt.spread.show_round(Round(hand), live=False, lit=lit, big=True)
        felt.level.show_text(f"{state.at + 1} / {len(state.hands)}")
        felt.status.setText(clock_text(ceil(state.seconds_left)) if state.countdown else "")
        left = state.seconds_left / state.countdown if state.countdown else None
        felt.show_time(left, left is not None and state.seconds_left <= 5)
        caption = self._captions[state.at] if self._captions else ""
        felt.message.say(presentation_text(state) or caption, stands_out=True)
        self.ways.show_ways(state.shown[-2:])
        count = f" {state.revealed} / {len(state.ways)}" if state.ways and state.revealed else ""
        self._reveal.setText(tr("Solution (Space)") + count)


class _Ways(QWidget):
    """The last two solutions that were revealed, each with its technique."""

    def __init__(self) -> None:
        super().__init__()
        self.shown: list[Solution] = []

    def show_ways(self, ways: list[Solution]) -> None:
        self.shown = ways
        self.setAccessibleName("; ".join(map(str, ways)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.shown:
            return
        height = self.height() / 2
        large, small = sized_font(0.62 * height, bold=True), sized_font(0.36 * height, bold=True)
        names = [short_name(way.technique) for way in self.shown]
        chip = max(map(QFontMetricsF(small).horizontalAdvance, names)) + 0.5 * height
        widest = max(typeset(html_of(way.tree), large).idealWidth() for way in self.shown)
        widest = min(widest, self.width() - chip - height)
        left = (self.width() - widest - chip - 0.5 * height) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for line, (way, name) in enumerate(zip(self.shown, names, strict=True)):
                color = theme.GOLD if way is self.shown[-1] else theme.ON_FELT
                area = QRectF(left, line * height, widest, height)
                paint_html(painter, area, html_of(way.tree), large, QColor(color))
                box = QRectF(
                    area.right() + 0.5 * height, (line + 0.19) * height, chip, 0.62 * height
                )
                paint_chip(painter, box, name, small, theme.LIGHT)
