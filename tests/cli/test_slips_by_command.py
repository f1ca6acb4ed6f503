import pytest


def test_a_date_long_before_every_game_needs_a_yes(played, shell):
    for command in (("add-game", "Ann", "Bo", "w"), ("edit-game", 1)):
        refusal = shell.refusal(*command, "--date", "2020-03-03")
        assert "more than five years before" in refusal and "--yes" in refusal
    shell.ok("add-game", "Ann", "Bo", "w", "--date", "2020-03-04")
    shell.ok("add-game", "Ann", "Bo", "w", "--date", "1995-03-04", "--yes")
    shell.ok("edit-game", 1, "--date", "1925-03-04", "--yes")
    assert sorted(game["date"][:4] for game in shell.json("games")) == [
        "1925",
        "1995",
        "2020",
        "2025",
    ]


def test_a_first_game_in_the_wrong_century_needs_a_yes(club, shell):
    assert "fifty years ago" in shell.refusal("add-game", "Ann", "Bo", "w", "--date", "1926-03-04")
    shell.ok("add-game", "Ann", "Bo", "w", "--date", "2015-03-04")


@pytest.mark.parametrize("rating", [3.5, 120, 8100, -1500])
def test_a_starting_rating_off_the_scale_needs_a_yes(club, shell, rating):
    for command in (("add-player", "Ed"), ("edit-player", "Ann")):
        assert "far off this league's scale" in shell.refusal(*command, f"--rating={rating}")
        assert f"rating {rating:g}" in shell.ok(*command, f"--rating={rating}", "--yes").stdout


def test_the_scale_is_the_lists_own(club, shell):
    shell.ok("add-player", "Ed", "--rating", 2850)
    shell.ok("settings", "initial_rating=130", "--list", "Grades")
    shell.ok("add-player", "Flo", "--rating", 120, "--list", "Grades")
    assert "to 10000, not 16200" in shell.refusal("add-player", "Gus", "--rating", 16200)


def test_a_name_with_a_rating_in_it_needs_a_yes(club, shell):
    assert "“Paul Roth” with --rating 1620" in shell.refusal("add-player", "Paul Roth, 1620")
    shell.add("Hughes, Tom", "Team 2")
    assert shell.ok("add-player", "Squad, 7", "--yes").stdout == "Added Squad, 7.\n"


def test_a_bye_and_a_double_forfeit_are_no_games(club, shell):
    club.set(sides="white-black")
    assert "leave it out" in shell.refusal("add-game", "Ann", "bye", "w")
    assert "leave it out" in shell.refusal("add-player", "bye", "--yes")
    assert "both forfeited" in shell.refusal("add-game", "Ann", "Bo", "0-0")
