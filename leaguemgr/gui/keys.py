"""Keys that differ between systems."""

import sys

from PySide6.QtGui import QKeySequence

# On a Mac, F11 shows the desktop and never reaches the program.
PROJECTOR = "Ctrl+Shift+F" if sys.platform == "darwin" else "F11"


def as_shown(keys: str) -> str:
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
