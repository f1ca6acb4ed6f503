"""What the columns of such games leave open."""

from itertools import pairwise

from leaguemgr.importing.columns.layout import Layout, Shape, as_given
from leaguemgr.importing.columns.many_sides import figures, side_columns, titles
from leaguemgr.importing.columns.many_sides.player_columns import figures_by_row
from leaguemgr.importing.columns.survey import Roles, SheetColumn, labels
from leaguemgr.importing.options import Answer, Options, Question

_ROLES_OF = {
    Shape.SIDE_COLUMNS: {"side", "place", "points", "winner"},
    Shape.PLAYER_ROWS: {"name", "team", "place", "points", "winner", "result"},
    Shape.PLAYER_COLUMNS: {"place", "points", "winner", "result"},
}
_OF_TWO_SIDES = {"first", "second", "loser", "first_score", "second_score", "score"}
_TELLING_ROWS = 6
_RATINGS, _RATING_STEP = (700, 3000), 150


def check(layout: Layout, options: Options) -> None:
    """Raise unless the roles describe a game beyond doubt."""
    _check_roles(layout)
    is_guessed = not options.has_roles
    if layout.shape == Shape.SIDE_COLUMNS:
        _check_sides(layout, is_guessed=is_guessed)
    elif layout.shape == Shape.PLAYER_ROWS:
        _check_player_rows(layout)
    else:
        _check_player_columns(layout, is_guessed=is_guessed)


def check_not_four_sides(layout: Layout) -> None:
    """Players 1 to 4 and a single winner's name may be doubles, or a game for four."""
    seats = [column for side in layout.sides for column in side]
    winner = [] if layout.winner_first else layout.roles.get("winner", [])
    if len(seats) != 4 or layout.positions("result", "first_score") or not winner:
        return
    if len(titles.families(seats)) == 1 and side_columns.names_one_of(winner[0], seats):
        others = {role: c for role, c in layout.roles.items() if role not in ("first", "second")}
        doubt = (
            f"{labels(winner)} names one player, so it isn't clear whether the four played "
            "each for themselves or as two pairs."
        )
        answers = _using("Each for themselves", {"side": seats} | others)
        raise Question("columns", doubt, answers=[answers, _using("Two pairs", layout.roles)])


def _check_roles(layout: Layout) -> None:
    own = _ROLES_OF[layout.shape]
    foreign = _OF_TWO_SIDES.union(*_ROLES_OF.values()) - own
    if stray := [role for role in layout.roles if role in foreign]:
        beside = next(role for role in ("name", "side", *sorted(own)) if role in layout.roles)
        doubt = (
            f"{labels(layout.roles[stray[0]])} can't have the role {stray[0]} while "
            f"{labels(layout.roles[beside][:1])} has the role {beside}."
        )
        raise Question("given_columns", doubt)


def _check_sides(layout: Layout, *, is_guessed: bool) -> None:
    seats = layout.roles["side"]
    for role in ("place", "points"):
        if len(layout.positions(role)) not in (0, len(seats)):
            doubt = f"Each side needs a column for its {role}, if any has one."
            raise Question("columns", doubt, ("side", role))
    if len(layout.positions("winner")) > 1:
        raise Question("columns", "Only one column can name the winner.", ("winner",))
    if is_guessed and not (layout.is_whole_game or side_columns.are_in_finishing_order(seats)):
        doubt = f"It isn't clear how the players in {labels(seats)} finished."
        in_order = _using("In the order written", layout.roles)
        raise Question("columns", doubt, ("side", "points"), answers=[in_order])


def _check_player_rows(layout: Layout) -> None:
    for role in ("team", "place", "points", "winner", "result"):
        if len(layout.positions(role)) > 1:
            doubt = f"With a row for each player, only one column can have the role {role}."
            raise Question("given_columns", doubt)
    if not layout.is_whole_game:
        doubt = "It has a row for each player, but it isn't clear which column decides the game."
        numbers = [c for c in layout.free if figures.holds_points(c) and titles.says(c, "points")]
        answers = [_using(f"By {labels([c])}", layout.roles | {"points": [c]}) for c in numbers[:3]]
        raise Question("columns", doubt, ("name", "game", "place"), answers=answers)


def _check_player_columns(layout: Layout, *, is_guessed: bool) -> None:
    players = layout.name_columns
    kinds = layout.roles.keys() & {"place", "points", "result"}
    if len(players) < 2 or len(kinds) > 1 or not all(column.header.text for column in players):
        doubt = "It isn't clear which columns name the players."
        raise Question("columns", doubt, ("name", "game", "place"))
    if is_guessed and "points" in layout.roles and _are_standings(players):
        doubt = f"{labels(players)} seem to hold running totals or ratings, not each game's points."
        raise Question("columns", doubt, answers=[_using("They are points", layout.roles)])


def _are_standings(players: list[SheetColumn]) -> bool:
    series = [[row[0] for row in figures_by_row([column]) if row] for column in players]
    steps = [later - earlier for each in series for earlier, later in pairwise(each)]
    if not steps:
        return False
    in_range = all(_RATINGS[0] < figure < _RATINGS[1] for each in series for figure in each)
    only_rise = len(steps) >= _TELLING_ROWS and min(steps) >= 0 < max(steps)
    return only_rise or (in_range and max(map(abs, steps)) < _RATING_STEP)


def _using(label: str, roles: Roles) -> Answer:
    return Answer(label, "columns", as_given(roles))
