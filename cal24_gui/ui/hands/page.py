"""Hands: every hand of the deck, or the user's own list, solved."""

from collections.abc import Callable
from itertools import islice
from typing import Self

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QProgressBar, QStackedWidget

from cal24_gui.core.batch import Batch, SolutionScope
from cal24_gui.core.cards import Challenge, hand_text
from cal24_gui.core.dealing import drawn_hands, every_hand
from cal24_gui.core.presets import Variant
from cal24_gui.core.tasks import Task
from cal24_gui.play.modes.practice import MAX_SET
from cal24_gui.teach.survey import HandSummary, survey
from cal24_gui.ui import theme
from cal24_gui.ui.dialogs.export import ExportDialog
from cal24_gui.ui.hands.importer import Imported, Importer
from cal24_gui.ui.hands.reading_bar import ReadingBar
from cal24_gui.ui.hands.review import ListReview
from cal24_gui.ui.hands.table import HandsTable
from cal24_gui.ui.page import Page, Services
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    button,
    column,
    framed,
    give_focus,
    label,
    lead_focus,
    row,
)
from cal24_gui.ui.widgets.rules_menu import RulesMenu
from cal24_gui.words.language import tr
from cal24_gui.words.lists import account, hands_found_text, too_large_text
from cal24_gui.words.reasons import explained

_SAMPLE = 200


class HandsPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.setAcceptDrops(True)
        self.imported: Imported | None = None
        self._stale = True
        self.importer = Importer(self, lambda: self.rules.shown)
        self.importer.loaded.connect(self._load)
        self.review = ListReview(self.importer)
        self.review.accepted.connect(self._take)
        self.review.cancelled.connect(self._leave_review)
        self.rules = RulesMenu(self.settings)
        self.rules.show_variant(self.settings.variant)
        self.rules.picked.connect(self._pick_rules)
        self.settings.changed.connect(self._follow_rules)
        self.table = HandsTable(self.worker)
        self.table.changed.connect(self._enable)
        self.table.view.activated.connect(lambda: self._open(services.solve))
        self.note = label(wrap=True)
        self._sample = button(tr("Show a sample"), self._show_sample)
        self._lines = button(tr("See its lines"), self._see_lines)
        self._close = button(tr("Close list"), self.close_list)
        self._stop = button(tr("Stop"), self._stopped)
        self._progress = QProgressBar(textVisible=False)
        self._progress.setMaximumWidth(110)
        self._play = button("", lambda: services.play(*self._challenges()[:MAX_SET]))
        self._solve = button(tr("Open in Solve"), lambda: self._open(services.solve))
        self._sheet = button("", lambda: services.worksheet({self.rules.shown: self._challenges()}))
        self._present = button(tr("Present"), lambda: services.present(self._challenges()))
        self._export = button("", self.export, "primary")
        opening = (
            button(tr("Open a list…"), self.importer.ask_for_file),
            button(tr("Paste"), self.paste),
        )
        top = row(label(tr("Hands"), "title"), STRETCH, *opening, self._present, self.rules, gap=6)
        offers = self._progress, self._stop, self._sample, self._lines, self._close
        self.note.setMinimumHeight(36)
        self.note.setIndent(8)
        status = framed(row((self.note, 1), *offers, gap=6, margin=4), "notice")
        actions = row(self._play, self._solve, STRETCH, self._sheet, self._export, gap=6)
        self._main = framed(column(top, status, (self.table, 1), actions, gap=8), "")
        self._screens = QStackedWidget()
        self._screens.addWidget(self._main)
        self._screens.addWidget(self.review)
        self.reading = ReadingBar(self.importer)
        self.setLayout(column(self.reading, (self._screens, 1), margin=theme.MARGIN))
        lead_focus(self, self.table)

    def commands(self) -> dict[str, Callable[[], object]]:
        if self._in_review:
            return {}
        ready: dict[str, Callable[[], object]] = {
            "export": self.export,
            "present": self._present.click,
        }
        return {"paste": self.paste} | (ready if self._export.isEnabled() else {})

    @property
    def _in_review(self) -> bool:
        return self._screens.currentWidget() is self.review

    def take_over(self, old: Self) -> None:
        self._show_list(old.imported)
        if old._in_review and old.review.imported:
            self._open_review(old.review.imported)

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._reread()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would take it from its document
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.dragEnterEvent(event)  # type: ignore[arg-type]
        self.importer.take(event.mimeData())

    def paste(self) -> None:
        self.importer.take(QApplication.clipboard().mimeData())

    def close_list(self) -> None:
        self._show_list(None)

    def export(self) -> None:
        challenges = self._challenges()
        ExportDialog(
            self,
            "cal24-hands",
            lambda scope, check_cancelled: Batch(challenges, scope, check_cancelled),
        ).open()

    def _chosen(self) -> list[HandSummary]:
        return self.table.selected or self.table.model.shown

    def _challenges(self) -> list[Challenge]:
        return [summary.challenge for summary in self._chosen()]

    def _open(self, elsewhere: Callable[[Challenge], object]) -> None:
        elsewhere(self._chosen()[0].challenge)

    def _see_lines(self) -> None:
        assert self.imported
        self._open_review(self.imported)

    def _pick_rules(self, variant: Variant) -> None:
        self.settings.variant = variant

    def _follow_rules(self) -> None:
        if self.settings.variant != self.rules.shown:
            self.rules.show_variant(self.settings.variant)
            self._reread()

    def _reread(self) -> None:
        """The rules have changed. Nothing is searched while the page is out of sight."""
        self._stale = not self.isVisible()
        if self._stale:
            self.worker.stop(self)
            return
        self._show_list(self.imported)
        latest = self.review.imported if self._in_review else self.imported
        if latest and (latest.found.problems or self._in_review):  # they may suit the new rules
            self.importer.read(latest.draft)

    def _load(self, imported: Imported) -> None:
        if imported.found.problems or self._in_review:
            self._open_review(imported)
        else:
            self._take(imported)

    def _open_review(self, imported: Imported) -> None:
        is_new = not self._in_review
        self._screens.setCurrentWidget(self.review)
        self.review.show_list(imported, is_new)
        if is_new:
            lead_focus(self, self.review)
            give_focus(self)

    def _leave_review(self) -> None:
        self.importer.stop()
        self._screens.setCurrentWidget(self._main)
        lead_focus(self, self.table)
        give_focus(self)

    def _take(self, imported: Imported) -> None:
        self._leave_review()
        self.table.clear_filters()
        self._show_list(imported)

    def _show_list(self, imported: Imported | None) -> None:
        self.imported, variant = imported, self.rules.shown
        for each in (self._lines, self._close):
            each.setVisible(bool(imported))
        self._sample.hide()
        self._survey([], "")
        if not imported:
            self.worker.start(self, lambda _: every_hand(variant), self._survey_deck)
            return
        name, found = imported.draft.name, imported.found
        note = " · ".join([name, hands_found_text(len(found.hands)), *account(found)])
        self.worker.start(
            self,
            lambda _: found.challenges(variant),
            lambda challenges: self._survey(challenges, note),
            lambda error: self._survey([], f"{name}: {explained(error)}"),
        )

    def _survey_deck(self, listed: list[Challenge] | None) -> None:
        if listed:
            note = tr("Every hand of this deck. Or open, paste or drop your own list.")
        else:
            note = tr("This deck has too many hands to list.")
        self._survey(listed or [], note)
        self._sample.setVisible(not listed)

    def _show_sample(self) -> None:
        random = self.services.world.random
        challenges = list(islice(drawn_hands(self.rules.shown, random, 10 * _SAMPLE), _SAMPLE))
        self._survey(challenges, tr("A random sample: this deck has too many hands to list."))

    def _survey(self, challenges: list[Challenge], note: str) -> None:
        rules, model = self.rules.shown.rules, self.table.model
        self.note.setText(note)
        model.clear()
        longest = max(
            (hand_text(each.ranks, "  ") for each in challenges[:500]), key=len, default=""
        )
        other_targets = any(each.target != rules.target for each in challenges)
        several_targets = other_targets or bool(self.rules.shown.deck.targets)
        self.table.fit_columns(longest, several_targets, not rules.extra_operators)
        self._progress.setRange(0, max(1, len(challenges)))
        self._progress.setValue(0)
        self._set_busy(True)

        def job(task: Task) -> Batch:
            batch = Batch(challenges, SolutionScope.EASIEST, task)
            task.stream(lambda check_cancelled: survey(batch, check_cancelled))
            return batch

        def done(batch: Batch) -> None:
            self.note.setText(f"{note} {too_large_text(batch.too_large.values())}".strip())
            self._set_busy(False)

        self.worker.start(
            self, job, done, lambda error: self._stopped(explained(error)), self._extend
        )

    def _extend(self, batch: list[HandSummary]) -> None:
        self.table.model.extend(batch)
        self._progress.setValue(len(self.table.model.all))

    def _stopped(self, why: str = "") -> None:
        self.worker.stop(self)
        text = tr("Stopped after {done:,} of {total:,} hands. {why}")
        self.note.setText(
            text.format(done=self._progress.value(), total=self._progress.maximum(), why=why)
        )
        self._set_busy(False)

    def _set_busy(self, busy: bool) -> None:
        for each in (self._progress, self._stop):
            each.setVisible(busy)
        if not busy:
            self.table.model.finish()
        self._enable()

    def _enable(self) -> None:
        selected = len(self.table.selected)
        count = selected or len(self.table.model.shown)
        self._solve.setEnabled(selected == 1)
        many = tr("Play the first {count:,}") if count > MAX_SET else tr("Play these {count:,}")
        self._play.setText(
            tr("Play this hand") if count == 1 else many.format(count=min(count, MAX_SET))
        )
        self._sheet.setText(tr("Sheet from {count:,}").format(count=count))
        self._export.setText(tr("Export {count:,}…").format(count=count))
        for each in (self._play, self._present, self._sheet, self._export):
            each.setEnabled(count > 0 and (selected > 0 or self._stop.isHidden()))
