import pytest

from leaguemgr.league.changes import by_hand, competitions, draws, entrants, fixtures, players
from leaguemgr.model.notation import parse_result
from leaguemgr.model.players import Start


@pytest.fixture
def cup(club):
    for name, rating in (("Ann", 1900), ("Bo", 1500), ("Cy", 1500), ("Di", 1500)):
        club.apply(players.set_start(club.id(name), Start(rating, 50)))
    club.apply(competitions.create_competition("Cup", "knockout", {"handicap": "21"}))
    club.apply(entrants.enter(1, [club.side(name) for name in ("Ann", "Bo", "Cy", "Di")]))
    club.apply(draws.planned_draw(club.league, 1))
    return club


def starts(club):
    return [each.start for each in club.league.competition(1).facts.fixtures]


def unrated(club):
    return [game.unrated for game in club.league.games.each()]


def test_the_weaker_side_starts_ahead_in_every_round(cup):
    # 400 points is nine games in ten. To 21, that is 60% of rallies, or 21 to the other's 14.
    assert starts(cup) == [(0, 7), (0, 0)]
    cup.apply(fixtures.record_result(1, parse_result("21-19")))
    cup.apply(fixtures.record_result(2, parse_result("21-19")))
    assert (starts(cup)[2], unrated(cup)) == ((0, 7), [True, True])


def test_a_pairing_changed_by_hand_has_its_own_start(cup):
    cup.apply(by_hand.change_pairing(1, [cup.side("Bo"), cup.side("Ann")]))
    assert starts(cup) == [(7, 0), (0, 0)]


def test_a_start_stays_as_it_was_printed(cup):
    cup.apply(players.set_start(cup.id("Ann"), Start(1500, 50)))
    assert starts(cup)[0] == (0, 7)


def test_a_new_length_changes_only_the_games_to_come(cup):
    cup.apply(fixtures.record_result(2, parse_result("21-19")))
    cup.apply(competitions.amend_competition(1, settings={"handicap": "11"}))
    assert starts(cup) == [(0, 5), (0, 0)]
    cup.apply(competitions.amend_competition(1, settings={"handicap": ""}))
    assert (starts(cup), unrated(cup)) == ([(), (0, 0)], [True])


def test_an_attached_game_is_unrated_until_the_organiser_says_otherwise(cup):
    cup.play("04-29", "Ann", "Di", "21-15")
    cup.apply(fixtures.attach_game(1, 1))
    assert unrated(cup) == [True]
    cup.apply(competitions.amend_competition(1, settings={"rated": "yes"}))
    assert unrated(cup) == [False]
