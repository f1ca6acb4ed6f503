"""A row for each player in each game."""

from collections import Counter
from itertools import pairwise

from leaguemgr.importing.columns.cells import is_flag
from leaguemgr.importing.columns.layout import Layout
from leaguemgr.importing.columns.many_sides import figures, titles
from leaguemgr.importing.columns.sides import is_about_people, share_names
from leaguemgr.importing.columns.survey import ROWS_AT_EACH_END, Roles, SheetColumn

_Columns = list[SheetColumn]


def find_name(layout: Layout) -> _Columns:
    """The one column of players, if its rows belong to games and not to a roster or standings."""
    texts = [c for c in layout.free if c.holds("text") and not figures.holds_points(c)]
    texts = [column for column in texts if not column.header.means("winner")]
    players = [c for c in texts if c.header.means("player") or titles.says(c, "player")]
    players = [column for column in players if not titles.says(column, "game")]
    names = players or [column for column in texts if column.header.means("team")]
    if len(names) != 1 or names[0].header.markers or names[0].header.owner:
        return []
    (name,) = names
    for other in texts:
        is_a_side = is_about_people(other.header) and (other.header.owner or other.header.markers)
        if other is not name and (is_a_side or share_names(name, other)):
            return []
    found = layout.with_roles({"name": names})
    return names if _fall_into_games(found.with_roles(find_outcome(found))) else []


def find_outcome(layout: Layout) -> Roles:
    free = layout.free
    places = [c for c in free if titles.says(c, "place") and figures.holds_places(c)]
    results = [c for c in free if c.header.means("score", "winner") and figures.holds_outcomes(c)]
    winners = [c for c in free if c.header.means("winner") and _says_who_won(c)]
    points = [c for c in free if titles.says(c, "points") and figures.holds_points(c)]
    points = [column for column in points if column not in places and _is_a_players_own(column)]
    found = {
        "place": places if len(places) == 1 else [],
        "result": results[:1],
        "winner": [] if results else winners[:1],
        "points": points if len(points) == 1 else [],
    }
    free = [column for column in free if column not in places + results + winners + points]
    teams = [c for c in free if titles.says(c, "team") or _is_a_team(c)]
    games = [c for c in free if titles.says(c, "game") and c not in teams and _is_shared(c)]
    return found | {"team": teams[:1], "game": games}


def _is_a_team(column: SheetColumn) -> bool:
    return column.header.means("team") and not column.header.means("when")


def _is_a_players_own(column: SheetColumn) -> bool:
    """Unlike the time at which a game began."""
    return not column.header.means("when") or 2 * len(column.values) > column.filled


def _says_who_won(column: SheetColumn) -> bool:
    return column.holds("text") or all(map(is_flag, column.values))


def _is_shared(column: SheetColumn) -> bool:
    """By a game's rows, unlike each player's "Race" or their score in "Round 2"."""
    top = column.cells[:ROWS_AT_EACH_END]
    as_above = sum(cell in ("", above) for above, cell in pairwise(top))
    is_scattered = column.holds("number") and 2 * len(column.values) <= column.filled
    runs_on = 3 * as_above >= len(top) - 1 or is_scattered
    return runs_on and bool(column.filled) and not titles.number_in(column)


def _fall_into_games(layout: Layout) -> bool:
    name, roles = layout.roles["name"][0], layout.roles
    if not any(map(figures.holds_points, layout.free)) and not layout.is_whole_game:
        return False
    if not (keys := roles.get("date", []) + roles.get("game", [])):
        return "place" in roles and 3 * len(name.values) <= 2 * name.filled
    rows, latest = Counter[tuple[str, ...]](), ("",)
    for cells in zip(*(column.cells for column in keys), strict=True):
        latest = cells if any(cells) else latest
        rows[latest] += 1
    together = sum(size for size in rows.values() if size > 1)
    # The sample of a long file seldom has two rows of one game.
    return 2 * together > len(name.cells) or 4 * len(name.values) < name.filled
