"""Brothers and sisters on one computer: their first start, their own choices, and their days."""

from datetime import timedelta
from random import Random
from statistics import mean

import pytest
from driver import Driver
from PySide6.QtCore import Qt

from cal24_gui.core.presets import PRESETS
from cal24_gui.play.rating import chance_of_winning, hand_rating, rating_of
from cal24_gui.play.results import Purpose
from cal24_gui.ui.frame import PlayerMenu


@pytest.fixture
def new(qtbot, tmp_path):
    driver = Driver(qtbot, tmp_path / "data", rules=None)
    yield driver
    driver.close()


def player_menu(app, entry):
    menu = app.window.findChild(PlayerMenu).menu()
    menu.aboutToShow.emit()
    [action] = [action for action in menu.actions() if action.text() == entry]
    action.trigger()
    app.settle()
    return action


def follow_the_pointer(app):
    """Returns the names of what was pointed at."""
    names = []
    while app.table.mode.live:
        target = app.board.pointer.target
        names.append(target.accessibleName())
        app.qtbot.mouseClick(target, Qt.MouseButton.LeftButton)
        app.settle()
    return names


def welcome(app, answer):
    follow_the_pointer(app)
    app.click("Play more", answer)


def add_player(app, name, answer):
    player_menu(app, "Add a player…")
    app.type(name)
    app.click("Add")
    welcome(app, answer)


def names(app):
    players = app.window.players
    return [players.name(player) for player in players.ids]


def test_the_first_start_is_a_hand_that_points_at_card_sign_card(new):
    assert follow_the_pointer(new) == ["7", "Plus", "3", "Plus", "10", "Plus", "4"]
    assert new.board.felt.win.accessibleName() == "7 + 3 + 10 + 4 = 24"
    assert new.entries == []


def test_the_pointer_leaves_a_player_who_picks_another_sign_alone(new):
    new.click("7", "Plus", "3", "Times")
    assert new.table.mode.pointed is None
    assert new.message == "Now click another card"


def test_the_question_comes_after_the_first_win_and_is_asked_once(new):
    assert not new.button("Adding and taking away")
    follow_the_pointer(new)
    new.click("Play more")
    new.wait(100)
    new.table.question.name.setFocus()
    new.type("Ann")
    new.click("Adding and taking away")
    assert new.table.mode.attempt.challenge.rules == PRESETS["sums"].rules
    assert new.table.mode.attempt.seconds == 0
    new.restart()
    assert new.button("Hint")
    assert names(new) == ["Ann"]


def test_an_adult_is_one_click_from_solve_and_can_play_a_hand_from_there(new):
    new.click("Solve a hand")
    new.type("3 8 8 9")
    new.click("Play this hand")
    assert new.board.isVisible()
    assert new.table.mode.attempt.challenge.ranks == (3, 8, 8, 9)


def test_an_adult_is_one_click_from_a_worksheet(new):
    new.click("Make a worksheet")
    assert new.page is new.window.open("worksheets")


def test_one_childs_rules_leave_the_others_hand_and_history_alone(app):
    app.click("Hint")
    hand = app.table.mode.attempt.challenge
    add_player(app, "Ben", "Times tables")
    app.click("Brackets for me")
    app.window.settings.level = 2
    app.restart()
    assert app.window.settings.variant == PRESETS["tables"]
    assert not app.board.round.auto_brackets
    player_menu(app, "Me")
    assert app.table.mode.attempt.challenge == hand
    assert app.window.settings.level is None
    assert app.board.round.auto_brackets
    assert app.entries == []


def test_a_renamed_player_keeps_their_history_and_frees_their_name(app):
    add_player(app, "Ben", "Times tables")
    app.answer()
    player_menu(app, "Rename…")
    app.type("me")
    assert not app.button("Rename").isEnabled()
    app.type("gan")
    app.click("Rename")
    assert len(app.entries) == 1
    add_player(app, "Ben", "Bigger numbers")
    assert app.entries == []
    app.restart()
    assert names(app) == ["Me", "megan", "Ben"]


