"""The roster, beside the page of whoever is selected."""

from dataclasses import replace
from operator import attrgetter

from PySide6.QtWidgets import QMenu, QPushButton

from leaguemgr.gui.players.add_players import AddPlayers
from leaguemgr.gui.players.anonymise import Anonymise
from leaguemgr.gui.players.dialogs import edit_player
from leaguemgr.gui.players.merge import MergePlayers
from leaguemgr.gui.players.profile import PlayerView
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets import exports
from leaguemgr.gui.widgets.basics import boxed, button, column, find_field, row, split, with_role
from leaguemgr.gui.widgets.dialog import correct
from leaguemgr.gui.widgets.exports import Report
from leaguemgr.gui.widgets.page import Page
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.league.changes import players
from leaguemgr.model.players import Player
from leaguemgr.reports.players.roster import RosterRow, players_report
from leaguemgr.reports.table import Column, For, Table


class PlayersPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._wanted: int | None = None
        self.roster = TableView(session, "Players", attrgetter("player_id"), single=True)
        self.roster.chosen.connect(self._show_selected)
        self.roster.opened.connect(lambda _: self.edit())
        self.search = find_field(self.roster.filter, "Find a name or tag…")
        self.add_button = button("Add…", lambda: AddPlayers(self, session).open(), "primary")
        self._more = with_role(QPushButton("More"), "menu")
        self.view = PlayerView(session, button("Edit…", self.edit), self._more)
        menu = QMenu(self._more)
        menu.addAction(
            "&Merge with a duplicate…", lambda: MergePlayers(self, session, self.view.player).open()
        )
        self._retire = menu.addAction("&Retire", self._toggle_retired)
        menu.addAction("&Anonymise…", self._anonymise)
        menu.addAction("Anonymise a &former player…", lambda: Anonymise(self, session).open())
        menu.addAction(
            "&Delete",
            self._delete,
        )
        menu.addSeparator()
        menu.addAction(
            "Save the player's &card…", lambda: exports.export(self, session, self.view.card())
        )
        menu.addAction(
            "&Print the player's card…", lambda: exports.preview(self, session, self.view.card())
        )
        self._more.setMenu(menu)
        duplicates = button(
            "Find duplicates…", lambda: MergePlayers(self, session, None).open(), "link"
        )
        roster = boxed(column(row((self.search, 1), self.add_button), (self.roster, 1), duplicates))
        self.setLayout(column(split(roster, self.view, (1, 3), across=True)))
        self.setFocusProxy(self.roster)

    def report(self) -> Report:
        return Report("Players", players_report)

    def reload(self) -> None:
        self.add_button.setEnabled(not self.session.overview.read_only)
        self.session.read(self, players_report, self._show)

    def show_player(self, player: int, list_id: int) -> None:
        self._wanted = player
        self.search.clear()
        self.view.prefer_list(list_id)
        self.reload()

    def edit(self) -> None:
        if self.view.player:
            edit_player(self, self.session, self.view.player)

    def _show(self, table: Table) -> None:
        def notes(each: RosterRow) -> str:
            return ", ".join(filter(None, (each.status, *each.tags)))

        data = [replace(column, audience=For.DATA) for column in table.columns_for(For.SHEETS)]
        name = Column("player", f"Players ({len(table.rows):,})", audience=For.PEOPLE, mark=notes)
        empty = "Add the club's players, or just start entering results."
        self.roster.show_table(replace(table, columns=[name, *data], empty=empty))
        self.roster.setMinimumWidth(min(self.roster.width_needed + 16, self.width() // 3))
        if self._wanted or (table.rows and not self.roster.selected):
            self.roster.select({self._wanted or table.rows[0].player_id})
        self._wanted = None
        self._show_selected()

    def _show_selected(self) -> None:
        chosen = next(iter(self.roster.selected), None)
        self._retire.setText(
            "B&ring back from retirement" if chosen and chosen.retired else "&Retire"
        )
        self.view.show_player(chosen and chosen.player_id)

    def _toggle_retired(self) -> None:
        for chosen in self.roster.selected:
            correct(self, self.session, players.set_retired(chosen.player_id, not chosen.retired))

    def _delete(self) -> None:
        for chosen in self.roster.selected:
            self.session.apply(players.delete_player(chosen.player_id))

    def _anonymise(self) -> None:
        if chosen := next(iter(self.roster.selected), None):
            Anonymise(self, self.session, Player(chosen.player_id, chosen.player)).open()
