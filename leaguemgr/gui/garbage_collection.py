"""Python's garbage collector, run from the interface thread at quiet moments.

Left to itself it would stall the window in the middle of a large job, and might destroy a
widget from the worker's thread, which Qt doesn't survive.
"""

import gc
import sys
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer

T = TypeVar("T")

_MILLISECONDS = 2000
_YOUNG, _ALL = 1, 2
_FULL_EVERY = 30


def load_for_good(load: Callable[[], T]) -> T:
    """Code is never garbage, and searching it would be most of each collection's time."""
    modules, loaded = len(sys.modules), load()
    if len(sys.modules) > modules:
        gc.freeze()
    return loaded


def collect_when_idle(owner: QObject, busy: Callable[[], bool]) -> None:
    def collect() -> None:
        if not busy():
            gc.collect(_ALL if gc.get_count()[_ALL] >= _FULL_EVERY else _YOUNG)

    gc.disable()
    timer = QTimer(owner, interval=_MILLISECONDS)
    timer.timeout.connect(collect)
    timer.start()
