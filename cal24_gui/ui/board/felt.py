"""The green table: the target, the cards, and what the game has to say."""

from random import Random

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPaintEvent,
    QRadialGradient,
    QResizeEvent,
    QTextDocument,
    QTextOption,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from cal24_gui.core.rules import Rules, goals
from cal24_gui.paper.typeset import paint_document, sized_font, typeset
from cal24_gui.play.walkthrough import Walkthrough
from cal24_gui.ui import theme
from cal24_gui.ui.board.spread import Spread
from cal24_gui.ui.widgets.controls import announce, column, framed, label, row, set_role
from cal24_gui.ui.widgets.labels import LevelLabel, PhraseLabel
from cal24_gui.words.language import tr
from cal24_gui.words.notation import Phrase, html_of, phrase
from cal24_gui.words.techniques import walkthrough_text


class Felt(QWidget):
    def __init__(self, corner: float = 18) -> None:
        super().__init__()
        self.is_bare = False  # It lies on a larger cloth, which shows through.
        self._corner = corner
        self.setObjectName("felt")

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.is_bare:
            return
        area = QRectF(self.rect())
        light = QRadialGradient(area.center(), max(area.width(), area.height()) * 0.62)
        light.setColorAt(0, QColor(theme.colors().felt))
        light.setColorAt(1, QColor(theme.colors().felt_edge))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(light)
            painter.drawRoundedRect(area, self._corner, self._corner)


class CardTable(Felt):
    """Everything on the felt grows with it."""

    def __init__(self) -> None:
        super().__init__()
        self.level, self.status = LevelLabel(), label()
        self.level.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.status.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight)
        self.status.setSizePolicy(self.level.sizePolicy())
        self.status.setWordWrap(True)
        self.clock = label()
        self.clock.hide()
        self.title = PhraseLabel(wrap=False)
        self.spread = Spread()
        self.message = Bubble()
        self._rules: Rules | None = None
        self._scale = 1.0
        self._time: tuple[float | None, bool] = None, False
        corner = framed(row((self.status, 1), self.clock, gap=0), "")
        corner.setSizePolicy(self.level.sizePolicy())
        top = row((self.level, 1), self.title, (corner, 1))
        self.lines = column(top, (self.spread, 1), self.message, gap=2, margin=8)
        self.setLayout(self.lines)
        # Its parts follow its size, so they must not decide it.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumSize(300, 140)
        self.confetti = Confetti(self)

    def show_target(self, rules: Rules | None) -> None:
        self._rules = rules
        if not rules:
            self.title.setText("")
            return
        number = f"±{rules.target}" if len(goals(rules)) > 1 else str(rules.target)
        big = f"<b style='font-size: {round(44 * self._scale)}px'>{number}</b>"
        self.title.setText(phrase(tr("Make {target}"), target=Phrase(number, big)))

    def show_clock(self, text: str, left: float | None = None, urgent: bool = False) -> None:
        """`left` is the share of the time that remains, which is drawn as a bar along the top."""
        self._time = left, urgent
        self.clock.setText(text)
        self.clock.setVisible(bool(text))
        role = "" if left is None else "clock"
        set_role(self.clock, "urgent" if urgent else role)
        self.update(0, 0, self.width(), 14)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        left, urgent = self._time
        if left is not None:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.ALARM if urgent else theme.GOLD))
                bar = QRectF(18, 4, left * (self.width() - 36), 7 if urgent else 4)
                painter.drawRoundedRect(bar, 2, 2)

    def show_walkthrough(self, walkthrough: Walkthrough, big: bool, text: str = "") -> None:
        frame = walkthrough.frame
        self.show_target(walkthrough.challenge.rules)
        self.spread.show_round(frame.round, False, frame.lit, big)
        self.message.say(text or walkthrough_text(walkthrough), stands_out=True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        least = 0.8 if self.height() > 230 else 0.62
        fitting = min(self.height() / 460, self.width() / 700)
        self._scale = scale = min(max(least, fitting), 2.4)
        self.title.setFont(sized_font(20 * scale))
        self.title.setFixedHeight(round(58 * scale))
        self.clock.setFont(sized_font(50 * scale, bold=True))
        self.clock.setFixedHeight(self.title.height())
        self.clock.setContentsMargins(0, 0, 8, 0)
        for each in (self.level, self.status):
            each.setFont(sized_font(max(14, (26 if self.is_bare else 16) * scale)))
            each.setContentsMargins(8, 2, 8, 0)
        self.message.scale_to(1.2 * scale if self.is_bare else scale)
        self.show_target(self._rules)


_STEPS = f".step {{ font-weight: bold; color: {theme.LIGHT.accent} }}"


class Bubble(QWidget):
    """What the table says. There is room for two lines, and a longer text gets smaller type."""

    def __init__(self) -> None:
        super().__init__()
        self._text = ""
        self._stands_out = False
        self.scale_to(1)

    def text(self) -> str:
        return self._text

    def say(self, text: str, stands_out: bool) -> None:
        if stands_out and text != self._text:
            announce(self, text)
        self._text, self._stands_out = text, stands_out
        self.setAccessibleName(text)
        self.update()

    def scale_to(self, scale: float) -> None:
        self._pixels = max(15, 20 * scale)
        self.setFixedHeight(round(68 * scale))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._text:
            return
        pad = self._pixels * 0.8
        document = self._fitted(self.width() - 2 * pad, self.height() - 0.4 * pad)
        size = document.size()
        box = QRectF(0, 0, size.width() + 2 * pad, min(self.height(), size.height() + 1.2 * pad))
        box.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._stands_out:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.CARD))
                painter.drawRoundedRect(box, 0.7 * pad, 0.7 * pad)
            painter.translate(box.left() + pad, box.center().y() - size.height() / 2)
            ink = theme.BLACK if self._stands_out else theme.ON_FELT
            paint_document(painter, document, QColor(ink))

    def _fitted(self, width: float, height: float) -> QTextDocument:
        pixels = self._pixels if self._stands_out else 0.9 * self._pixels
        while True:
            document = typeset(html_of(self._text), sized_font(pixels), _STEPS)
            document.setDefaultTextOption(QTextOption(Qt.AlignmentFlag.AlignHCenter))
            document.setTextWidth(min(width, document.idealWidth() + 1))
            if document.size().height() <= height or pixels < 10:
                return document
            pixels -= 1


class Confetti(QWidget):
    """A short burst for a win. Clicks go straight through it."""

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self._table = table
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._flight = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=1300)
        self._flight.valueChanged.connect(lambda: self.update())
        self._flight.finished.connect(self.hide)
        self.hide()

    def burst(self) -> None:
        self.setGeometry(self._table.rect())
        self.show()
        self._flight.stop()
        self._flight.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        t = self._flight.currentValue()
        pieces = Random(24)  # Every frame draws the same pieces.
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(min(1, 3 * (1 - t)))
            for _ in range(90):
                across, up = pieces.uniform(-0.5, 0.5), pieces.uniform(0.7, 2.6)
                x, y = 0.5 + across * t * (2 - t), 0.75 - up * t + 2.2 * t * t
                painter.resetTransform()
                painter.translate(x * self.width(), y * self.height())
                painter.rotate(pieces.uniform(-700, 700) * t)
                painter.fillRect(QRectF(-6, -3, 12, 6), QColor(pieces.choice(theme.CONFETTI)))
