from datetime import date

import pytest
from pytest import approx

from leaguemgr.league import League
from leaguemgr.league.anonymising.anonymise import anonymise
from leaguemgr.league.changes import duplicates, games, players
from leaguemgr.league.changes.games import Amendment
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.players import Start
from leaguemgr.model.results import LOSS, WIN
from tests import reference
from tests.club import contents


def test_a_preview_shows_who_moves_even_outside_the_game_and_changes_nothing(played, path):
    before, change = path.read_bytes(), games.edit_games([1], Amendment(result=LOSS))
    preview = played.apply(change, dry_run=True)
    assert path.read_bytes() == before
    expected = reference.replay([[("Ann", "Bo", 0)], [("Bo", "Cy", 1)]])
    assert {move.player: move.rating_after for move in preview.moves} == approx(
        {n: v[0] for n, v in expected.items()}
    )
    assert [(m.rank_before, m.rank_after) for m in preview.moves if m.player == "Ann"] == [(1, 3)]
    assert played.apply(change, "Slip misread") == preview
    entry = played.league.log.latest(1)[0]
    assert (entry.reason, entry.effect, entry.kind) == (
        "Slip misread",
        preview.effect,
        "correction",
    )


def test_deleting_all_of_a_players_games_leaves_nothing_behind(played, path):
    played.apply(games.delete_games([1]))
    assert list(played.table()) == ["Bo", "Cy"]
    assert played.table()["Bo"].games == 1
    assert played.id("Ann") not in [row[1] for row in contents(path)["ratings"]]


def test_changing_only_a_results_kind_rates_again(club):
    club.play("03-04", "Ann", "Bo", "+/-")
    club.close()
    club.apply(games.edit_games([1], Amendment(result=WIN)))
    assert club.table()["Ann"].rating == approx(1662.3109)


def test_several_games_move_to_another_list_or_into_the_open_week_at_once(played):
    played.apply(games.edit_games([1, 2], Amendment(list_name="Blitz")))
    assert (played.table(1), len(played.table(3))) == ({}, 3)
    played.apply(games.edit_games([1, 2], Amendment(day=date(2025, 4, 29))))
    assert played.table(3) == {}


def test_a_game_that_gains_a_partner_becomes_doubles(played):
    played.apply(games.edit_games([1], Amendment(sides=(played.side("Ann+Di"), played.side("Bo")))))
    assert set(played.table(2)) == {"Ann", "Bo", "Di"}


def test_a_new_period_length_keeps_closed_results_closed(played):
    played.set(period="month")
    expected = reference.replay([[("Ann", "Bo", 1), ("Bo", "Cy", 1)]])
    assert played.table()["Cy"].rating == approx(expected["Cy"][0])
    assert played.league.club.closed_through == date(2025, 3, 31)


def test_a_merge_rates_the_two_as_one_and_keeps_the_name(played):
    played.apply(players.set_tags(played.id("Cy"), ["junior"]))
    played.apply(players.set_private(played.id("Cy"), True))
    played.apply(duplicates.merge_players(played.id("Cy"), played.id("Ann")))
    expected = reference.replay([[("Ann", "Bo", 1)], [("Bo", "Ann", 1)]])
    assert played.table()["Ann"].rating == approx(expected["Ann"][0])
    assert played.league.player_named("CY")[1:] == ("Ann", None, True)
    assert played.league.tagged("Junior") == {played.id("Ann")}


def test_two_who_met_cannot_be_merged_and_are_not_suggested(club):
    club.add("John Smith", "Joan Smith", "Zoë Alder", "Alder, Zoe")
    club.play("03-04", "John Smith+Zoë Alder", "Joan Smith")
    with pytest.raises(
        LeagueError, match=r"game 1: John Smith & Zoë Alder beat Joan Smith on 4 Mar"
    ):
        club.apply(duplicates.merge_players(club.id("John Smith"), club.id("Joan Smith")))
    found = duplicates.likely_duplicates(club.league)
    assert [(pair.duplicate, pair.keep) for pair in found] == [("Alder, Zoe", "Zoë Alder")]


