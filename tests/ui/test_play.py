import pytest
from PySide6.QtCore import Qt, QVariantAnimation
from PySide6.QtGui import QInputMethodQueryEvent, QKeyEvent
from PySide6.QtWidgets import QApplication

from cal24_gui import first_solution


def enabled(table):
    return "".join(
        s for s, key in table.board.pad.keys.items() if key.isVisible() and key.isEnabled()
    )


def test_it_opens_on_a_solvable_hand(app):
    assert first_solution(app.board.round.challenge.ranks)


def test_clicking_out_a_right_answer_wins_at_once(table):
    table.click("(", "9", "−", "8", ")", "×", "8", "×", "3")
    assert table.expression == "(9 − 8) × 8 × 3"
    assert table.message.startswith("Correct!")
    assert table.board.felt.confetti.isVisible()


def test_a_card_cannot_be_used_twice(table):
    table.click("9", "−", "9")
    assert table.expression == "9 −"
    assert table.dimmed == [9]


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
    table.type("9*3+8+8")
    submit(table)
    assert table.expression == "9 × 3 + 8 + 8"
    assert table.message == "That makes 43, not 24."


def test_typed_steps_merge_their_cards_and_win(table):
    table.type("9-8=1, ")
    assert table.steps == ["9 − 8 = 1"]
    assert table.expression == ""
    assert not table.button("9")
    table.type("1*8=9,")
    assert table.message == "Step 2: 1 × 8 makes 8, not 9."
    table.press("Backspace", "Backspace")
    table.type("8, 8*3=24")
    assert table.history[-1].answer == "(9 − 8) × 8 × 3"


def test_steps_pasted_a_line_each_win(table):
    table.paste("9-8=1\n1×8=8\n8×3=24")
    assert table.message.startswith("Correct!")


def test_a_red_card_shows_its_sign_and_is_written_in_brackets(app):
    app.pick("Classic rules", "Signed")
    app.deal("-3 -3 7 7")
    assert app.button("−3 of hearts")
    app.click("(", "-3", "+", "-3", "÷", "7", ")", "×", "7")
    assert app.expression == "((−3) + (−3) ÷ 7) × 7"
    assert app.message[:8] == "Correct!"
    app.restart()
    assert app.history[-1].challenge.ranks == (-3, -3, 7, 7)


def test_a_forgotten_opening_bracket_is_no_dead_end(table):
    table.click("9", "−", "8", ")")
    assert table.expression == "(9 − 8)"


def test_backspace_undo_redo_and_clear(table):
    table.click("9", "−", "8", "Backspace")
    assert table.expression == "9 −"
    table.click("Clear")
    assert table.expression == ""
    assert table.dimmed == []
    table.press("Ctrl+Z", "Ctrl+Z")
    assert table.expression == "9 − 8"
    assert table.dimmed == [8, 9]
    table.click("Redo")
    assert table.expression == "9 −"
    table.press("Backspace")
    assert table.expression == "9"


def test_typing_and_clicking_stay_in_step(table):
    table.type("(9-")
    table.click("8", ")")
    table.type("x8")
    assert table.expression == "(9 − 8) × 8"
    assert table.dimmed == [8, 8, 9]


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


def test_giving_up_is_quiet_and_plays_the_hand_out(table):
    assert not table.button("Next hand")
    assert table.button("Give up and see how").property("role") == "quiet"
    table.wait(1)
    table.click("Give up and see how", "Next step")
    assert table.message == "You have a 3 and an 8: 3 × 8 = 24."
    assert table.button("24")
    table.click("See all the ways")
    assert len(table.board.reveal.panel.search.solutions) == 2
    table.click("Try it myself")
    table.answer()
    assert table.button("Next hand").property("role") == "primary"
    assert [result.outcome for result in table.history] == ["missed"]


def test_a_beginner_merges_big_number_cards_with_few_keys(app):
    app.click("Merge cards")
    app.pick("Classic rules", "Beginner")
    assert enabled(app) == "+−×÷"
    assert app.board.felt.spread.cards[0].plain_below > app.window.width()


def test_a_card_can_be_dragged_onto_another_with_the_sign_next(app):
    app.click("Merge cards")
    app.pick("Classic rules", "Beginner")
    app.deal("3 8 8 9")
    app.drag("3", onto="9")
    assert app.message == "Now choose a sign"
    app.click("−")
    assert app.steps == ["9 − 3 = 6"]


@pytest.mark.parametrize("way", [[], ["Merge cards"]])
def test_two_cards_in_a_row_get_a_nudge(table, way):
    table.click(*way, "9", "3")
    assert table.message == "Choose a sign before the next card."


