"""What the app's dialogs have in common."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QPushButton, QWidget

from cal24_gui.teach.papers.sheet import MAX_TITLE
from cal24_gui.ui import theme
from cal24_gui.ui.widgets.controls import STRETCH, Item, button, column, label, row
from cal24_gui.words.language import tr


class Dialog(QDialog):
    """A dialog of the main window, which is deleted when it closes."""

    def __init__(self, title: str, parent: QWidget) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)

    def lay_out(self, accept_text: str, *items: Item) -> QPushButton:
        """Puts the items above Cancel and the button that accepts, which it returns."""
        cancel, accept = (
            button(tr("Cancel"), self.reject),
            button(accept_text, self.accept, "primary"),
        )
        cancel.setAutoDefault(False)
        accept.setDefault(True)
        self.setLayout(column(*items, row(STRETCH, cancel, accept), margin=theme.MARGIN))
        return accept


def ask_for_title(
    parent: QWidget, heading: str, note: str, text: str, action: str, done: Callable[[str], object]
) -> None:
    """Asks for the name of a paper, a list or a class."""
    dialog, field = Dialog(heading, parent), QLineEdit(text, maxLength=MAX_TITLE)
    field.setMinimumWidth(340)
    field.setAccessibleName(tr("Name"))
    field.selectAll()
    dialog.lay_out(action, label(note, wrap=True), field)
    field.setFocus()
    dialog.accepted.connect(lambda: done(field.text().strip()))
    dialog.open()
