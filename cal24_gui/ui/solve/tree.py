"""How the search finds it: the textbook recursion as a tree that opens a level at a time."""

from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from cal24_gui.core.arithmetic import Number, number_text
from cal24_gui.core.cards import Challenge
from cal24_gui.core.rules import Rules
from cal24_gui.core.solver.general.search import GeneralSearch
from cal24_gui.core.solver.search_tree import Branch, branches, path, totals
from cal24_gui.core.solver.solutions import Solution
from cal24_gui.core.tasks import Task
from cal24_gui.paper.typeset import sized_font
from cal24_gui.ui import theme
from cal24_gui.ui.services.worker import Worker
from cal24_gui.ui.widgets.controls import label
from cal24_gui.ui.widgets.tables import HTML, PhraseCells
from cal24_gui.words.language import tr
from cal24_gui.words.notation import html_of, joined
from cal24_gui.words.reasons import explained


class _Node(QTreeWidgetItem):
    def __init__(self, text: str, numbers: tuple[Number, ...], leads: bool, last: bool) -> None:
        super().__init__([text])
        self.setData(0, HTML, html_of(text))
        self.numbers = numbers
        self.leads = leads
        self.on_path = False
        self.nodes: list[_Node] = []
        if not last:
            self.setChildIndicatorPolicy(self.ChildIndicatorPolicy.ShowIndicator)


class SearchTree(QTreeWidget):
    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self._worker = worker
        self._rules = Rules()
        self.root: _Node | None = None
        self._asked: list[object] = []  # the worker's channels, to stop with the next hand
        self.setAccessibleName(tr("What the search tried"))
        self.totals = label(role="muted", wrap=True)  # placed by the owner
        self.setItemDelegate(PhraseCells(self))
        self.setHeaderHidden(True)
        self.setIndentation(16)
        self.setUniformRowHeights(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.itemExpanded.connect(self._open)

    def show_challenge(self, challenge: Challenge | None) -> None:
        for channel in (self, self.totals, *self._asked):
            self._worker.stop(channel)
        self.root, self._asked = None, []
        self.clear()
        self.totals.clear()
        if challenge:
            self._rules = challenge.rules
            numbers = tuple((card, 1) for card in sorted(challenge.values))
            self.root = _Node(_spaced(numbers), numbers, leads=True, last=False)
            self.addTopLevelItem(self.root)
            self.root.setExpanded(True)
            # With ^, √ and ! a larger tree would take minutes to count.
            if not challenge.rules.extra_operators or len(numbers) < 4:
                self._count(numbers, challenge.rules)

    def _count(self, numbers: tuple[Number, ...], rules: Rules) -> None:
        def job(task: Task) -> tuple[int, int]:
            with GeneralSearch(rules, task) as general:
                return totals(numbers, general)

        def done(counts: tuple[int, int]) -> None:
            text = tr("Ways tried: {tried:,}. Ways that work: {work:,}.")
            self.totals.setText(text.format(tried=counts[0], work=counts[1]))

        self._worker.start(
            self.totals, job, done, lambda error: self.totals.setText(explained(error))
        )

    def show_path(self, solution: Solution | None) -> None:
        root, rules = self.root, self._rules
        if not (root and solution):
            return

        def job(task: Task) -> list[tuple[list[Branch], int]]:
            with GeneralSearch(rules, task) as general:
                return path(root.numbers, solution.tree.steps(), general)

        self._worker.start(self, job, partial(self._follow, root), partial(self._fail, root))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and getattr(self, "root", None):
            self._restyle()

    def _open(self, node: QTreeWidgetItem) -> None:
        if not isinstance(node, _Node) or node.childCount():
            return
        numbers, rules = node.numbers, self._rules
        node.addChild(QTreeWidgetItem([tr("Searching…")]))

        def job(task: Task) -> list[Branch]:
            with GeneralSearch(rules, task) as general:
                return branches(numbers, general)

        self._asked.append(channel := object())
        self._worker.start(channel, job, partial(self._fill, node), partial(self._fail, node))

    def _fill(self, node: _Node, level: list[Branch]) -> None:
        if not node.nodes:
            node.takeChildren()
            node.nodes = [_Node(self._text(b), b.leaves, b.leads, b.last) for b in level]
            node.addChildren(node.nodes)
            self._restyle()

    def _fail(self, node: _Node, error: BaseException) -> None:
        text = explained(error)
        if not node.nodes:
            node.takeChildren()
            node.addChild(QTreeWidgetItem([text]))

    def _follow(self, root: _Node, levels: list[tuple[list[Branch], int]]) -> None:
        self.collapseAll()
        taken = [root]
        for level, place in levels:
            node = taken[-1]
            self._fill(node, level)
            taken.append(node.nodes[place])
            # The step taken moves up, so that the whole path is in sight at once.
            node.removeChild(taken[-1])
            node.insertChild(0, taken[-1])
            node.setExpanded(True)
        for node in self._nodes():
            node.on_path = any(node is each for each in taken)
        self._restyle()
        self.scrollToTop()

    def _nodes(self) -> list[_Node]:
        found = [self.root] if self.root else []
        for node in found:
            found += node.nodes
        return found

    def _restyle(self) -> None:
        colors = theme.colors()
        for node in self._nodes():
            color = colors.accent if node.on_path else colors.text if node.leads else colors.muted
            node.setForeground(0, QColor(color))
            node.setFont(0, sized_font(15, bold=node.on_path))

    def _text(self, branch: Branch) -> str:
        leaves = tr("leaves {numbers}").format(numbers=_spaced(branch.leaves))
        text = joined([branch.step, leaves if len(branch.leaves) > 1 else ""], "    ")
        return joined(["✓", text], " ") if branch.leads else joined([text, tr("dead end")], "    ")


def _spaced(numbers: tuple[Number, ...]) -> str:
    return "  ".join(map(number_text, numbers))
