"""The bulletin, the summary and the website, and what Close writes by itself."""

from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from leaguemgr.exporting import on_close
from leaguemgr.exporting.on_close import Choice
from leaguemgr.gui import local
from leaguemgr.gui.dialogs import choosers
from leaguemgr.gui.dialogs.base import LeagueDialog
from leaguemgr.gui.dialogs.exports import PDF_ONLY, Report
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import Field, button, check, label, row
from leaguemgr.league import League
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.reports import bulletin


def bulletin_report(session: Session) -> Report:
    calendar, closed = session.overview.calendar, session.overview.last_closed
    when = "" if closed is None else calendar.title(closed, local.style().write_date)
    return Report(f"Bulletin {when}", bulletin.bulletin, PDF_ONLY)


def copy_summary(session: Session) -> None:
    def copy(text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        session.said.emit("Copied the summary. Paste it into a chat or an email.")

    session.read(session, bulletin.summary, copy)


def publish_website(parent: QWidget, session: Session) -> None:
    preferences = session.preferences
    start = Path(preferences.get("website", str(preferences.last_folder())))

    def publish(league: League) -> Path:
        from leaguemgr.exporting import website  # slow to import

        assert folder
        with league.snapshot() as copy:
            own = website.folder_of_its_own(copy, folder)
            website.publish(copy, own)
        return own / "index.html"

    if folder := choosers.folder(parent, "Where to put the website", start):
        preferences.set("website", str(folder))
        session.run(session, publish, session.wrote.emit)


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
            on_close.choose(league, Choice(folder, outputs) if folder else None)
            return on_close.in_words(league)

        def saved(words: str) -> None:
            self.session.said.emit(words)
            self.accept()

        self.session.read(self, save, saved, self.refuse)

    def _show(self, choice: Choice | None) -> None:
        self.folder.setText(str(choice.folder) if choice else "")
        for name, box in self.outputs.items():
            box.setChecked(name in (choice.outputs if choice else on_close.USUAL))

    def _choose(self) -> None:
        if folder := choosers.folder(
            self, "Where to write them", self.session.preferences.last_folder()
        ):
            self.folder.setText(str(folder))
