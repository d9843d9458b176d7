import json

import pytest
from PySide6.QtGui import QFont

from cal24_gui import Rules
from cal24_gui.core.presets import PRESETS, Deck, Variant
from cal24_gui.core.typed_json import to_json
from cal24_gui.paper.typeset import follow_language
from cal24_gui.ui.services.settings import Settings
from cal24_gui.words.language import set_language


def edited(folder, key, text):
    Settings(folder).store(key, text)
    return Settings(folder)


@pytest.mark.parametrize(
    ("part", "field", "value"),
    [
        ("deck", "size", 4.0),
        ("deck", "size", True),
        ("deck", "targets", [5]),
        ("deck", "targets", [9, 5]),
        ("deck", "targets", [-1, "5"]),
        ("deck", "pack", ["A-K"]),
        ("rules", "whole_steps", []),
        ("rules", "target", -1),
        ("rules", "extra_operators", 7),
        ("rules", "jokers", True),
    ],
)
def test_edited_rules_fall_back_to_the_default(tmp_path, part, field, value):
    saved = json.loads(to_json(PRESETS["krypto"]))
    assert edited(tmp_path, "game", json.dumps(saved)).variant == PRESETS["krypto"]
    saved[part][field] = value
    assert edited(tmp_path, "game", json.dumps(saved)).variant == PRESETS["classic"]


@pytest.mark.parametrize("text", ["{", "[[1]]", "null", "7.5", "[" * 5000], ids=range(5))
@pytest.mark.parametrize(
    "name",
    [
        "variant",
        "level",
        "players",
        "geometry",
        "language",
        "scheme",
        "paper",
        "animations",
        "sounds",
    ],
)
def test_nonsense_in_any_setting_is_its_default(tmp_path, name, text):
    key = "game" if name == "variant" else vars(Settings)[name].key
    default = getattr(Settings(tmp_path), name)
    assert getattr(edited(tmp_path, key, text), name) == default


def test_krypto_as_1_0_saved_it_is_still_krypto(tmp_path):
    settings = Settings(tmp_path)
    settings.variant = settings.sheet_variant = Variant(
        Rules(whole_steps=True), Deck("1-25", 5, (1, 25))
    )
    assert Settings(tmp_path).variant == Settings(tmp_path).sheet_variant == PRESETS["krypto"]


def test_the_first_page_has_the_font_of_the_chosen_language(app):
    app.set_language("zh_CN")
    app.close()
    set_language("en")  # The system's language holds until the setting is read.
    follow_language()
    app.start()
    assert app.table.hint_button.font().featureValue(QFont.Tag("pwid")) == 0
