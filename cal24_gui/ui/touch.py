"""Makes a finger drag scroll, in every view of every window.

Qt turns a finger into mouse events, so a drag would select rows or text. `QScroller.grabGesture`
is no cure: its touch gesture lets those events through as well, and its mouse gesture changes what
the mouse does. So a finger's press on a view is held back at the window. If the finger lifts where
it is, the press is delivered, as a tap. If it moves, `QScroller` gets it and the view never does.
"""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent, QScrollEvent, QScrollPrepareEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QApplication,
    QHeaderView,
    QScrollBar,
    QScroller,
    QScrollerProperties,
    QWidget,
)
from shiboken6 import isValid


class FingerScrolling(QObject):
    """It filters windows: a filter on the application would run for each event of each widget."""

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self._drag: _Drag | None = None  # It outlasts the finger, as the view glides on.
        self._finger_is_down = False
        self._held: list[QMouseEvent] = []
        self._delivering = False
        app.focusWindowChanged.connect(self._watch_windows)
        app.focusChanged.connect(self._watch_windows)  # A combo box's list gives only this one.
        self._watch_windows()

    def _watch_windows(self) -> None:
        for window in QApplication.topLevelWindows():
            window.installEventFilter(self)  # Qt keeps a filter once, however often it is added.

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if self._delivering:
            return False
        if isinstance(event, QMouseEvent) and _is_finger(event):
            return self._take(window, event)
        if self._drag and _interrupts(event):
            self._drag.stop()
        return False

    def _take(self, window: QObject, event: QMouseEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            self._press(event)
        if not (self._drag and self._finger_is_down):
            return False
        if event.type() == QEvent.Type.MouseMove:
            self._drag.move(event)
        elif event.type() == QEvent.Type.MouseButtonRelease:
            self._finger_is_down = False
            self._drag.release(event)
            if self._drag.is_tap:
                self._deliver_held(window)
                return False
        else:
            self._held.append(event.clone())
        return True

    def _press(self, event: QMouseEvent) -> None:
        view = _view_to_scroll(QApplication.widgetAt(event.globalPosition().toPoint()))
        was_gliding = False
        if self._drag:
            was_gliding = self._drag.gliding and self._drag.view is view
            self._drag.stop()
            self._drag.deleteLater()
        self._drag, self._held = None, []
        if view and event.button() == Qt.MouseButton.LeftButton:
            self._drag = _Drag(view, event, self)
            self._drag.is_tap = not was_gliding  # A finger that stops a glide chooses nothing.
            self._finger_is_down = True

    def _deliver_held(self, window: QObject) -> None:
        self._delivering = True
        for event in self._held:
            QApplication.sendEvent(window, event)
        self._delivering = False


class _Drag(QObject):
    """Stands between `QScroller`, which counts pixels, and scroll bars that may count rows."""

    def __init__(self, view: QAbstractScrollArea, press: QMouseEvent, parent: QObject) -> None:
        super().__init__(parent)
        self.view = view
        self.is_tap = True
        self._origin = press.globalPosition()
        self._bars = view.horizontalScrollBar(), view.verticalScrollBar()
        self._extents = view.viewport().width(), view.viewport().height()
        self._scroller = QScroller.scroller(self)
        metric = QScrollerProperties.ScrollMetric
        properties = self._scroller.scrollerProperties()
        properties.setScrollMetric(metric.DragStartDistance, 0.0)  # `move` has its own, in pixels.
        properties.setScrollMetric(metric.OvershootDragDistanceFactor, 0.0)
        properties.setScrollMetric(metric.OvershootScrollDistanceFactor, 0.0)
        self._scroller.setScrollerProperties(properties)
        self._feed(QScroller.Input.InputPress, press)

    @property
    def gliding(self) -> bool:
        return self._scroller.state() == QScroller.State.Scrolling

    def move(self, event: QMouseEvent) -> None:
        distance = (event.globalPosition() - self._origin).manhattanLength()
        if distance > 2 * QApplication.startDragDistance():
            self.is_tap = False
        if not self.is_tap:
            self._feed(QScroller.Input.InputMove, event)

    def release(self, event: QMouseEvent) -> None:
        self._feed(QScroller.Input.InputRelease, event)

    def stop(self) -> None:
        self._scroller.stop()

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QScrollPrepareEvent | QScrollEvent) or not isValid(self.view):
            return super().event(event)
        across, down = self._bars
        width, height = self._extents
        x_step, y_step = _pixels_per_step(across, width), _pixels_per_step(down, height)
        if isinstance(event, QScrollPrepareEvent):
            reach = QRectF(0, 0, across.maximum() * x_step, down.maximum() * y_step)
            event.setViewportSize(QSizeF(width, height))
            event.setContentPosRange(reach)
            event.setContentPos(QPointF(across.value() * x_step, down.value() * y_step))
        else:
            across.setValue(round(event.contentPos().x() / x_step))
            down.setValue(round(event.contentPos().y() / y_step))
        event.accept()
        return True

    def _feed(self, kind: "QScroller.Input", event: QMouseEvent) -> None:
        self._scroller.handleInput(kind, event.globalPosition(), event.timestamp())


def _is_finger(event: QMouseEvent) -> bool:
    return event.deviceType() == QInputDevice.DeviceType.TouchScreen


def _interrupts(event: QEvent) -> bool:
    return event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.Wheel, QEvent.Type.KeyPress)


def _view_to_scroll(touched: QWidget | None) -> QAbstractScrollArea | None:
    """Finds the innermost view with more to show, or else a short list, where a drag does nothing.

    A scroll bar and a table's header keep their own drags.
    """
    short_list = None
    widget = touched
    while widget and not isinstance(widget, QAbstractSlider | QHeaderView):
        if isinstance(widget, QAbstractScrollArea):
            if widget.verticalScrollBar().maximum() or widget.horizontalScrollBar().maximum():
                return widget
            if isinstance(widget, QAbstractItemView):
                short_list = widget
        widget = None if widget.isWindow() else widget.parentWidget()
    return short_list


def _pixels_per_step(bar: QScrollBar, extent: int) -> float:
    """A bar's page is what fits in the view, whether it counts pixels, rows or lines."""
    return max(extent / max(bar.pageStep(), 1), 1)
