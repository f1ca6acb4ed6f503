"""Setting the user's roles beside the guessed ones, so that a change to a column moves no other."""

from collections import Counter

from leaguemgr.importing.columns.layout import Layout, Shape
from leaguemgr.importing.columns.survey import SheetColumn
from leaguemgr.importing.options import INCIDENTAL_ROLES, GivenColumns
from leaguemgr.model.names import search_key

_REPLACEABLE = ("points", "place", "result")
_IN_ORDER = {"name": ("given_name", "", "surname"), "date": ("year", "month", "day")}

_ColumnKey = tuple[str, int]


def in_reading_order(given: Layout, guessed: Layout) -> Layout:
    """The window's menus don't say which of a role's columns is the first name, or the year."""
    roles = {}
    for role in given.roles:
        own = sorted(given.positions(role))
        for found in map(guessed.positions, guessed.roles):
            in_turn = iter([at for at in found if at in own])
            own = [next(in_turn) if at in found else at for at in own]
        roles[role] = _by_titles([given.grid.columns[at] for at in own], _IN_ORDER.get(role, ()))
    return given._replace(roles=roles)


def leaves_the_game(given: Layout, guessed: Layout) -> bool:
    """Whether the given roles only confirm or add to a game that was guessed."""

    def fits(role: str) -> bool:
        if role in INCIDENTAL_ROLES or (role in guessed.roles and role in _REPLACEABLE):
            return all(guessed.role_at.get(at, role) == role for at in given.positions(role))
        return given.positions(role) == guessed.positions(role)

    # Giving two sides in full is how to have a wrongly guessed column passed over.
    if given.shape == Shape.TWO_SIDES and given.is_whole_game:
        return False
    has_a_game = guessed.is_whole_game or guessed.shape != Shape.TWO_SIDES
    return has_a_game and all(map(fits, given.roles))


def carried_over(guessed: Layout, chosen: Layout, other: Layout) -> GivenColumns:
    """Another sheet's own roles, with the same changes to its columns of the same titles."""
    before, after, own = guessed.role_at, chosen.role_at, other.role_at
    changes = {
        key: after.get(at) for at, key in _keys(guessed).items() if after.get(at) != before.get(at)
    }
    roles = {at: changes.get(key, own.get(at)) for at, key in _keys(other).items()}
    return tuple((role, str(at + 1)) for at, role in roles.items() if role)


def _keys(layout: Layout) -> dict[int, _ColumnKey]:
    """By position, each column's title and how many before it have the same."""
    seen, keys = Counter[str](), {}
    for column in layout.grid.columns:
        title = search_key(column.header.text)
        keys[column.position] = title, seen[title] if title else column.position
        seen[title] += 1
    return keys


def _by_titles(columns: list[SheetColumn], parts: tuple[str, ...]) -> list[SheetColumn]:
    """As they are, unless the titles tell them all apart."""
    said = [next(filter(column.header.mentions, parts), "") for column in columns]
    if len(set(said) & set(parts)) < len(columns):
        return columns
    return [columns[said.index(part)] for part in parts if part in said]
