"""A date that can simply be typed. Qt's own editor drops digits when its text is all selected."""

from datetime import date, timedelta
from typing import cast

from PySide6.QtCore import QDate, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QLineEdit, QMenu, QWidgetAction

from leaguemgr.gui import local, theme
from leaguemgr.gui.widgets.basics import Field, tooltip
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.periods import check_year
from leaguemgr.model.wording import quoted

_STEPS = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1, Qt.Key.Key_PageUp: 7, Qt.Key.Key_PageDown: -7}


class DateField(Field):
    changed = Signal()

    def __init__(self, name: str, day: date, ahead: int = 60) -> None:
        """Typed without a year, a date may lie `ahead` days on. For a game that is then refused as
        in the future, which is safer than taking it for last year's."""
        super().__init__(name)
        self._shown, self._ahead = day, ahead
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
        day = local.read_date(self.text(), date.today(), self._ahead)
        if day is None:
            example = local.typed_date(date.today())
            raise LeagueError(f"{quoted(self.text())} isn't a date. Type it like {example}.")
        check_year(day)
        return day

    @day.setter
    def day(self, day: date) -> None:
        was, self._shown = self._shown, day
        self.setText(local.style().write_date(day))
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
