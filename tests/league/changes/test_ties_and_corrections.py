"""Ties across a line, and corrections to results that a later draw has used."""

import pytest

from leaguemgr.league.changes import draws, entrants, fixtures, games
from leaguemgr.league.changes.draws import redraw_round
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.notation import parse_result
from leaguemgr.reports.competitions import table_report
from leaguemgr.reports.table import For
from tests.running import Running, on

THREE, FOUR = ("Ann", "Bo", "Cy"), ("Ann", "Bo", "Cy", "Di")


def in_a_circle(cup, *scores):
    for pair, score in zip([("Ann", "Bo"), ("Bo", "Cy"), ("Cy", "Ann")], scores, strict=True):
        fixture = cup.fixture(*pair)
        if cup.state.sides_of(fixture)[0] != cup._club.side(pair[0]):
            score = " ".join("-".join(each.split("-")[::-1]) for each in score.split())
        cup._record(fixture, score)


def draw(club, cup):
    return club.apply(draws.planned_draw(club.league, cup.id)).summary


def correct(club, fixture, text, **how):
    return club.apply(fixtures.record_result(fixture, parse_result(text), **how)).summary


@pytest.mark.parametrize("kind", ["round-robin", "boxes"])
@pytest.mark.parametrize(
    ("scores", "order", "ratios"),
    [
        (("3-1", "3-2", "3-0"), [(1, 3), (2, 2), (3, 1)], ["set_ratio"]),  # 5/3, 4/5 and 3/4
        (
            ("11-9 11-9", "11-9 11-9", "11-1 11-1"),
            [(1, 3), (2, 2), (3, 1)],  # 40/24, 40/40 and 24/40
            ["set_ratio", "point_ratio"],
        ),
        (("1-0", "1-0", "1-0"), [(1, 1), (1, 2), (1, 3)], []),
    ],
)
def test_scores_break_ties_where_there_are_any(club, kind, scores, order, ratios):
    cup = Running(club, "Cup", kind, *THREE).draw()
    in_a_circle(cup, *scores)
    table = table_report(club.league, cup.state)
    assert [(row.rank, row.entrant) for row in table.rows] == order
    shown = [each.key for each in table.columns if each.audience & For.PEOPLE]
    assert [key for key in shown if key.endswith("ratio")] == ratios
    assert table.note.count("ratio of") == len(ratios)


def test_the_draw_says_what_the_seeding_decided_and_it_can_be_overruled(club):
    cup = Running(club, "Cup", "round-robin", *THREE, qualify=2).draw()
    in_a_circle(cup, "3-1", "3-1", "3-1")
    assert "the seeding decides" in table_report(club.league, cup.state).note
    assert draw(club, cup).endswith(
        "Ann, Bo and Cy were level in group 1, so the seeding put Ann and Bo ahead."
    )
    club.league.undo()
    club.apply(entrants.enter(cup.id, [club.side("Cy"), club.side("Bo")], in_order=True))
    draw(club, cup)
    assert cup.fixture("Ann", "Cy").group == 0


def test_a_tie_that_crosses_no_line_isnt_mentioned(club):
    cup = Running(club, "Cup", "round-robin", *THREE, qualify=3).draw()
    in_a_circle(cup, "3-1", "3-1", "3-1")
    assert "seeding" not in table_report(club.league, cup.state).note + draw(club, cup)


def test_boxes_speak_of_cycles_ties_and_arrows(club):
    cup = Running(club, "Boxes", "boxes", *FOUR, size=2).draw()
    cup.beat("Ann", "Bo", "1-1")
    cup.beat("Di", "Cy")
    assert draw(club, cup) == (
        "Drew cycle 2 of Boxes: 2 fixtures. "
        "Ann and Bo were level in box 1, so the seeding put Ann ahead."
    )
    assert table_report(club.league, cup.state, 1).note.startswith(
        "The arrows show who changed box for the next cycle. Among those who share a place, the"
    )


@pytest.mark.parametrize("kind", ["swiss", "keizer"])
def test_a_round_drawn_from_a_wrong_result_can_be_drawn_again(club, kind):
    cup = Running(club, "Cup", kind, *FOUR).draw().seeds_win().draw()
    first = cup.state.facts.fixtures[0]
    right, wrong = ("3-0", "0-3") if first.winning_side == 0 else ("0-3", "3-0")
    assert "draw" not in correct(club, first.id, right)
    told = correct(club, first.id, wrong)
    assert told.count("The draw of round 2 of Cup used the result as it was before.") == 1
    assert told.endswith("so it can be drawn again.")
    club.apply(redraw_round("Cup", 2))
    again = [each.sides for each in cup.state.facts.fixtures]
    club.apply(draws.take_back_draw(cup.id))
    assert again == [each.sides for each in cup.draw().state.facts.fixtures]
    cup.seeds_win(1)
    deleted = club.apply(games.delete_games([cup.state.played[first.id].game]))
    assert deleted.summary.endswith("The pairings stay as they are.")


def test_a_cycle_is_drawn_again_for_the_same_dates(club):
    on(club, "04-01")
    cup = Running(club, "Boxes", "boxes", *FOUR, size=2).draw().seeds_win().draw()
    due = cup.fixture("Ann", "Cy").date
    on(club, "04-05")
    assert "None of cycle 2 has been played" in correct(club, 1, "0-3")
    club.apply(redraw_round("Boxes", 2))
    assert cup.fixture("Bo", "Cy").date == due


def test_an_unrated_cup_doesnt_speak_of_ratings(club):
    Running(club, "Cup", "knockout", *FOUR, rated="no").draw().seeds_win().seeds_win()
    with pytest.raises(LeagueError, match="stays among the results, unrated"):
        correct(club, 1, "0-3")
    assert "kept 1 game among the results" in correct(club, 1, "0-3", agreed=True)
