"""Checks an answer to the hand on show. Nothing is played, and nothing recorded."""

from PySide6.QtWidgets import QLineEdit, QWidget

from cal24_gui.core.answers.checker import check_written
from cal24_gui.core.cards import Challenge
from cal24_gui.core.equivalence import idea_of
from cal24_gui.core.expression import Expression
from cal24_gui.core.reasons import Reason
from cal24_gui.core.tasks import Task
from cal24_gui.ui.services.worker import Worker
from cal24_gui.ui.widgets.controls import announce, column, set_role
from cal24_gui.ui.widgets.solutions import SolutionList
from cal24_gui.ui.widgets.typeset import PhraseLabel
from cal24_gui.words.language import tr
from cal24_gui.words.reasons import verdict_text

_UNFINISHED = (Reason.BLANK, Reason.INCOMPLETE, Reason.CARD_LEFT_OVER)


class AnswerBox(QWidget):
    def __init__(self, worker: Worker, solutions: SolutionList) -> None:
        super().__init__()
        self._worker = worker
        self._list = solutions
        self._challenge: Challenge | None = None
        self.verdict = PhraseLabel()
        self.verdict.setIndent(4)
        self.field = QLineEdit(placeholderText=tr("Check an answer, or its steps"))
        self.field.setAccessibleName(tr("An answer to check"))
        self.field.textChanged.connect(self._judge)
        self.field.returnPressed.connect(lambda: announce(self.verdict, self.verdict.text()))
        self.setLayout(column(self.field, self.verdict, gap=4))
        solutions.changed.connect(self._judge_once_listed)
        self.show_challenge(None, "")

    def show_challenge(self, challenge: Challenge | None, answer: str) -> None:
        self._challenge = challenge
        self.setEnabled(bool(challenge))
        self.field.setText(answer)
        self._judge()

    def _judge_once_listed(self) -> None:
        if self._list.complete:
            self._judge()

    def _judge(self) -> None:
        self._worker.stop(self)
        challenge, text = self._challenge, self.field.text()
        self.verdict.setVisible(bool(challenge and text.strip()))
        if not (challenge and text.strip()):
            return
        solvable = bool(self._list.solutions) or not self._list.complete
        verdict = check_written(challenge, solvable, text.strip())
        self.verdict.setText(verdict_text(verdict, challenge.rules))
        role = "muted" if verdict.reason in _UNFINISHED else "warning"
        set_role(self.verdict, "chosen" if verdict.ok else role)
        if verdict.ok and verdict.tree and self._list.complete:
            self._find(verdict.tree)

    def _find(self, answer: Expression) -> None:
        solutions = list(self._list.solutions)

        def job(task: Task) -> int | None:
            idea = idea_of(answer)
            for place, solution in enumerate(solutions):
                task()
                if idea_of(solution.tree) == idea:
                    return place
            return None

        self._worker.start(self, job, self._found)

    def _found(self, place: int | None) -> None:
        if place is None and self._list.has_more:
            self.verdict.setText(tr("Correct! It is not among the plainest, which are listed."))
        elif place is None:
            self.verdict.setText(tr("Correct! The list leaves out ways that need a leading minus."))
        else:
            self.verdict.setText(
                tr("Correct! That is solution {number:,}.").format(number=place + 1)
            )
            self._list.selectRow(place)
        announce(self.verdict, self.verdict.text())
