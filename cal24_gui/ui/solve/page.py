"""Solve: every distinct solution of a hand, step by step."""

from collections.abc import Callable, Iterable
from typing import Self

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QProgressBar, QScrollArea, QStackedWidget

from cal24_gui.core.batch import Batch, SolutionScope, Solved
from cal24_gui.core.cards import Challenge, hand_text
from cal24_gui.core.difficulty.model import level_of_hand
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.solver.advice import Advice, Change, advise
from cal24_gui.core.solver.search_tree import MAX_CARDS_FOR_TREE
from cal24_gui.core.tasks import CancelCheck, Task
from cal24_gui.files.writing.report import Report
from cal24_gui.ui import theme
from cal24_gui.ui.dialogs.export import ExportDialog, Hands
from cal24_gui.ui.page import Page, Services
from cal24_gui.ui.solve.answer_box import AnswerBox
from cal24_gui.ui.solve.entry import HandEntry
from cal24_gui.ui.solve.explanation import Explanation
from cal24_gui.ui.solve.tree import SearchTree
from cal24_gui.ui.widgets.choices import tabs
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    announce,
    button,
    column,
    framed,
    label,
    lead_focus,
    row,
)
from cal24_gui.ui.widgets.level_label import LevelLabel
from cal24_gui.ui.widgets.solutions import SolutionList
from cal24_gui.ui.widgets.typeset import PhraseLabel
from cal24_gui.words.advice import advice_lines
from cal24_gui.words.language import tr
from cal24_gui.words.lists import report_labels
from cal24_gui.words.notation import joined
from cal24_gui.words.reasons import refusal_text
from cal24_gui.words.rules import rules_text


