"""Which open fixture a game is taken for. Today is Wednesday 30 April 2025."""

from datetime import date

import pytest

from leaguemgr.league.changes import fixtures
from leaguemgr.league.changes.nights import attendance, playing, starting, visiting
from leaguemgr.league.changes.offered_games import NewGame, record_as_usual, record_for_competition
from leaguemgr.league.competitions.fixture_offers import FixtureOffers, Meeting
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.notation import parse_result
from tests.club import contents
from tests.offers import competition, results

TODAY = date(2025, 4, 30)


def offered(club, first, second, day=TODAY, list_id=1, **flags):
    game = Meeting((club.side(first), club.side(second)), day, list_id, **flags)
    return [(each.in_words(), each.doubt) for each in FixtureOffers(club.league).for_game(game)]


def game(club, first, second, result="1-0", **details):
    return NewGame((club.side(first), club.side(second)), parse_result(result), **details)


def test_a_fixture_that_is_due_or_overdue_raises_no_doubt(club):
    competition(club, "League", "round-robin", day=date(2025, 1, 7))
    assert offered(club, "Ann", "Di") == offered(club, "Di", "Ann") == [("League, round 1", "")]
    assert offered(club, "Ann+Bo", "Cy+Di") == []


def test_a_schedule_allows_the_same_week_and_no_earlier(club):
    competition(club, "League", "round-robin", every="6")
    assert offered(club, "Ann", "Bo") == [("League, round 2", "")]
    assert offered(club, "Ann", "Cy") == [("League, round 3", "The fixture is for 12 May 2025.")]


@pytest.mark.parametrize("kind", ["swiss", "round-robin", "knockout", "boxes", "keizer"])
def test_a_game_before_the_draw_is_doubted_and_last_years_not_offered(club, kind):
    competition(club, "Cup", kind, "Ann", "Bo")
    doubt = "The game is dated before the draw of 30 Apr 2025."
    assert [offered(club, "Ann", "Bo", day)[0][1] for day in (date(2025, 4, 29), TODAY)] == [
        doubt,
        "",
    ]
    assert offered(club, "Ann", "Bo", date(2024, 4, 30)) == []


def test_a_postponed_fixture_waits_for_its_new_date(club):
    competition(club, "Cup", "knockout", "Ann", "Bo")
    club.apply(fixtures.postpone(1))
    assert offered(club, "Ann", "Bo") == [("Cup, round 1", "")]
    club.apply(fixtures.postpone(1, date(2025, 7, 30)))
    assert offered(club, "Ann", "Bo") == [("Cup, round 1", "The fixture is for 30 Jul 2025.")]


def test_colours_choose_between_two_cycles_and_are_doubted_if_reversed(club):
    club.set(sides="white-black")
    competition(club, "Match", "round-robin", "Ann", "Bo", day=date(2025, 3, 4), cycles="2")
    assert offered(club, "Bo", "Ann") == [("Match, round 2", "")]
    assert offered(club, "Bo", "Ann", neutral=True) == [("Match, round 1", "")]
    club.apply(record_as_usual(game(club, "Bo", "Ann")))
    assert "colours the other way round" in offered(club, "Bo", "Ann")[0][1]


def test_another_list_or_an_unrated_game_is_doubted(club):
    competition(club, "Cup", "knockout", "Ann", "Bo", list_name="Rapid")
    assert offered(club, "Ann", "Bo")[0][1] == "The competition's games go in the list Rapid."
    assert offered(club, "Ann", "Bo", list_id=3, unrated=True)[0][1].endswith("as unrated.")
    club.apply(record_as_usual(game(club, "Ann", "Bo")))
    club.apply(record_for_competition(game(club, "Bo", "Ann", "3-1"), "cup"))
    assert [each.list_id for each in club.league.games.each()] == [1, 3]
    assert results(club, "Cup") == ["1-3"]


def test_a_handicap_game_is_unrated_and_one_undo_takes_it_all_back(club):
    competition(club, "Cup", "knockout", "Ann", "Bo", handicap="11")
    before = contents(club.league.file.path)
    assert offered(club, "Ann", "Bo", unrated=True) == [("Cup, round 1 (unrated)", "")]
    assert "(unrated)" in club.apply(record_as_usual(game(club, "Ann", "Bo", "11-9"))).summary
    assert (club.league.game(1).rated, results(club, "Cup")) == (False, ["11-9"])
    club.league.undo()
    assert contents(club.league.file.path) == before


def test_nothing_is_saved_where_the_organiser_must_say_more(club):
    competition(club, "Cup", "knockout", "Ann", "Bo")
    competition(club, "League", "round-robin", "Ann", "Bo", points="3-0:3-0,3-1:2-1")
    with pytest.raises(LeagueError, match="could count for Cup or League"):
        club.apply(record_as_usual(game(club, "Ann", "Bo")))
    with pytest.raises(LeagueError, match="Enter one of those"):
        club.apply(record_for_competition(game(club, "Ann", "Bo", "W"), "League"))
    with pytest.raises(LeagueError, match="Cup has no open fixture"):
        club.apply(record_for_competition(game(club, "Ann", "Cy"), "Cup"))
    assert club.league.games.count() == 0


def test_fixed_pairs_match_in_any_order(club):
    competition(club, "Pairs", "knockout", "Ann+Bo", "Cy+Di")
    assert offered(club, "Di+Cy", "Bo+Ann", list_id=2) == [("Pairs, round 1", "")]
    assert offered(club, "Ann+Cy", "Bo+Di", list_id=2) == []


def test_tonights_game_comes_before_any_other_and_is_not_offered_next_week(club):
    competition(club, "Boxes", "boxes", "Ann", "Bo")
    club.apply(starting.start_night())
    club.apply(attendance.check_in(club.side("Ann+Bo")))
    club.apply(playing.pair_waiting())
    (_, later), (_, tonight) = offered(club, "Ann", "Bo")
    assert (later, tonight) == ("They have another game at the club night.", "")
    assert offered(club, "Ann", "Bo", date(2025, 5, 7)) == [("Boxes, cycle 1", "")]
    club.apply(record_as_usual(game(club, "Ann", "Bo")))
    assert club.league.competitions.fixture_of(1)[0].is_night
    assert club.league.game_competitions.names() == []


def test_a_fixture_brought_to_the_night_is_due_whatever_its_date(club):
    competition(club, "Cup", "knockout", "Ann", "Bo", day=date(2025, 6, 3))
    club.apply(starting.start_night())
    club.apply(attendance.check_in(club.side("Ann+Bo")))
    club.apply(visiting.bring_fixtures([1]))
    assert offered(club, "Ann", "Bo") == [("Cup, round 1", "")]


def test_the_command_counts_a_game_for_the_competition_that_it_names(club, shell):
    competition(club, "Cup", "knockout", "Ann", "Bo")
    shell.ok("add-game", "Bo", "Ann", "3-1", "--competition", "Cup", "--date", TODAY)
    assert results(club, "Cup") == ["1-3"]
