"""The panel beside the solutions: how to find the selected one, or what the search tried."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QPushButton, QScrollArea, QWidget

from cal24_gui.core.arithmetic import Number
from cal24_gui.core.expression import Expression
from cal24_gui.core.techniques.plan import plan_of
from cal24_gui.play.walkthrough import Walkthrough
from cal24_gui.solving.page import Solving
from cal24_gui.ui import theme
from cal24_gui.ui.board.card_table import CardTable
from cal24_gui.ui.board.mode_view import Stepper
from cal24_gui.ui.dialogs.dialog import Dialog
from cal24_gui.ui.services.qt_loop import QtLoop
from cal24_gui.ui.solve.tree import TreeView
from cal24_gui.ui.widgets.badges import BadgeButton, Learn
from cal24_gui.ui.widgets.controls import STRETCH, button, column, framed, row
from cal24_gui.ui.widgets.labels import PhraseLabel
from cal24_gui.words.language import tr
from cal24_gui.words.notation import Phrase, equation, joined, phrase
from cal24_gui.words.techniques import explanation, walkthrough_text


class Details(QFrame):
    def __init__(self, loop: QtLoop[Solving], learn: Learn) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._state = loop.state.one
        self.technique = BadgeButton(learn)
        self.explanation = PhraseLabel("explanation")
        self.explanation.setAlignment(Qt.AlignmentFlag.AlignTop)
        scroll = QScrollArea(widgetResizable=True)
        scroll.setWidget(self.explanation)
        self.explanation.setAutoFillBackground(False)
        chip = column(STRETCH, self.technique, STRETCH, gap=0)
        top = row(chip, STRETCH, button(tr("See how"), self._play_out))
        self._how = framed(column(top, (scroll, 1), gap=6), "")
        self.tree = TreeView(loop)
        self._tried = framed(column((self.tree, 1), self.tree.totals, gap=2), "")
        self._link = tree_link(partial(loop.send, loop.state.one.toggle_tree))
        panes = (self._how, 1), (self._tried, 1)
        self.setLayout(column(*panes, row(STRETCH, self._link), gap=0, margin=8))

    def draw(self) -> None:
        state = self._state
        solution = state.search.current if state.search else None
        shows_tree = bool(state.tree and state.shows_tree)
        self.setVisible(bool(solution) or shows_tree)
        self._how.setVisible(not shows_tree)
        self._tried.setVisible(shows_tree)
        self._link.setVisible(bool(state.tree))
        self._link.setText(tr("Hide the search") if shows_tree else tr("What the search tried"))
        self.tree.draw(state.tree if shows_tree else None, solution)
        if solution:
            self.technique.show_solution(solution.tree)
        lines = joined(_sentences(solution.tree) if solution else [], "\n")
        html = lines.html.replace("<span class=step>", "<span style='font-weight: bold'>")
        self.explanation.setText(Phrase(lines, f"<div style='line-height: 120%'>{html}</div>"))

    def _play_out(self) -> None:
        if (search := self._state.search) and search.current:
            PlayOut(Walkthrough(search.challenge, search.current.tree), self).open()


def _sentences(solution: Expression) -> list[str]:
    """An explanation may group the same solution in another way, and then it says so."""
    sentences, explained = list[str](explanation(solution)), plan_of(solution).tree
    if _results(explained) != _results(solution):
        text = tr("It is the same solution in another order: {solution}")
        sentences.append(phrase(text, solution=equation(explained)))
    return sentences


def _results(solution: Expression) -> list[Number]:
    return sorted(step.result for step in solution.steps())


def tree_link(toggle: Callable[[], object]) -> QPushButton:
    link = button(tr("What the search tried"), toggle, "aside")
    link.setToolTip(
        tr("Pick two numbers, combine them, and solve the smaller hand in the same way.")
    )
    return link


class PlayOut(Dialog):
    def __init__(self, walkthrough: Walkthrough, parent: QWidget) -> None:
        super().__init__(tr("See how"), parent)
        self.walkthrough = walkthrough
        self.felt = CardTable()
        self._stepper = Stepper(self.felt, self._turn)
        self._close = button(tr("Close"), self.accept, "next")
        self.felt.onward.addWidget(self._close)
        self.felt.show_target(walkthrough.challenge.rules)
        self.setLayout(column(self.felt, margin=theme.MARGIN))
        self.resize(parent.window().size() * 0.85)
        self._turn(0)

    def _turn(self, by: int) -> None:
        self.walkthrough = self.walkthrough.stepped(by)
        frame = self.walkthrough.frame
        self.felt.spread.show_round(frame.round, False, frame.lit)
        self.felt.say(walkthrough_text(self.walkthrough), True, None, is_over=True)
        self._stepper.show_walkthrough(self.walkthrough)
        self._close.setVisible(self.walkthrough.at_end)
        (self._close if self.walkthrough.at_end else self._stepper.forward).setFocus()
