from runner import Harness

from cal24_gui.core.presets import Variant
from cal24_gui.play.presenting import Presentation
from cal24_gui.words.play import presentation_text


def presenting(*hands):
    harness = Harness(Presentation([Variant().challenge(hand) for hand in hands]))
    harness.do(harness.state.go, 0)
    return harness, harness.state


def test_two_keys_go_through_a_hint_and_the_solutions_to_the_next_hand():
    harness, show = presenting((3, 8, 8, 9), (6, 6, 7, 7))
    seen = []
    for _ in range(6):
        harness.do(show.onward)
        seen.append((show.at, show.coaching.on_show, show.revealed))
    assert seen == [
        (0, True, 0),
        (0, True, 1),
        (0, True, 2),
        (1, False, 0),
        (1, False, 1),
        (1, False, 1),
    ]


def test_the_countdown_starts_anew_with_each_hand_and_stops_at_a_right_answer():
    show = Presentation([Variant().challenge((3, 8, 8, 9))] * 2)
    show.next_countdown()
    show.tick(5)
    show.judge("(9-8)*8*3")
    show.tick(5)
    assert show.seconds_left == 10
    show.go(1)
    assert show.seconds_left == 15
    assert show.verdict is None


def test_the_ways_of_a_hand_that_was_passed_over_are_never_shown():
    harness, show = presenting((3, 8, 8, 9), (1, 2, 3, 4), (6, 6, 7, 7))
    harness.do(show.go, 1, settle=False)
    harness.do(show.go, 1)
    assert show.ways == []


def test_a_hand_too_large_to_search_says_so_and_is_no_dead_end(monkeypatch):
    monkeypatch.setattr("cal24_gui.core.solver.searching.MAX_KEPT", 1)
    harness, show = presenting((1, 2, 3, 4, 5, 6), (3, 8, 8, 9))
    assert "memory" in presentation_text(show)
    harness.do(show.onward)
    assert show.at == 1
