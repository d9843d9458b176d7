import pytest

from cal24_gui import first_solution


@pytest.fixture
def table(app):
    app.deal("3 8 8 9")
    return app


def enabled(table):
    return "".join(s for s, key in table.board.keys.items() if key.isVisible() and key.isEnabled())


def test_it_opens_on_a_solvable_hand(app):
    assert first_solution(app.board.round.deal.ranks)


def test_clicking_out_a_right_answer_wins_at_once(table):
    table.click("(", "9", "−", "8", ")", "×", "8", "×", "3")
    assert table.expression == "(9 − 8) × 8 × 3"
    assert table.message.startswith("Correct!")
    assert table.board.felt.confetti.isVisible()


def test_a_card_cannot_be_used_twice(table):
    table.click("9", "−", "9")
    assert (table.expression, table.dimmed) == ("9 −", [9])


def test_keys_that_cannot_come_next_are_disabled(table):
    assert enabled(table) == "("
    table.click("9")
    assert enabled(table) == "+−×÷⌫"
    table.click("+", "8", "+", "8", "+", "3")
    assert enabled(table) == ")⌫"


def test_the_value_so_far_is_shown_and_nothing_is_judged_until_enter(table):
    table.type("9+8/3+8")
    assert table.board.line.value.text() == "so far 59/3"
    assert "makes" not in table.message
    table.type("\n")
    assert table.message == "That makes 59/3, not 24."


@pytest.mark.parametrize(
    "submit", [lambda t: t.click("="), lambda t: t.type("="), lambda t: t.commit("＝")]
)
def test_the_equals_key_submits(table, submit):
    table.type("9*3")
    submit(table)
    assert (table.expression, table.message) == ("9 × 3", "Use every card. Still to use: 8 8.")


def test_a_forgotten_opening_bracket_is_no_dead_end(table):
    table.click("9", "−", "8", ")")
    assert table.expression == "(9 − 8)"


def test_backspace_undo_redo_and_clear(table):
    table.click("9", "−", "8", "Backspace")
    assert table.expression == "9 −"
    table.click("Clear")
    assert (table.expression, table.dimmed) == ("", [])
    table.press("Ctrl+Z", "Ctrl+Z")
    assert (table.expression, table.dimmed) == ("9 − 8", [8, 9])
    table.click("Redo")
    assert table.expression == "9 −"
    table.press("Backspace")
    assert table.expression == "9"


def test_typing_and_clicking_stay_in_step(table):
    table.type("(9-")
    table.click("8", ")")
    table.type("x8")
    assert (table.expression, table.dimmed) == ("(9 − 8) × 8", [8, 8, 9])


def test_an_input_method_types_as_well(table):
    for text in ("（", "９", "－", "8", "、", "8", "）", "×", "3"):
        table.commit(text)
    assert table.message.startswith("Correct!")


def test_a_pasted_answer_wins(table):
    table.paste("24 = 3 x (9 - 8/8)")
    assert table.message.startswith("Correct!")


def test_typing_reaches_the_answer_from_a_focused_card(table):
    table.button("9").setFocus()
    table.press("Space")
    table.type("-8")
    assert table.expression == "9 − 8"


def test_show_solutions_lists_them_until_the_next_hand(table):
    table.click("Show solutions")
    assert len(table.page.reveal.list.solutions) == 2
    table.click("Next hand")
    assert not table.page.reveal.isVisible()
