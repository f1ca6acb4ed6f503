"""A report follows its game through a redraw, and drawing again keeps what has been played."""

import pytest

from leaguemgr.league.changes import competitions, draws, fixtures
from leaguemgr.league.changes.nights import attendance, playing
from leaguemgr.league.nights.tonight import night_going
from leaguemgr.league.phones import deciding
from leaguemgr.league.phones.claims import Doubt
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.notation import parse_result
from leaguemgr.reports.phones.inbox import inbox_table
from tests.phones import draw_cup
from tests.web.serving import pair, start_night


def redraw(club):
    """As a knockout, Ann v Di is the first fixture again."""
    club.apply(draws.take_back_draw(1))
    club.apply(draws.planned_draw(club.league, 1))


def test_sending_before_and_after_a_redraw_is_one_game(club, phones):
    draw_cup(club)
    phones.send("Di", "Ann", "3-0", fixture=1)
    redraw(club)
    new = club.league.competition(1).current[0].id
    assert [(claim.fixture, claim.is_plain) for claim in phones.waiting] == [(new, True)]
    phones.send("Di", "Ann", "3-0", fixture=new)
    (claim,) = phones.waiting
    club.apply(deciding.accept(claim.versions[0].id))
    assert (phones.games, phones.waiting) == (["Di beat Ann 3-0"], [])
    assert club.league.competition(1).played[new].result.text == "0-3"
    for _ in range(3):
        club.league.undo()
    assert [(claim.fixture, claim.doubt) for claim in phones.waiting] == [(1, None)]


def test_typing_its_result_into_the_new_fixture_clears_it_for_good(club, phones):
    draw_cup(club)
    phones.send("Ann", "Di", "3-0", fixture=1)
    redraw(club)
    new = club.league.competition(1).current[0].id
    club.apply(fixtures.record_result(new, parse_result("3-0")))
    club.apply(competitions.set_finished(1, True))
    assert phones.waiting == []


def test_two_legs_stay_two_games(club, phones):
    draw_cup(club, "round-robin", ("Ann", "Bo"), cycles="2")
    reports = [phones.send("Ann", "Bo", f"3-{leg}", fixture=leg) for leg in (1, 2)]
    redraw(club)
    deciding.accept_each(club.league, reports)
    assert phones.games == ["Ann beat Bo 3-1", "Ann beat Bo 3-2"]


def test_it_doesnt_follow_to_another_competition(club, phones):
    start_night(club, "Ann", "Di")
    pair(club)
    phones.send("Ann", "Di", fixture=1)
    club.apply(attendance.check_out(club.id("Di")))
    draw_cup(club)
    assert phones.waiting[0].doubt is Doubt.FIXTURE_GONE


def test_it_doesnt_follow_to_a_later_rounds_meeting(club, phones):
    start_night(club, "Ann", "Bo")
    pair(club)
    phones.send("Ann", "Bo", fixture=1)
    club.apply(attendance.check_in([club.id("Cy")]))
    club.apply(playing.swap(1, club.side("Bo"), club.side("Cy")))
    club.apply(fixtures.record_result(1, parse_result("3-0")))
    club.apply(attendance.check_out(club.id("Cy")))
    pair(club)
    assert sorted(night_going(club.league).on_court[0].players) == [1, 2]
    assert phones.waiting[0].doubt is Doubt.FIXTURE_GONE


def test_the_inbox_knows_which_game_one_recorded_apart_would_repeat(club, phones):
    draw_cup(club)
    phones.send("Ann", "Di", "3-0", fixture=1)
    club.apply(draws.take_back_draw(1))
    assert inbox_table(club.league).rows[0].repeats == ""
    club.play("04-30", "Ann", "Di", "3-2")
    club.play("04-30", "Di", "Ann", "0-3")
    assert inbox_table(club.league).rows[0].repeats == "Game 2 says that Ann beat Di 3-0."


@pytest.mark.parametrize("kind", ["social", "groups", "americano", "mexicano"])
def test_drawing_again_keeps_a_game_that_has_been_sent(club, phones, kind):
    club.add("Ed", "Flo", "Gus", "Hal")
    names = club.league.players.names()
    start_night(club, *names.values(), kind=kind, **({"size": "4"} if kind == "groups" else {}))
    pair(club)
    game, before = (night := night_going(club.league)).on_court[0], {g.id for g in night.games}
    sides = ("+".join(names[player] for player in side) for side in game.sides)
    phones.send(*sides, "11-7", fixture=game.id)
    if kind == "mexicano":  # whose round stands or goes as a whole
        with pytest.raises(LeagueError, match="have been played"):
            club.apply(playing.draw_again())
    else:
        club.apply(playing.draw_again())
        assert before - {each.id for each in night_going(club.league).games}
    assert game.fixture in [each.fixture for each in night_going(club.league).on_court]
    assert [(claim.fixture, claim.is_plain) for claim in phones.waiting] == [(game.id, True)]
