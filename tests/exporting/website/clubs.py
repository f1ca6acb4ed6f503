"""Three clubs whose websites have every kind of page, with names and scores that crowd a phone."""

import random
from datetime import date, datetime, timedelta

from leaguemgr.league import League
from leaguemgr.league.changes import seasons
from leaguemgr.model.games import DOUBLES, SINGLES, Game
from leaguemgr.model.notation import parse_result
from leaguemgr.model.placings import placings
from leaguemgr.model.seasons import Season
from tests.club import Club
from tests.evening import Evening
from tests.running import Running, on

LONG = "Wolfeschlegelsteinhausenbergerdorffsenior"
NAMES = [
    *(LONG, "Maria-Antonietta Featherstonehaugh-Smith", "Ben Hartley", "Wen Zhao", "Zoë Müller"),
    *("Liam Devlin", "Priya Raman", "Tom O'Neill", "Aisha Bello", "Jan Novák", "سارة حداد"),
    *("<script>alert(1)</script>", "Kit Ames", "Olu Adeyemi"),
]
FIVE_SETS = "11-9 12-14 15-13 10-12 16-14"
LAST_DAY = date(2025, 3, 4)


def chess(path):
    club = _founded(path, "Thornbury Chess Club", sides="white-black", min_games=5)
    _play(club, 60, lambda r: _game(r, SINGLES, 1, r.choice(["1-0", "0-1", "½-½", "1-0", "0-1"])))
    tiebreaks = "head-to-head,wins,buchholz-cut1,buchholz,sonneborn-berger,point-difference"
    swiss = Running(club, "Club Championship", "swiss", *NAMES, tiebreaks=tiebreaks)
    swiss.draw().seeds_win().draw().seeds_win().draw().seeds_win(3)
    Running(club, "Winter Keizer", "keizer", *NAMES[:7]).draw().seeds_win().finish()
    Running(club, "W" * 40, "round-robin", *NAMES).draw().seeds_win(9)
    return club


def padel(path):
    club = _founded(path, "Riverside Padel and Racquets Club of Much Wenlock", margin=0.4)
    scores = [FIVE_SETS, "6-4 6-2", "4-6 7-6(5) 2-6", "3-6 4-6", "+/-"]
    _play(
        club,
        20,
        lambda r: _game(r, *r.choice([(DOUBLES, 2)] * 3 + [(SINGLES, 1)]), r.choice(scores)),
    )
    pairs = [f"{one}+{other}" for one, other in zip(NAMES[::2], NAMES[1::2], strict=True)]
    ratios = "set-ratio,point-ratio,point-difference"
    boxes = Running(club, "Boxes", "boxes", *pairs, size=3, tiebreaks=ratios)
    boxes.draw().seeds_win().draw().seeds_win(2)
    cup = Running(club, "Spring Cup", "knockout", *pairs, third_place="yes").draw()
    cup.beat(pairs[1], pairs[6], FIVE_SETS)
    Running(
        club, "Groups", "round-robin", *pairs, groups=2, qualify=2, tiebreaks="ittf"
    ).draw().seeds_win(4)
    Running(club, "Ladder", "ladder", *pairs).challenge(pairs[1], pairs[0])
    for kind, settings in (("americano", {"bye": "average"}), ("groups", {})):
        evening = Evening(club, len(NAMES), kind, LAST_DAY, **settings)
        for score in ("21-11", "16-16", "13-19"):
            evening.record(*(evening.night.on_court or evening.pair()), score=score)
        evening.finish()
    return club


def board_games(path):
    def race(r):
        size = r.choice([3, 4, 6, 10])
        result = placings(size, points=[r.randrange(40, 160) for _ in range(size)])
        return SINGLES.id, tuple((each,) for each in r.sample(range(1, 13), size)), result

    club = _founded(path, "Tuesday Board Games", rank_by="rating")
    _play(club, 10, race)
    return club


def _founded(path, name, **settings):
    clock = [datetime(2025, 3, 11, 20)]
    club = Club(League.create(path, name, lambda: clock[0]), clock)
    club.add(*NAMES)
    if settings:
        club.set(**settings)
    for year in (2024, 2025):
        club.apply(
            seasons.save_season(Season(f"{year} season", date(year, 1, 1), date(year, 12, 31)))
        )
    return club


def _game(r, rating_list, size, score):
    """Some play far more than others, so that a surer rating can stand above a higher one."""
    players = sorted(range(1, len(NAMES) + 1), key=lambda p: r.random() * (1 + p % 5) ** 2)
    chosen = r.sample(players[: 2 * size + 1], 2 * size)
    return rating_list.id, (tuple(chosen[:size]), tuple(chosen[size:])), parse_result(score)


def _play(club, weeks, game):
    r, days = random.Random(1), [LAST_DAY - timedelta(weeks=n) for n in range(weeks)]
    games = [Game(day, *game(r)) for day in days[::-1] for _ in range(8)]
    club.apply(lambda league: league.games.add(games) and [])
    club.close()
    on(club, "03-11")
