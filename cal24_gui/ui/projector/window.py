"""The table, full screen, for a class. It is worked by touch, by a remote or by keys."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QDialog, QSizePolicy, QStackedLayout, QWidget

from cal24_gui.play.modes.mode import Phase
from cal24_gui.ui.board.felt import Felt
from cal24_gui.ui.page import Services
from cal24_gui.ui.projector.table import ProjectorTable
from cal24_gui.ui.projector.teams import TeamsLobby, TeamsResult
from cal24_gui.ui.widgets.controls import button, column, give_focus
from cal24_gui.ui.widgets.keyboard import letter_of
from cal24_gui.words.language import tr

_Key = Qt.Key
_STYLE = """
    QPushButton[role=""], QPushButton[role="bright"], QPushButton[role="on-felt"],
    QPushButton[role="menu"], QComboBox, QLineEdit[role="side"] {{
        font-size: {text}px; padding: {pad}px {side}px;
    }}
    QPushButton[role="menu"] {{ padding-right: {headline}px; }}
    #felt QLabel[role="message"], #felt QLabel[role="news"] {{ font-size: {text}px; }}
    #felt QLabel[role="headline"] {{ font-size: {headline}px; }}
"""


class ProjectorWindow(QDialog):
    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Present"))
        self.setModal(True)
        self._games = games = services.games
        self.mode = mode = games.state.projector
        self.resize(parent.screen().size())
        self._fit_style()  # Done first, it styles each widget just once.

        self.table = ProjectorTable(services, mode, self.reject)
        self.lobby = TeamsLobby(services, mode, self.reject)
        self.lobby.is_bare = True
        self.result_screen = TeamsResult(services, mode, self.reject)
        self.blank = button("", partial(games.send, mode.set_blank, False), "blank")
        self.blank.setAccessibleName(tr("Show the screen again"))
        self.blank.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        felt = Felt(corner=0)
        self._screens = QStackedLayout(felt)
        self.setLayout(column(felt))

        # A remote sends these, so they work even in the middle of an answer.
        self._remote_keys: dict[int, Callable[[], None]] = {
            _Key.Key_PageDown: mode.onward,
            _Key.Key_Down: mode.onward,
            _Key.Key_PageUp: mode.back,
            _Key.Key_Up: mode.back,
        }
        # While an answer is being typed, these keys belong to it.
        self._idle_keys: dict[int | str, Callable[[], None]] = {
            _Key.Key_Space: mode.reveal,
            _Key.Key_Left: mode.previous_hand,
            _Key.Key_Right: mode.next_hand,
            "H": mode.ask_for_hint,
            "C": mode.next_countdown,
            "B": partial(mode.set_blank, True),
            ".": partial(mode.set_blank, True),
        }
        for screen in (self.table, self.lobby, self.result_screen, self.blank):
            self._screens.addWidget(screen)
        # A button would otherwise take a remote's arrows, to move the focus.
        for each in (self.table.board.line.edit, *self.findChildren(QAbstractButton)):
            each.installEventFilter(self)
        games.changed.connect(self._draw)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        presses_a_button = event.key() == _Key.Key_Space and isinstance(watched, QAbstractButton)
        return not presses_a_button and self._obey(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """QDialog's own is passed over, as it would press a button at each Enter."""
        if not self._obey(event):
            self.table.board.take_key(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_style()

    def _fit_style(self) -> None:
        """Buttons grow with the screen, so that a finger can hit them."""
        pixels = max(14, min(self.width() // 62, self.height() // 38))
        sizes = {"pad": pixels // 2, "side": 2 * pixels // 3, "headline": 3 * pixels}
        style = _STYLE.format(text=pixels, **sizes)
        if style != self.styleSheet():
            self.setStyleSheet(style)

    def _obey(self, event: QKeyEvent) -> bool:
        mode, send, key = self.mode, self._games.send, event.key()
        if mode.blank:
            send(mode.set_blank, False)
        elif key == _Key.Key_Escape and mode.live and (mode.typing or mode.live.round.text):
            send(mode.drop_line)
        elif key == _Key.Key_Escape:
            self.reject()
        elif event.matches(QKeySequence.StandardKey.Undo):
            send(mode.undo)
        elif act := self._remote_keys.get(key):
            send(act)
        elif mode.typing or mode.phase is Phase.LOBBY:
            return False
        elif act := self._idle_keys.get(key) or self._idle_keys.get(letter_of(event)):
            send(act)
        else:
            return self.table.take_team_key(event)
        return True

    def _draw(self) -> None:
        mode = self.mode
        if not mode.visible:
            return
        screen = self.blank if mode.blank else self._screen_for(mode.phase)
        is_new = screen is not self._screens.currentWidget() or not self.isVisible()
        self._screens.setCurrentWidget(screen)
        self.table.draw()
        if isinstance(screen, TeamsLobby):
            screen.draw()
        elif isinstance(screen, TeamsResult):
            screen.draw(is_new)
        if is_new:
            give_focus(screen)

    def _screen_for(self, phase: Phase) -> QWidget:
        match phase:
            case Phase.LOBBY:
                return self.lobby
            case Phase.OVER:
                return self.result_screen
        return self.table
