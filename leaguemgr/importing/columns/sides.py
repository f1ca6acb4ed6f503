"""Finding the columns that name two sides by their headers, and comparing columns of names."""

from collections.abc import Callable, Sequence
from itertools import combinations

from leaguemgr.importing.columns.cells import is_padded_number
from leaguemgr.importing.columns.survey import Roles, SheetColumn, Sides
from leaguemgr.importing.columns.vocabulary import COLOURS, SIDE_WORDS, Header, marker_number

_ABOUT_PEOPLE = {*SIDE_WORDS, "player", "team", "partner", "position", "winner", "loser", "when"}
FEW_ROWS = 12  # too few to expect the same people on both sides


def by_headers(columns: Sequence[SheetColumn]) -> Roles:
    """The roles `first` and `second`, or `winner` and `loser`, or none."""
    for people in (_people(columns), _people(_logins(columns))):
        for roles, sides in (
            (("first", "second"), _rivals(people)),
            (("winner", "loser"), _winners_and_losers(people)),
        ):
            if sides:
                return dict(zip(roles, _with_merged_partners(sides, columns), strict=True))
    return {}


def names_a_side(column: SheetColumn, others: Sequence[SheetColumn]) -> bool:
    """Whether it picks one of two other columns, as a winner's column does."""
    return any(
        repeats_a_side(column, a, b)
        and (column.position > min(a.position, b.position) or len(column.cells) > FEW_ROWS)
        for a, b in combinations([other for other in others if other is not column], 2)
    )


def repeats_a_side(column: SheetColumn, a: SheetColumn, b: SheetColumn) -> bool:
    """In at least two rows of three."""
    rows = zip(column.cells, a.cells, b.cells, strict=True)
    repeats = sum(bool(own) and own in (x, y) and x != y for own, x, y in rows)
    return 3 * repeats >= 2 * len(column.cells) > 0


def share_names(a: SheetColumn, b: SheetColumn) -> bool:
    return 4 * len(a.values & b.values) >= min(len(a.values), len(b.values)) > 0


def untitled_neighbours(sides: Sides, columns: Sequence[SheetColumn]) -> list[SheetColumn]:
    """A column of text after each side's, as when one title is merged over a pair."""
    beside = [side[0].position + 1 for side in sides if len(side) == 1 and side[0].header.text]
    untitled = {c.position: c for c in columns if not c.header.text and c.holds("text")}
    found = [untitled[position] for position in beside if position in untitled]
    return found if len(found) == 2 else []


def split(columns: Sequence[SheetColumn], side_of: Callable[[SheetColumn], int]) -> Sides | None:
    """None unless each column is on side 1 or 2, and each side has one."""
    if set(map(side_of, columns)) != {1, 2}:
        return None
    return [c for c in columns if side_of(c) == 1], [c for c in columns if side_of(c) == 2]


def _people(columns: Sequence[SheetColumn]) -> list[SheetColumn]:
    headed = [column for column in columns if is_about_people(column.header)]
    if any(column.holds("text") and not column.header.means("winner") for column in headed):
        # Numbers are names only where there are no others: "Home" and "Away" may be the scores.
        return [
            c
            for c in headed
            if not c.holds("number", "date", "flag") or any(map(is_padded_number, c.values))
        ]
    return [column for column in headed if not column.holds("date", "flag")]


def is_about_people(header: Header) -> bool:
    only_a_time = header.means("when") and not header.means("team")  # "Time" is a team in Brazil
    return header.understood and header.meanings <= _ABOUT_PEOPLE and not only_a_time


def _logins(columns: Sequence[SheetColumn]) -> list[SheetColumn]:
    """Columns such as "white_id" that hold text, with the "id" disregarded."""
    return [
        column._replace(header=column.header._replace(meanings=column.header.meanings - {"id"}))
        for column in columns
        if column.header.mentions("id") and len(column.header.meanings) > 1 and column.holds("text")
    ]


def _rivals(people: list[SheetColumn]) -> Sides | None:
    """Two sides, neither of which is known from its header to have won."""
    people = [column for column in people if not column.header.means("winner", "loser")]
    # Beside players, a team's column only says whom they played for.
    return _two_sides(_without_teams(people)) or _two_sides(people)


def _winners_and_losers(people: list[SheetColumn]) -> Sides | None:
    winners = [column for column in people if column.header.means("winner")]
    losers = [column for column in people if column.header.means("loser")]
    return None if winners == losers else _checked(winners, losers)


