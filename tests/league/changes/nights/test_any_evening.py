"""What holds however people come and go, and however long their games take."""

from collections import Counter
from contextlib import suppress
from datetime import date, timedelta
from itertools import combinations, pairwise
from random import Random

import pytest

from leaguemgr.league.changes import games
from leaguemgr.league.changes.nights import attendance, playing
from leaguemgr.model.errors import LeagueError
from tests.evening import Evening, members

NIGHTS = [
    ("social", {"courts": 3}),
    ("social", {"courts": 3, "doubles": "yes"}),
    ("social", {}),
    ("groups", {"courts": 3}),
    ("americano", {"courts": 2, "rounds": 4}),
    ("mexicano", {"courts": 3}),
]


def check_the_hall(night):
    playing = Counter(player for game in night.on_court for player in game.players)
    courts = Counter(game.fixture.court for game in night.on_court)
    assert set(playing.values()) | set(courts.values()) <= {1}
    assert set(playing) <= set(night.here)
    assert max(courts, default=0) <= night.rules.courts.limit


def spread(counts, players):
    return max(counts[each] for each in players) - min(counts[each] for each in players)


def come_and_go(evening, random, casuals):
    player = random.choice(casuals)
    (evening.leave if player in evening.night.here else evening.arrive)(player)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(("kind", "settings"), NIGHTS)
def test_nobody_is_in_two_games_and_no_court_has_two(club, kind, settings, seed):
    random, everybody = Random(seed), members(club, 15)
    evening = Evening(club, everybody[:11], kind, **settings)
    for _ in range(70):
        night, anybody = evening.night, random.choice
        to_play = night.on_court + night.to_come[:1]
        with suppress(LeagueError):
            match random.randrange(12):
                case 0:
                    come_and_go(evening, random, everybody)
                case 1:
                    club.apply(playing.swap(night.id, *zip(random.sample(night.here, 2))))
                case 2 if to_play:
                    club.apply(playing.move_to_court(anybody(to_play).id, random.randint(1, 3)))
                case 3 if night.state.played:
                    club.apply(games.delete_games([anybody([*night.state.played.values()]).game]))
                case 4:
                    resting = attendance.set_resting(anybody(night.here), True)
                    club.apply(anybody([playing.draw_again(), resting]))
                case 5 | 6 | 7 | 8 if to_play:
                    evening.record(anybody(to_play))
                case _:
                    evening.pair()
        check_the_hall(evening.night)
    assert len(evening.state.played) > 3


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("kind", "settings"), [*NIGHTS[:3], *NIGHTS[4:]])
def test_round_by_round_sit_outs_differ_by_at_most_one(club, kind, settings, seed):
    random, everybody = Random(seed), members(club, 17 + seed)
    throughout, casuals = everybody[:-4], everybody[-4:]
    if kind == "americano":
        settings = settings | {"rounds": 7}
    evening, sat_out = Evening(club, everybody[:-2], kind, **settings), Counter()
    for _ in range(7):
        with suppress(LeagueError):  # an Americano's round may have started by itself
            evening.pair()
        on = evening.night.on_court
        sat_out.update(set(throughout).difference(*(game.players for game in on)))
        assert spread(sat_out, throughout) <= 1
        evening.record(*on[:-1])
        # They come and go as the last game ends.
        if (player := random.choice(casuals)) not in on[-1].players:
            come_and_go(evening, random, [player])
        evening.record(on[-1])


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("doubles", ["no", "yes"])
def test_with_slow_games_nobody_sits_out_who_is_two_games_behind(club, doubles, seed):
    """Somebody in a slow game isn't sitting out, and may fall further behind until it ends."""
    random, everybody = Random(seed), members(club, 17 + seed)
    throughout, casuals = everybody[:-4], everybody[-4:]
    evening, ends, now = Evening(club, everybody[:-2], courts=3, doubles=doubles), {}, 0
    for _ in range(30):
        for game in evening.pair():
            ends.setdefault(game.id, now + random.choice([10, 11, 12, 15, 45]))
        night = evening.night
        played = Counter(player for game in night.games for player in game.players)
        most = max(played[player] for player in throughout)
        assert all(played[player] >= most - 1 for player in night.waiting if player in throughout)
        now = min(ends[game.id] for game in night.on_court)
        evening.record(*(game for game in night.on_court if ends[game.id] == now))
        if random.random() < 0.3:
            come_and_go(evening, random, casuals)


@pytest.mark.parametrize("seed", range(3))
def test_seven_weekly_rounds_share_out_the_bye_and_never_repeat_last_weeks_games(club, seed):
    everybody, byes, weeks = members(club, 15, seed), [], []
    for week in range(7):
        evening = Evening(club, everybody, day=date(2025, 3, 4) + timedelta(weeks=week))
        weeks.append({frozenset(game.players) for game in evening.play_round()})
        byes += set(everybody).difference(*weeks[-1])
        evening.finish()
        club.close()
    assert len(byes) == len(set(byes)) == 7
    assert not any(one & following for one, following in pairwise(weeks))


@pytest.mark.parametrize("seed", range(3))
def test_an_americano_repeats_no_partner_as_people_come_and_go(club, seed):
    random, everybody = Random(seed), members(club, 14)
    evening = Evening(club, everybody[:12], "americano", courts=2, rounds=6)
    for round in range(1, 7):
        if round == 3:
            evening.arrive(*everybody[12:])
            evening.leave(random.choice(everybody[:12]))
            evening.pair()
        assert {game.fixture.round for game in evening.play_round()} == {round}
    partners = Counter(frozenset(side) for game in evening.night.games for side in game.sides)
    assert (len(partners), set(partners.values())) == (24, {1})
    assert all(any(late in side for side in partners) for late in everybody[12:])


@pytest.mark.parametrize("count", [8, 12])
def test_a_full_americano_is_a_whist_design(club, count):
    evening = Evening(club, count, "americano")
    evening.pair()
    sides = [game.sides for game in evening.night.games]
    partners = Counter(frozenset(side) for both in sides for side in both)
    opponents = Counter(frozenset((a, b)) for one, other in sides for a in one for b in other)
    pairs = list(map(frozenset, combinations(range(1, count + 1), 2)))
    assert (partners, opponents) == (dict.fromkeys(pairs, 1), dict.fromkeys(pairs, 2))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("kind", "settings"), NIGHTS[4:])
def test_when_every_game_is_level_so_is_everybody_who_stayed(club, kind, settings, seed):
    """As a round without a game earns the average, whatever took the game away."""
    random, everybody = Random(seed), members(club, 12 + seed)
    throughout, casuals = everybody[:-4], everybody[-4:]
    evening = Evening(club, everybody[:-1], kind, bye="average", **settings)
    for _ in range(30):
        night = evening.night
        with suppress(LeagueError):
            match random.randrange(9):
                case 0:
                    come_and_go(evening, random, casuals)
                case 1:
                    club.apply(attendance.check_out(random.choice(casuals), after_this_game=True))
                case 2 if played := [*night.state.played.values()]:
                    club.apply(games.delete_games([random.choice(played).game]))
                case 3:
                    swap = playing.swap(night.id, *zip(random.sample(night.here, 2)))
                    club.apply(random.choice([swap, playing.draw_again()]))
                case _ if night.on_court:
                    evening.record(random.choice(night.on_court), score="12-12")
                case _:
                    evening.pair()
    evening.finish()
    state = evening.state
    rounds = {state.fixture(each).round for each in state.played}
    stayed = [row for row in state.table if state.players[row.entrant][0] in throughout]
    assert {row.points for row in stayed if row.played} == {12 * len(rounds)}
