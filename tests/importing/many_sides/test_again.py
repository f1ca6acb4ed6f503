"""Large games' lists, and importing them again: longer, corrected, mended or exported."""

import random
from datetime import date

import pytest

from leaguemgr.importing.already_imported import fingerprints
from leaguemgr.importing.formats.sources import Source
from leaguemgr.importing.options import Options
from leaguemgr.importing.reading import read

HEADER = "Game,Date,Player,Place\n"
NIGHT = HEADER + (
    "1,2025-03-04,Ada,1\n1,2025-03-04,Bo,2\n1,2025-03-04,Cy,3\n1,2025-03-04,Di,4\n"
    "2,2025-03-04,Cy,1\n2,2025-03-04,Bo,2\n2,2025-03-04,Ada,3\n"
)
FIVES = (
    "Date,Bibs,Shirts,Score\n"
    '2025-03-04,"Ada, Bo, Cy","Di, Eli, Fay",6-4\n2025-03-11,"Ada, Di, Cy","Bo, Eli, Fay",2-2\n'
)
MIXED = (
    "Game,Date,Team,Player,Place\n"
    "1,2025-03-04,a,Ada,1\n1,2025-03-04,b,Bo,2\n1,2025-03-04,c,Cy,3\n"
    "2,2025-03-04,a,Ada,1\n2,2025-03-04,a,Bo,1\n2,2025-03-04,b,Cy,2\n2,2025-03-04,b,Di,2\n"
    "3,2025-03-04,a,Di,1\n3,2025-03-04,b,Bo,2\n3,2025-03-04,c,Cy,3\n"
)


@pytest.fixture
def placed(shell):
    def games():
        return [
            " ".join(
                f"{'+'.join(s)}{p}" for p, s in sorted(zip(g["places"], g["sides"], strict=True))
            )
            for g in sorted(shell.json("games"), key=lambda game: game["id"])
        ]

    return games


def lists(shell):
    return {game["list"] for game in shell.json("games")}


def test_a_longer_file_adds_what_is_new_in_whatever_order_a_games_rows_stand(shell, file, placed):
    shell.ok("import", file(NIGHT))
    rows = NIGHT.splitlines(keepends=True)[1:]
    longer = HEADER + "".join(rows[3::-1] + rows[4:]) + "3,2025-03-11,Di,1\n3,2025-03-11,Bo,2\n"
    assert "Skipped 2 games" in shell.ok("import", file(longer)).stdout
    assert placed() == ["Ada1 Bo2 Cy3 Di4", "Cy1 Bo2 Ada3", "Di1 Bo2"]


@pytest.mark.parametrize(
    ("was", "now", "corrected"),
    [
        ("Cy,3\n1,2025-03-04,Di,4", "Cy,4\n1,2025-03-04,Di,3", "Ada1 Bo2 Di3 Cy4"),
        ("Di,4", "Di,3", "Ada1 Bo2 Cy3 Di3"),
        ("Di,4", "Eli,4", "Ada1 Bo2 Cy3 Eli4"),
        ("Di,4\n", "Di,4\n1,2025-03-04,Eli,5\n", "Ada1 Bo2 Cy3 Di4 Eli5"),
        ("1,2025-03-04,Bo,2\n", "", "Ada1 Cy2 Di3"),
    ],
)
def test_a_changed_game_is_a_correction(shell, file, placed, was, now, corrected):
    shell.ok("import", file(NIGHT))
    changed = file(NIGHT.replace(was, now))
    assert "Is it a correction?" in shell.refusal("import", changed)
    shell.ok("import", changed, "--changed-rows", "correct")
    assert placed() == [corrected, "Cy1 Bo2 Ada3"]
    assert "Imported 0 games" in shell.ok("import", changed).stdout


def test_changed_points_are_a_correction_though_the_order_stands(shell, file):
    log = "Date,Ada,Bo,Cy\n2025-03-04,10,7,5\n"
    shell.ok("import", file(log))
    shell.ok("import", file(log.replace(",5", ",6")), "--changed-rows", "correct")
    assert [game["result"] for game in shell.json("games")] == ["10, 7, 6"]


def test_games_typed_in_are_known_in_whichever_list_they_went(shell, file, placed):
    shell.add("Ada", "Bo", "Cy", "Di")
    shell.ok("add-game", "Cy + Di", "Bo + Ada", "0-1", "--date", "2025-03-04")
    shell.ok("add-placings", "Cy", "Ada", "Bo", "--places", "3,1,2", "--date", "2025-03-04")
    assert "Imported 1 game" in shell.ok("import", file(MIXED)).stdout
    assert len(placed()) == 3


def test_a_file_with_large_games_has_one_list_which_later_games_join(shell, file):
    shell.ok("import", file(MIXED))
    shell.ok("import", file("Date,Winner 1,Winner 2,Loser 1,Loser 2\n2025-03-11,Ada,Cy,Bo,Di\n"))
    assert lists(shell) == {"Overall"}


