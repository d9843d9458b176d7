"""Many hands: every hand of the deck, or the user's own list, solved."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication, QMenu, QProgressBar, QStackedWidget, QWidget

from cal24_gui.core.batch import Batch
from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import hands_of_deck
from cal24_gui.core.library import Kind
from cal24_gui.core.presets import Variant, preset_name
from cal24_gui.files.reading.any_file import SUFFIXES, read_grids
from cal24_gui.play.modes.today import MAX_SET
from cal24_gui.solving.many_hands import ManyHands
from cal24_gui.solving.page import Solving
from cal24_gui.ui.dialogs.export import ExportDialog
from cal24_gui.ui.page import Commands, Services
from cal24_gui.ui.services.qt_loop import QtLoop
from cal24_gui.ui.solve.hands_grid import HandsGrid
from cal24_gui.ui.solve.list_review import ListReview, ReadingBar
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
from cal24_gui.ui.widgets.kept import KeptMenu
from cal24_gui.ui.widgets.kept_words import record_name
from cal24_gui.words.language import tr
from cal24_gui.words.lists import account, hands_found_text, too_large_text
from cal24_gui.words.reasons import refusal_text
from cal24_gui.words.rules import preset_titles


class ManyHandsTab(QWidget):
    def __init__(self, loop: QtLoop[Solving], services: Services) -> None:
        super().__init__()
        self._services = services
        self._page = loop.state
        self.state = state = loop.state.many
        self._send = send = loop.send
        self.table = HandsGrid(loop, services.learn)
        self.table.view.activated.connect(self._open_as_one_hand)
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
        self._solve = button(tr("Its solutions"), self._open_as_one_hand)
        self._sheet = button("", lambda: services.worksheet({state.variant: self._chosen()}))
        self._present = button(tr("Present"), lambda: services.present(self._chosen()))
        self._export = button("", self.export, "primary")
        self._opening = (
            button(tr("Open a list…"), self.ask_for_file),
            button(tr("Paste"), self.paste),
        )
        # The page places this menu in its top row.
        self.lists = KeptMenu(state.library, Kind.LIST, send, self._open_kept, self._add_actions)
        offers = self._progress, self._stop, self._sample, *self._opening, self._lines, self._close
        status = framed(row((self.note, 1), *offers, gap=6, margin=4), "notice")
        uses = self._play, self._solve, self._present, STRETCH, self._sheet, self._export
        parts = status, (self.table, 1), row(*uses, gap=6)
        self._main = framed(column(*parts, gap=8), "")
        lead_focus(self._main, self.table)
        self.review = ListReview(state.importer, send)
        self._screens = QStackedWidget()
        self._screens.addWidget(self._main)
        self._screens.addWidget(self.review)
        self.reading = ReadingBar(state.importer, send)
        self.setLayout(column(self.reading, (self._screens, 1)))
        lead_focus(self, self._main)

    def commands(self) -> Commands:
        if self.state.importer.review:
            return {}
        ready: Commands = {"export": self.export, "present": self._present.click}
        return {"paste": self.paste} | (ready if self.state.ready else {})

    def paste(self) -> None:
        self.take(QApplication.clipboard().mimeData() or QMimeData())

    def ask_for_file(self) -> None:
        title, kind = tr("Open a list of hands"), tr("Lists of hands")
        self._services.saver.ask_to_open(self, title, kind, SUFFIXES, self.load)

    def load(self, source: Path | str) -> None:
        """Reads a file, or pasted text."""
        name = source.name if isinstance(source, Path) else ""
        self._send(self._page.open_list, name, partial(read_grids, source))

    def export(self) -> None:
        ExportDialog(self, self._services, "cal24-hands", partial(Batch, self._chosen())).open()

    def _add_actions(self, menu: QMenu) -> None:
        menu.addAction(tr("Open a list…"), self.ask_for_file)
        menu.addAction(tr("Paste"), self.paste)

    def _open_kept(self, key: str) -> None:
        record = self.state.library.records[key]
        self._send(self._page.open_list, record.name, partial(read_grids, record.body), key)

    def take(self, data: QMimeData) -> None:
        """Takes what was pasted or dropped."""
        files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if len(files) > 1:
            warn(self, tr("Open one file at a time."))
        else:
            self.load(files[0] if files else data.text())

    def _chosen(self) -> list[Challenge]:
        return [each.challenge for each in self.state.chosen]

    def _open_as_one_hand(self) -> None:
        self._send(self._page.open_hand, self.state.chosen[0].challenge)

    def draw(self) -> None:
        state = self.state
        screen = self.review if state.importer.review else self._main
        if screen is not self._screens.currentWidget():
            self._screens.setCurrentWidget(screen)
            lead_focus(self, screen)
            give_focus(self)
        self.reading.draw()
        self.lists.show_record(state.list_key, tr("My lists"))
        self.review.draw()
        self.table.draw()
        self.note.setText(_note_text(state))
        self._progress.setRange(0, len(state.hands or ()))
        self._progress.setValue(len(state.rows))
        for each in (self._progress, self._stop):
            each.setVisible(state.solving)
        for each in (self._lines, self._close):
            each.setVisible(bool(state.own))
        for each in self._opening:
            each.setVisible(not (state.own or state.solving))
        self._sample.setVisible(state.hands == [] and not state.own)
        count = len(state.chosen)
        self._play.setText(tr("Play these %n", None, count))
        if count > MAX_SET:
            self._play.setText(tr("Play the first {count:,}").format(count=MAX_SET))
        self._sheet.setText(tr("Sheet from {count:,}").format(count=count))
        self._export.setText(tr("Export {count:,}…").format(count=count))
        self._solve.setVisible(len(state.selected) == 1)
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
        note = _deck_text(state.variant, len(state.hands))
    else:
        note = tr("This deck has too many hands to list.")
    return f"{note} {too_large_text(state.too_large)}".strip()


def _deck_text(variant: Variant, count: int) -> str:
    """A school game leaves out the hands that need more than its own arithmetic."""
    total = len(hands_of_deck(variant.deck) or ())
    if count == total:
        return tr("All {total:,} hands of this deck.").format(total=total)
    text = tr("Of this deck's {total:,} hands, the {count:,} that fit {game}.")
    return text.format(total=total, count=count, game=preset_titles()[preset_name(variant)])
