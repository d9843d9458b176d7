"""One random click or key in the window."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox

from cal24_gui.ui.play.page import PlayPage

KEYS = [
    "Backspace",
    "Return",
    "Tab",
    "Left",
    "Down",
    "Ctrl+Z",
    "Ctrl+Y",
    "Ctrl+N",
    "Ctrl+I",
    "Ctrl+A",
]


def act(app, random):
    def usable(kind):
        return [w for w in app.window.findChildren(kind) if w.isVisible() and w.isEnabled()]

    roll = random.random()
    if app.dialog:
        app.dialog.reject()
    elif roll < 0.6:
        buttons = [b for b in usable(QAbstractButton) if not b.text().startswith(("Print", "打印"))]
        weights = [0.15 if button.property("role") == "page" else 1 for button in buttons]
        [button] = random.choices(buttons, weights)
        if menu := getattr(button, "menu", lambda: None)():
            menu.aboutToShow.emit()
            random.choice(menu.actions()).trigger()
        else:
            app.qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
    elif roll < 0.62 and (boxes := usable(QComboBox)):
        box = random.choice(boxes)
        box.setCurrentIndex(random.randrange(box.count()))
    elif roll < 0.65 and isinstance(app.page, PlayPage) and app.table.mode.attempt:
        app.board.line.edit.setFocus()
        app.paste(str(app.table.mode.attempt.puzzle.easiest), wait=False)
    elif roll < 0.85:
        app.type(random.choice("0123456789+-*/()=^!,jqzm（"), wait=False)
    else:
        app.press(random.choice(KEYS), wait=False)
    QApplication.processEvents()
