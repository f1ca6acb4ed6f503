from datetime import date

import pytest

from leaguemgr.league.changes import fixtures
from leaguemgr.reports.bracket import Bracket, BracketRound, Seat, Tie
from leaguemgr.reports.competitions import bracket_report
from tests.wall import FIVE_SETS, Cup, names

PEOPLE = ["Ann", "Bo", "Cy", "Di", "Ed"]


def lines(tie):
    return [(seat.seed, seat.name, seat.score, seat.won) for seat in tie.seats]


def test_sixteen_are_seeded_in_the_standard_order(club):
    drawn = bracket_report(club.league, Cup(club.league, "knockout", names(16)).draw().state)
    assert [r.name for r in drawn.rounds] == [
        "Round of 16",
        "Quarter-finals",
        "Semi-finals",
        "Final",
    ]
    seeds = [seat.seed for tie in drawn.rounds[0].ties for seat in tie.seats]
    assert seeds == [1, 16, 8, 9, 4, 13, 5, 12, 2, 15, 7, 10, 3, 14, 6, 11]
    assert (drawn.winner, drawn.third_place) == (None, None)


def test_byes_deciders_and_third_place(club):
    cup = Cup(club.league, "knockout", PEOPLE, third_place="yes").draw()
    club.apply(fixtures.postpone(cup.open()[0].id, date(2025, 4, 20)))
    opening, semi_finals, _ = bracket_report(club.league, cup.state).rounds
    assert [tie.is_bye for tie in opening.ties] == [True, False, True, True]
    assert [tie.overdue for tie in opening.ties] == [False, True, False, False]
    assert lines(semi_finals.ties[0]) == [(1, "Ann", "", False), (None, "", "", False)]
    assert not semi_finals.ties[0].is_bye
    assert semi_finals.ties[1].fixture and not semi_finals.ties[1].overdue  # it has no deadline

    cup.record(cup.open()[0], "½-½")
    drawn = bracket_report(club.league, cup.play(FIVE_SETS).play().play().state)
    tie = drawn.rounds[0].ties[1]
    assert lines(tie) == [(4, "Di", "½ 3", True), (5, "Ed", "½ 2", False)]
    assert tie.results == ["½-½", "11-9 9-11 12-10 8-11 13-11"]  # though Ed was first in it
    assert "decider" in tie.note
    assert lines(drawn.third_place) == [(4, "Di", "0", False), (3, "Cy", "1", True)]
    assert drawn.winner.players == club.side("Ann")


def test_a_double_forfeit_leaves_a_bye_on_its_own_line(club):
    cup = Cup(club.league, "knockout", PEOPLE[:4]).draw()
    club.apply(fixtures.forfeit_both(cup.open()[0].id, False))
    semi_finals, final = bracket_report(club.league, cup.play().state).rounds
    assert (semi_finals.ties[0].winner, semi_finals.ties[0].results) == (None, ["-/-"])
    assert [(s.is_bye, s.name) for s in final.ties[0].seats] == [(True, ""), (False, "Bo")]


def test_groups_have_no_bracket_until_it_is_drawn_and_then_winners_are_the_top_seeds(club):
    cup = Cup(club.league, "round-robin", PEOPLE, groups=2, qualify=2).draw()
    assert bracket_report(club.league, cup.state).rounds == []
    semi_finals = bracket_report(club.league, cup.play().draw().state).rounds[0]
    assert [(t.seats[0].seed, t.seats[0].name) for t in semi_finals.ties] == [(1, "Ann"), (2, "Bo")]


@pytest.mark.parametrize("shape", [(16, 4), (8, 4), (4, 3), (2, 2), (1, 1)])
@pytest.mark.parametrize("depth", range(1, 11))
def test_sections_leave_out_no_tie_and_each_halves_round_by_round(depth, shape):
    def ties(round):
        seats = Seat(), Seat()
        return [Tie(seats, note=f"{round} {n}") for n in range(2 ** (depth - round))]

    whole = Bracket("", [BracketRound(str(n), n, ties(n)) for n in range(1, depth + 1)])
    sections = list(whole.sections(*shape))
    found = {tie for part in sections for round in part.rounds for tie in round.ties}
    assert found == {tie for round in whole.rounds for tie in round.ties}
    for part in sections:
        sizes = [len(round.ties) for round in part.rounds]
        assert sizes[0] <= shape[0] and len(sizes) <= shape[1]
        assert sizes == [sizes[0] >> n for n in range(len(sizes))]
