"""The screens that take the board's place: a curtain before the hands, and a review after them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QFontMetricsF, QPainter
from PySide6.QtWidgets import (
    QLayout,
    QListWidget,
    QPushButton,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from cal24_gui.core.answers.written import check
from cal24_gui.core.cards import Challenge, hand_text
from cal24_gui.core.expression import Expression
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.paper.typeset import paint_html, sized_font
from cal24_gui.play.modes.mode import Phase
from cal24_gui.play.modes.series import Match, Played, Series
from cal24_gui.ui import theme
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.felt import Cloth, Confetti
from cal24_gui.ui.play.table import ModeTable
from cal24_gui.ui.widgets.badges import Badge, BadgeLinks, Learn, badge_for
from cal24_gui.ui.widgets.card_art import CANVAS, paint_card
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    announce,
    button,
    column,
    framed,
    label,
    lead_focus,
    row,
    set_role,
)
from cal24_gui.ui.widgets.tables import Index
from cal24_gui.words.game import clock_text, outcome_text
from cal24_gui.words.language import tr
from cal24_gui.words.notation import equation, html_of
from cal24_gui.words.play import table_text
from cal24_gui.words.techniques import short_name

M = TypeVar("M", bound=Match)
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


class Curtain(Cloth):
    """A green screen with a few words and buttons: a lobby, a pause, or the end of a lesson."""

    def __init__(
        self,
        title: str,
        text: str,
        *buttons: QPushButton,
        picture: QWidget | None = None,
        form: QLayout | None = None,
    ) -> None:
        super().__init__()
        self.news = label(role="news", wrap=True)
        self.title = label(title, "headline", wrap=True)
        self.text = label(text, "message", wrap=True)
        lines = self.title, self.text, self.news
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        parts = [part for part in (picture, *lines, form) if part is not None]
        choices = row(STRETCH, *buttons, STRETCH)
        self.setLayout(column(STRETCH, *parts, choices, STRETCH, gap=12, margin=24))
        lead_focus(self, buttons[0])


class MatchTable(ModeTable[M]):
    """A subclass makes the lobby."""

    lobby: Curtain

    def __init__(self, services: Services, mode: M) -> None:
        super().__init__(services, mode)
        again = self.event_button(tr("Play again"), mode.to_lobby, "primary")
        self.review = Review(services, again)
        self.screens.addWidget(self.review)
        self.quiet_button.setText(tr("Skip"))

    def draw(self) -> None:
        super().draw()
        self.lobby.news.setText(table_text(self.mode) if self.mode.phase is Phase.LOBBY else "")

    def screen_for(self, phase: Phase) -> QWidget:
        return {Phase.LOBBY: self.lobby, Phase.OVER: self.review}.get(phase, self.playing)


class Review(QWidget):
    """The bright button is a lesson on what was missed, if there is one, or else `onward`."""

    def __init__(self, services: Services, onward: QPushButton) -> None:
        super().__init__()
        self._settings = services.settings
        self._onward = onward
        self._to_learn: Technique | None = None
        self.heading = label(role="headline", wrap=True)
        self.note = label(role="note", wrap=True)
        for line in (self.heading, self.note):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        banner = Cloth()
        banner.setLayout(column(self.heading, self.note, gap=0, margin=10))
        self.hands = ResultRows(services.solve, services.learn)
        self._learn = button("", lambda: services.learn(self._to_learn), "primary")
        self.buttons = row(STRETCH, onward, self._learn, gap=6)
        self.setLayout(column(banner, (framed(column(self.hands, margin=6)), 1), self.buttons))
        self.confetti = Confetti(self)
        lead_focus(self, self.hands)

    def show_series(
        self, mode: Series, heading: str, note: str, proud: bool, solvers: Sequence[str] = ()
    ) -> None:
        """`solvers` names who solved each hand, where that is not the one player."""
        solvers = solvers or [""] * len(mode.played)
        rows = list(map(_result_row, mode.played, solvers))
        if left := mode.unscored:
            rows.append(ResultRow(left.challenge, left.puzzle.easiest, tr("Unfinished"), False))
        if rows != self.hands.rows:
            announce(self.heading, f"{heading} {note}")
            if proud and self._settings.animations:
                QTimer.singleShot(0, self, self.confetti.burst)  # It must have its size first.
        self.hands.fill(rows)
        self.heading.setText(heading)
        self.note.setText(note)
        self._to_learn = mode.to_learn
        self._learn.setText(tr("Learn “{technique}”").format(technique=short_name(self._to_learn)))
        self._learn.setVisible(bool(self._to_learn))
        set_role(self._onward, "" if self._to_learn else "primary")


class ResultRow(NamedTuple):
    challenge: Challenge
    answer: Expression | None  # It is the player's, or else the easiest.
    mark: str
    solved: bool


def _result_row(played: Played, solver: str) -> ResultRow:
    puzzle, result = played
    challenge = puzzle.challenge
    answer = check(challenge.ranks, result.answer, challenge.rules).tree or puzzle.easiest
    if not result.solved:
        return ResultRow(challenge, answer, outcome_text(result.outcome), False)
    how = tr("{time}, hint") if result.hints else "{time}"
    mark = solver or how.format(time=clock_text(result.seconds))
    return ResultRow(challenge, answer, f"✓ {mark}", True)


class ResultRows(QListWidget):
    def __init__(self, open_: Callable[[Challenge], object], learn: Learn) -> None:
        super().__init__()
        self.rows: list[ResultRow] = []
        self.setAccessibleName(tr("The hands"))
        self.setToolTip(tr("Click a hand to open it in Solve"))
        self.setItemDelegate(_RowPainter(self))
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.links = BadgeLinks(self, self.badge_at, learn)
        for signal in (self.clicked, self.activated):
            signal.connect(lambda index: open_(self.rows[index.row()].challenge))

    def fill(self, rows: list[ResultRow]) -> None:
        if rows != self.rows:  # Otherwise the selection would be lost.
            self.rows = rows
            self.clear()
            for each in rows:
                cards = hand_text(each.challenge.ranks)
                self.addItem(f"{cards}: {each.mark}. {each.answer or ''}")

    def mark_width(self, area: QRectF) -> float:
        """Every row gives its mark the same room, so that the badges line up."""
        advance = QFontMetricsF(sized_font(14, bold=True)).horizontalAdvance
        return min(max(advance(row.mark) for row in self.rows) + 10, area.width() / 4)

    def badge_at(self, index: Index) -> Badge | None:
        answer, area = self.rows[index.row()].answer, QRectF(self.visualRect(index))
        area.adjust(0, 0, -self.mark_width(area) - 14, 0)
        return badge_for(answer, area) if answer else None


class _RowPainter(QStyledItemDelegate):
    def __init__(self, view: ResultRows) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, min(max(42, self._view.viewport().height() // 5), 110))

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.text = ""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        challenge, answer, mark, solved = self._view.rows[index.row()]
        colors, area = theme.colors(), QRectF(option.rect).adjusted(8, 0, -8, 0)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        area.setLeft(_paint_cards(painter, area, challenge) + 10)
        painter.setFont(sized_font(14, bold=solved))
        painter.setPen(QColor(colors.accent if solved else colors.muted))
        width = self._view.mark_width(QRectF(option.rect))
        mark = painter.fontMetrics().elidedText(mark, Qt.TextElideMode.ElideRight, int(width))
        painter.drawText(area, _MIDDLE | Qt.AlignmentFlag.AlignRight, mark)
        if answer and (badge := self._view.badge_at(index)):
            badge.paint(painter)
            area.setRight(badge.box.left() - 8)
            shown = answer if answer.value == (24, 1) else equation(answer)
            paint_html(painter, area, html_of(shown), sized_font(18), QColor(colors.text))
        painter.restore()


def _paint_cards(painter: QPainter, area: QRectF, challenge: Challenge) -> float:
    """Returns where the cards end."""
    step = min(0.56 * area.height(), 0.3 * area.width() / len(challenge.cards))
    scale = 0.9 * step / CANVAS.width()
    top = area.center().y() - scale * CANVAS.height() / 2
    for place, (card, value) in enumerate(zip(challenge.cards, challenge.values, strict=True)):
        painter.save()
        painter.translate(area.left() + place * step, top)
        painter.scale(scale, scale)
        paint_card(painter, card, value, plain=True)
        painter.restore()
    return area.left() + step * len(challenge.cards)
