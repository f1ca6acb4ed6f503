"""Telling the user how a file was understood."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from leaguemgr.importing.plan import Plan
from leaguemgr.importing.roster.updates import MemberUpdate
from leaguemgr.importing.rows.records import GameRecord
from leaguemgr.model.wording import count, listing, quoted
from leaguemgr.reports.players.roster import federation_columns
from leaguemgr.reports.table import Column, For, Kind, Table

_SAMPLE_NAMES = 3


class Remarks(NamedTuple):
    """What holds whichever interface is in use."""

    notes: list[str]
    encoding: str


def remarks(plan: Plan) -> Remarks:
    reading, encoding = plan.mended, ""
    notes = [*reading.sheet_notes, *reading.notes, *plan.notes]
    if reading.options.day and (undated := sum(not record.date for record in plan.new)):
        notes.append(
            f"The date {reading.options.day} stands for {count(undated, 'game')} with none."
        )
    if plan.known:
        notes.append(f"Skipped {count(len(plan.known), 'game')} already in the league.")
    if reading.contents and reading.contents.code_page:
        names = [
            *reading.rows_read.spellings.values(),
            *(member.name for member in reading.members),
        ]
        accented = [quoted(name) for name in names if not name.isascii()][:_SAMPLE_NAMES]
        giving = f", giving {listing(accented)}" if accented else ""
        encoding = f"The file isn't Unicode. It was read as {reading.contents.code_page}{giving}."
    return Remarks(notes, encoding)


def counting(plan: Plan) -> list[str]:
    """What an import that has no question left will add to each competition."""
    rows = plan.games.fixture_rows if plan.games and not plan.questions else []
    games = Counter(row.offers[0].competition for row in rows if row.counts)
    return [f"{count(total, 'game')} will count for {name}." for name, total in games.items()]


def records_table(records: list[GameRecord], undated: date | None) -> Table:
    def flags(record: GameRecord) -> str:
        notes = record.list_name, "unrated" * record.unrated, "neutral" * record.neutral
        return ", ".join(filter(None, notes))

    columns = [
        Column("place", "From", order=lambda record: record.row),
        Column("date", "Date", Kind.DATE, read=lambda record: record.date or undated),
        Column("game", "Understood as", read=GameRecord.in_words),
        *[Column("competition", "Competition")] * any(record.competition for record in records),
        Column("flags", "", read=flags),
    ]
    return Table("Games", columns, records, empty="No games.")


def _tags_in_words(update: MemberUpdate) -> str:
    return "" if update.tags is None else ", ".join(update.tags) or "(none)"


def members_table(plan: Plan) -> Table:
    tagged = For.ALL if any(each.tags is not None for each in plan.members) else For.DATA
    columns = [
        Column("name", "Player", mark=lambda each: "" if each.is_new else "to update"),
        Column("start", "Starts at", read=lambda each: str(each.start)),
        *federation_columns([each.details for each in plan.members]),
        Column("tags", "Tags", audience=tagged, read=_tags_in_words),
        *[Column("alias", "Also known as")] * any(each.alias for each in plan.members),
    ]
    return Table("Players", columns, plan.members, empty="Everybody is already in the league.")
