"""Signs that a file, though read as written, may not mean what it says."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import groupby

from leaguemgr.importing.harvest import Harvest, Names, Record
from leaguemgr.importing.layout import Layout
from leaguemgr.model.wording import quoted

_NEARLY_ALL = 0.9


def cautions(harvest: Harvest, layouts: Sequence[Layout]) -> list[str]:
    found = [_joined_names(list(harvest.spellings.values()))]
    if any(layout.sides[1][0].header.means("other") for layout in layouts):
        found.append(_listed_from_both_sides(harvest.records))
    if len(layouts) > 1:
        found.append(_repeated_on_a_sheet(harvest.records))
    return list(filter(None, found))


def _joined_names(names: list[str]) -> str:
    joined = [name for name in names if any(sign in name for sign in "&/+")]
    if 2 * len(joined) <= len(names):
        return ""
    return (
        f"A name such as {quoted(joined[0])} is one player or team. To rate partners one by one, "
        "give each a column."
    )


def _listed_from_both_sides(records: list[Record]) -> str:
    games = list(map(_game, records))
    mirrored = Counter((day, second, first, 1 - score) for day, first, second, score in games)
    if (Counter(games) & mirrored).total() <= _NEARLY_ALL * len(records):
        return ""
    return (
        "The games seem to be listed twice, once from each side, and both rows count. If they "
        "aren't rematches, keep only one row of each."
    )


def _repeated_on_a_sheet(records: list[Record]) -> str:
    """As with a backup, or a sheet for each month beside one for the year."""
    earlier: set[object] = set()
    for name, on_sheet in groupby(records, key=lambda record: record.sheet.name):
        games = set(map(_game, on_sheet))
        if len(games & earlier) > _NEARLY_ALL * min(len(games), len(earlier)):
            return (
                f"The sheet {quoted(name)} repeats the games of another, and both count. If it is "
                "a copy, import one sheet at a time."
            )
        earlier |= games
    return ""


def _game(record: Record) -> tuple[date | None, Names, Names, float]:
    return record.date, record.first, record.second, record.result.score
