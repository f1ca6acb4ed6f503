"""A row for each player, and which of those rows make up a game."""

from collections.abc import Callable, Iterator
from datetime import date
from typing import NamedTuple

from leaguemgr.importing.columns import line_ups
from leaguemgr.importing.columns.cells import is_total, is_wide, kind_of
from leaguemgr.importing.columns.many_sides import figures
from leaguemgr.importing.columns.vocabulary import cell_is
from leaguemgr.importing.formats.sheet import Cells, cell_at
from leaguemgr.importing.rows.many_sides.entries import GameDraft, SideEntry, read_entry
from leaguemgr.importing.rows.many_sides.reader import ManySidesReader
from leaguemgr.importing.rows.non_games import NotAGame
from leaguemgr.importing.rows.records import Names
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import name_key

_ROLES = ("name", "place", "points", "result", "team", "winner")


class _Line(NamedTuple):
    at: int
    row: list[str]
    day: date | None
    when: Cells  # as written, perhaps with a time
    game: Cells
    entry: SideEntry
    fault: str  # one faulty row keeps its whole game out


_Lines = list[_Line]


class PlayerRowsReader(ManySidesReader):
    def _prepare(self) -> None:
        super()._prepare()
        self._lines: _Lines = []
        self._at = {role: self._layout.positions(role) for role in _ROLES}
        games = self._layout.roles.get("game", ())
        self._is_numbered = any(any(map(str.isdigit, "".join(c.values))) for c in games)
        self._game_written_once = any(4 * c.kinds["blank"] > len(c.cells) for c in games)

    def _fitted(self, row: list[str]) -> list[str]:
        """A row that is too long is refused later, with the rest of its game."""
        return self._padded(row)

    def _take(self, row: list[str], index: int) -> None:
        name, place, points, result = (self._cell(row, role) for role in _ROLES[:4])
        if name not in self._known or not is_wide(row):
            self._pass_over(row, name, (place, points, result))
        if any(cell_is("absent", cell) for cell in (place, points, result) if cell):
            raise NotAGame("absent player")
        try:
            super()._fitted(row)
            entry = read_entry(self._player(name), place, points, result)
            self._add(
                row, index, entry._replace(team=name_key(self._cell(row, "team")).rstrip(".")), ""
            )
        except LeagueError as error:
            self._add(row, index, SideEntry(()), str(error))

    def _pass_over(self, row: list[str], name: str, finish: Cells) -> None:
        self._non_games.pass_over(row)
        if is_total(name):
            raise NotAGame("total")
        # Where only the winner is marked, a loser's row may have nothing but the name.
        is_marked = self._layout.roles.keys() & {"winner", "team"} or name in self._known
        may_be_a_player = kind_of(name) == "text" and (is_marked or is_wide(row))
        if all(map(figures.is_empty, finish)) and not may_be_a_player:
            raise NotAGame("title")

    def _cell(self, row: list[str], role: str) -> str:
        positions = self._at[role]
        return " ".join(cell_at(row, at) for at in positions).strip() if positions else ""

    def _player(self, cell: str) -> Names:
        if kind_of(cell) == "blank" or not (names := self._names(cell)):
            raise LeagueError("A player's name is missing.")
        return names

    def _add(self, row: list[str], index: int, entry: SideEntry, fault: str) -> None:
        """What is written only in a game's first row, or a team's, holds for those below it."""
        above = self._lines[-1] if self._lines else None
        when, game = self._date_cells(row), tuple(map(name_key, self._game_cells(row)))
        try:
            day = self._dates.date_of_game(when)
        except LeagueError as error:
            day, fault = None, fault or str(error)
        if above and not any(when):
            when = above.when
        if above and self._game_written_once and above.when == when and not all(game):
            game = tuple(own or other for own, other in zip(game, above.game, strict=True))
        if above and (above.when, above.game) == (when, game) and entry.is_blank and not entry.team:
            entry = entry._replace(team=above.entry.team)
        self._lines.append(_Line(index, row, day, when, game, entry, fault))

    def _drafted(self) -> list[GameDraft]:
        games = [game for lines in self._alike() for game in self._parted_into_games(lines)]
        drafts = []
        for lines in sorted(games, key=lambda lines: lines[0].at):
            first = lines[0]
            self._rows_read.further_rows[self._sheet.name, first.at] = [e.at for e in lines[1:]]
            try:
                entries = self._with_winners(lines)
                flags = self._flags(self._flag_cells(first.row))
                drafts.append(
                    GameDraft(first.at, first.day, flags, self._title(first.row), entries)
                )
            except LeagueError as reason:
                self._set_aside(first.at, reason)
        return drafts

    def _alike(self) -> list[_Lines]:
        """The rows with one date and game. A lone row goes with its neighbour if it may belong."""
        groups: dict[tuple[date | None, Cells], _Lines] = {}
        for line in self._lines:
            groups.setdefault((line.day, line.game), []).append(line)
        for at, line in enumerate(self._lines):
            own = groups[line.day, line.game]
            if len(own) == 1 and (self._is_numbered or line.fault):
                beside = (groups[e.day, e.game] for e in self._lines[max(at - 1, 0) : at + 2])
                if game := next((each for each in beside if _may_lack(each, line)), None):
                    game.append(own.pop())
        return [sorted(lines, key=lambda line: line.at) for lines in groups.values() if lines]

    def _parted_into_games(self, lines: _Lines) -> list[_Lines]:
        """Without a number for each game, one night's games can run together."""
        has_repeats = len({line.entry.names for line in lines}) < len(lines)
        if self._is_numbered and not has_repeats:
            return [lines]
        for begins_anew, shortest in ((_after_a_gap, 2), (_at_first_place, 3 - has_repeats)):
            games = list(_runs(lines, begins_anew))
            if len(games) > 1 and all(_is_whole(game, shortest) for game in games):
                return games
        return _among_the_same_players(lines)

    def _with_winners(self, lines: _Lines) -> list[SideEntry]:
        if faulty := next((line for line in lines if line.fault), None):
            raise LeagueError(faulty.fault)
        if len({line.day for line in lines}) > 1:
            raise LeagueError("The rows of this game have different dates.")
        if len({line.game for line in lines}) > 1:
            raise LeagueError("The rows of this game have different numbers.")
        cells = [self._cell(line.row, "winner") for line in lines]
        if not any(cells):
            return [line.entry for line in lines]
        named = {name_key(name) for cell in cells for name in (cell, *line_ups.split(cell))} - {""}
        return [
            line.entry._replace(outcome=_outcome(line.entry, cell, named))
            for line, cell in zip(lines, cells, strict=True)
        ]


