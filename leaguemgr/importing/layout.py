"""Which column plays which role: as the user says, and beyond that as the sheet shows."""

from collections.abc import Sequence
from typing import NamedTuple

from leaguemgr.importing import dates, outcomes, sides
from leaguemgr.importing.columns import Column, Grid
from leaguemgr.importing.options import GAME_ROLES, ROSTER_ROLES, Options, Question
from leaguemgr.importing.outcomes import Roles
from leaguemgr.importing.words import cell_is
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import search_key
from leaguemgr.model.wording import listing, quoted

_OWN_EXPORT = {"first", "first_partner", "second", "second_partner", "result", "score"}
_MOST_COLUMNS = {"first": 2, "second": 2, "winner": 2, "loser": 2, "date": 3, "name": 2}
_ANY_NUMBER_OF = ("result", "first_score", "second_score")
_NAME_THEM = (
    "Name the columns with --column, such as --column first=2 --column second=3 --column result=4."
)


class Layout(NamedTuple):
    grid: Grid
    roles: Roles
    own_export: bool = False

    @property
    def winner_first(self) -> bool:
        """Whether the sides are "winner" and "loser"."""
        return "first" not in self.roles

    @property
    def sides(self) -> sides.Sides:
        first, second = ("winner", "loser") if self.winner_first else ("first", "second")
        return self.roles[first], self.roles[second]

    @property
    def sides_mean(self) -> str:
        """The value for the `sides` setting, as far as the headers show it."""
        first, second = (side[0].header for side in self.sides)
        if first.means("white") and second.means("black"):
            return "white-black"
        marked = "neutral" in self.roles and not (
            self.own_export or self.winner_first or first.side == 2
        )
        return "home-away" if marked or (first.means("home") and second.means("away")) else "none"

    def in_words(self) -> str:
        parts = sorted(self.roles.items(), key=lambda entry: entry[1][0].position)
        return ", ".join(f"{role}={'+'.join(c.label for c in columns)}" for role, columns in parts)


def guess_roles(grid: Grid, options: Options) -> Layout:
    """As many roles as can be found. `check` says whether they are enough."""
    roles = given_roles(grid, options)
    by_title = {search_key(column.header.text): column for column in grid.columns}
    own_export = by_title.keys() >= _OWN_EXPORT
    if options.only_these_columns:
        return Layout(grid, roles, own_export)
    if own_export and not roles:
        roles = {role: [by_title[role]] for role in GAME_ROLES if role in by_title}
        for side in ("first", "second"):
            roles[side].append(by_title[f"{side}_partner"])
        return Layout(grid, roles, own_export)

    def free() -> list[Column]:
        taken = {column.position for columns in roles.values() for column in columns}
        return [column for column in grid.columns if column.position not in taken]

    if "date" not in roles and (found := _date_columns(free())):
        roles["date"] = found
    if not _is_whole_game(roles):
        _find_sides(roles, free())
        if _has_sides(roles):
            layout = Layout(grid, roles)
            found_outcome = outcomes.find_outcome(
                free(), layout.sides, winner_known="winner" in roles
            )
            roles |= {role: columns for role, columns in found_outcome.items() if role not in roles}
    for role in ("list", "neutral", "rated", "unrated", "draw", "forfeit"):
        if role not in roles and (found := _marking(role, free())):
            roles[role] = found
    return Layout(grid, roles, own_export)


def given_roles(grid: Grid, options: Options) -> Roles:
    roles: Roles = {}
    known = ROSTER_ROLES if options.roster else GAME_ROLES
    for role, name in options.columns:
        role = "name" if options.roster and role == "first" else role
        if role not in known:
            raise LeagueError(
                f"There is no role {quoted(role)}. The roles are {listing(list(known))}."
            )
        taken = [column for columns in roles.values() for column in columns]
        column = _column_named(name, grid.columns, taken)
        roles.setdefault(role, []).append(column)
        if role not in _ANY_NUMBER_OF and len(roles[role]) > _MOST_COLUMNS.get(role, 1):
            raise Question("columns", f"Too many columns are marked as {role}.", "Check --column.")
    return roles


def check(layout: Layout, options: Options) -> None:
    """Raise unless the roles describe a game beyond doubt."""
    roles, columns = layout.roles, layout.grid.columns
    if not _has_sides(roles):
        raise _no_games(columns)
    if not _is_whole_game(roles):
        raise Question("columns", "It isn't clear which columns give the result.", _NAME_THEM)
    if len(roles.get("first_score", ())) != len(roles.get("second_score", ())):
        raise Question("columns", "Each side needs as many score columns as the other.", _NAME_THEM)
    if (
        "date" not in roles
        and not options.day
        and len(dated := [c for c in columns if c.holds("date")]) > 1
    ):
        doubt = f"The date could be {listing([quoted(c.label) for c in dated], last='or')}."
        raise Question("columns", doubt, "Say which with --column date=COLUMN.")
    (first, *_), (second, *_) = layout.sides
    scores = roles.get("result") or roles.get("first_score")
    by_place = scores and not scores[0].header.side and "winner" not in roles
    if (
        by_place
        and first.header.means("home")
        and second.position < first.position
        and not options.columns
    ):
        doubt = "The away side stands first, so it isn't clear whose score does."
        raise Question("columns", doubt, _NAME_THEM)