def test_merging_cards_wins_too(table):
    table.click("Merge cards", "8", "÷")
    table.type("8\n")
    assert table.steps == ["8 ÷ 8 = 1"]
    table.click("9", "9", "9", "−", "1", "×", "3")
    assert table.message.startswith("Correct!")
    assert table.history[-1].answer == "(9 − 8 ÷ 8) × 3"


def test_a_merged_fraction_is_a_card_and_undo_parts_it_again(table):
    table.click("Merge cards", "8", "÷", "3")
    assert table.button("8/3").merged == (8, 3)
    table.click("Undo")
    assert not table.button("8/3")
    assert table.expression == ""


def test_numbers_of_two_digits_can_be_typed_when_merging(app):
    app.deal("10 3 1 13")
    app.click("Merge cards")
    app.type("10+1\n")
    assert app.steps == ["10 + 1 = 11"]
    app.type("*3\n")
    assert app.button("33")


def test_switching_keeps_the_finished_steps(table):
    table.type("9-8")
    table.click("Merge cards")
    assert table.steps == ["9 − 8 = 1"]
    table.click("Write it out", "1", "×", "8")
    assert table.steps == ["9 − 8 = 1"]
    assert table.expression == "1 × 8"


def test_hints_go_on_from_what_is_written(table):
    table.type("(9-8)*")
    table.click("Hint")
    question = table.message
    assert question.startswith("Good so far! ")
    assert question.endswith("?")
    table.type("3")
    assert table.message == question
    for _ in range(3):
        table.click("More help")
    assert table.message == "The answer: (9 − 8) × 3 × 8"


def test_a_hint_says_how_far_to_undo(table):
    table.click("9", "−", "3", "×", "Hint")
    assert table.message == "That cannot make 24. Undo 2 times."


def test_practice_tells_a_new_way_from_a_rewording(table):
    table.type("(9-8)*8*3")
    assert table.message == "Correct! You used “Find a pair”.\n1 of 2 ways found."
    table.click("Find another way")
    table.type("3*8/(9-8)")
    assert table.message.startswith("That works, but it is the same way")
    table.click("Find another way")
    table.type("(9-8/8)*3")
    assert table.message == "A new way! You used “Find a pair”.\nYou have found all 2 ways!"
    assert len(table.history) == 1


def test_wrong_answers_are_tries_and_giving_up_is_a_miss(table):
    table.type("3+8+8+9\n")
    table.give_up(times=2)
    assert [(r.outcome, r.tries) for r in table.history] == [("missed", 1), ("missed", 0)]


def test_no_solution_is_judged(table):
    table.pick("For me", "Deal hands with no solution")
    table.deal("3 8 8 9")
    table.click("No solution")
    assert table.message.startswith("There is a way")
    table.deal("6 6 7 7")
    table.click("No solution")
    assert table.history[-1].outcome == "won"


def test_a_chosen_level_is_dealt(app):
    app.pick("For me", "Very hard")
    assert app.board.felt.level.text() == "●●●●● Very hard"


def test_the_first_hand_is_there_at_once_and_the_next_is_animated(app):
    card = app.board.felt.spread.cards[0]
    assert not card.findChild(QVariantAnimation)
    app.deal("3 8 8 9")
    assert card.findChild(QVariantAnimation)


def test_animations_can_be_turned_off(table):
    table.click("Settings", "Animate dealing, merging and winning", "Play")
    table.answer()
    assert not table.board.felt.confetti.isVisible()


def test_enter_deals_the_next_hand_but_not_straight_after_the_win(table):
    table.type("(9-8)*8*3=24\n")
    assert table.expression == "(9 − 8) × 8 × 3"
    table.wait(2)
    table.type("\n")
    assert table.expression == ""


def test_a_click_on_the_card_just_made_keeps_it_chosen(table):
    table.click("Merge cards", "3", "×", "8")
    assert table.message == "You have 24, but you must use the other cards too."
    table.click("24", "+", "9")
    assert table.steps == ["3 × 8 = 24", "24 + 9 = 33"]


def test_pinyin_is_off_in_the_answer_and_a_dead_key_still_gives_a_power(table):
    edit = table.board.line.edit
    query = QInputMethodQueryEvent(Qt.InputMethodQuery.ImEnabled)
    QApplication.sendEvent(edit, query)
    assert query.value(Qt.InputMethodQuery.ImEnabled) is False
    table.type("3")
    dead = QKeyEvent(QKeyEvent.Type.KeyPress, Qt.Key.Key_Dead_Circumflex, Qt.KeyboardModifier(0))
    QApplication.sendEvent(edit, dead)
    assert table.expression == "3^"


def test_what_was_typed_among_merged_cards_is_on_screen_after_a_restart(table):
    table.click("Merge cards")
    table.type("3+8+")
    table.restart()
    assert table.expression == "3 + 8 +"
    assert table.board.line.height() > 0
