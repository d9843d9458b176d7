import pytest

from cal24_gui import Rules, solve
from cal24_gui.core.solver.general.search import GeneralSearch
from cal24_gui.core.solver.search_tree import branches


def numbers(*cards):
    return tuple((card, 1) for card in cards)


def test_two_numbers_combine_in_six_ways():
    level = branches(numbers(4, 6), GeneralSearch(Rules()))
    assert [str(branch.step) for branch in level if branch.leads] == ["6 × 4 = 24"]
    assert len(level) == 6
    assert all(branch.last for branch in level)


def test_every_branch_of_an_unsolvable_hand_is_a_dead_end():
    level = branches(numbers(6, 6, 7, 7), GeneralSearch(Rules()))
    assert len(level) == 14
    assert sum(branch.leads for branch in level) == 0


@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules(0), Rules(use_all_cards=False), Rules(whole_steps=True, extra_operators="^√")],
)
def test_every_solution_has_a_path_that_leads_to_the_target(rules):
    general = GeneralSearch(rules)
    for solution in solve((2, 4, 8, 10), rules):
        table = numbers(2, 4, 8, 10)
        for step in solution.tree.steps():
            same = (step, step._replace(a=step.b, b=step.a))
            taken = next(branch for branch in branches(table, general) if branch.step in same)
            table = taken.leaves
            assert taken.leads
