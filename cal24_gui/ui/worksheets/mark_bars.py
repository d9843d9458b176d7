"""The bar above the marks. It asks one thing at a time: wrong numbers, or an answer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit

from cal24_gui.teach.classes.answers import entry_text
from cal24_gui.teach.classes.marking import Marking
from cal24_gui.teach.classes.marks import Ruling
from cal24_gui.teach.papers.sheet import VERSIONS
from cal24_gui.teach.worksheets import Worksheets
from cal24_gui.ui.widgets.controls import (
    button,
    column,
    label,
    lead_focus,
    row,
    set_role,
    show_text,
)
from cal24_gui.ui.widgets.fields import show_values
from cal24_gui.ui.widgets.keyboard import DirectEdit, SharedUndo, TablePaste
from cal24_gui.ui.widgets.labels import PhraseLabel
from cal24_gui.ui.worksheets.words import pupil_text
from cal24_gui.words.language import tr
from cal24_gui.words.lists import challenge_text
from cal24_gui.words.notation import joined
from cal24_gui.words.reasons import refusal_text, verdict_text

Send = Callable[..., None]


class _Bar(QFrame):
    def __init__(self, state: Worksheets, send: Send) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.who = label(role="chosen")
        self.who.setIndent(6)
        self._state = state
        self._send = send
        self._drawn: object = None  # The field is filled in only when this changes.

    @property
    def marking(self) -> Marking:
        assert self._state.marking
        return self._state.marking


class EntryBar(_Bar):
    def __init__(self, state: Worksheets, send: Send, paste_table: Callable[[], None]) -> None:
        super().__init__(state, send)
        self.field = DirectEdit()
        SharedUndo(self.field)
        TablePaste(self.field, paste_table)
        self.field.setAccessibleName(tr("The numbers that are wrong"))
        self.field.setMinimumWidth(90)
        self.field.returnPressed.connect(self._enter)
        self.field.textEdited.connect(lambda text: send(self.marking.type, text))
        self.finder = QLineEdit(placeholderText=tr("Find a name or a number"))
        self.finder.setAccessibleName(self.finder.placeholderText())
        self.finder.setMinimumWidth(90)
        self.finder.setMaximumWidth(210)
        self.finder.textEdited.connect(lambda text: send(self.marking.find, text))
        self.finder.returnPressed.connect(self._take_found)
        self.help = label(wrap=True)
        self.help.setIndent(6)
        top = row((self.finder, 1), self.who, (self.field, 1), gap=6)
        self.setLayout(column(top, self.help, gap=2, margin=6))
        lead_focus(self, self.field)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
        if step := steps.get(event.key()):
            self._send(self.marking.step, step)
        else:
            super().keyPressEvent(event)

    def draw(self) -> None:
        marking, at = self.marking, self.marking.pupil
        pupil_answers, who = marking.answers_of(at), pupil_text(marking.subject.roster[at].pupil)
        how = tr("Enter goes on. 4h is half marks, and x is absent.")
        if len(marking.versions) > 1:
            who += f" · {VERSIONS[pupil_answers.version]}"
            how += tr(" A letter sets the version.")
        self.who.setText(tr("{pupil} got wrong:").format(pupil=who))
        trouble = _trouble_text(marking)
        show_text(self.help, trouble or how)
        set_role(self.help, "warning" if trouble else "muted")
        show_values({self.finder: marking.sought})
        marked = marking.marks.pupils[at] if marking.marks else None
        text = entry_text(marked) if marked and marked.pupil_answers == pupil_answers else ""
        if marking.typed is not None:
            self._drawn = None
            show_values({self.field: marking.typed})
        elif (marking, at, text) != self._drawn:
            self._drawn = marking, at, text
            self.field.setText(text)
            self.field.selectAll()

    def _take_found(self) -> None:
        if self.marking.pupil in self.marking.found or not self.marking.sought.strip():
            self.field.setFocus()
            self.field.selectAll()

    def _enter(self) -> None:
        """A teacher who has looked one pupil up has a pile in no order, and looks up the next."""
        was_sought = bool(self.marking.sought)
        self._send(self.marking.enter, self.field.text())
        if was_sought and not self.marking.sought:
            self.finder.setFocus()


class AnswerBar(_Bar):
    def __init__(self, state: Worksheets, send: Send) -> None:
        super().__init__(state, send)
        self.field = QLineEdit()
        self.field.setAccessibleName(tr("The pupil's answer"))
        self.field.setToolTip(tr("Correct the answer and press Enter, to have it judged again."))
        self.field.returnPressed.connect(lambda: send(self.marking.correct, self.field.text()))
        self.reason = PhraseLabel("muted")
        self.reason.setIndent(6)
        titles = {Ruling.RIGHT: tr("Right"), Ruling.HALF: tr("Half"), Ruling.WRONG: tr("Wrong")}
        buttons = [
            button(title, partial(self._rule, ruling), "small") for ruling, title in titles.items()
        ]
        self.setLayout(
            column(row(self.who, (self.field, 1), *buttons, gap=6), self.reason, gap=2, margin=6)
        )
        lead_focus(self, self.field)

    def draw(self) -> None:
        marks, review = self.marking.marks, self.marking.under_review
        assert marks
        assert review
        marked = marks.pupils[review[0]]
        mark = marked.marks[review[1]]
        question = f"({mark.question.number}) {challenge_text(mark.question.challenge)}"
        self.who.setText(f"{pupil_text(marked.pupil)}   {question}")
        reason = verdict_text(mark.verdict, mark.question.challenge.rules)
        if mark.is_unreadable:
            reason = joined(
                [
                    tr("Please judge %n answer(s) that Cal24 cannot read.", None, marks.unreadable),
                    reason,
                ],
                " ",
            )
        self.reason.setText(reason)
        if (review, mark.answer) != self._drawn:
            self._drawn = review, mark.answer
            self.field.setText(mark.answer.replace("\n", "; "))

    def _rule(self, ruling: Ruling) -> None:
        self._send(self.marking.rule, ruling)


def _trouble_text(marking: Marking) -> str:
    if marking.refusal:
        return refusal_text(marking.refusal)
    count = len(marking.found)
    if count > 1:
        return tr("%n pupil(s) match. Press ↓ for the next of them.", None, count)
    return tr("No pupil has that name or number.") if marking.sought.strip() and not count else ""
