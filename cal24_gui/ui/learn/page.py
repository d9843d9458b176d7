"""Learn: the list of lessons, beside the table of the one that is open."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy

from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.play.lessons import LESSONS, hands_to_present, lesson_for
from cal24_gui.play.modes.learning import Learning, LessonPart
from cal24_gui.ui import theme
from cal24_gui.ui.learn.lesson_button import LessonButton
from cal24_gui.ui.learn.table import LessonTable
from cal24_gui.ui.page import Page, Services
from cal24_gui.ui.widgets.choices import tabs
from cal24_gui.ui.widgets.controls import column, framed, give_focus, label, lead_focus, row
from cal24_gui.words.language import tr
from cal24_gui.words.techniques import lesson_titles


class LearnPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._games = services.games
        self.lessons = {}
        for name, lesson in LESSONS.items():
            self.lessons[name] = LessonButton(lesson_titles()[name], lesson.worth_knowing[0])
            self.lessons[name].clicked.connect(partial(self._open, name))
        self._list = framed(column(*self.lessons.values(), gap=0, margin=6))
        self.title = label(role="title")
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        names = tr("Watch"), tr("Try"), tr("Practise")
        self._parts = tabs(dict(zip(LessonPart, names, strict=True)), self._go_to, "segment")
        parts = framed(row(*self._parts.values(), gap=0, margin=3), "segments")
        self.table = LessonTable(services, self.mode)
        self._right = column(row((self.title, 1), parts), (self.table, 1))
        self.setLayout(row(self._list, (self._right, 1), margin=theme.MARGIN))
        lead_focus(self, self.table)
        self._games.changed.connect(self._draw)
        self._games.replaced.connect(self._start_afresh)

    @property
    def mode(self) -> Learning:
        return self._games.session.learning

    def commands(self) -> dict[str, Callable[[], object]]:
        return self.table.commands() | {"present": self.present}

    def present(self) -> None:
        lesson, random = self.mode.lesson, self.services.world.random
        self.worker.start(
            self,
            lambda task: hands_to_present(lesson, random, task),
            self.services.present,
        )

    def open(self, technique: Technique | None) -> None:
        lesson = lesson_for(technique)
        self._open(lesson.name if lesson else next(iter(LESSONS)))

    def showEvent(self, event: QShowEvent) -> None:
        self._games.look_at(self.mode)

    def hideEvent(self, event: QHideEvent) -> None:
        self._games.look_at(None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._list.setFixedWidth(min(max(176, self.width() // 4), 280))
        self._name_lesson()

    def _open(self, name: str, _checked: bool = True) -> None:
        self._games.send(self.mode.open, name)
        give_focus(self)

    def _go_to(self, part: str) -> None:
        self._games.send(self.mode.open, self.mode.lesson_name, LessonPart(part))

    def _start_afresh(self) -> None:
        self.table.hide()
        self.table.deleteLater()
        self.table = LessonTable(self.services, self.mode)
        self._right.addWidget(self.table, 1)
        lead_focus(self, self.table)
        if self.isVisible():
            self._games.look_at(self.mode)

    def _name_lesson(self) -> None:
        """In a narrow window the list alone says which it is."""
        self.title.setText(lesson_titles()[self.mode.lesson_name] if self.width() > 740 else "")

    def _draw(self) -> None:
        mode = self.mode
        if not (mode.in_sight and self.table.mode is mode):
            return
        for name, each in self.lessons.items():
            each.show_stars(mode.stars(LESSONS[name]))
        self.lessons[mode.lesson_name].setChecked(True)
        self._parts[mode.part].setChecked(True)
        self._name_lesson()
        self.table.draw()
