"""Adding players from a typed or pasted list."""

from collections.abc import Sequence

from PySide6.QtWidgets import QMessageBox, QPlainTextEdit, QWidget

from leaguemgr.gui.players.dialogs import StartFields, save_if_sure
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import check, label, shortcut
from leaguemgr.gui.widgets.dialog import LeagueDialog, form, message
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.league.changes import players
from leaguemgr.league.joining import Joiner, read_joiners
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import tidy
from leaguemgr.model.newcomers import Newcomer, read_newcomer
from leaguemgr.model.players import Start
from leaguemgr.model.wording import listing, quoted
from leaguemgr.reports.table import Column, Table


class AddPlayers(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session, "Add players", "Add")
        self.names = QPlainTextEdit(tabChangesFocus=True)
        self.names.setAccessibleName("Names")
        self.start = StartFields(Start())
        self.start.fields[0].setPlaceholderText("Optional, for those without their own")
        self.with_ratings = check("The numbers are starting ratings", self._preview)
        self.understood = TableView(session, "As understood")
        self.lay_out(
            label("Type or paste the names, one on each line. A rating may follow a name."),
            (self.names, 1),
            self.with_ratings,
            (self.understood, 1),
            form(("Starting rating", self.start.fields[0])),
            width=600,
            height=520,
        )
        self.with_ratings.setChecked(True)
        self.names.textChanged.connect(self._preview)
        shortcut(self, "Ctrl+Return", self.ok.click)

    def submit(self) -> None:
        joiners = self._read()
        alike = [
            f"{quoted(each.newcomer.name)} looks like {each.like}" for each in joiners if each.like
        ]
        if not alike:
            self._add(joiners)
            return
        self.ok.setEnabled(True)
        box = message(self, f"{listing(alike, most=5)}. Are they different people?")
        roles = QMessageBox.ButtonRole
        box.addButton("Different: add them", roles.YesRole).clicked.connect(
            lambda: self._add(joiners)
        )
        if others := [each for each in joiners if not each.like]:
            leave_out = box.addButton("The same: add only the rest", roles.NoRole)
            leave_out.clicked.connect(lambda: self._add(others))
        box.setDefaultButton(box.addButton("Cancel", roles.RejectRole))
        box.open()

    def _add(self, joiners: Sequence[Joiner]) -> None:
        try:
            usual = self.start.start().rating
            starts = [
                Newcomer(name, usual if rating is None else rating)
                for name, rating in (each.newcomer for each in joiners)
            ]
            # One name that is taken is a mistake to point out. In a list it is to be expected.
            change = (
                players.add_player(starts[0].name, Start(starts[0].rating))
                if len(starts) == 1
                else players.add_newcomers(starts)
            )
        except LeagueError as error:
            self.refuse(error)
            return
        settings = self.session.overview.main_settings
        new = [start for start, each in zip(starts, joiners, strict=True) if each.is_new]
        save_if_sure(self, change, [(each, settings) for each in new])

    def _lines(self) -> list[str]:
        return list(filter(tidy, self.names.toPlainText().splitlines()))

    def _read(self) -> list[Joiner]:
        known = self.session.overview.name_search
        return read_joiners(self._lines(), known, with_ratings=self.with_ratings.isChecked())

    def _preview(self) -> None:
        lines = self._lines()
        self.with_ratings.setVisible(any(read_newcomer(line).rating is not None for line in lines))
        self.understood.setVisible(bool(lines))
        if lines:
            columns = [
                Column("name", "Name", read=lambda each: each.newcomer.name),
                Column("rating", "Starting rating", read=_rating_text),
                Column("note", "Note", read=_note),
            ]
            self.understood.show_table(Table("As understood", columns, self._read()))


def _rating_text(joiner: Joiner) -> str:
    rating = joiner.newcomer.rating
    return f"{rating:g}" if joiner.is_new and rating is not None else ""


def _note(joiner: Joiner) -> str:
    if joiner.member:
        same = joiner.member == joiner.newcomer.name
        return "Already a member" if same else f"Already a member, as {joiner.member}"
    if joiner.repeated:
        return "Listed twice"
    return f"New, but looks like {joiner.like}" if joiner.like else "New"
