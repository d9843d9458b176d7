"""Thousands of random clicks and keys. pytest-qt fails the test on any exception."""

from random import Random

import pytest
from driver import Driver
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox

from cal24_gui.ui.play.page import PlayPage

KEYS = [
    "Backspace",
    "Return",
    "Tab",
    "Left",
    "Down",
    "Ctrl+Z",
    "Ctrl+Y",
    "Ctrl+N",
    "Ctrl+I",
    "Ctrl+A",
]


def act(app, random):
    def usable(kind):
        return [w for w in app.window.findChildren(kind) if w.isVisible() and w.isEnabled()]

    roll = random.random()
    if app.dialog:
        app.dialog.reject()
    elif roll < 0.6:
        buttons = [b for b in usable(QAbstractButton) if b.text() not in ("Print…", "打印…")]
        weights = [0.15 if button.property("role") == "page" else 1 for button in buttons]
        [button] = random.choices(buttons, weights)
        if menu := getattr(button, "menu", lambda: None)():
            menu.aboutToShow.emit()
            random.choice(menu.actions()).trigger()
        else:
            app.qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
    elif roll < 0.62 and (boxes := usable(QComboBox)):
        box = random.choice(boxes)
        box.setCurrentIndex(random.randrange(box.count()))
    elif roll < 0.65 and isinstance(app.page, PlayPage) and app.table.mode.attempt:
        app.board.line.edit.setFocus()
        app.paste(str(app.table.mode.attempt.puzzle.easiest), wait=False)
    elif roll < 0.85:
        app.type(random.choice("0123456789+-*/()=^!,jqzm（"), wait=False)
    else:
        app.press(random.choice(KEYS), wait=False)
    QApplication.processEvents()


def assert_in_step(app):
    now = app.board.round
    if not (now and app.table.mode.live and app.board.isVisible()):
        return
    shown = [card for card in app.board.felt.spread.cards if card.isVisible()]
    merged = sum(step.b is not None for step in now.steps)
    assert len(shown) == len(now.challenge.cards) - merged
    assert app.expression == now.text
    assert now.symbol or len(app.dimmed) == len(now.used)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_cards_and_expression_stay_in_step(seed, qtbot, tmp_path):
    app, random = Driver(qtbot, tmp_path, seed), Random(seed)
    for _ in range(1200):
        app.seconds += 1
        act(app, random)
        if isinstance(app.page, PlayPage):
            if random.random() < 0.8:  # the rest of the time, act while a search is running
                app.qtbot.wait(1)
            assert_in_step(app)
        elif random.random() < 0.04:
            app.window.open("play")
    app.close()
