import pytest

from cal24_gui import Rules
from cal24_gui.core.presets import PRESETS, Deck, Game


def test_the_first_start_offers_beginner_in_one_click(app):
    app.click("Beginner: 1 to 10")
    assert app.board.round.challenge.rules.whole_steps
    app.restart()
    assert app.button("Beginner rules")
    assert not app.button("Beginner: 1 to 10")


def test_extra_keys_appear_when_their_operators_are_on(app):
    assert not app.button("!")
    app.pick("Classic rules", "Advanced")
    app.deal("1 1 1 1")
    app.click("1", "+", "1", "+", "1", "+", "1", ")", "!")
    assert app.message.startswith("Correct!")


def test_countdown_deals_number_cards_and_a_target(app):
    app.pick("Classic rules", "Countdown")
    deal = app.board.round.challenge
    assert [card.suit for card in deal.cards] == [""] * 6
    assert app.board.felt.title.text() == f"Make {deal.target}"
    assert 101 <= deal.target <= 999


def test_custom_rules_are_checked_used_and_remembered(app):
    app.pick("Classic rules", "Custom")
    dialog = app.dialog
    dialog.count.setCurrentText("6")
    dialog.extras["!"].click()
    assert "at most 5 cards" in dialog.problem.text()
    dialog.count.setCurrentText("5")
    dialog.target.setValue(36)
    app.click("Use these rules")
    app.restart()
    assert app.window.settings.game() == Game(Rules(36, extra_operators="!"), Deck(size=5))
    assert len(app.board.round.challenge.cards) == 5


def test_rules_that_allow_no_deal_get_a_message(app):
    app.window.settings.set_game("game", Game(Rules(9_999_991)))
    app.settle()
    assert app.message.startswith("No solvable hand")


@pytest.mark.parametrize("saved", ["{", "[]", '{"rules": {"target": -1}, "deck": 3}'])
def test_damaged_rules_fall_back_to_classic(app, saved):
    app.window.settings.set("game", saved)
    assert app.window.settings.game() == PRESETS["classic"]
