"""Ticking who is in a competition, alone or as fixed pairs or teams."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QListWidgetItem, QWidget

from leaguemgr.gui.players.add_players import AddPlayers
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import STRETCH, Choice, button, column, label, row
from leaguemgr.gui.widgets.lists import FindToTick, TickList, is_ticked, set_ticked, value_of
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import Side
from leaguemgr.model.names import name_key, search_key
from leaguemgr.model.wording import count

_ANY_SIZE = 0
_NOUNS = {1: "player", 2: "pair", _ANY_SIZE: "team"}
_HINTS = {
    1: "",
    2: " Tick two partners, then the next two.",
    _ANY_SIZE: " Tick a team's players, then choose Next team.",
}


class EntrantPicker(QWidget):
    changed = Signal()

    def __init__(self, session: Session, entered: Sequence[Side] = ()) -> None:
        """Those who have `entered` aren't offered, and show what kind of entry is likely."""
        super().__init__()
        self._session, self._entered = session, {player for side in entered for player in side}
        self._entries: list[list[int]] = [[]]  # in the order ticked; a team joins the last
        self._tags: Mapping[int, Collection[str]] = {}
        kinds = [(1, "Single players"), (2, "Fixed pairs"), (_ANY_SIZE, "Fixed teams")]
        self.kind = Choice("Kind of entry", options=kinds)
        plays = session.overview.main_settings.plays
        size = max(map(len, entered), default={"doubles": 2, "teams": 3}.get(plays, 1))
        self.kind.choose(size if size < 3 else _ANY_SIZE)
        if plays == "singles" and size == 1:
            self.kind.hide()
        self.kind.currentIndexChanged.connect(self._regroup)
        self.tag = Choice("Tag", self._filter)
        self.tag.limit_width(16)
        self.search = FindToTick()
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._tick_found)
        self.list = TickList("Who is in")
        self.list.itemChanged.connect(self._toggled)
        self.nobody = label(wrap=True)
        self._next_team = button("Next team", self._start_team)
        self._count = label(role="quiet", wrap=True)
        everybody = button("Tick all", lambda: self._tick_listed(True), "link")
        nobody = button("Untick all", lambda: self._tick_listed(False), "link")
        newcomers = button("New players…", self._add_players, "link")
        self.setLayout(
            column(
                row(self.kind, self.tag, STRETCH),
                self.search,
                self.nobody,
                (self.list, 1),
                row(everybody, nobody, STRETCH, newcomers, gap=0),
                row((self._count, 1), self._next_team),
            )
        )
        session.changed.connect(self._list_players)
        self._list_players()

    @property
    def count(self) -> int:
        return sum(map(bool, self._entries)) - len(self._alone())

    def sides(self) -> list[Side]:
        """In the order ticked. Raises if somebody has no partner."""
        if alone := self._alone():
            name = self._session.overview.name_search.players[alone[0]].name
            raise LeagueError(f"{name} has nobody to play with. Tick a partner, or untick them.")
        return [tuple(each) for each in self._entries if each]

    def _alone(self) -> list[int]:
        return [each[0] for each in self._entries if len(each) == 1 != self.kind.value]

    def _tick_found(self) -> None:
        free = {value_of(each): each for each in self._listed() if not is_ticked(each)}
        found = self._session.overview.name_search.matching(self.search.text())
        item = next((free[player.id] for player in found if player.id in free), None)
        if item and self.search.text().strip():
            set_ticked(item, True)
            self.search.clear()
            self.list.scrollToItem(item)

    def _add_players(self) -> None:
        dialog, known = AddPlayers(self, self._session), self._session.overview.name_search.players
        dialog.accepted.connect(partial(self._tick_newcomers, set(known)))
        dialog.open()

    def _tick_newcomers(self, known: set[int]) -> None:
        self.search.clear()
        self.tag.choose(None)
        for item in sorted(self.list.entries, key=value_of):  # as they were typed
            if value_of(item) not in known:
                set_ticked(item, True)
                self.list.scrollToItem(item)

    def _list_players(self) -> None:
        overview = self._session.overview
        known = overview.name_search.players
        players = sorted(known.values(), key=lambda player: search_key(player.name))
        self._entries = [[player for player in each if player in known] for each in self._entries]
        with QSignalBlocker(self.list):
            self.list.offer(
                (each.id, each.name) for each in players if each.id not in self._entered
            )
        self.tag.offer([(None, "Everybody"), *((tag, f"Tagged {tag}") for tag in overview.tags)])
        self.tag.setVisible(bool(overview.tags))
        self._session.read(self, lambda league: league.players.tags(), self._take_tags)
        self._show_ticks()
        self._filter()

    def _take_tags(self, tags: Mapping[int, Collection[str]]) -> None:
        self._tags = tags
        self._filter()

    def _filter(self) -> None:
        """Retired players are listed only when they are searched for."""
        search, text = self._session.overview.name_search, self.search.text().strip()
        found = search.matching(text) if text else search.players.values()
        wanted = {player.id for player in found if text or not player.retired}
        tag = self.tag.value and name_key(self.tag.value)
        for item in self.list.entries:
            player = value_of(item)
            tagged = not tag or tag in map(name_key, self._tags.get(player, ()))
            item.setHidden(not (tagged and (player in wanted or (is_ticked(item) and not text))))
        self.nobody.setText(self._why_nobody())
        self.nobody.setVisible(not self._listed())

    def _why_nobody(self) -> str:
        if self.search.text().strip() or self.tag.value:
            return f"Nobody {'else ' * bool(self._entered)}matches."
        why = "Everybody is already in." if self._entered else "There are no current players."
        return f"{why} Choose New players to add somebody."

    def _listed(self) -> list[QListWidgetItem]:
        return [item for item in self.list.entries if not item.isHidden()]

    def _tick_listed(self, ticked: bool) -> None:
        for item in self._listed():
            if is_ticked(item) != ticked:
                self._place(value_of(item), ticked)
        self._show_ticks()

    def _toggled(self, item: QListWidgetItem) -> None:
        self._place(value_of(item), is_ticked(item))
        self._show_ticks()

    def _place(self, player: int, ticked: bool) -> None:
        """A pair that has lost a partner takes the next one ticked."""
        entries, size = self._entries, self.kind.value
        if not ticked:
            next(each for each in entries if player in each).remove(player)
        elif size == _ANY_SIZE:
            entries[-1].append(player)
        elif short := next((each for each in entries if 0 < len(each) < size), None):
            short.append(player)
        else:
            entries.append([player])

    def _start_team(self) -> None:
        self._entries.append([])

    def _regroup(self) -> None:
        ticked, self._entries = [player for each in self._entries for player in each], [[]]
        for player in ticked:
            self._place(player, True)
        self._show_ticks()

    def _show_ticks(self) -> None:
        known, size = self._session.overview.name_search.players, self.kind.value
        entries = enumerate(filter(None, self._entries), 1)
        numbers = {player: number for number, each in entries for player in each}
        with QSignalBlocker(self.list):
            for item in self.list.entries:
                number = numbers.get(player := value_of(item))
                entry = f"{_NOUNS[size].title()} {number}: " if number and size != 1 else ""
                item.setText(entry + known[player].name)
                set_ticked(item, bool(number))
        alone = len(self._alone())
        left = f", and {count(alone, 'player')} with nobody to play with" if alone else ""
        self._count.setText(f"{count(self.count, _NOUNS[size])}{left}.{_HINTS[size]}")
        self._next_team.setVisible(size == _ANY_SIZE)
        self.changed.emit()
