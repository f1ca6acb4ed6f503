"""Whatever is corrected, and wherever, the competitions follow."""

import pytest

from leaguemgr.league import League
from leaguemgr.league.changes import draws, entrants
from leaguemgr.league.privacy import as_published
from leaguemgr.model.errors import LeagueError
from leaguemgr.reports.catalogue import Request, report


@pytest.fixture
def semi_finals(cup):
    cup.start("knockout", 4)
    cup.beat("Ann", "Di")
    cup.beat("Bo", "Cy")
    return cup


@pytest.mark.parametrize(
    ("command", "final"),
    [
        (("result", 1, "0-1"), ["Di v Bo"]),
        (("edit-game", 1, "--result", "0-1"), ["Di v Bo"]),
        (("edit-game", 1, "--side", "Di", "--side", "Ann"), ["Di v Bo"]),
        (("edit-game", 1, "--result", "3-2"), ["Ann v Bo"]),
        (("edit-game", 1, "--second", "Ed"), []),
        (("delete-game", 1), []),
        (("detach", 1), []),
        (("result", 1, "-/-"), ["Bo"]),
        (("result", 1, "-/+"), ["Di v Bo"]),
    ],
)
def test_an_unplayed_final_follows_a_correction_and_its_undo(semi_finals, shell, command, final):
    shell.ok(*command)
    assert semi_finals.pairings()[2:] == final
    shell.ok("undo")
    assert semi_finals.pairings()[2:] == ["Ann v Bo"]


def test_changing_a_winner_who_has_since_played_asks_first(semi_finals, shell):
    semi_finals.beat("Ann", "Bo")
    for command in (("result", 1, "0-1"), ("edit-game", 1, "--result", "l"), ("delete-game", 1)):
        refusal = shell.refusal(*command)
        assert "fixture 3 (Ann v Bo)" in refusal and "--yes" in refusal
    shell.ok("edit-game", 1, "--result", "3-0")
    assert "kept 1 game" in shell.ok("result", 1, "0-1", "--yes").stdout
    assert (semi_finals.pairings()[2:], len(shell.json("games"))) == (["Di v Bo"], 3)
    shell.ok("undo")
    shell.ok("delete-game", 1, 3)
    assert [f["state"] for f in semi_finals.fixtures()] == ["to play", "played"]


def test_an_imported_correction_moves_the_bracket(cup, shell, tmp_path):
    cup.start("knockout", 4)
    sheet = tmp_path / "results.csv"
    rows = "date,first,second,result\n2025-01-07,Di,Ann,{}\n2025-01-07,Bo,Cy,1-0\n"
    sheet.write_text(rows.format("0-1"))
    shell.ok("import", sheet, "--fixtures", "none")
    shell.ok("attach", 1, 1)
    shell.ok("attach", 2, 2)
    assert (cup.fixtures()[0]["result"], cup.pairings()[2]) == ("1-0", "Ann v Bo")
    sheet.write_text(rows.format("1-0"))
    said = shell.ok("import", sheet, "--changed-rows", "correct").stdout
    assert "Took back Ann v Bo" in said and "has Di v Bo" in said
    assert (cup.fixtures()[0]["result"], cup.pairings()[2]) == ("0-1", "Di v Bo")


def test_a_game_that_matches_a_fixture_is_offered_to_it(cup, shell):
    cup.start("swiss", 4)
    assert "attach" not in shell.ok("add-game", "Ann", "Bo", "1-0").stdout
    assert "`leaguemgr attach FILE 1 2`" in shell.ok("add-game", "Cy", "Ann", "3-1").stdout
    assert "between those two" in shell.refusal("attach", 1, 1)
    shell.ok("attach", 1, 2)
    assert (cup.fixtures()[0]["result"], cup.table("points")[0]) == ("1-3", ("Cy", 1))
    shell.ok("result", 1, "3-2")
    assert (cup.fixtures()[0]["result"], cup.table("points")[0]) == ("3-2", ("Ann", 1))
    assert len(shell.json("games")) == 2


def test_a_pairing_changed_by_hand_says_what_it_breaks(cup, shell):
    cup.start("swiss", 5)
    assert cup.pairings() == ["Ann v Cy", "Di v Bo", "Ed"]
    assert "breaks" not in shell.ok("change-pairing", 1, "Ann", "Ed").stdout
    assert cup.pairings() == ["Ann v Ed", "Di v Bo", "Cy"]
    cup.do("enter", "Flo")
    shell.ok("change-pairing", 3, "Flo", "Cy")
    cup.beat("Ann", "Ed")
    assert "Ann already has the fixture Ann v Ed in round 1" in shell.refusal(
        "change-pairing", 2, "Ann", "Bo"
    )
    told = cup.do("add-fixture", "Ed", "Ann", "--round", 2)
    assert "breaks a rule for Ed and Ann. These two should not meet again." in told


def test_changing_who_has_a_bye_changes_the_next_round(cup, shell):
    cup.start("knockout", 6)
    cup.beat("Cy", "Flo")
    shell.ok("change-pairing", 3, "Di")
    assert cup.pairings() == ["Ann", "Bo v Ed", "Di", "Cy v Flo", "Di v Cy"]


