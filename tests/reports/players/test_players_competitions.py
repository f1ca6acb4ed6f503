"""Where a player stands in each competition, whom they play next, and their honours."""

from leaguemgr.league.changes import entrants, fixtures
from leaguemgr.reports.phrases import as_plain
from leaguemgr.reports.players.competitions import career
from leaguemgr.reports.players.profile import player_card
from tests.reports.showing import shown, titled
from tests.running import Running, on

FOUR = "Ann", "Bo", "Cy", "Di"
SIX = *FOUR, "Ed", "Flo"


def entry(club, name):
    found = career(club.league, club.id(name))
    (only,) = found.current + found.past
    return only.standing + as_plain(only.partners), as_plain(only.next)


def honours(club, names):
    found = {name: career(club.league, club.id(name)).honours for name in names}
    return {name: each.standing for name, entries in found.items() for each in entries}


def test_through_a_cup(club):
    cup = Running(club, "Cup", "knockout", *FOUR, "Ed")
    assert entry(club, "Ann") == ("Entered", "")
    cup.draw()
    assert entry(club, "Ann") == ("In the semi-finals", "")
    assert entry(club, "Ed") == ("In the quarter-finals", "v Di (quarter-finals, 30 Apr 2025)")
    cup.beat("Ed", "Di")
    assert entry(club, "Di") == ("Out in the quarter-finals", "")
    assert entry(club, "Ann") == ("In the semi-finals", "v Ed (semi-finals)")
    cup.seeds_win()
    assert honours(club, [*FOUR, "Ed"]) == {}
    cup.beat("Bo", "Ann")
    assert honours(club, [*FOUR, "Ed"]) == {"Bo": "Winner", "Ann": "Runner-up"}


def test_a_table_has_a_leader_until_it_is_finished(club):
    league = Running(club, "League", "round-robin", *FOUR, points="3-1-0").draw()
    later = "v Bo (round 2, 7 May 2025); v Cy (round 3, 14 May 2025)"
    assert entry(club, "Ann") == ("Entered", f"v Di (round 1, 30 Apr 2025); {later}")
    club.apply(fixtures.postpone(league.fixture("Ann", "Di").id))
    assert entry(club, "Ann")[1] == f"{later}; v Di (round 1, postponed)"
    league.seeds_win()
    assert (entry(club, "Bo"), honours(club, FOUR)) == (("2nd of 4, 6 points", ""), {})
    league.finish()
    assert honours(club, FOUR) == {"Ann": "Winner", "Bo": "Runner-up", "Cy": "Third"}


def test_a_shared_first_place_is_a_shared_honour(club):
    league = Running(club, "League", "round-robin", "Ann", "Bo", "Cy").draw()
    for winner, loser in (("Ann", "Bo"), ("Bo", "Cy"), ("Cy", "Ann")):
        league.beat(winner, loser)
    assert entry(club, "Cy")[0] == "Joint 1st of 3, 1 point"
    league.finish()
    assert set(honours(club, FOUR).values()) == {"Joint winner"}


def test_boxes_are_won_in_the_last_cycle_that_was_played(club):
    boxes = Running(club, "Boxes", "boxes", *SIX, size=3, move=1).draw().seeds_win().draw()
    assert entry(club, "Di")[0] == "In box 1"
    assert entry(club, "Di")[1] == "v Bo (by 27 May 2025); v Ann (by 27 May 2025)"
    boxes.finish()
    assert honours(club, SIX) == {"Ann": "Winner", "Bo": "Runner-up", "Di": "Winner of box 2"}
    assert entry(club, "Ed") == ("2nd in box 2, 1 point", "")


def test_nobody_is_honoured_for_a_competition_that_was_never_played(club):
    Running(club, "Ladder", "ladder", *FOUR).finish()
    Running(club, "Cup", "knockout", *FOUR).draw().seeds_win().finish()
    Running(club, "Open", "swiss", "Ann", "Bo", "Cy").draw().finish()
    assert honours(club, FOUR) == {}


def test_the_last_one_left_on_a_ladder_wins_it(club):
    ladder = Running(club, "Ladder", "ladder", "Ann", "Bo")
    ladder.challenge("Bo", "Ann")
    ladder.beat("Bo", "Ann")
    club.apply(entrants.withdraw(ladder.id, [club.side("Bo")]))
    ladder.finish()
    assert honours(club, FOUR) == {"Ann": "Winner"}


def test_a_bye_a_withdrawal_and_a_partner(club):
    swiss = Running(club, "Pairs", "swiss", "Ann+Bo", "Cy+Di", "Ed+Flo").draw()
    assert entry(club, "Ann") == ("Entered, with Bo", "v Cy & Di (round 1, 30 Apr 2025)")
    assert entry(club, "Flo") == ("Entered, with Ed", "A bye in round 1")
    club.apply(entrants.withdraw(swiss.id, [club.side("Cy+Di")]))
    assert entry(club, "Di") == ("Withdrew, with Cy", "")


def test_the_card_has_competitions_and_honours(club):
    on(club, "03-04")
    Running(club, "Cup", "knockout", "Ann", "Bo").draw().seeds_win()
    Running(club, "Ladder", "ladder", *FOUR).challenge("Cy", "Ann")
    parts = titled(player_card(club.league, 1, club.id("Ann")))
    table = parts["Competitions and honours"]
    assert shown(table, "competition", "standing", "next", "ended") == [
        ("Ladder", "1st of 4", "v Cy (by 18 Mar 2025)", ""),
        ("Cup", "Winner", "", "4 Mar 2025"),
    ]
