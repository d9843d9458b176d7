"""Ctrl+C, or a request to end, closes the window with its work saved."""

import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QSocketNotifier
from PySide6.QtWidgets import QApplication

from cal24_gui.ui.window import Window


@contextmanager
def closing_on_signals(window: Window) -> Iterator[None]:
    """Python runs no handler while Qt waits, so the signal wakes Qt through a socket."""
    if sys.platform == "win32":  # its socket pair is a TCP connection, which may be forbidden
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        yield
        return
    reader, writer = socket.socketpair()
    with reader, writer:
        writer.setblocking(False)
        signal.set_wakeup_fd(writer.fileno())
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: None)
        notifier = QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read)

        def close() -> None:
            notifier.setEnabled(False)
            window.terminate()
            QApplication.exit(128 + reader.recv(1)[0])

        notifier.activated.connect(close)
        yield
        signal.set_wakeup_fd(-1)
