import pytest

from cal24_gui import Rules
from cal24_gui.core.presets import Variant


def wait_for_review(app):
    app.qtbot.waitUntil(app.table.review.isVisible)
    return app.table.review


def test_a_sprint_ends_with_the_clock_and_reviews_each_hand(app):
    app.start_race("Sprint", "Start")
    app.wait(30)
    app.answer()
    app.click("Next hand")
    app.give_up()
    app.wait(89)
    review = wait_for_review(app)
    assert review.heading.text() == "1 solved"
    assert [row.mark for row in review.hands.rows] == ["✓ 0:30", "Missed", "Unfinished"]
    app.click("Play again")
    assert app.table.lobby.news.text() == "Your best is 1 solved."


def test_the_sprint_clock_shows_that_time_is_running_out(app):
    app.start_race("Sprint", "Start")
    app.wait(106)
    assert app.board.felt.clock.property("role") == "urgent"


def test_pausing_hides_the_cards_and_stops_the_clock(app):
    app.start_race("Sprint", "Start")
    app.click("Pause")
    assert not any(card.isVisible() for card in app.board.felt.spread.cards)
    app.wait(500)
    app.click("Resume")
    assert app.board.felt.clock.text() == "2:00"
    app.click("Solve", "Play")
    app.click("End this sprint")
    assert app.table.review.isVisible()


@pytest.mark.parametrize("mode", ["Sprint", "Match"])
def test_rules_that_allow_no_deal_are_no_dead_end(app, mode):
    app.window.settings.variant = Variant(Rules(9_999_991))
    app.start_race(mode, "Start")
    assert app.table.lobby.news.text().startswith("No solvable hand")
    app.pick("Custom rules", "Classic")
    app.start_race("Start")
    assert app.board.round
