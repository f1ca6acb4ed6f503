"""The bulletin, the summary and the website, and what Close writes by itself."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from leaguemgr.gui import local_formats
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets import basics, choosers, exports
from leaguemgr.gui.widgets.basics import Field, button, check, label, row
from leaguemgr.gui.widgets.dialog import LeagueDialog, form
from leaguemgr.gui.widgets.exports import PDF_ONLY, Report
from leaguemgr.gui.widgets.messages import Banner
from leaguemgr.league.bulletin_periods import periods_with_news
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.service.outputs import by_hand, on_close
from leaguemgr.service.outputs.register import ChosenOutputs

_GOING_ONLINE = (
    "The whole folder is what goes online, as Help › Manual explains under Publishing, "
    "in “Put the website online”."
)


def bulletin_report(session: Session, as_of: date | None = None) -> Report:
    from leaguemgr.reports.news import bulletin  # slow to import

    calendar, closed = session.overview.calendar, session.overview.last_closed
    period = calendar.number(as_of) if as_of else closed
    when = "" if period is None else calendar.title(period, local_formats.style().write_date)
    return Report(
        f"Bulletin {when}",
        lambda league: bulletin.bulletin(league, as_of),
        PDF_ONLY,
        by_hand.WhichBulletin(as_of),
    )


def copy_summary(session: Session, as_of: date | None = None) -> None:
    from leaguemgr.reports.news import bulletin  # slow to import

    copy = partial(exports.copy_summary, session)
    session.read_snapshot(session, lambda league: bulletin.summary(league, as_of), copy)


def publish_website(parent: QWidget, session: Session, banner: Banner) -> None:
    def announce(folder: Path, caution: str) -> None:
        exports.announce(session, folder / "index.html", caution)
        if not caution:
            banner.detail.setText(_GOING_ONLINE)
            banner.detail.show()

    preferences = session.preferences
    start = Path(preferences.get("website", str(choosers.last_folder(preferences))))
    if folder := choosers.folder(parent, "Where to put the website", start):
        preferences.set("website", str(folder))
        session.output(
            session.service.outputs.publish(folder),
            lambda done: announce(done[0].folder, done[1]),
        )


class EarlierBulletins(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session, "Earlier bulletins", "Save…")
        self._page = parent
        self.period = basics.Choice("Bulletin")
        self.period.limit_width(24)
        self.footer.insertWidget(0, button("Print…", self._print))
        self.footer.insertWidget(1, button("Copy summary", self._copy))
        self.lay_out(form((session.overview.calendar.period.title(), self.period)), width=460)
        session.read(self, periods_with_news, self._offer, self.refuse)

    def submit(self) -> None:
        self.accept()
        exports.export(self._page, self.session, bulletin_report(self.session, self.period.value))

    def _print(self) -> None:
        self.accept()
        exports.preview(self._page, self.session, bulletin_report(self.session, self.period.value))

    def _copy(self) -> None:
        self.accept()
        copy_summary(self.session, self.period.value)

    def _offer(self, periods: list[int]) -> None:
        calendar, write_date = self.session.overview.calendar, local_formats.style().write_date
        self.period.offer((calendar.start(n), calendar.title(n, write_date)) for n in periods)


class OnClosing(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        period = session.overview.calendar.period
        super().__init__(parent, session, f"When a {period} closes", "Save")
        self.folder = Field("Folder", "No folder, so nothing is written")
        self.outputs = {name: check(text) for name, text in on_close.OUTPUTS.items()}
        self.lay_out(
            label(
                f"Closing a {period} can also write these to a folder on this computer.", wrap=True
            ),
            row((self.folder, 1), button("Choose…", self._choose)),
            *self.outputs.values(),
            width=520,
        )
        self._show(None)
        session.read(self, on_close.chosen, self._show, self.refuse)

    def submit(self) -> None:
        folder = Path(text).expanduser() if (text := self.folder.text().strip()) else None
        if folder and not folder.is_absolute():
            raise LeagueError("Give the folder's whole path, or use Choose.")
        outputs = tuple(name for name, box in self.outputs.items() if box.isChecked())

        def save(league: Records) -> str:
            on_close.choose(league, ChosenOutputs(folder, outputs) if folder else None)
            return on_close.in_words(league)

        def saved(words: str) -> None:
            self.session.said.emit(words)
            self.session.outputs_chosen.emit()
            self.accept()

        self.session.read(self, save, saved, self.refuse)

    def _show(self, choice: ChosenOutputs | None) -> None:
        self.folder.setText(str(choice.folder) if choice else "")
        for name, box in self.outputs.items():
            box.setChecked(name in (choice.outputs if choice else on_close.USUAL))

    def _choose(self) -> None:
        if folder := choosers.folder(
            self, "Where to write them", choosers.last_folder(self.session.preferences)
        ):
            self.folder.setText(str(folder))
