import csv

import pytest
from driver import Driver

from cal24_gui.words.techniques import technique_names


@pytest.fixture
def played(table):
    table.answer()
    table.deal("3 3 8 8")
    table.give_up()
    table.click("Progress")
    return table


def test_it_shows_the_days_and_replays_a_missed_hand(played):
    assert played.page.playing.text() == "Played on 1 of the last 7 days  ·  3 stars in all"
    assert played.page.weeks[1].accessibleName() == "Friday 3 stars"
    assert played.page.skills.rows["factors"][1].text() == "Too soon to tell"
    played.click("Play them")
    assert played.board.round.challenge.ranks == (3, 3, 8, 8)


def test_each_empty_panel_says_what_will_fill_it(app):
    app.click("Progress")
    page = app.page
    for line in (page.playing, page.skills_note, page.advice, page.none_missed):
        assert line.isVisible()
        assert line.text().endswith(".")
    assert not app.button("Play them")


def test_it_tells_what_is_done_only_with_a_hint_and_opens_its_lesson_or_a_drill(app):
    app.finish_the_day()
    app.click("Progress", "Multiply, then top up")
    for _ in range(5):
        app.click("Hint")
        app.answer()
        app.press("Ctrl+N")
    app.click("Progress")
    assert app.page.skills.rows["top_up"][1].text() == "With a hint"
    focus = app.page.game.overview.course.focus
    assert technique_names()[focus] in app.page.advice.text()
    app.click("Open its lesson")
    assert app.page.mode.lesson.technique is focus
    app.click("Progress", "Practise it")
    assert app.table.mode.attempt.puzzle.technique is focus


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
    assert "cannot be saved" in app.status
    assert len(app.history) == 1
    app.close()