def test_nobody_gets_two_places_in_a_knockout(cup, shell):
    cup.start("knockout", 8)
    for winner, loser in (("Ann", "Hal"), ("Di", "Ed"), ("Bo", "Gus")):
        cup.beat(winner, loser)
    for still_in in ("Bo", "Cy"):
        assert "two places" in shell.refusal("change-pairing", 5, "Ann", still_in)
    cup.beat("Cy", "Flo")
    assert "won through" in shell.ok("change-pairing", 5, "Ann", "Bo").stdout
    assert cup.pairings("--round", 2) == ["Ann v Bo", "Di v Cy"]
    cup.beat("Hal", "Ann")
    assert cup.pairings("--round", 2) == ["Hal v Di", "Bo v Cy"]


def test_merging_makes_one_entry_of_two_that_never_overlapped(cup, shell):
    cup.start("swiss", 4, "rounds=3")
    cup.play_all()
    cup.do("absent", "Ann")
    cup.do("enter", "Ivy")
    cup.do("draw")
    cup.play_all(best=max)
    shell.ok("merge", "Ivy", "Ann")
    assert (len(cup.table()), cup.table("played", "points")[0]) == (4, ("Ann", 2, 2))


def test_merging_drops_a_second_entry_that_has_not_played(cup, shell):
    cup.start("round-robin", 4)
    cup.beat("Di", "Bo")
    shell.ok("merge", "Di", "Ann")
    assert sorted(cup.pairings()) == ["Ann v Cy", "Bo v Ann", "Bo v Cy"]
    assert cup.table("points")[0] == ("Ann", 1)


def test_merging_keeps_both_entries_if_they_played_in_one_round(cup, shell):
    cup.start("swiss", 6)
    cup.play_all()
    assert "is withdrawn" in shell.ok("merge", "Bo", "Ann").stdout
    cup.do("draw")
    assert " ".join(cup.pairings("--round", 2)).count("Ann") == 1
    shell.ok("check")


def test_deleting_an_entrant(cup, shell):
    cup.start("round-robin", 4)
    cup.do("enter", "Ed + Flo")
    assert "Withdrew Flo from Cup." in shell.ok("delete-player", "Ed").stdout
    shell.ok("delete-player", "Di")
    assert (cup.table(), len(cup.fixtures())) == (["Ann", "Bo", "Cy"], 3)
    cup.do("draw", "--take-back")
    cup.do("competition", "--type", "knockout")
    cup.do("draw")
    assert "has been drawn in Cup" in shell.refusal("delete-player", "Ann")


def test_hidden_names_stay_hidden(semi_finals, shell):
    shell.ok("anonymise", "Ann", "--yes")
    assert b"Ann" not in shell.path.read_bytes()
    assert semi_finals.table()[0].startswith("Anonymous")
    shell.ok("edit-player", "Bo", "--private")
    with League.open(shell.path) as league:
        for name in ("table", "fixtures", "crosstable"):
            table = report(as_published(league), name, Request(competition="Cup"))
            cells = " ".join(column.text(row) for column in table.columns for row in table.rows)
            assert "Member" in cells and "Bo" not in cells


def test_a_draw_is_worked_out_before_the_file_is_locked(cup, shell):
    cup.start("swiss", 4, draw=False)
    with League.open(shell.path) as league:
        planned = draws.planned_draw(league, 1)
        league.apply(entrants.withdraw(1, [(1,)]))
        with pytest.raises(LeagueError, match="changed while it was being drawn"):
            league.apply(planned)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (("competition", "New"), "give its type"),
        (("competition", "New", "--type", "pool"), "Choose from swiss"),
        (("competition", "Cup", "colour=red"), "no setting called “colour”"),
        (("competition", "Cup", "tiebreaks=luck"), "no tie-break called “luck”"),
        (("competition", "Cup", "rounds"), "like rounds=5"),
        (("competition", "Cup", "--type", "ladder"), "Take back the draw first"),
        (("table", "Cop"), "Did you mean Cup?"),
        (("table", "Cup", "--round", 2), "hasn't been drawn"),
        (("enter", "Cup", "Flo", "flo"), "Flo is named twice"),
        (("enter", "Cup", "Flo + Ann"), "Ann is already in Cup"),
        (("enter", "Cup", " "), "The name is empty"),
        (("withdraw", "Cup", "Flo"), "isn't an entrant"),
        (("challenge", "Cup", "Bo", "Ann"), "isn't a ladder"),
        (("result", 3, "1-0"), "is a bye"),
        (("result", 10**30, "1-0"), "There is no fixture"),
        (("result", 1, "1-0"), "the scores 3-0, 3-1"),
        (("result", 1, "3-0", "--date", "2199-01-01", "--yes"), "in the future"),
        (("change-pairing", 1, "Ann", "Ann"), "Nobody can play themselves"),
        (("add-fixture", "Cup", "Ann", "Bo", "--round", 3), "The next round is 2"),
        (("export", "out.csv", "--report", "table"), "--competition NAME"),
    ],
)
def test_bad_input_says_what_to_do_and_changes_nothing(cup, shell, command, cause):
    cup.start("swiss", 5, "points=3-0:3-0,3-1:2-1")
    assert cause in shell.refusal(*command)


def test_too_few_entrants_and_a_round_that_cannot_be_paired(cup, shell):
    cup.start("swiss", 1, "rounds=2", draw=False)
    assert "at least two entrants" in shell.refusal("draw", "Cup")
    cup.do("enter", "Bo")
    cup.do("draw")
    cup.play_all()
    assert "Pair it by hand" in shell.refusal("draw", "Cup")
