"""What must be asked once a file has been set beside the league."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from leaguemgr.importing.already_imported.undated_sheets import day_given_before
from leaguemgr.importing.fixture_rows import FixtureFit, OfferedRow
from leaguemgr.importing.names.suggestions import Suggestion
from leaguemgr.importing.options import FIXTURES, Answer, Question, RowKey, answers_for
from leaguemgr.importing.reading import Reading
from leaguemgr.importing.rows.records import GameRecord
from leaguemgr.league.records import Records
from leaguemgr.model.names import name_key
from leaguemgr.model.periods import FAR_GAP
from leaguemgr.model.wording import count, listing, long_date, quoted


class ChangedRow(NamedTuple):
    """A row that may correct a game."""

    key: RowKey
    place: str
    was: str
    now: str


def with_earlier_sheet(league: Records, reading: Reading, question: Question) -> Question:
    """A sheet without dates may be a new version of one whose date is known."""
    if question.topic != "date":
        return question
    day = day_given_before(league.imports.all(), reading.rows_read.records, reading.source.name)
    if not day:
        return question
    doubt = f"{question.doubt} They are much like those of the sheet of {long_date(day)}."
    answer = Answer(f"It is the sheet of {long_date(day)}", "day", day)
    return Question("date", doubt, question.choices, answers=[answer])


def about_whole_names(league: Records, reading: Reading) -> list[Question]:
    """A pair may be in the league as one player. Parting it would bring its games in again."""
    joined = {
        cell
        for _, layout in reading.layouts
        if layout.separator and not reading.options.line_ups
        for column in layout.name_columns
        for cell in column.cells
        if layout.separator.search(cell)
    }
    known = league.players.ids_by_key() if joined else {}
    if not (whole := sorted(cell for cell in joined if name_key(cell) in known)):
        return []
    doubt = f"{quoted(whole[0])} looks like several players, but the league has one of that name."
    return [Question("line_ups", doubt)]


def end_of_early_gap(league: Records, days: Iterable[date]) -> date | None:
    """The day that the league's games resume, if some of these are long before all the rest."""
    in_order = sorted(set(days))
    if span := league.games.span():
        in_order = [*(day for day in in_order if day < span[0]), span[0]]
    return max((b for a, b in pairwise(in_order) if b - a > FAR_GAP), default=None)


def too_early(day: date, resumes: date) -> str:
    return (
        f"The date {long_date(day)} is more than five years before the other games, "
        f"which begin on {long_date(resumes)}."
    )


def about_early_dates(early: Sequence[tuple[GameRecord, date]], resumes: date) -> Question:
    doubt = f"{too_early(early[0][1], resumes)} Is the year right?"
    return Question("early_dates", doubt, cases=[_dated(*each) for each in early])


def about_winners(suggestions: Sequence[Suggestion]) -> Question:
    cases = [
        f"{quoted(name)} is neither player in {count(rows, 'row')}. Is this {like}?"
        for name, like, rows in suggestions
    ]
    return Question("names", "A winner's or loser's name seems to be misspelt.", cases=cases)


def about_off_scale(doubts: Mapping[str, str]) -> Question:
    """`doubts` has why each player's starting rating may be wrong."""
    doubt = "Some starting ratings may be slips, or grades on another scale."
    return Question("off_scale", doubt, cases=[f"{name}: {why}" for name, why in doubts.items()])


def about_changed_rows(rows: Sequence[ChangedRow]) -> Question:
    doubt = (
        "A row has taken the place of one imported before. Is it a correction?"
        if len(rows) == 1
        else f"{len(rows):,} rows have taken the place of ones imported before. "
        "Are they corrections?"
    )
    cases = [f"{row.place}: {row.now}. The league has: {row.was}." for row in rows]
    return Question("changed_rows", doubt, cases=cases)


def about_matches(matches: Sequence[tuple[GameRecord, date]]) -> Question:
    doubt = (
        f"An earlier import had {count(len(matches), 'game')} just like those here. "
        "Are they the same games, or were they played again?"
    )
    return Question("matches", doubt, cases=[_dated(*each) for each in matches])


def about_fixtures(rows: Sequence[OfferedRow]) -> Question | None:
    """None if the file itself says what each of them counts for."""
    if (fits := {row.fit for row in rows} - {FixtureFit.NOT_MEANT}) <= {FixtureFit.NAMED}:
        return None
    doubt = (
        "A game matches an open fixture. Does it count for that competition?"
        if len(rows) == 1
        else f"{len(rows):,} games match open fixtures{_how_surely(rows)}. "
        "Do they count for those competitions?"
    )
    labels = dict(FIXTURES)
    if FixtureFit.DOUBTFUL not in fits:
        del labels["all"]
    if min(fits) > FixtureFit.CLEAR:
        del labels["clear"]
        labels |= {"all": "Count the doubtful matches"} if "all" in labels else {}
    cases = list(map(offered_in_words, rows))
    return Question("fixtures", doubt, cases=cases, answers=answers_for("fixtures", labels))


def _how_surely(rows: Sequence[OfferedRow]) -> str:
    """The answers count those that are clear, and perhaps the doubtful, but never the rest."""
    clear, doubtful = (
        sum(row.fit <= fit for row in rows) for fit in (FixtureFit.CLEAR, FixtureFit.DOUBTFUL)
    )
    totals = {"clear": clear, "doubtful": doubtful - clear, "set aside": len(rows) - doubtful}
    parts = [f"{total:,} {kind}" for kind, total in totals.items() if total]
    return f" ({listing(parts)})" if clear < len(rows) else ""


def offered_in_words(row: OfferedRow) -> str:
    fixtures = " or ".join(offer.in_words() for offer in row.offers)
    return f"{row.record.place}: {row.record.in_words()}, for {fixtures}. {row.remark}".strip()


def in_words(record: GameRecord, day: date) -> str:
    return f"{record.in_words()} on {long_date(day)}"


def _dated(record: GameRecord, day: date) -> str:
    return f"{record.place}: {in_words(record, day)}."
