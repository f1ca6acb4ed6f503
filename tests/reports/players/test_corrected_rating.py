"""A player's explanation tells of the corrections that moved them."""

import pytest

from tests import reference
from tests.club import contents

LAST_WEEK, THIS_WEEK = [("Ann", "Bo", 1)], [("Ann", "Cy", 1)]


@pytest.fixture
def told(club, shell):
    """Last week Ann beat Bo, for 1662.3, and this week Ann beats Cy."""
    club.play("03-04", "Ann", "Bo")
    club.close()
    club.play("03-11", "Ann", "Cy")

    def explanation(name="Ann", *options):
        club.close()
        return " ".join(shell.ok("explain", name, *options).stdout.split())

    return explanation


def rating(name, *weeks):
    return f"{reference.replay(weeks)[name][0]:.1f}"


def moved(was, now, when="before"):
    return f"A correction moved the rating {when} this week from {was} to {now}."


def test_a_late_result(club, told):
    club.play("03-05", "Di", "Ann", "3-1")
    cause = "This game now counts: Di beat Ann 3-1 on 5 Mar 2025."
    assert f"{moved(1662.3, 1500.0)} {cause}" in told()


def test_an_edited_result_is_told_to_a_player_who_was_away_too(club, shell, told):
    shell.ok("edit-game", 1, "--result", "0-1")
    cause = "Bo beat Ann on 4 Mar 2025, which had been entered as Ann beat Bo on 4 Mar 2025."
    assert f"{moved(1662.3, 1337.7)} {cause}" in told()
    assert f"{moved(1337.7, 1662.3)} {cause}" in told("Bo")


@pytest.mark.parametrize("command", [("delete-game", 1), ("edit-game", 1, "--unrated")])
def test_a_result_taken_out(club, shell, told, command):
    shell.ok(*command)
    cause = "This game no longer counts: Ann beat Bo on 4 Mar 2025."
    assert f"{moved(1662.3, 1500.0)} {cause}" in told()


def test_a_changed_setting(club, told):
    club.set(initial_rating=1000)
    assert f"{moved(1662.3, 1162.3)} The rating settings were changed." in told()


def test_a_changed_starting_rating(club, shell, told):
    shell.ok("edit-player", "Ann", "--rating", 1800)
    now = reference.rate((1800, 150, 0.06), [((1500, 350), 1)])[0]
    assert f"{moved(1662.3, round(now, 1))} Their starting rating was changed." in told()
    assert "Their own results stand" in told("Bo")


def test_a_correction_to_an_opponents_earlier_game(club, told):
    club.play("02-25", "Bo", "Di")
    now = rating("Ann", [("Bo", "Di", 1)], LAST_WEEK)
    assert f"{moved(1662.3, now)} Their own results stand" in told()


def test_a_late_result_in_the_week_just_closed(club, told):
    club.close()
    club.play("03-12", "Ann", "Di")
    was = rating("Ann", LAST_WEEK, THIS_WEEK)
    now = rating("Ann", LAST_WEEK, [*THIS_WEEK, ("Ann", "Di", 1)])
    assert moved(was, now, "after") in told()


def test_a_merge_of_the_newest_player(club, shell, told):
    club.add("Annie")
    club.play("03-12", "Di", "Annie")
    club.close()
    club.play("03-18", "Bo", "Cy")
    shell.ok("merge", "Annie", "Ann")
    was = rating("Ann", LAST_WEEK, THIS_WEEK)
    now = rating("Ann", LAST_WEEK, [*THIS_WEEK, ("Di", "Ann", 1)])
    assert f"{moved(was, now)} This game now counts: Di beat Ann on 12 Mar 2025." in told()
    assert "had been entered as Di beat a former player" in told("Di")


def test_nothing_is_said_of_a_correction_that_moved_only_others(club, told):
    club.add("Ed")
    club.play("03-05", "Di", "Ed")
    club.play("03-05", "Ann+Bo", "Cy+Di")
    assert "correction" not in told()


def test_nothing_is_said_once_it_is_undone_or_has_been_told(club, told):
    club.play("03-05", "Di", "Ann")
    club.league.undo()
    assert "correction" not in told()
    club.play("03-05", "Di", "Ann")
    for day, mentioned in (("03-18", True), ("03-25", False)):
        club.play(day, "Ann", "Bo")
        assert ("correction" in told()) == mentioned


def test_explaining_leaves_the_league_as_it_is(club, path, told):
    club.play("03-05", "Di", "Ann")
    club.close()
    before = contents(path)
    assert "correction" in told()
    assert contents(path) == before
