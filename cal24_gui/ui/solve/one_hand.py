"""One hand: every distinct solution, step by step."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QProgressBar, QScrollArea, QWidget

from cal24_gui.core.batch import Batch, SolutionScope, Solved
from cal24_gui.core.reasons import Reason
from cal24_gui.core.solver.advice import Advice, Change
from cal24_gui.core.tasks import CancelCheck, Task
from cal24_gui.paper.documents import solutions_document
from cal24_gui.solving.one_hand import OneHand
from cal24_gui.solving.page import Solving
from cal24_gui.solving.searches import SolutionSearch
from cal24_gui.ui.dialogs.export import ExportDialog
from cal24_gui.ui.page import Commands, Services
from cal24_gui.ui.services.qt_loop import QtLoop
from cal24_gui.ui.solve.details import Details, tree_link
from cal24_gui.ui.solve.entry import HandEntry
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    announce,
    button,
    column,
    framed,
    label,
    lead_focus,
    row,
    set_role,
    show_text,
)
from cal24_gui.ui.widgets.fields import show_values
from cal24_gui.ui.widgets.labels import LevelLabel, PhraseLabel
from cal24_gui.ui.widgets.solutions import SolutionList, search_summary
from cal24_gui.words.advice import advice_lines
from cal24_gui.words.language import tr
from cal24_gui.words.notation import joined
from cal24_gui.words.reasons import refusal_text, verdict_text
from cal24_gui.words.rules import rules_text

_UNFINISHED = (Reason.BLANK, Reason.INCOMPLETE, Reason.CARD_LEFT_OVER)


class OneHandTab(QWidget):
    def __init__(self, loop: QtLoop[Solving], services: Services) -> None:
        super().__init__()
        self._services = services
        self.state = state = loop.state.one
        send = loop.send
        self.entry = HandEntry(loop)
        self.heading = label(role="title")
        self.level = LevelLabel()
        self.level.setProperty("role", "muted")
        self.note = label(role="muted", wrap=True)
        self._stop = button(tr("Stop"), lambda: send(self._search.stop))
        self._play = button(tr("Play this hand"), lambda: services.play(self._search.challenge))
        self._present = button(tr("Present"), lambda: services.present([self._search.challenge]))
        self._export = button(tr("Export…"), self.export, "primary")
        actions = self._stop, self._play, self._present, self._export

        self.list = SolutionList(partial(send, state.show_more), services.learn)
        self.list.picked.connect(lambda place: send(self._search.select, place))
        self.notice = PhraseLabel()
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._notice_area = QScrollArea(widgetResizable=True)
        self._notice_area.setWidget(self.notice)
        self.notice.setAutoFillBackground(False)
        self._loosen = button(
            tr("Allow fractions and negatives"), partial(send, state.allow_fractions)
        )
        self._progress = QProgressBar(maximum=0, textVisible=False)
        self.verdict = PhraseLabel()
        self.answer = QLineEdit(placeholderText=tr("Check an answer, or its steps"))
        self.answer.setAccessibleName(tr("An answer to check"))
        self.answer.textChanged.connect(lambda text: send(state.type_answer, text))
        self.answer.returnPressed.connect(lambda: announce(self.verdict, self.verdict.text()))
        self.verdict.setIndent(4)
        self._to_tree = tree_link(partial(send, state.toggle_tree))
        self.details = Details(loop, services.learn)
        results = (self.list, 1), (self._notice_area, 1), row(STRETCH, self._to_tree, STRETCH)
        below = self.list.more, self._loosen, self._progress, self.answer, self.verdict
        body = row((framed(column(*results, *below, gap=4, margin=8)), 5), (self.details, 6))
        top = row(self.heading, (self.level, 1), *actions, gap=6)
        self.setLayout(column(self.entry, top, self.note, (body, 1), gap=8))
        lead_focus(self, self.entry)
        self.destroyed.connect(partial(services.worker.stop, OneHandTab.copy))

    @property
    def _search(self) -> SolutionSearch:
        assert self.state.search
        return self.state.search

    def commands(self) -> Commands:
        if not (self.state.search and self.state.search.complete):
            return {}
        return {"copy": self.copy, "export": self.export, "present": self._present.click}

    def copy(self) -> None:
        listed = self.listed()

        def job(task: Task) -> str:
            return "\n".join(solutions_document([listed], False, False, task).lines)

        def copied(text: str) -> None:
            QApplication.clipboard().setText(text)
            show_text(self.note, tr("Copied."))

        self._services.worker.start(OneHandTab.copy, job, copied)

    def export(self) -> None:
        listed = self.listed()

        def hands(scope: SolutionScope, check_cancelled: CancelCheck) -> Iterable[Solved]:
            """What is on the page need not be searched for again."""
            if scope is not SolutionScope.ALL:
                return [listed._replace(solutions=listed.solutions[:1])]
            if listed.total is None:
                return Batch([listed.challenge], scope, check_cancelled)
            return [listed]

        name = "cal24-" + "-".join(map(str, listed.challenge.ranks))
        ExportDialog(self, self._services, name, hands).open()

    def listed(self) -> Solved:
        search = self._search
        total = None if search.has_more else len(search.solutions)
        return Solved(search.challenge, list(search.solutions), total)

    def draw(self) -> None:
        state, search = self.state, self.state.search
        searching, found = bool(search and search.searching), bool(search and search.solutions)
        self.entry.draw()
        self.list.draw(search)
        self.list.setVisible(found)
        self.details.draw()
        self._notice_area.setVisible(not found)
        self.notice.setText("" if found or searching else _notice_text(state))
        self._to_tree.setVisible(bool(state.tree) and not searching and self.details.isHidden())
        heading = _heading_text(state)
        if heading != self.heading.text() and not searching:
            announce(self.heading, heading)
        self.heading.setText(heading)
        self.level.show_level(state.level)
        show_text(self.note, refusal_text(search.refusal) if search and search.refusal else "")
        self._loosen.setVisible(state.needs_looser_rules)
        for widget in (self._stop, self._progress):
            widget.setVisible(searching)
        for widget in (self._present, self._export):
            widget.setVisible(not searching)
            widget.setEnabled(bool(search and search.complete))
        self._play.setEnabled(found)
        self._draw_answer()

    def _draw_answer(self) -> None:
        state, verdict = self.state, self.state.verdict
        show_values({self.answer: state.answer_text})
        self.answer.setEnabled(bool(state.search))
        self.verdict.setVisible(bool(verdict))
        if not verdict:
            return
        text: str = verdict_text(verdict, self._search.challenge.rules)
        if state.answer_place is not None:
            text = tr("Correct! That is solution {number:,}.").format(number=state.answer_place + 1)
        elif state.answer_looked_up and self._search.has_more:
            text = tr("Correct! It is not among the plainest, which are listed.")
        elif state.answer_looked_up:
            text = tr("Correct! The list leaves out ways that need a leading minus.")
        if state.answer_looked_up and text != self.verdict.text():
            announce(self.verdict, text)
        self.verdict.setText(text)
        role = "muted" if verdict.reason in _UNFINISHED else "warning"
        set_role(self.verdict, "chosen" if verdict.ok else role)


def _heading_text(state: OneHand) -> str:
    if not state.search:
        return tr("Enter a hand")
    return tr("Needs fractions") if state.needs_looser_rules else search_summary(state.search)


def _notice_text(state: OneHand) -> str:
    """Says why no solution is listed."""
    if state.refusal:
        return refusal_text(state.refusal)
    if not state.search:
        return tr("Click or type the cards, and the solutions appear here.")
    if not state.search.complete:
        return tr("Press Enter to search again.")
    text, advice = tr("These cards cannot make {target}."), state.advice or Advice(None, {})
    if state.needs_looser_rules:
        text = tr("These cards need a fraction to make {target}, and the rules allow none.")
        advice = Advice(None, {Change.FRACTIONS: advice.changes[Change.FRACTIONS]})
    text = text.format(target=state.search.challenge.target) + "\n" + rules_text(state.variant)
    return joined([text, *advice_lines(advice, "\n")], "\n\n")