def test_an_old_name_is_still_recognised_until_it_is_given_up(club):
    ann = club.id("Ann")
    club.apply(players.rename_player(ann, "Ann Lee"))
    assert club.id("ann") == ann
    with pytest.raises(LeagueError, match="another name of Ann Lee"):
        club.apply(players.add_player("Ann"))
    club.apply(players.set_aliases(ann, []))
    club.apply(players.add_player("Ann"))
    assert club.id("Ann") != ann


def test_only_a_player_without_games_can_be_deleted(played):
    with pytest.raises(LeagueError, match="Retire, merge or anonymise"):
        played.apply(players.delete_player(played.id("Ann")))
    played.apply(players.delete_player(played.id("Di")))
    assert played.league.players.find("Di") is None


def test_anonymising_takes_every_name_out_of_the_file_and_moves_nobody(played, path):
    played.add("Quentin", "Quentin Other")
    played.apply(players.rename_player(played.id("Ann"), "Xanthippe Ürz"), "xanthippe ürz asked")
    played.apply(duplicates.merge_players(played.id("Quentin"), played.id("Ann")))
    ratings = contents(path)["ratings"]
    anonymise(played.league, played.id("Ann"))

    raw = path.read_bytes().lower().replace(b"quentin other", b"")
    assert b"xanthippe" not in raw and b"quentin" not in raw
    label = played.league.player(1).name
    assert label.startswith("Anonymous ")
    assert f"Added {label} and Quentin Other." in [
        entry.summary for entry in played.league.log.latest()
    ]
    assert contents(path)["ratings"] == ratings
    with pytest.raises(LeagueError, match="nothing to undo"):
        played.league.undo()


def test_undo_and_redo_work_across_restarts_until_something_else_is_changed(played, path):
    after = contents(path)
    with League.open(path) as again:
        assert again.undo().summary.startswith("Undid: Made 2 results official")
    assert played.table() == {}
    with League.open(path) as again:
        again.redo()
        assert contents(path) == after
        again.undo()
    played.add("Ed")
    with pytest.raises(LeagueError, match="nothing to redo"):
        played.league.redo()


def test_a_change_that_changes_nothing_is_not_logged(played, path):
    before = path.read_bytes()
    assert not played.set(tau=0.5).changed
    assert not played.apply(games.edit_games([1], Amendment(result=WIN))).changed
    assert path.read_bytes() == before


def test_anonymising_finds_names_that_were_undone_given_up_or_unspaced(played, path):
    bo = played.id("Bo")
    played.apply(players.rename_player(bo, "Undone Name"))
    played.league.undo()
    played.apply(players.rename_player(bo, "Forgotten Name"))
    played.apply(players.rename_player(bo, "王小明"), "王小明是新会员")
    played.apply(players.rename_player(bo, "Mar"))
    played.apply(players.set_aliases(bo, []))
    anonymise(played.league, played.id("Cy"))
    anonymise(played.league, bo)
    raw = path.read_bytes()
    assert [name for name in ("Undone Name", "Forgotten", "王小明") if name.encode() in raw] == []
    assert f"Recorded game 1: Ann beat {played.league.player(bo).name} on 4 Mar 2025." in [
        entry.summary for entry in played.league.log.latest()
    ]


def test_one_figure_of_a_starting_rating_changes_alone(club):
    club.apply(players.set_start(1, Start(1900)))
    club.apply(players.amend_start(1, Start(rd=80)))
    club.apply(players.amend_start(1, Start(rating=1700), "Doubles"))
    assert club.league.players.starts_of(1) == {None: Start(1900, 80), 2: Start(1700, 80)}


def test_a_longer_period_says_which_waiting_results_it_closes(played):
    played.play("03-25", "Ann", "Cy")
    assert "also closed 1 waiting result" in played.set(period="month").summary


def test_retiring_before_the_first_close_leaves_the_weeks_they_played(club):
    club.play("03-04", "Ann", "Bo")
    club.play("04-01", "Bo", "Cy")
    club.apply(players.set_retired(club.id("Ann"), True))
    club.close()
    assert (club.table(as_of=date(2025, 3, 4))["Ann"].rank, club.table()["Ann"].rank) == (1, None)
