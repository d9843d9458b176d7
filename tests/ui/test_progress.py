import csv

import pytest
from driver import Driver


@pytest.fixture
def played(table):
    table.answer()
    table.deal("3 3 8 8")
    table.give_up()
    table.click("Progress")
    return table


def figures(app):
    return [figure.text() for figure in app.page.figures]


def test_it_shows_the_figures_and_replays_a_missed_hand(played):
    assert figures(played) == ["1,077", "0 / 27", "–", "1", "1"]
    played.click("Play them")
    assert played.board.round.challenge.ranks == (3, 3, 8, 8)


def test_history_can_be_exported(played, tmp_path):
    played.pick("History", "Export…")
    played.choose_file(tmp_path / "history.csv")
    with (tmp_path / "history.csv").open(encoding="utf-8-sig") as file:
        rows = [(row["Hand"], row["Result"]) for row in csv.DictReader(file)]
    assert rows == [("3 8 8 9", "Solved"), ("3 3 8 8", "Missed")]


def test_erasing_asks_first(played):
    played.pick("History", "Erase…")
    played.click("Cancel")
    assert played.history
    played.pick("History", "Erase…")
    played.click("Erase")
    assert not played.history


def test_each_player_has_a_history_of_their_own(played):
    played.button("Me").menu().aboutToShow.emit()
    played.pick("Me", "Add a player")
    played.type("<b>明 & ';--\n")
    played.restart()
    assert played.window.players.current == "<b>明 & ';--"
    assert played.history == []
    played.window.players.choose("")
    assert len(played.history) == 2


def test_the_game_plays_where_nothing_can_be_written(qtbot, tmp_path):
    (tmp_path / "file").touch()
    app = Driver(qtbot, tmp_path / "file" / "folder")
    app.answer()
    assert app.message.startswith("Correct!")
    assert "cannot be saved" in app.banner
    assert len(app.history) == 1
    app.close()
