"""Every colour, size and font, in a light and a dark scheme."""

from functools import cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from cal24_gui.files import resource


class Colors(NamedTuple):
    window: str
    sidebar: str
    panel: str
    border: str
    text: str
    muted: str
    disabled: str
    accent: str
    on_accent: str
    tint: str  # It lies behind a selection.
    warning: str
    warning_tint: str
    doubt_tint: str  # It lies behind a row that asks for a look.
    felt: str
    felt_edge: str


LIGHT = Colors(
    window="#f6f4ef",
    sidebar="#ebe8e1",
    panel="#ffffff",
    border="#d5d1c6",
    text="#1d2622",
    muted="#55615b",
    disabled="#aeb0a8",
    accent="#17694a",
    on_accent="#ffffff",
    tint="#dfeee6",
    warning="#a5261e",
    warning_tint="#fcebe9",
    doubt_tint="#fff3cf",
    felt="#1c7050",
    felt_edge="#124d37",
)
DARK = Colors(
    window="#171c1a",
    sidebar="#101412",
    panel="#222926",
    border="#3c4641",
    text="#ecefea",
    muted="#a9b4ad",
    disabled="#5c6661",
    accent="#62cf9f",
    on_accent="#0b2218",
    tint="#264236",
    warning="#ffa399",
    warning_tint="#3f2926",
    doubt_tint="#453b1c",
    felt="#185f45",
    felt_edge="#0c3526",
)

# The table and its cards look the same in both schemes.
ON_FELT = "#ffffff"
GOLD = "#ffe08a"
HINTED = "#6cc7ff"
CARD = "#fffefa"
CARD_EDGE = "#c9c6bb"
MERGED_CARD = "#fff4cf"
MISSED_CARD = "#ffc069"
CARD_NOTE = "#4f5a54"
PLAYED_DAY = "#ffd35c"
STAR = "#d99a00"
ALARM = "#ff9a8b"
RED = "#c42a38"
BLACK = "#1d2622"
PAPER = "#ffffff"
TEAMS = ("#b8323c", "#2b62b9", "#9a6a00", "#7042a8", "#b8337f", "#525c69")
CONFETTI = (GOLD, "#ff9a8b", "#9be3c0", "#a8d4ff", "#ffffff")

GAP = 10
MARGIN = 18
SLIDE_MILLISECONDS = 240


@cache  # A table asks once for each cell.
def colors() -> Colors:
    dark = QGuiApplication.palette().window().color() == QColor(DARK.window)
    return DARK if dark else LIGHT


def spaced(base: QFont) -> QFont:
    """With wider spaces, so that 1 1 1 13 cannot be taken for 11113."""
    wide = QFont(base)
    wide.setWordSpacing(4)
    return wide


def apply(window: QWidget, scheme: str) -> None:
    """Dresses the window in "light" or "dark", or for "" as the system is.

    A style sheet on the whole app would restyle a new widget each time that it, or anything
    around it, is put in a layout. That makes a page take three times as long to build.
    """
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = DARK if scheme == "dark" or (not scheme and system_is_dark) else LIGHT
    if window.styleSheet() and chosen == colors():
        return
    QApplication.setPalette(_palette(chosen))
    colors.cache_clear()
    sheet = (resource.FOLDER / "style.qss").read_text("utf-8")
    names = chosen._asdict() | {
        "on_felt": ON_FELT,
        "gold": GOLD,
        "on_gold": BLACK,
        "star": STAR,
        "alarm": ALARM,
        "hinted": HINTED,
        "missed": MISSED_CARD,
        "resources": resource.FOLDER.as_posix(),
    }
    window.setStyleSheet(sheet % names)


def _palette(chosen: Colors) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.panel), QColor(chosen.window))
    for roles, color in (
        ((role.WindowText, role.Text, role.ButtonText, role.HighlightedText), chosen.text),
        ((role.Base, role.AlternateBase), chosen.panel),
        ((role.Highlight,), chosen.tint),
        ((role.Accent, role.Link), chosen.accent),
        ((role.PlaceholderText,), chosen.muted),
    ):
        for each in roles:
            palette.setColor(each, QColor(color))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.disabled))
    return palette
