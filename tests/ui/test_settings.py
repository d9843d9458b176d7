import json

import pytest

from cal24_gui import Rules
from cal24_gui.core.presets import PRESETS, Deck, Game
from cal24_gui.store.typed_json import to_json
from cal24_gui.ui.services.settings import Settings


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
    assert edited(tmp_path, "game", json.dumps(saved)).game == PRESETS["krypto"]
    saved[part][field] = value
    assert edited(tmp_path, "game", json.dumps(saved)).game == PRESETS["classic"]


@pytest.mark.parametrize("text", ["{", "[[1]]", "null", "7.5", "[" * 5000], ids=range(5))
@pytest.mark.parametrize(
    "key", ["game", "level", "players", "geometry", "language", "scheme", "paper", "animations"]
)
def test_nonsense_in_any_setting_is_its_default(tmp_path, key, text):
    default = getattr(Settings(tmp_path), key)
    assert getattr(edited(tmp_path, key, text), key) == default


def test_krypto_as_1_0_saved_it_is_still_krypto(tmp_path):
    settings = Settings(tmp_path)
    settings.game = settings.sheet_game = Game(Rules(whole_steps=True), Deck("1-25", 5, (1, 25)))
    assert Settings(tmp_path).game == Settings(tmp_path).sheet_game == PRESETS["krypto"]
