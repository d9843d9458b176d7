"""Progress answers a parent's questions: is the child playing, what can they do, what is next?"""

from datetime import timedelta

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QLayout,
    QScrollArea,
    QSizePolicy,
)

from cal24_gui.core.cards import Challenge
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.paper.history import history_document
from cal24_gui.play.lessons import lesson_for
from cal24_gui.play.progress import MissedHand, Progress
from cal24_gui.ui import theme
from cal24_gui.ui.page import Commands, Page, Services
from cal24_gui.ui.progress.skills import Skills
from cal24_gui.ui.progress.words import next_text, playing_text, skills_note, wait_text
from cal24_gui.ui.widgets.choices import menu_button
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    button,
    column,
    framed,
    label,
    panel,
    row,
    show_text,
    warn,
)
from cal24_gui.ui.widgets.result_rows import ResultRow, ResultRows
from cal24_gui.ui.widgets.stars import Week
from cal24_gui.words.language import tr
from cal24_gui.words.techniques import technique_ideas


class ProgressPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._players = services.players
        self._session = services.games.state
        self._missed: list[Challenge] = []
        self._focus: Technique | None = None
        self._history = menu_button(tr("History"))  # A child needs neither of its entries.
        self._history.menu().addAction(tr("Export…"), self.export)
        self._history.menu().addAction(tr("Erase…"), self._ask_to_erase)
        self.title = label(role="title")
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

        self.playing = label(wrap=True)
        self.weeks = Week(), Week()
        names = tr("Last week"), tr("This week")
        weeks = [(_named(name, week), 1) for name, week in zip(names, self.weeks, strict=True)]
        days = panel(tr("Days played"), column(self.playing, row(*weeks, gap=24), gap=6))

        self.skills = Skills(services)
        self.skills_note = label(role="muted", wrap=True)
        able = panel(tr("Alone, or with a hint?"), column(self.skills_note, self.skills, gap=4))

        self.advice = label(role="chosen", wrap=True)
        self._lesson = button(tr("Open its lesson"), lambda: services.learn(self._focus), "primary")
        self._drill = button(tr("Practise it"), self._practise)
        buttons = row(self._lesson, self._drill, STRETCH, gap=6)
        self._idea = label(wrap=True)
        following = panel(tr("What comes next"), column(self.advice, self._idea, STRETCH, buttons))

        self.missed = ResultRows(services.play, services.learn)
        self.missed.setAccessibleName(tr("Hands to try again"))
        self.missed.setToolTip(tr("Click a hand to play it"))
        self.missed.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.missed.setMinimumSize(210, 96)
        self.none_missed = label(
            tr("A hand that is missed will wait here until it comes back."), "muted", wrap=True
        )
        self.none_missed.setAlignment(Qt.AlignmentFlag.AlignTop)
        replay = button(tr("Play them"), lambda: services.play(*self._missed))
        sheet = button(tr("As a worksheet"), self._make_worksheet)
        self._missed_list = framed(column((self.missed, 1), row(replay, sheet, STRETCH, gap=6)), "")
        again = panel(tr("Hands to try again"), column(self.none_missed, self._missed_list))

        self._body = QScrollArea(widgetResizable=True)
        self._body.setWidget(framed(column(days, able, (row((following, 1), (again, 1)), 1)), ""))
        top = row((self.title, 1), self._history)
        self.setLayout(column(top, (self._body, 1), margin=theme.MARGIN))
        services.games.changed.connect(self._draw)

    @property
    def game(self) -> Progress:
        return self._session.progress

    def commands(self) -> Commands:
        return {"export": self.export} if self._history.isEnabled() else {}

    def export(self) -> None:
        history, player = self._players.history, self._players.current
        self.services.saver.ask_to_save(
            self, "cal24-history", ["csv"], lambda _: history_document(history.whole(player))
        )

    def _draw(self) -> None:
        past, today, overview = self._session.past, self._session.today.day, self.game.overview
        players = self._players
        self._history.setEnabled(bool(past and past.stars))
        named = tr("{name}'s progress").format(name=players.name(players.current))
        self.title.setText(named if players.has_name(players.current) else tr("Progress"))
        if body := self._body.widget():
            body.setVisible(bool(overview))
        if not (self.game.visible and past and today and overview):
            return
        self.playing.setText(playing_text(past, today))
        self.weeks[0].show_week(past.stars, today - timedelta(7))
        self.weeks[1].show_week(past.stars, today)
        self.skills.show_skills(overview.skills)
        show_text(self.skills_note, skills_note(overview.skills))
        self._focus = overview.course.focus
        self.advice.setText(next_text(overview, bool(past.results)))
        self._idea.setText(technique_ideas()[self._focus] if self._focus else "")
        self._drill.setVisible(bool(self._focus))
        self._lesson.setVisible(bool(lesson_for(self._focus)))
        self._missed = [each.result.challenge for each in overview.missed]
        self.missed.fill(list(map(_missed_row, overview.missed)))
        self._missed_list.setVisible(bool(self._missed))
        self.none_missed.setVisible(not self._missed)

    def _practise(self) -> None:
        if self._focus:
            self.services.drill(self._focus)

    def _make_worksheet(self) -> None:
        self.services.worksheet({self.game.variant: self._missed})

    def _ask_to_erase(self) -> None:
        question = tr("Erase the whole history of “{name}”? This cannot be undone.")
        name = self._players.name(self._players.current)
        box = warn(self, question.format(name=name), tr("Erase"))
        box.accepted.connect(self._players.erase_history)


def _named(name: str, week: Week) -> QLayout:
    caption = label(name, "muted")
    caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return column(week, caption, gap=0)


def _missed_row(hand: MissedHand) -> ResultRow:
    challenge = hand.result.challenge
    target = "" if challenge.target == 24 else f"→ {challenge.target}"
    return ResultRow(challenge, None, wait_text(hand), solved=False, why=target)
