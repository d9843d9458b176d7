"""How to play, and About."""

from html import escape

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from cal24_gui import __version__
from cal24_gui.ui import theme
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.widgets.controls import STRETCH, button, column, row


def show_how_to_play(parent: QWidget) -> None:
    sections = {
        tr("The game"): tr(
            "Make 24 from the four cards with + − × ÷ and brackets, using each card exactly once. "
            "A is 1, J is 11, Q is 12 and K is 13. With 3, 8, 8 and 9: (9 − 8) × 8 × 3 = 24."
        ),
        tr("Answering"): tr(
            "Click the cards and the keys, or just type. A right answer wins at once. Press Enter "
            "or = to see what is wrong with any other. If you forgot an opening bracket, press ) "
            "and everything so far goes in brackets."
        ),
        tr("Merge cards"): tr(
            "Or click a card, an operator and another card: they become one card with the result. "
            "Go on until one card is left."
        ),
        tr("Hints"): tr(
            "Hint starts from what you have so far, and tells you a little more each time. "
            "Skipping a hand or showing its solutions counts as a miss, and it comes back later."
        ),
        tr("A hand from homework"): tr(
            "Open Solve and enter the cards. It lists every different solution, with its steps."
        ),
        tr("For teachers"): tr(
            "Hands solves a whole list that you open, paste or drop. Worksheets prints questions "
            "with an answer key."
        ),
    }
    _show(parent, tr("How to play"), sections)


def show_about(parent: QWidget) -> None:
    sections = {
        f"Cal24 {__version__}": tr(
            "The 24 game, for children, parents and teachers. It works offline, and nothing you do "
            "leaves this computer."
        ),
        f"Qt {qVersion()}": tr(
            "Cal24 uses Qt and PySide6 under the GNU Lesser General Public License, version 3."
        ),
    }
    _show(parent, tr("About Cal24"), sections)


def _show(parent: QWidget, title: str, sections: dict[str, str]) -> None:
    dialog = QDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(title)
    text = QTextBrowser()
    text.setAccessibleName(title)
    heading = f'<h3 style="color: {theme.colors().accent}; margin-bottom: 0">'
    text.setHtml(
        "".join(
            f'{heading}{escape(name)}</h3><p style="line-height: 125%">{escape(body)}</p>'
            for name, body in sections.items()
        )
    )
    close = button(tr("Close"), dialog.accept, "primary")
    dialog.setLayout(column(text, row(STRETCH, close), margin=theme.MARGIN))
    dialog.resize(560, min(540, 110 + 115 * len(sections)))
    dialog.open()
