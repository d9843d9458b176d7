from cal24_gui.core.presets import Variant
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.play.presenting import Presentation, ways_to_show


def test_two_keys_go_through_a_hint_and_the_solutions_to_the_next_hand():
    show, seen = (
        Presentation([Variant().challenge(hand) for hand in [(3, 8, 8, 9), (6, 6, 7, 7)]]),
        [],
    )
    for _ in range(6):
        show.ways = ways_to_show(show.hand, never_cancelled)
        show.onward()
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
    assert (show.seconds_left, show.verdict) == (15, None)
