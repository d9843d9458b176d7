"""Holds the sheet that is being made. It deals it, lays it out, and keeps it over a restart."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from cal24_gui.core.reasons import Refusal
from cal24_gui.core.solver.solutions import easiest
from cal24_gui.core.tasks import CancelCheck, Task
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.files.sheet_file import SUFFIX, read_sheet, sheet_json, with_code_checked
from cal24_gui.paper.booklet import SheetPart, pages
from cal24_gui.paper.paper import Drawing
from cal24_gui.store.in_play import write_quietly
from cal24_gui.teach.editing import Draft
from cal24_gui.teach.generator import new_code
from cal24_gui.teach.sheet import PrintOptions, Section, Sheet, dealt
from cal24_gui.ui.page import Services
from cal24_gui.words.language import tr
from cal24_gui.words.lists import reading_failure_text
from cal24_gui.words.reasons import explained
from cal24_gui.words.sheet import left_out

_RECENT = 8


class Desk(QObject):
    changed = Signal()
    refused = Signal(str)  # an edit or a file, and the sheet stays as it was

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._services = services
        self._kept = services.settings.folder / f"unsaved{SUFFIX}"
        self.pages: list[Drawing] = []
        self.ready = False
        self.warning = ""
        self.techniques: dict[object, Technique | None] = {}  # by a hand's key
        self._set_aside: Path | None = None  # unsaved work that is damaged, or a later release's
        try:
            self.draft = Draft([read_sheet(self._kept)])
        except (OSError, Refusal):
            self.draft = Draft([self.new_sheet()])
            with suppress(OSError):
                name = f"unreadable-{self.sheet.code}"
                self._set_aside = self._kept.rename(self._kept.with_stem(name))

    @property
    def sheet(self) -> Sheet:
        return self.draft.now

    def new_sheet(self) -> Sheet:
        settings = self._services.settings
        code = new_code(self._services.world.random)
        return Sheet((Section(settings.sheet_variant),), code, options=PrintOptions(settings.paper))

    def change(self, sheet: Sheet) -> None:
        if sheet != self.sheet:
            self._set_aside = None
            self.draft.change(sheet)
            self.refresh()

    def edit(self, change: Callable[[Sheet, CancelCheck], Sheet]) -> None:
        """For a change that takes a search."""
        sheet = self.sheet
        self._start(lambda task: change(sheet, task), self.change, "")

    def open(self, path: Path) -> None:
        def opened(sheet: Sheet) -> None:
            self.remember(path)
            self.change(sheet)

        self._start(
            lambda task: with_code_checked(read_sheet(path), task),
            opened,
            path.name,
        )

    def remember(self, path: Path) -> None:
        settings = self._services.settings
        settings.recent_sheets = list(dict.fromkeys([str(path), *settings.recent_sheets]))[:_RECENT]

    def travel(self, by: int) -> None:
        self.draft.move(by)
        self.refresh()

    def refresh(self) -> None:
        sheet, known = self.sheet, self.techniques

        def job(task: Task) -> tuple[Sheet, list[Drawing]]:
            whole = dealt(sheet, task)
            for hand in whole.hands():
                if hand.key not in known:
                    way = easiest(hand.ranks, hand.rules, task)
                    known[hand.key] = way.technique if way else None
            return whole, pages(whole, SheetPart.ALL, task)

        self.ready = False
        self._services.worker.stop((self, "edit"))
        self._services.worker.start(
            self,
            job,
            lambda made: self._show(*made, self._notes(made[0])),
            lambda error: self._show(sheet, [], explained(error)),
        )
        self._keep()
        self.changed.emit()

    def _start(
        self, job: Callable[[Task], Sheet], done: Callable[[Sheet], None], file: str
    ) -> None:
        self._services.worker.start(
            (self, "edit"),
            job,
            done,
            lambda error: self.refused.emit(reading_failure_text(file, error)),
        )

    def _notes(self, sheet: Sheet) -> str:
        notes = [left_out(sheet)]
        if self.draft.undid_edits:
            notes.append(tr("The questions you changed were dealt again. Undo brings them back."))
        if self._set_aside:
            note = tr("The last sheet cannot be opened by this Cal24. It is kept as {path}.")
            notes.append(note.format(path=self._set_aside))
        return "\n".join(filter(None, notes))

    def _show(self, sheet: Sheet, drawings: list[Drawing], warning: str) -> None:
        self.draft.amend(sheet)
        self.pages, self.ready, self.warning = drawings, bool(drawings), warning
        self._keep()
        self.changed.emit()

    def _keep(self) -> None:
        sheet = self.sheet
        self._services.worker.queue(lambda: write_quietly(self._kept, sheet_json(sheet).encode()))
