from driver import Driver

from cal24_gui import Rules
from cal24_gui.core.presets import PRESETS, Deck, Variant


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
    assert app.window.settings.variant == Variant(Rules(36, extra_operators="!"), Deck(size=5))
    assert len(app.board.round.challenge.cards) == 5


def test_rules_that_allow_no_deal_get_a_message(app):
    app.window.settings.variant = Variant(Rules(9_999_991))
    app.settle()
    assert app.message.startswith("No solvable hand")


def test_a_sprint_keeps_its_rules_and_its_menu_says_so(app):
    app.start_race("Sprint", "Two minutes")
    assert not app.button("Classic rules").isEnabled()
    app.click("Solve")
    app.pick("Classic rules", "Make 10")
    app.click("Play", "Resume")
    assert (app.page.rules.text(), app.board.round.challenge.target) == ("Classic rules", 24)
    app.click("Pause", "End this sprint", "Play again")
    assert app.page.rules.text() == "Make 10 rules"


def test_the_menu_names_the_rules_of_a_hand_from_another_page(app):
    app.pick("Classic rules", "Countdown")
    app.window.solve(Variant().challenge((3, 8, 8, 9)))
    app.settle()
    app.click("Play this hand")
    assert (app.page.rules.text(), app.board.round.challenge.target) == ("Classic rules", 24)
    app.give_up()
    assert (app.page.rules.text(), len(app.board.round.challenge.values)) == ("Countdown rules", 6)


def test_rules_picked_in_another_window_do_not_reach_this_one(app, qtbot):
    other = Driver(qtbot, app.folder)
    other.pick("Classic rules", "Make 10")
    other.close()
    app.window.players.choose("B")
    app.settle()
    assert (app.page.rules.text(), app.board.round.challenge.target) == ("Classic rules", 24)


def test_solve_follows_play_back_to_classic(app):
    app.window.settings.variant = Variant(Rules(whole_steps=True))
    app.click("Solve")
    app.type("1 5 5 5")
    assert "Custom rules  ·  4 cards: A to K, no fractions" in app.page.notice.text()
    app.click("Play")
    app.pick("Custom rules", "Classic")
    app.click("Solve")
    assert app.page.heading.text() == "1 solution"


def test_a_hand_from_elsewhere_takes_its_rules_away_with_it(app):
    app.window.solve(PRESETS["beginner"].challenge((3, 3, 8, 8)))
    assert app.button("Beginner rules")
    app.press("Ctrl+A")
    app.paste("1 5 5 5")
    assert (app.page.entry.rules.text(), app.page.heading.text()) == ("Classic rules", "1 solution")


def test_a_countdown_list_needs_its_targets(app):
    app.pick("Classic rules", "Countdown")
    app.click("Hands")
    app.paste("3 6 25 50 75 100")
    assert "no fixed target" in app.dialog.text()
    assert not app.page.state.rows
