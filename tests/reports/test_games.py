from datetime import date

from leaguemgr.reports.games import games_report
from leaguemgr.storage.selection import Selection
from tests.reports.showing import shown
from tests.spring import SECOND, THIRD, arrow


def test_every_game_oldest_first(spring):
    table = games_report(spring.league, Selection())
    assert shown(table, "id", "date", "list", "result", "score", "rated", "remarks") == [
        ("1", "4 Mar 2025", "Singles", "3-1", "1", "yes", ""),
        ("2", "4 Mar 2025", "Singles", "2-2", "0.5", "yes", ""),
        ("3", "11 Mar 2025", "Singles", "1-3", "0", "yes", ""),
        ("4", "11 Mar 2025", "Singles", "3-0", "1", "yes", ""),
        ("5", "18 Mar 2025", "Singles", "3-2", "1", "yes", ""),
        ("6", "18 Mar 2025", "Singles", "3-1", "1", "yes", ""),
        ("7", "19 Mar 2025", "Singles", "+/-", "1", "", "forfeit"),
        ("8", "19 Mar 2025", "Doubles", "2-0", "1", "yes", ""),
        ("9", "25 Mar 2025", "Singles", "3-2", "1", "yes", ""),
    ]


def test_a_pair_is_joined_for_people_and_apart_for_spreadsheets(spring, shell):
    table = games_report(spring.league, Selection(2))
    assert (table.title, shown(table, "first", "second")) == (
        "Doubles games",
        [("Ann ▲ 112 & Bo ▲ 112", "Cy ▼ 112 & Di ▼ 112")],
    )
    assert ",Ann,Bo,2–0,Cy,Di," in shell.ok("games", "--list", "Doubles", "--format", "csv").stdout


def test_one_players_games_between_two_dates(spring):
    chosen = Selection(since=date(2025, 3, 11), until=date(2025, 3, 18), players=[spring.id("Cy")])
    assert shown(games_report(spring.league, chosen), "first", "second") == [
        ("Ann ▼ 178", "Cy ▲ 178"),
        (f"Cy {arrow(THIRD['Cy'][0] - SECOND['Cy'][0])}", "Bo ▼ 72"),
    ]


def test_the_sides_are_headed_as_the_list_means_them(club):
    club.set(sides="white-black")
    club.play("03-04", "Ann", "Bo", unrated=True, neutral=True)
    table = games_report(club.league, Selection(1))
    assert {"White", "Black"} <= {column.title for column in table.columns}
    assert shown(table, "rated", "remarks") == [("", "unrated, neutral")]
