"""Thousands of random clicks and keys. pytest-qt fails the test on any exception."""

from random import Random

import pytest
from driver import Driver
from monkey import act

from cal24_gui.ui.play.page import PlayPage


def assert_in_step(app):
    now = app.board.round
    if not (now and app.table.mode.live and app.board.isVisible()):
        return
    shown = [card for card in app.board.felt.spread.cards if card.isEnabled() and card.isVisible()]
    merged = sum(step.b is not None for step in now.steps)
    assert len(shown) == len(now.challenge.cards) - merged
    assert app.expression == now.line
    assert sum(card.used or card.chosen or card.missed for card in shown) >= len(now.used)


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
