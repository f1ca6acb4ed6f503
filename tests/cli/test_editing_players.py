"""Federation details by command, and changing several players at once."""

import pytest

from tests.club import contents, tamper

KEYS = ("federation_id", "birth_year", "federation_rating")


def values(shell, *keys):
    return {row["player"]: tuple(row[key] for key in keys) for row in shell.json("players")}


def test_details_are_set_changed_and_taken_away(shell):
    shell.add("Bo")
    assert "Federation" not in shell.ok("players").stdout
    shell.ok("add-player", "Ann", "--federation-id", "007", "--birth-year", "1987")
    shell.ok("edit-player", "Ann", "--federation-rating", "1850", "--birth-year", "")
    assert values(shell, *KEYS)["Ann"] == ("007", None, 1850)
    assert "Federation id" in shell.ok("players").stdout
    shell.ok("undo")
    assert values(shell, *KEYS)["Ann"] == ("007", 1987, None)


@pytest.mark.parametrize(
    ("option", "text", "said"),
    [
        ("--federation-id", "7", "Ann already has the federation id"),
        ("--federation-id", "9" * 41, "longer than 40"),
        ("--federation-id", "0", "isn't a federation id"),
        ("--birth-year", "87", "Write it like 1987"),
        ("--birth-year", "2987", "birth year must be"),
        ("--federation-rating", "nan", "isn't a federation rating"),
        ("--federation-rating", "18500", "federation rating must be"),
    ],
)
def test_bad_details_add_nobody(shell, option, text, said):
    shell.ok("add-player", "Ann", "--federation-id", "007")
    assert said in shell.refusal("add-player", "Bo", option, text)


def test_merging_fills_in_what_the_kept_player_lacks(shell):
    shell.ok("add-player", "Ann", "--federation-rating", "1850")
    shell.ok("add-player", "Anne", "--federation-id", "41", "--federation-rating", "1700")
    before = contents(shell.path)
    shell.ok("merge", "Anne", "Ann")
    assert values(shell, *KEYS) == {"Ann": ("41", None, 1850)}
    shell.ok("undo")
    assert contents(shell.path) == before


def test_a_check_finds_an_impossible_year(shell):
    shell.ok("add-player", "Ann", "--birth-year", "1987")
    tamper(shell.path, "UPDATE federation_details SET birth_year = 87")
    assert "birth year" in shell.run("check").output


def test_several_players_are_one_change(played, shell):
    shell.ok("edit-player", "Di", "--tags", "Junior, captain")
    said = shell.ok("edit-players", "Ann", "Bo", "Di", "--add-tags", "junior").stdout
    assert said == "Added “Junior” to the tags of Ann and Bo.\n"
    before = contents(shell.path)
    edits = "--remove-tags", "junior", "--add-tags", "senior", "--retired", "--private"
    shell.ok("edit-players", "--tag", "junior", *edits)
    assert values(shell, "tags", "retired", "private") == {
        "Ann": ("senior", True, True),
        "Bo": ("senior", True, True),
        "Cy": ("", False, False),
        "Di": ("captain, senior", True, True),
    }
    shell.ok("undo")
    assert contents(shell.path) == before


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["Ann", "Zed", "--retired"], "no player “Zed”"),
        (["Ann", "--remove-tags", "junoir", "--retired"], "Nobody has the tag"),
        (["Ann", "--add-tags", "a", "--remove-tags", "A"], "both added and removed"),
    ],
)
def test_a_slip_changes_nobody(club, shell, arguments, said):
    assert said in shell.refusal("edit-players", *arguments)
