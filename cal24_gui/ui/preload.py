"""Loads and builds what the first hand did not need, in steps too short to notice."""

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QTimer

from cal24_gui.core.presets import Variant
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.play.progress import DAILY, MATCH, SPRINT, Result
from cal24_gui.play.rating import rated_rounds
from cal24_gui.ui.window import Window

if TYPE_CHECKING:
    from cal24_gui.ui.play.page import PlayPage
    from cal24_gui.ui.worksheets.page import WorksheetsPage

# These import none of Qt's classes, so the worker may load them.
PLAIN_MODULES = ("play.lessons",)

# PySide makes each of its classes when it is first imported, which only the window's thread may
# safely do. Each of these is one step, so a module stands after the slow ones that it imports.
QT_MODULES = ("paper.drawn",)

_PAUSE_MILLISECONDS = 10


def preload(window: Window) -> None:
    def prepare_part(page: str, part: str) -> None:
        cast("PlayPage | WorksheetsPage", window.prepare(page)).prepare(part)

    steps: list[Callable[[], object]] = [partial(_import, name) for name in QT_MODULES]
    steps += [_make_widget_classes, _make_accessibility_classes]
    # Building one of these takes as long as showing it, and both at once would be a stall.
    steps += [partial(prepare_part, "play", name) for name in (SPRINT, DAILY, MATCH)]
    steps += [partial(window.prepare, name) for name in ("learn", "solve", "hands", "worksheets")]
    steps += [partial(prepare_part, "worksheets", name) for name in ("make", "mark", "class")]
    _import("ui.touch")  # The app is about to need it, and should not wait on the worker then.
    practice = window.games.state.practice
    load = partial(_load_plain, practice.history or (), practice.variant)
    window.worker.start(preload, load, lambda _: _take_steps(window, steps))


def _take_steps(window: Window, steps: Sequence[Callable[[], object]]) -> None:
    if steps and window.isVisible():
        steps[0]()
        QTimer.singleShot(_PAUSE_MILLISECONDS, window, lambda: _take_steps(window, steps[1:]))


def _load_plain(history: Sequence[Result], variant: Variant, check_cancelled: CancelCheck) -> None:
    # The next deal then finds the difficulty of the past hands cached.
    rated_rounds(history, variant, check_cancelled)
    for name in PLAIN_MODULES:
        check_cancelled()
        _import(name)


def _import(name: str) -> None:
    import_module(f"cal24_gui.{name}")


def _make_widget_classes() -> None:
    """When PySide first meets a widget that Qt made, it makes every class that it could be."""
    from PySide6.QtWidgets import QScrollArea

    QScrollArea().viewport()


def _make_accessibility_classes() -> None:
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # noqa: F401
