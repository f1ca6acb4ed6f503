"""A date that can simply be typed. Qt's own editor drops digits when its text is all selected."""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from typing import cast

from PySide6.QtCore import QDate, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QLineEdit, QMenu, QWidgetAction

from leaguemgr.gui import local_formats, theme
from leaguemgr.gui.widgets.basics import Field, tooltip
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.league.records import Clock
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.periods import check_year
from leaguemgr.model.wording import quoted

_STEPS = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1, Qt.Key.Key_PageUp: 7, Qt.Key.Key_PageDown: -7}
_CHOICE_LASTS = timedelta(hours=3)
_CATCH_UP_MILLISECONDS = 1000


class DateField(Field):
    changed = Signal()

    def __init__(self, name: str, day: date, clock: Clock = datetime.now, ahead: int = 60) -> None:
        """Typed without a year, a date may lie `ahead` days on. For a game that is then refused as
        in the future, which is safer than taking it for last year's."""
        super().__init__(name)
        self._shown, self._clock, self._ahead = day, clock, ahead
        self.day = day
        self.setToolTip(tooltip("Type the date, or use the arrow keys. The year can be left out."))
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("28 Sept. 2888") + 60)
        calendar = self.addAction(theme.icon("seasons"), QLineEdit.ActionPosition.TrailingPosition)
        calendar.setText("Calendar")
        calendar.triggered.connect(self._show_calendar)
        self.editingFinished.connect(self._step)

    @property
    def day(self) -> date:
        """Raises if what is typed isn't a date."""
        today = self._clock().date()
        day = local_formats.read_date(self.text(), today, self._ahead)
        if day is None:
            example = local_formats.typed_date(today)
            raise LeagueError(f"{quoted(self.text())} isn't a date. Type it like {example}.")
        check_year(day)
        return day

    @day.setter
    def day(self, day: date) -> None:
        was, self._shown = self._shown, day
        self.setText(local_formats.style().write_date(day))
        if day != was:
            self.changed.emit()

    @called_by_qt
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if days := _STEPS.get(Qt.Key(event.key())):
            self._step(days)
        else:
            super().keyPressEvent(event)

    def _step(self, days: int = 0) -> None:
        """Also writes the month as a word, which shows how the typing was understood."""
        try:
            self.day += timedelta(days)
        except LeagueError:
            return  # whatever uses the date says why it can't

    def _show_calendar(self) -> None:
        def picked(day: QDate) -> None:
            self.day = cast(date, day.toPython())
            menu.close()

        menu, calendar, day = QMenu(self), QCalendarWidget(), self._shown
        menu.setObjectName("calendar")
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        calendar.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            calendar.setWeekdayTextFormat(weekend, QTextCharFormat())  # not red
        calendar.setSelectedDate(QDate(day.year, day.month, day.day))
        calendar.clicked.connect(picked)
        calendar.activated.connect(picked)
        holder = QWidgetAction(menu)
        holder.setDefaultWidget(calendar)
        menu.addAction(holder)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))
        calendar.setFocus()


class TodayField(DateField):
    """Shows today, however long the window is open. Another date lasts while it is being used."""

    def __init__(self, name: str, clock: Clock, held: Callable[[], bool] = bool) -> None:
        """The date never changes by itself while `held` says that something typed rests on it."""
        super().__init__(name, clock().date(), clock)
        self._held = held
        self._chosen_at: datetime | None = None
        self.textChanged.connect(self._note_choice)
        timer = QTimer(self, interval=_CATCH_UP_MILLISECONDS)
        timer.timeout.connect(self.catch_up)
        timer.start()

    def catch_up(self) -> None:
        if not (self._shows_today() or self._choice_stands() or self._held()):
            self.reset()

    def reset(self) -> None:
        self.day = self._clock().date()

    def note_use(self) -> None:
        if self._choice_stands():
            self._note_choice()

    def _note_choice(self) -> None:
        self._chosen_at = None if self._shows_today() else self._clock()

    def _choice_stands(self) -> bool:
        return self._chosen_at is not None and self._clock() - self._chosen_at < _CHOICE_LASTS

    def _shows_today(self) -> bool:
        return self.text() == local_formats.style().write_date(self._clock().date())
