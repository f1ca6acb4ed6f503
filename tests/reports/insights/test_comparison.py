import pytest

from leaguemgr.reports.insights.comparison import compare
from tests import reference
from tests.reports.showing import shown
from tests.spring import THIRD, arrow, expected


def compared(club, first, second, list_id=1):
    return compare(club.league, list_id, (club.side(first), club.side(second)))


def test_what_one_game_would_do(spring):
    def stakes(name, other):
        own, opponent = THIRD[name], THIRD[other]
        after = (reference.rate(own, [(opponent, score)])[0] for score in (1, 0.5, 0))
        chance = expected(own, opponent, forecast=True)
        figures = f"{own[0]:.0f}", f"{own[1]:.0f}", f"{chance:.0%}"
        return name, *figures, *(arrow(rating - own[0], 1) for rating in after)

    keys = "player", "rating", "rd", "expected_score", "win", "draw", "loss"
    found = compared(spring, "Bo", "Ann")
    assert shown(found.stakes, *keys) == [stakes("Bo", "Ann"), stakes("Ann", "Bo")]


def test_their_games_latest_first(spring):
    found, chance = (
        compared(spring, "Ann", "Bo"),
        expected(THIRD["Ann"], THIRD["Bo"], forecast=True),
    )
    assert found.words == (
        f"Ann can expect to score {chance:.0%} against Bo. "
        f"That is like winning {round(10 * chance)} of every 10 games. "
        "In 2 games between them, Ann won 1 and lost 1."
    )
    assert shown(found.meetings, "date", "first", "result") == [
        ("25 Mar 2025", "Bo", "3-2"),
        ("4 Mar 2025", "Ann ▲ 162", "3-1"),
    ]


@pytest.mark.parametrize(
    ("first", "second", "list_id", "words", "games"),
    [
        ("Di", "Ann", 2, "In 2 games between them, Di won 0, drew 1 and lost 1.", 2),
        ("Ann", "Bo", 2, "In 1 game between them, Ann won 0, drew 1 and lost 0.", 1),
        ("Bo+Ann", "Di+Cy", 2, "In 1 game between them, Bo & Ann won 1 and lost 0.", 1),
        ("Ann+Di", "Bo+Cy", 2, "These sides haven't met yet.", 0),
        ("Ann", "Di", 1, "They have met in Doubles, but not yet in Singles.", 0),
        ("Ann", "Ed", 2, "They haven't met yet.", 0),
    ],
)
def test_opponents_in_doubles_have_met_and_partners_have_not(
    club, first, second, list_id, words, games
):
    club.add("Ed")
    club.play("03-04", "Ann+Bo", "Cy+Di")
    club.play("03-11", "Bo+Di", "Cy+Ann", "d")
    found = compared(club, first, second, list_id)
    assert found.words.endswith(words)
    assert len(shown(found.meetings, "result")) == games
