"""Progress: how the player is doing, and the hands to try again."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QStackedWidget,
    QWidget,
)

from cal24_gui.core.cards import Challenge
from cal24_gui.core.presets import Variant, preset_name, variant_of
from cal24_gui.core.techniques.ladder import LADDER, Technique
from cal24_gui.files.writing.document import Content
from cal24_gui.files.writing.formats import formats_for
from cal24_gui.paper.history import history_document
from cal24_gui.play.lessons import LESSONS, STARS, lesson_for
from cal24_gui.play.progress import Overview, Progress
from cal24_gui.play.rating import latest_rating
from cal24_gui.play.results import Result
from cal24_gui.ui import theme
from cal24_gui.ui.page import Commands, Page, Services
from cal24_gui.ui.progress.chart import RatingChart
from cal24_gui.ui.widgets.choices import attach_menu
from cal24_gui.ui.widgets.controls import STRETCH, button, column, framed, label, panel, row, warn
from cal24_gui.ui.widgets.result_rows import ResultRow, ResultRows
from cal24_gui.words.game import clock_text, day_text
from cal24_gui.words.language import tr
from cal24_gui.words.rules import preset_titles
from cal24_gui.words.techniques import technique_names


class ProgressPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._players = services.players
        self._session = services.games.state
        self._missed: list[Result] = []
        self._history = QPushButton(tr("History"))  # A child needs neither of its entries.
        attach_menu(self._history)
        self._history.menu().addAction(tr("Export…"), self.export)
        self._history.menu().addAction(tr("Erase…"), self._ask_to_erase)
        names = (
            tr("Rating"),
            tr("Lesson stars"),
            tr("Sprint best"),
            tr("Days in a row"),
            tr("Solved"),
        )
        self.figures = [label(role="figure") for _ in names]
        tiles = [(panel(name, figure), 1) for name, figure in zip(names, self.figures, strict=True)]
        self.chart = RatingChart()
        self.legend = label(role="muted", wrap=True)
        self.skills = Skills(services)
        self.missed = ResultRows(services.play, services.learn)
        self.missed.setAccessibleName(tr("Hands to try again"))
        self.missed.setToolTip(tr("Click a hand to play it"))
        self.missed.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.missed.setMinimumSize(210, 130)
        self._sheet = button(tr("As a worksheet"), self._make_worksheet)
        self._replay = button(tr("Play them"), self._play_missed)
        buttons = row(self._sheet, STRETCH, self._replay, gap=4)
        again = panel(tr("Hands to try again"), column((self.missed, 1), buttons))
        chart = panel(tr("Your rating"), column((self.chart, 1), self.legend, gap=2))
        empty = label(tr("Play a few hands, and your progress shows here."), "value")
        empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._body = QStackedWidget()
        self._body.addWidget(framed(column(empty)))
        middle = row((chart, 3), (again, 2))
        scroll = QScrollArea(widgetResizable=True)
        scroll.setWidget(framed(column(row(*tiles, gap=6), (middle, 1), self.skills), ""))
        self._body.addWidget(scroll)
        top = row(label(tr("Progress"), "title"), STRETCH, self._history)
        self.setLayout(column(top, (self._body, 1), margin=theme.MARGIN))
        services.games.changed.connect(self._draw)

    @property
    def game(self) -> Progress:
        return self._session.progress

    def commands(self) -> Commands:
        return {"export": self.export} if self._history.isEnabled() else {}

    def export(self) -> None:
        history, player = self._players.history, self._players.current
        kind = formats_for(Content.HISTORY)["csv"]
        self.services.saver.ask_to_save(
            self, "cal24-history", kind, lambda _: history_document(history.whole(player))
        )

    def _draw(self) -> None:
        past, overview = self._session.past, self.game.overview
        self._history.setEnabled(bool(past and past.days))
        if not (self.game.visible and past and overview):
            return
        self._body.setCurrentIndex(1 if past.days else 0)
        values = (
            f"{latest_rating(overview.rounds):,.0f}" if overview.rounds else "–",
            f"{overview.stars} / {STARS * len(LESSONS)}",
            overview.sprint_best or "–",
            self._session.days_in_a_row,
            f"{past.wins:,}",
        )
        for figure, value in zip(self.figures, values, strict=True):
            figure.setText(str(value))
        self.chart.plot(overview.rounds)
        legend = tr("● Your rating under {rules} rules after each day. Higher means harder hands.")
        if not overview.rounds:
            legend = tr("Play Today under {rules} rules to get a rating.")
        self.legend.setText(legend.format(rules=preset_titles()[preset_name(overview.variant)]))
        self.skills.show_overview(overview)
        self._missed = overview.missed
        self.missed.fill(list(map(_missed_row, self._missed)))
        self._replay.setEnabled(bool(self._missed))
        self._sheet.setEnabled(any(result.technique for result in self._missed))

    def _play_missed(self) -> None:
        self.services.play(*(result.challenge for result in self._missed))

    def _make_worksheet(self) -> None:
        by_variant: dict[Variant, list[Challenge]] = {}
        for hand in (result.challenge for result in self._missed if result.technique):
            by_variant.setdefault(variant_of(hand, self.settings.variant), []).append(hand)
        self.services.worksheet(by_variant)

    def _ask_to_erase(self) -> None:
        question = tr("Erase the whole history of “{name}”? This cannot be undone.")
        name = self._players.name(self._players.current)
        box = warn(self, question.format(name=name), tr("Erase"))
        box.accepted.connect(self._players.erase_history)


def _missed_row(result: Result) -> ResultRow:
    target = result.challenge.target
    when = day_text(result.day) if result.day else ""
    return ResultRow(result.challenge, None, when if target == 24 else f"→ {target}", False)


class Skills(QFrame):
    """Accuracy and typical time for each technique, and the one to work on next."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._next: Technique | None = None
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
        self._lesson = button(tr("Open its lesson"), lambda: services.learn(self._next), "primary")
        self._drill = button(tr("Practise it"), lambda: services.drill(self._next))
        top = row((self.advice, 1), self._drill, self._lesson, gap=6)
        self.setLayout(column(top, grid, STRETCH, gap=6, margin=12))

    def show_overview(self, overview: Overview) -> None:
        self._next = overview.advice
        advice = tr("Work on next: {technique}")
        self.advice.setText(
            advice.format(technique=technique_names()[self._next]) if self._next else ""
        )
        self._drill.setVisible(bool(self._next))
        self._lesson.setVisible(bool(lesson_for(self._next)))
        for technique, cells in self.rows.items():
            for cell in cells:
                cell.setVisible(technique in (skill.technique for skill in overview.skills))
        for skill in overview.skills:
            _, bar, accuracy, time = self.rows[skill.technique]
            bar.setValue(round(100 * skill.accuracy))
            share = f"{skill.accuracy:.0%}  ({skill.solved} / {skill.played})"
            accuracy.setText(share if skill.played else "–")
            time.setText("–" if skill.seconds is None else clock_text(skill.seconds))
