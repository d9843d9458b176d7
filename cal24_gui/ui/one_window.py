"""Keeps to one window for a data folder. A second start hands its file to the first, and exits."""

import ctypes
import os
import sys
from pathlib import Path
from zlib import crc32

from PySide6.QtCore import QDir, QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

_PATIENCE_MILLISECONDS = 3000
_ANY_PROCESS = -1
_END = b"\0"  # It ends a message, since no path contains it.


class OneWindow(QObject):
    """The open window listens on a local socket that is named after its folder.

    Nothing is kept in the folder itself, so another computer that shares it keeps nobody out. A
    socket that a killed window left behind takes no calls, and is replaced.
    """

    called = Signal(object)  # It gives the path that another start was given, or None.

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._name = f"cal24-{crc32(os.fsencode(folder.resolve())):08x}"
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._answer)

    def claim(self, file: Path | None) -> bool:
        """Returns False if a window is open already. That one is then given the file."""
        # Two starts at the same moment take turns, or each would find no window.
        turn = QLockFile(QDir.temp().filePath(f"{self._name}.lock"))
        turn.setStaleLockTime(_PATIENCE_MILLISECONDS // 2)
        turn.tryLock(_PATIENCE_MILLISECONDS)
        try:
            if self._call(file):
                return False
            QLocalServer.removeServer(self._name)
            self._server.listen(self._name)
            return True
        finally:
            turn.unlock()

    def release(self) -> None:
        self._server.close()

    def _call(self, file: Path | None) -> bool:
        """A window that is too busy to answer is still open. One that hangs up was closing."""
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(_PATIENCE_MILLISECONDS):
            return False
        if sys.platform == "win32":  # Otherwise the other window may only flash in the task bar.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        socket.write((os.fsencode(file.absolute()) if file else b"") + _END)
        socket.flush()
        has_answered = socket.waitForReadyRead(_PATIENCE_MILLISECONDS)
        return has_answered or socket.error() == QLocalSocket.LocalSocketError.SocketTimeoutError

    def _answer(self) -> None:
        socket = self._server.nextPendingConnection()
        message = bytes(socket.readAll().data())
        while not message.endswith(_END) and socket.waitForReadyRead(_PATIENCE_MILLISECONDS):
            message += socket.readAll().data()
        socket.write(_END)
        socket.flush()
        socket.deleteLater()
        name = os.fsdecode(message.removesuffix(_END))
        self.called.emit(Path(name) if name else None)
