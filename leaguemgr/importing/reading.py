"""A whole file, read as far as it can be without knowing the league."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from leaguemgr.importing.columns import chosen, guessing, questions
from leaguemgr.importing.columns.layout import Layout, Shape, as_given
from leaguemgr.importing.columns.survey import survey
from leaguemgr.importing.formats.sheet import Sheet
from leaguemgr.importing.formats.sources import EXPECTED, Contents, Source, read_sheets
from leaguemgr.importing.options import Options, Question, RowKey
from leaguemgr.importing.roster import columns as roster
from leaguemgr.importing.roster.members import Member, read_members
from leaguemgr.importing.rows import date_formats
from leaguemgr.importing.rows.dates import GameDates, date_texts
from leaguemgr.importing.rows.listed_twice import settle_copies
from leaguemgr.importing.rows.many_sides.game_rows import PlayerColumnsReader, SideColumnsReader
from leaguemgr.importing.rows.many_sides.player_rows import PlayerRowsReader
from leaguemgr.importing.rows.own_export import OwnExportReader, has_large_games
from leaguemgr.importing.rows.reader import RowReader
from leaguemgr.importing.rows.records import GameRecord, RowsRead
from leaguemgr.importing.rows.two_sides import TwoSidesReader
from leaguemgr.model.errors import Cancelled, LeagueError
from leaguemgr.model.federation import FederationDetails
from leaguemgr.model.games import check_date
from leaguemgr.model.progress import Progress, unwatched
from leaguemgr.model.wording import count, quoted

_Attempt = tuple[Sheet, Layout, LeagueError | None]


@dataclass
class Reading:
    """Filled in as far as the reading got, so that the window can show that beside a question."""

    source: Source
    options: Options
    contents: Contents | None = None
    layouts: list[tuple[Sheet, Layout]] = field(default_factory=list)
    rows_read: RowsRead = field(default_factory=RowsRead)
    members: list[Member] = field(default_factory=list)
    sheet_notes: list[str] = field(default_factory=list)  # on the sheets that gave nothing
    notes: list[str] = field(default_factory=list)
    refusal: LeagueError | None = None

    @property
    def federation_details(self) -> list[tuple[str, FederationDetails]]:
        """Of each name in a roster or a tournament report."""
        listed = [each for sheet, _ in self.layouts for each in sheet.players]
        return [(each.name, each.details) for each in self.members] or listed

    @property
    def has_joined_names(self) -> bool:
        return bool(_joined_names(list(self.rows_read.spellings.values())))


def read(source: Source, options: Options, today: date, progress: Progress = unwatched) -> Reading:
    reading = Reading(source, options)
    try:
        progress("Reading", 0)
        reading.contents = read_sheets(source, options)
        _find_layouts(reading, reading.contents.sheets)
        _read_rows(reading, today, progress)
    except Cancelled:
        raise
    except LeagueError as refusal:
        reading.refusal = refusal
    return reading


def read_mended(
    reading: Reading, mends: Mapping[RowKey, Sequence[str]], today: date, progress: Progress
) -> Reading:
    """The file again with some rows replaced. Its columns keep their roles."""
    mended = Reading(reading.source, reading.options, reading.contents)
    mended.sheet_notes = reading.sheet_notes
    for sheet, layout in reading.layouts:
        rows = list(sheet.rows)
        for (name, index), cells in mends.items():
            if name == sheet.name and index < len(rows):
                rows[index] = list(cells)
        mended.layouts.append((sheet._replace(rows=rows), layout))
    _read_rows(mended, today, progress)
    return mended


def _read_rows(reading: Reading, today: date, progress: Progress) -> None:
    if reading.options.roster:
        _read_roster(reading, today)
    else:
        _read_games(reading, today, progress)


def _find_layouts(reading: Reading, sheets: list[Sheet]) -> None:
    options, sheets = reading.options, [each for each in sheets if any(map(any, each.rows))]
    if not sheets:
        raise LeagueError(f"It is empty. {EXPECTED}")
    attempt = _following_one_sheet if options.only_these_columns and sheets[1:] else _attempts
    attempts = attempt(sheets, options)
    sheet, layout, refusal = _shown(attempts)
    if refusal:
        reading.layouts = [(sheet, layout)]
        raise refusal
    reading.layouts = [(sheet, layout) for sheet, layout, refusal in attempts if not refusal]
    refused = [(sheet, layout, refusal) for sheet, layout, refusal in attempts if refusal]
    what = "players" if reading.options.roster else "games"
    for sheet, layout, refusal in refused:
        why = f" {refusal}" if len(layout.roles) > 1 else ""
        reading.sheet_notes.append(f"No {what} were found on the sheet {quoted(sheet.name)}.{why}")


def _attempts(sheets: list[Sheet], options: Options) -> list[_Attempt]:
    attempts = [_attempt(sheet, options) for sheet in sheets]
    return attempts if options.roster else _without_summaries(attempts)


def _shown(attempts: list[_Attempt]) -> _Attempt:
    """The first that can be read, or else the nearest to it."""
    nearest = max(attempts, key=lambda each: (len(each[1].roles), len(each[0].rows)))
    return next((each for each in attempts if not each[2]), nearest)


def _following_one_sheet(sheets: list[Sheet], options: Options) -> list[_Attempt]:
    """The roles are for the sheet that the window shows. The others may be laid out differently."""
    unaided = replace(options, columns=(), only_these_columns=False, changed_roles=None)
    guesses = _attempts(sheets, unaided)
    shown, guessed, _ = _shown(guesses)
    _, layout, refusal = first = _attempt(shown, options)
    if refusal:
        return [first]

    def follow(sheet: Sheet, own: Layout, doubt: LeagueError | None) -> _Attempt:
        if doubt and own.grid.titles == guessed.grid.titles:
            return _attempt(sheet, options)
        columns = chosen.carried_over(guessed, layout, own)
        if set(columns) == set(as_given(own.roles)):
            return sheet, own, doubt
        return _attempt(sheet, replace(options, columns=columns))

    return [first, *(follow(*each) for each in guesses if each[0] is not shown)]


def _without_summaries(attempts: list[_Attempt]) -> list[_Attempt]:
    """Beside a sheet of games, one with a figure for each player is likelier to sum them up."""
    shapes = {layout.shape for _, layout, refusal in attempts if not refusal}
    doubtful = {Shape.PLAYER_COLUMNS, Shape.PLAYER_ROWS}
    doubtful = (
        doubtful if shapes - doubtful else {Shape.PLAYER_COLUMNS} if len(shapes) > 1 else set()
    )
    summary = LeagueError("It may sum up another. If it holds games, import that sheet by itself.")
    return [
        (sheet, layout, refusal or (summary if layout.shape in doubtful else None))
        for sheet, layout, refusal in attempts
    ]


def _attempt(sheet: Sheet, options: Options) -> _Attempt:
    layout = Layout(survey(sheet, options), {})
    if not (sheet.left_out or any(map(any, sheet.rows[layout.grid.first_row :]))):
        return sheet, layout, LeagueError("It has a header, but no rows below it.")
    try:
        layout = (roster if options.roster else guessing).guess_layout(layout.grid, options)
        (roster if options.roster else questions).check(layout, options)
        if not options.roster:
            layout = guessing.with_separator(layout, options)
    except LeagueError as refusal:
        return sheet, layout, refusal
    return sheet, layout, None


def _read_games(reading: Reading, today: date, progress: Progress) -> None:
    options, rows_read = reading.options, reading.rows_read
    texts = (text for sheet, layout in reading.layouts for text in date_texts(sheet, layout))
    order, order_note = date_formats.settle_order(texts, options.date_order, today)
    for sheet, layout in reading.layouts:
        dates = GameDates(sheet, layout, order, today)
        _reader_for(layout)(sheet, layout, options, dates, rows_read).read(progress)
    if options.day:
        check_date(options.day, today)
    settle_copies(rows_read, [layout for _, layout in reading.layouts], options.copies)
    if not options.day:
        _check_dated(rows_read.records)
    carried = rows_read.dates_carried
    notes = (
        *dict.fromkeys(rows_read.notes),
        order_note,
        f"A date was carried down to {count(carried, 'game')}." if carried else "",
        rows_read.passed_over_in_words(),
        "" if options.line_ups else _joined_names(list(rows_read.spellings.values())),
    )
    reading.notes += filter(None, notes)


def _reader_for(layout: Layout) -> type[RowReader]:
    return {
        Shape.TWO_SIDES: OwnExportReader if has_large_games(layout) else TwoSidesReader,
        Shape.SIDE_COLUMNS: SideColumnsReader,
        Shape.PLAYER_COLUMNS: PlayerColumnsReader,
        Shape.PLAYER_ROWS: PlayerRowsReader,
    }[layout.shape]


def _read_roster(reading: Reading, today: date) -> None:
    for sheet, layout in reading.layouts:
        members, left_out = read_members(sheet, layout, today)
        reading.members += members
        reading.rows_read.left_out += left_out


def _joined_names(names: list[str]) -> str:
    joined = [name for name in names if any(sign in name for sign in "&/+")]
    if 2 * len(joined) <= len(names):
        return ""
    return (
        f"A name such as {quoted(joined[0])} is taken as one player or team, and not as partners."
    )


def _check_dated(records: list[GameRecord]) -> None:
    undated = [record for record in records if record.date is None]
    if not undated:
        return
    doubt = "The games have no full date."
    if len(undated) < len(records):
        doubt = f"There is no full date for {count(len(undated), 'game')}, from {undated[0].place}."
    sheet = undated[0].sheet
    is_one_of_several = sheet is not records[0].sheet or sheet is not records[-1].sheet
    raise Question("date", doubt, (sheet.name,) * is_one_of_several)
