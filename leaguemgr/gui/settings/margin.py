"""The margin setting, in plain words."""

from PySide6.QtWidgets import QDoubleSpinBox, QWidget

from leaguemgr.gui.widgets.basics import check, column, label, row
from leaguemgr.league.ratings.margins import counts_as
from leaguemgr.model.notation import parse_result
from leaguemgr.model.settings import USUAL_MARGIN


class MarginField(QWidget):
    """A tick that gives the usual margin, beside the box for any other."""

    def __init__(self, box: QDoubleSpinBox) -> None:
        super().__init__()
        self._box = box
        self.tick = check("A close win counts for less")
        self.words = label(role="quiet", wrap=True)
        self.setLayout(column(row(self.tick, (box, 1)), self.words, gap=4))
        self.tick.clicked.connect(self._set)
        box.valueChanged.connect(self._describe)
        self._describe()

    def _set(self, ticked: bool) -> None:
        self._box.setValue(USUAL_MARGIN if ticked else 0)
        self._box.editingFinished.emit()

    def _describe(self) -> None:
        self.tick.setChecked(self._box.value() > 0)
        self.words.setText(margin_in_words(self._box.value()))


def margin_in_words(margin: float) -> str:
    if not margin:
        return "Only who won counts: 11-9 is as much of a win as 11-0."
    close, wide = (counts_as(parse_result(score), margin) for score in ("11-9", "11-5"))
    return f"11-9 is {close:.0%} of a win, and 11-5 is {wide:.0%}."
