"""Rows that can't be used as they stand, and putting them right."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from leaguemgr.importing.columns import line_ups
from leaguemgr.importing.columns.layout import Layout, Shape
from leaguemgr.importing.columns.many_sides.side_columns import leave_out_the_winner
from leaguemgr.importing.columns.survey import SheetColumn
from leaguemgr.importing.formats.sheet import cell_at
from leaguemgr.importing.names.identities import Identities
from leaguemgr.importing.options import RowKey
from leaguemgr.importing.reading import Reading, read_mended
from leaguemgr.importing.rows.records import GameRecord, Names, every_side
from leaguemgr.importing.rows.winners import first_sides_score, without_verb
from leaguemgr.league.records import Records
from leaguemgr.model.names import name_key, tidy


class Fault(NamedTuple):
    """A row that is left out."""

    place: str
    reason: str
    key: RowKey | None = None  # None where the file has no row of cells for it
    cells: tuple[str, ...] = ()

    @classmethod
    def of(cls, record: GameRecord, reason: str) -> "Fault":
        return cls(record.place, reason, record.key, tuple(record.sheet.rows[record.row]))


class Stranger(NamedTuple):
    """A winner or loser who is neither of the row's sides."""

    name: str
    players: Names
    key: RowKey
    cells: tuple[str, ...]
    position: int


class Rows(NamedTuple):
    """A reading's rows, sorted into those that can be used and those that can't."""

    reading: Reading
    records: list[GameRecord]
    faults: list[Fault]
    sides: Counter[Names]  # how many of the records each is in


def sorted_rows(reading: Reading, who: Identities) -> Rows:
    read, faults = reading.rows_read.records, _unread(reading)
    sides = Counter(every_side(read))
    suspects = _may_have_a_player_twice(read, sides, who)
    clashes = {r.key: (r, name) for r in suspects if (name := _on_two_sides(r, who))}
    for record, name in clashes.values():
        how_many = "two" if len(record.sides) > 2 else "both"
        faults.append(Fault.of(record, f"{name} is on {how_many} sides."))
    if not clashes:
        return Rows(reading, read, faults, sides)
    records = [record for record in read if record.key not in clashes]
    return Rows(reading, records, faults, Counter(every_side(records)))


def _may_have_a_player_twice(
    records: list[GameRecord], sides: Counter[Names], who: Identities
) -> list[GameRecord]:
    only_singles = sides.total() == 2 * len(records) and all(len(side) == 1 for side in sides)
    if only_singles and len(set(map(who.side, sides))) == len(sides):  # and nobody has two names
        return [r for r in records if r.sides[0] == r.sides[1]]
    return [r for r in records if len(r.sides) > 2 or who.side(r.sides[0]) & who.side(r.sides[1])]


def _on_two_sides(record: GameRecord, who: Identities) -> str:
    sides = Counter(player for side in record.sides for player in who.side(side))
    return next((name for name in record.names if sides[who.of(name)] > 1), "")


def mended_rows(league: Records, written: Rows, who: Identities) -> Rows:
    """With the user's mends, and with each winner who goes by another name put right."""

    def read_again() -> Rows:
        return sorted_rows(read_mended(written.reading, mends, league.today, league.progress), who)

    mends = dict(written.reading.options.mends)
    rows = read_again() if mends else written
    renamed = {
        each.key: (*each.cells[: each.position], player, *each.cells[each.position + 1 :])
        for each in strangers(rows)
        for player in each.players
        if who.of(player) == who.of(each.name)
    }
    mends |= renamed
    return read_again() if renamed else rows


def strangers(rows: Rows) -> Iterator[Stranger]:
    layouts = {sheet.name: layout for sheet, layout in rows.reading.layouts}
    for fault in () if rows.reading.options.roster else rows.faults:
        if fault.key:
            yield from _strangers_in(fault.key, list(fault.cells), layouts[fault.key[0]])


def _strangers_in(key: RowKey, row: list[str], layout: Layout) -> Iterator[Stranger]:
    def names_in(columns: list[SheetColumn]) -> list[str]:
        cells = [cell_at(row, column.position) for column in columns]
        if layout.separator:
            cells = [name for cell in cells for name in line_ups.split(cell, layout.separator)]
        return list(filter(None, map(tidy, cells)))

    if layout.shape == Shape.SIDE_COLUMNS and not leave_out_the_winner(layout.roles["side"]):
        players = names_in(layout.roles["side"])
        for position in layout.positions("winner"):
            said = without_verb(tidy(cell_at(row, position)))
            if any(map(str.isalpha, said)) and name_key(said) not in map(name_key, players):
                yield Stranger(said, tuple(players), key, tuple(row), position)
    elif not layout.winner_first:
        first, second = map(names_in, layout.sides)
        for position in (layout.positions("winner", "loser") or layout.positions("result"))[:1]:
            said = tidy(cell_at(row, position))
            if (
                any(map(str.isalpha, said))
                and first_sides_score(said, first, second, layout) is None
            ):
                yield Stranger(without_verb(said), (*first, *second), key, tuple(row), position)


def with_further_rows(faults: list[Fault], reading: Reading) -> list[Fault]:
    """A game that takes several rows is left out whole, and any of them may need mending."""
    further = reading.rows_read.further_rows
    sheets, rows = {sheet.name: sheet for sheet, _ in reading.layouts}, []
    for fault in sorted(faults, key=lambda fault: fault.key or ("", 0)) if further else faults:
        rows.append(fault)
        if fault.key in further:
            sheet, reason = sheets[fault.key[0]], f"It belongs to the game in {fault.place}."
            rows += [
                Fault(sheet.place(at), reason, (sheet.name, at), tuple(sheet.rows[at]))
                for at in further[fault.key]
            ]
    return rows


def _unread(reading: Reading) -> list[Fault]:
    """The rows that the reading left out, each with its cells."""
    if not reading.rows_read.left_out:
        return []
    found: dict[str, tuple[RowKey, tuple[str, ...]]] = {}
    places = {each.place for each in reading.rows_read.left_out}
    for sheet, _ in reading.layouts:
        read = {record.row for record in reading.rows_read.records if record.sheet is sheet}
        for index, row in enumerate(sheet.rows):
            if index not in read and (place := sheet.place(index)) in places:
                found[place] = (sheet.name, index), tuple(row)
    return [
        Fault(each.place, each.reason, *found.get(each.place, (None, ())))
        for each in reading.rows_read.left_out
    ]