def _two_sides(people: list[SheetColumn]) -> Sides | None:
    partners = [column for column in people if _is_plain_partner(column.header)]
    people = [column for column in people if column not in partners]
    sides = _by_owners(people) or _by_markers([c for c in people if not c.header.owner])
    if not sides:
        return None
    for partner in partners:
        _side_before(partner, sides).append(partner)
    return _checked(*sides)


def _is_plain_partner(header: Header) -> bool:
    return header.meanings - {"player"} == {"partner"} and not header.markers


def _side_before(partner: SheetColumn, sides: Sides) -> list[SheetColumn]:
    def nearest(side: list[SheetColumn]) -> int:
        return max((c.position for c in side if c.position < partner.position), default=-1)

    return max(sides, key=nearest)


def _by_owners(people: list[SheetColumn]) -> Sides | None:
    """Home and away, red and blue, or a player and an opponent."""
    groups: dict[str, list[SheetColumn]] = {}
    for column in people:
        groups.setdefault(column.header.owner, []).append(column)
    if len(groups) > 2:
        groups.pop("", None)
    if len(groups) != 2:
        return None
    left, right = groups.values()
    by_custom = (left[0].header.side, right[0].header.side)
    a_colour = not groups.keys().isdisjoint(COLOURS)
    turned = by_custom in ((2, 1), (2, 0), (0, 1)) and not a_colour
    return (right, left) if turned else (left, right)


def _by_markers(people: list[SheetColumn]) -> Sides | None:
    marked = [column for column in people if column.header.markers]
    if len(marked) < 2:
        all_alike = len({column.header.meanings for column in people}) == 1
        return _halves(people) if all_alike else None
    if by_team := split(marked, lambda column: marker_number(column.header.team_marker)):
        return by_team
    if len(marked) == 4 and len({column.header.text for column in marked}) == 2:
        return _halves(marked)
    if sorted(marker_number(column.header.markers[0]) for column in marked) == [1, 2, 3, 4]:
        return _halves(sorted(marked, key=lambda column: column.header.markers))
    by_first = split(marked, lambda column: marker_number(column.header.markers[0]))
    by_last = split(marked, lambda column: marker_number(column.header.markers[-1]))
    # In 1A, 2A, 1B, 2B it is the partners who stand together.
    return by_last if by_last and by_last == _halves(marked) else by_first


def _halves(columns: list[SheetColumn]) -> Sides | None:
    half = len(columns) // 2
    return (columns[:half], columns[half:]) if len(columns) in (2, 4) else None


def _checked(first: list[SheetColumn], second: list[SheetColumn]) -> Sides | None:
    if _are_teams(first, second):
        return first, second
    first, second = _one_or_a_pair(first), _one_or_a_pair(second)
    return (first, second) if first and second else None


def _are_teams(first: list[SheetColumn], second: list[SheetColumn]) -> bool:
    """Three or more a side, unlike a player and three opponents."""
    sizes = [sum(bool(column.filled) for column in side) for side in (first, second)]
    partners = all(
        _are_partners(side[0].header, c.header) for side in (first, second) for c in side
    )
    return max(sizes) > 2 and len(first) == len(second) and partners


def _one_or_a_pair(side: list[SheetColumn]) -> list[SheetColumn]:
    if len(side) > 2:
        side = [column for column in side if column.filled]
    side = _without_teams(side) or side
    if len(side) == 2 and _are_partners(side[0].header, side[1].header):
        return sorted(side, key=lambda c: (c.header.means("partner"), c.header.markers))
    if len(side) == 2:
        side = [column for column in side if column.header.means("player")]
    return side if len(side) == 1 else []


def _are_partners(a: Header, b: Header) -> bool:
    """Unlike "Home" and "Home player", which are a team and its player."""
    by_word = a.mentions("partner", "position") or b.mentions("partner", "position")
    return by_word or a.markers != b.markers or a.text == b.text


def _without_teams(people: list[SheetColumn]) -> list[SheetColumn]:
    return [c for c in people if c.header.means("player", "position") or not c.header.means("team")]


def _with_merged_partners(sides: Sides, columns: Sequence[SheetColumn]) -> Sides:
    neighbours = untitled_neighbours(sides, columns)
    if not any(share_names(side[0], other) for side in sides for other in neighbours):
        return sides
    return [*sides[0], neighbours[0]], [*sides[1], neighbours[1]]
