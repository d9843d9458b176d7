"""Learn: the list of lessons, beside the table of the one that is open."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QProgressBar, QSizePolicy, QWidget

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
from cal24_gui.ui.learn.words import part_text, step_text
from cal24_gui.ui.page import Page, Services
from cal24_gui.ui.play.screens import Curtain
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
from cal24_gui.ui.widgets.stars import Stars, paint_stars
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
        self.step = label(role="muted")
        self.path = QProgressBar(textVisible=False)
        self.path.setAccessibleName(tr("The lesson so far"))
        self._present = button(tr("Present"), self.present)
        self.table = LessonView(services, self.mode)
        top = row((self.title, 1), self.step, self._present)
        right = column(top, self.path, (self.table, 1), gap=8)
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

        projector = self._games.state.projector
        if projector.running and projector.example and projector.lesson == self.mode.lesson_name:
            show((projector.source.hands, projector.example))  # It goes on where it was left.
            return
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

    def _name_lesson(self) -> None:
        """A quiz names no technique. In a narrow window the list alone says which lesson it is."""
        is_quiz = self.mode.part is LessonPart.QUIZ
        title = tr("Which way will work?") if is_quiz else lesson_titles()[self.mode.lesson_name]
        taken = sum(each.sizeHint().width() for each in (self.step, self._present))
        room = self.width() - self._list.width() - taken - 4 * theme.MARGIN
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
        self.path.setMaximum(mode.steps)
        self.path.setValue(mode.steps_done)
        self.step.setText(step_text(mode))
        self._name_lesson()
        self.table.draw()


class LessonView(ModeView[Learning]):
    def __init__(self, services: Services, mode: Learning) -> None:
        super().__init__(services, mode)
        self._way = self.event_button(tr("See how"), mode.see_how, "pill")
        self.felt.at_right.addWidget(self._way)
        self._facts = PhraseLabel("muted")
        self.lines.insertWidget(0, self._facts)
        self._stars = Stars()
        self._stars.set_height(90)
        self._onward = self.event_button(tr("Next lesson"), mode.next_lesson, "bright")
        self._drill = button(tr("Practise it"), self._practise)
        self._again = self.event_button(tr("Another quiz"), mode.quiz_again)
        self.end = Curtain("", "", self._onward, self._drill, self._again, picture=self._stars)
        self.screens.addWidget(self.end)

    def draw(self) -> None:
        super().draw()
        mode = self.mode
        self.felt.level.show_level(None)
        kind = mode.feedback.kind if mode.feedback else None
        self._way.setVisible(kind is FeedbackKind.OTHER_TECHNIQUE)
        self._show_facts()
        stars = mode.stars(mode.lesson)
        self._stars.show_stars(stars)
        self._drill.setVisible(bool(mode.lesson.technique))
        self._onward.setVisible(bool(mode.following))
        self.end.title.setText(tr("Well done!") if stars else tr("Good try!"))
        more = tr("Each hand that you solve with no hint earns a star.")
        self.end.text.setText(tr("You have all three stars.") if stars == STARS else more)

    def message(self) -> str:
        return part_text(self.mode)

    def screen_for(self, phase: Phase) -> QWidget:
        return self.end if phase is Phase.OVER else self.playing

    def _practise(self) -> None:
        if technique := self.mode.lesson.technique:
            self.services.drill(technique)

    def _show_facts(self) -> None:
        """In a quiz they would give the technique away."""
        facts = map(stacked, self.mode.lesson.worth_knowing)
        self._facts.setText(joined([tr("Worth knowing:"), *facts], " " * 4))
        self._facts.setVisible(self.mode.part is not LessonPart.QUIZ and self.height() > 400)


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
            paint_stars(painter, QPointF(area.right() - 23, middle + 9.5), 7, self.stars)
