"""How to play, and About."""

from html import escape

from PySide6.QtCore import qVersion
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QTextBrowser, QWidget

from cal24_gui import __version__
from cal24_gui.paper.drawn import paint_roots_and_fractions
from cal24_gui.paper.typeset import typeset
from cal24_gui.ui import theme
from cal24_gui.ui.dialogs.dialog import Dialog
from cal24_gui.ui.widgets.controls import STRETCH, button, column, row
from cal24_gui.words.language import tr
from cal24_gui.words.notation import stacked
from cal24_gui.words.techniques import technique_ideas, technique_names


def show_how_to_play(parent: QWidget) -> None:
    sections = {
        tr("The game"): tr(
            "Make 24 from the four cards with + − × ÷ and brackets, using each card exactly once. "
            "A is 1, J is 11, Q is 12 and K is 13. With 3, 8, 8 and 9: (9 − 8) × 8 × 3 = 24."
        ),
        tr("Clicking"): tr(
            "Click a card, a sign and another card, and they become one card. Go on until only 24 "
            "is left. The line shows your expression as it grows. Turn off Brackets for me to "
            "place the brackets yourself."
        ),
        tr("Typing"): tr(
            "Type a whole expression, or steps such as 9-8=1, 1×8=8, 8×3=24. A right answer wins "
            "at once. Enter finishes a step, or says what is wrong."
        ),
        tr("Hints"): tr(
            "Hint starts from what you have so far. It asks a question first, and then tells you a "
            "little more each time. After that, Show me plays the hand out, and it comes back "
            "later."
        ),
        **{technique_names()[each]: idea for each, idea in technique_ideas().items()},
        tr("Match"): tr(
            "Two players buzz at one keyboard, or one plays the computer. Teams play on the "
            "projector."
        ),
        tr("A hand from homework"): tr(
            "Open Solve and enter the cards. It lists every different solution, and how to find it."
        ),
        tr("For teachers"): tr(
            "In Solve, Many hands solves a whole list that you open, paste or drop. Present puts "
            "hands on a projector. Worksheets makes a paper with its key, as PDF or Word, "
            "and marks a class's answers."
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
    dialog = Dialog(title, parent)
    heading = f'<h3 style="color: {theme.colors().accent}; margin-bottom: 0">'
    text = _Browser(
        "".join(
            f'{heading}{escape(name)}</h3><p style="line-height: 125%">{stacked(body).html}</p>'
            for name, body in sections.items()
        )
    )
    text.setAccessibleName(title)
    close = button(tr("Close"), dialog.accept, "primary")
    dialog.setLayout(column(text, row(STRETCH, close), margin=theme.MARGIN))
    dialog.resize(560, min(parent.height(), 110 + 115 * len(sections)))
    dialog.open()


class _Browser(QTextBrowser):
    def __init__(self, html: str) -> None:
        super().__init__()
        document = typeset(html, self.font())
        document.setParent(self)
        document.setDocumentMargin(4)
        self.setDocument(document)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            painter.translate(0, -self.verticalScrollBar().value())
            paint_roots_and_fractions(painter, self.document(), self.palette().text().color())
