import pytest

from leaguemgr.league.changes import duplicates, games, players, settings
from leaguemgr.league.changes.nights import attendance, starting
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.notation import parse_result
from tests.club import tamper


def test_no_route_makes_a_player_of_a_bye(club):
    club.apply(starting.start_night())
    for change in (
        players.add_player("bye"),
        players.add_players(["Ed", "BYE"]),
        players.rename_player(club.id("Ann"), "(bye)"),
        players.set_aliases(club.id("Ann"), ["Bye"]),
        attendance.check_in_guest("Bye"),
    ):
        with pytest.raises(LeagueError, match=r"isn't a player.*leave it out"):
            club.apply(change)
    assert list(club.league.players.names().values()) == ["Ann", "Bo", "Cy", "Di"]


def test_a_player_already_called_bye_works_and_loses_the_name_when_renamed(played, path):
    tamper(path, "UPDATE players SET name = 'Bye', name_key = 'bye' WHERE name = 'Bo'")
    played.apply(players.rename_player(played.id("bye"), "Bye"))
    assert played.table()["Bye"].games == 2
    played.apply(players.rename_player(played.id("bye"), "Tom Bye"))
    assert played.league.players.find("bye") is None


@pytest.mark.parametrize("text", ["0-0", "0:0", "0 – 0", "0.0-0.0", "0-0 (adj)"])
def test_nil_all_is_a_draw_at_football_and_no_game_at_chess(club, text):
    club.set("Chess", sides="white-black")
    club.set("Singles", sides="home-away")
    club.play("03-04", "Ann", "Bo", text)
    club.play("03-04", "Ann", "Bo", "0.5-0.5", list_name="Chess")
    assert [(g.result.score, g.rated) for g in club.league.games.each()] == [(0.5, True)] * 2
    with pytest.raises(LeagueError, match="both forfeited"):
        club.play("03-04", "Ann", "Bo", text, list_name="Chess")
    for game, amendment in (
        (2, games.Amendment(result=parse_result(text))),
        (1, games.Amendment(list_name="Chess")),
    ):
        with pytest.raises(LeagueError, match="both forfeited"):
            club.apply(games.edit_games([game], amendment))


def test_an_old_nil_all_at_chess_can_still_be_made_unrated(club):
    club.play("03-04", "Ann", "Bo", "0-0")
    club.set(sides="white-black")
    club.apply(games.edit_games([1], games.Amendment(unrated=True)))
    assert not club.league.game(1).rated


def test_a_list_that_has_gone_is_never_taken_for_another(club):
    club.apply(settings.add_list("Blitz"))
    club.league.undo()
    for change in (settings.rename_list(3, "Rapid"), starting.start_night(list_id=3)):
        with pytest.raises(LeagueError, match="no longer in the league"):
            club.apply(change)
    assert club.league.club.list_names() == {1: "Singles", 2: "Doubles"}


def test_the_finder_suggests_variants_unless_they_have_met(club):
    club.add("Sam Newby", "Sam Newbie", "Viktor Hazel", "Viktor", "Rob Elm", "Robert Elm")
    club.play("03-04", "Rob Elm", "Robert Elm")
    assert [(pair.duplicate, pair.keep) for pair in duplicates.likely_duplicates(club.league)] == [
        ("Sam Newbie", "Sam Newby"),
        ("Viktor", "Viktor Hazel"),
    ]
