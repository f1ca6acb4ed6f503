"""A season of each type of competition, by command. The expected figures are worked by hand."""

import csv
from datetime import date

import pytest

from tests.club import contents


def exported(shell, tmp_path, report):
    shell.ok("export", out := tmp_path / "out.csv", "--competition", "Cup", "--report", report)
    return list(csv.reader(out.read_text("utf-8-sig").splitlines()))


def test_a_swiss(cup, shell, tmp_path):
    cup.start("swiss", 4, "rounds=3")
    assert cup.pairings() == ["Ann v Cy", "Di v Bo"]
    assert "results missing" in shell.refusal("draw", "Cup")
    for _ in range(2):
        cup.play_all()
        cup.do("draw")
    cup.play_all()
    assert cup.table("points", "buchholz_cut1", "buchholz", "sonneborn_berger") == [
        ("Ann", 3, 3, 3, 3),
        ("Bo", 2, 4, 4, 1),
        ("Cy", 1, 5, 5, 0),
        ("Di", 0, 5, 6, 0),
    ]
    assert "Sonneborn-Berger" in cup.do("table")
    assert [row["points"] for row in shell.json("table", "Cup", "--round", 1)] == [1, 1, 0, 0]
    assert exported(shell, tmp_path, "crosstable")[1] == ["1", "1", "Ann", "3w1", "2b1", "4w1", "3"]
    assert "was the last" in shell.refusal("draw", "Cup")
    cup.do("competition", "--finish")
    (listed,) = shell.json("competitions")
    assert [listed[key] for key in ("type", "list", "state")] == ["swiss", "Singles", "finished"]
    cup.do("competition", "--delete")
    assert (len(shell.json("games")), shell.json("competitions")) == (6, [])


def test_a_swiss_with_absences_a_latecomer_and_a_postponed_game(cup, shell):
    cup.start("swiss", 6, "rounds=4")
    assert cup.pairings() == ["Ann v Di", "Ed v Bo", "Cy v Flo"]
    cup.beat("Ann", "Di")
    shell.ok("postpone", 2)
    shell.ok("result", 3, "-/-")
    cup.do("enter", "Gus")
    cup.do("absent", "Ann", "--as", "half-bye")
    cup.do("withdraw", "Flo")
    cup.do("draw")
    drawn = [name for each in cup.pairings("--round", 2) for name in each.split(" v ")]
    assert sorted(drawn) == ["Bo", "Cy", "Di", "Ed", "Gus"]
    assert [(f["state"], f["result"]) for f in cup.fixtures("--round", 1)] == [
        ("played", "1-0"),
        ("postponed", None),
        ("forfeited", "-/-"),
    ]
    second_round = cup.fixtures("--round", 2)
    shell.ok("edit-game", 1, "--result", "0-1")
    assert {("Ann", 0, 0.5), ("Di", 1, 2)} < set(cup.table("won", "points"))  # each with a bye
    assert cup.fixtures("--round", 2) == second_round


def test_groups_into_a_knockout(cup, shell, tmp_path):
    cup.start("round-robin", 6, "groups=2", "qualify=2", "tiebreaks=set-ratio", "points=3-1-0")
    assert {f["date"] for f in cup.fixtures()} == {"2025-01-07", "2025-01-14", "2025-01-21"}
    cup.play_all()
    assert cup.table("group", "points") == [
        *[("Ann", 1, 6), ("Di", 1, 3), ("Ed", 1, 0)],
        *[("Bo", 2, 6), ("Cy", 2, 3), ("Flo", 2, 0)],
    ]
    assert exported(shell, tmp_path, "crosstable")[2] == ["1", "2", "Di", "1–3", "×", "3–1", "3"]
    cup.do("draw")
    assert cup.pairings("--round", 4) == ["Ann v Cy", "Bo v Di"]
    assert "Took back 2 fixtures" in cup.beat("Ed", "Di")
    cup.do("draw")
    assert cup.pairings("--round", 4) == ["Ann v Cy", "Bo v Ed"]
    cup.play_all()
    assert "The knockout was won by Ann." in cup.do("table")


def test_a_latecomer_and_a_leaver_in_a_round_robin(cup):
    cup.start("round-robin", 3)
    cup.do("enter", "Di")
    cup.do("draw")
    cup.beat("Bo", "Ann")
    assert "forfeiting 2 fixtures" in cup.do("withdraw", "Bo")
    assert dict(cup.table("points")) == {"Ann": 0, "Bo": 1, "Cy": 1, "Di": 1}
    cup.do("enter", "Bo")
    cup.play_all()
    assert cup.table("points") == [("Bo", 3), ("Ann", 2), ("Cy", 1), ("Di", 0)]


def test_a_knockout(cup, shell):
    cup.start("knockout", 5, "third_place=yes")
    assert cup.pairings() == ["Ann", "Di v Ed", "Bo", "Cy", "Bo v Cy"]
    assert "a decider, Ed v Di" in shell.ok("result", 2, "½-½").stdout
    cup.beat("Ed", "Di")
    cup.do("withdraw", "Cy")
    cup.play_all()
    assert cup.table("rank") == [("Ann", 1), ("Bo", 2), ("Ed", 3), ("Cy", 4), ("Di", 5)]
    assert "final has been decided" in shell.refusal("draw", "Cup")


