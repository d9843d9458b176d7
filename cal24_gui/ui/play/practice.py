"""The Practice table, its menu of levels, and the welcome that stands above it at first."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame

from cal24_gui.core.presets import PRESETS
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.play.modes.practice import Practice
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.table import ModeTable
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.widgets.choices import MenuButton
from cal24_gui.ui.widgets.controls import STRETCH, button, column, label, row, set_role
from cal24_gui.words.game import clock_text, level_names
from cal24_gui.words.language import tr
from cal24_gui.words.techniques import short_name, technique_names


class PracticeTable(ModeTable[Practice]):
    def __init__(self, services: Services, mode: Practice) -> None:
        super().__init__(services, mode)
        self._none = self.event_button(tr("No solution"), mode.claim_no_solution)
        self._another = self.event_button(tr("Find another way"), mode.find_another_way)
        self._again = self.event_button(tr("Try it myself"), mode.try_again)
        self._all = self.event_button(tr("See all the ways"), mode.reveal)
        self._how = self.event_button(tr("See how"), mode.see_how)
        self.tools.addWidget(LevelMenu(services.settings))
        self.extras.addWidget(self._none)
        self.board.add_afterwards(self._another, self._how, self._again, self._all)

    def draw(self) -> None:
        super().draw()
        mode, attempt = self.mode, self.mode.attempt
        if mode.may_have_no_solution:
            self.felt.level.show_level(None)  # A level would give away that there is a solution.
        status = tr("Streak %n", None, mode.streak)
        if mode.set_size > 1:
            status = f"{mode.set_size - len(mode.waiting)} / {mode.set_size}"
        if attempt and attempt.result:
            status += f"  ·  {clock_text(attempt.seconds)}"
        self.felt.status.setText(status)
        self._another.setVisible(mode.has_another_way)
        self._none.setVisible(mode.may_have_no_solution)
        if attempt:
            solvable, played_out = bool(attempt.puzzle.easiest), bool(attempt.walkthrough)
            self._again.setVisible(played_out)
            self._how.setVisible(solvable and bool(attempt.near_result) and not played_out)
            self._all.setVisible(solvable and not attempt.revealed)


class LevelMenu(MenuButton):
    """It picks what Practice deals: a level, or a technique."""

    def __init__(self, settings: Settings) -> None:
        techniques = {technique: short_name(technique) for technique in Technique}
        super().__init__({None: tr("My level"), **level_names(), **techniques})
        self._settings = settings
        self.entries[None].setText(tr("My level: it follows how I do"))
        for technique, name in technique_names().items():
            self.entries[technique].setText(name)
        self.menu().insertSeparator(self.entries[Technique.ADD])
        self.chosen.connect(self._keep)
        self.menu().addSeparator()
        option = self.menu().addAction(tr("Deal hands with no solution too"))
        option.setCheckable(True)
        option.setChecked(settings.unsolvable_too)
        option.toggled.connect(self._allow_unsolvable)
        settings.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.show_value(self._settings.technique or self._settings.level)
        has_extras = bool(self._settings.variant.rules.extra_operators)
        self.entries[Technique.EXTRAS].setVisible(has_extras)

    def _keep(self, choice: int | str | None) -> None:
        if isinstance(choice, str):
            self._settings.technique = Technique(choice)
        else:
            self._settings.level, self._settings.technique = choice, None

    def _allow_unsolvable(self, allowed: bool) -> None:
        self._settings.unsolvable_too = allowed


class Welcome(QFrame):
    """It gives the rule in one line, and where to begin. It never blocks the table."""

    def __init__(self, settings: Settings, first_lesson: Callable[[], object]) -> None:
        super().__init__()
        self._settings = settings
        self._first_lesson = first_lesson
        self.setObjectName("notice")
        self._rule = label(tr("Make 24 with + − × ÷. Use each card once."), "title", wrap=True)
        self._rule.setAlignment(Qt.AlignmentFlag.AlignCenter)
        packs = {"beginner": tr("Play with 1 to 10"), "classic": tr("Play with A to K")}
        buttons = [button(text, partial(self._pick, name)) for name, text in packs.items()]
        lesson = button(tr("Teach me"), self._learn, "primary")
        choices = row(STRETCH, lesson, *buttons, STRETCH, gap=6)
        self._lines = column((self._rule, 1), choices, gap=4, margin=6)
        self.setLayout(self._lines)

    def fit(self, low: bool) -> None:
        directions = QBoxLayout.Direction
        self._lines.setDirection(directions.LeftToRight if low else directions.TopToBottom)
        set_role(self._rule, "chosen" if low else "title")

    def _learn(self) -> None:
        self._pick("beginner")
        self._first_lesson()

    def _pick(self, preset: str) -> None:
        self._settings.variant = PRESETS[preset]
