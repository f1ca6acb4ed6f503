"""A row for each game, and a column for each player, whose name is its title."""

from itertools import pairwise

from leaguemgr.importing.columns.cells import is_total, kind_of
from leaguemgr.importing.columns.layout import Layout
from leaguemgr.importing.columns.many_sides import figures, titles
from leaguemgr.importing.columns.survey import Roles, SheetColumn

_Columns = list[SheetColumn]
_NOT_NAMES = ("score", "points", "games", "sets", "set", "player", "when", "day", "month", "year")
_TELLING_ROWS = 3


def find_players(layout: Layout) -> Roles:
    free = [column for column in layout.free if column.filled]
    scored = [c for c in free if figures.holds_points(c) or figures.holds_places(c)]
    role, players = "points", _players(scored)
    if not players:
        role, players = "result", _players(list(filter(figures.holds_outcomes, free)))
    others = [column for column in free if column not in players]
    if len(players) < (2 if "date" in layout.roles else 3) or any(map(_may_name_players, others)):
        return {}
    if role == "points" and _hold_places(players):
        role = "place"
    winners = [c for c in others if c.header.means("winner") and c.holds("text")]
    games = [c for c in others if titles.says(c, "game") and c.holds("text")]
    return {role: players, "winner": winners[:1] if role == "points" else [], "game": games[:1]}


def figures_by_row(columns: _Columns) -> list[list[float]]:
    rows = zip(*(map(figures.points_of, column.cells) for column in columns), strict=True)
    return [[figure for figure in row if figure is not None] for row in rows]


def _players(columns: _Columns) -> _Columns:
    """From the first title that must be a name to the last. Between them, Hall is a name too."""
    columns = [column for column in columns if column.header.text]
    named = [at for at, column in enumerate(columns) if _is_a_name(column)]
    players = columns[named[0] : named[-1] + 1] if named else []
    if 2 * sum(column.header.understood for column in players) >= len(players):
        return []
    if len(players) < 3:
        return players
    if _counts_games(players[0]) and not _hold_places(players):
        del players[0]
    return players[:-1] if _adds_up_the_rest(players) else players


def _is_a_name(column: SheetColumn) -> bool:
    header = column.header
    is_a_word = header.understood and (header.is_decoy or header.mentions(*_NOT_NAMES))
    is_a_word |= titles.is_only(column, "game", "golf", "points", "place", "detail")
    return kind_of(header.text) == "text" and not (is_a_word or is_total(header.text))


def _may_name_players(column: SheetColumn) -> bool:
    header = column.header
    is_known = header.is_decoy or header.means("winner", "remark", "list", "rated", "unrated")
    is_known |= any(titles.says(column, meaning) for meaning in ("game", "detail"))
    return column.holds("text") and not (is_known or header.means("day", "when"))


def _hold_places(players: _Columns) -> bool:
    if not all(map(figures.holds_points, players)):
        return True  # such as "2nd"
    rows = list(filter(None, figures_by_row(players)))
    ranked = sum(min(row) == 1 and max(row) <= len(row) for row in rows)
    return 4 * ranked >= 3 * len(rows)


def _counts_games(column: SheetColumn) -> bool:
    numbers = [row[0] for row in figures_by_row([column]) if row]
    steps = [later - earlier for earlier, later in pairwise(numbers) if later != 1]
    return len(numbers) >= _TELLING_ROWS and bool(steps) and all(step == 1 for step in steps)


def _adds_up_the_rest(players: _Columns) -> bool:
    totals, rows = figures_by_row(players[-1:]), figures_by_row(players[:-1])
    sums = [abs(sum(total) - sum(row)) < 1e-6 for total, row in zip(totals, rows, strict=True)]
    return len(players) > 2 and len(rows) >= _TELLING_ROWS and all(sums) and any(totals)