def _outcome(entry: SideEntry, cell: str, named: set[str]) -> int:
    """By a tick in the player's own row, or by the name of the winning player or team."""
    if cell_is("yes", cell) or not named.isdisjoint([entry.team, *map(name_key, entry.names)]):
        return figures.WON
    return figures.outcome_of(cell) or figures.LOST


def _may_lack(game: _Lines, line: _Line) -> bool:
    """Whether the row could be one of that game's, with a slip in its date or its number."""
    alike = bool(game) and (game[0].day == line.day or game[0].game == line.game)
    return alike and all(each.entry.names != line.entry.names for each in game)


def _runs(lines: _Lines, begins_anew: Callable[[_Lines, _Line], bool]) -> Iterator[_Lines]:
    run = lines[:1]
    for line in lines[1:]:
        if begins_anew(run, line):
            yield run
            run = []
        run.append(line)
    yield run


def _after_a_gap(run: _Lines, line: _Line) -> bool:
    return line.at > run[-1].at + 1 or line.when != run[-1].when


def _at_first_place(run: _Lines, line: _Line) -> bool:
    return line.entry.place == 1 and (run[-1].entry.place or 0) > 1 and run[0].entry.place == 1


def _among_the_same_players(lines: _Lines) -> list[_Lines]:
    """Several games, if everybody is in each of them."""
    players = {line.entry.names for line in lines}
    games = [lines[at : at + len(players)] for at in range(0, len(lines), len(players))]
    fits = all(len(game) == len(players) and _is_whole(game, 2) for game in games)
    return games if fits else [lines]


def _is_whole(game: _Lines, shortest: int) -> bool:
    entries = [line.entry for line in game]
    sides = {entry.team or entry.names for entry in entries}
    each_once = len({entry.names for entry in entries}) == len(entries)
    return each_once and len(sides) > 1 and len(entries) >= shortest
