"""Changing one column's role never changes how another column is read."""

from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
import xlsxwriter

from leaguemgr.importing.formats.sources import Source
from leaguemgr.importing.options import Options
from leaguemgr.importing.reading import read
from tests.importing.many_sides.test_logs import LOGS
from tests.importing.test_shapes import SHAPES

TODAY = date(2026, 1, 1)
OUT_OF_ORDER = {
    "surname first": "Surname,First name,Elo,Paid\nAbbott,Helen,2105,\nChen,Wei,1950,yes",
    "name and first name": "Name,Vorname,DWZ,Ort\nAbbott,Helen,2105,Ulm\nChen,Wei,1950,Ulm",
    "month, day, year": "Month,Day,Year,Winner,Loser,Hall\n3,4,2025,Ann,Bo,East",
    "last set first": "Date,Home,Away,Set 3,Set 2,Set 1,Hall\n2025-03-04,Ann,Bo,6-1,2-6,6-3,East",
}
TEXTS = [*OUT_OF_ORDER.items(), *((title, text) for title, text, *_ in SHAPES + LOGS)]
FORMS = sorted(Path(__file__).parents[1].glob("*forms/*"))
SOURCES = [pytest.param(Source("a.csv", text.encode()), id=title) for title, text in TEXTS]
SOURCES += [pytest.param(Source.at(p), id=p.name) for p in FORMS if p.suffix != ".json"]


def understood(reading):
    """All but the competitions and tags."""
    games = [record._replace(sheet=None, competition="") for record in reading.rows_read.records]
    return str(reading.refusal), games, [member[:3] for member in reading.members]


def unaided(source):
    reading = read(source, Options(date_order="dmy", day=date(2025, 1, 1)), TODAY)
    if getattr(reading.refusal, "topic", "") == "players":
        return read(source, replace(reading.options, roster=True), TODAY)
    return reading


def by_menus(reading, changes):
    """As the window sends them: every column's role, from left to right."""
    roles = reading.layouts[0][1].role_at | changes
    columns = tuple((role, str(at + 1)) for at, role in sorted(roles.items()) if role)
    changed = frozenset(filter(None, changes.values()))
    options = replace(
        reading.options, columns=columns, only_these_columns=True, changed_roles=changed
    )
    return read(reading.source, options, TODAY)


def by_options(reading, role, positions):
    columns = tuple((role, str(at + 1)) for at in positions)
    return read(reading.source, replace(reading.options, columns=columns), TODAY)


@pytest.mark.parametrize("source", SOURCES)
def test_the_other_columns_are_read_as_before(source):
    before = unaided(source)
    if not before.layouts:
        assert before.refusal
        return
    layout, spare = before.layouts[0][1], "tags" if before.options.roster else "competition"
    assert understood(by_menus(before, {})) == understood(before)
    if before.refusal:
        return
    for role in layout.roles:
        assert understood(by_options(before, role, layout.positions(role))) == understood(before)
    for at in [column.position for column in layout.free if spare not in layout.roles]:
        assert understood(by_menus(before, {at: spare})) == understood(before)
        assert understood(by_options(before, spare, [at])) == understood(before)


def test_a_doubt_about_the_score_outlasts_a_change_to_another_column():
    text = "Date,Away,Home,Score,Friendly?\n2025-03-04,Ann,Bo,3-1,no"
    before = unaided(Source("a.csv", text.encode()))
    for after in (by_menus(before, {4: "unrated"}), by_options(before, "unrated", [4])):
        assert "whose score" in str(after.refusal)
    assert not by_menus(before, {3: "result"}).refusal


def test_other_points_keep_the_players():
    text = (
        "Date,Player 1,Score 1,X,Player 2,Score 2,Y,Player 3,Score 3,Z\n"
        "2025-03-04,Ada,10,4,Bo,8,5,Cy,7,6"
    )
    (game,) = by_options(
        unaided(Source("a.csv", text.encode())), "points", [3, 6, 9]
    ).rows_read.records
    assert game.in_words() == "1st Cy (6), 2nd Bo (5), 3rd Ada (4)"


@pytest.fixture
def workbook(tmp_path):
    sheets = [
        [["Date", "Winner", "Loser", "Hall"], ["2025-03-04", "Ann", "Bo", "East"]],
        [["Hall", "Loser", "Winner", "Date"], ["West", "Cy", "Di", "2025-03-11"]],
        [["Date", "Loser", "Winner"], ["2025-03-18", "Ed", "Flo"]],
    ]
    with xlsxwriter.Workbook(path := tmp_path / "games.xlsx") as book:
        for rows in sheets:
            sheet = book.add_worksheet()
            for at, row in enumerate(rows):
                sheet.write_row(at, 0, row)
    return unaided(Source.at(path))


def test_sheets_in_another_order_take_the_change_by_title(workbook):
    games = by_menus(workbook, {3: "competition"}).rows_read.records
    assert [(game.in_words(), game.competition) for game in games] == [
        ("Ann beat Bo", "East"),
        ("Di beat Cy", "West"),
        ("Flo beat Ed", ""),
    ]


def test_the_sheet_being_changed_stays_in_view(workbook):
    halfway = by_menus(workbook, {1: None})
    assert halfway.refusal and [sheet.name for sheet, _ in halfway.layouts] == ["Sheet1"]
