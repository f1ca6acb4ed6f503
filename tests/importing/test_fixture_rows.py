"""Imported games that match open fixtures. A round robin's are Ann v Di, Bo v Cy, Di v Cy,
Ann v Bo, Bo v Di and Cy v Ann."""

import re
from datetime import date

import pytest

from leaguemgr.league.changes.nights import attendance, playing, starting
from tests.club import contents
from tests.offers import competition, results

DRAWN = date(2025, 3, 4)


@pytest.fixture
def sheet(file):
    def write(*rows, extra=""):
        """Each row begins with its day in March 2025."""
        return file(
            "\n".join([f"Date,First,Second,Result{extra}", *(f"2025-03-{r}" for r in rows)])
        )

    return write


@pytest.fixture
def league(club):
    competition(club, "League", "round-robin", day=DRAWN)
    return lambda: results(club, "League")


@pytest.mark.parametrize(
    ("answer", "first", "last"),
    [("clear", "1-3", None), ("all", "1-3", "3-2"), ("none", None, None)],
)
def test_matching_games_are_asked_about(league, shell, sheet, answer, first, last):
    source = sheet("04,Di,Ann,3-1", "04,Cy,Ann,3-2", "04,Ann,Ed,3-0")
    before, refusal = contents(shell.path), shell.refusal("import", source)
    assert "2 games match open fixtures" in refusal and f"--fixtures {answer}" in refusal
    assert "League, round 3. The fixture is for 18 Mar 2025." in refusal
    said = shell.ok("import", source, "--fixtures", answer).stdout
    assert (league(), len(shell.json("games"))) == ([first, *[None] * 4, last], 3)
    assert ("`leaguemgr attach FILE 6 2`" in said) == (answer == "clear")
    after = contents(shell.path)
    for again in ((), ("--fixtures", "all")):
        shell.ok("import", source, *again)
        assert contents(shell.path) == after
    shell.ok("undo")
    assert contents(shell.path) == before


def test_a_row_that_names_the_competition_needs_no_answer(league, shell, sheet):
    rows = (
        "04,Ann,Di,3-0,Friendly",
        "04,Ann,Di,3-1,league",
        "05,Bo,Cy,3-2,Blitz",
        "05,Ann,Ed,3-0,League",
    )
    said = shell.ok("import", sheet(*rows, extra=",Event")).stdout
    assert league() == ["3-1", *[None] * 5]
    assert [g["competition"] for g in shell.json("games")] == [
        "Friendly",
        "League",
        "Blitz",
        "League",
    ]
    assert "Counted 1 game for League." in said and "The file has it in “Blitz”." in said
    assert "Kept the name League with 1 game that its table doesn't count: " in said
    assert re.search(r"doesn't count: \w+ beat \w+ .*\(row \d\)\.", said)


@pytest.mark.parametrize(
    "rows", [("01,Ann,Di,3-1,League",), ("04,Ann,Di,3-1,", "04,Bo,Ed,3-0,Cup")]
)
def test_an_earlier_game_or_an_empty_cell_is_doubted(league, shell, sheet, rows):
    source = sheet(*rows, extra=",Competition")
    assert "--fixtures all" in shell.refusal("import", source)
    shell.ok("import", source, "--fixtures", "clear")
    assert not any(league())


@pytest.mark.parametrize("name", ["", ",League"])
def test_two_rows_for_one_fixture_count_for_neither(league, shell, sheet, name):
    source = sheet(f"04,Ann,Di,3-1{name}", f"04,Di,Ann,3-2{name}", extra=name and ",Cup")
    assert "Another row fits the same fixture." in shell.refusal("import", source)
    shell.ok("import", source, "--fixtures", "all")
    assert not any(league())


def test_a_game_that_fits_two_competitions_counts_for_neither(league, club, shell, sheet):
    competition(club, "Cup", "knockout", day=DRAWN)
    said = shell.ok("import", sheet("04,Ann,Di,3-1"), "--fixtures", "all").stdout
    assert not any(league() + results(club, "Cup"))
    assert "`leaguemgr attach FILE 1 1` or `leaguemgr attach FILE 7 1`" in said


def test_two_cycles_take_their_games_in_the_order_played(club, shell, sheet):
    competition(club, "Match", "round-robin", "Ann", "Bo", day=DRAWN, cycles="2")
    shell.ok("import", sheet("11,Ann,Bo,3-2", "04,Ann,Bo,3-0"), "--fixtures", "clear")
    assert results(club, "Match") == ["3-0", "2-3"]


def test_a_whole_knockout_with_a_decider_comes_in_at_once(club, shell, sheet):
    competition(club, "Cup", "knockout", day=DRAWN)
    rows = "04,Ann,Di,2-2,Cup", "04,Bo,Cy,3-0,Cup", "05,Ann,Di,1-3,Cup", "11,Di,Bo,3-2,Cup"
    said = shell.ok("import", sheet(*rows, extra=",Competition")).stdout
    assert "Counted 4 games for Cup." in said and "Fixture" not in said
    assert shell.json("table", "Cup")[0]["player"] == "Di"


def test_a_result_that_the_points_cannot_score_stays_an_ordinary_game(club, shell, sheet):
    competition(club, "League", "round-robin", day=DRAWN, points="3-0:7-1,3-1:6-2")
    said = shell.ok("import", sheet("04,Ann,Di,2-0,League", extra=",Competition")).stdout
    assert "gives points for the scores 3-0, 3-1" in said and "attach" not in said
    assert (any(results(club, "League")), len(shell.json("games"))) == (False, 1)


def test_a_game_takes_its_competitions_list_and_rating_and_keeps_them(club, shell, sheet):
    competition(club, "Cup", "knockout", day=DRAWN, list_name="Rapid", handicap="11")
    shell.ok("import", sheet("04,Ann,Di,11-9,Cup", "04,Bo,Cy,11-2,Cup", extra=",Cup"))
    corrected = sheet("04,Ann,Di,9-11,Cup", "04,Bo,Cy,11-2,Cup", extra=",Cup")
    said = shell.ok("import", corrected, "--changed-rows", "correct").stdout
    assert [(g["list"], g["rated"]) for g in shell.json("games")] == [("Rapid", False)] * 2
    assert "Took back Ann v Bo in Cup. Round 2 of Cup has Di v Bo (fixture 4)." in said


def test_a_club_nights_games_are_offered_too(club, shell, sheet):
    club.apply(starting.start_night(day=DRAWN))
    club.apply(attendance.check_in(club.side("Ann+Bo")))
    club.apply(playing.pair_waiting())
    assert "--fixtures clear" in shell.refusal("import", sheet("04,Ann,Bo,3-1"))
    shell.ok("import", sheet("04,Ann,Bo,3-1"), "--fixtures", "clear")
    assert club.league.competitions.fixture_of(1)[0].is_night
    assert shell.json("games")[0]["competition"] is None


def test_a_tournament_file_keeps_its_games_for_its_own_swiss(league, club, shell, tmp_path):
    competition(club, "Open", "swiss", day=DRAWN)
    shell.ok("result", 7, "1-0")
    shell.ok("export", report := tmp_path / "open.trf", "--competition", "Open")
    shell.ok("undo")
    shell.ok("import", report, "--competition", "Copy")
    assert (results(club, "Copy")[0], any(league() + results(club, "Open"))) == ("1-0", False)
