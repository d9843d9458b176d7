from player import Player

from cal24_gui.core.presets import Variant
from cal24_gui.play.modes.mode import Choices, Phase


def switch_player(player, name):
    player.loop.switch_player(name, Choices())
    player.sit_at(player.name)


def test_a_hand_cannot_be_scored_again_after_a_crash():
    player = Player()
    player.restart()
    player.win()
    player.crash()
    assert player.mode.phase is Phase.FINISHED
    player.win()
    assert len(player.recorded) == 1


def test_each_player_has_a_session_and_a_history_of_their_own():
    player = Player()
    player.do(player.mode.write, "(")
    switch_player(player, "B")
    assert player.mode.attempt.round.text == ""
    player.win()
    switch_player(player, "")
    assert player.mode.attempt.round.text == "("
    assert player.session.stars_today == 0
    assert len(player.storage.results["B"]) == 1


def test_a_change_of_player_saves_the_last_with_their_sprint_paused():
    player = Player("sprint")
    player.start_race()
    switch_player(player, "B")
    assert player.storage.load("").sprint.phase is Phase.PAUSED


def test_a_change_of_player_stops_the_searches_of_the_last():
    player = Player()
    attempt = player.mode.attempt
    player.do(player.mode.ask_for_hint, settle=False)
    switch_player(player, "B")
    assert attempt.hints == 0


def test_an_erased_player_is_not_saved_again():
    player = Player()
    switch_player(player, "B")
    player.win()
    player.loop.forget("B", [""])
    switch_player(player, "")
    assert "B" not in player.storage.files


def test_time_is_kept_only_while_a_clock_is_on_screen():
    player = Player("sprint")
    assert not player.session.ticking
    player.start_race()
    assert player.session.ticking
    player.sit_at("today")
    assert not player.session.ticking


def test_a_win_stands_when_its_ways_are_too_many_to_count(monkeypatch):
    player = Player()
    player.do(player.mode.open, Variant().challenge((1, 2, 3, 4, 5, 6)))
    monkeypatch.setattr("cal24_gui.core.solver.searching.MAX_KEPT", 1)
    player.win()
    assert player.mode.attempt.total_ways == 0
    assert player.mode.feedback.kind == "right"
