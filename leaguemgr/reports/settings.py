"""What is set."""

from typing import NamedTuple

from leaguemgr.league.records import Records
from leaguemgr.model.setting_definitions import SETTINGS
from leaguemgr.model.settings import Value, written
from leaguemgr.reports.table import Column, For, Table


class SettingRow(NamedTuple):
    key: str
    value: Value
    meaning: str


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
