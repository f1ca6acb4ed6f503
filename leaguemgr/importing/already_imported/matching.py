"""Telling which rows a league already has. A game accounts for one row at most, so that
rematches still count."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import compress
from typing import NamedTuple

from leaguemgr.importing.already_imported.incoming import Incoming
from leaguemgr.importing.already_imported.undated_sheets import (
    FEW_ROWS,
    Likeness,
    SheetVersion,
    earlier_version,
    is_called_the_same,
)
from leaguemgr.importing.options import RowKey
from leaguemgr.importing.rows.records import GameRecord
from leaguemgr.league.records import Records
from leaguemgr.model.games import Game
from leaguemgr.model.results import Result
from leaguemgr.storage.imports import Import, ImportedRow
from leaguemgr.storage.selection import Selection


class Earlier(NamedTuple):
    """Where a row stood in an earlier import."""

    source: Import
    position: int

    @property
    def row(self) -> ImportedRow:
        return self.source.rows[self.position]


@dataclass
class Repeats:
    """Rows are indexes into the incoming records."""

    imports: list[Import]
    version: SheetVersion = field(default_factory=SheetVersion)
    games: dict[int, int] = field(default_factory=dict)  # the game that each row already is
    earlier: dict[int, Earlier] = field(default_factory=dict)  # for those that were imported
    doubtful: list[int] = field(default_factory=list)  # those that may only be alike
    mended_before: dict[RowKey, int] = field(default_factory=dict)  # and the games they became
    taken: set[int] = field(default_factory=set)  # the games that are accounted for

    def add(self, index: int, game: int) -> None:
        self.games[index] = game
        self.taken.add(game)


def find_repeats(league: Records, incoming: Incoming, source_name: str) -> Repeats:
    if incoming.options.keep_duplicates:
        return Repeats([])
    repeats = Repeats(league.imports.all())
    if repeats.imports:
        _ImportedBefore(incoming, repeats, source_name).find()
    if league.games.lists_in_use():
        _find_entered_otherwise(league, incoming, repeats)
    if incoming.options.matches == "add":
        for index in repeats.doubtful:
            del repeats.games[index], repeats.earlier[index]
    return repeats


def games_on_the_dates(league: Records, incoming: Incoming, rows: list[int]) -> Iterator[Game]:
    """From the first of these rows' dates to the last."""
    if days := {incoming.day(incoming.records[index]) for index in rows}:
        yield from league.games.each(Selection(since=min(days), until=max(days)))


