"""A row for each game, with a column for each side or for each player."""

from collections import defaultdict
from itertools import repeat

from leaguemgr.importing.columns import line_ups
from leaguemgr.importing.columns.cells import is_bye, is_total, is_wide, kind_of
from leaguemgr.importing.columns.many_sides import figures, side_columns, titles
from leaguemgr.importing.columns.vocabulary import cell_is
from leaguemgr.importing.formats.sheet import cell_at
from leaguemgr.importing.rows.many_sides.entries import GameDraft, SideEntry, read_entry
from leaguemgr.importing.rows.many_sides.reader import ManySidesReader
from leaguemgr.importing.rows.non_games import NotAGame
from leaguemgr.importing.rows.records import Names
from leaguemgr.importing.rows.winners import without_verb
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import name_key, search_key, tidy
from leaguemgr.model.wording import quoted


class _GameRowsReader(ManySidesReader):
    def _add(self, row: list[str], index: int, entries: list[SideEntry]) -> None:
        if not entries:
            raise NotAGame("unplayed fixture" if is_wide(row) else "title")
        if len(entries) == 1 and not is_wide(row):
            raise NotAGame("title")
        day = self._dates.date_of_game(self._date_cells(row))
        flags = self._flags(self._flag_cells(row))
        self._drafts.append(GameDraft(index, day, flags, self._title(row), entries))

    def _winner_cell(self, row: list[str]) -> str:
        cell = "".join(cell_at(row, at) for at in self._layout.positions("winner"))
        return "" if figures.is_empty(cell) else cell

    def _with_winners(self, entries: list[SideEntry], said: str) -> list[SideEntry]:
        """The cell may name several who shared the win, or say that it was drawn."""
        if not said:
            return entries
        sides = [set(map(name_key, entry.names)) for entry in entries]
        for names in ([said], [without_verb(said)], line_ups.split(said)):
            winners = set(map(name_key, names))
            if winners and winners <= set().union(*sides):
                won = [not side.isdisjoint(winners) for side in sides]
                first = figures.DREW if all(won) else figures.WON
                outcomes = (first if each else figures.LOST for each in won)
                return [e._replace(outcome=o) for e, o in zip(entries, outcomes, strict=True)]
        if not cell_is("draw", said):
            raise LeagueError(f"The winner {quoted(tidy(said))} is none of the players.")
        if any(entry.points is not None or entry.place for entry in entries):
            return entries
        return [entry._replace(outcome=figures.DREW) for entry in entries]


class SideColumnsReader(_GameRowsReader):
    def _prepare(self) -> None:
        super()._prepare()
        layout, seats = self._layout, self._layout.roles["side"]
        titled_so = side_columns.are_in_finishing_order(seats) and "place" not in layout.roles
        self._in_order = titled_so or not layout.is_whole_game
        self._winner_apart = side_columns.leave_out_the_winner(seats)
        self._seat_called = {
            search_key(word): seat.position
            for seat in seats
            for word in (seat.header.text, titles.seat_in(seat), str(titles.number_in(seat)))
            if word not in ("", "0")
        }
        if not (titled_so or layout.is_whole_game):
            self._rows_read.notes.append("The sides finished in the order of their columns.")

    def _take(self, row: list[str], index: int) -> None:
        self._non_games.pass_over(row)
        seats, places, points = (self._cells(row, role) for role in ("side", "place", "points"))
        if any(len(each) not in (0, len(seats)) for each in (places, points)):
            raise LeagueError("It hasn't as many scores or places as players.")
        entries = []
        for at, (seat, place, score) in enumerate(
            zip(seats, places or repeat(""), points or repeat(""), strict=False), start=1
        ):
            if names := self._side(seat):
                entry = read_entry(names, place, score)
                entries += self._placed(entry, at) if self._in_order else [entry]
            elif figures.points_of(score) or figures.place_of(place):
                raise LeagueError("It has a score or place with no name beside it.")
        if self._in_order and entries and entries[0].place != 1 and is_wide(row):
            raise LeagueError("The winner's name is missing.")
        self._add(row, index, self._decided(entries, row) if entries else [])

    def _cells(self, row: list[str], role: str) -> list[str]:
        cells = [cell_at(row, at) for at in self._layout.positions(role)]
        if len(cells) != 1:
            return cells
        return self._listed(cells[0]) if role == "side" else line_ups.split(cells[0])

    def _listed(self, cell: str) -> list[str]:
        """In "Ada > Bo = Cy", the second and third stay together, as they would in a column."""
        if self._in_order and "=" in cell:
            return line_ups.split(cell, line_ups.BETWEEN_PLACES)
        return list(self._parted((cell,)))

    def _side(self, cell: str) -> Names:
        if is_bye(cell) or kind_of(cell) == "date":
            return ()
        if kind_of(cell) in ("number", "result") and self._layout.roles["side"][0].holds("text"):
            raise LeagueError(f"It has {quoted(cell)} in place of a name.")
        return self._names(cell)

    def _placed(self, entry: SideEntry, place: int) -> list[SideEntry]:
        """Several known players in one place, among single names, shared it."""
        entry = entry._replace(place=entry.place or place)
        if len(self._layout.roles["side"]) == 1:
            return [entry._replace(names=(name,)) for name in entry.names]
        parts = line_ups.split(entry.label)
        if self._layout.separator or len(parts) == 1 or not all(map(self._stands_alone, parts)):
            return [entry]
        return [entry._replace(names=self._names(part)) for part in parts]

    def _stands_alone(self, name: str) -> bool:
        return any(search_key(name) in seat.values for seat in self._layout.roles["side"])

    def _decided(self, entries: list[SideEntry], row: list[str]) -> list[SideEntry]:
        said = self._winner_cell(row)
        if self._winner_apart and said:
            entries = [SideEntry(self._names(said)), *entries]
        is_a_player = any(name_key(said) == name_key(n) for entry in entries for n in entry.names)
        if not is_a_player and search_key(said) in self._seat_called:
            said = cell_at(row, self._seat_called[search_key(said)]) or said
        return self._with_winners(entries, said)


class PlayerColumnsReader(_GameRowsReader):
    def _prepare(self) -> None:
        super()._prepare()
        self._role = next(r for r in ("place", "points", "result") if r in self._layout.roles)
        self._totals: defaultdict[Names, float] = defaultdict(float)
        if self._role == "place":
            self._rows_read.notes.append("The figures are places, so 1 is the winner.")

    def _take(self, row: list[str], index: int) -> None:
        self._non_games.pass_over(row)
        if any(map(is_total, row)):
            raise NotAGame("total")
        cells = [(c.header.text, cell_at(row, c.position)) for c in self._layout.name_columns]
        entries = [
            read_entry(self._names(name), **{self._role: cell})
            for name, cell in cells
            if not figures.is_empty(cell)
        ]
        if entries and self._adds_up_those_above(entries, row):
            raise NotAGame("total")
        self._add(row, index, self._with_winners(entries, self._winner_cell(row)))
        for entry in entries:
            self._totals[entry.names] += entry.points or 0

    def _adds_up_those_above(self, entries: list[SideEntry], row: list[str]) -> bool:
        """A row of totals may have no label."""
        if len(self._drafts) < 2 or self._role != "points" or self._has_own_date(row):
            return False
        return all(abs(self._totals[e.names] - (e.points or 0)) < 1e-6 for e in entries)
