"""What the app's dialogs have in common."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from cal24_gui.ui import theme
from cal24_gui.ui.widgets.controls import STRETCH, Item, button, column, row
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
