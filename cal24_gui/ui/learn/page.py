"""Learn: the list of lessons, beside the table of the one that is open."""

from collections.abc import Callable
from functools import partial
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from cal24_gui.core.cards import Challenge
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.paper.typeset import paint_html, sized_font
from cal24_gui.play.lessons import FIRST_LESSON, LESSONS, STARS, lesson_for, lesson_to_present
from cal24_gui.play.modes.attempt import FeedbackKind
from cal24_gui.play.modes.learning import Learning, LessonPart
from cal24_gui.play.modes.mode import Phase
from cal24_gui.play.walkthrough import Walkthrough
from cal24_gui.ui import theme
from cal24_gui.ui.board.mode_view import ModeView
from cal24_gui.ui.learn.words import part_text
from cal24_gui.ui.page import Page, Services
from cal24_gui.ui.play.screens import Curtain
from cal24_gui.ui.widgets.choices import segments, tabs
from cal24_gui.ui.widgets.controls import (
    button,
    column,
    framed,
    give_focus,
    label,
    lead_focus,
    order_tabs,
    row,
)
from cal24_gui.ui.widgets.labels import PhraseLabel
from cal24_gui.words.language import tr
from cal24_gui.words.notation import joined, stacked
from cal24_gui.words.techniques import lesson_titles


class LearnPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._games = services.games
        self.mode = services.games.state.learning
        self.lessons = {}
        for name, lesson in LESSONS.items():
            self.lessons[name] = LessonButton(lesson_titles()[name], lesson.worth_knowing[0])
            self.lessons[name].clicked.connect(lambda _=False, name=name: self._open(name))
        self._list = framed(column(*self.lessons.values(), gap=0, margin=6))
        self.title = label(role="title")
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        names = tr("Example"), tr("One part"), tr("Try"), tr("Quiz")
        self._parts = tabs(dict(zip(LessonPart, names, strict=True)), self._go_to, "segment")
        parts = segments(self._parts)
        self._tools = row(parts, button(tr("Present"), self.present), gap=6)
        self.table = LessonView(services, self.mode)
        right = column(row((self.title, 1), self._tools), (self.table, 1))
        self.setLayout(row(self._list, (right, 1), margin=theme.MARGIN))
        lead_focus(self, self.table)
        order_tabs(self)
        self._games.changed.connect(self._draw)

    @property
    def game(self) -> Learning:
        return self.mode

    def commands(self) -> dict[str, Callable[[], object]]:
        return self.table.commands() | {"present": self.present}

    def present(self) -> None:
        def show(found: tuple[list[Challenge], Walkthrough]) -> None:
            self.services.present(found[0], example=found[1])

        attempt, seed = self.mode.attempt, f"{self.mode.seed} {self.mode.dealt}"
        on_screen = (
            attempt.walkthrough if attempt and self.mode.part is LessonPart.EXAMPLE else None
        )
        self.worker.start(self, partial(lesson_to_present, self.mode.lesson, on_screen, seed), show)

    def open(self, technique: Technique | None) -> None:
        lesson = lesson_for(technique)
        self._open(lesson.name if lesson else FIRST_LESSON)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._list.setFixedWidth(min(max(176, self.width() // 4), 280))
        self._name_lesson()

    def _open(self, name: str) -> None:
        self._games.send(self.mode.open, name)
        give_focus(self)

    def _go_to(self, part: str) -> None:
        self._games.send(self.mode.open_part, LessonPart(part))

    def _name_lesson(self) -> None:
        """A quiz names no technique. In a narrow window the list alone says which lesson it is."""
        is_quiz = self.mode.part is LessonPart.QUIZ
        title = tr("Which way will work?") if is_quiz else lesson_titles()[self.mode.lesson_name]
        room = self.width() - self._list.width() - self._tools.sizeHint().width() - 4 * theme.MARGIN
        self.title.setText(
            title if self.title.fontMetrics().horizontalAdvance(title) < room else ""
        )

    def _draw(self) -> None:
        mode = self.mode
        if not mode.visible:
            return
        for name, each in self.lessons.items():
            each.show_stars(mode.stars(LESSONS[name]))
        self.lessons[mode.lesson_name].setChecked(True)
        self._parts[mode.part].setChecked(True)
        self._parts[LessonPart.ALONE].setVisible(mode.lesson.has_parts)
        self._name_lesson()
        self.table.draw()


class LessonView(ModeView[Learning]):
    def __init__(self, services: Services, mode: Learning) -> None:
        super().__init__(services, mode)
        self._way = self.event_button(tr("See how"), mode.see_how, "pill")
        self.felt.at_right.addWidget(self._way)
        self._facts = PhraseLabel("muted")
        self.lines.insertWidget(0, self._facts)
        self._stars = _Stars()
        self._onward = self.event_button(tr("Next lesson"), mode.next_lesson, "bright")
        again = self.event_button(tr("Another quiz"), partial(mode.open_part, LessonPart.QUIZ))
        self.end = Curtain("", "", self._onward, again, picture=self._stars)
        self.screens.addWidget(self.end)

    def draw(self) -> None:
        super().draw()
        mode, is_quiz = self.mode, self.mode.part is LessonPart.QUIZ
        self.felt.level.show_level(None)
        number = mode.answered if mode.phase is Phase.FINISHED else mode.answered + 1
        self.felt.status.setText(f"{number} / {STARS}" if is_quiz else "")
        if mode.part is LessonPart.EXAMPLE:
            self.next_button.setText(tr("Now you try"))
        kind = mode.feedback.kind if mode.feedback else None
        self._way.setVisible(kind is FeedbackKind.OTHER_TECHNIQUE)
        self._show_facts()
        self._stars.earned = stars = mode.stars(mode.lesson)
        self._onward.setVisible(bool(mode.following))
        self.end.title.setText(tr("Well done!") if stars else tr("Good try!"))
        more = tr("Each hand that you solve with no hint earns a star.")
        self.end.text.setText(tr("You have all three stars.") if stars == STARS else more)

    def message(self) -> str:
        return part_text(self.mode)

    def screen_for(self, phase: Phase) -> QWidget:
        return self.end if phase is Phase.OVER else self.playing

    def _show_facts(self) -> None:
        """In a quiz they would give the technique away."""
        facts = map(stacked, self.mode.lesson.worth_knowing)
        self._facts.setText(joined([tr("Worth knowing:"), *facts], " " * 4))
        self._facts.setVisible(self.mode.part is not LessonPart.QUIZ and self.height() > 400)


class _Stars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.earned = 0
        self.setFixedHeight(90)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            _paint_stars(painter, QRectF(self.rect()).center(), 38, self.earned)


class LessonButton(QAbstractButton):
    """A lesson in the list: its name, what it is about, and its stars."""

    def __init__(self, title: str, example: str) -> None:
        super().__init__()
        self.stars = 0
        self._example = example
        self.setText(title)
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.setMaximumHeight(76)

    def sizeHint(self) -> QSize:
        return QSize(170, 40)

    def show_stars(self, stars: int) -> None:
        self.stars = stars
        self.setAccessibleDescription(
            tr("{earned} of %n star(s)", None, STARS).format(earned=stars)
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, area = theme.colors(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colors.accent), 2) if self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colors.tint) if self.isChecked() else Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(area, 9, 9)
            area.adjust(9, 0, -7, 0)
            middle = area.center().y()
            needed = QFontMetricsF(sized_font(15, bold=True)).horizontalAdvance(self.text())
            painter.setFont(sized_font(int(15 * min(1, area.width() / needed)), bold=True))
            painter.setPen(QColor(colors.text))
            painter.drawText(QPointF(area.left(), middle - 2), self.text())
            line = QRectF(area.left(), middle - 1, area.width(), 19)
            example = stacked(self._example).html
            paint_html(painter, line, example, sized_font(12), QColor(colors.muted))
            _paint_stars(painter, QPointF(area.right() - 23, middle + 9.5), 7, self.stars)


def _paint_stars(painter: QPainter, centre: QPointF, radius: float, earned: int) -> None:
    """Stars are drawn, since fonts differ on ★ or lack it."""
    painter.setPen(QPen(QColor(theme.STAR), radius / 7, j=Qt.PenJoinStyle.RoundJoin))
    for star in range(STARS):
        middle = centre + QPointF((star - (STARS - 1) / 2) * 2.3 * radius, 0)
        corners = []
        for corner in range(10):
            reach, angle = radius * (0.45 if corner % 2 else 1), corner * pi / 5
            corners.append(middle + QPointF(reach * sin(angle), -reach * cos(angle)))
        painter.setBrush(QColor(theme.STAR) if star < earned else Qt.BrushStyle.NoBrush)
        painter.drawPolygon(QPolygonF(corners))
