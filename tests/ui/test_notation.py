import pytest

from cal24_gui import Rules, check
from cal24_gui.core.answers.checker import own_cards
from cal24_gui.core.expression import Step
from cal24_gui.words.language import set_language
from cal24_gui.words.notation import END_OF_ROOT, MARKED_FRACTION, html_of, phrase
from cal24_gui.words.reasons import verdict_text


def typeset(text, language="en"):
    tree = check(own_cards(text), text, Rules(extra_operators="^√!")).tree
    set_language(language)
    html = html_of(tree)
    set_language("en")
    html = html.replace("<font color=transparent>√</font>", "√<bar>")
    return html.replace("&nbsp;", " ").replace(END_OF_ROOT, "</bar>")


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("2^(3+1)+8", "2<sup>3 + 1</sup> + 8"),
        ("2^2^3", "2<sup>2^3</sup>"),
        ("√(9+7)*6", "√<bar>9 + 7</bar> × 6"),
        ("√4^3", "(√<bar>4</bar>)<sup>3</sup>"),
        ("(-2)^4+(-6)", "(−2)<sup>4</sup> + (−6)"),
        ("12*(10/(13-8))", "12 × (10 ÷ (13 − 8))"),
    ],
)
def test_powers_are_raised_and_roots_are_barred(text, html):
    assert typeset(text) == html


def test_chinese_nests_its_brackets():
    assert typeset("12*(10/(13-8))", "zh_CN") == "12 × [10 ÷ (13 − 8)]"
    assert typeset("3*(4+10+(-6))", "zh_CN") == "3 × [4 + 10 + (−6)]"


@pytest.mark.parametrize(
    ("step", "shown"),
    [
        (Step("÷", (8, 1), (1, 3), (24, 1)), "8 ÷ ‹1 over 3› = 24"),
        (Step("×", (-8, 3), (2, 1), (-16, 3)), "(−‹8 over 3›) × 2 = −‹16 over 3›"),
        (Step("^", (2, 3), (2, 1), (4, 9)), "(‹2 over 3›)<sup>2</sup> = ‹4 over 9›"),
        (Step("^", (8, 1), (1, 3), (2, 1)), "8<sup>1/3</sup> = 2"),
    ],
)
def test_fractions_are_stacked_and_keep_only_the_brackets_that_they_need(step, shown):
    html = MARKED_FRACTION.sub(r"‹\1 over \2›", html_of(step)).replace("&nbsp;", " ")
    assert html == f"<span class=step>{shown}</span>"


def test_a_verdict_stacks_its_value_and_keeps_it_as_plain_text():
    said = verdict_text(check((3, 3, 8, 8), "8/3+3+8"), Rules())
    assert said == "That makes 41/3, not 24."
    assert MARKED_FRACTION.findall(said.html) == [("41", "3")]


def test_a_users_text_stays_text():
    assert phrase("“{text}”", text="<b>").html == "“&lt;b&gt;”"
    assert phrase("{name}", name="Class 3/4").html == "Class 3/4"
