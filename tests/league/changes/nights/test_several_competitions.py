from datetime import date

import pytest

from leaguemgr.competition.facts import Away, State
from leaguemgr.league.changes import competitions, draws, entrants
from leaguemgr.league.changes.nights import visiting
from leaguemgr.league.nights.playable import playable
from leaguemgr.league.nights.tonight import night_of
from tests.evening import Evening, members

LAST_MONTH, TODAY = date(2025, 3, 25), date(2025, 4, 30)


def competition(club, kind, players, drawn=None):
    club.apply(competitions.create_competition(kind, kind))
    made = club.league.competition_named(kind).id
    club.apply(entrants.enter(made, [(each,) for each in players], in_order=True))
    if drawn:
        club.apply(draws.planned_draw(club.league, made, drawn))
    return made


@pytest.fixture(autouse=True)
def twelve(club):
    members(club, 12)


def test_one_check_in_serves_the_cup_tie_the_keizer_and_the_casual_games(club):
    cup = competition(club, "knockout", [1, 2], LAST_MONTH)
    keizer = competition(club, "keizer", [1, 3, 4, 5, 6, 7, 11, 12])
    club.apply(entrants.set_absent(keizer, [(12,)], Away.EXCUSED))
    evening = Evening(club, 10, courts=5)
    club.apply(visiting.bring_fixtures([1]))
    club.apply(visiting.draw_for_those_here(keizer))
    evening.pair()
    on = evening.courts()
    assert [on[1], on[2], on[3], on[4] | on[5]] == [{1, 2}, {3, 4}, {5, 6}, {7, 8, 9, 10}]
    state = club.league.competition(keizer)
    assert {state.players[each.entrant]: each.kind for each in state.facts.absences} == {
        (1,): Away.DUTY,
        (11,): Away.ABSENT,
        (12,): Away.EXCUSED,
    }
    evening.play_round()
    assert {game.date for game in club.league.games.each()} == {TODAY}
    evening.finish()
    past = night_of(club.league, evening.state)
    assert [game.state.id for game in past.games] == [cup, keizer, keizer, *[evening.id] * 2]


@pytest.mark.parametrize("kind", ["social", "groups", "americano", "mexicano"])
def test_whoever_has_a_fixture_today_isnt_paired_twice(club, kind):
    competition(club, "round-robin", [1, 2], TODAY)
    evening = Evening(club, 6, kind)
    evening.pair()
    games = evening.night.games
    assert [set(game.players) for game in games if {1, 2} & set(game.players)] == [{1, 2}]
    assert set().union(*evening.courts().values()) == set(range(1, 7))


def test_a_fixture_waits_for_its_players_and_a_court(club):
    competition(club, "knockout", [1, 2], LAST_MONTH)
    evening = Evening(club, [1, 3, 4], courts=1)
    club.apply(visiting.bring_fixtures([1]))
    (casual,) = evening.pair()
    evening.arrive(2)
    assert set(casual.players) == {3, 4}
    evening.record(casual)
    assert evening.courts() == {1: {1, 2}}


def test_a_fixture_that_isnt_played_after_all_keeps_its_deadline(club):
    boxes = competition(club, "boxes", [1, 2, 3, 4], date(2025, 4, 20))
    before = club.league.competition(boxes).facts
    evening = Evening(club, 4)
    club.apply(visiting.bring_fixtures([1, 2]))
    club.apply(visiting.send_back(1))
    assert len(evening.night.waiting) == 2
    evening.finish()
    assert club.league.competition(boxes).facts == before


def test_todays_fixture_is_postponed_when_it_is_sent_back(club):
    league = competition(club, "round-robin", [1, 2], TODAY)
    evening = Evening(club, [1, 3])
    assert evening.night.waiting == [3]
    club.apply(visiting.send_back(1))
    assert club.league.competition(league).fixture(1).state is State.POSTPONED
    assert set(evening.pair()[0].players) == {1, 3}


def test_winning_a_cup_tie_doesnt_make_the_next_round_tonights(club):
    competition(club, "knockout", [1, 2, 3, 4], TODAY)
    evening = Evening(club, 4)
    assert len(evening.play_round()) == 2
    assert (evening.night.to_come, len(evening.night.waiting)) == ([], 4)


def test_a_late_keizer_player_is_offered_the_bye(club):
    keizer = competition(club, "keizer", [1, 2, 3, 4])
    evening = Evening(club, 3)
    club.apply(visiting.draw_for_those_here(keizer))
    assert playable(club.league, evening.night).late_pairs == []
    evening.arrive(4)
    ((_, *sides),) = playable(club.league, evening.night).late_pairs
    assert "breaks" not in club.apply(visiting.pair_latecomers(keizer, sides)).summary
    facts = club.league.competition(keizer).facts
    assert (evening.courts(), len(facts.fixtures), facts.absences) == (
        {1: {1, 2}, 2: {3, 4}},
        2,
        [],
    )
