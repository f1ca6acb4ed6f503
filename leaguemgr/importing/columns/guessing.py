"""Finding the roles that the user didn't give."""

from collections.abc import Sequence

from leaguemgr.importing.columns import chosen, line_ups, outcomes, sides
from leaguemgr.importing.columns.cells import is_flag
from leaguemgr.importing.columns.layout import Layout, Shape, given_roles
from leaguemgr.importing.columns.many_sides import player_columns, player_rows, side_columns
from leaguemgr.importing.columns.sides_by_contents import by_contents
from leaguemgr.importing.columns.survey import Grid, Roles, SheetColumn
from leaguemgr.importing.columns.vocabulary import titles_a_competition
from leaguemgr.importing.options import FLAG_ROLES, Options
from leaguemgr.importing.rows import date_formats
from leaguemgr.model.names import search_key

_OWN_EXPORT = {"first", "first_partner", "second", "second_partner", "result", "score"}
_EXPORTED_ROLES = ("date", "first", "second", "result", "score", *FLAG_ROLES)
_SIDE_ROLES = ("first", "second", "winner", "loser")


def guess_layout(grid: Grid, options: Options) -> Layout:
    """As many roles as can be found, which may not be enough."""
    by_title = {search_key(column.header.text): column for column in grid.columns}
    given = Layout(grid, given_roles(grid, options), own_export=by_title.keys() >= _OWN_EXPORT)
    guessed = _with_guesses(given._replace(roles={}), by_title)
    if options.only_these_columns:
        return chosen.in_reading_order(given, guessed)
    if not given.roles or chosen.leaves_the_game(given, guessed):
        return given.with_roles(guessed.roles)
    return _with_guesses(given, by_title)


def with_separator(layout: Layout, options: Options) -> Layout:
    """Of a layout that has its sides. Asks if their cells may hold several players."""
    if layout.own_export or layout.shape == Shape.PLAYER_COLUMNS:
        return layout
    columns = layout.name_columns
    if layout.shape == Shape.SIDE_COLUMNS and len(columns) == 1:
        return layout._replace(separator=line_ups.separator_in(columns))
    if layout.shape == Shape.TWO_SIDES and max(map(len, layout.sides)) > 1:
        return layout
    return layout._replace(separator=line_ups.find_separator(columns, options.line_ups))


def _with_guesses(layout: Layout, by_title: dict[str, SheetColumn]) -> Layout:
    if layout.own_export and not layout.roles:
        return layout.with_roles(_exported_roles(by_title))
    layout = layout.with_roles({"date": _date_columns(layout.free)})
    layout = _with_game(layout)
    for role in FLAG_ROLES:
        layout = layout.with_roles({role: _marking(role, layout.free)})
    return layout


def _exported_roles(by_title: dict[str, SheetColumn]) -> Roles:
    roles = {role: [by_title[role]] for role in _EXPORTED_ROLES if role in by_title}
    for side in ("first", "second"):
        roles[side].append(by_title[f"{side}_partner"])
    return roles


def _with_game(layout: Layout) -> Layout:
    is_open = layout.roles.keys().isdisjoint({*_SIDE_ROLES, "side", "name", "first_score"})
    if is_open and len(layout.positions("place", "points", "result")) < 2:
        seats = side_columns.find_sides(layout.free)
        layout = layout.with_roles(
            {"side": seats} if seats else {"name": player_rows.find_name(layout)}
        )
    match layout.shape:
        case Shape.SIDE_COLUMNS:
            return layout.with_roles(side_columns.find_outcome(layout))
        case Shape.PLAYER_ROWS:
            return layout.with_roles(player_rows.find_outcome(layout))
        case Shape.TWO_SIDES if not layout.is_whole_game:
            layout = _with_two_sides(layout)
    if is_open and layout.roles.keys() <= {"date", "list", "competition"}:
        return layout.with_roles(player_columns.find_players(layout))
    return layout


def _with_two_sides(layout: Layout) -> Layout:
    if not layout.has_sides:
        layout = layout.with_roles(_missing_sides(layout))
    return layout.with_roles(outcomes.find_outcome(layout)) if layout.has_sides else layout


def _missing_sides(layout: Layout) -> Roles:
    # A side that was given is put back among the others, so that its counterpart can be found.
    given = [column for role in _SIDE_ROLES for column in layout.roles.get(role, ())]
    pool = sorted(layout.free + given, key=lambda column: column.position)
    found = sides.by_headers(pool)
    if not found and (given or _may_hold_games(layout)):
        found = by_contents(pool)
    left = [side for side in found.values() if not any(column in given for column in side)]
    wanted = [role for role in found if role not in layout.roles]
    return dict(zip(wanted, left, strict=True)) if len(left) == len(wanted) else {}


def _may_hold_games(layout: Layout) -> bool:
    """Unlike a roster or standings, which can also have two columns of names."""
    if "date" in layout.roles or any(column.holds("result") for column in layout.free):
        return True
    # Those name each player once.
    return all(column.has_repeats for column in layout.free if column.holds("text"))


def _date_columns(free: Sequence[SheetColumn]) -> list[SheetColumn]:
    free = [column for column in free if not column.header.is_decoy]
    dated = [column for column in free if _holds_dates(column)]
    # A form's timestamp is when the game was reported, so it comes last.
    for meanings in (["date"], ["when", "day"], ["timestamp"]):
        if headed := [column for column in dated if column.header.means(*meanings)]:
            return headed[:1]
    parts = [[c for c in free if c.header.meanings == {part}] for part in ("year", "month", "day")]
    if all(parts):
        return [part[0] for part in parts]
    if unheaded := [c for c in free if c.holds("date") and not c.header.means("score")]:
        return unheaded if len(unheaded) == 1 else []
    return [column for column in free if column.header.means("date")][:1]


def _holds_dates(column: SheetColumn) -> bool:
    cells = [cell for cell in column.cells if cell]
    return 2 * sum(bool(date_formats.written(cell, counts=True)) for cell in cells) > len(cells)


def _marking(role: str, free: Sequence[SheetColumn]) -> list[SheetColumn]:
    if role == "competition":
        return list(filter(_names_competitions, free))[:1]
    for column in free:
        if column.header.means(role) and _can_mark(role, column):
            return [column]
    return [column for column in free if role == "forfeit" and column.header.means("remark")][:1]


def _names_competitions(column: SheetColumn) -> bool:
    """Not one that numbers the events, or ticks the cup games."""
    is_titled = titles_a_competition(column.header)
    return is_titled and column.holds("text") and not all(map(is_flag, column.values))


def _can_mark(role: str, column: SheetColumn) -> bool:
    return column.holds("text") if role == "list" else all(map(is_flag, column.values))
