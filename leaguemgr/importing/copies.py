"""Files that hold each game twice: once from each side, or on two sheets."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import groupby

from leaguemgr.importing.harvest import Harvest, Names, Record
from leaguemgr.importing.layout import Layout
from leaguemgr.importing.options import Question
from leaguemgr.model.wording import quoted

_NEARLY_ALL = 0.9
_Game = tuple[date | None, str, Names, Names, float]


def settle_copies(harvest: Harvest, layouts: Sequence[Layout], answer: str | None) -> None:
    """Rematches look just the same, so the user says which they are."""
    finders = [_from_the_other_side] if any(map(_names_an_opponent, layouts)) else []
    finders += [_on_another_sheet] if len(layouts) > 1 else []
    for find in finders:
        copies, doubt = find(harvest.records)
        if copies and not answer:
            remedy = "Give --copies once, or --copies all if they are rematches."
            raise Question("copies", doubt, remedy)
        if copies and answer == "once":
            harvest.records = [game for at, game in enumerate(harvest.records) if at not in copies]
            harvest.passed_over["repeated game"] += len(copies)


def _names_an_opponent(layout: Layout) -> bool:
    return layout.sides[1][0].header.means("other")


def _from_the_other_side(records: list[Record]) -> tuple[set[int], str]:
    awaited: Counter[_Game] = Counter()
    copies = set()
    for at, game in enumerate(map(_game, records)):
        if awaited[game]:
            awaited[game] -= 1
            copies.add(at)
        else:
            day, list_name, first, second, score = game
            awaited[day, list_name, second, first, round(1 - score, 6)] += 1
    # Most, not all, since a guest has no rows of their own.
    most_rows_pair_up = 2 * len(copies) > len(records) / 2
    doubt = "The games seem to be listed twice, once from each side."
    return copies if most_rows_pair_up else set(), doubt


def _on_another_sheet(records: list[Record]) -> tuple[set[int], str]:
    """As with a backup, or a sheet for each month beside one for the year."""
    earlier: Counter[_Game] = Counter()
    copies: set[int] = set()
    doubt = ""
    for name, on_sheet in groupby(enumerate(records), key=lambda each: each[1].sheet.name):
        games: Counter[_Game] = Counter()
        repeated = set()
        for at, record in on_sheet:
            games[game := _game(record)] += 1
            if games[game] <= earlier[game]:
                repeated.add(at)
        if len(repeated) > _NEARLY_ALL * min(games.total(), earlier.total()):
            copies |= repeated
            doubt = doubt or f"The sheet {quoted(name)} repeats the games of another."
            earlier |= games
        else:
            earlier += games
    return copies, doubt


def _game(record: Record) -> _Game:
    score = round(record.result.score, 6)
    return record.date, record.list_name, record.first, record.second, score
