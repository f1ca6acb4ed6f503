"""Cells that hold several players, such as "Ada, Bo, Cy". "Hughes, Tom" is one."""

import re
from collections import Counter
from collections.abc import Sequence

from leaguemgr.importing.columns.cells import kind_of
from leaguemgr.importing.columns.survey import SheetColumn
from leaguemgr.importing.columns.vocabulary import titles_a_pair
from leaguemgr.importing.options import Question
from leaguemgr.model.byes import means_no_opponent
from leaguemgr.model.names import name_key
from leaguemgr.model.wording import quoted

Separator = re.Pattern[str]
BETWEEN_PLACES = re.compile("[,;>\n]")

_SIGNS = r"[;/+&|>=\n、，]| (?:and|und|et) "
_SIGN, _SIGN_OR_COMMA, _SPACE = re.compile(_SIGNS), re.compile(f",|{_SIGNS}"), re.compile(r"\s")
# These can be within one name, so they part a pair only where nothing else does.
_SIGN_OR_WORD = re.compile(rf"{_SIGNS}| (?:y|e|en|-|–) ")
_FEWEST_MIXING = 4


def split(cell: str, separator: Separator = _SIGN_OR_COMMA) -> list[str]:
    return [name for part in separator.split(cell) if (name := part.strip())]


def holds_several(column: SheetColumn, fewest: int) -> bool:
    """In most of its cells."""
    cells = _filled([column])
    separator = _separator(cells)
    return 2 * sum(len(split(cell, separator)) >= fewest for cell in cells) >= len(cells) > 0


def lists_players(column: SheetColumn) -> bool:
    """Unlike a column of names such as "Hughes, Tom"."""
    cells = _filled([column])
    separator = _separator(cells)
    groups = [split(cell, separator) for cell in cells]
    return holds_several(column, 3) or _change_places(groups) or _join_known_names(groups)


def separator_in(columns: Sequence[SheetColumn]) -> Separator:
    return _separator(_filled(columns))


def find_separator(columns: Sequence[SheetColumn], answer: str | None) -> Separator | None:
    """What parts the players in the sides' cells. None if each cell is one name."""
    cells = _filled(columns)
    if answer == "whole" or not cells:
        return None
    titled_as_pairs = all(titles_a_pair(column.header) for column in columns)
    if titled_as_pairs and (between_partners := _between_partners(cells, answer)):
        return between_partners
    separator = _SPACE if _are_spaced(cells) else _separator(cells)
    groups = [split(cell, separator) for cell in cells]
    mostly_teams = 2 * sum(len(group) > 2 for group in groups) >= len(groups)
    if answer or (mostly_teams and separator != _SPACE):
        return separator
    has_commas = 2 * sum("," in cell for cell in cells) > len(cells) and separator != _SIGN
    mixing = _change_places(groups) if has_commas else _change_partners(groups)
    if mixing or _join_known_names(groups) or _one_lists_players(columns, groups):
        example = max(cells, key=lambda cell: len(split(cell, separator)))
        doubt = f"A cell such as {quoted(example)} could be one name, or several players."
        raise Question("line_ups", doubt)
    return None


def _between_partners(cells: Sequence[str], answer: str | None) -> Separator | None:
    """Under a title such as "Pair 1". Where many cells aren't two names, pairs may have names."""
    cells = [cell for cell in cells if not means_no_opponent(cell)]
    pairs = {
        separator: sum(len(split(cell, separator)) == 2 for cell in cells)
        for separator in (_SIGN, _SIGN_OR_WORD)
    }
    best = max(pairs, key=pairs.__getitem__)
    if 2 * pairs[best] <= len(cells):
        return None
    if answer or 10 * pairs[best] >= 9 * len(cells):
        return best
    odd = next(cell for cell in cells if len(split(cell, best)) != 2)
    raise Question("line_ups", f"Most of the pairs are two names, but {quoted(odd)} isn't.")


def _one_lists_players(columns: Sequence[SheetColumn], groups: Sequence[list[str]]) -> bool:
    """Unlike a lone "Tom, Dick and Harry"."""
    several = len({tuple(group) for group in groups if len(group) > 2}) > 1
    return several and any(holds_several(column, 3) for column in columns)


def _filled(columns: Sequence[SheetColumn]) -> list[str]:
    return [cell for column in columns for cell in column.cells if kind_of(cell) != "blank"]


def _separator(cells: Sequence[str]) -> Separator:
    """In "Hughes, Tom; Lee, Ann" the commas are within the names."""
    parts = [part for cell in cells if _SIGN.search(cell) for part in split(cell, _SIGN)]
    with_one = sum(part.count(",") == 1 for part in parts)
    by_semicolons = with_one and any(";" in cell for cell in cells)
    return _SIGN if by_semicolons or 3 * with_one > 2 * len(parts) else _SIGN_OR_COMMA


def _are_spaced(cells: Sequence[str]) -> bool:
    """As in "Ada Bo Cy", where the words come in ever new company and order."""
    groups = [cell.split() for cell in cells]
    if any(map(_SIGN_OR_COMMA.search, cells)) or min(map(len, groups)) < 3:
        return False
    return _change_places(groups)


def _change_partners(groups: Sequence[list[str]]) -> bool:
    """Whether most players are in more than one line-up."""
    line_ups = {frozenset(map(name_key, group)) for group in groups if len(group) > 1}
    times = Counter(name for line_up in line_ups for name in line_up)
    mixing = sum(count > 1 for count in times.values())
    return mixing >= _FEWEST_MIXING and 2 * mixing > len(times)


def _change_places(groups: Sequence[list[str]]) -> bool:
    """Whether many names stand now first and now later, as surnames and first names don't."""
    first = {name_key(group[0]) for group in groups if len(group) > 1}
    later = {name_key(name) for group in groups for name in group[1:]}
    return len(first & later) > 1 and 3 * len(first & later) > len(first)


def _join_known_names(groups: Sequence[list[str]]) -> bool:
    """Whether some cell is made up of names that all stand in others too."""
    line_ups = {frozenset(map(name_key, group)) for group in groups}
    times = Counter(name for line_up in line_ups for name in line_up)
    return any(len(each) > 2 and all(times[name] > 1 for name in each) for each in line_ups)
