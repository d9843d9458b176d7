"""Match and the projector, in the window."""

from datetime import timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QPushButton

from cal24_gui.core.presets import PRESETS
from cal24_gui.ui.services.tones import Sound


@pytest.fixture
def heard(app, monkeypatch):
    sounds = []
    monkeypatch.setattr(app.window.sounds, "play", sounds.append)
    return sounds


def present(app, hand="3 8 8 9"):
    app.click("Solve")
    app.type(hand)
    app.click("Present")
    return app.dialog


def test_a_match_is_played_to_its_end(app):
    app.window.players.add("<b>&B")
    app.window.players.choose("")
    app.settle()
    app.start_race("Match", "Start")
    app.type("1zm")
    assert app.message == "Me, your answer?"
    assert app.expression == ""
    app.wait(21)
    assert app.message == "Time is up.\n<b>&B, your answer?"
    app.answer()
    for _ in range(4):
        app.click("Next hand", "<b>&B")
        app.answer()
    app.click("See the result")
    assert app.table.review.heading.text() == "<b>&B wins!"
    assert app.table.ranking.accessibleName() == "1st <b>&B: 5; 2nd Me: 0"
    assert app.table.review.hands.rows[0].mark == "✓ <b>&B"
    assert len(app.entries) == 5
    assert app.history == []


def test_the_sides_of_a_match_survive_a_change_of_language(app):
    app.click("Match")
    app.pick("Red: Me", "Computer")
    app.set_language("zh_CN")
    assert [each.text() for each in app.table.entrants] == ["电脑", "我"]


def test_a_kept_list_or_paper_can_be_played_by_teams(app):
    app.click("Worksheets")
    app.name_the_paper("Week 1")
    paper = [each.challenge for each in app.page.editor.sheet.questions(0)]
    app.click("Solve", "Many hands")
    app.paste("3 8 8 9\n1 5 5 5")
    app.click("Play", "Match", "Teams on the projector")
    app.dialog.lobby.form.hands.setCurrentText("Week 1")
    app.settle()
    assert app.table.mode.source.hands == paper
    app.dialog.lobby.form.hands.setCurrentText("Pasted list")
    app.settle()
    app.click("Start the match")
    assert app.board.round.challenge.ranks == (3, 8, 8, 9)
    assert app.table.mode.hand_count == 2


def test_each_sound_comes_once_with_what_it_stands_for(app, heard):
    app.click("Match")
    app.pick("Blue: Computer", "Guest")
    app.click("Start")
    for _ in range(6):
        app.wait(0.5)
    app.type("z")
    for _ in range(40):
        app.wait(0.5)
    assert heard == [Sound.TICK] * 3 + [Sound.BUZZ] + [Sound.TICK] * 5 + [Sound.WRONG]
    heard.clear()
    app.click_out(app.table.mode.attempt.puzzle.easiest)
    assert heard == [Sound.MERGE, Sound.MERGE, Sound.WIN]


def test_the_projector_hides_the_answers_judges_one_and_records_nothing(app):
    view = present(app)
    assert view.isFullScreen()
    assert view.table.ways.shown == []
    app.type("h")
    assert app.message == "Which sign makes 24 from 3 and 8?"
    app.type("3 + 8+8+9\n")
    assert app.message == "That makes 28, not 24."
    app.press("Space", "PgDown")
    assert len(view.table.ways.shown) == 2
    app.press("Esc")
    assert app.dialog is None
    assert app.entries == []


def test_space_belongs_to_an_answer_until_that_is_judged_or_dropped(app):
    view = present(app)
    app.type("9-8=1,")
    app.press("Space")
    assert view.table.ways.shown == []
    app.press("Esc", "Space")
    assert len(view.table.ways.shown) == 1


def test_a_remote_steps_with_up_and_down_and_blanks_the_screen(app):
    view = present(app)
    app.press("Down", "Down", "Down", "Up")
    assert view.mode.revealed == 1
    app.click("Try it on the table")
    for key in "b.":
        app.type(key)
        assert view.blank.isVisible()
        app.press("Down")
        assert view.table.isVisible()
    assert app.expression == ""
    assert view.mode.attempt.hints == 0


def test_the_projector_keeps_pinyin_off(app):
    focused = present(app).focusWidget()
    assert focused.inputMethodQuery(Qt.InputMethodQuery.ImEnabled) is False


