"""What is drawn: stacked fractions, rings, quotes and dates."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QFontDatabase, QFontMetricsF, QImage, QRegion
from PySide6.QtWidgets import QWidget

from cal24_gui.core.cards import Card
from cal24_gui.core.expression import leaf
from cal24_gui.ui.widgets.card import FRAME, CardButton
from cal24_gui.ui.widgets.labels import PhraseLabel
from cal24_gui.words.notation import stacked


def ink_by_row(widget):
    """Counts the painted pixels in each row."""
    image = QImage(widget.size(), QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    widget.render(image, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
    return [
        sum(image.pixelColor(x, y).alpha() > 80 for x in range(image.width()))
        for y in range(image.height())
    ]


def test_a_fraction_is_drawn_in_three_storeys_within_its_label():
    label = PhraseLabel(wrap=False)
    label.setStyleSheet("font-size: 60px")
    label.setText(stacked("8/3"))
    label.adjustSize()
    rows = "".join("#" if count else " " for count in ink_by_row(label))
    numerator, bar, denominator = map(len, rows.split())
    assert bar < 8
    assert numerator == pytest.approx(denominator, abs=2)
    assert rows[0] == " "
    assert label.accessibleName() == "8/3"


@pytest.mark.parametrize(("used", "chosen"), [(False, False), (True, False), (False, True)])
def test_a_ring_stays_within_its_card(used, chosen):
    card = CardButton()
    card.resize((3 * FRAME.size()).toSize())
    card.used, card.chosen, card.lit = used, chosen, True
    card.show_card(Card(8, "♠"), 8, leaf((8, 1)))
    rows = ink_by_row(card)
    assert rows[0] == 0
    assert rows[-1] == 0


def test_a_card_that_is_new_on_screen_does_not_fly_in_from_the_corner(qapp):
    card, place = CardButton(), QRect(200, 20, 100, 140)
    card.move_to(place, slides=True)
    assert card.geometry() == place


def test_curly_quotes_are_narrow_in_english_and_wide_in_chinese(app):
    if not QFontDatabase.hasFamily("Noto Sans CJK SC"):
        pytest.skip("needs a Chinese font that has both")

    def quote_width():
        font = app.board.felt.level.font()
        font.setFamilies(["Noto Sans CJK SC"])
        return QFontMetricsF(font).horizontalAdvance("“") / font.pixelSize()

    assert quote_width() < 0.6
    app.set_language("zh_CN")
    assert quote_width() > 0.9
    app.set_language("en")
    assert quote_width() < 0.6
