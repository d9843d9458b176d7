"""The Practice table."""

from cal24_gui.game.modes.practice import Practice
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.table import Table
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.words.game import clock_text


class PracticeTable(Table[Practice]):
    def __init__(self, services: Services, mode: Practice) -> None:
        super().__init__(services, mode)
        self._none = self.event_button(tr("No solution"), mode.claim_no_solution)
        self._another = self.event_button(tr("Find another way"), mode.find_another_way)
        for each in (self._none, self._another):
            self.extras.addWidget(each)

    def draw(self) -> None:
        super().draw()
        mode, hand = self.mode, self.mode.hand
        if mode.may_have_no_solution:
            self.felt.level.show_level(None)  # a level would give away that there is a solution
        status = tr("Streak {count}").format(count=mode.streak)
        if hand and hand.result:
            status += f"  ·  {clock_text(hand.seconds)}"
        self.felt.status.setText(status)
        self._another.setVisible(mode.has_another_way)
        self._none.setVisible(mode.may_have_no_solution)
        self.hint_button.setEnabled(bool(mode.live and not mode.live.ways))
