import json
import re

import pytest

from leaguemgr.reports.games import games_report
from leaguemgr.reports.table import For
from leaguemgr.storage.selection import Selection
from tests import games_night
from tests.games_night import FIVES, RUNNERS, SIX, record
from tests.outputs import csv_rows, pdf_pages, xlsx_rows
from tests.reports.showing import shown

USUAL = "id,date,list,first,first_partner,result,second,second_partner,score,rated,neutral"


@pytest.fixture
def night(club):
    return games_night.play(club)


def test_each_game_is_one_cell_with_the_winners_strong(night):
    table = games_report(night.league, Selection())
    assert shown(table, "game") == [
        "1st Bo (10), 2nd= Ann (7), 2nd= Cy (7), 4th Di (5), 5th Ed (4), 6th Zoë (2)",
        "Ann & Bo & Cy & Di & Ed  2-3  Flo & Gus & Hal & Ivy & Zoë",
        "Ann  11-9  Bo",
    ]
    columns = {column.key: column for column in table.columns_for(For.PEOPLE)}
    assert list(columns) == ["id", "date", "game", "remarks"]
    assert [
        [run.text for run in columns["game"].value(game) if run.strong and run.player]
        for game in table.rows
    ] == [["Bo"], FIVES[1].split("+"), ["Ann"]]


def test_singles_and_doubles_keep_their_columns(spring, shell):
    assert shell.ok("games", "--format", "csv").stdout.splitlines()[0] == USUAL
    assert "Players and result" not in shell.ok("games").stdout
    doubles = shell.json("games", "--list", "Doubles")[0]
    assert (doubles["sides"], doubles["places"]) == ([["Ann", "Bo"], ["Cy", "Di"]], [1, 2])


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_sheets_hold_the_whole_of_a_large_game(night, shell, tmp_path, suffix):
    record(night, "03-05", SIX[:3], points=[72, 70, 75], lowest_wins=True)
    record(night, "03-05", SIX[:3], places=[2, 1, 2])
    record(night, "03-05", FIVES, "11-9 0-11 11-9")
    shell.ok("export", out := tmp_path / f"games{suffix}", "--report", "games")
    rows = (
        csv_rows(out)
        if suffix == ".csv"
        else [{key: cell.value or "" for key, cell in row.items()} for row in xlsx_rows(out)]
    )
    assert ",".join(rows[0]) == f"{USUAL},sides,places,points"
    assert rows[0]["sides"] == '[["Ann"], ["Bo"], ["Cy"], ["Di"], ["Ed"], ["Zoë"]]'
    assert json.loads(rows[1]["sides"]) == [side.split("+") for side in FIVES]
    assert (rows[1]["second"], rows[1]["second_partner"], rows[2]["sides"]) == ("Flo", "Gus", "")
    assert [(row["places"], row["points"]) for row in rows] == [
        ("[2, 1, 2, 4, 5, 6]", "[7, 10, 7, 5, 4, 2]"),
        ("[2, 1]", "[2, 3]"),
        ("", ""),
        ("[2, 1, 3]", "[72, 70, 75]"),
        ("[2, 1, 2]", ""),
        ("[1, 2]", ""),
    ]
    assert rows[3]["result"] == "72, 70, 75 (lowest wins)"


def test_a_game_too_long_for_a_cell_is_refused_and_one_too_long_for_a_page_runs_on(
    qapp, club, shell, tmp_path
):
    names = [f"{'Longname ' * 4}{number:04}" for number in range(800)]
    club.add(*names)
    record(club, "03-04", ["+".join(names[at : at + 8]) for at in range(0, 800, 8)])
    book, paper = tmp_path / "games.xlsx", tmp_path / "games.pdf"
    assert "row 2 needs more. Export this as CSV" in shell.refusal(
        "export", book, "--report", "games"
    )
    assert not book.exists()
    shell.ok("export", paper, "--report", "games")
    pages = pdf_pages(paper)
    assert len(pages) > 3
    assert re.findall(r"Longname\s(\d{4})", " ".join(pages)) == [name[-4:] for name in names]


def test_the_terminal_wraps_a_race_between_names(club, shell):
    games_night.run_a_race(club)
    text = shell.ok("games").stdout
    assert max(map(len, text.splitlines())) < 105
    assert all(name in text for name in RUNNERS)
    assert f"200th {RUNNERS[-1]}" in text


def test_every_name_on_the_website_is_a_link(night, shell, tmp_path):
    night.close()
    shell.ok("publish", site := tmp_path / "site")
    page = (site / "results" / "2025-03-03.html").read_text("utf-8")
    linked = re.findall(r'href="../players/[^"]+">(.*?)<', page)
    assert linked == ["Bo", "Ann", *SIX[2:], *"+".join(FIVES).split("+"), "Ann", "Bo"]
    winners = re.findall(r'<p class="won">(.*?)<(?:p|b)[ >]', page)
    assert re.findall(r"<a [^>]+>(.*?)<", "".join(winners)) == ["Bo", *FIVES[1].split("+"), "Ann"]