def test_erasing_leaves_the_player_and_removing_does_not(app):
    assert not player_menu(app, "Remove…").isEnabled()
    add_player(app, "Ben", "Times tables")
    app.answer()
    app.click("Progress")
    app.pick("History", "Erase…")
    app.click("Erase")
    assert app.entries == []
    assert names(app) == ["Me", "Ben"]
    assert app.window.settings.variant == PRESETS["tables"]
    player_menu(app, "Me")
    app.click("Play")
    app.answer()
    player_menu(app, "Remove…")
    app.click("Remove")
    app.restart()
    assert names(app) == ["Ben"]


def test_a_choice_that_can_give_no_hand_is_disabled_and_set_aside(app):
    app.finish_the_day()
    app.pick("Classic rules", "Fractions")
    assert app.table.mode.attempt.puzzle.technique == "fractions"
    app.pick("Classic · Fractions", "Sums")
    assert app.table.mode.attempt
    assert app.page.rules.text() == "Sums rules"
    offered = [wish for wish, entry in app.page.rules.wishes.items() if entry.isEnabled()]
    assert offered == [None, 1, 2, "add"]


@pytest.fixture
def two(app):
    """Me has won a hand, and Ben was the last to play. The app has just started."""
    app.answer()
    app.window.players.add("Ben")
    app.restart(answers=False)
    return app


def test_with_two_players_the_start_asks_who_is_playing_and_shows_their_weeks(two):
    assert [week.accessibleName() for week in two.page.weeks.values()] == ["Friday 3 stars", ""]
    two.click("Me")
    assert two.board.felt.status.text() == "3 stars today"


def test_the_question_never_stands_before_solve_worksheets_or_a_file(two, tmp_path):
    two.click("Worksheets")
    assert two.button("Print")
    (path := tmp_path / "hands.txt").write_text("3 8 8 9\n1 5 5 5")
    two.window.open_file(path)
    two.settle()
    assert two.button("Many hands").isChecked()
    two.click("Progress")
    assert two.window.players.must_ask
    assert list(two.page.weeks) == ["", "Ben"]


def test_a_hand_that_is_sent_to_play_waits_for_the_answer(two):
    two.deal("1 5 5 5")
    two.click("Me")
    assert two.board.round.challenge.ranks == (1, 5, 5, 5)


def play_today(app, skill, chance):
    """Each day has good and bad luck in even measure, so that one week tells something."""
    for luck in chance.sample([(at + 0.5) / 8 for at in range(8)], 8):
        app.skip_example()
        puzzle = app.table.mode.attempt.puzzle
        app.wait(60_000 / skill)
        if luck < chance_of_winning(skill, hand_rating(puzzle.challenge, puzzle.level)):
            app.answer()
        else:
            app.show_me()
        app.press("Ctrl+N")


def test_the_summary_comes_after_the_eighth_hand_and_practice_goes_on(app):
    play_today(app, 1000, Random(1))
    stars = sum(row.stars for row in app.table.summary.hands.rows)
    assert app.table.summary.heading.text() == f"{stars} stars today"
    assert app.table.summary.week.accessibleName() == f"Friday {stars} stars"
    app.restart()
    assert app.table.summary.hands.rows[0].why == "warm-up"
    app.click("Keep playing")
    app.answer()
    app.press("Ctrl+N")
    assert app.table.mode.live
    assert app.history[-1].occasion == ""
    app.today += timedelta(1)
    app.wait(1)
    assert app.page.today.stars == []
    assert app.table.mode.purpose is Purpose.WARM_UP


@pytest.mark.slow
def test_a_week_of_a_weak_and_a_strong_player(new):
    welcome(new, "Times tables")
    add_player(new, "Ben", "Anything, A to K")
    skills, chance = {"Me": 1080, "Ben": 1600}, Random(2)
    for _ in range(7):
        new.today += timedelta(1)
        new.restart()
        for name, skill in skills.items():
            player_menu(new, name)
            play_today(new, skill, chance)
    for name, skill in skills.items():
        player_menu(new, name)
        history = new.history
        assert len(history) == 7 * 8
        assert 0.65 <= mean(each.solved for each in history) <= 0.9
        assert abs(rating_of(history, None) - skill) < 200
        missed = {each.challenge.key for each in history[:-8] if not each.solved}
        again = {each.challenge.key for each in history if each.occasion == Purpose.AGAIN}
        assert len(missed & again) >= 0.85 * len(missed)
