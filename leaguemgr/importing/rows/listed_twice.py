"""Files that hold each game twice: once from each side, on two sheets, or pasted in again."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import compress, groupby
from operator import attrgetter

from leaguemgr.importing.columns.layout import Layout, Shape
from leaguemgr.importing.options import Question
from leaguemgr.importing.rows.records import GameRecord, Names, RowsRead
from leaguemgr.model.wording import quoted

_NEARLY_ALL = 0.9
# How many different games must come again in the same order, with the same results, to raise doubt.
_RUN_OVER_DAYS, _RUN_IN_A_DAY = 3, 8
_TO_THE_SECOND = re.compile(r"\d:\d\d:(?!00)\d\d")
_Game = tuple[date | None, str, tuple[Names, ...], float, tuple[int, ...]]


def settle_copies(rows_read: RowsRead, layouts: Sequence[Layout], answer: str | None) -> None:
    """Rematches look just the same, so the user says which they are."""
    finders = [_from_the_other_side] if any(map(_names_an_opponent, layouts)) else []
    finders += [_on_another_sheet] if len(layouts) > 1 else []
    finders += [_at_the_same_second] if any(map(_has_seconds, layouts)) else []
    finders += [] if all(layout.own_export for layout in layouts) else [_pasted_again]
    for find in finders:
        copies, doubt = find(rows_read.records)
        if copies and not answer:
            raise Question("copies", doubt)
        if copies and answer == "once":
            rows_read.records = [
                game for at, game in enumerate(rows_read.records) if at not in copies
            ]
            rows_read.passed_over["repeated game"] += len(copies)


def _names_an_opponent(layout: Layout) -> bool:
    return layout.shape == Shape.TWO_SIDES and layout.sides[1][0].header.means("other")


def _from_the_other_side(records: list[GameRecord]) -> tuple[set[int], str]:
    awaited: Counter[_Game] = Counter()
    copies = set()
    for at, game in enumerate(map(_game, records)):
        if awaited[game]:
            awaited[game] -= 1
            copies.add(at)
        else:
            day, list_name, sides, score, places = game
            awaited[day, list_name, sides[::-1], round(1 - score, 6), places[::-1]] += 1
    # Most, not all, since a guest has no rows of their own.
    most_rows_pair_up = 2 * len(copies) > len(records) / 2
    doubt = "The games seem to be listed twice, once from each side."
    return copies if most_rows_pair_up else set(), doubt


def _on_another_sheet(records: list[GameRecord]) -> tuple[set[int], str]:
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


def _has_seconds(layout: Layout) -> bool:
    return any(_TO_THE_SECOND.search(cell) for c in layout.grid.columns for cell in c.cells)


def _at_the_same_second(records: list[GameRecord]) -> tuple[set[int], str]:
    seen, copies = set(), set()
    for at, record in enumerate(records):
        text = "\t".join(record.sheet.rows[record.row])
        if (record.date, text) in seen and _TO_THE_SECOND.search(text):
            copies.add(at)
        seen.add((record.date, text))
    place = records[min(copies)].place if copies else ""
    return copies, f"Some rows repeat an earlier one to the very second, starting with {place}."


def _pasted_again(records: list[GameRecord]) -> tuple[set[int], str]:
    """Runs of games that repeat an earlier run, and are too long to be chance."""
    written = attrgetter("date", "sides", "result.score", "result.text", "list_name")
    games = list(map(hash, map(written, records)))
    copies: set[int] = set()
    for run in _repeated_runs(games):
        several_days = records[run[0]].date != records[run[-1]].date
        if len({games[at] for at in run}) >= (_RUN_OVER_DAYS if several_days else _RUN_IN_A_DAY):
            copies.update(run)
    place = records[min(copies)].place if copies else ""
    return copies, f"The games from {place} repeat earlier ones in order, as if pasted in again."


def _repeated_runs(games: list[int]) -> Iterator[range]:
    # Found by three games in a row, since one alone may first have been played elsewhere.
    # Three in a row can repeat only if each of them does, which few games do.
    repeated = {game for game, times in Counter(games).items() if times > 1}
    starts = compress(range(len(games) - 2), map(repeated.__contains__, games))
    first_seen: dict[tuple[int, ...], int] = {}
    end = 0
    for at in starts:
        three = tuple(games[at : at + 3])
        back = at - first_seen.setdefault(three, at)
        if back and at >= end:
            end = at + 1
            while end < len(games) and games[end] == games[end - back]:
                end += 1
            yield range(at, end)


def _game(record: GameRecord) -> _Game:
    score = round(record.result.score, 6)
    return record.date, record.list_name, record.sides, score, record.result.placings
