"""Hands: every hand of the deck, or the user's own list, solved."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QHideEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QProgressBar, QStackedWidget

from cal24_gui.core.batch import Batch
from cal24_gui.core.cards import Challenge
from cal24_gui.core.library import Kind
from cal24_gui.core.presets import Variant
from cal24_gui.files.reading.any_file import SUFFIXES, read_grids
from cal24_gui.play.modes.today import MAX_SET
from cal24_gui.solving.many_hands import ManyHands
from cal24_gui.ui import theme
from cal24_gui.ui.dialogs.export import ExportDialog
from cal24_gui.ui.page import Commands, Page, Services
from cal24_gui.ui.solve.hands_grid import HandsGrid
from cal24_gui.ui.solve.list_review import ListReview, ReadingBar
from cal24_gui.ui.widgets.choices import RulesMenu
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    button,
    column,
    framed,
    give_focus,
    label,
    lead_focus,
    row,
    warn,
)
from cal24_gui.ui.widgets.kept import KeptMenu, StatusBar, open_library
from cal24_gui.ui.widgets.kept_words import record_name
from cal24_gui.words.language import tr
from cal24_gui.words.lists import account, hands_found_text, too_large_text
from cal24_gui.words.reasons import refusal_text


def _new_state(services: Services) -> ManyHands:
    library = open_library(services, [Kind.LIST], _new_state)
    return ManyHands(services.settings.variant, services.world.random, library)


class HandsPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.setAcceptDrops(True)
        self._loop = loop = services.loop_for(_new_state)
        self.state = state = loop.state
        self._send = send = loop.send
        self.rules = RulesMenu(self.settings)
        self.rules.picked.connect(self._pick_rules)
        self.table = HandsGrid(loop, self.worker, services.learn)
        self.table.view.activated.connect(self._open_in_solve)
        self.note = label(wrap=True)
        self.note.setMinimumHeight(36)
        self.note.setIndent(8)
        self._progress = QProgressBar(textVisible=False)
        self._progress.setMaximumWidth(110)
        self._stop = button(tr("Stop"), partial(send, state.stop))
        self._sample = button(tr("Show a sample"), partial(send, state.show_sample))
        self._lines = button(tr("See its lines"), partial(send, state.see_lines))
        self._close = button(tr("Close list"), partial(send, state.close_list))
        self._play = button("", lambda: services.play(*self._chosen()[:MAX_SET]))
        self._solve = button(tr("Open in Solve"), self._open_in_solve)
        self._sheet = button("", lambda: services.worksheet({state.variant: self._chosen()}))
        self._present = button(tr("Present"), lambda: services.present(self._chosen()))
        self._export = button("", self.export, "primary")
        opening = button(tr("Open a list…"), self.ask_for_file), button(tr("Paste"), self.paste)
        self.lists = KeptMenu(state.library, Kind.LIST, send, self._open_kept, lambda _: None)
        self._title, self.status_bar = label(tr("Hands"), "title"), StatusBar(state.library, send)
        top = row(self._title, self.lists, STRETCH, *opening, self._present, self.rules, gap=6)
        offers = self._progress, self._stop, self._sample, self._lines, self._close
        status = framed(row((self.note, 1), *offers, gap=6, margin=4), "notice")
        actions = row(self._play, self._solve, STRETCH, self._sheet, self._export, gap=6)
        self._main = framed(
            column(top, self.status_bar, status, (self.table, 1), actions, gap=8), ""
        )
        lead_focus(self._main, self.table)
        self.review: ListReview | None = None  # It is built when a list first needs it.
        self._screens = QStackedWidget()
        self._screens.addWidget(self._main)
        self.reading = ReadingBar(loop)
        self.setLayout(column(self.reading, (self._screens, 1), margin=theme.MARGIN))
        lead_focus(self, self._main)
        self.settings.changed.connect(self._follow_rules)
        self._follow_rules()
        loop.watch(self._draw)

    def commands(self) -> Commands:
        if self.state.importer.review:
            return {}
        ready: Commands = {"export": self.export, "present": self._present.click}
        return {"paste": self.paste} | (ready if self.state.ready else {})

    def showEvent(self, event: QShowEvent) -> None:
        self._send(self.state.set_visible, True)
        self.state.library.read_again()

    def hideEvent(self, event: QHideEvent) -> None:
        self._send(self.state.set_visible, False)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)  # A move would take it from its document.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.dragEnterEvent(event)  # type: ignore[arg-type]
        self._take(event.mimeData())

    def paste(self) -> None:
        self._take(QApplication.clipboard().mimeData() or QMimeData())

    def ask_for_file(self) -> None:
        title, kind = tr("Open a list of hands"), tr("Lists of hands")
        self.services.saver.ask_to_open(self, title, kind, SUFFIXES, self.load)

    def load(self, source: Path | str) -> None:
        """Reads a file, or pasted text."""
        name = source.name if isinstance(source, Path) else ""
        self._send(self.state.importer.open, name, partial(read_grids, source))

    def export(self) -> None:
        ExportDialog(self, "cal24-hands", partial(Batch, self._chosen())).open()

    def _open_kept(self, key: str) -> None:
        record = self.state.library.records[key]
        self._send(self.state.importer.open, record.name, partial(read_grids, record.body), key)

    def _take(self, data: QMimeData) -> None:
        files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if len(files) > 1:
            warn(self, tr("Open one file at a time."))
        else:
            self.load(files[0] if files else data.text())

    def _chosen(self) -> list[Challenge]:
        return [each.challenge for each in self.state.chosen]

    def _open_in_solve(self) -> None:
        self.services.solve(self.state.chosen[0].challenge)

    def _pick_rules(self, variant: Variant) -> None:
        self.settings.variant = variant

    def _follow_rules(self) -> None:
        self._send(self.state.set_variant, self.settings.variant)

    def _draw(self) -> None:
        state = self.state
        if state.importer.review and not self.review:
            self.review = ListReview(self._loop)
            self._screens.addWidget(self.review)
        screen = self.review if self.review and state.importer.review else self._main
        if screen is not self._screens.currentWidget():
            self._screens.setCurrentWidget(screen)
            lead_focus(self, screen)
            give_focus(self)
        self.reading.draw()
        self.status_bar.draw()
        has_lists = bool(state.library.records)  # Their menu then stands in the place of the title.
        self.lists.show_record(state.list_key, tr("My lists"))
        self.lists.setVisible(has_lists)
        self._title.setVisible(not has_lists)
        if self.review:
            self.review.draw()
        self.table.draw()
        self.rules.show_variant(state.variant)
        self.note.setText(_note_text(state))
        self._progress.setRange(0, len(state.hands or ()))
        self._progress.setValue(len(state.rows))
        for each in (self._progress, self._stop):
            each.setVisible(state.solving)
        for each in (self._lines, self._close):
            each.setVisible(bool(state.own))
        self._sample.setVisible(state.hands == [] and not state.own)
        count = len(state.chosen)
        self._play.setText(tr("Play these %n", None, count))
        if count > MAX_SET:
            self._play.setText(tr("Play the first {count:,}").format(count=MAX_SET))
        self._sheet.setText(tr("Sheet from {count:,}").format(count=count))
        self._export.setText(tr("Export {count:,}…").format(count=count))
        self._solve.setEnabled(len(state.selected) == 1)
        for each in (self._play, self._present, self._sheet, self._export):
            each.setEnabled(state.ready)


def _note_text(state: ManyHands) -> str:
    why = refusal_text(state.refusal) if state.refusal else ""
    if state.hands is None:
        return ""
    if state.stopped:
        text = tr("Stopped after {done:,} of {total:,} hands. {why}")
        return text.format(done=len(state.rows), total=len(state.hands), why=why)
    if state.own:
        name, found = record_name(state.library.records[state.list_key])[:60], state.own.found
        if why:
            return f"{name}: {why}"
        note = " · ".join([name, hands_found_text(len(found.hands)), *account(found)])
    elif state.is_sample:
        note = tr("A random sample: this deck has too many hands to list.")
    elif state.hands:
        note = tr("Every hand of this deck. Or open, paste or drop your own list.")
    else:
        note = tr("This deck has too many hands to list.")
    return f"{note} {too_large_text(state.too_large)}".strip()
