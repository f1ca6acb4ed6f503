"""The roster, beside the page of whoever is selected."""

from operator import attrgetter

from PySide6.QtWidgets import QMenu, QPushButton

from leaguemgr.gui.players.add_players import AddPlayers
from leaguemgr.gui.players.anonymise import Anonymise
from leaguemgr.gui.players.dialogs import edit_player
from leaguemgr.gui.players.edit_many import EditPlayers, some_names
from leaguemgr.gui.players.merge import MergePlayers
from leaguemgr.gui.players.profile import PlayerView
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets import exports
from leaguemgr.gui.widgets.basics import (
    STRETCH,
    boxed,
    button,
    column,
    find_field,
    label,
    row,
    shortcut,
    split,
    with_role,
)
from leaguemgr.gui.widgets.dialog import correct
from leaguemgr.gui.widgets.exports import Report
from leaguemgr.gui.widgets.page import Page
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.league.changes import players
from leaguemgr.league.records import Records
from leaguemgr.model.names import search_key
from leaguemgr.model.players import Player
from leaguemgr.model.wording import count
from leaguemgr.reports.players.overview import OverviewRow, players_overview
from leaguemgr.reports.players.roster import RosterRow, players_report
from leaguemgr.reports.table import Table


class PlayersPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._wanted: int | None = None
        self._one: RosterRow | None = None  # whose page is showing
        self.roster = TableView(session, "Players", attrgetter("player_id"))
        self.roster.chosen.connect(self._show_selected)
        self.roster.opened.connect(lambda _: self.edit())
        self.search = find_field(self._find, "Find a name or tag…")
        self.search.returnPressed.connect(self._open_match)
        shortcut(self.search, "Down", self._open_match)
        self.add_button = button("Add…", lambda: AddPlayers(self, session).open(), "primary")
        self._more = with_role(QPushButton("More"), "menu")
        self.view = PlayerView(session, button("Edit…", self.edit), self._more)
        self.view.list.activated.connect(lambda: self.reload())
        self._more.setMenu(self._more_menu())
        self._how_many, self._who = label(role="title"), label(role="quiet", wrap=True)
        heading = row((self._how_many, 1), button("Edit them all…", self.edit))
        self._several = boxed(column(heading, self._who, STRETCH))
        self._several.hide()
        duplicates = button(
            "Find duplicates…", lambda: MergePlayers(self, session, None).open(), "link"
        )
        roster = column(
            row((self.search, 1), STRETCH, self.add_button), (self.roster, 1), duplicates
        )
        self._about = label(role="quiet", wrap=True)
        chosen = column((self.view, 1), (self._several, 1), self._about)
        self.setLayout(column(split(boxed(roster), boxed(chosen), (4, 5), across=True)))
        self.setFocusProxy(self.roster)

    def report(self) -> Report:
        return Report("Players", players_report)

    def reload(self) -> None:
        self.add_button.setEnabled(not self.session.overview.read_only)
        self.view.list.offer(self.session.overview.shown_lists)
        list_id = self.view.list.value

        def load(league: Records) -> Table:
            return players_overview(league, league.list_with_id(list_id).id)

        self.session.read(self, load, self._show)

    def show_player(self, player: int, list_id: int) -> None:
        self._wanted = player
        self.search.clear()
        self.view.prefer_list(list_id)
        self.view.tabs.setCurrentIndex(0)
        self.reload()

    def edit(self) -> None:
        if len(selected := self._selected) > 1:
            EditPlayers(self, self.session, selected).open()
        elif self.view.player:
            edit_player(self, self.session, self.view.player)

    @property
    def _selected(self) -> list[RosterRow]:
        return [each.member for each in self.roster.selected]

    def _more_menu(self) -> QMenu:
        session, view, menu = self.session, self.view, QMenu(self._more)
        menu.addAction(
            "&Merge with a duplicate…", lambda: MergePlayers(self, session, view.player).open()
        )
        self._retire = menu.addAction("&Retire", self._toggle_retired)
        menu.addAction("&Anonymise…", self._anonymise)
        menu.addAction("Anonymise a &former player…", lambda: Anonymise(self, session).open())
        menu.addAction("&Delete", self._delete)
        menu.addSeparator()
        menu.addAction(
            "Save the player's &card…", lambda: exports.export(self, session, view.card())
        )
        menu.addAction(
            "&Print the player's card…", lambda: exports.preview(self, session, view.card())
        )
        return menu

    def _show(self, table: Table) -> None:
        self.roster.show_table(table)
        shown = self.roster.content.rows
        if self._wanted or (shown and not self.roster.selected):
            self.roster.select({self._wanted or shown[0].player_id})
        self._wanted = None
        self._show_selected()

    def _show_selected(self) -> None:
        selected = self._selected
        several = len(selected) > 1
        self._one = selected[0] if len(selected) == 1 else None
        self._how_many.setText(f"{count(len(selected), 'player')} selected")
        self._who.setText(f"{some_names(selected)}.")
        self._about.setText(_about(self.roster.selected[0]) if self._one else "")
        self.view.setVisible(not several)
        self._several.setVisible(several)
        retired = self._one and self._one.retired
        self._retire.setText("B&ring back from retirement" if retired else "&Retire")
        self.view.show_player(self._one.player_id if self._one else None)

    def _find(self, text: str) -> None:
        """Several who are selected stay so only while they can be seen."""
        self.roster.filter(text)
        if not self._one:
            self._show_selected()

    def _open_match(self) -> None:
        """The whole name first, then one that begins so, and then the top row."""
        typed = search_key(self.search.text())

        def distance(name: str) -> tuple[bool, bool]:
            return name != typed, not name.startswith(typed)

        if rows := self.roster.content.rows:
            match = min(rows, key=lambda each: distance(search_key(each.player)))
            self.roster.select({match.player_id})
            self.roster.setFocus()
            self._show_selected()

    def _toggle_retired(self) -> None:
        if one := self._one:
            correct(self, self.session, players.set_retired(one.player_id, not one.retired))

    def _delete(self) -> None:
        if one := self._one:
            self.session.apply(players.delete_player(one.player_id))

    def _anonymise(self) -> None:
        if one := self._one:
            Anonymise(self, self.session, Player(one.player_id, one.player)).open()


def _about(player: OverviewRow) -> str:
    """What the list may have no room for."""
    start = "" if player.start is None else f"Starting rating {player.start:g}"
    tags = f"Tags: {', '.join(player.member.tags)}" if player.member.tags else ""
    return " · ".join(filter(None, (start, tags, player.member.status.capitalize())))