def _column_named(name: str, columns: Sequence[Column], taken: Sequence[Column]) -> Column:
    titled = [c for c in columns if c.header.text and search_key(c.header.text) == search_key(name)]
    numbered = [column for column in columns if str(column.position + 1) == name.strip()]
    for column in numbered or titled:
        if column not in taken:
            return column
    if numbered or titled:
        raise Question("columns", f"The column {quoted(name)} is given twice.", "Check --column.")
    titles = listing(
        [quoted(column.header.text) for column in columns if column.header.text], most=20
    )
    has = (
        f"Its headers are {titles}." if titles else f"It has {len(columns)} columns and no header."
    )
    raise Question("columns", f"It has no column {quoted(name)}. {has}", "Check --column.")


def _has_sides(roles: Roles) -> bool:
    return roles.keys() >= {"first", "second"} or (
        "first" not in roles and roles.keys() >= {"winner", "loser"}
    )


def _is_whole_game(roles: Roles) -> bool:
    decided = roles.keys() & {"winner", "result", "score"} or roles.keys() >= {
        "first_score",
        "second_score",
    }
    return _has_sides(roles) and bool(decided)


def _find_sides(roles: Roles, free: list[Column]) -> None:
    if _has_sides(roles):
        return
    # A side that was given is put back among the others, so that its counterpart can be found.
    given = [
        column for role in ("first", "second", "winner", "loser") for column in roles.get(role, ())
    ]
    pool = sorted(free + given, key=lambda column: column.position)
    found, names = sides.by_headers(pool), ("first", "second")
    if not found and (found := sides.winners_and_losers(pool)):
        names = "winner", "loser"
    if not found and ("date" in roles or given):
        found = sides.by_contents(
            [c for c in pool if not c.header.means("winner", "score", "remark")]
        )
    left = [side for side in found or () if not any(column in given for column in side)]
    wanted = [name for name in names if name not in roles]
    if len(left) == len(wanted):
        roles.update(zip(wanted, left, strict=True))


def _date_columns(free: Sequence[Column]) -> list[Column]:
    def dated(column: Column) -> bool:
        cells = [cell for cell in column.cells if cell]
        return 2 * sum(bool(dates.written(cell, counts=True)) for cell in cells) > len(cells)

    free = [column for column in free if not column.header.is_decoy]
    parts = [[c for c in free if c.header.meanings == {part}] for part in ("year", "month", "day")]
    headed = [column for column in free if column.header.means("date")]
    for found in (
        [column for column in headed if dated(column)][:1],
        [column for column in free if column.header.means("when", "day") and dated(column)][:1],
        [part[0] for part in parts if all(parts)],
        [column for column in free if column.holds("date") and not column.header.means("score")],
        headed[:1],
    ):
        if found:
            return found if len(found) == 1 or found[0].header.means("year") else []
    return []


def _marking(role: str, free: Sequence[Column]) -> list[Column]:
    for column in free:
        flags = all(cell_is("yes", v) or cell_is("no", v) for v in column.values)
        if column.header.means(role) and (column.holds("text") if role == "list" else flags):
            return [column]
    remarks = [column for column in free if role == "forfeit" and column.header.means("remark")]
    return remarks[:1]


def _no_games(columns: Sequence[Column]) -> LeagueError:
    named = [column for column in columns if column.holds("text")]
    titles = [search_key(column.header.text) for column in columns]
    across = [*titles, *(search_key(column.cells[0]) for column in columns if column.cells)]
    if any(len(column.values.intersection(across)) > 2 for column in named) or {
        "1",
        "2",
        "3",
    } <= set(titles):
        return LeagueError(
            "It looks like a crosstable, which doesn't say when each game was played. What is "
            "expected is a row for each game, with a date, the two sides and the result."
        )
    if (
        named
        and not any(column.holds("date", "result") for column in columns)
        and (
            len(named) == 1
            or any(c.header.meanings & {"given_name", "surname", "rating"} for c in columns)
        )
    ):
        doubt = "It looks like a list of players, not of games."
        return Question(
            "players", doubt, "Import it with --players, or name its columns with --column."
        )
    doubt = (
        "It isn't clear which columns name the two sides. What is expected is a row for each game, "
        "with a date, the two sides and the result."
    )
    return Question("columns", doubt, _NAME_THEM)
