"""Choosing a type of competition from their descriptions."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from leaguemgr.gui.competitions.formats import FORMATS, Format
from leaguemgr.gui.widgets.basics import GAP, column, label

_INDENT = 22


class FormatPicker(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._buttons = QButtonGroup(self)
        self.setLayout(layout := column(gap=0))
        for at, each in enumerate(FORMATS):
            choice = QRadioButton(each.title)
            choice.setChecked(at == 0)
            choice.setAccessibleDescription(each.description)
            self._buttons.addButton(choice, at)
            description = label(each.description, "quiet", wrap=True)
            description.setContentsMargins(_INDENT, 0, 0, GAP)
            layout.addWidget(choice)
            layout.addWidget(description)
        self._buttons.idToggled.connect(lambda _, chosen: self.changed.emit() if chosen else None)

    @property
    def value(self) -> Format:
        return FORMATS[self._buttons.checkedId()]