def test_five_a_side_begins_a_list_called_teams(shell, file):
    shell.ok("import", file(FIVES))
    shell.ok("import", file("Date,Winner,Loser\n2025-03-18,Ada,Bo\n"))
    assert lists(shell) == {"Teams"}


def test_singles_stay_known_once_teams_have_taken_over(shell, file, placed):
    singles = "Date,Winner,Loser\n2025-03-01,Ada,Bo\n"
    shell.ok("import", file(singles, "singles.csv"))
    shell.ok("import", file(FIVES))
    shell.ok("import", file(singles, "copy.csv"))
    assert len(placed()) == 3


def test_a_list_that_is_named_is_kept(shell, file):
    shell.ok("import", file(FIVES), "--list", "Doubles")
    assert lists(shell) == {"Doubles"}


def test_a_log_pasted_in_twice(shell, file, placed):
    log = NIGHT + "3,2025-03-11,Di,1\n3,2025-03-11,Bo,2\n"
    twice = file(log + log.removeprefix(HEADER))
    assert "--copies once" in shell.refusal("import", twice)
    shell.ok("import", twice, "--copies", "once")
    assert len(placed()) == 3


def test_a_misspelt_winner_among_several(shell, file, placed):
    log = file("Date,P1,P2,P3,Winner\n" + "2025-03-04,Ada,Wen Teasel,Cy,Wen Teasele\n" * 2)
    assert "Is this Wen Teasel?" in shell.refusal("import", log)
    shell.ok("import", log, "--suggestions", "accept")
    assert placed() == ["Wen Teasel1 Ada2 Cy2"] * 2


def test_one_player_under_two_names_in_a_game(shell, file, placed):
    shell.add("Di")
    shell.ok("rename", "Di", "Ada")
    assert "row 2: Ada is on two sides." in shell.ok("import", file(NIGHT)).stderr
    assert placed() == ["Cy1 Bo2 Ada3"]


@pytest.mark.parametrize(
    ("sides", "players", "reason"), [(201, 201, "up to 200 sides"), (2, 102, "up to 50 players")]
)
def test_a_game_past_the_limits_is_left_out(shell, file, placed, sides, players, reason):
    teams = [number % sides for number in range(players)]
    rows = "".join(f"9,2025-03-05,{t},Guest {at},{t + 1}\n" for at, t in enumerate(teams))
    assert reason in shell.ok("import", file(MIXED + rows)).stderr
    assert len(placed()) == 3


def test_a_long_log_is_grouped_by_its_game_numbers(shell, file, placed):
    chance, names = random.Random(1), [f"Player {letter}" for letter in "ABCDEFGHIJKL"]
    games = [chance.sample(names, chance.randint(2, 5)) for _ in range(700)]
    rows = (
        f"{number},2025-03-{number // 100 + 1:02},{name},{200 - 40 * at}\n"
        for number, game in enumerate(games)
        for at, name in enumerate(game)
    )
    shell.ok("import", file("Game,Date,Name,Score\n" + "".join(rows)))
    assert placed() == [" ".join(f"{n}{at}" for at, n in enumerate(g, start=1)) for g in games]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_our_own_export_comes_back_exactly(shell, path, tmp_path, suffix):
    odd = ['=O"Neil, Zoë', "Oak & Ash", "Total", "007", "Eli", "Fay"]
    shell.add(*odd)
    teams = " + ".join(odd[:3]), " + ".join(odd[3:])
    for command in (
        ["add-placings", *odd, "--places", "2,1,2,4,5,5"],
        ["add-placings", *odd[:3], "--points=-3.5,70,70", "--lowest-wins"],
        ["add-placings", teams[0], *odd[3:5], "--points", "1,2,3", "--list", "Quiz"],
        ["add-placings", *teams, "--points", "70,75", "--lowest-wins"],
        ["add-placings", *odd[:2], "--points=-3,5"],
        ["add-game", *teams, "11-7 9-11 11-5", "--list", "Doubles"],
        ["add-game", *teams, "+/-"],
        ["add-game", *odd[:2], "3-1"],
    ):
        shell.ok(*command, "--date", "2025-03-04")
    before, exported = shell.json("games"), tmp_path / f"games{suffix}"
    shell.ok("export", exported, "--report", "games")
    assert "Imported 0 games" in shell.ok("import", exported).stdout
    path.unlink()
    shell.ok("new")
    shell.ok("import", exported, "--strict")
    assert shell.json("games") == before


def test_two_sided_fingerprints_are_those_that_leagues_already_hold():
    source = Source(
        "games.csv", b"Date,Red 1,Red 2,Blue 1,Blue 2,Score\n2025-03-04,Bo,Ann,Cy,Di,3-1\n"
    )
    records = read(source, Options(), date(2026, 1, 1)).rows_read.records
    assert [mark.hex() for mark in fingerprints.of_records(records)] == ["784d63206dadcc70"]
