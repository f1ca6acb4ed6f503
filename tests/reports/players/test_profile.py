from datetime import date, timedelta

from leaguemgr.reports.players.profile import player_card, profile
from tests import reference
from tests.reports.showing import shown, titled
from tests.spring import FIRST, SECOND, THIRD, arrow, expected, high, low, start


def profile_of(club, name, list_id=1):
    return profile(club.league, list_id, club.id(name))


def facts(club, name):
    table = player_card(club.league, 1, club.id(name)).blocks[0]
    return {label: rest for label, *rest in shown(table, "label", "value", "detail")}


def test_the_facts(spring):
    ann = THIRD["Ann"]
    assert facts(spring, "Ann") == {
        "Rating": [f"{ann[0]:.0f}?", f"likely {low(ann):.0f} to {high(ann):.0f}"],
        "Rank": ["2", "up 1 place"],
        "Change": [arrow(ann[0] - SECOND["Ann"][0]), "week of 17 Mar 2025"],
        "Peak": ["1662", "4 Mar 2025"],
        "Record": ["Won 2, lost 1", "3 rated games"],
        "Form": ["W L W", "latest on the right"],
    }


def test_the_games_are_from_the_players_side_latest_first(spring):
    table = profile_of(spring, "Di").games
    assert shown(table, "opponents", "opponent_rating", "result", "share") == [
        ("Ann", f"{SECOND['Ann'][0]:.0f}", "Lost 2-3", arrow(THIRD["Di"][0] - SECOND["Di"][0], 1)),
        ("Bo", "1338", "Lost 0-3", arrow(SECOND["Di"][0] - 1500, 1)),
        ("Cy", "1500", "Drew 2-2", ""),
    ]


def test_opponents_and_best_wins(spring):
    found = profile_of(spring, "Cy")
    assert shown(found.opponents, "player", "record", "score", "expected") == [
        ("Di", "Won 0, drew 1, lost 0", "50%", "0.5"),
        ("Ann", "Won 1, lost 0", "100%", f"{expected(FIRST['Cy'], FIRST['Ann']):.1f}"),
        ("Bo", "Won 1, lost 0", "100%", f"{expected(SECOND['Cy'], SECOND['Bo']):.1f}"),
    ]
    assert shown(found.best_wins, "opponents", "opponent_rating") == [
        ("Ann", "1662"),
        ("Bo", f"{SECOND['Bo'][0]:.0f}"),
    ]


def test_in_doubles_each_opponent_and_partner_has_a_record(club):
    start(club, Cy=(1900, 50))
    for opponents, result in (("Bo+Di", "l"), ("Cy+Di", "l"), ("Cy+Di", "d")):
        club.play("03-04", opponents, "Ann", result)
    club.play("03-11", "Ann+Bo", "Cy+Di", "l")
    club.close()
    found = profile_of(club, "Ann", 2)
    values = {fact.label: fact.value for fact in found.facts}
    assert (values["Form"], values["Record"]) == ("W W D L", "Won 2, drew 1, lost 1")
    assert shown(found.opponents, "player", "record") == [
        ("Di", "Won 2, drew 1, lost 1"),
        ("Cy", "Won 1, drew 1, lost 1"),
        ("Bo", "Won 1, lost 0"),
    ]
    assert shown(found.partners, "player", "record") == [("Bo", "Won 0, lost 1")]
    assert shown(found.best_wins, "opponent_rating") == ["1700", "1500"]


def test_the_card_leaves_out_empty_tables(spring):
    card = player_card(spring.league, 1, spring.id("Di"))
    assert (card.title, card.subtitle) == ("Di", "Café club · Singles · 30 Apr 2025")
    assert list(titled(card)) == ["", "Rating history", "Latest games", "Opponents"]


def win_then_settle_lower(club):
    start(club, Bo=(1500, 30), Cy=(1400, 30))
    club.play("03-04", "Ann", "Bo")
    for _ in range(30):
        club.play("03-11", "Ann", "Cy", "d")
    club.close()


def test_a_newcomers_lucky_first_night_is_no_peak(club):
    win_then_settle_lower(club)
    early = reference.rate((1500, 350, 0.06), [((1500, 30), 1)])[0]
    assert facts(club, "Ann")["Peak"][1] == (
        f"11 Mar 2025; a newcomer's rating swings, so the early {early:.0f} is left out"
    )


def test_a_first_night_on_a_rating_from_elsewhere_can_be_the_peak(club):
    start(club, Ann=(1500,))
    win_then_settle_lower(club)
    peak = reference.rate((1500, 150, 0.06), [((1500, 30), 1)])[0]
    assert facts(club, "Ann")["Peak"] == [f"{peak:.0f}", "4 Mar 2025"]


def test_so_can_the_rating_from_elsewhere_itself(club):
    start(club, Ann=(1900,))
    club.play("03-04", "Bo", "Ann")
    club.close()
    assert facts(club, "Ann")["Peak"] == ["1900", "the starting rating"]


def test_form_is_blank_after_a_long_absence_as_in_the_standings(club):
    club.play("01-01", "Ann", "Bo")
    for week in range(1, 13):
        club.play(f"{date(2025, 1, 1) + timedelta(weeks=week):%m-%d}", "Bo", "Cy")
    club.close()
    assert facts(club, "Ann")["Form"] == ["–", "no games lately"]
    assert facts(club, "Bo")["Form"][0] == "W W W W W"
