"""A refusal has one English sentence, for Python callers and for users alike."""

import pytest

from cal24_gui import solve
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.words.language import set_language
from cal24_gui.words.reasons import refusal_text


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    set_language("en")


def test_no_two_causes_share_a_sentence_which_would_make_them_one():
    assert len(Cause) == len(Cause.__members__)


def test_python_gets_english_while_the_user_gets_chinese():
    set_language("zh_CN")
    with pytest.raises(ValueError, match="A hand has 2 to 8 cards, not 1") as refused:
        solve([3])
    assert "张" in refusal_text(refused.value)


@pytest.mark.parametrize(("count", "start"), [(1, "Only 1 hand fits"), (1200, "Only 1,200 hands")])
def test_a_count_chooses_the_plural(count, start):
    set_language("en")
    assert refusal_text(Refusal(Cause.TOO_FEW_HANDS, count=count, needed=2000)).startswith(start)
