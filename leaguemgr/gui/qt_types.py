"""Making Qt's Python types before any other thread touches Qt.

PySide6 makes each type when it is first used, with no lock, and runs Python code part of the way
through. A second thread that gets its turn then finds the type half made, and the process
crashes. Having them all made on import (PYSIDE6_OPTION_LAZY=0) would slow the launch by a tenth,
so they are made later, on the interface thread, a few at a time.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module

from PySide6.QtCore import QObject, Qt, QTimer, Signal

# Ours, and then those that pyqtgraph imports.
MODULES = ("Core", "Gui", "Widgets", "PrintSupport", "Svg", "OpenGL", "OpenGLWidgets", "Test")
_SECONDS_A_SLICE = 0.004


class QtTypes(QObject):
    _wanted = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._steps, self._made = _making(), threading.Event()
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(self._make_some)
        self._wanted.connect(self._timer.start, Qt.ConnectionType.QueuedConnection)

    def wait(self) -> None:
        """For another thread, before it imports or uses anything of Qt's."""
        if not self._made.is_set():
            self._wanted.emit()
            self._made.wait()

    def finish(self) -> None:
        """For the interface thread, before it waits for a thread that may be waiting for this."""
        for _ in self._steps:
            pass
        self._timer.stop()
        self._made.set()

    def _make_some(self) -> None:
        deadline = time.monotonic() + _SECONDS_A_SLICE
        if not any(time.monotonic() > deadline for _ in self._steps):
            self.finish()


def _making() -> Iterator[None]:
    for name in MODULES:
        with suppress(ImportError):  # the application is bundled without QtTest
            module = import_module(f"PySide6.Qt{name}")
            for attribute in dir(module):
                getattr(module, attribute)
                yield
