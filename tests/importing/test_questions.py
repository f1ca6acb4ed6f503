"""Misspelt winners, similar names and dates long before the rest, on the command line."""

import pytest

from leaguemgr.league import League

MISSPELT = (
    "Date,Player 1,Player 2,Winner\n"
    "2025-03-04,Wen Teasel,Ann,Wen Teasele\n"
    "2025-03-04,Bo,Wen Teasel,Wen Teasele\n"
    "2025-03-04,Bo,Wen Teasel,Bo\n"
    "2025-03-04,Bo,Ann,Zebedee\n"
)
EARLY = "Date,Winner,Loser\n1926-03-04,Ann,Bo\n1926-03-04,Cy,Bo\n2025-03-04,Cy,Bo\n"


@pytest.mark.parametrize(
    "answer", [("--same", "wen teasele=Wen Teasel"), ("--suggestions", "accept")]
)
def test_a_misspelt_winner_is_asked_about_once(shell, file, games, answer):
    said = shell.refusal("import", file(MISSPELT))
    assert "Is this Wen Teasel?" in said and "--same" in said and "--different" in said
    shell.ok("import", file(MISSPELT), *answer)
    assert "Left out 1 row" in shell.json("log")[0]["summary"]
    assert games()[:2] == ["2025-03-04 Wen Teasel Ann 1", "2025-03-04 Bo Wen Teasel 0"]
    shell.ok("import", file(MISSPELT + "2025-03-04,Wen Teasel,Ann,Wen Teasele\n"))
    assert len(games()) == 4 and len(shell.json("players")) == 3


@pytest.mark.parametrize("answer", [("--different", "Wen Teasele"), ("--suggestions", "reject")])
def test_no_leaves_the_rows_out_until_the_answer_is_yes(shell, file, games, answer):
    assert "Left out 3 rows" in shell.ok("import", file(MISSPELT), *answer).stdout
    shell.ok("import", file(MISSPELT), "--suggestions", "accept")
    assert len(games()) == 3


def test_a_lone_slip_is_left_out_with_its_suggestion(shell, file):
    result = shell.ok("import", file(MISSPELT.replace("Teasele", "Teasel", 1)))
    assert "row 3: The winner “Wen Teasele” is neither side. Is this Wen Teasel?" in result.stderr
    assert "--same" in result.stdout


def test_a_winner_is_known_by_a_former_name(shell, file, games):
    shell.add("Ann Oak")
    shell.ok("rename", "Ann Oak", "Ann Rowan")
    shell.ok("import", file("Date,Player 1,Player 2,Winner\n2025-03-04,Bo,Ann Rowan,Ann Oak\n"))
    assert games() == ["2025-03-04 Bo Ann Rowan 0"]


def test_accepting_everything_never_joins_two_who_have_met(shell, file):
    rows = ['"Hughes, Tom",Ann'] * 2 + ["Tom Hughes,Ann", "John Smith,Joan Smith"]
    source = file("\n".join(["Winner,Loser", *rows]))
    shell.ok("import", source, "--date", "2025-03-04", "--suggestions", "accept")
    names = sorted(each["player"] for each in shell.json("players"))
    assert names == ["Ann", "Joan Smith", "John Smith", "Tom Hughes"]


@pytest.mark.parametrize(
    ("same", "cause"),
    [
        (["Wen Teasele=Nobody"], "no player “Nobody”"),
        (["Ann=Bo"], "already a player"),
        (["Bo=Zebedee", "Zebedee=Bo"], "lead back"),
    ],
)
def test_a_wrong_same_is_refused(shell, file, same, cause):
    shell.add("Ann")
    assert cause in shell.refusal("import", file(MISSPELT), *(f"--same={each}" for each in same))


@pytest.mark.parametrize(("answer", "total"), [("keep", 3), ("leave-out", 1)])
def test_dates_long_before_the_rest_of_the_file_are_asked_about(shell, file, games, answer, total):
    said = shell.refusal("import", file(EARLY))
    assert "4 Mar 1926" in said and "row 3" in said and "--early-dates keep" in said
    shell.ok("import", file(EARLY), "--early-dates", answer)
    assert len(games()) == total


def test_an_early_history_is_asked_about_once(shell, file, games):
    shell.ok("import", file(EARLY), "--early-dates", "keep")
    shell.ok("import", file(EARLY + "1927-03-04,Ann,Cy\n2025-03-11,Ann,Cy\n"))
    assert len(games()) == 5


def test_a_date_long_before_the_leagues_games_is_asked_about(shell, file):
    shell.ok("import", file("Date,Winner,Loser\n2025-03-04,Cy,Bo\n"))
    undated = file("Winner,Loser\nAnn,Bo\n")
    assert "--early-dates" in shell.refusal("import", undated, "--date", "2020-03-01")
    shell.ok("import", undated, "--date", "2020-03-05")


@pytest.mark.parametrize(("answer", "rating"), [("keep", 15), ("ignore", None)])
def test_a_starting_rating_far_off_the_scale_is_asked_about(shell, path, file, answer, rating):
    roster = file("Name,Rating\nAnn,1620\nBo,15\n")
    said = shell.refusal("import", roster, "--players")
    assert "Bo: A starting rating of 15" in said and "Ann" not in said and "--off-scale" in said
    shell.ok("import", roster, "--players", "--off-scale", answer)
    with League.open(path) as league, league.file.reading():
        starts = [league.players.starts_of(player).get(None) for player in (1, 2)]
    assert [start.rating if start else None for start in starts] == [1620, rating]
