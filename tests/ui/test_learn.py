import pytest

from cal24_gui.core.techniques.plan import plan_of


def go_through_a_lesson(app):
    while not app.button("Now you try"):
        app.click("Next step")
    app.click("Now you try")
    parts = ["Next hand"] if app.page.step.text() == "One part" else []
    for onward in (*parts, "Next hand", "Next hand", "Next hand", "See the result"):
        app.click_out(plan_of(app.table.mode.attempt.puzzle.easiest).tree)
        app.click(onward)


def go_to_the_quiz(app):
    app.click("Skip")
    while not app.page.step.text().startswith("Quiz"):
        app.answer()
        app.click("Next hand")


def test_a_child_gets_through_two_lessons_with_the_mouse_alone(app):
    app.click("Learn")
    for name in ("two-cards", "three-cards"):
        go_through_a_lesson(app)
        assert app.page.lessons[name].stars == 3
        assert app.page.path.value() == app.page.path.maximum()
        app.click("Next lesson")
    assert app.page.lessons["add"].isChecked()


def test_the_hand_to_try_lights_its_cards_and_its_sign(app):
    app.click("Learn", "Skip")
    step = app.table.mode.attempt.puzzle.easiest.last_step
    assert app.lit == sorted([step.a[0], step.b[0]])
    app.click(str(step.a[0]))
    assert app.board.pad.keys[step.symbol].property("role") == "key-lit"


def test_a_quiz_names_no_technique(app):
    app.window.resize(1120, 720)
    app.click("Learn", "Find a pair")
    assert app.page.title.text() == "Find a pair"
    go_to_the_quiz(app)
    assert app.page.title.text() == "Which way will work?"


def test_stars_are_kept_for_each_player(app):
    app.click("Learn")
    go_to_the_quiz(app)
    app.answer()
    app.restart()
    app.click("Learn")
    assert app.page.lessons["two-cards"].stars == 1
    app.window.players.choose("B")
    app.settle()
    assert app.page.lessons["two-cards"].stars == 0


def test_a_lesson_ends_with_a_way_to_practise_it(app):
    app.click("Learn", "Go past, then take away")
    go_through_a_lesson(app)
    app.click("Practise it")
    assert app.table.mode.attempt.puzzle.technique == "overshoot"
    assert app.board.felt.status.text() == "Go past  1 / 5"


def test_solve_explains_first_and_plays_a_solution_out(app):
    app.click("Solve")
    app.type("3 3 8 8")
    assert app.tab.details.explanation.isVisible()
    assert app.tab.details.explanation.text().startswith("This way needs a fraction.")
    app.click("What the search tried")
    assert app.tab.details.tree.totals.text().endswith("Ways that work: 1.")
    app.click("Hide the search", "See how", "Next step", "Next step", "Next step")
    assert app.button("8/3")
    assert app.entries == []


@pytest.mark.parametrize(
    ("right", "wrong"), [("two-cards", "geometry"), ("\\u2660", "x"), ('"level": 1', '"level": 9')]
)
def test_learn_opens_after_an_impossible_value_in_the_saved_game(app, right, wrong):
    app.click("Learn")
    app.close()
    [saved] = app.folder.glob("in-play-*.json")
    assert right in saved.read_text()
    saved.write_text(saved.read_text().replace(right, wrong))
    app.start()
    assert app.table.mode.live
    app.click("Learn")
    assert app.button("Next step")
