"""The green table: the target, the cards, and what the game has to say."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRadialGradient, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cal24_gui.core.rules import Rules, goals
from cal24_gui.paper.typeset import sized_font
from cal24_gui.play.walk import Walkthrough
from cal24_gui.ui import theme
from cal24_gui.ui.play.bubble import Bubble
from cal24_gui.ui.play.confetti import Confetti
from cal24_gui.ui.play.spread import Spread
from cal24_gui.ui.widgets.controls import column, label, row, set_role
from cal24_gui.ui.widgets.labels import LevelLabel, PhraseLabel
from cal24_gui.words.language import tr
from cal24_gui.words.notation import Phrase, phrase
from cal24_gui.words.techniques import walk_text


class Cloth(QWidget):
    def __init__(self, corner: float = 18) -> None:
        super().__init__()
        self._corner = corner
        self.setObjectName("felt")

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        light = QRadialGradient(area.center(), max(area.width(), area.height()) * 0.62)
        light.setColorAt(0, QColor(theme.colors().felt))
        light.setColorAt(1, QColor(theme.colors().felt_edge))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(light)
            painter.drawRoundedRect(area, self._corner, self._corner)


class Felt(Cloth):
    """All on it grows with it."""

    def __init__(self, corner: float = 18) -> None:
        super().__init__(corner)
        self.level, self.status = LevelLabel(), label()
        self.level.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.status.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight)
        self.status.setSizePolicy(self.level.sizePolicy())
        self.status.setWordWrap(True)
        self.title = PhraseLabel(wrap=False)
        self.spread = Spread()
        self.message = Bubble()
        self._rules: Rules | None = None
        self._scale = 1.0
        self._time: tuple[float | None, bool] = None, False
        self.lines = column(
            row((self.level, 1), self.title, (self.status, 1)),
            (self.spread, 1),
            self.message,
            gap=2,
            margin=8,
        )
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

    def show_time(self, left: float | None, urgent: bool = False) -> None:
        """The share of the time that is left, as a bar along the top."""
        self._time = left, urgent
        set_role(self.status, "urgent" if urgent else "")
        self.update(0, 0, self.width(), 14)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        left, urgent = self._time
        if left is not None:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.ALARM if urgent else theme.GOLD))
                painter.drawRoundedRect(
                    QRectF(18, 4, left * (self.width() - 36), 7 if urgent else 4), 2, 2
                )

    def show_walk(self, walk: Walkthrough, big: bool) -> None:
        frame = walk.frame
        self.show_target(walk.challenge.rules)
        self.spread.show_round(frame.round, False, frame.lit, big)
        self.message.say(walk_text(walk), stands_out=True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        least = 0.8 if self.height() > 230 else 0.62
        self._scale = scale = min(max(least, min(self.height() / 460, self.width() / 700)), 2.4)
        self.title.setFont(sized_font(20 * scale))
        self.title.setFixedHeight(round(58 * scale))
        for each in (self.level, self.status):
            each.setFont(sized_font(max(14, 16 * scale)))
            each.setContentsMargins(8, 2, 8, 0)
        self.message.scale_to(scale)
        self.show_target(self._rules)
