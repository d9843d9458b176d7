"""What lies on the felt: the target, the cards, a win, and what the game has to say."""

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextDocument,
    QTextOption,
)
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from cal24_gui.core.expression import Expression
from cal24_gui.core.rules import Rules, goals
from cal24_gui.paper.typeset import paint_document, paint_html, sized_font, typeset
from cal24_gui.ui import theme
from cal24_gui.ui.board.felt import Confetti, Felt
from cal24_gui.ui.board.spread import CARDS_SHARE, Spread
from cal24_gui.ui.widgets.controls import STRETCH, announce, column, framed, label, row, set_role
from cal24_gui.ui.widgets.labels import LevelLabel, PhraseLabel
from cal24_gui.ui.widgets.stars import Stars
from cal24_gui.words.language import tr
from cal24_gui.words.notation import Phrase, equation, html_of, phrase


class CardTable(Felt):
    """Everything on the felt grows with it.

    A mode's buttons go in `tools`, at the top. Those for when the hand is over stand below the
    cards, so that none appears where a card was just clicked. The one that goes `onward` is always
    in the middle, whatever comes and goes `at_left` and `at_right` of it.
    """

    def __init__(self) -> None:
        super().__init__()
        self.level, self.status = LevelLabel(), label()
        self.status.setSizePolicy(self.level.sizePolicy())
        self.clock = label()
        self.clock.hide()
        self.title = PhraseLabel(wrap=False)
        self.stars = Stars()
        self.stars.hide()
        self.spread = Spread()
        self.win = Win()
        self.message = Bubble()
        self.tools, self.at_left, self.onward, self.at_right = (row(gap=6) for _ in range(4))
        self._rules: Rules | None = None
        self._scale = 1.0
        self._time: tuple[float | None, bool] = None, False

        notes = framed(row(self.clock, (column(self.level, self.status, gap=0), 1), gap=8), "")
        tools = framed(row(STRETCH, self.tools), "")
        left, right = (
            framed(row(STRETCH, self.at_left), ""),
            framed(row(self.at_right, STRETCH), ""),
        )
        for side in (notes, tools, left, right):
            side.setSizePolicy(self.level.sizePolicy())
        middle = QGridLayout()
        middle.addWidget(self.spread, 0, 0)
        middle.addWidget(self.win, 0, 0)
        self._afterwards = framed(row((left, 1), self.onward, (right, 1)), "")
        top = row((notes, 1), self.title, self.stars, (tools, 1), gap=4)
        self.lines = column(top, (middle, 1), self.message, self._afterwards, gap=2, margin=8)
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

    def show_stars(self, earned: int) -> None:
        """The stars that a hand has earned take the target's place."""
        self.stars.show_stars(earned)
        self.title.setVisible(not earned)
        self.stars.setVisible(bool(earned))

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

    def say(self, text: str, stands_out: bool, answer: Expression | None, is_over: bool) -> None:
        """After a win the words stand under the equation, and the buttons take their place."""
        self.win.show_answer(answer, text, self.spread.slides)
        self.message.say(text, stands_out)
        self.message.setVisible(not answer)
        self._afterwards.setVisible(is_over)
        self._fit_buttons()

    def resizeEvent(self, event: QResizeEvent) -> None:
        least = 0.8 if self.height() > 230 else 0.62
        fitting = min(self.height() / 460, self.width() / 700)
        self._scale = scale = min(max(least, fitting), 2.4)
        self.title.setFont(sized_font(20 * scale))
        self.title.setFixedHeight(round(58 * scale))
        self.stars.set_height(self.title.height())
        self.clock.setFont(sized_font(50 * scale, bold=True))
        self.clock.setFixedHeight(self.title.height())
        self.clock.setContentsMargins(8, 0, 0, 0)
        for each in (self.level, self.status):
            each.setFont(sized_font(max(12, (24 if self.is_bare else 16) * scale)))
            each.setContentsMargins(8, 0, 0, 0)
        self.message.scale_to(1.2 * scale if self.is_bare else scale)
        self.show_target(self._rules)
        self._fit_buttons()

    def _fit_buttons(self) -> None:
        """After a win they take just the message's room, so that the cards' room is the same."""
        share = 0.75 if self.message.isVisibleTo(self) else 1
        self._afterwards.setFixedHeight(max(36, round(share * self.message.maximumHeight())))
        for button in self.findChildren(QPushButton):
            is_main = button.property("role") == "next"
            button.setFont(sized_font(max(14, (21 if is_main else 16) * self._scale), is_main))


class Win(QWidget):
    """The whole equation, large, with the praise under it. It lies over the lower cards' room."""

    def __init__(self) -> None:
        super().__init__()
        self.answer: Expression | None = None
        self._praise = ""
        self._fade = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._fade.setDuration(2 * theme.SLIDE_MILLISECONDS)
        self._fade.valueChanged.connect(lambda: self.update())
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_answer(self, answer: Expression | None, praise: str, fades_in: bool) -> None:
        if answer and not self.answer and fades_in and self.isVisible():
            self._fade.start()
        self.answer, self._praise = answer, praise
        self.setAccessibleName(equation(answer) if answer else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.answer:
            return
        top, height = CARDS_SHARE * self.height(), (1 - CARDS_SHARE) * self.height()
        upper = QRectF(12, top, self.width() - 24, 0.56 * height)
        lower = QRectF(12, upper.bottom(), upper.width(), 0.44 * height)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._fade.state() == QVariantAnimation.State.Running:
                painter.setOpacity(self._fade.currentValue())
            ink, html = QColor(theme.ON_FELT), equation(self.answer).html
            paint_html(painter, upper, html, sized_font(0.3 * height, bold=True), ink, centred=True)
            words = _fitted(self._praise, max(15, 0.11 * height), lower.width(), lower.height(), "")
            painter.translate(lower.center().x() - words.size().width() / 2, lower.top())
            paint_document(painter, words, ink)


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
        pixels = self._pixels if self._stands_out else 0.9 * self._pixels
        room = self.width() - 2 * pad, self.height() - 0.4 * pad
        document = _fitted(self._text, pixels, *room, _STEPS)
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


def _fitted(text: str, pixels: float, width: float, height: float, style: str) -> QTextDocument:
    while True:
        document = typeset(html_of(text), sized_font(pixels), style)
        document.setDefaultTextOption(QTextOption(Qt.AlignmentFlag.AlignHCenter))
        document.setTextWidth(min(width, document.idealWidth() + 1))
        if document.size().height() <= height or pixels < 10:
            return document
        pixels -= 1
