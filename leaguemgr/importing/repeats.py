"""Telling which rows a league already has."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date
from functools import cache

from leaguemgr.importing.harvest import Names, Record
from leaguemgr.importing.options import Options
from leaguemgr.league.records import Records
from leaguemgr.model.names import name_key
from leaguemgr.storage.games import Selection
from leaguemgr.storage.imports import FINGERPRINT_BYTES

_SideReader = Callable[[Names], frozenset[int | str]]


def fingerprints(records: Sequence[Record]) -> Iterator[bytes]:
    """Of each row as written, so that nothing done to its game or its players changes it."""
    side = cache(lambda names: "\x1f".join(sorted(map(name_key, names))))
    day = cache(str)
    for record in records:
        sides = f"{side(record.first)}\n{side(record.second)}"
        text = f"{day(record.date)}\n{sides}\n{record.result.score}"
        yield hashlib.blake2s(text.encode(), digest_size=FINGERPRINT_BYTES).digest()


def already_in(
    league: Records,
    options: Options,
    records: Sequence[Record],
    fingerprints: Sequence[bytes],
    side: _SideReader,
) -> set[int]:
    """The rows that were imported before, or that match a game entered some other way.
    An earlier row or game accounts for one row at most, so rematches still count."""
    if not records or (not league.games.lists_in_use() and not any(league.imports.rows())):
        return set()
    imported: defaultdict[bytes, list[int]] = defaultdict(list)
    for fingerprint, game_id in league.imports.rows():
        imported[fingerprint].append(game_id)
    known, accounted_for = set(), set()
    for index, fingerprint in enumerate(fingerprints):
        if imported.get(fingerprint):
            known.add(index)
            accounted_for.add(imported[fingerprint].pop())
    others = {index: record for index, record in enumerate(records) if index not in known}
    return known | _entered_otherwise(league, options, others, accounted_for, side)


def _entered_otherwise(
    league: Records,
    options: Options,
    records: Mapping[int, Record],
    accounted_for: set[int],
    side: _SideReader,
) -> set[int]:
    known, lists = set(), league.club.list_names()
    waiting: defaultdict[tuple[object, ...], list[int]] = defaultdict(list)
    for index, record in records.items():
        key = record.date or options.day, side(record.first), side(record.second)
        waiting[*key, record.result.score].append(index)
    days = [day for day, *_ in waiting if isinstance(day, date)]
    for game in league.games.each(Selection(since=min(days), until=max(days))) if days else ():
        first, second, score = frozenset(game.first), frozenset(game.second), game.result.score
        rows = waiting.get((game.date, first, second, score)) or waiting.get(
            (game.date, second, first, 1 - score)
        )
        if rows and game.id not in accounted_for:
            wanted = options.list_name or records[rows[-1]].list_name
            if not wanted or name_key(wanted) == name_key(lists[game.list_id]):
                known.add(rows.pop())
    return known
