"""A clock that counts a round down."""

from math import ceil

from PySide6.QtCore import QDeadlineTimer, Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from leaguemgr.gui.widgets.basics import button, label, number_box, row
from leaguemgr.model.spans import Span

_USUAL_MINUTES = 15
_TICK_MILLISECONDS = 200


class RoundClock(QWidget):
    """These are its controls. Its `face` is placed apart, and shows only once it is started."""

    def __init__(self) -> None:
        super().__init__()
        self._left = 0  # milliseconds, while it is paused
        self._end = QDeadlineTimer()
        self._ticks = QTimer(self, interval=_TICK_MILLISECONDS)
        self._ticks.timeout.connect(self._show)
        self.face = label(role="display")
        self.minutes = number_box("Minutes in a round", Span(1, 300, whole=True), _USUAL_MINUTES)
        self.minutes.setSuffix(" min")
        self.minutes.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.start_button = button("", self._start_or_pause, "link")
        self.reset_button = button("Hide the clock", self.reset, "link")
        self.setLayout(row(self.minutes, self.start_button, self.reset_button))
        self.reset()

    def run_for(self, milliseconds: int) -> None:
        self._left, self._end = 0, QDeadlineTimer(milliseconds)
        self._ticks.start()
        self.start_button.setText("Pause the clock (C)")
        self.reset_button.show()
        self._show()

    def reset(self) -> None:
        self._stop(0)
        self.face.setText("")
        self.reset_button.hide()

    def reset_if_run_out(self) -> None:
        if not (self._ticks.isActive() or self._left):
            self.reset()

    def _start_or_pause(self) -> None:
        if self._ticks.isActive():
            self._stop(self._end.remainingTime())
        else:
            self.run_for(self._left or 60_000 * int(self.minutes.value()))

    def _stop(self, left: int) -> None:
        self._ticks.stop()
        self._left = left
        self.start_button.setText("Go on (C)" if left else "Start the clock (C)")

    def _show(self) -> None:
        minutes, seconds = divmod(ceil(self._end.remainingTime() / 1000), 60)
        self.face.setText(f"{minutes}:{seconds:02}" if minutes or seconds else "Time is up")
        if not (minutes or seconds):
            self._stop(0)
            QApplication.beep()
