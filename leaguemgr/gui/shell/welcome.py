"""What shows when no league is open."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QListWidget, QWidget

from leaguemgr.gui import theme
from leaguemgr.gui.widgets.basics import STRETCH, button, column, label, row, tooltip
from leaguemgr.gui.widgets.messages import Banner, Offer


class Welcome(QWidget):
    def __init__(self, offers: Sequence[Offer], open_recent: Callable[[Path], object]) -> None:
        super().__init__()
        self._paths: list[Path] = []
        self.banner = Banner()
        logo = label()
        logo.setPixmap(theme.icon("leaguemgr").pixmap(72, 72))
        tagline = label("Fair ratings for your club, from every game played.", "quiet")
        self.buttons = [
            button(text, act, "" if at else "primary") for at, (text, act) in enumerate(offers)
        ]
        for each in self.buttons:
            each.setMinimumHeight(40)
            each.setAutoDefault(True)
        self._heading, self.recent = label("Recent", "heading"), QListWidget()
        self.recent.setAccessibleName("Recent leagues")
        self.recent.setMaximumHeight(150)
        for signal in (self.recent.clicked, self.recent.activated):
            signal.connect(lambda index: open_recent(self._paths[index.row()]))
        centre = QWidget()
        centre.setFixedWidth(32 * self.fontMetrics().height())
        centre.setLayout(
            column(
                row(
                    logo,
                    (column(STRETCH, label("leaguemgr", "display"), tagline, STRETCH, gap=0), 1),
                    gap=16,
                ),
                column(row(*self.buttons[:2]), row(*self.buttons[2:])),
                column(self._heading, self.recent),
                label(
                    "You can also drop a league or a results file on this window.",
                    "quiet",
                    wrap=True,
                ),
                gap=20,
            )
        )
        self.setLayout(
            column(self.banner, STRETCH, row(STRETCH, centre, STRETCH), STRETCH, margin=20)
        )

    def show_recent(self, paths: Sequence[Path]) -> None:
        self._paths = list(paths)
        self.recent.clear()
        for at, path in enumerate(paths):
            self.recent.addItem(path.stem)
            self.recent.item(at).setToolTip(tooltip(str(path)))
        for widget in (self._heading, self.recent):
            widget.setVisible(bool(paths))
