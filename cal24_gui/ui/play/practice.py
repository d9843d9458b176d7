"""The Practice table."""

from cal24_gui.play.modes.practice import Practice
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.level_menu import LevelMenu
from cal24_gui.ui.play.table import ModeTable
from cal24_gui.words.game import clock_text
from cal24_gui.words.language import tr


class PracticeTable(ModeTable[Practice]):
    def __init__(self, services: Services, mode: Practice) -> None:
        super().__init__(services, mode)
        self._none = self.event_button(tr("No solution"), mode.claim_no_solution)
        self._another = self.event_button(tr("Find another way"), mode.find_another_way)
        self._again = self.event_button(tr("Try it myself"), mode.try_again)
        self._all = self.event_button(tr("See all the ways"), mode.reveal)
        self._how = self.event_button(tr("See how"), mode.see_how)
        self.tools.addWidget(LevelMenu(services.settings))
        self.extras.addWidget(self._none)
        self.board.offer(self._another, self._how, self._again, self._all)

    def draw(self) -> None:
        super().draw()
        mode, hand = self.mode, self.mode.hand
        if mode.may_have_no_solution:
            self.felt.level.show_level(None)  # a level would give away that there is a solution
        status = tr("Streak {count}").format(count=mode.streak)
        if mode.set_size > 1:
            status = f"{mode.set_size - len(mode.waiting)} / {mode.set_size}"
        if hand and hand.result:
            status += f"  ·  {clock_text(hand.seconds)}"
        self.felt.status.setText(status)
        self._another.setVisible(mode.has_another_way)
        self._none.setVisible(mode.may_have_no_solution)
        self._again.setVisible(bool(hand and hand.walk))
        self._how.setVisible(
            bool(hand and hand.settled_for and hand.puzzle.easiest and not hand.walk)
        )
        self._all.setVisible(bool(hand and hand.puzzle.easiest and not hand.revealed))
