"""The entry row above the list of games."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from operator import attrgetter

from PySide6.QtGui import QKeySequence

from leaguemgr.gui.results.competition_name import CompetitionName
from leaguemgr.gui.results.edit_games import EditGames
from leaguemgr.gui.results.entry_row import EntryRow
from leaguemgr.gui.results.rating_changes import ChangesInView
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets import exports
from leaguemgr.gui.widgets.basics import STRETCH, Choice, button, column, find_field, label, row
from leaguemgr.gui.widgets.dialog import correct
from leaguemgr.gui.widgets.exports import Report
from leaguemgr.gui.widgets.page import Page
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.league.changes import games
from leaguemgr.league.records import Records
from leaguemgr.model.wording import count
from leaguemgr.reports.games import games_report, games_table, with_competitions
from leaguemgr.reports.table import Column, Table
from leaguemgr.storage.game_competitions import InCompetition
from leaguemgr.storage.selection import Selection

GAMES_AT_A_TIME = 1000


class ResultsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._most = GAMES_AT_A_TIME
        self._columns: Sequence[Column] = ()
        self.entry = EntryRow(session)
        self.search = find_field(lambda _: self._refilter(), "Find a player…")
        self.list = Choice("Rating list", self._refilter)
        self.when = Choice("Dates", self._refilter)
        self.competition = Choice("Competition", self._refilter)
        self.competition.limit_width(14)
        self.competition.hide()
        self.table = TableView(session, "Games", attrgetter("id"))
        self._changes = ChangesInView(session, self.table)
        self.table.add_action("&Edit…", self.edit)
        self._rename = self.table.add_action("Competition &name…", self.name_competition)
        self.table.add_action("&Delete", self.delete, QKeySequence.StandardKey.Delete)
        self.table.opened.connect(lambda _: self.edit())
        self.table.chosen.connect(self._enable)
        self._buttons = button("Edit…", self.edit), button("Delete", self.delete)
        self._count, self.older = (
            label(role="quiet"),
            button("Show older", self._show_older, "link"),
        )
        tools = row(
            *(self.search, self.list, self.when, self.competition, self._count, self.older),
            *(STRETCH, *self._buttons),
            exports.export_button(self, session, self.report),
        )
        self.setLayout(column(self.entry, tools, (self.table, 1), gap=12))
        self.setFocusProxy(self.entry)

    def report(self) -> Report:
        selection = self._selection()
        return Report("Games", lambda league: games_report(league, selection))

    def unsaved(self) -> list[str]:
        return [typed.in_words() for typed in self.entry.unsaved()]

    def discard_unsaved(self) -> None:
        self.entry.discard()

    def reload(self) -> None:
        overview = self.session.overview
        self.entry.reload()
        self.list.offer([(None, "All lists"), *overview.shown_lists])
        self.list.setVisible(len(overview.shown_lists) > 1)
        years = range(overview.span[1].year, overview.span[0].year - 1, -1) if overview.span else ()
        self.when.offer(
            [(None, "All dates"), ("waiting", "Waiting"), *((year, str(year)) for year in years)]
        )
        self._load()
        self.session.read(self, lambda league: league.game_competitions.names(), self._offer)

    def edit(self) -> None:
        if chosen := self.table.selected:
            EditGames(self, self.session, chosen).open()

    def name_competition(self) -> None:
        if chosen := self.table.selected:
            (named,) = (each for each in self._columns if each.key == "competition")
            CompetitionName(self, self.session, {g.id: named.text(g) for g in chosen}).open()

    def delete(self) -> None:
        if chosen := self.table.selected:
            correct(self, self.session, games.delete_games([game.id for game in chosen]))

    def _selection(self) -> Selection:
        overview, when, text = self.session.overview, self.when.value, self.search.text().strip()
        players = [player.id for player in overview.name_search.matching(text)] if text else None
        selection = Selection(self.list.value, players=players)
        if name := self.competition.value:
            selection = InCompetition(self.list.value, players=players, competition=name)
        if when == "waiting" and overview.last_closed is not None:
            return replace(selection, since=overview.calendar.start(overview.last_closed + 1))
        if isinstance(when, int):
            return replace(selection, since=date(when, 1, 1), until=date(when, 12, 31))
        return selection

    def _load(self) -> None:
        selection, most = self._selection(), self._most
        empty = (
            "No games match."
            if self.session.overview.span
            else "Enter the first result above, or import a spreadsheet from the File menu."
        )

        def load(league: Records) -> Table:
            latest = league.games.latest(selection, most)
            table = games_table(league, latest, "Games", selection.list_id, self._changes.found)
            return replace(with_competitions(league, table), empty=empty)

        self.session.read(self, load, self._show)

    def _show(self, table: Table) -> None:
        self.table.show_table(table)
        self._changes.fetch_afresh()
        self._columns = table.columns
        more = len(table.rows) == self._most
        self._count.setText(
            f"The latest {len(table.rows):,}" if more else count(len(table.rows), "game")
        )
        self.older.setVisible(more)
        self._enable()

    def _offer(self, competitions: list[str]) -> None:
        chosen = self.competition.value
        self.competition.offer([(None, "All competitions"), *((n, n) for n in competitions)])
        self.competition.setVisible(bool(competitions))
        self._rename.setVisible(bool(competitions))
        if self.competition.value != chosen:
            self._refilter()

    def _refilter(self) -> None:
        self._most = GAMES_AT_A_TIME
        self._load()

    def _show_older(self) -> None:
        self._most += GAMES_AT_A_TIME
        self._load()

    def _enable(self) -> None:
        for each in self._buttons:
            each.setEnabled(
                self.table.selectionModel().hasSelection() and not self.session.overview.read_only
            )
