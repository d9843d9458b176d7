import pytest

from cal24_gui import Rules, check
from cal24_gui.core.answers.checker import own_cards
from cal24_gui.words.language import set_language
from cal24_gui.words.notation import END_OF_ROOT, html_of, phrase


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


def test_a_users_text_stays_text():
    assert phrase("“{text}”", text="<b>").html == "“&lt;b&gt;”"
