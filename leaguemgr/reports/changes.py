"""What was changed, what it did, and what is set."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from leaguemgr.league.records import Records
from leaguemgr.league.tables.moves import Move
from leaguemgr.model.settings import SETTINGS, Value, written
from leaguemgr.reports.table import Column, For, Kind, Table, player_column
from leaguemgr.storage.backup_folders import backups_of
from leaguemgr.storage.log import Entry

_OCCASIONS = {
    "daily": "Before the day's first change",
    "import": "Before an import",
    "upgrade": "Before an upgrade",
    "repair": "Before a repair",
    "manual": "On request",
    "replaced": "Replaced by a restore",
}


class SettingRow(NamedTuple):
    key: str
    value: Value
    meaning: str


def log_report(league: Records, most: int | None = None) -> Table:
    def undone(entry: Entry) -> bool:
        return entry.state in ("undone", "abandoned")

    columns = [
        Column("at", "When", Kind.MOMENT),
        Column("summary", "What changed", mark=lambda entry: "undone" if undone(entry) else ""),
        Column("reason", "Reason"),
        Column("effect", "Effect on the ratings"),
        Column("undone", "Undone", Kind.FLAG, audience=For.DATA, read=undone),
    ]
    return Table("Log", columns, league.log.latest(most), empty="Nothing has been changed yet.")


def moves_table(moves: Sequence[Move]) -> Table:
    def places(move: Move) -> int | None:
        return move.rank_before - move.rank_after if move.rank_before and move.rank_after else None

    several_lists = len({move.list for move in moves}) > 1
    columns = [
        player_column(),
        Column("list", "List", audience=For.ALL if several_lists else For.DATA),
        Column("rating_before", "Rating now", Kind.NUMBER, digits=1),
        Column("rating_after", "After", Kind.NUMBER, digits=1),
        Column("change", "Change", Kind.CHANGE, digits=1),
        Column("rank_before", "Rank now", Kind.NUMBER),
        Column("rank_after", "After", Kind.NUMBER),
        Column("places", "Places", Kind.CHANGE, audience=For.PEOPLE, read=places),
    ]
    return Table("Who moves", columns, moves, empty="No official rating or rank moves.")


def settings_report(league: Records, list_id: int) -> Table:
    settings = league.club.settings(list_id)
    rows = [SettingRow("name", league.club.name, "The league's name.")]
    rows += [SettingRow(each.key, getattr(settings, each.key), each.meaning) for each in SETTINGS]
    columns = [
        Column("key", "Setting"),
        Column("value", "Value", audience=For.DATA),
        Column("value", "Value", audience=For.PEOPLE, read=lambda row: written(row.value)),
        Column("meaning", "Meaning"),
    ]
    return Table("Settings", columns, rows, subtitle=league.list_with_id(list_id).name)


def backups_report(league_path: Path) -> Table:
    columns = [
        Column("made", "Made", Kind.MOMENT),
        Column("occasion", "Why", read=lambda backup: _OCCASIONS[backup.occasion]),
        Column("path", "File", read=lambda backup: str(backup.path)),
    ]
    rows = backups_of(league_path)
    return Table("Backups", columns, rows, empty="There are no backups yet.")
