"""Drives the window as a player does: by clicking and typing."""

from datetime import UTC, datetime
from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QDialog,
    QFileDialog,
    QLineEdit,
)

from cal24_gui.core.cards import Challenge, read_hand
from cal24_gui.core.presets import PRESETS
from cal24_gui.play.modes.race import COUNT_IN_SECONDS
from cal24_gui.play.results import is_own
from cal24_gui.ui.services.games import World
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.theme import SLIDE_MILLISECONDS
from cal24_gui.ui.window import Window


class Driver:
    """Its deals are seeded, its date is fixed, and its clock moves only in `wait`."""

    def __init__(self, qtbot, folder, seed=1, rules="classic"):
        """With no `rules`, the player has yet to answer the first question."""
        self.qtbot = qtbot
        self.folder = folder
        self.seconds = 0.0
        self.today = datetime(2027, 1, 1, 9, tzinfo=UTC)
        self.world = World(lambda: self.seconds, lambda: self.today, Random(seed))
        if rules and not (saved := Settings(folder)).rules_were_chosen:
            saved.variant = PRESETS[rules]
        self.start()

    def start(self, answers=True):
        """Unless told not to, it answers "Who is playing?" with the last to play."""
        self.window = Window(self.folder, world=self.world)
        with self.qtbot.waitActive(self.window):
            self.window.show()
            self.window.activateWindow()
        if answers and self.window.players.must_ask:
            self.window.players.choose(self.window.players.current)
        self.settle()

    @property
    def page(self):
        return self.window.page

    @property
    def tab(self):
        return self.window.page.tab

    @property
    def table(self):
        return getattr(self.dialog, "table", None) or self.page.table

    @property
    def board(self):
        return self.table.board

    @property
    def expression(self):
        return self.board.line.edit.text()

    @property
    def steps(self):
        return [step for step in self.board.line.steps.text().split(" " * 6) if step]

    @property
    def message(self):
        return self.board.felt.message.text()

    @property
    def cards(self):
        """The numbers on the table, from left to right."""
        cards = self.board.felt.spread.cards
        return [each.accessibleName() for each in cards if each.isVisible() and not each.is_leaving]

    @property
    def dimmed(self):
        return [
            card.value for card in self.board.felt.spread.cards if card.isVisible() and card.used
        ]

    @property
    def dialog(self):
        return next((d for d in self.window.findChildren(QDialog)[::-1] if d.isVisible()), None)

    def settle(self, wait=True):
        if wait:
            self.qtbot.waitUntil(lambda: self.window.worker.idle, timeout=60_000)

    def deal(self, text, rules=None):
        variant = self.window.settings.variant
        self.window.play(
            Challenge(variant.deck.with_suits(read_hand(text)), rules or variant.rules)
        )
        self.settle()

    def button(self, name):
        """The button on screen with that text or accessible name; enabled if any is."""
        found = [
            each
            for each in (self.dialog or self.window).findChildren(QAbstractButton)
            if each.isVisible()
            and not getattr(each, "is_leaving", False)
            and name in (each.text(), each.accessibleName())
        ]
        return max(found, key=lambda each: (_is_free(each), bool(each.text())), default=None)

    def click(self, *names, wait=True):
        for name in names:
            button = self.button(name)
            assert button, f"no button {name!r} is on screen"
            spot = QPoint(10, button.height() // 2) if isinstance(button, QCheckBox) else QPoint()
            self.qtbot.mouseClick(button, Qt.MouseButton.LeftButton, pos=spot)
            self.settle(wait)

    def pick(self, button, entry):
        self.button(button).menu().aboutToShow.emit()
        actions = self.button(button).menu().actions()
        actions += [each for action in actions if action.menu() for each in action.menu().actions()]
        next(action for action in actions if action.text().startswith(entry)).trigger()
        self.settle()

    def type(self, text, wait=True):
        for character in text:
            key = Qt.Key.Key_Return if character == "\n" else Qt.Key.Key_unknown
            event = QKeyEvent(QKeyEvent.Type.KeyPress, key, Qt.KeyboardModifier(0), character)
            QApplication.sendEvent(self._focus(), event)
        self.settle(wait)

    def commit(self, text):
        """Text as an input method delivers it."""
        event = QInputMethodEvent()
        event.setCommitString(text)
        QApplication.sendEvent(self._focus(), event)

    def press(self, *shortcuts, wait=True):
        for shortcut in shortcuts:
            self.qtbot.keySequence(self._focus(), QKeySequence(shortcut))
            self.settle(wait)

    def paste(self, text, wait=True):
        QApplication.clipboard().setText(text)
        self.press("Ctrl+V", wait=wait)

    def choose_file(self, path):
        dialog = self.dialog
        assert isinstance(dialog, QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.settle()

    def name_the_paper(self, title):
        self.pick("Layout", "Title")
        self.dialog.title.setText(title)
        self.click("Done")
        with self.qtbot.waitActive(self.window):
            self.window.activateWindow()

    def answer(self):
        """Types a right answer to the hand on the table."""
        self.paste(str(self.table.mode.attempt.puzzle.easiest))

    @property
    def entries(self):
        self.settle()
        return self.window.players.history.entries(self.window.players.current)

    @property
    def history(self):
        return [entry.result for entry in self.entries if is_own(entry.result)]

    @property
    def status(self):
        return self.window.status_line.shown.text

    def wait(self, seconds):
        self.seconds += seconds
        self.window.games.send(lambda: None)
        self.settle()

    def start_race(self, *buttons):
        """Clicks through a lobby, and waits out the 3, 2, 1."""
        self.click(*buttons)
        self.wait(COUNT_IN_SECONDS)

    def give_up(self, times=1):
        """Takes hints until Show me appears, or in a race skips. Then it goes on."""
        for _ in range(times):
            self.wait(1)
            self.skip_example()
            if self.table.mode.live and not self.button("Skip"):
                self.show_me()
            self.press("Ctrl+N")

    def skip_example(self):
        attempt = self.table.mode.attempt
        if attempt and attempt.is_example:
            self.click("Skip")

    def finish_the_day(self):
        """Wins today's hands, and stops at their summary."""
        while not self.table.mode.summary:
            self.skip_example()
            self.answer()
            self.press("Ctrl+N")

    def start_match_of_two(self):
        self.click("Match")
        self.pick("Blue: Computer", "Guest")
        self.start_race("Start")

    def show_me(self):
        while not self.button("Show me"):
            assert self.button("Hint").isEnabled()
            self.click("Hint")
        self.click("Show me")

    def click_out(self, solution):
        """Clicks it out step by step, by the mouse alone."""
        for symbol, a, b, _ in solution.steps():
            table = self.board.round.table
            first = next(place for place in table if table[place] == a)
            second = next(place for place in table if table[place] == b and place != first)
            cards = self.board.felt.spread.cards
            if self.board.round.keys != (first,):
                self.qtbot.mouseClick(cards[first], Qt.MouseButton.LeftButton)
            self.click(symbol)
            self.qtbot.mouseClick(cards[second], Qt.MouseButton.LeftButton)
            self.settle()

    def drag(self, name, onto):
        self.qtbot.wait(SLIDE_MILLISECONDS + 50)
        card, spot = self.button(name), self.button(onto).geometry().center()
        self.qtbot.mousePress(card, Qt.MouseButton.LeftButton)
        self.qtbot.mouseMove(card, card.mapFromParent(spot))
        self.qtbot.mouseRelease(card, Qt.MouseButton.LeftButton, pos=card.mapFromParent(spot))
        self.settle()

    @property
    def lit(self):
        return sorted(c.value for c in self.board.felt.spread.cards if c.isVisible() and c.lit)

    def set_language(self, language):
        before = self.window.centralWidget()
        self.window.settings.language = language
        self.qtbot.waitUntil(lambda: self.window.centralWidget() is not before)

    def restart(self, answers=True):
        self.close()
        self.start(answers)

    def close(self):
        self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QKeyEvent.Type.DeferredDelete)

    def _focus(self):
        return (self.dialog or self.window).focusWidget() or self.window


def _is_free(button):
    return button.isEnabled() and not (
        getattr(button, "used", False) or getattr(button, "chosen", False)
    )