def test_teams_play_by_the_mouse_alone_and_keep_their_scores_over_a_restart(app):
    app.click("Match", "Teams on the projector")
    app.dialog.lobby.count.setCurrentText("6 teams")
    app.start_race("Start the match")
    app.click_out(app.table.mode.attempt.puzzle.easiest)
    assert app.message.startswith("Correct!")
    app.click("Grey", "Grey", "Blue", "Blue", "Take a point from Blue", "Next ›", "Sound: on")
    app.click("Leave")
    app.restart()
    app.click("Match", "Back to the teams")
    assert app.button("Sound: off")
    app.click("End the match")
    assert app.dialog.result_screen.heading.text() == "Grey wins!"
    assert [each.rank for each, _ in app.dialog.result_screen.ranking.lines] == [1, 2, 3, 3, 3, 3]


def test_a_key_gives_a_team_a_point_and_with_shift_takes_it_back(app):
    present(app)
    app.start_race("Teams", "Start the match")
    app.type("weeу")
    app.qtbot.keyClick(app.dialog.focusWidget(), "E", Qt.KeyboardModifier.ShiftModifier)
    assert app.table.mode.scoreboard.scores == [1, 2]
    assert app.expression == ""


def test_a_lesson_is_presented_from_the_step_that_is_on_screen_and_goes_on_afterwards(app):
    app.click("Learn")
    app.page.lessons["top_up"].click()
    app.settle()
    app.click("Next step")
    example, words = app.table.mode.attempt.walkthrough, app.message
    app.click("Present")
    assert app.dialog.mode.attempt.walkthrough == example
    assert app.message == words
    assert app.table.felt.level.text() == "1 / 10"
    app.click("Leave", "Next step")
    assert app.message != words


@pytest.mark.parametrize("language", ["en", "zh_CN"])
@pytest.mark.parametrize("size", [(1024, 768), (1280, 720), (1920, 1080)])
def test_no_button_of_the_projector_is_clipped(app, size, language):
    app.set_language(language)
    mode = app.window.games.state.projector
    app.window.games.send(mode.scoreboard.set_team_count, 6)
    app.window.open_projector()
    view = app.dialog
    view.showNormal()
    view.setFixedSize(*size)
    for event in (mode.to_lobby, mode.start, mode.reveal, mode.play_out, mode.end):
        app.window.games.send(event)
        app.wait(3)
        app.qtbot.wait(10)
        for each in view.findChildren(QPushButton):
            if each.isVisible() and not each.property("role").startswith("key"):
                assert each.width() >= each.sizeHint().width(), each.text()
                assert view.rect().contains(each.mapTo(view, each.rect().bottomRight()))


def test_a_team_key_that_is_held_down_scores_once(app):
    present(app)
    app.click("Teams", "Start the match")
    for is_repeat in (False, True, True):
        held = QKeyEvent(
            QKeyEvent.Type.KeyPress, Qt.Key.Key_W, Qt.KeyboardModifier(0), "w", is_repeat
        )
        QApplication.sendEvent(app.dialog.focusWidget(), held)
    assert app.table.mode.scoreboard.scores == [1, 0]


def test_the_projector_goes_on_drawing_when_the_main_window_is_minimised_and_restored(app):
    view = present(app)
    app.window.showMinimized()
    app.window.hide()
    app.window.showNormal()
    app.press("PgDown")
    assert app.message == "Which sign makes 24 from 3 and 8?"
    assert view.mode.visible
    assert not app.window.games.state.today.visible


def test_a_sprint_pauses_when_the_window_is_minimised(app):
    app.start_race("Sprint", "Start")
    app.window.showMinimized()
    app.wait(60)
    app.window.showNormal()
    app.click("Resume")
    assert app.board.felt.clock.text() == "2:00"


def test_a_root_that_is_typed_on_the_projector_is_an_answer_and_no_command(app):
    app.window.present([PRESETS["advanced"].challenge((4, 3, 4, 1))])
    app.settle()
    app.type("sqrt(4)*3*4*1")
    assert app.message.startswith("Correct!")
    assert app.window.settings.sounds


def test_a_day_with_only_a_match_counts_alike_on_every_page(app):
    app.answer()
    app.today += timedelta(1)
    app.start_race("Match", "Start")
    app.answer()
    app.today += timedelta(1)
    app.restart()
    app.give_up(times=8)
    assert app.table.summary.note.text().endswith("3 days in a row")
    app.click("Progress")
    assert "3 days in a row" in app.page.playing.text()
