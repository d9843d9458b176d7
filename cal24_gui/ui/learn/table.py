"""The table of a lesson, and the screen at its end."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cal24_gui.play.lessons import STARS
from cal24_gui.play.modes.learning import Learning, LessonPart
from cal24_gui.play.modes.state import FeedbackKind, Phase
from cal24_gui.ui.learn.lesson_button import paint_stars
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.curtain import Curtain
from cal24_gui.ui.play.table import ModeTable
from cal24_gui.ui.widgets.controls import label
from cal24_gui.words.language import tr


class LessonTable(ModeTable[Learning]):
    def __init__(self, services: Services, mode: Learning) -> None:
        super().__init__(services, mode)
        self._way = self.event_button(tr("Show the lesson's way"), mode.see_how)
        self._caption = label(tr("Worth knowing"), "muted")
        self._facts = [label(role="chip") for _ in range(6)]
        for each in self._facts:
            each.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
            each.setMinimumWidth(1)  # they give way to the window, rather than widen it
        self.board.offer(self._way, self._caption, *self._facts)
        self._stars = _Stars()
        self._onward = self.event_button(tr("Next lesson"), self._go_on, "bright")
        again = self.event_button(
            tr("Practise again"), lambda: mode.open(mode.lesson_name, LessonPart.DRILL)
        )
        self.end = Curtain("", "", self._onward, again, picture=self._stars)
        self.screens.addWidget(self.end)

    def draw(self) -> None:
        super().draw()
        mode, drilling = self.mode, self.mode.part is LessonPart.DRILL
        self.felt.level.show_level(None)
        number = mode.drilled if mode.phase is Phase.FINISHED else mode.drilled + 1
        self.felt.status.setText(f"{number} / {STARS}" if drilling else "")
        watching = mode.part is LessonPart.WATCH
        self.next_button.setText(tr("Now you try") if watching else tr("Go on"))
        if mode.hand and mode.hand.walk and not mode.hand.walk.at_end:
            self.next_button.hide()  # one Next at a time, always in the same corner
        self.board.switch.setVisible(drilling and bool(mode.live) and self.width() > 480)
        self._way.setVisible(bool(mode.news and mode.news.note is FeedbackKind.OTHER_TECHNIQUE))
        self._show_facts()
        self._stars.earned = stars = mode.stars(mode.lesson)
        self._onward.setVisible(bool(mode.following))
        self.end.title.setText(tr("Well done!") if stars else tr("Good try!"))
        more = tr("Each hand that you solve with no hint earns a star.")
        self.end.text.setText(tr("You have all three stars.") if stars == STARS else more)

    def screen_for(self, phase: Phase) -> QWidget:
        return self.end if phase is Phase.OVER else self.playing

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.draw()

    def _show_facts(self) -> None:
        """As many as fit."""
        facts = self.mode.lesson.worth_knowing if self._way.isHidden() else ()
        self._caption.setVisible(bool(facts))
        room = self.width() - self._caption.sizeHint().width()
        for place, chip in enumerate(self._facts):
            chip.setText("".join(facts[place : place + 1]))
            room -= chip.sizeHint().width() + 8
            chip.setVisible(bool(chip.text()) and room > 0)

    def _go_on(self) -> None:
        if following := self.mode.following:
            self.mode.open(following.name)


class _Stars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.earned = 0
        self.setFixedHeight(90)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_stars(painter, QRectF(self.rect()).center(), 38, self.earned)
