from datetime import date

from leaguemgr.reports.news.bulletin import bulletin, summary
from tests.reports.showing import shown, titled
from tests.spring import FIRST, ORDER, SECOND, THIRD, arrow, expected


def change(name, was=SECOND, now=THIRD):
    return f"{now[name][0] - was[name][0]:+.0f}".replace("-", "−")


def moved(name):
    return f"{name} {arrow(THIRD[name][0] - SECOND[name][0])}"


def test_the_last_closed_week(spring):
    document = bulletin(spring.league)
    parts = titled(document)
    assert (document.title, document.subtitle) == ("Café club", "Bulletin · Week of 17 Mar 2025")
    assert shown(parts["Singles standings"], "player", "rating") == [
        (name, f"{THIRD[name][0]:.0f}?") for name in ORDER
    ]
    assert shown(parts["Singles results"], "first", "result", "second") == [
        (moved("Ann"), "3-2", moved("Di")),
        (moved("Cy"), "3-1", moved("Bo")),
        ("Di", "+/-", "Bo"),
    ]
    assert shown(parts["Doubles results"], "first", "second") == [
        ("Ann ▲ 112 & Bo ▲ 112", "Cy ▼ 112 & Di ▼ 112")
    ]
    assert parts["Singles this week"].paragraphs == [
        f"Up most: Ann {change('Ann')} and Cy {change('Cy')}.",
        f"Down most: Bo {change('Bo')} and Di {change('Di')}.",
    ]
    assert parts["Doubles this week"].paragraphs == ["Newcomers: Ann, Bo, Cy and Di."]


def test_the_summary_of_an_earlier_week_for_a_tag(spring):
    assert summary(spring.league, date(2025, 3, 11), "junior").splitlines()[:5] == [
        "Café club: the week of 10 Mar 2025",
        "",
        "Singles, 1 game",
        f"1. Bo {SECOND['Bo'][0]:.0f}? ({change('Bo', FIRST, SECOND)})",
        f"2. Di {SECOND['Di'][0]:.0f}? ({change('Di', FIRST, SECOND)})",
    ]


def test_an_upset_gives_the_winners_chance(club):
    club.play("03-04", "Ann", "Bo")
    club.close()
    club.play("03-11", "Ann", "Bo", "1-3")
    club.close()
    chance = expected(FIRST["Bo"], FIRST["Ann"], forecast=True)
    assert f"Upsets: Bo beat Ann 3-1 (given a chance of {chance:.0%})." in summary(club.league)
