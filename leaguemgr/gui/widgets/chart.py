"""A titled chart that can be zoomed, reset and saved."""

from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtWidgets import QStackedLayout, QWidget

from leaguemgr.exporting.files import write_whole
from leaguemgr.exporting.png import png_of
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets import choosers
from leaguemgr.gui.widgets.basics import STRETCH, Item, button, column, label, row
from leaguemgr.gui.widgets.figure import Figure
from leaguemgr.gui.widgets.overrides import called_by_qt

if TYPE_CHECKING:
    from leaguemgr.gui.widgets.plot import Plot


class Chart(QWidget):
    def __init__(
        self, session: Session, title: str, empty: str, *controls: Item, dates: bool = False
    ) -> None:
        super().__init__()
        self._session, self._title, self._dates = session, title, dates
        self._figure: Figure | None = None
        self.plot: Plot | None = None
        self._empty = label(empty, "quiet", wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._stack = QStackedLayout()
        self._stack.addWidget(self._empty)
        tip = "Scroll over the chart to zoom, and drag to move along it."
        self._buttons = (
            button("Reset zoom", lambda: self.draw(self._figure), "link", tip),
            button("Save picture…", self.save, "link"),
        )
        # A history may have to be narrow, so its buttons go beneath it.
        above, beneath = ((), self._buttons) if dates else (self._buttons, ())
        heading = row(label(title, "heading"), *controls, STRETCH, *above)
        self.setLayout(column(heading, (self._stack, 1), row(STRETCH, *beneath), gap=2))
        self.setMinimumHeight(200)
        self.draw(None)

    def draw(self, figure: Figure | None) -> None:
        self._figure = figure if figure and figure.lines else None
        for each in self._buttons:
            each.setEnabled(bool(self._figure))
        if not self._figure:
            self._stack.setCurrentWidget(self._empty)
        elif self.plot:
            self.plot.draw(self._figure)
            self._stack.setCurrentWidget(self.plot)
        else:
            # The library takes half a second to load, so the page is usable first.
            self._session.load_code(self, _load_library, self._make_plot)

    def save(self) -> None:
        session = self._session
        if self.plot and (
            path := choosers.file_to_write(self, session.preferences, self._title, [".png"])
        ):
            image = self.plot.picture()
            session.output_worker.submit(
                self,
                lambda: write_whole(path, png_of(image)),
                lambda _: session.wrote.emit(path),
                session.refused.emit,
            )

    @called_by_qt
    def sizeHint(self) -> QSize:
        """It asks for no more than its least height, so it shrinks before its page scrolls."""
        return QSize(super().sizeHint().width(), self.minimumHeight())

    @called_by_qt
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.plot:
            self.draw(self._figure)

    def _make_plot(self, _: object) -> None:
        from leaguemgr.gui.widgets.plot import Plot

        self.plot = Plot(dates=self._dates)
        self.plot.setAccessibleName(self._title)
        self.plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._stack.addWidget(self.plot)
        # Making it and drawing on it are both slow, so the window gets a turn in between.
        QTimer.singleShot(1, self, lambda: self.draw(self._figure))


def _load_library() -> None:
    import_module("leaguemgr.gui.widgets.plot")
