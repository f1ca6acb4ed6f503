"""What was changed, when and why."""

from leaguemgr.league.records import Records
from leaguemgr.reports.table import Column, For, Kind, Table
from leaguemgr.storage.log import LogEntry


def log_report(league: Records, most: int | None = None) -> Table:
    def undone(entry: LogEntry) -> bool:
        return entry.state in ("undone", "abandoned")

    columns = [
        Column("at", "When", Kind.MOMENT),
        Column("summary", "What changed", mark=lambda entry: "undone" if undone(entry) else ""),
        Column("reason", "Reason"),
        Column("effect", "Effect on the ratings"),
        Column("undone", "Undone", Kind.FLAG, audience=For.DATA, read=undone),
    ]
    return Table(
        "Log",
        columns,
        league.log.latest(most),
        empty="Nothing has been changed yet. Each result and correction will be listed here.",
    )
