"""Finding the columns that name the players: by their headers, or else by what they hold."""

from collections.abc import Callable, Sequence
from itertools import combinations

from leaguemgr.importing.columns import Column
from leaguemgr.importing.words import FIRST_SIDES, SECOND_SIDES, SIDES, marker_number

Sides = tuple[list[Column], list[Column]]

_ABOUT_PEOPLE = SIDES | {"player", "team", "partner", "position", "winner", "loser", "when"}
_FEW_ROWS = 12


def by_headers(columns: Sequence[Column]) -> Sides | None:
    """Two sides, neither of which is known from its header to have won."""
    people = [c for c in _people(columns) if not c.header.means("winner", "loser")]
    players = [c for c in people if c.header.means("player") or not c.header.means("team")]
    # Beside players, a team's column only says whom they played for.
    return _two_sides(players) or _two_sides(people)


def winners_and_losers(columns: Sequence[Column]) -> Sides | None:
    people = _people(columns)
    return _checked(*([c for c in people if c.header.means(word)] for word in ("winner", "loser")))


def by_contents(columns: Sequence[Column]) -> Sides | None:
    """Columns of names in which the same people turn up."""
    pool = [c for c in columns if c.holds("text") and not c.header.is_decoy]
    pool = [column for column in pool if not names_the_winner(column, pool)]
    rows = max((len(column.cells) for column in pool), default=0)
    if len(pool) > 2 and rows > 1:
        pool = [column for column in pool if len(column.values) > 1]
    if len(pool) > 2 or rows > _FEW_ROWS:
        pool = [a for a in pool if any(_overlap(a, b) for b in pool if b is not a)]
    headed = any(column.header.text for column in pool)
    return _halves(pool) if len(pool) == 2 or (len(pool) == 4 and not headed) else None


def names_the_winner(column: Column, others: Sequence[Column]) -> bool:
    """Whether it nearly always repeats one of two other columns that differ from each other."""
    for a, b in combinations([other for other in others if other is not column], 2):
        rows = list(zip(column.cells, a.cells, b.cells, strict=True))
        if (
            3 * sum(bool(own) and own in (x, y) and x != y for own, x, y in rows)
            >= 2 * len(rows)
            > 0
        ):
            return column.position > min(a.position, b.position) or len(rows) > _FEW_ROWS
    return False


def split_by_marker(columns: Sequence[Column], marker: Callable[[Column], str]) -> Sides | None:
    numbers = [marker_number(marker(column)) if marker(column) else 0 for column in columns]
    if set(numbers) != {1, 2}:
        return None
    numbered = list(zip(columns, numbers, strict=True))
    return [c for c, n in numbered if n == 1], [c for c, n in numbered if n == 2]


def _people(columns: Sequence[Column]) -> list[Column]:
    headed = [
        column
        for column in columns
        if column.header.understood
        and column.header.meanings <= _ABOUT_PEOPLE
        and (column.header.means("team") or not column.header.means("when"))
    ]
    named = [c for c in headed if not c.holds("number", "date", "flag")]
    # Numbers are names only where there are no others: "Home" and "Away" may be the scores.
    return named if len(named) > 1 else [c for c in headed if c.holds("text", "number")]


def _two_sides(people: list[Column]) -> Sides | None:
    loose_partners = [
        c for c in people if c.header.meanings - {"player"} == {"partner"} and not c.header.markers
    ]
    people = [column for column in people if column not in loose_partners]
    ones, others = (
        [c for c in people if c.header.meanings & s] for s in (FIRST_SIDES, SECOND_SIDES)
    )
    rest = [column for column in people if not column.header.side]
    sides = (
        (ones or rest, others or rest)
        if (ones and others) or (rest and (ones or others))
        else _numbered(people)
    )
    if not sides:
        return None
    for partner in loose_partners:
        before = [
            (c.position, n) for n in (0, 1) for c in sides[n] if c.position < partner.position
        ]
        sides[max(before, default=(0, 0))[1]].append(partner)
    return _checked(*sides)


def _numbered(people: list[Column]) -> Sides | None:
    marked = [column for column in people if column.header.markers]
    if len(marked) < 2:
        return _halves(people) if len({c.header.meanings for c in people}) == 1 else None
    if by_team := split_by_marker(marked, lambda column: column.header.team_marker):
        return by_team
    if len(marked) == 4 and len({column.header.text for column in marked}) == 2:
        return _halves(marked)
    if sorted(marker_number(column.header.markers[0]) for column in marked) == [1, 2, 3, 4]:
        return _halves(sorted(marked, key=lambda column: column.header.markers))
    by_first = split_by_marker(marked, lambda column: column.header.markers[0])
    by_last = split_by_marker(marked, lambda column: column.header.markers[-1])
    # In 1A, 2A, 1B, 2B it is the partners who stand together.
    return by_last if by_last and by_last == _halves(marked) else by_first


def _halves(columns: list[Column]) -> Sides | None:
    half = len(columns) // 2
    return (columns[:half], columns[half:]) if len(columns) in (2, 4) else None


def _checked(first: list[Column], second: list[Column]) -> Sides | None:
    first, second = _one_or_a_pair(first), _one_or_a_pair(second)
    return (first, second) if first and second else None


def _one_or_a_pair(side: list[Column]) -> list[Column]:
    """Two columns are a pair only if their headers say so, unlike "Winner" and "Winning team"."""
    if len(side) > 2:
        side = [column for column in side if column.filled]
    if len(side) > 1:
        side = [c for c in side if c.header.means("player") or not c.header.means("team")] or side
    if len(side) == 2:
        a, b = (column.header for column in side)
        told_apart = a.markers != b.markers or (a.meanings | b.meanings) & {"partner", "position"}
        return (
            sorted(side, key=lambda c: (c.header.means("partner"), c.header.markers))
            if told_apart or a.text == b.text
            else []
        )
    return side if len(side) == 1 else []


def _overlap(a: Column, b: Column) -> bool:
    return 4 * len(a.values & b.values) >= min(len(a.values), len(b.values)) > 0
