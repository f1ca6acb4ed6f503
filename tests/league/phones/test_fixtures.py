"""Reports of competitions' fixtures."""

from datetime import timedelta

import pytest

from leaguemgr.league.changes import by_hand, competitions, draws, fixtures
from leaguemgr.league.phones import deciding
from leaguemgr.league.phones.claims import Doubt
from leaguemgr.league.phones.receiving import AlreadyRecorded
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.notation import parse_result
from leaguemgr.model.phone_reports import ReportRefused
from tests.phones import draw_cup


def result_of(club, fixture):
    return club.league.competition(1).played[fixture].result.text


def test_a_report_from_the_second_side_decides_the_fixture(club, phones):
    draw_cup(club, handicap="21")
    club.apply(deciding.accept(phones.send("Di", "Ann", "21-15", fixture=1)))
    assert (result_of(club, 1), phones.games) == ("15-21", ["Di beat Ann 21-15"])
    assert club.league.game(1).unrated
    with pytest.raises(AlreadyRecorded):
        phones.send("Ann", "Di", "21-15", fixture=1)


CALLED_OFF = {
    "redrawn": lambda club: draws.take_back_draw(1),
    "reseated": lambda club: by_hand.change_pairing(1, [club.side("Ann"), club.side("Cy")]),
    "forfeited": lambda club: fixtures.forfeit_both(1),
    "finished": lambda club: competitions.set_finished(1, True),
}


@pytest.mark.parametrize("how", CALLED_OFF)
def test_a_fixture_that_was_called_off_takes_no_result(club, phones, how):
    draw_cup(club)
    waiting = phones.send("Ann", "Di", fixture=1)
    club.apply(CALLED_OFF[how](club))
    with pytest.raises(ReportRefused, match="redrawn or called off"):
        phones.send("Di", "Ann", "L", fixture=1)
    with pytest.raises(LeagueError, match="redrawn or called off"):
        club.apply(deciding.accept(waiting))
    club.apply(deciding.accept_apart(waiting))
    assert (phones.games, club.league.competition(1).played) == (["Ann beat Di"], {})


def test_a_fixture_turned_round_still_gets_the_right_winner(club, phones):
    draw_cup(club)
    report = phones.send("Ann", "Di", "3-1", fixture=1)
    club.apply(by_hand.change_pairing(1, [club.side("Di"), club.side("Ann")]))
    club.apply(deciding.accept(report))
    assert result_of(club, 1) == "1-3"


def test_typing_the_same_result_clears_the_report_and_another_shows_it(club, phones):
    draw_cup(club)
    report = phones.send("Di", "Ann", "L", fixture=1)
    club.apply(fixtures.record_result(1, parse_result("3-1")))
    assert phones.waiting == []
    club.apply(fixtures.record_result(1, parse_result("1-3")))
    assert phones.waiting[0].doubt is Doubt.FIXTURE_RECORDED
    with pytest.raises(LeagueError, match="a phone can't change"):
        club.apply(deciding.accept(report))


def test_a_report_that_was_typed_in_doesnt_return_another_day(club, phones):
    draw_cup(club)
    phones.send("Ann", "Di", fixture=1)
    club.apply(fixtures.record_result(1, parse_result("3-1")))
    club.clock[0] += timedelta(days=1)
    deciding.file_overtaken(club.league)
    club.apply(fixtures.detach_result(1))
    assert phones.waiting == []


@pytest.mark.parametrize("fixtures_sent", [(1, None), (None, 1)])
def test_one_sides_friendly_and_the_others_fixture_are_the_fixture(club, phones, fixtures_sent):
    draw_cup(club)
    phones.send("Ann", "Di", "3-1", fixture=fixtures_sent[0])
    phones.send("Di", "Ann", "L", fixture=fixtures_sent[1])
    deciding.accept_each(club.league, deciding.due_automatically(club.league, "agreed"))
    assert (phones.games, result_of(club, 1)) == (["Ann beat Di 3-1"], "3-1")


def test_a_members_own_friendly_isnt_their_fixture(club, phones):
    draw_cup(club)
    club.apply(deciding.accept(phones.send("Ann", "Di")))
    phones.send("Ann", "Di", fixture=1)
    assert phones.waiting[0].is_plain


def test_a_slip_typed_as_a_friendly_becomes_the_fixtures_game(club, phones):
    draw_cup(club)
    report = phones.send("Ann", "Di", fixture=1)
    club.play("04-30", "Di", "Ann", "1-3")
    assert deciding.due_automatically(club.league, "all") == []
    club.apply(deciding.accept(report))
    assert (phones.games, result_of(club, 1)) == (["Ann beat Di 3-1"], "3-1")


@pytest.mark.parametrize(
    ("points", "result", "reason"),
    [("scored", "W", "Enter the score"), ("3-0:3-0,3-1:2-1", "2-0", "scores 3-0, 3-1")],
)
def test_points_that_need_a_score_refuse_a_result_without_one(club, phones, points, result, reason):
    draw_cup(club, "round-robin", ("Ann", "Bo"), points=points)
    with pytest.raises(ReportRefused, match=reason):
        phones.send("Bo", "Ann", result, fixture=1)
    club.apply(deciding.accept(phones.send("Bo", "Ann", "3-1", fixture=1)))


def test_one_that_cant_be_recorded_doesnt_hold_up_the_rest(club, phones):
    draw_cup(club, "round-robin", ("Ann", "Bo"))
    reports = phones.send("Ann", "Bo", fixture=1), phones.send("Cy", "Di")
    club.apply(competitions.amend_competition(1, settings={"points": "scored"}))
    outcome = deciding.accept_each(club.league, reports)
    assert (phones.games, "Enter the score" in outcome.caution) == (["Cy beat Di"], True)


def test_a_score_of_one_to_nil_counts_where_the_points_scored_do(club, phones):
    draw_cup(club, "round-robin", ("Ann", "Bo"), points="scored")
    report = phones.send("Bo", "Ann", "1-0 exactly", fixture=1)
    club.apply(deciding.accept(report))
    points = {row.entrant: row.points for row in club.league.competition(1).table}
    assert points == {1: 0, 2: 1}
