"""Saying things without a dialog: a banner, a line under a form, and progress."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QProgressBar, QSizePolicy, QWidget

from leaguemgr.gui import theme
from leaguemgr.gui.widgets.basics import button, column, label, menu_text, row, tooltip, with_role
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.gui.worker import Worker
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.later_games import LaterGamesAffected

Offer = tuple[str, Callable[[], object]]

_BLINK_MILLISECONDS = 300


def refusal_text(error: LeagueError) -> str:
    if isinstance(error, LaterGamesAffected):
        return f"{error.by_names} To do that, change its result on the Competitions page."
    return str(error)


class Banner(QFrame):
    told_trouble = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.hide()
        self.heading, self.detail = label(role="heading", wrap=True), label(wrap=True)
        self.offered: list[str] = []
        self._offers = row()
        dismiss = button("", self.hide, "link", "Dismiss")
        dismiss.setIcon(theme.icon("dismiss"))
        dismiss.setAccessibleName("Dismiss")
        self.setLayout(
            row((column(self.heading, self.detail, gap=2), 1), self._offers, dismiss, margin=12)
        )
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.heading.setMinimumWidth(1)  # a long path mustn't widen the window
        self.detail.setMinimumWidth(1)

    def tell(
        self, heading: str, detail: str = "", offers: Sequence[Offer] = (), *, trouble: bool = False
    ) -> None:
        with_role(self, "trouble" if trouble else "notice")
        self.heading.setText(heading)
        self.detail.setText(detail)
        self.detail.setVisible(bool(detail))
        while (item := self._offers.takeAt(0)) and (old := item.widget()):
            old.hide()
            old.deleteLater()
        self.offered = [text for text, _ in offers]
        for text, act in offers:
            self._offers.addWidget(button(menu_text(text, most=len(text)), act))
        self.show()
        if trouble:
            self.told_trouble.emit()


class Remark(QLabel):
    """A line beside a form, for what it will do or why it couldn't."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)

    def say(self, text: str, role: str = "") -> None:
        with_role(self, role).setText(text)

    def refuse(self, error: LeagueError) -> None:
        self.say(f"⚠ {refusal_text(error)}", "error")


class OneLine(QLabel):
    """Cut short to fit, with the whole in a tooltip."""

    def __init__(self, role: str = "") -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        with_role(self, role)

    def say(self, text: str) -> None:
        self.setText(text)
        self.setToolTip(tooltip(text))

    @called_by_qt
    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), int(Qt.AlignmentFlag.AlignVCenter), text)


class ProgressStrip(QWidget):
    """Appears when a worker has been busy for longer than a blink."""

    def __init__(self, worker: Worker) -> None:
        super().__init__(visible=False)
        self._task, self._bar = label(role="quiet"), QProgressBar(textVisible=False)
        self._bar.setFixedWidth(160)
        self._bar.setAccessibleName("Progress")
        self.setLayout(row(self._task, self._bar, button("Cancel", worker.cancel, "link")))
        self._delay = QTimer(self, singleShot=True, interval=_BLINK_MILLISECONDS)
        self._delay.timeout.connect(self.show)
        worker.busy_changed.connect(self._follow)
        worker.progressed.connect(self._advance)

    def _follow(self, busy: bool) -> None:
        self._advance("Working", 0)
        if busy:
            self._delay.start()
        else:
            self._delay.stop()
            self.hide()

    def _advance(self, task: str, done: float) -> None:
        self._task.setText(f"{task}…")
        self._bar.setRange(0, 100 if done else 0)
        self._bar.setValue(round(100 * done))
