"""The list of a club's competitions."""

from leaguemgr.league.records import Records
from leaguemgr.model.competitions import Competition
from leaguemgr.reports.table import Column, Table


def competitions_report(league: Records) -> Table:
    lists, drawn = league.club.list_names(), league.competitions.drawn()

    def state(each: Competition) -> str:
        return "finished" if each.finished else "under way" if each.id in drawn else "not started"

    def settings(each: Competition) -> str:
        return " ".join(f"{key}={value}" for key, value in each.settings.items())

    columns = [
        Column("name", "Competition"),
        Column("type", "Type"),
        Column("list", "List", read=lambda each: lists.get(each.list_id)),
        Column("state", "State", read=state),
        Column("settings", "Settings", read=settings),
    ]
    rows = league.competitions.all()
    return Table("Competitions", columns, rows, empty="There are no competitions yet.")
