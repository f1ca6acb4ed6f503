"""A form that scrolls."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QLayout, QScrollArea, QWidget

from leaguemgr.gui.widgets.basics import GAP, boxed
from leaguemgr.gui.widgets.overrides import called_by_qt


class ScrollingForm(QScrollArea):
    """The wheel scrolls it, and doesn't change a value that passes under the pointer."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        layout.setContentsMargins(0, 0, GAP, 0)
        self.setWidget(boxed(layout))
        self._guard = _WheelGuard(self)
        self.guard(self)

    def guard(self, part: QWidget) -> None:
        """Call it for any part that is added later."""
        for control in (*part.findChildren(QAbstractSpinBox), *part.findChildren(QComboBox)):
            control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            control.installEventFilter(self._guard)


class _WheelGuard(QObject):
    @called_by_qt
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if is_wheel := event.type() == QEvent.Type.Wheel:
            event.ignore()
        return is_wheel