def test_boxes(cup, shell):
    cup.start("boxes", 6, "size=3", "move=1")
    assert {f["date"] for f in cup.fixtures()} == {"2025-02-03"}
    for winner, loser in (("Ann", "Bo"), ("Cy", "Bo"), ("Flo", "Di")):
        cup.beat(winner, loser)
    cup.do("draw")
    assert cup.table("group") == [
        ("Ann", 1),
        ("Cy", 1),
        ("Flo", 1),
        ("Bo", 2),
        ("Di", 2),
        ("Ed", 2),
    ]
    assert "forfeiting 2 fixtures" in cup.do("withdraw", "Ed")
    cup.do("enter", "Gus")
    cup.play_all(best=max)
    cup.do("draw")
    assert cup.table("group") == [
        ("Cy", 1),
        ("Di", 1),
        ("Flo", 1),
        ("Ann", 2),
        ("Bo", 2),
        ("Gus", 2),
    ]


def test_a_keizer(cup):
    cup.start("keizer", 6, "top=30", draw=False)
    cup.do("absent", "Flo", "--as", "excused")
    cup.do("draw")
    assert cup.pairings() == ["Ann v Bo", "Cy v Di", "Ed"]
    cup.play_all(best=max)
    totals = {
        "Bo": 29 + 30,
        "Di": 27 + 28,
        "Ed": 26 * 5 / 3,
        "Flo": 25 * 4 / 3,
        "Ann": 30,
        "Cy": 28,
    }
    assert cup.table() == list(totals)
    assert dict(cup.table("points")) == pytest.approx(totals)
    cup.do("draw")
    assert [set(each.split(" v ")) for each in cup.pairings("--round", 2)] == [
        {"Bo", "Di"},
        {"Ed", "Flo"},
        {"Ann", "Cy"},
    ]


def test_a_ladder_follows_the_dates_of_its_games(cup, shell):
    cup.start("ladder", 5, "reach=2", draw=False)
    assert "highest place within reach is 3" in shell.refusal("challenge", "Cup", "Ed", "Ann")
    for challenger, defender, day in (("Cy", "Ann", "2025-02-04"), ("Di", "Ann", "2025-02-11")):
        cup.do("challenge", challenger, defender)
        cup.beat(challenger, defender, "--date", day)
    assert cup.table() == ["Cy", "Di", "Ann", "Bo", "Ed"]
    shell.ok("edit-game", 2, "--date", "2025-01-28")
    assert cup.table() == ["Di", "Cy", "Ann", "Bo", "Ed"]
    shell.ok("delete-game", 1)
    assert cup.table() == ["Di", "Ann", "Bo", "Cy", "Ed"]
    cup.do("withdraw", "Di")
    cup.do("enter", "Di")
    assert cup.table() == ["Ann", "Bo", "Cy", "Ed", "Di"]


def test_pairs_play_in_doubles_and_are_seeded_by_their_average(cup, shell):
    for name, rating in (("Jo", 2000), ("Kit", 1100), ("Lu", 1700)):
        shell.ok("add-player", name, "--rating", rating)
    cup.do("competition", "--type", "knockout")
    cup.do("enter", "Bo + Cy", "Jo + Kit", "Ann + Di", "Ed + Lu")
    cup.do("draw", "--date", "2199-01-01")
    first, second = cup.fixtures()
    assert (first["first"], first["second"]) == (["Ed", "Lu"], ["Bo", "Cy"])
    assert (second["first"], second["second"]) == (["Jo", "Kit"], ["Ann", "Di"])
    shell.ok("result", first["id"], "6-4 6-3")
    (game,) = shell.json("games")
    assert (game["list"], game["date"]) == ("Doubles", date.today().isoformat())


def test_an_infinite_ratio_is_null_and_the_lowest_score_can_win(cup, shell, tmp_path, qapp):
    cup.start("round-robin", 4, "tiebreaks=set-ratio,point-difference")
    shell.ok("result", 1, "3-0")
    shell.ok("result", 2, "70 : 75 lowest wins")
    differences = dict(cup.table("point_difference"))
    assert differences == {"Ann": 3, "Bo": 5, "Cy": -5, "Di": -3}
    assert cup.table("set_ratio")[0] == ("Ann", None)
    assert "∞" in cup.do("table")
    for report in ("table", "fixtures", "crosstable"):
        for suffix, start in (("pdf", b"%PDF"), ("xlsx", b"PK")):
            out = tmp_path / f"{report}.{suffix}"
            shell.ok("export", out, "--competition", "Cup", "--report", report)
            assert out.read_bytes().startswith(start)


def test_one_undo_takes_back_a_draw(cup, shell):
    cup.start("round-robin", 5, draw=False)
    before = contents(shell.path)
    for way_back in (("undo",), ("draw", "Cup", "--take-back")):
        cup.do("draw")
        shell.ok(*way_back)
        assert contents(shell.path) == before


@pytest.mark.parametrize("score", ["6-4 4-6 10-8", "6-4 4-6 (10-8)", "6–4, 4–6 [10–8]"])
def test_a_match_tie_break_is_a_set_won_by_one_game_however_it_is_written(shell, score):
    shell.add("Ann", "Bo")
    shell.ok("competition", "Cup", "--type", "round-robin", "tiebreaks=set-ratio,point-difference")
    shell.ok("enter", "Cup", "Ann", "Bo")
    shell.ok("draw", "Cup")
    shell.ok("result", 1, score)
    rows = shell.json("table", "Cup")
    assert [(row["set_ratio"], row["point_difference"]) for row in rows] == [(2, 1), (0.5, -1)]
