"""Whether a sheet without dates is one that was imported before, under another date.

The same people beat each other week after week, so no single row can tell. The whole sheet can:
its rows in their order, and whether the file is called the same.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date
from enum import IntEnum
from operator import eq
from typing import NamedTuple

from leaguemgr.importing.already_imported import fingerprints
from leaguemgr.importing.rows.records import GameRecord
from leaguemgr.storage.imports import Import

FEW_ROWS = 3
"""So many rows can easily be the same from one week to the next."""
_SEVERAL_ROWS = 10
MANY_ROWS = 20
"""So many can't."""


class Likeness(IntEnum):
    NONE = 0
    DOUBTFUL = 1
    SAME = 2
    SAME_DAY = 3


class SheetVersion(NamedTuple):
    likeness: Likeness = Likeness.NONE
    imports: frozenset[int] = frozenset()  # the ids of those that the earlier sheet came in by


def is_called_the_same(earlier: Import, source_name: str) -> bool:
    """Or may be, since format 1 didn't record it."""
    origin = fingerprints.of_origin(source_name, earlier.rows[0].fingerprint)
    return earlier.origin in (None, origin)


def earlier_version(
    imports: Sequence[Import],
    sheet: list[bytes],
    dated: Collection[bytes],
    source_name: str,
    day: int,
) -> SheetVersion:
    """`sheet` has the fingerprints of the rows without dates, and `dated` those of the others."""
    rows, ranked, pieces = Counter(sheet), [], set()
    namesakes = {each.id for each in imports if is_called_the_same(each, source_name)}
    last = max(namesakes, default=0)
    for each in imports:
        undated = [r for r in each.rows if r.day and not r.mended and r.fingerprint not in dated]
        if not (was := [row.fingerprint for row in undated]):
            continue
        # A file that is written over each week can only be a new version of its last.
        likeness = _likeness(was, sheet, same_file=each.id == last or each.origin is None)
        if each.id in namesakes and was == sheet:
            likeness = max(likeness, Likeness.DOUBTFUL)
        # Format 1 kept only the rows that were new, which may be any part of their sheet.
        if each.origin is None and Counter(was) <= rows:
            pieces.add(each.id)
            likeness = max(likeness, _doubtful_if(len(was) > FEW_ROWS))
        if any(row.day == day for row in undated) and (likeness or _runs_through(was, sheet)):
            likeness = Likeness.SAME_DAY
        ranked.append((likeness, len(was), each.id, each))
    if not ranked or not (best := max(ranked))[0]:
        return SheetVersion()
    return SheetVersion(best[0], _parts(best[-1], imports, pieces, sheet))


def day_given_before(
    imports: Sequence[Import], records: Sequence[GameRecord], source_name: str
) -> date | None:
    """The date that the last rows of the sheet's earlier version were given, if it has one."""
    hashes = list(zip(fingerprints.of_records(records), records, strict=True))
    undated = [mark for mark, record in hashes if not record.date]
    dated = {mark for mark, record in hashes if record.date}
    version = earlier_version(imports, undated, dated, source_name, 0)
    days = [row.day for each in imports if each.id in version.imports for row in each.rows]
    return date.fromordinal(max(days)) if any(days) else None


def _parts(
    version: Import, imports: Sequence[Import], pieces: set[int], sheet: list[bytes]
) -> frozenset[int]:
    """The imports that share its games, and from format 1 those that may be the rest of it."""
    games = {row.game for row in version.rows}
    parts = {each.id for each in imports if any(row.game in games for row in each.rows)}
    is_a_piece = version.origin is None and len(version.rows) < len(sheet)
    return frozenset(parts | pieces if is_a_piece else parts)


def _likeness(was: list[bytes], now: list[bytes], *, same_file: bool) -> Likeness:
    shorter = min(len(was), len(now))
    if not _runs_through(was, now):
        enough = shorter > FEW_ROWS if same_file else shorter >= _SEVERAL_ROWS
        return _doubtful_if(enough and _is_edited(was, now))
    if shorter >= MANY_ROWS or (same_file and (was == now or shorter > FEW_ROWS)):
        return Likeness.SAME
    return _doubtful_if(same_file or shorter > FEW_ROWS)


def _doubtful_if(condition: bool) -> Likeness:
    return Likeness.DOUBTFUL if condition else Likeness.NONE


def _runs_through(was: list[bytes], now: list[bytes]) -> bool:
    """Whether the shorter begins or ends the longer."""
    shorter, longer = sorted((was, now), key=len)
    return shorter in (longer[: len(shorter)], longer[-len(shorter) :])


def _is_edited(was: list[bytes], now: list[bytes]) -> bool:
    """Whether all but a row, or a tenth of the rows, are still there."""
    kept = max(sum(map(eq, was, now)), sum(map(eq, reversed(was), reversed(now))))
    # In any order, a long sheet would hold a short one by chance.
    if len(was) >= MANY_ROWS or abs(len(was) - len(now)) <= 1:
        kept = (Counter(was) & Counter(now)).total()
    return len(set(was)) > FEW_ROWS and len(was) - kept <= max(1, len(was) // 10)
