"""Teams, games of several sides and margins, from recording them to their ratings."""

from datetime import date

import pytest
from pytest import approx

from leaguemgr.league.changes import duplicates, games, players
from leaguemgr.league.ratings import rerate
from leaguemgr.league.ratings.game_shares import GameShares
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.placings import placings
from leaguemgr.model.results import WIN
from leaguemgr.storage.selection import Selection
from tests import reference
from tests.club import contents


def test_a_race_is_rated_as_its_comparisons_and_is_one_game_in_a_record(club):
    club.race("03-04", "Ann", "Bo", "Cy+Di", points=[7, 10, 7])
    club.play("03-04", "Ann", "Bo", "1-0")
    club.close()
    sides = [([[0], [1], [2, 3]], [2, 1, 2]), ([[0], [1]], [1, 2])]
    sums = reference.sums([(1500, 350)] * 4, reference.comparisons(sides))
    table = club.table(2)
    for player, name in enumerate(("Ann", "Bo", "Cy", "Di")):
        information, surprise = sums[player]
        variance = 1 / (1 / ((350 / reference.SCALE) ** 2 + 0.06**2) + information)
        assert table[name].rating == approx(1500 + reference.SCALE * variance * surprise, abs=0.01)
    assert [(table[n].wins, table[n].losses) for n in ("Ann", "Bo", "Cy")] == [
        (1, 1),
        (1, 1),
        (0, 1),
    ]


def test_a_large_game_comes_back_as_it_was_recorded(club):
    club.add("Ed", "Flo")
    club.race("03-04", "Di+Ann+Cy", "Flo", "Bo+Ed", points=[5, -1, 5.5], lowest_wins=True)
    game = club.league.game(1)
    assert (game.sides, game.result.places) == (((4, 1, 3), (6,), (2, 5)), (2, 1, 3))
    assert (game.result.points, game.result.lowest_wins) == ((5, -1, 5.5), True)
    assert list(club.league.games.each(Selection(players=[5]))) == [game]


def test_shares_of_games_and_of_their_comparisons_add_up(club):
    for _ in range(3):
        club.race("03-04", "Bo", "Ann", "Cy", "Di", places=[1, 2, 3, 3])
    club.close()
    (week,) = GameShares(club.league, 1, list(club.league.games.each())).played_periods(3)
    assert [[each.opponents for each in game.comparisons] for game in week.lines] == [
        [(2,), (1,)]
    ] * 3
    assert sum(game.shown_share for game in week.lines) == approx(
        round(club.table()["Cy"].change, 1)
    )
    for game in week.lines:
        assert sum(each.shown_share for each in game.comparisons) == approx(game.shown_share)


def test_merging_a_player_who_is_only_in_a_late_seat_rates_again_and_is_undone(club, path):
    club.add("Ed")
    club.race("03-04", "Ann", "Bo", "Cy", "Di")
    club.play("03-11", "Ed", "Ann")
    club.close()
    before = contents(path)
    with pytest.raises(LeagueError, match="has 1 game"):
        club.apply(players.delete_player(club.id("Di")))
    club.apply(duplicates.merge_players(club.id("Di"), club.id("Ed")))
    assert (club.table()["Ed"].games, rerate.stale_lists(club.league)) == (2, [])
    club.league.undo()
    assert contents(path) == before


def test_a_race_can_become_a_game_for_two(club, path):
    club.race("03-04", "Ann", "Bo", "Cy")
    with pytest.raises(LeagueError, match="has 2 sides, but the result"):
        club.apply(games.edit_games([1], games.Amendment(sides=((1,), (2,)))))
    club.apply(games.edit_games([1], games.Amendment(sides=((1,), (2,)), result=WIN)))
    assert (club.league.game(1).sides, contents(path)["seats"]) == (((1,), (2,)), [])


@pytest.mark.parametrize(
    ("sides", "cause"),
    [
        (((1,), (2,), (3, 1)), "Ann can't be on two sides"),
        (((1,), (), (3,)), "Side 2 has nobody"),
        (((1,), (2,), tuple(range(3, 54))), "up to 50 players, and side 3 has 51"),
    ],
)
def test_bad_sides_change_nothing(club, path, sides, cause):
    club.add(*(f"Player {number}" for number in range(50)))
    before = path.read_bytes()
    with pytest.raises(LeagueError, match=cause):
        club.apply(games.record_game(sides, placings(3), date(2025, 3, 4)))
    assert path.read_bytes() == before


def test_a_group_of_changing_numbers_keeps_one_list(club):
    club.race("03-04", "Ann", "Bo")
    club.race("03-04", "Ann", "Bo", "Cy")
    club.race("03-04", "Ann", "Bo", "Cy", "Di")
    club.play("03-04", "Ann+Bo", "Cy+Di")
    assert club.league.games.lists_in_use() == {1}


def test_races_begin_a_list_that_is_not_called_singles(club):
    club.race("03-04", "Ann", "Bo", "Cy")
    assert club.league.club.list_names() == {1: "Overall", 2: "Doubles"}


def test_a_list_that_was_asked_for_by_name_keeps_it(club):
    for _ in range(2):
        club.play("03-04", "Ann+Bo+Cy", "Di", list_name="Doubles")
    assert club.league.club.list_names() == {1: "Singles", 2: "Doubles"}


def test_teams_begin_a_list_of_that_name_where_ratings_settle_sooner(club):
    club.add("Ed")
    assert club.league.club.settings(2).provisional_rd == 110
    club.play("03-04", "Ann+Bo+Cy", "Di+Ed", "4-2")
    assert club.league.club.list_names() == {1: "Singles", 2: "Teams"}
    assert [club.league.club.settings(each).provisional_rd for each in (1, 2)] == [110, 160]


def test_a_provisional_threshold_that_was_chosen_holds_for_teams(club):
    club.set(provisional_rd=110)
    club.play("03-04", "Ann+Bo", "Cy+Di")
    assert club.league.club.settings(2).provisional_rd == 110


@pytest.mark.parametrize("result", ["11-9", "9-11 (lowest wins)"])
def test_a_margin_rates_a_partial_score_but_records_a_win(club, result):
    club.play("03-04", "Ann", "Bo", result)
    club.race("03-11", "Bo", "Cy", "Di", points=[3, 2, 1])
    club.close()
    club.set(margin=0.4)
    ann = club.table()["Ann"]
    assert ann.rating == approx(reference.rate((1500, 350, 0.06), [((1500, 350), 0.753624)])[0])
    (week,) = GameShares(club.league, 1, list(club.league.games.each())).played_periods(1)
    assert (ann.wins, week.lines[0].outcome, week.lines[0].counted_as) == (1, 1, approx(0.753624))
    assert week.working.rating == approx(ann.rating)
