"""Which column plays which role, and the roles that the user gives."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from leaguemgr.importing.columns.line_ups import Separator
from leaguemgr.importing.columns.survey import Grid, Roles, SheetColumn, Sides
from leaguemgr.importing.options import GAME_ROLES, ROSTER_ROLES, GivenColumns, Options, Question
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import search_key
from leaguemgr.model.placings import MAX_SIDE_SIZE
from leaguemgr.model.wording import listing, quoted

_MOST_COLUMNS = {
    **dict.fromkeys(("first", "second", "winner", "loser"), MAX_SIDE_SIZE),
    "date": 3,
    "name": 2,
    "tags": 10,
}
_ANY_NUMBER_OF = ("result", "first_score", "second_score", "side", "game", "place", "points")
_FIGURE_ROLES = ("place", "points", "result")


class Shape(Enum):
    TWO_SIDES = auto()
    SIDE_COLUMNS = auto()  # or all the players in one cell
    PLAYER_COLUMNS = auto()
    PLAYER_ROWS = auto()


class Layout(NamedTuple):
    grid: Grid
    roles: Roles
    own_export: bool = False
    separator: Separator | None = None  # between the players in a cell

    @property
    def shape(self) -> Shape:
        roles = self.roles
        if "name" in roles:
            return Shape.PLAYER_ROWS
        if "side" in roles:
            return Shape.SIDE_COLUMNS
        unnamed_results = len(roles.get("result", ())) > 1 and not self.has_sides
        if "place" in roles or "points" in roles or (unnamed_results and self._are_outcomes()):
            return Shape.PLAYER_COLUMNS
        return Shape.TWO_SIDES

    @property
    def name_columns(self) -> list[SheetColumn]:
        """Of two sides, the first column of each. A column for a player has the name on top."""
        if self.shape == Shape.TWO_SIDES:
            return [side[0] for side in self.sides]
        return next(self.roles[r] for r in ("name", "side", *_FIGURE_ROLES) if r in self.roles)

    @property
    def winner_first(self) -> bool:
        """Whether two sides are "winner" and "loser"."""
        return "first" not in self.roles

    @property
    def has_sides(self) -> bool:
        return self.roles.keys() >= set(self._side_roles)

    @property
    def says_who_won(self) -> bool:
        return not self.roles.keys().isdisjoint({"winner", "loser"})

    @property
    def is_whole_game(self) -> bool:
        roles = self.roles.keys()
        if self.shape != Shape.TWO_SIDES:
            return not roles.isdisjoint({"winner", *_FIGURE_ROLES})
        scored = roles & {"result", "score"} or roles >= {"first_score", "second_score"}
        return self.has_sides and (self.says_who_won or bool(scored))

    @property
    def sides(self) -> Sides:
        first, second = self._side_roles
        return self.roles[first], self.roles[second]

    @property
    def sides_mean(self) -> str:
        """The value for the `sides` setting, as far as the headers show it."""
        if self.shape != Shape.TWO_SIDES:
            return "none"
        first, second = (side[0].header for side in self.sides)
        if first.means("white") and second.means("black"):
            return "white-black"
        if first.means("home") and second.means("away"):
            return "home-away"
        first_may_be_at_home = not (self.own_export or self.winner_first or first.side == 2)
        return "home-away" if "neutral" in self.roles and first_may_be_at_home else "none"

    @property
    def free(self) -> list[SheetColumn]:
        """The columns that have no role."""
        taken = set(self.positions(*self.roles))
        return [column for column in self.grid.columns if column.position not in taken]

    @property
    def role_at(self) -> dict[int, str]:
        return {c.position: role for role, columns in self.roles.items() for c in columns}

    def positions(self, *roles: str) -> list[int]:
        return [column.position for role in roles for column in self.roles.get(role, ())]

    def with_roles(self, found: Roles) -> "Layout":
        """A role that it already has stays as it is."""
        filled = {role: columns for role, columns in found.items() if columns}
        return self._replace(roles=filled | self.roles)

    def in_words(self) -> str:
        parts = sorted(self.roles.items(), key=lambda entry: entry[1][0].position)
        return ", ".join(f"{role}={'+'.join(c.label for c in columns)}" for role, columns in parts)

    def _are_outcomes(self) -> bool:
        return all(column.holds("text") for column in self.roles["result"])

    @property
    def _side_roles(self) -> tuple[str, str]:
        return ("winner", "loser") if self.winner_first else ("first", "second")


def as_given(roles: Roles) -> GivenColumns:
    return tuple((role, str(c.position + 1)) for role, columns in roles.items() for c in columns)


def given_roles(grid: Grid, options: Options) -> Roles:
    roles: Roles = {}
    known = ROSTER_ROLES if options.roster else GAME_ROLES
    for role, name in options.columns:
        role = "name" if options.roster and role == "first" else role
        if role not in known:
            raise LeagueError(
                f"There is no role {quoted(role)}. The roles are {listing(list(known))}."
            )
        column = _column_named(name, Layout(grid, roles))
        roles.setdefault(role, []).append(column)
        if role not in _ANY_NUMBER_OF and len(roles[role]) > _MOST_COLUMNS.get(role, 1):
            raise _badly_given(f"Too many columns are marked as {role}.")
    return roles


def _column_named(name: str, so_far: Layout) -> SheetColumn:
    columns = so_far.grid.columns
    titled = [c for c in columns if c.header.text and search_key(c.header.text) == search_key(name)]
    numbered = [column for column in columns if str(column.position + 1) == name.strip()]
    if not (numbered or titled):
        raise _badly_given(f"It has no column {quoted(name)}. {_described(columns)}")
    for column in numbered or titled:
        if column in so_far.free:
            return column
    raise _badly_given(f"The column {quoted(name)} is given twice.")


def _described(columns: Sequence[SheetColumn]) -> str:
    if titles := [quoted(column.header.text) for column in columns if column.header.text]:
        return f"Its headers are {listing(titles, most=20)}."
    return f"It has {len(columns)} columns and no header."


def _badly_given(doubt: str) -> Question:
    return Question("given_columns", doubt)
