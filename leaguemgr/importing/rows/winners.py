"""Reading a cell that says who won."""

import re
from collections.abc import Sequence

from leaguemgr.importing.columns.cells import is_flag
from leaguemgr.importing.columns.layout import Layout
from leaguemgr.importing.columns.vocabulary import cell_is, marker_number, read_header
from leaguemgr.model.names import name_key, search_key

_WINS = re.compile(r" (wins?|won|gewinnt|gagne|gana|vince|wint|vence)$", re.IGNORECASE)
_BETWEEN_PARTNERS = re.compile(r" ?[&/+,] ?| (?:and|und|et|y|e|en) ")
_INITIALS = {"home-away": {"a": "away"}, "white-black": {"b": "black", "w": "white"}}


def first_sides_score(
    cell: str, first: Sequence[str], second: Sequence[str], layout: Layout
) -> float | None:
    """None if the cell names neither side, nor a draw."""
    key = name_key(cell)
    for said in (key, without_verb(key)):
        if _names(said, first) or _names(said, second):
            return float(_names(said, first))
    if cell_is("draw", key) or key == "0":
        return 0.5
    if side := _side_called(without_verb(key), layout):
        return float(side == 1)
    if cell_is("win", key) or cell_is("loss", key):
        return float(cell_is("win", key))
    return float(cell_is("yes", key)) if is_flag(key) and _asks_yes_or_no(layout) else None


def without_verb(cell: str) -> str:
    """The name in a cell such as "Ann wins"."""
    return _WINS.sub("", cell)


def _names(key: str, side: Sequence[str]) -> bool:
    keys = [name_key(name) for name in side]
    return key in keys or sorted(_BETWEEN_PARTNERS.split(key)) == sorted(keys)


def _asks_yes_or_no(layout: Layout) -> bool:
    return any(all(map(is_flag, column.values)) for column in layout.roles.get("winner", ()))


def _team_in(title: str) -> str:
    """The "bibs" of "Bibs 1"."""
    return search_key(title).rstrip("0123456789 _")


def _side_called(word: str, layout: Layout) -> int:
    """1 or 2 if a word such as "home", "B" or "Player 2" names that side, else 0."""
    headers = [side[0].header for side in layout.sides]
    word = _INITIALS.get(layout.sides_mean, {}).get(word, word)
    said = read_header(word)
    if not (word and (said.understood or any(header.text for header in headers))):
        return 0
    for number, header in enumerate(headers, start=1):
        same_owner = said.understood and said.owner and said.owner == header.owner
        if same_owner or search_key(word) in (search_key(header.text), _team_in(header.text)):
            return number
    number = marker_number(said.markers[0]) if said.understood and len(said.markers) == 1 else 0
    if number not in (1, 2):
        return 0
    first_is_numbered_2 = headers[0].markers[:1] in (("2",), ("b",)) and not headers[0].owner
    return 3 - number if first_is_numbered_2 else number