class _ImportedBefore:
    def __init__(self, incoming: Incoming, repeats: Repeats, source_name: str) -> None:
        self._incoming, self._repeats, self._source_name = incoming, repeats, source_name
        records, hashes = incoming.records, incoming.fingerprints
        self._dated = set(compress(hashes, (record.date for record in records)))
        self._undated = list(
            compress(hashes, (not (r.date or incoming.is_mended(r)) for r in records))
        )
        in_file = {*incoming.fingerprints, *incoming.mended.values()}
        # How much of each import is in this file. Its own earlier versions have first claim.
        self._share = {each.id: _share(each, in_file) for each in repeats.imports}
        self._imports = sorted(repeats.imports, key=lambda e: (-self._share[e.id], -e.id))

    def find(self) -> None:
        incoming, repeats = self._incoming, self._repeats
        if self._undated:
            self._find_version()
        self._find_mended()
        for fits in (self._is_unchanged, self._is_in_its_list, self._is_the_same_file):
            self._match(fits)
        if len(repeats.games) < len(incoming.records):
            repeats.doubtful = self._from_other_files()
        if repeats.version.likeness == Likeness.DOUBTFUL:
            redated = (i for i, was in repeats.earlier.items() if self._is_redated(was.row))
            repeats.doubtful = sorted({*repeats.doubtful, *redated})

    def _find_version(self) -> None:
        incoming, day = self._incoming, self._incoming.given_day
        version = earlier_version(self._imports, self._undated, self._dated, self._source_name, day)
        if version.likeness >= Likeness.SAME or incoming.options.matches != "add":
            self._repeats.version = version

    def _is_redated(self, row: ImportedRow) -> bool:
        return row.day not in (0, self._incoming.given_day) and row.fingerprint not in self._dated

    def _unclaimed(self) -> Iterator[tuple[Import, int, ImportedRow]]:
        """The earlier rows that this file's could be."""
        taken, versions = self._repeats.taken, self._repeats.version.imports
        for each in self._imports:
            for position, row in enumerate(each.rows if self._share[each.id] else ()):
                if row.game not in taken and (each.id in versions or not self._is_redated(row)):
                    yield each, position, row

    def _find_mended(self) -> None:
        incoming, repeats = self._incoming, self._repeats
        if not incoming.mended:
            return
        indexes = {record.key: index for index, record in enumerate(incoming.records)}
        waiting = defaultdict(list)
        for key, mark in reversed(list(incoming.mended.items())):
            waiting[mark].append(key)
        for each, position, row in self._unclaimed():
            keys = waiting.get(row.fingerprint)
            if keys and keys[-1] not in indexes:
                repeats.mended_before[keys.pop()] = row.game
                repeats.taken.add(row.game)
            elif keys and incoming.was_for_list(incoming.records[indexes[keys[-1]]], row):
                repeats.add(index := indexes[keys.pop()], row.game)
                repeats.earlier[index] = Earlier(each, position)

    def _match(self, fits: Callable[[GameRecord, Import, ImportedRow], bool]) -> None:
        records, repeats = self._incoming.records, self._repeats
        if len(repeats.games) == len(records):
            return
        waiting = defaultdict(list)
        for index, mark in enumerate(self._incoming.fingerprints):
            if index not in repeats.games:
                waiting[mark].append(index)
        unfit = set()  # so that many equal rows aren't each tried against many
        for each, position, row in self._unclaimed():
            rows = waiting.get(row.fingerprint)
            if not rows or (kind := (each.id, row.fingerprint, row.list_key, row.details)) in unfit:
                continue
            for index in rows:
                if fits(records[index], each, row):
                    rows.remove(index)
                    repeats.add(index, row.game)
                    repeats.earlier[index] = Earlier(each, position)
                    break
            else:
                unfit.add(kind)

    def _is_unchanged(self, record: GameRecord, source: Import, row: ImportedRow) -> bool:
        details = self._incoming.details(record.result, record.unrated)
        return row.details == details and self._incoming.was_for_list(record, row)

    def _is_in_its_list(self, record: GameRecord, source: Import, row: ImportedRow) -> bool:
        return self._incoming.was_for_list(record, row)

    def _is_the_same_file(self, record: GameRecord, source: Import, row: ImportedRow) -> bool:
        """Again, but without the list that it was given. Format 1's lists aren't certain."""
        if self._share[source.id] < 1:
            return False
        is_long = len(source.rows) > FEW_ROWS
        if source.origin is None:
            fits = (self._incoming.was_for_list(record, each) for each in source.rows)
            return is_long or not self._incoming.options.list_name or any(fits)
        same_file = is_long or is_called_the_same(source, self._source_name)
        return same_file and not self._incoming.list_name(record)

    def _from_other_files(self) -> list[int]:
        """Rows like some of an import that this file mostly lacks, unless the two just overlap."""
        repeats, total = self._repeats, len(self._incoming.records)
        rows = sorted(i for i, was in repeats.earlier.items() if self._share[was.source.id] < 0.5)
        at_an_end = rows in (list(range(len(rows))), list(range(total - len(rows), total)))
        return [] if at_an_end and len(rows) >= FEW_ROWS else rows


def _share(earlier: Import, in_file: set[bytes]) -> float:
    found = {row.game for row in earlier.rows if row.fingerprint in in_file}
    return len(found) / len({row.game for row in earlier.rows})


def _find_entered_otherwise(league: Records, incoming: Incoming, repeats: Repeats) -> None:
    """Games typed in, or imported from rows that were written in another way."""
    rows = [index for index in range(len(incoming.records)) if index not in repeats.games]
    waiting: defaultdict[tuple[object, ...], list[int]] = defaultdict(list)
    for index in reversed(rows):
        record = incoming.records[index]
        outcome = _outcome(map(incoming.who.side, record.sides), record.result)
        waiting[incoming.day(record), incoming.list_id(record), outcome].append(index)
    for game in games_on_the_dates(league, incoming, rows):
        outcome = _outcome(map(frozenset, game.sides), game.result)
        keys = ((game.date, list_id, outcome) for list_id in incoming.lists_for(game))
        alike = next(filter(None, map(waiting.get, keys)), None)
        if alike and game.id not in repeats.taken:
            repeats.add(alike.pop(), game.id)


def _outcome(sides: Iterable[frozenset[object]], result: Result) -> frozenset[object]:
    """How each side did, in whatever order they are written."""
    scores = result.placings or (round(result.score, 6), round(1 - result.score, 6))
    return frozenset(zip(sides, scores, strict=True))
