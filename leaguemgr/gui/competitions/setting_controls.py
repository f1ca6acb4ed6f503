"""Controls for a competition's settings.

Each can `take` a value as the rules hold it, and gives it back as the text that is `stored`.
"""

from fractions import Fraction
from typing import Any

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from leaguemgr.competition.tiebreaks import CHOICES, ITTF, TieBreak
from leaguemgr.gui.widgets.basics import Choice, check, column, tooltip
from leaguemgr.gui.widgets.lists import OrderedList, is_ticked, set_ticked, value_of

_SHARES = {"0": "Nothing", "1/4": "A quarter", "1/3": "A third", "1/2": "Half"}
_SHARES |= {"2/3": "Two thirds", "3/4": "Three quarters", "1": "All"}
_AS_WIDE_AS_A_CHOICE = 320
_NO_TIEBREAKS = ","  # since an empty setting means the default


class Number(QSpinBox):
    def __init__(self, least: int, most: int, suffix: str = "", unset: str = "") -> None:
        """With `unset`, one step below the least stands for no value, and reads so."""
        super().__init__(minimum=least - bool(unset), maximum=most, suffix=suffix)
        self.setSpecialValueText(unset)
        self.setMaximumWidth(_AS_WIDE_AS_A_CHOICE)

    def stored(self) -> str:
        unset = self.specialValueText() and self.value() == self.minimum()
        return "" if unset else str(self.value())

    def take(self, value: int | None) -> None:
        self.setValue(self.minimum() if value is None else value)


class OneOf(Choice):
    def __init__(self, options: dict[str, str]) -> None:
        super().__init__("", options=options.items())

    def stored(self) -> str:
        return str(self.value)

    def take(self, value: object) -> None:
        self.choose(str(value))


class Share(OneOf):
    def __init__(self) -> None:
        super().__init__(_SHARES)

    def take(self, value: Any) -> None:
        text = str(Fraction(value).limit_denominator(10**8))
        self.offer(({text: f"{value:.1%}"} | _SHARES if text not in _SHARES else _SHARES).items())
        self.choose(text)


class YesOrNo(QCheckBox):
    def stored(self) -> str:
        return "yes" if self.isChecked() else "no"

    def take(self, value: bool) -> None:
        self.setChecked(value)


class TieBreaks(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.order = OrderedList("Tie-breaks, in order")
        self.ittf = check(
            "Table tennis (ITTF) rules instead",
            lambda: self.order.setEnabled(not self.ittf.isChecked()),
            "Among those tied only: match points, then the ratio of games, then of points.",
        )
        self.setLayout(column(self.order, self.ittf))

    def stored(self) -> str:
        if self.ittf.isChecked():
            return "ittf"
        names = [value_of(item) for item in self.order.list.entries if is_ticked(item)]
        return ",".join(names) or _NO_TIEBREAKS

    def take(self, value: tuple[TieBreak, ...]) -> None:
        self.ittf.setChecked(value == ITTF)
        used, listed = () if value == ITTF else value, self.order.list
        every = [*used, *(each for each in CHOICES if each not in used)]
        listed.offer((each.name, each.title) for each in every)
        for item, each in zip(listed.entries, every, strict=True):
            set_ticked(item, each in used)
            item.setToolTip(tooltip(f"Ties go to {each.words}."))
        listed.setMinimumHeight(len(every) * (self.fontMetrics().height() + 11))
