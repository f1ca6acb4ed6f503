from pytest import approx

from leaguemgr.league.ratings.game_changes import game_changes
from leaguemgr.reports.games import games_report
from leaguemgr.reports.table import For
from leaguemgr.storage.selection import Selection
from tests.reports.showing import shown
from tests.spring import start


def test_a_games_points_allow_for_the_rest_of_the_week(club):
    start(club, Ann=(1500, 200), Bo=(1400, 30), Cy=(1550, 100), Di=(1700, 300))
    for opponent, result in (("Bo", "w"), ("Cy", "l"), ("Di", "l")):
        club.play("03-04", "Ann", opponent, result)
    club.close()
    # The second game of the paper's example is worth 173.7178 · φ′² · g · (0 − E).
    (second,) = game_changes(club.league, [club.league.game(2)]).values()
    assert second[club.id("Ann")] == approx(-54.39, abs=0.05)


def test_only_closed_rated_games_have_points_and_only_winners_are_bold(club):
    club.play("03-04", "Ann", "Bo", "1-3")
    club.play("03-04", "Cy", "Di", "+/-")
    club.close()
    club.play("03-11", "Ann", "Bo", "d")
    table = games_report(club.league, Selection())
    assert shown(table, "first", "second") == [
        ("Ann ▼ 162", "Bo ▲ 162"),
        ("Cy", "Di"),
        ("Ann", "Bo"),
    ]
    sides = [c for c in table.columns_for(For.PEOPLE) if c.key in ("first", "second")]
    bold = [[r.text for c in sides for r in c.value(game) if r.strong] for game in table.rows]
    assert bold == [["Bo"], ["Cy"], []]
    assert sides[0].text(table.rows[0]) == "Ann"  # which is what is copied
