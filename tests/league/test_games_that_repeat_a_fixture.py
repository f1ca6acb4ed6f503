import pytest

from leaguemgr.league.competitions.loose_games import likely_game, loose_games
from leaguemgr.model.notation import parse_result
from tests.running import Running


@pytest.mark.parametrize(
    ("typed", "same"),
    [
        ("15-9", False),
        ("6-4 6-2", False),
        ("2-1", False),
        ("6-4 6-3", True),
        ("2-0", True),
        ("w", True),
    ],
)
def test_games_with_different_scores_are_different_games(club, typed, same):
    cup = Running(club, "Cup", "round-robin", "Ann", "Bo").draw()
    fixture = cup.fixture("Ann", "Bo")
    first, second = (
        ("Ann", "Bo") if cup.state.sides_of(fixture)[0] == club.side("Ann") else ("Bo", "Ann")
    )
    club.play("04-30", first, second, "6-4 6-3")
    games = loose_games(club.league, cup.state, [fixture])[fixture.id]
    assert bool(likely_game(games, fixture, club.league.today, parse_result(typed))) == same


def test_at_a_night_only_a_game_entered_since_the_draw_may_be_the_result(club):
    club.play("04-30", "Ann", "Bo")
    night = Running(club, "Night", "social", "Ann", "Bo").draw()
    fixture = night.fixture("Ann", "Bo")
    assert not loose_games(club.league, night.state, [fixture])
    club.play("04-30", "Ann", "Bo")
    assert [g.id for g in loose_games(club.league, night.state, [fixture])[fixture.id]] == [2]
