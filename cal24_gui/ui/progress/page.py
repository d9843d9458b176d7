"""Progress: how the player is doing, and the hands to try again."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QProgressBar,
    QScrollArea,
    QSizePolicy,
    QStackedWidget,
    QWidget,
)
from shiboken6 import isValid

from cal24_gui.core.cards import Challenge
from cal24_gui.core.presets import Variant, variant_of
from cal24_gui.core.techniques.ladder import LADDER, Technique
from cal24_gui.files.writing.document import Content
from cal24_gui.files.writing.formats import formats_for
from cal24_gui.play import progress
from cal24_gui.play.lessons import lesson_for
from cal24_gui.play.loop import is_own
from cal24_gui.play.progress import Result
from cal24_gui.play.skills import skills, to_work_on
from cal24_gui.store.rows import Entry
from cal24_gui.ui import theme
from cal24_gui.ui.page import Page, Services
from cal24_gui.ui.progress.chart import TimeChart
from cal24_gui.ui.services.players import shown_name
from cal24_gui.ui.widgets.controls import STRETCH, button, column, framed, label, panel, row, warn
from cal24_gui.ui.widgets.hand_rows import HandRows
from cal24_gui.words.game import clock_text, history_document, level_names
from cal24_gui.words.language import tr
from cal24_gui.words.techniques import technique_names

_CHARTED = 60
_LISTED = 200


class ProgressPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._players = services.players
        self._entries: list[Entry] = []
        self._export = button(tr("Export…"), self.export)
        self._erase = button(tr("Erase…"), self._ask_to_erase)
        names = (
            tr("Solved"),
            tr("Accuracy"),
            tr("Streak"),
            tr("Best streak"),
            tr("Days played in a row"),
        )
        self.figures = [label(role="figure") for _ in names]
        tiles = [(panel(name, figure), 1) for name, figure in zip(names, self.figures, strict=True)]
        self.chart = TimeChart()
        self.skills = Skills(services)
        self.missed = HandRows(tr("Hands to try again"), [tr("Hand"), tr("Level")], services.play)
        self.missed.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.missed.setMinimumSize(170, 96)
        self._missed: list[Challenge] = []
        self._sheet = button(tr("As a worksheet"), self._make_worksheet)
        self._replay = button(tr("Play this hand"), self.missed.open_current)
        buttons = row(self._sheet, STRETCH, self._replay, gap=4)
        again = panel(tr("Hands to try again"), column(self.missed, buttons))
        self._chart_panel = panel(tr("Time of your latest wins"), self.chart)
        self._empty = label(tr("Play a few hands, and your progress shows here."), "value")
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._body = QStackedWidget()
        self._body.addWidget(framed(column(self._empty)))
        lower = row((self._chart_panel, 3), (again, 2))
        scroll = QScrollArea(widgetResizable=True)
        scroll.setWidget(framed(column(row(*tiles, gap=6), self.skills, (lower, 1)), ""))
        self._body.addWidget(scroll)
        top = row(label(tr("Progress"), "title"), STRETCH, self._export, self._erase)
        self.setLayout(column(top, (self._body, 1), margin=theme.MARGIN))
        self._players.changed.connect(self._refresh)

    def commands(self) -> dict[str, Callable[[], object]]:
        return {"export": self.export} if self._entries else {}

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def export(self) -> None:
        document = history_document(self._entries)
        self.services.saver.ask_to_save(
            self, "cal24-history", formats_for(Content.HISTORY)["csv"], lambda _: document
        )

    def _refresh(self) -> None:
        if self.isVisible():
            self._players.read(self._show)

    def _show(self, entries: list[Entry]) -> None:
        if not isValid(self):  # The language was changed while the history was being read.
            return
        self._entries = entries
        played = [entry.result for entry in entries if is_own(entry.result)]
        self._export.setEnabled(bool(self._entries))
        self._erase.setEnabled(bool(self._entries or self._players.current))
        self._body.setCurrentIndex(1 if played else 0)
        if not played:
            return
        wins = [entry for entry in entries if entry.result.solved and is_own(entry.result)]
        days = {entry.finished.date() for entry in entries}
        in_a_row = progress.days_in_a_row(days, self.services.world.now().date())
        streaks = progress.streak(played), progress.best_streak(played), in_a_row
        values = len(wins), f"{len(wins) / len(played):.0%}", *streaks
        for figure, value in zip(self.figures, values, strict=True):
            figure.setText(str(value))
        self._chart_panel.setVisible(bool(wins))
        self.chart.plot(wins[-_CHARTED:])
        self.skills.show_results(played)
        again = progress.still_missed(played)[::-1][:_LISTED]
        self.missed.fill((r.challenge, level_names().get(r.level or 0, "")) for r in again)
        self._missed = [result.challenge for result in again if result.technique]
        self._replay.setEnabled(bool(again))
        self._sheet.setEnabled(bool(self._missed))

    def _make_worksheet(self) -> None:
        by_variant: dict[Variant, list[Challenge]] = {}
        for hand in self._missed:
            by_variant.setdefault(variant_of(hand, self.settings.variant), []).append(hand)
        self.services.worksheet(by_variant)

    def _ask_to_erase(self) -> None:
        question = tr("Erase the whole history of “{name}”? This cannot be undone.")
        box = warn(self, question.format(name=shown_name(self._players.current)), tr("Erase"))
        box.accepted.connect(self._players.erase)


class Skills(QFrame):
    """Accuracy and typical time for each technique, and the one to work on next."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._next = Technique.ADD
        self.advice = label(role="chosen", wrap=True)
        self.rows = {}
        grid = QGridLayout()
        grid.setVerticalSpacing(1)
        grid.setHorizontalSpacing(18)
        grid.setColumnStretch(1, 1)
        for place, caption in ((0, tr("Technique")), (2, tr("Accuracy")), (3, tr("Typical time"))):
            grid.addWidget(label(caption, "caption"), 0, place, Qt.AlignmentFlag.AlignLeft)
        for line, technique in enumerate(LADDER, 1):
            open_ = services.learn if lesson_for(technique) else services.drill
            name = button(technique_names()[technique], partial(open_, technique), "link")
            self.rows[technique] = name, QProgressBar(textVisible=False), label(), label()
            cells: tuple[QWidget, ...] = self.rows[technique]
            for place, cell in enumerate(cells):
                grid.addWidget(cell, line, place)
        lesson = button(tr("Open its lesson"), lambda: services.learn(self._next), "primary")
        drill = button(tr("Go to Practice"), lambda: services.drill(self._next))
        top = row((self.advice, 1), drill, lesson, gap=6)
        self.setLayout(column(top, grid, STRETCH, gap=6, margin=12))

    def show_results(self, results: Sequence[Result]) -> None:
        self._next = to_work_on(results)
        name = technique_names()[self._next]
        self.advice.setText(tr("Work on next: {technique}").format(technique=name))
        for skill in skills(results):
            cells = _, bar, accuracy, time = self.rows[skill.technique]
            bar.setValue(round(100 * skill.accuracy))
            share = f"{skill.accuracy:.0%}  ({skill.solved} / {skill.played})"
            accuracy.setText(share if skill.played else "–")
            time.setText("–" if skill.seconds is None else clock_text(skill.seconds))
            for cell in cells:
                cell.setVisible(bool(skill.played or lesson_for(skill.technique)))
