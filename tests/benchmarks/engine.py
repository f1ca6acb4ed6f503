"""The engine, the tuner's sweep and the pairing, each beside its yardstick."""

import numpy as np
import rustworkx

from leaguemgr.competition.nights.pairing import pair_singles
from leaguemgr.competition.nights.pool import Pool
from leaguemgr.rating import Glicko2, Rating, Ratings, scoring
from leaguemgr.rating.games import singles
from tests.benchmarks.bench import report, report_ratio, seconds, written
from tests.benchmarks.histories import SIZES, Size, history, races
from tests.benchmarks.peer import openskill_replay, peer_replay

SPEED_UPS = {"club": 0.6, "county": 3, "federation": 12}


def run(bench):
    peers = {name: replay(bench, name) for name in SIZES}
    four_player_games(bench)
    games = [(Rating(1600, 150), 1.0)]
    report("One `rate()` call", written(seconds(lambda: Glicko2().rate(Rating(), games), 500)))
    sweep(bench, peers["club"])
    pairing(bench)


def replay(bench, name):
    games = history(SIZES[name], bench.seed)
    ours, peer = seconds(lambda: Glicko2().replay(*games), 9), peer_replay(games, bench.scratch)
    report_speed_up(f"Replay, {name}", ours, peer, SPEED_UPS[name])
    return peer


def four_player_games(bench):
    games = races(Size(500, 500, 200), bench.seed)
    ours, peer = seconds(lambda: Glicko2().replay_placings(*games), 9), openskill_replay(games)
    report_speed_up("Replay, 100,000 four-player games", ours, peer, 20, "openskill")


def sweep(bench, peer):
    size = SIZES["club"]
    week, *games = history(size, bench.seed)
    engines = [
        Glicko2(tau, initial=Rating(1500, rd))
        for tau in (0.2, 0.4, 0.6, 0.8, 1.0, 1.2)
        for rd in (150, 200, 250, 300, 350)
    ]
    starts = [Ratings.of([engine.initial] * size.players) for engine in engines]
    past = scoring.Past(week, singles(*games))
    ours = seconds(lambda: list(scoring.glicko_forecasts(engines, starts, past)), 5)
    report_speed_up(
        f"A sweep of {len(engines)} settings, club", ours, peer and peer * len(engines), 2
    )


def pairing(bench, players=200):
    random = np.random.default_rng(bench.seed)
    entrants = Pool.fresh(random.normal(1500, 250, players), random.uniform(50, 350, players))
    for met in (entrants.met.tonight, entrants.met.lately):
        for a, b in np.concatenate([random.permutation(players) for _ in range(3)]).reshape(-1, 2):
            met[a, b] = met[b, a] = 1
    entrants.lean[:] = random.integers(-2, 3, players)
    graph, rating = rustworkx.PyGraph(), entrants.rating.tolist()
    graph.extend_from_weighted_edge_list(
        [(a, b, 5000 - int(abs(rating[a] - rating[b]))) for a in range(players) for b in range(a)]
    )
    bare = seconds(lambda: rustworkx.max_weight_matching(graph, True, int), 5)
    ours = seconds(lambda: pair_singles(entrants, players // 2), 5)
    report_ratio(f"Pairing {players} players, against the bare matching", ours, bare, 5)


def report_speed_up(what, ours, peer, least, name="npm"):
    if peer is None:
        report(what, f"{written(ours)}; {name} is skipped, as it is not installed")
    else:
        measured = f"{written(ours)} against {name}'s {written(peer)}: {peer / ours:.2f}x as fast"
        report(what, measured, f"at least {least}x", peer / ours >= least)
