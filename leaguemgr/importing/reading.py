"""A whole file, read as far as it can be without knowing the league."""

from dataclasses import dataclass, field
from datetime import date

from leaguemgr.importing import dates, layout, roster
from leaguemgr.importing.columns import survey
from leaguemgr.importing.layout import Layout
from leaguemgr.importing.options import Options, Question
from leaguemgr.importing.roster import Member
from leaguemgr.importing.rows import Harvest, RowReader, date_cells
from leaguemgr.importing.sheet import Sheet
from leaguemgr.importing.sources import EXPECTED, Contents, Source, read_sheets
from leaguemgr.model.errors import Cancelled, LeagueError
from leaguemgr.model.games import check_date
from leaguemgr.model.progress import Progress, unwatched
from leaguemgr.model.wording import count, listing, quoted


@dataclass
class Reading:
    """Filled in as far as the reading got, so that the window can show that beside a question."""

    source: Source
    options: Options
    contents: Contents | None = None
    layouts: list[tuple[Sheet, Layout]] = field(default_factory=list)
    harvest: Harvest = field(default_factory=Harvest)
    members: list[Member] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    refusal: LeagueError | None = None


def read(source: Source, options: Options, today: date, progress: Progress = unwatched) -> Reading:
    reading = Reading(source, options)
    try:
        progress("Reading", 0)
        reading.contents = read_sheets(source, options)
        _find_layouts(reading, reading.contents.sheets)
        if options.roster:
            _read_roster(reading)
        else:
            _read_games(reading, today, progress)
    except Cancelled:
        raise
    except LeagueError as refusal:
        reading.refusal = refusal
    return reading


def _find_layouts(reading: Reading, sheets: list[Sheet]) -> None:
    options, finder = reading.options, roster if reading.options.roster else layout
    sheets = [sheet for sheet in sheets if any(map(any, sheet.rows))]
    if not sheets:
        raise LeagueError(f"It is empty. {EXPECTED}")
    refused: list[tuple[Sheet, Layout, LeagueError]] = []
    for sheet in sheets:
        found = Layout(survey(sheet, options), {})
        try:
            found = finder.guess_roles(found.grid, options)
            finder.check(found, options)
            reading.layouts.append((sheet, found))
        except LeagueError as error:
            refused.append((sheet, found, error))
    if not reading.layouts:
        sheet, found, refusal = max(
            refused, key=lambda each: (len(each[1].roles), len(each[0].rows))
        )
        reading.layouts.append((sheet, found))
        raise refusal
    for sheet, found, refusal in refused:
        why = f" {refusal}" if len(found.roles) > 1 else ""
        what = "players" if options.roster else "games"
        reading.notes.append(f"No {what} were found on the sheet {quoted(sheet.name)}.{why}")


def _read_games(reading: Reading, today: date, progress: Progress) -> None:
    options, harvest = reading.options, reading.harvest
    cells = (cell for sheet, found in reading.layouts for cell in date_cells(sheet, found))
    order, note = dates.settle_order(cells, options.date_order, today)
    for sheet, found in reading.layouts:
        RowReader(sheet, found, order, today, harvest).read(progress)
    undated = [record for record in harvest.records if record.date is None]
    if undated and not options.day:
        doubt = "The games have no full date."
        if len(undated) < len(harvest.records):
            doubt = (
                f"There is no full date for {count(len(undated), 'game')}, from {undated[0].place}."
            )
        raise Question("date", doubt, "Give one with --date, such as --date 2025-03-04.")
    if options.day:
        check_date(options.day, today)
    notes = [
        note,
        undated and f"Dated {count(len(undated), 'game')} {options.day}.",
        harvest.dates_carried
        and f"A date was carried down to {count(harvest.dates_carried, 'game')}.",
        _passed_over(harvest),
        _joined_names(list(harvest.spellings.values())),
    ]
    reading.notes += [str(note) for note in notes if note]


def _read_roster(reading: Reading) -> None:
    for sheet, found in reading.layouts:
        members, left_out = roster.read_members(sheet, found)
        reading.members += members
        reading.harvest.left_out += left_out


def _passed_over(harvest: Harvest) -> str:
    kinds = [count(rows, kind) for kind, rows in harvest.passed_over.most_common()]
    return f"Passed over {listing(kinds)}." if kinds else ""


def _joined_names(names: list[str]) -> str:
    joined = [name for name in names if any(sign in name for sign in "&/+")]
    if 2 * len(joined) <= len(names):
        return ""
    return (
        f"A name such as {quoted(joined[0])} is one player or team. To rate partners one by one, "
        "give each a column."
    )
