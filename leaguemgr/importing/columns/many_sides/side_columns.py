"""A row for each game, with a column for each side or all the players in one cell."""

from collections.abc import Callable, Sequence

from leaguemgr.importing.columns import line_ups, sides
from leaguemgr.importing.columns.layout import Layout
from leaguemgr.importing.columns.many_sides import figures, titles
from leaguemgr.importing.columns.survey import Roles, SheetColumn
from leaguemgr.model.names import search_key

_Columns = list[SheetColumn]


def find_sides(free: _Columns) -> _Columns:
    """Nothing where the columns are those of two sides."""
    named = [column for column in free if _may_name_players(column)]
    if found := _in_finishing_order(named) or _beaten(named) or _in_one_cell(named):
        return found
    seats = _seats([column for column in named if not column.header.means("winner")])
    rest = [column for column in free if column not in seats]
    may_be_pairs = len(seats) == 4 and not titles.seat_in(seats[0])
    if may_be_pairs and not (_figures(seats, rest) or _vary_in_number(seats, rest)):
        return []
    return seats


def find_outcome(layout: Layout) -> Roles:
    seats, free = layout.roles["side"], layout.free
    games = [c for c in free if titles.says(c, "game") and c.holds("text")]
    found = _figures(seats, free) | {"winner": _winners(seats, free)[:1]}
    return found | {"game": [c for c in games if c not in found["winner"]][:1]}


def are_in_finishing_order(seats: _Columns) -> bool:
    if len(seats) == 1:
        return titles.says(seats[0], "order")
    places = list(map(titles.place_in, seats))
    places[-1] = len(seats) if titles.says(seats[-1], "last") else places[-1]
    return places == list(range(1, len(seats) + 1))


def leave_out_the_winner(seats: _Columns) -> bool:
    return all(c.header.means("loser", "other") or titles.says(c, "others") for c in seats)


def names_one_of(column: SheetColumn, seats: _Columns) -> bool:
    """In most rows."""
    rows = zip(column.cells, *(seat.cells for seat in seats), strict=True)
    named = sum(bool(own) and search_key(own) in map(search_key, row) for own, *row in rows)
    return 2 * named > column.filled


def _may_name_players(column: SheetColumn) -> bool:
    header = column.header
    if not header.text or (header.is_decoy and not titles.place_in(column)):
        return False
    has_words = any(sum(map(str.isalpha, cell)) > 1 or cell.isalpha() for cell in column.cells)
    is_text = column.holds("text") and has_words and not figures.holds_points(column)
    return is_text or not (column.filled or _is_about_figures(column))


def _is_about_figures(column: SheetColumn) -> bool:
    return titles.says(column, "points") or column.header.mentions("score")


def _in_finishing_order(named: _Columns) -> _Columns:
    placed = sorted(filter(titles.place_in, named), key=titles.place_in)
    placed += [column for column in named if titles.says(column, "last")][:1]
    return placed if len(placed) > 2 and are_in_finishing_order(placed) else []


def _beaten(named: _Columns) -> _Columns:
    """Several losers beside one winner."""
    winners = [column for column in named if column.header.means("winner")]
    if len(winners) != 1 or line_ups.holds_several(winners[0], 2):
        return []
    others = [c for c in named if c not in winners and c.header.means("player", "team", "partner")]
    losers = [column for column in named if leave_out_the_winner([column])]
    if any(column not in losers for column in others):
        return []
    several = len(losers) > 1 or any(map(line_ups.lists_players, losers))
    return losers if several else []


def _in_one_cell(named: _Columns) -> _Columns:
    """Such as "Players", beside no other side."""
    people = [c for c in named if c.filled and not c.header.means("winner")]
    people = [c for c in people if sides.is_about_people(c.header) or line_ups.lists_players(c)]
    if len(people) != 1 or not line_ups.lists_players(people[0]):
        return []
    header = people[0].header
    return people if header.means("player") or titles.says(people[0], "order") else []


def _seats(named: _Columns) -> _Columns:
    """Three or more columns with like titles, unless they are only one of two teams."""
    seated = list(filter(titles.seat_in, named))
    one_of_each = len(set(map(titles.seat_in, seated))) == len(seated)
    groups = [*titles.families(named), seated if one_of_each else []]
    groups = [group for group in groups if len(group) > 2 and _name_people(group)]
    if not groups:
        return []
    seats = max(groups, key=lambda group: sides.is_about_people(group[0].header))
    others = [column for column in named if column not in seats and column.filled]
    rivals = [c for c in others if c.header.owner or any(sides.share_names(c, s) for s in seats)]
    is_a_team = seats[0].header.owner and not all(map(titles.seat_in, seats))
    if is_a_team or any(not names_one_of(column, seats) for column in rivals):
        return []
    return seats


def _name_people(group: _Columns) -> bool:
    if sum(bool(column.filled) for column in group) < 2 or figures.holds_outcomes(group[0]):
        return False
    is_titled_so = sides.is_about_people(group[0].header) and titles.stem(group[0])
    is_titled_so = is_titled_so or titles.seat_in(group[0])
    return bool(is_titled_so) or any(sides.share_names(group[0], other) for other in group[1:])


def _vary_in_number(seats: _Columns, rest: _Columns) -> bool:
    """Whether one player wins, and the last seats are often empty, as they aren't in doubles."""
    rows = zip(*(seat.cells for seat in seats), strict=True)
    short = sum(bool(row[0] and row[1]) and figures.is_empty(row[-1]) for row in rows)
    has_a_winner = any(names_one_of(column, seats) for column in _winners(seats, rest))
    return has_a_winner and 10 * short > len(seats[0].cells)


def _winners(seats: _Columns, free: _Columns) -> _Columns:
    headed = [c for c in free if c.header.means("winner") and not _is_about_figures(c)]
    untitled = [] if seats[0].header.understood else free
    results = [column for column in free if column.header.means("score")]
    return headed or [c for c in results + untitled if c.holds("text") and names_one_of(c, seats)]


def _figures(seats: _Columns, free: _Columns) -> Roles:
    """A column of places or of points for each side."""
    if len(seats) == 1:
        lists = [c for c in free if line_ups.holds_several(c, 2)]
        return {r: [c for c in lists if titles.says(c, r)][:1] for r in ("place", "points")}
    groups = [*titles.families(free), *_by_seat(seats, free)]
    groups = [group for group in groups if len(group) == len(seats)]
    places = _only(groups, lambda c: titles.says(c, "place") and figures.holds_places(c))
    groups = [group for group in groups if group != places and figures.holds_points(group[0])]
    points = _only(groups, lambda column: titles.says(column, "points"))
    if not (places or points or seats[0].header.understood):
        points = _only(groups, lambda column: not column.header.is_decoy)
    return {role: found for role, found in (("place", places), ("points", points)) if found}


def _by_seat(seats: _Columns, free: _Columns) -> list[_Columns]:
    scores = {titles.seat_in(c): c for c in free if titles.says(c, "points")}
    return [[scores[seat] for seat in map(titles.seat_in, seats) if seat and seat in scores]]


def _only(groups: Sequence[_Columns], fits: Callable[[SheetColumn], bool]) -> _Columns:
    fitting = [group for group in groups if fits(group[0])]
    return fitting[0] if len(fitting) == 1 else []
