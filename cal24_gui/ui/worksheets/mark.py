"""Mark: a class's answers, each with its verdict. The names are kept nowhere but here."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import BinaryIO, Self, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QApplication, QPushButton, QStackedWidget, QWidget

from cal24_gui.core.presets import Game
from cal24_gui.core.pulse import Pulse
from cal24_gui.files.reading.class_table import ClassTable, Source, class_table
from cal24_gui.files.reading.grid import Grid
from cal24_gui.files.reading.sources.any_file import SUFFIXES, read_grids
from cal24_gui.files.writing.formats import format_name_of
from cal24_gui.game.marking import Marks, mark
from cal24_gui.ui.page import Services
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.services.worker import Task
from cal24_gui.ui.widgets.choices import attach_menu, combo
from cal24_gui.ui.widgets.controls import (
    button,
    column,
    framed,
    label,
    lead_focus,
    row,
    set_role,
)
from cal24_gui.ui.widgets.game_menu import GameMenu
from cal24_gui.ui.words import sheet as sheet_words
from cal24_gui.ui.words.files import reading_failure_text
from cal24_gui.ui.words.marks import MARK_FORMATS, how_it_was_read, summary, write_marks
from cal24_gui.ui.worksheets.desk import Desk
from cal24_gui.ui.worksheets.mark_columns import MarkColumns
from cal24_gui.ui.worksheets.mark_grid import MarkGrid

T = TypeVar("T")

_FROM_HEADERS = -1
_PRESENTED = 10


class Mark(QWidget):
    def __init__(self, desk: Desk, services: Services) -> None:
        super().__init__()
        self._desk, self._services = desk, services
        self._unread: Sequence[Grid] = ()  # a first table, until a source is chosen that fits it
        self.table: ClassTable | None = None
        self.marks: Marks | None = None
        self.corrected = False  # since the last export
        self.source = combo({}, None, self._reread)
        self.source.setAccessibleName(tr("Where the hands come from"))
        self.source.setMinimumContentsLength(12)
        self.source.setSizeAdjustPolicy(
            self.source.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.rules = GameMenu(services.settings, tr("The rules to mark by"))
        self.rules.show_game(services.settings.game)
        self.rules.picked.connect(self._pick_rules)
        self.grid = MarkGrid()
        self.grid.corrected.connect(self._correct)
        self.note, self.summary = label(role="muted", wrap=True), label(wrap=True)
        empty = label(
            tr("Open or paste a table with a row for each pupil and a column for each question."),
            "value",
            True,
        )
        empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._body = QStackedWidget()
        self._body.addWidget(empty)
        self._body.addWidget(self.grid)
        self._columns = button(tr("Columns…"), self._ask_for_columns)
        self._present = button(tr("Present the hardest"), self.present)
        self._export = QPushButton(tr("Export"))
        attach_menu(self._export)
        self._kinds = {".xlsx": tr("Excel workbook"), ".csv": tr("CSV for Excel"), ".json": "JSON"}
        for suffix, kind in self._kinds.items():
            self._export.menu().addAction(f"{kind}…", partial(self.export, suffix))
        opening = button(tr("Open answers…"), self._ask_for_file, "primary")
        self.tool_bar = framed(
            row(opening, button(tr("Paste"), self.paste), self._export, gap=6), ""
        )
        top = row((self.source, 1), self.rules, self._columns, gap=6)
        bottom = row((self.summary, 1), self._present)
        self.setLayout(
            column(top, self.note, (framed(column(self._body, margin=6)), 1), bottom, gap=6)
        )
        lead_focus(self, opening)
        desk.changed.connect(self._follow_sheet)
        self._enable()

    def commands(self) -> dict[str, Callable[[], object]]:
        found: dict[str, Callable[[], object]] = {"paste": self.paste}
        return (
            found | {"export": partial(self.export, ".xlsx"), "present": self._present.click}
            if self.marks
            else found
        )

    def take_over(self, old: Self) -> None:
        self._offer_sources()
        self.source.setCurrentIndex(old.source.currentIndex())
        self.rules.show_game(old.rules.shown)
        self.corrected = old.corrected
        if old.table:
            self._mark(old.table)

    def paste(self) -> None:
        self.load(QApplication.clipboard().text())

    def load(self, source: Path | str) -> None:
        def loaded(grids: list[Grid]) -> None:
            self._unread = () if self.table else grids
            chosen = self._source()
            self._start(lambda _: class_table(grids, chosen), self._mark)

        name = source.name if isinstance(source, Path) else ""
        self._start(lambda task: read_grids(source, task.pulse), loaded, name)

    def present(self) -> None:
        if marks := self.marks:
            places = marks.hardest_questions()[:_PRESENTED]
            self._services.present([marks.questions[place].challenge for place in places])

    def export(self, suffix: str) -> None:
        marks = self.marks
        assert marks

        def write(file: BinaryIO, path: Path, _: Pulse) -> None:
            write_marks(marks, format_name_of(path, MARK_FORMATS), file)

        def then(_: Path) -> None:
            self.corrected = False

        self._services.saver.ask(self, tr("Marks") + suffix, self._kinds[suffix], write, then)

    def _start(self, job: Callable[[Task], T], done: Callable[[T], object], name: str = "") -> None:
        self._services.worker.start(
            self, job, done, lambda error: self._say(reading_failure_text(name, error), "warning")
        )

    def _follow_sheet(self) -> None:
        self._offer_sources()
        if self._desk.ready and self.table and self.table.source.sheet != self._source().sheet:
            self._reread()

    def _offer_sources(self) -> None:
        sheet, chosen = self._desk.sheet, max(0, self.source.currentIndex())
        with QSignalBlocker(self.source):
            self.source.clear()
            self.source.addItem(tr("The hands are in the headers"), _FROM_HEADERS)
            for form in range(sheet.form_count):
                self.source.addItem(
                    tr("The sheet “{title}”").format(title=sheet_words.form_title(sheet, form)),
                    form,
                )
            self.source.setCurrentIndex(min(chosen, sheet.form_count))

    def _pick_rules(self, game: Game) -> None:
        self.rules.show_game(game)
        self._reread()

    def _source(self) -> Source:
        form, game = self.source.currentData(), self.rules.shown
        return Source(game) if form == _FROM_HEADERS else Source(game, self._desk.sheet, form)

    def _reread(self) -> None:
        source, table, grids = self._source(), self.table, self._unread
        self.rules.setVisible(not source.sheet)
        self.marks = None  # they must not outlive their source
        self._enable()
        if table:
            self._start(lambda _: table.read_again(source), self._mark)
        elif grids:
            self._start(lambda _: class_table(grids, source), self._mark)

    def _mark(self, table: ClassTable) -> None:
        self.table = table
        self._start(lambda task: mark(table.questions, table.pupils, task.pulse), self._show)

    def _show(self, marks: Marks) -> None:
        assert self.table
        self.marks = marks
        self.grid.show_marks(marks)
        self._say(" ".join(how_it_was_read(self.table)), "muted")
        self._enable()

    def _say(self, text: str, role: str) -> None:
        self.note.setText(text)
        set_role(self.note, role)

    def _enable(self) -> None:
        self._body.setCurrentIndex(1 if self.marks else 0)
        self.summary.setText("\n".join(summary(self.marks)) if self.marks else "")
        for each in (self._columns, self._export):
            each.setEnabled(bool(self.marks))
        self._present.setEnabled(bool(self.marks and self.marks.hardest_questions()))

    def _correct(self, pupil: int, question: int, answer: str) -> None:
        assert self.table
        self.corrected = True
        self._mark(self.table.corrected(pupil, question, answer))

    def _ask_for_file(self) -> None:
        self._services.saver.ask_to_open(
            self, tr("Open answers…"), tr("Tables"), SUFFIXES, self.load
        )

    def _ask_for_columns(self) -> None:
        assert self.table
        dialog = MarkColumns(self.table, self)
        dialog.accepted.connect(lambda: self._mark(dialog.table()))
        dialog.open()
