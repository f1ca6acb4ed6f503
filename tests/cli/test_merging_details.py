"""Merging two players who each have federation details or starting ratings."""

import pytest

from leaguemgr.league import League
from leaguemgr.model.players import Start


def details(shell):
    (row,) = shell.json("players")
    return row["federation_id"], row["birth_year"], row["federation_rating"]


@pytest.mark.parametrize(
    ("option", "title", "kept", "lost"),
    [("--federation-id", "federation id", 4101, 5202), ("--birth-year", "birth year", 1961, 1994)],
)
def test_what_says_they_are_two_people_is_asked_about(shell, option, title, kept, lost):
    shell.ok("add-player", "Ann", option, kept)
    shell.ok("add-player", "Anne", option, lost, "--federation-rating", 1850)
    asked = shell.refusal("merge", "Anne", "Ann")
    assert f"Anne has {title} {lost}, but Ann has {title} {kept}" in asked
    assert f"differed in {title}," in shell.ok("merge", "Anne", "Ann", "--dry-run").stdout
    assert f"differed in {title}," in shell.ok("merge", "Anne", "Ann", "--yes").stdout
    assert {str(each) for each in details(shell)} == {str(kept), "None", "1850.0"}
    assert f"{title} {lost}" not in shell.ok("log").stdout


def test_what_only_the_duplicate_has_is_kept_without_a_question(shell):
    shell.ok("add-player", "Ann", "--federation-id", "0041")
    shell.ok("add-player", "Anne", "--birth-year", 1987, "--rating", 1700)
    assert "differed" not in shell.ok("merge", "Anne", "Ann").stdout
    assert details(shell) == ("0041", 1987, None)
    with League.open(shell.path) as league:
        assert league.players.starts_of(1) == {None: Start(1700)}


def test_ratings_that_differ_are_only_told(shell):
    shell.ok("add-player", "Ann", "--federation-rating", 1800, "--rating", 1600)
    shell.ok("add-player", "Anne", "--federation-rating", 1850, "--rating", 1700)
    told = shell.ok("merge", "Anne", "Ann").stdout
    assert "differed in federation rating and starting rating, and what Ann had was kept" in told
    assert details(shell) == (None, None, 1800)
