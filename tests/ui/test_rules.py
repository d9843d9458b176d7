import pytest

from cal24_gui import Rules
from cal24_gui.core.presets import PRESETS, Deck, Variant
from cal24_gui.ui.widgets.choices import RulesMenu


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
    app.start_race("Sprint", "Start")
    assert not app.button("Classic rules").isEnabled()
    app.click("Today")
    app.pick("Classic rules", "Make 10")
    app.click("Sprint", "Resume")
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


@pytest.mark.parametrize("page", ["Play", "Solve", "Worksheets"])
def test_a_rules_menu_has_the_school_games_first_and_the_rest_under_more_games(app, page):
    app.click(page)
    [menu] = [each.menu() for each in app.page.findChildren(RulesMenu) if each.isVisible()]
    *school, more = (each for each in menu.actions() if each.isVisible())
    titles = [each.text().partition("   ")[0] for each in [*school, more, *more.menu().actions()]]
    assert titles == [
        *("Sums", "Times tables", "Three cards", "Beginner", "Classic", "Signed", "Powers"),
        *("More games", "Advanced", "Make 10", "Krypto", "Countdown", "Custom…"),
    ]


def test_solve_has_rules_of_its_own_which_leave_the_childs_game_alone(app):
    app.pick("Classic rules", "Times tables")
    app.answer()
    hand = app.board.round.challenge
    app.click("Solve")
    app.pick("Classic rules", "Beginner")
    app.restart()
    app.click("Play")
    assert (app.page.rules.text(), app.board.round.challenge) == ("Times tables rules", hand)
    app.click("Progress")
    assert app.page.playing.text().endswith("3 stars in all")
    app.click("Solve")
    app.type("1 5 5 5")
    assert "Beginner rules  ·  4 cards: A to 10, no fractions" in app.tab.notice.text()


def test_a_hand_from_elsewhere_takes_its_rules_away_with_it(app):
    app.window.solve(PRESETS["beginner"].challenge((3, 3, 8, 8)))
    assert app.button("Beginner rules")
    app.press("Ctrl+A")
    app.paste("1 5 5 5")
    assert (app.page.rules.text(), app.tab.heading.text()) == ("Classic rules", "1 solution")


def test_a_countdown_list_needs_its_targets(app):
    app.click("Solve", "Many hands")
    app.pick("Classic rules", "Countdown")
    app.paste("3 6 25 50 75 100")
    assert "no fixed target" in app.dialog.text()
    assert not app.tab.state.rows


@pytest.mark.parametrize("hand", [(3, 8, 8, 9), (6, 6, 7, 7)])
def test_where_a_hand_may_have_no_solution_no_level_gives_away_that_it_has_one(app, hand):
    app.window.play(Variant().challenge(hand), Variant().challenge((1, 2, 3, 4)))
    app.settle()
    assert app.button("No solution")
    assert app.board.felt.level.text() == ""
