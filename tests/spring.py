"""One small club's March, with its figures worked out by the reference and not by the product."""

import math
from datetime import date

from leaguemgr.league.changes import players, seasons
from leaguemgr.model.players import Start
from leaguemgr.model.seasons import Season
from tests import reference

SEASON = Season("Spring", date(2025, 3, 1), date(2025, 4, 30), 3, 1, 0)
NEWCOMER = (1500, 350, 0.06)

_WEEKS = [
    [("Ann", "Bo", 1), ("Cy", "Di", 0.5)],
    [("Ann", "Cy", 0), ("Bo", "Di", 1)],
    [("Ann", "Di", 1), ("Cy", "Bo", 1)],
    [("Bo", "Ann", 1)],
]
# Each player's (rating, RD, volatility) after each week. The fourth is still open.
FIRST, SECOND, THIRD, LIVE = (reference.replay(_WEEKS[:weeks]) for weeks in (1, 2, 3, 4))
ORDER = ["Cy", "Ann", "Bo", "Di"]  # after the third


def play(club):
    club.play("03-04", "Ann", "Bo", "3-1")
    club.play("03-04", "Cy", "Di", "2-2")
    club.close()
    club.play("03-11", "Ann", "Cy", "1-3")
    club.play("03-11", "Bo", "Di", "3-0")
    club.close()
    club.play("03-18", "Ann", "Di", "3-2")
    club.play("03-18", "Cy", "Bo", "3-1")
    club.play("03-19", "Di", "Bo", "+/-")
    club.play("03-19", "Ann+Bo", "Cy+Di", "2-0")
    club.close()
    club.play("03-25", "Bo", "Ann", "3-2")
    club.apply(seasons.save_season(SEASON))
    tag(club, "junior", "Bo", "Di")
    return club


def start(club, **ratings):
    for name, values in ratings.items():
        club.apply(players.set_start(club.id(name), Start(*values)))


def tag(club, word, *names):
    for name in names:
        club.apply(players.set_tags(club.id(name), [word]))


def expected(player, opponent, *, forecast=False):
    """The paper's E. A forecast allows for the player's own RD as well."""
    rd = math.hypot(opponent[1], player[1] if forecast else 0)
    g = 1 / math.sqrt(1 + 3 * (rd / reference.SCALE / math.pi) ** 2)
    return 1 / (1 + math.exp(-g * (player[0] - opponent[0]) / reference.SCALE))


def low(values):
    return values[0] - 2 * values[1]


def high(values):
    return values[0] + 2 * values[1]


def arrow(change, digits=0):
    """A change as a table shows it."""
    size = f"{abs(change):.{digits}f}"
    return f"{'▲' if change > 0 else '▼'} {size}" if float(size) else ""
