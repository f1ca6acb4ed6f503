import pytest

from leaguemgr.league import pairings
from leaguemgr.league.changes import games, nights, players
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.players import Start
from leaguemgr.model.results import DRAW, WIN
from leaguemgr.reports.nights import group_tables


def begin(club, night_format="singles", *guests):
    club.apply(nights.start_night(night_format))
    club.apply(nights.check_in(list(club.league.players.names())))
    for guest in guests:
        club.apply(nights.check_in_guest(guest))


def boards(club):
    return club.league.nights.boards(club.league.nights.current().id)


def test_a_strong_player_who_missed_two_nights_is_paired_by_rating(club):
    for name, rating in (("Ann", 2000), ("Bo", 1950), ("Cy", 1300), ("Di", 1250)):
        club.apply(players.set_start(club.id(name), Start(rating, 300 if name == "Ann" else 50)))
    club.play("04-08", "Ann", "Bo", "d")
    club.play("04-15", "Bo", "Cy")
    club.play("04-22", "Bo", "Di")
    club.close()
    top, _ = pairings.suggest_round(club.league, 1, list(club.side("Di+Ann+Cy+Bo")))
    assert set(top.players) == set(club.side("Ann+Bo"))


def test_byes_go_round_from_night_to_night(club):
    club.add("Ed")
    byes = []
    for _ in range(5):
        begin(club)
        club.apply(nights.pair_next_round())
        byes += boards(club)[-1].players
        club.apply(nights.finish_night())
    assert len(set(byes)) == 5


def test_pairing_again_takes_in_a_late_arrival_and_keeps_fixed_and_finished_boards(club):
    begin(club, "singles", "Ed", "Flo", "Gus")
    club.apply(nights.pair_next_round())
    finished, fixed, *_ = boards(club)
    club.apply(nights.record_board(finished.id, WIN))
    club.apply(nights.fix_board(fixed.id, True))
    club.apply(nights.check_in_guest("Hal"))
    club.apply(nights.pair_again())
    after = boards(club)
    assert [board.id for board in after[:2]] == [finished.id, fixed.id]
    assert [board.number for board in after] == [1, 2, 3, 4]
    assert sorted(p for board in after for p in board.players) == list(range(1, 9))


def test_the_next_round_is_for_those_who_are_free(club):
    begin(club)
    club.apply(nights.pair_next_round())
    with pytest.raises(LeagueError, match="free to play"):
        club.apply(nights.pair_next_round())
    leaver, left_alone = boards(club)[0].players
    club.apply(nights.check_out(leaver))
    club.apply(nights.check_in_guest("Ed"))
    club.apply(nights.pair_next_round())
    assert set(boards(club)[-1].players) == {left_alone, club.id("Ed")}


def test_swapping_with_the_bye(club):
    begin(club, "singles", "Ed")
    club.apply(nights.pair_next_round())
    top, _, bye = boards(club)
    club.apply(nights.swap_players(top.players[0], bye.players[0]))
    assert [board.sides[0] for board in boards(club)[::2]] == [bye.sides[0], top.sides[0]]


def test_a_boards_result_is_an_ordinary_game(club):
    begin(club, "doubles")
    club.apply(nights.pair_next_round())
    (board,) = boards(club)
    club.apply(nights.record_board(board.id, WIN))
    club.apply(nights.record_board(board.id, DRAW))
    (game,) = club.league.games.each()
    assert (game.sides[0], game.list_id, game.result) == (board.sides[0], 2, DRAW)
    club.apply(games.delete_games([game.id]))
    assert boards(club)[0].in_play
    club.league.undo()
    assert boards(club)[0].game == game.id


def test_a_groups_crosstable_fills_in_and_late_arrivals_get_a_group_of_their_own(club):
    begin(club, "groups")
    club.apply(nights.make_groups(4))
    for board in boards(club)[:2]:
        club.apply(nights.record_board(board.id, WIN))
    for guest in ("Ed", "Flo"):
        club.apply(nights.check_in_guest(guest))
    club.apply(nights.make_groups(4))
    tables = group_tables(club.league, club.league.nights.current())
    assert sorted(row.total for row in tables[1].rows) == [0, 0, 1, 1]
    assert [row.player for row in tables[2].rows] == ["Ed", "Flo"]


def test_regulars_come_first_and_the_retired_not_at_all(club):
    club.play("04-15", "Di", "Cy")
    club.play("04-22", "Di", "Bo")
    club.apply(players.set_retired(club.id("Cy"), True))
    assert [player.name for player in nights.regulars_first(club.league)] == ["Di", "Bo", "Ann"]
