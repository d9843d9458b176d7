"""Both languages, both schemes, the keyboard and screen readers."""

import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QWidget

from cal24_gui.ui import theme
from cal24_gui.words.language import set_language, tr

ROOT = Path(__file__).parents[2]


def messages(path):
    """Gives each message's forms: one, or for a plural as many as its language has."""
    found = {}
    for message in ElementTree.parse(path).iter("message"):
        translation = message.find("translation")
        forms = [form.text for form in translation] or [translation.text]
        found[message.findtext("source"), message.findtext("comment")] = forms
    return found


def pages(app):
    for tab in (
        app.window.centralWidget().findChild(QWidget, "sidebar").findChildren(QAbstractButton)
    ):
        if tab.isCheckable():
            tab.click()
            app.settle()
            yield [widget for widget in app.window.findChildren(QWidget) if widget.isVisible()]


def test_every_string_is_translated(tmp_path):
    lupdate = "from PySide6.scripts.pyside_tool import lupdate; lupdate()"
    arguments = ["-extensions", "py", "-tr-function-alias", "tr+=tr_later", ROOT / "cal24_gui"]
    arguments += ["-ts", tmp_path / "found.ts"]
    subprocess.run([sys.executable, "-c", lupdate, *arguments], check=True, capture_output=True)
    translated = messages(ROOT / "resources/cal24_zh_CN.ts")
    assert messages(tmp_path / "found.ts").keys() == translated.keys(), "run ./run translate"
    set_language("zh_CN")
    compiled = {key: [tr(*key)] for key in translated}
    set_language("en")
    assert compiled == translated, "run ./run translate"
    for (source, _), [translation] in translated.items():
        assert translation != source
        assert set(re.findall("{.*?}|%n", translation)) == set(re.findall("{.*?}|%n", source))


def test_english_has_both_forms_of_every_plural():
    plurals = messages(ROOT / "resources/cal24_en.ts")
    counted = {key for key in messages(ROOT / "resources/cal24_zh_CN.ts") if "%n" in key[0]}
    assert plurals.keys() == counted
    for key, (one, many) in plurals.items():
        assert tr(*key, 1) == one.replace("%n", "1")
        assert tr(*key, 2000) == many.replace("%n", "2,000")
        assert "(s)" not in one + many


def test_the_language_switches_at_once_and_the_game_goes_on(table):
    table.type("(9-8)*")
    table.click("Settings")
    table.page.language.setCurrentText("简体中文")
    table.qtbot.waitUntil(lambda: bool(table.button("游戏")))
    for widgets in pages(table):
        texts = [getattr(w, "text", str)() for w in widgets if w.property("role") != "muted"]
        assert set(re.findall("[A-Za-z][a-z]{3,}", " ".join(texts))) <= {"Language", "Letter"}
    table.click("游戏")
    table.type("8*3")
    assert table.message.startswith("答对了")
    table.restart()
    assert table.button("下一题")


def test_every_control_has_a_name_and_can_be_reached_with_tab(table):
    for widgets in pages(table):
        controls = [w for w in widgets if isinstance(w, QAbstractButton | QLineEdit | QComboBox)]
        reached = set()
        for _ in range(2 * len(controls)):
            table.press("Tab")
            reached.add(table.window.focusWidget())
        for control in controls:
            inner = isinstance(control, QLineEdit) and control.objectName() == "qt_spinbox_lineedit"
            if control.isEnabled() and not inner:
                assert QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name)
                arrowed = isinstance(control, QAbstractButton) and control.autoExclusive()
                assert control in reached or arrowed


def test_the_line_is_read_as_it_changes_and_then_the_verdict(table, monkeypatch):
    heard = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda event: heard.append(event.message())
    )
    table.type("3+8+8+9\n")
    assert "3 + 8" in heard
    assert heard[-1] == "That makes 28, not 24."


def luminance(name):
    channels = QColor(name).getRgbF()[:3]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("c", [theme.LIGHT, theme.DARK])
def test_text_meets_wcag_aa(c):
    inks, papers = (c.text, c.muted, c.accent, c.warning), (c.window, c.sidebar, c.panel, c.tint)
    pairs = [(ink, paper) for ink in inks for paper in papers]
    pairs += [(ink, felt) for ink in (theme.ON_FELT, theme.GOLD) for felt in (c.felt, c.felt_edge)]
    pairs += [(theme.RED, theme.CARD), (theme.BLACK, theme.MERGED_CARD), (c.on_accent, c.accent)]
    for pair in pairs:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair
