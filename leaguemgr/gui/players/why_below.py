"""Why a player stands below somebody rated lower, with the sum for each of the two."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout

from leaguemgr.gui.widgets.basics import GAP, label, with_role
from leaguemgr.reports.rank_order import QUESTION, SUM_PARTS, Comparison


class WhyBelow(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._reason = label(wrap=True)
        self._sums = [
            [label(wrap=True), *(label() for _ in SUM_PARTS[:-1]), label(role="heading")]
            for _ in Comparison._fields
        ]
        titles = [label(QUESTION, "heading"), *(label(part, "quiet") for part in SUM_PARTS)]
        grid = QGridLayout(self)
        grid.setContentsMargins(GAP, GAP, GAP, GAP)
        grid.setHorizontalSpacing(2 * GAP)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(0, 1)
        for line, (name, *figures) in enumerate((titles, *self._sums)):
            grid.addWidget(name, line, 0)
            for place, figure in enumerate(figures, 1):
                grid.addWidget(figure, line, place, Qt.AlignmentFlag.AlignRight)
        self._reason.setContentsMargins(0, GAP // 2, 0, 0)
        grid.addWidget(self._reason, grid.rowCount(), 0, 1, -1)
        with_role(self, "panel")

    def show_comparison(self, found: Comparison | None) -> None:
        self.setVisible(bool(found))
        if not found:
            return
        self._reason.setText(f"{found.reason} {found.narrow_gap}".strip())
        for cells, standing, figures in zip(self._sums, found, found.sums, strict=True):
            for cell, text in zip(cells, (standing.player, *figures), strict=True):
                cell.setText(text)
