"""Solve: the choice of one hand or many, and of the rules, above the chosen tab."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QStackedWidget

from cal24_gui.core.cards import Challenge
from cal24_gui.core.library import Kind
from cal24_gui.core.presets import Variant
from cal24_gui.solving.page import MANY_HANDS, ONE_HAND, Solving
from cal24_gui.ui import theme
from cal24_gui.ui.page import Commands, Page, Services, Status
from cal24_gui.ui.solve.many_hands import ManyHandsTab
from cal24_gui.ui.solve.one_hand import OneHandTab
from cal24_gui.ui.widgets.choices import RulesMenu, segments, tabs
from cal24_gui.ui.widgets.controls import STRETCH, column, give_focus, lead_focus, row
from cal24_gui.ui.widgets.kept import library_status, open_library
from cal24_gui.words.language import tr


def _new_state(services: Services) -> Solving:
    library = open_library(services, [Kind.LIST], _new_state)
    return Solving(services.settings.solve_variant, services.world.random, library)


class SolvePage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.setAcceptDrops(True)
        self._loop = loop = services.loop_for(_new_state)
        self.state = loop.state
        titles = {ONE_HAND: tr("One hand"), MANY_HANDS: tr("Many hands")}
        self._tabs = tabs(titles, lambda tab: loop.send(loop.state.turn_to, tab), "segment")
        self.rules = RulesMenu(self.settings)
        self.rules.picked.connect(self._pick_rules)
        self.one_hand = OneHandTab(loop, services)
        self.many_hands = ManyHandsTab(loop, services)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.one_hand)
        self._stack.addWidget(self.many_hands)
        top = row(segments(self._tabs), self.many_hands.lists, STRETCH, self.rules, gap=6)
        self.setLayout(column(top, (self._stack, 1), gap=8, margin=theme.MARGIN))
        lead_focus(self, self.tab)
        loop.watch(self._draw)

    @property
    def tab(self) -> OneHandTab | ManyHandsTab:
        return self.one_hand if self.state.tab == ONE_HAND else self.many_hands

    @property
    def status(self) -> Status:
        library = self.state.many.library
        if self.state.tab == ONE_HAND:
            return Status()
        return library_status(library, self._loop.send, library.undo_or_redo)

    def commands(self) -> Commands:
        return self.tab.commands()

    def open(self, challenge: Challenge) -> None:
        self._loop.send(self.state.open_hand, challenge)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)  # A move would take it from its document.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.dragEnterEvent(event)  # type: ignore[arg-type]
        self.many_hands.take(event.mimeData())

    def _pick_rules(self, variant: Variant) -> None:
        self.settings.solve_variant = variant
        self._loop.send(self.state.set_variant, variant)

    def _draw(self) -> None:
        self._tabs[self.state.tab].setChecked(True)
        self.rules.show_variant(self.state.variant)
        self.many_hands.lists.setVisible(self.state.tab == MANY_HANDS)
        self.tab.draw()
        if self.tab is not self._stack.currentWidget():
            self._stack.setCurrentWidget(self.tab)
            lead_focus(self, self.tab)
            give_focus(self)
        self.drawn.emit()
