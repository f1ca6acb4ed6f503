from datetime import date, timedelta

import pytest

from leaguemgr.league.changes import competitions, draws, entrants, fixtures
from leaguemgr.league.tables.competitions.due_dates import likely_played_on
from leaguemgr.league.tables.competitions.next_step import Task, next_step
from leaguemgr.model.results import DRAW, LOSS, WIN
from leaguemgr.reports.competitions import crosstable_report, table_report, wall_chart


def start(club, kind, names="Ann Bo Cy Di", **settings):
    club.apply(competitions.create_competition("Cup", kind, settings))
    club.apply(entrants.enter(1, list(map(club.side, names.split())), in_order=True))


def step(club, days_on=0):
    league = club.league
    return next_step(
        league.competition(1), league.players.names(), league.today + timedelta(days_on)
    )


def draw(club):
    club.apply(draws.planned_draw(club.league, 1))


def play(club, result=WIN):
    waiting = (each for each in club.league.competition(1).current if each.is_open)
    club.apply(fixtures.record_result(next(waiting).id, result))


@pytest.mark.parametrize(
    ("kind", "settings", "draws_made", "games"),
    [
        ("swiss", {"rounds": "2"}, 2, 4),
        ("round-robin", {}, 1, 6),
        ("round-robin", {"groups": "2", "qualify": "1"}, 2, 3),
        ("knockout", {"third_place": "yes"}, 1, 4),
    ],
)
def test_doing_each_next_step_runs_it_to_the_end(club, kind, settings, draws_made, games):
    start(club, kind, **settings)
    tasks = []
    while (task := step(club).task) is not Task.FINISH:
        tasks.append(task)
        draw(club) if task is Task.DRAW else play(club)
    assert (tasks.count(Task.DRAW), club.league.games.count()) == (draws_made, games)


def test_one_entrant_is_too_few(club):
    start(club, "knockout", "Ann")
    assert step(club).task is Task.ENTER


def test_a_latecomer_to_a_schedule_needs_a_draw(club):
    start(club, "round-robin", "Ann Bo Cy")
    draw(club)
    club.apply(entrants.enter(1, [club.side("Di")]))
    assert step(club) == (Task.DRAW, "Draw their games", "Di entered after the draw.")


def test_a_shared_first_place_has_no_single_winner(club):
    start(club, "round-robin", "Ann Bo")
    draw(club)
    play(club, DRAW)
    assert step(club).sentence == "Every game has a result. Ann and Bo shared first place."


def test_a_postponed_game_holds_up_the_finish(club):
    start(club, "swiss", "Ann Bo", rounds="1")
    draw(club)
    club.apply(fixtures.postpone(1))
    assert step(club).task is Task.RECORD


def test_a_schedule_falls_due_round_by_round(club):
    start(club, "round-robin")
    draw(club)
    assert step(club).task is Task.PRINT_PAIRINGS
    assert step(club, 8).sentence == "Round 3 has 2 results to come. 4 fixtures are overdue."


def test_a_knockout_game_is_overdue_only_after_an_agreed_date(club):
    start(club, "knockout")
    draw(club)
    assert "overdue" not in step(club, 60).sentence
    club.apply(fixtures.postpone(1, date(2025, 5, 20)))
    assert step(club, 60).sentence.endswith("1 fixture is overdue.")


@pytest.mark.parametrize(
    ("kind", "due", "closed", "expected"),
    [
        ("round-robin", 28, None, 28),
        ("round-robin", 28, 27, 28),
        ("round-robin", 27, 27, 30),
        ("round-robin", 20, None, 30),
        ("swiss", 20, None, 20),
        ("swiss", 20, 27, 30),
    ],
)
def test_a_result_is_dated_on_its_day_only_if_likely_and_open(club, kind, due, closed, expected):
    due, closed, today = (day and date(2025, 4, day) for day in (due, closed, 30))
    start(club, kind)
    club.apply(draws.planned_draw(club.league, 1, due))
    state = club.league.competition(1)
    assert likely_played_on(state, state.fixture(1), today, closed).day == expected


def test_a_box_league_is_won_in_the_last_cycle_that_was_played(club):
    start(club, "boxes", "Ann Bo Cy")
    draw(club)
    for fixture in club.league.competition(1).current:
        later_entrant_wins = WIN if fixture.entrants[0] > fixture.entrants[1] else LOSS
        club.apply(fixtures.record_result(fixture.id, later_entrant_wins))
    draw(club)
    club.apply(competitions.set_finished(1, True))
    assert step(club).sentence == "It is finished. Cy won."
    league, state = club.league, club.league.competition(1)
    for table in (table_report(league, state), crosstable_report(league, state)):
        assert table.subtitle.endswith("cycle 1")
        assert [row.entrant for row in table.rows] == [3, 2, 1] and table.rows[0].points
    assert "Cycle 1" in wall_chart(league, state).subtitle
