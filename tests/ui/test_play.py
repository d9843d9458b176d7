"""The table, worked as a player does."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QInputMethodQueryEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication

from cal24_gui import first_solution

LEFT = Qt.MouseButton.LeftButton


def enabled(table):
    keys = table.board.pad.keys
    return "".join(sign for sign, key in keys.items() if key.isVisible() and key.isEnabled())


def come_to_rest(table):
    """Waits until no card is sliding."""
    cards = table.board.felt.spread.cards
    table.qtbot.wait(20)
    table.qtbot.waitUntil(lambda: all(card._slide.state().name == "Stopped" for card in cards))


def centre(widget):
    return widget.mapTo(widget.window(), widget.rect().center())


def test_it_opens_on_a_solvable_hand(app):
    assert first_solution(app.board.round.challenge.ranks)


def test_clicks_build_the_expression_and_a_win_shows_it_whole_with_its_steps(table):
    table.click("9", "−", "8", "×")
    assert (table.expression, table.cards) == ("(9 − 8) ×", ["3", "1", "8"])
    assert table.board.line.edit.card_is_due
    assert table.button("Times").property("role") == "key-down"
    table.click("8", "×", "3")
    assert table.board.felt.win.accessibleName() == "(9 − 8) × 8 × 3 = 24"
    assert table.steps == ["9 − 8 = 1", "1 × 8 = 8", "8 × 3 = 24"]
    assert table.cards == ["3", "8", "8", "9"]
    assert table.message == "Correct! You found a pair: 8 × 3. That is 1 of 2 ways."
    assert table.board.felt.confetti.isVisible()


def test_with_the_option_off_the_line_is_just_what_was_pressed_and_that_is_remembered(table):
    table.click("9", "−", "8", "Brackets for me")
    assert (table.expression, len(table.cards)) == ("", 4)
    table.click("9", "−", "8", "×", "3")
    assert (table.expression, table.dimmed) == ("9 − 8 × 3", [3, 8, 9])
    assert table.board.line.total.text() == "so far −15"
    table.restart()
    assert table.expression == "9 − 8 × 3"
    table.deal("1 2 3 4")
    assert not table.button("Brackets for me").isChecked()


def test_a_card_cannot_be_used_twice(table):
    table.click("9", "−", "9")
    assert (table.expression, table.message) == ("9 −", "You have used that card already.")


def test_with_the_option_off_a_card_cannot_follow_a_card(table):
    table.click("Brackets for me", "9", "3")
    assert (table.expression, table.message) == ("9", "Choose a sign before the next card.")


def test_keys_that_cannot_come_next_are_dimmed_and_no_key_ever_moves(table):
    def places():
        table.qtbot.wait(5)
        return [centre(key) for key in table.board.pad.findChildren(QAbstractButton)]

    before, seen = places(), []
    for name in ("9", "−", "8", "×", "8", "×", "3"):
        seen.append(enabled(table))
        table.click(name)
        assert places() == before
    assert seen == ["(", *["+−×÷", "+−×÷("] * 3]
    assert enabled(table) == ""


@pytest.mark.parametrize("option", [[], ["Brackets for me"]])
def test_a_miss_turns_the_last_card_amber_shows_the_total_and_urges_a_new_start(table, option):
    table.click(*option, "9", "+", "8", "+", "8", "+", "3")
    cards = table.board.felt.spread.cards
    assert [card.missed for card in cards if card.isEnabled()].count(True) == 1
    assert table.board.line.total.text() == "= 28"
    assert table.button("Start again").property("role") == "key-urged"
    table.click("Start again")
    assert (table.expression, table.cards) == ("", ["3", "8", "8", "9"])
    assert not any(card.missed for card in cards)


def test_a_result_that_is_set_aside_stands_before_the_line(table):
    table.click("9", "−", "8", "3", "×")
    assert (table.steps, table.expression) == (["9 − 8 = 1"], "3 ×")


def test_the_two_cards_of_a_step_slide_together_and_take_the_next_click_meanwhile(table):
    come_to_rest(table)
    first, second = table.button("3"), table.button("9")
    start = first.geometry()
    table.click("3", "+", "9", "+", wait=False)
    assert (first.isVisible(), first.geometry(), table.expression) == (True, start, "3 + 9 +")
    come_to_rest(table)
    assert (first.isVisible(), first.geometry()) == (False, second.geometry())


def test_with_animations_off_nothing_moves(table):
    table.click("Settings", "Animate the cards and the wins", "Play")
    first = table.button("3")
    table.click("3", "×", "8", wait=False)
    assert first.isHidden()
    table.click("Start again")
    table.answer()
    assert not table.board.felt.confetti.isVisible()


def test_a_double_click_on_a_card_is_one_click(table):
    table.click("Settings", "Animate the cards and the wins", "Play", "8", "+")
    window = table.window.windowHandle()
    table.qtbot.mouseDClick(window, LEFT, pos=centre(table.button("9")) - QPoint(30, 0))
    assert table.expression == "8 + 9"


def test_a_double_click_on_hint_asks_for_one(table):
    table.qtbot.mouseDClick(table.window.windowHandle(), LEFT, pos=centre(table.button("Hint")))
    table.settle()
    assert table.table.mode.attempt.hints == 1


@pytest.mark.parametrize("size", [(780, 470), (1120, 740)])
def test_nothing_that_costs_a_hand_or_shows_an_answer_appears_under_the_last_click(table, size):
    def click_twice(name):
        come_to_rest(table)
        spot = centre(table.button(name))
        table.click(name)
        table.wait(0.7)
        come_to_rest(table)
        under = table.window.childAt(spot)
        return under.text() if isinstance(under, QAbstractButton) and under.isEnabled() else ""

    table.window.resize(*size)
    table.click("9", "−", "8", "×", "8", "×")
    assert click_twice("3") == ""
    assert click_twice("Next hand") == ""
    while not table.button("Show me"):
        assert click_twice("Hint") in ("Hint", "")
    assert click_twice("Show me") == ""
    while table.button("Next step"):
        assert click_twice("Next step") in ("Next step", "Try it myself")


def test_what_is_typed_after_a_right_answer_does_nothing_and_enter_waits_a_moment(table):
    table.type("(9-8)*8*3=24 \n")
    assert table.board.felt.win.answer
    table.wait(2)
    table.type("\n")
    assert table.table.mode.live


def test_only_hints_lead_to_giving_up_which_plays_the_hand_out(table):
    table.wait(5)
    table.press("Ctrl+N")
    assert not table.button("Show me")
    assert table.history == []
    table.show_me()
    table.click("Next step")
    assert table.message == "You have a 3 and an 8: 3 × 8 = 24."
    assert (table.expression, "24" in table.cards) == ("3 × 8", True)
    while table.button("Next step"):
        table.click("Next step")
    table.click("Try it myself")
    table.answer()
    assert [result.outcome for result in table.history] == ["shown"]


def test_see_all_the_ways_opens_the_hand_in_solve(table):
    table.answer()
    table.click("See all the ways")
    assert table.tab.heading.text() == "2 distinct solutions"


def test_esc_drops_a_selection_and_backspace_takes_back_a_click(table):
    table.click("9", "−", "8", "×")
    table.press("Backspace")
    assert table.expression == "9 − 8"
    table.press("Esc")
    assert (table.expression, table.steps) == ("", ["9 − 8 = 1"])
    table.press("Ctrl+Z")
    assert len(table.cards) == 4


def test_tab_goes_through_the_controls_in_the_order_that_they_are_seen(table):
    table.click("9")
    table.button("Classic rules").setFocus()
    names = []
    for _ in range(13):
        table.press("Tab")
        focused = table.window.focusWidget()
        names.append(focused.accessibleName() or focused.text())
    assert names == [
        *("Hint", "3", "8", "8", "9", "Your answer", "Brackets for me"),
        *("Plus", "Minus", "Times", "Divided by", "Undo", "Start again"),
    ]


def test_a_hand_is_won_by_keys_alone(table):
    for card, sign in (("9", "-"), ("8", "*"), ("8", "*"), ("3", "")):
        table.button(card).setFocus()
        table.press("Space")
        table.type(sign)
    assert table.board.felt.win.accessibleName() == "(9 − 8) × 8 × 3 = 24"
    assert table.window.focusWidget() is table.board.line.edit


def test_a_screen_reader_names_a_card_as_it_is_shown_and_reads_the_line(table, monkeypatch):
    spoken = []
    monkeypatch.setattr("cal24_gui.ui.board.line.announce", lambda _, text: spoken.append(text))
    table.deal("12 1 2 1")
    assert table.cards == ["12", "1", "2", "1"]
    table.click("12", "×", "2")
    assert spoken == ["12", "12 ×", "12 × 2"]
    assert table.button("24").accessibleDescription() == "12 × 2, selected"
    table.window.settings.big_numbers = False
    table.click("Start again")
    assert table.cards[0] == "Q of spades, worth 12"


def test_enter_explains_a_typed_answer_and_counts_a_try(table):
    table.type("9+8/3+8\n")
    assert table.message == "That makes 59/3, not 24."
    table.give_up(times=2)
    assert [(r.outcome, r.tries) for r in table.history] == [("missed", 1), ("missed", 0)]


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


def test_an_input_method_types_as_well(table):
    for text in ("（", "９", "－", "8", "、", "8", "）", "×", "3"):
        table.commit(text)
    assert table.message.startswith("Correct!")


def test_a_pasted_answer_wins(table):
    table.paste("24 = 3 x (9 - 8/8)")
    assert table.message.startswith("Correct!")


def test_no_solution_is_judged(table):
    table.finish_the_day()
    table.pick("Classic rules", "Deal hands with no solution")
    table.deal("3 8 8 9")
    table.click("No solution")
    assert table.message.startswith("There is a way")
    table.deal("6 6 7 7")
    table.click("No solution")
    assert table.history[-1].outcome == "won"


def test_the_one_menu_offers_a_level_only_once_the_day_is_done(app):
    def offers_levels():
        return any(a.isVisible() and a.text() == "A level" for a in app.page.rules.menu().actions())

    assert not offers_levels()
    app.finish_the_day()
    assert offers_levels()
    assert app.table.summary.heading.text() == "24 stars today"
    app.pick("Classic rules", "Very hard")
    assert app.board.felt.level.text() == "●●●●● Very hard"
    assert app.page.rules.text() == "Classic · Very hard"


def test_a_win_shows_its_stars(table):
    table.click("Hint")
    table.answer()
    assert table.board.felt.stars.isVisible()
    assert table.board.felt.stars.accessibleName() == "2 stars"
    assert table.board.felt.status.text() == "2 stars today"


def test_pinyin_is_off_in_the_answer_and_a_dead_key_still_gives_a_power(table):
    edit = table.board.line.edit
    query = QInputMethodQueryEvent(Qt.InputMethodQuery.ImEnabled)
    QApplication.sendEvent(edit, query)
    assert query.value(Qt.InputMethodQuery.ImEnabled) is False
    table.type("3")
    dead = QKeyEvent(QKeyEvent.Type.KeyPress, Qt.Key.Key_Dead_Circumflex, Qt.KeyboardModifier(0))
    QApplication.sendEvent(edit, dead)
    assert table.expression == "3^"


def test_a_red_card_shows_its_sign_and_is_written_in_brackets(app):
    app.pick("Classic rules", "Signed")
    app.deal("-3 -3 7 7")
    app.click("−3", "÷", "7", "+", "−3", "×", "7")
    assert app.board.felt.win.accessibleName() == "((−3) ÷ 7 + (−3)) × 7 = −24"
    app.restart()
    assert app.history[-1].challenge.ranks == (-3, -3, 7, 7)


def test_typing_and_clicking_stay_in_step(table):
    table.type("(9-")
    table.click("8", ")")
    table.type("x8")
    assert (table.expression, table.cards) == ("(9 − 8) × 8", ["3", "1", "8"])


def test_a_card_can_be_dragged_onto_another_with_the_sign_next(table):
    table.drag("9", onto="3")
    assert table.message == "Now choose a sign"
    table.click("−")
    assert table.expression == "9 − 3"


def test_hints_go_on_from_what_is_written(table):
    table.type("(9-8)*")
    table.click("Hint")
    question = table.message
    assert question.startswith("Good so far! ")
    assert question.endswith("?")
    table.type("3")
    assert table.message == question


def test_a_hint_says_how_far_to_undo(table):
    table.click("Brackets for me", "9", "−", "3", "×", "Hint")
    assert table.message == "That cannot make 24. Undo 2 times."


def test_a_new_way_is_told_from_a_rewording(table):
    table.type("(9-8)*8*3")
    table.click("Find another way")
    table.type("3*8/(9-8)")
    assert table.message.startswith("That works, but it is the same way")
    table.click("Find another way")
    table.type("(9-8/8)*3")
    assert table.message.endswith("A new way! You have found all 2 ways!")
    assert len(table.history) == 1
