"""Brothers and sisters on one computer: their first start, their own choices, and their days."""

from datetime import timedelta
from random import Random
from statistics import mean

import pytest
from driver import Driver

from cal24_gui.core.presets import PRESETS
from cal24_gui.play.rating import chance_of_winning, hand_rating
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


def add_player(app, name, answer):
    player_menu(app, "Add a player…")
    app.type(name)
    app.click("Add", answer)


def names(app):
    players = app.window.players
    return [players.name(player) for player in players.ids]


def test_the_first_start_asks_one_question_and_then_deals(new):
    assert not new.button("Hint")
    new.wait(100)
    new.page.first_start.name.setFocus()
    new.type("Ann")
    new.click("Adding and taking away")
    assert new.table.mode.attempt.challenge.rules == PRESETS["sums"].rules
    assert new.table.mode.attempt.seconds == 0
    assert new.button("Plus")
    assert not new.button("Times")
    new.restart()
    assert new.button("Hint")
    assert names(new) == ["Ann"]


def test_an_adult_is_one_click_from_solve_and_can_play_a_hand_from_there(new):
    new.click("Solve a hand")
    new.type("3 8 8 9")
    new.click("Play this hand")
    assert new.board.isVisible()
    assert new.table.mode.attempt.challenge.ranks == (3, 8, 8, 9)


def test_one_childs_rules_leave_the_others_hand_and_history_alone(app):
    app.click("Hint")
    hand = app.table.mode.attempt.challenge
    add_player(app, "Ben", "Times tables")
    assert app.board.round.merging
    app.window.settings.level = 2
    app.restart()
    assert app.window.settings.variant == PRESETS["tables"]
    player_menu(app, "Me")
    assert app.table.mode.attempt.challenge == hand
    assert app.window.settings.level is None
    assert not app.board.round.merging
    assert app.entries == []


@pytest.mark.parametrize(
    ("answer", "rules"), [("Times tables", "Classic"), ("Anything, A to K", "Sums")]
)
def test_a_change_of_rules_keeps_the_way_of_answering(new, answer, rules):
    new.click(answer)
    merging = new.board.round.merging
    new.pick(new.page.rules.text(), rules)
    assert new.board.round.merging == merging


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
    menu = app.table.levels
    menu.entries["fractions"].trigger()
    app.settle()
    assert app.table.mode.attempt.puzzle.technique == "fractions"
    app.pick("Classic rules", "Sums")
    assert app.table.mode.attempt
    assert menu.text() == "For me"
    assert [choice for choice, entry in menu.entries.items() if entry.isEnabled()] == [
        None,
        1,
        2,
        "add",
    ]


def play_today(app, skill, chance):
    for _ in range(8):
        puzzle = app.table.mode.attempt.puzzle
        app.wait(60_000 / skill)
        if chance.random() < chance_of_winning(skill, hand_rating(puzzle.challenge, puzzle.level)):
            app.answer()
        else:
            app.click("Give up and see how")
        app.press("Ctrl+N")


def test_the_summary_comes_after_the_eighth_hand_and_practice_goes_on(app):
    play_today(app, 1000, Random(1))
    assert app.table.summary.heading.text() == "Done for today"
    assert len(app.page.today.solved) == 8
    app.restart()
    assert app.table.summary.hands.rows[0].why == "warm-up"
    app.click("Keep playing")
    app.answer()
    app.press("Ctrl+N")
    assert app.table.mode.live
    assert app.history[-1].occasion == ""
    app.today += timedelta(1)
    app.wait(1)
    assert app.page.today.solved == []
    assert app.table.mode.purpose is Purpose.WARM_UP


@pytest.mark.slow
def test_a_week_of_a_weak_and_a_strong_player(new):
    new.click("Times tables")
    add_player(new, "Ben", "Anything, A to K")
    skills, chance = {"Me": 1080, "Ben": 1600}, Random(2)
    ratings = {}
    for _ in range(7):
        new.today += timedelta(1)
        new.restart()
        for name, skill in skills.items():
            player_menu(new, name)
            play_today(new, skill, chance)
            ratings[name] = new.table.mode.summary.ratings[-1]
    for name, skill in skills.items():
        player_menu(new, name)
        history = new.history
        assert len(history) == 7 * 8
        assert 0.65 <= mean(each.solved for each in history[20:]) <= 0.9
        assert abs(ratings[name] - skill) < 200
        missed = {each.challenge.key for each in history[:-8] if not each.solved}
        again = {each.challenge.key for each in history if each.occasion == Purpose.AGAIN}
        assert len(missed & again) >= 0.85 * len(missed)
