import pytest
from PySide6.QtCore import QDate
from PySide6.QtWidgets import QApplication, QCalendarWidget

from cal24_gui import Rules
from cal24_gui.core.presets import Variant
from cal24_gui.words.techniques import short_name


def wait_for_review(app):
    app.qtbot.waitUntil(app.table.review.isVisible)
    return app.table.review


def test_a_sprint_ends_with_the_clock_and_reviews_each_hand(app):
    app.start_race("Sprint", "Two minutes")
    app.wait(30)
    app.answer()
    app.click("Next hand")
    app.give_up()
    app.wait(89)
    review = wait_for_review(app)
    assert review.heading.text() == "1 solved"
    assert [row.mark for row in review.hands.rows] == ["✓ 0:30", "Missed", "Unfinished"]
    app.click("Play again")
    assert app.table.lobby.news.text() == "Your best in two minutes: 1 solved"


def test_a_result_leads_to_the_lesson_on_what_was_missed(app):
    app.click("Daily")
    app.give_up(times=5)
    technique = app.table.mode.to_learn
    app.click(f"Learn “{short_name(technique)}”")
    assert app.page.mode.lesson.technique is technique


def test_the_sprint_clock_shows_that_time_is_running_out(app):
    app.start_race("Sprint", "Two minutes")
    app.wait(106)
    assert app.board.felt.clock.property("role") == "urgent"


def test_pausing_hides_the_cards_and_stops_the_clock(app):
    app.start_race("Sprint", "Two minutes")
    app.click("Pause")
    assert not any(card.isVisible() for card in app.board.felt.spread.cards)
    app.wait(500)
    app.click("Resume")
    assert app.board.felt.clock.text() == "2:00"
    app.click("Solve", "Play")
    app.click("End this sprint")
    assert app.table.review.isVisible()


def test_the_contest_ends_after_twenty_hands(app):
    app.start_race("Sprint", "20 hands in 20 minutes")
    app.give_up(times=20)
    assert wait_for_review(app).heading.text() == "0 of 20 in 0:20"


def test_the_daily_survives_a_restart_and_gives_a_result_to_share(app):
    app.click("Daily")
    app.wait(65)
    app.answer()
    app.click("Next hand", "Hint")
    app.answer()
    app.restart()
    app.click("Daily", "Next hand")
    app.give_up(times=3)
    app.click("Copy my result")
    assert QApplication.clipboard().text().splitlines() == [
        "Cal24 Daily, 2027-01-01",
        "✅💡❌❌❌",
        "2 of 5 in 1:08",
    ]


def test_the_daily_has_one_calendar_which_opens_a_past_day(app):
    app.click("Daily")
    app.give_up(times=5)
    app.button("1 Jan").menu().aboutToShow.emit()
    [calendar] = app.window.findChildren(QCalendarWidget)
    calendar.clicked.emit(QDate(2026, 12, 31))
    app.settle()
    assert app.button("31 Dec")
    assert app.board.felt.status.text() == "1 / 5"


@pytest.mark.parametrize(("mode", "start"), [("Sprint", "Two minutes"), ("Match", "Two players")])
def test_rules_that_allow_no_deal_are_no_dead_end(app, mode, start):
    app.window.settings.variant = Variant(Rules(9_999_991))
    app.start_race(mode, start)
    assert app.table.lobby.news.text().startswith("No solvable hand")
    app.pick("Custom rules", "Classic")
    app.start_race(start)
    assert app.board.round
