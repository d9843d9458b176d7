from cal24_gui import Rules, check
from cal24_gui.core.solver.advice import Change, advise
from cal24_gui.core.tasks import never_cancelled


def advice(hand, **rules):
    return advise(hand, Rules(**rules), never_cancelled)


def test_it_names_the_nearest_whole_result():
    assert advice((1, 1, 1, 1)).nearest.tree.value == (4, 1)
    assert advice((1, 1, 1, 7)).nearest.tree.value == (21, 1)


def test_it_names_each_single_change_that_would_help():
    assert list(advice((1, 1, 1, 1)).changes) == [Change.FACTORIAL]
    changes = advice((3, 3, 8, 8), whole_steps=True).changes
    assert str(changes[Change.FRACTIONS]) == "8 ÷ (3 − 8 ÷ 3)"
    assert check((3, 3, 8, 8), str(changes[Change.ANY_CARDS]), Rules(use_all_cards=False)).ok


def test_large_hands_get_less_advice():
    six = advice((1,) * 6)
    assert six.nearest.tree.value == (9, 1)
    assert six.changes == {}
    assert advice((1,) * 7).nearest is None
