"""A sheet that still has the name neither brings it back nor repeats a game."""

import pytest

ROWS = ["2025-03-04,Zelda Quist,Ann", "2025-03-05,Bo,Zelda Quist", "2025-03-11,Zelda Quist,Bo"]


@pytest.fixture
def take(shell, tmp_path):
    def run(rows, *options):
        sheet = tmp_path / "ZeldaQuist2025.csv"
        sheet.write_text("\n".join(["Date,Winner,Loser", *rows]), "utf-8")
        return shell.ok("import", sheet, *options).stdout

    return run


def games_by_player(shell):
    sides = [side[0].split()[0] for game in shell.json("games") for side in game["sides"]]
    return {name: sides.count(name) for name in sides}


def test_the_longer_sheet(shell, take, log, traces):
    take(ROWS[:2])
    shell.ok("anonymise", "Zelda Quist", "--yes")
    take(ROWS)
    assert games_by_player(shell) == {"Anonymous": 3, "Ann": 1, "Bo": 2}
    assert log()[0] == "Imported 2 games and 3 new players from X 2025.csv."
    assert traces("zelda", "quist") == []


def test_games_that_were_typed_in_under_an_earlier_name(shell, take, traces):
    shell.add("Zelda Quist", "Ann", "Bo")
    shell.ok("add-game", "Zelda Quist", "Ann", "w", "--date", "2025-03-04")
    shell.ok("rename", "Zelda Quist", "Zelda Jones")
    shell.ok("anonymise", "Zelda Jones", "--yes")
    take(ROWS)
    assert games_by_player(shell) == {"Anonymous": 3, "Ann": 1, "Bo": 2}
    assert traces("zelda", "quist", "jones") == []


def test_someone_who_was_deleted_comes_back_unnamed(shell, take, traces):
    shell.add("Zelda Quist")
    shell.ok("delete-player", "Zelda Quist")
    shell.ok("anonymise", "Zelda Quist", "--yes")
    take(ROWS[:2])
    take(ROWS)
    assert games_by_player(shell) == {"Anonymous": 3, "Ann": 1, "Bo": 2}
    assert len(shell.json("players")) == 3
    assert traces("zelda", "quist") == []


def test_another_spelling_is_remembered_without_being_kept(shell, take, traces):
    take(ROWS)
    shell.ok("anonymise", "Zelda Quist", "--yes")
    take([*ROWS, "2025-03-12,Z Quist,Ann"], "--same", "Z Quist=Zelda Quist")
    take([*ROWS, "2025-03-12,Z Quist,Ann", "2025-03-13,Z Quist,Ann"])
    assert games_by_player(shell) == {"Anonymous": 5, "Ann": 3, "Bo": 2}
    assert traces("quist") == []


def test_a_new_member_may_have_the_name(shell, take):
    take(ROWS[:2])
    shell.ok("anonymise", "Zelda Quist", "--yes")
    shell.add("Zelda Quist")
    take(ROWS)
    assert games_by_player(shell) == {"Anonymous": 2, "Zelda": 1, "Ann": 1, "Bo": 2}
