"""What the search tried: the textbook recursion, as a tree that opens a level at a time."""

from PySide6.QtCore import QEvent, QSignalBlocker
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from cal24_gui.core.arithmetic import Number, number_text
from cal24_gui.core.solver.search_tree import Branch
from cal24_gui.core.solver.solutions import Solution
from cal24_gui.paper.typeset import sized_font
from cal24_gui.solving.page import Solving
from cal24_gui.solving.searches import SearchTree
from cal24_gui.ui import theme
from cal24_gui.ui.services.qt_loop import QtLoop
from cal24_gui.ui.widgets.controls import label
from cal24_gui.ui.widgets.tables import HTML, PhraseCells
from cal24_gui.words.language import listed, tr
from cal24_gui.words.notation import html_of, joined, phrase, stacked
from cal24_gui.words.reasons import refusal_text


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


class TreeView(QTreeWidget):
    def __init__(self, loop: QtLoop[Solving]) -> None:
        super().__init__()
        self.root: _Node | None = None
        self.totals = label(role="muted", wrap=True)  # The tree's owner places it.
        self._send = loop.send
        self._tree: SearchTree | None = None
        self._path: list[Branch] = []
        self.setAccessibleName(tr("What the search tried"))
        self.setItemDelegate(PhraseCells(self))
        self.setHeaderHidden(True)
        self.setIndentation(16)
        self.setUniformRowHeights(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.itemExpanded.connect(self._open)

    def draw(self, tree: SearchTree | None, solution: Solution | None) -> None:
        if tree is not self._tree:
            self._tree, self.root, self._path = tree, None, []
            self.clear()
        if not tree:
            return
        if not self.root:
            self.root = _Node(_spaced(tree.root), tree.root, leads=True, last=False)
            self.addTopLevelItem(self.root)
            self._expand(self.root)
        for node in self._nodes():
            if node.isExpanded():
                self._fill(node, tree)
        if (path := tree.path(solution)) != self._path:
            self._follow(self.root, tree, path)
        self._restyle()
        self.totals.setText(_totals_text(tree))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and getattr(self, "root", None):
            self._restyle()

    def _open(self, node: QTreeWidgetItem) -> None:
        if self._tree and isinstance(node, _Node):
            self._send(self._tree.open, node.numbers)

    def _expand(self, node: _Node) -> None:
        with QSignalBlocker(self):  # The state knows of this one already.
            node.setExpanded(True)

    def _fill(self, node: _Node, tree: SearchTree) -> None:
        if not node.nodes and (level := tree.levels.get(node.numbers)):
            node.nodes = [_Node(_text(each), each.leaves, each.leads, each.last) for each in level]
            node.addChildren(node.nodes)

    def _follow(self, root: _Node, tree: SearchTree, path: list[Branch]) -> None:
        self._path = path
        self.collapseAll()
        taken = [root]
        for branch in path:
            node = taken[-1]
            self._fill(node, tree)
            taken.append(node.nodes[tree.levels[node.numbers].index(branch)])
            # The step taken moves up, so that the whole path is visible at once.
            node.removeChild(taken[-1])
            node.insertChild(0, taken[-1])
            self._expand(node)
        self._expand(root)
        for node in self._nodes():
            node.on_path = any(node is each for each in taken)
        self.scrollToTop()

    def _nodes(self) -> list[_Node]:
        found = [self.root] if self.root else []
        for node in found:
            found += node.nodes
        return found

    def _restyle(self) -> None:
        colors = theme.colors()
        for node in self._nodes():
            color = colors.text if node.leads else colors.muted
            node.setForeground(0, QColor(colors.accent if node.on_path else color))
            node.setFont(0, sized_font(15, bold=node.on_path))


def _text(branch: Branch) -> str:
    leaves = phrase(tr("leaves {numbers}"), numbers=_spaced(branch.leaves))
    text = joined([branch.step, leaves if len(branch.leaves) > 1 else ""], "    ")
    return joined(["✓", text], " ") if branch.leads else joined([text, tr("dead end")], "    ")


def _totals_text(tree: SearchTree) -> str:
    if tree.refusal:
        return refusal_text(tree.refusal)
    if not tree.totals:
        return ""
    tried, work = tree.totals
    return tr("Ways tried: {tried:,}. Ways that work: {work:,}.").format(tried=tried, work=work)


def _spaced(numbers: tuple[Number, ...]) -> str:
    """With only a space between them, 8 and 8/3 would read as a mixed number."""
    texts = map(number_text, numbers)
    are_whole = all(bottom == 1 for _, bottom in numbers)
    return stacked("  ".join(texts) if are_whole else listed(texts))