class SolvePage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.challenge: Challenge | None = None
        self.entry = HandEntry(self.settings)
        self.entry.edited.connect(self._read)
        self.entry.entered.connect(lambda: self._read(insist=True))
        self.list = SolutionList(self.worker)
        self.list.changed.connect(self._draw)
        self.explanation = Explanation()
        self.list.selected.connect(self.explanation.show_solution)
        self.tree = SearchTree(self.worker)
        self.list.selected.connect(self.tree.show_path)
        self.answer = AnswerBox(self.worker, self.list)
        self.heading = label(role="title")
        self.level = LevelLabel()
        self.level.setProperty("role", "muted")
        self.note = label(role="muted", wrap=True)
        self.notice = PhraseLabel()
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._loosen = button(tr("Allow fractions and negatives"), self.entry.allow_fractions)
        self._progress = QProgressBar(maximum=0, textVisible=False)
        self._stop = button(tr("Stop"), self.list.stop)
        self._play = button(
            tr("Play this hand"), lambda: self.challenge and services.play(self.challenge)
        )
        self._present = button(
            tr("Present"), lambda: self.challenge and services.present([self.challenge])
        )
        self._copy = button(tr("Copy"), self.copy)
        self._export = button(tr("Export…"), self.export, "primary")
        self._results = QStackedWidget()
        self._notice_area = QScrollArea(widgetResizable=True)
        self._notice_area.setWidget(self.notice)
        self.notice.setAutoFillBackground(False)
        self._results.addWidget(self._notice_area)
        self._results.addWidget(self.list)
        self._detail = "how"
        titles = {"how": tr("How to find it"), "tree": tr("What the search tried")}
        self._tabs = tabs(titles, self._pick_detail, "segment")
        self._tabs["tree"].setToolTip(
            tr("Pick two numbers, combine them, and solve the smaller hand in the same way.")
        )
        self._detail_stack = QStackedWidget()
        self._detail_stack.addWidget(self.explanation)
        self._detail_stack.addWidget(framed(column((self.tree, 1), self.tree.totals, gap=2), ""))
        segments = framed(row(*self._tabs.values(), gap=0, margin=3), "segments")
        self._details = framed(
            column(row(segments, STRETCH), (self._detail_stack, 1), gap=6, margin=8)
        )
        below = self.list.more, self._loosen, self._progress, self.answer
        left = framed(column((self._results, 1), *below, gap=4, margin=8))
        actions = row(
            self.heading,
            (self.level, 1),
            self._stop,
            self._play,
            self._present,
            self._copy,
            self._export,
            gap=6,
        )
        body = row((left, 5), (self._details, 6))
        self.setLayout(column(self.entry, actions, self.note, (body, 1), margin=theme.MARGIN))
        lead_focus(self, self.entry)
        self._read()

    def commands(self) -> dict[str, Callable[[], object]]:
        if not self.list.complete:
            return {}
        return {"copy": self.copy, "export": self.export, "present": self._present.click}

    def take_over(self, old: Self) -> None:
        if old.challenge:
            self.open(old.challenge)
            self.answer.field.setText(old.answer.field.text())
        else:
            self.entry.field.setText(old.entry.field.text())

    def open(self, challenge: Challenge) -> None:
        self.entry.enter(challenge)
        self._read(insist=True)

    def copy(self) -> None:
        listed, labels = self._listed(), report_labels()

        def job(task: Task) -> str:
            return "\n".join(Report([listed], labels, False, task).lines())

        def copied(text: str) -> None:
            QApplication.clipboard().setText(text)
            self._say(tr("Copied."))

        self.worker.start(self._copy, job, copied)

    def export(self) -> None:
        assert self.challenge
        name = "cal24-" + hand_text(self.challenge.ranks).replace(" ", "-")
        ExportDialog(self, name, self.solved()).open()

    def solved(self) -> Hands:
        """What is on the page need not be searched for again."""
        listed = self._listed()

        def hands(scope: SolutionScope, check_cancelled: CancelCheck) -> Iterable[Solved]:
            if scope is not SolutionScope.ALL:
                return [listed._replace(solutions=listed.solutions[:1])]
            return (
                Batch([listed.challenge], scope, check_cancelled)
                if listed.total is None
                else [listed]
            )

        return hands

    def _listed(self) -> Solved:
        assert self.challenge
        found = list(self.list.solutions)
        return Solved(self.challenge, found, None if self.list.has_more else len(found))

    def _read(self, insist: bool = False) -> None:
        """Searches once the hand is full, or on Enter."""
        notice = tr("Click or type the cards, and the solutions appear here.")
        is_negative = False
        try:
            missing = self.entry.variant.deck.size - len(self.entry.ranks())
            challenge = self.entry.challenge() if insist or missing <= 0 else None
        except Refusal as refusal:
            challenge, notice = None, refusal_text(refusal)
            is_negative = refusal.cause is Cause.WHOLE_AND_NEGATIVE
        if (
            challenge
            and challenge == self.challenge
            and (self.list.searching or self.list.complete)
        ):
            if self.entry.answer:
                self.answer.show_challenge(challenge, self.entry.answer)
            return
        self.challenge = self.explanation.challenge = challenge
        self._say("")
        self._loosen.setVisible(is_negative)
        self.worker.stop(self.notice)
        self.notice.setText("" if challenge else notice)
        self.tree.show_challenge(
            challenge if challenge and len(challenge.cards) <= MAX_CARDS_FOR_TREE else None
        )
        self.worker.stop(self.level)
        self.level.show_level(None)
        if challenge:
            self.list.search(challenge)
        else:
            self.list.clear()
            self._draw()
        self.answer.show_challenge(challenge, self.entry.answer)

    def _explain(self, challenge: Challenge) -> None:
        def explain(advice: Advice) -> None:
            text = tr("These cards cannot make {target}.")
            if Change.FRACTIONS in advice.changes:
                text = tr("These cards need a fraction to make {target}, and the rules allow none.")
                advice = Advice(None, {Change.FRACTIONS: advice.changes[Change.FRACTIONS]})
                self.heading.setText(tr("Needs fractions"))
                self._loosen.show()
            text = text.format(target=challenge.target) + "\n" + rules_text(self.entry.variant)
            self.notice.setText(joined([text, *advice_lines(advice, "\n")], "\n\n"))

        explain(Advice(None, {}))
        self.worker.start(
            self.notice,
            lambda task: advise(challenge.ranks, challenge.rules, task),
            explain,
        )

    def _rate(self, challenge: Challenge) -> None:
        self.worker.start(
            self.level,
            lambda task: level_of_hand(challenge.ranks, challenge.rules, task),
            self.level.show_level,
        )

    def _pick_detail(self, name: str) -> None:
        self._detail = name
        self._show_detail()

    def _show_detail(self) -> None:
        """The one that was picked, if the hand has it."""
        is_tree = self.tree.root and (self._detail == "tree" or not self.list.solutions)
        self._tabs["tree" if is_tree else "how"].setChecked(True)
        self._detail_stack.setCurrentIndex(1 if is_tree else 0)

    def _say(self, text: str) -> None:
        self.note.setText(text)
        self.note.setVisible(bool(text))
        announce(self.note, text)

    def _draw(self) -> None:
        found = self.list
        self.heading.setText(found.summary if self.challenge else tr("Enter a hand"))
        self._results.setCurrentWidget(found if found.solutions else self._notice_area)
        self._tabs["how"].setVisible(bool(found.solutions))
        self._tabs["tree"].setVisible(bool(self.tree.root))
        self._show_detail()
        self._details.setVisible(bool(found.solutions or self.tree.root))
        for widget in (self._stop, self._progress):
            widget.setVisible(found.searching)
        for widget in (self._present, self._copy, self._export):
            widget.setVisible(not found.searching)
            widget.setEnabled(found.complete)
        self._play.setEnabled(bool(found.solutions))
        if found.problem:
            self._say(found.problem)
        if self.challenge and not found.searching:
            announce(self.heading, found.summary)
            if not found.complete:
                self.notice.setText(tr("Press Enter to search again."))
            elif not found.solutions:
                self._explain(self.challenge)
            else:
                self._rate(self.challenge)
