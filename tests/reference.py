"""Glicko-2 as the paper writes it, one player at a time, sharing nothing with the product."""

import math
from collections import Counter
from itertools import combinations

SCALE = 173.7178


def rate(player, games, tau=0.5):
    """(rating, RD, volatility) after games of ((rating, RD), score). RD is capped at 350."""
    mu, phi, sigma = (player[0] - 1500) / SCALE, player[1] / SCALE, player[2]
    if not games:
        return player[0], min(350, SCALE * math.hypot(phi, sigma)), sigma
    inverse_v = total = 0.0
    for opponent, score in games:
        g = 1 / math.sqrt(1 + 3 * (opponent[1] / SCALE / math.pi) ** 2)
        expected = 1 / (1 + math.exp(-g * (mu - (opponent[0] - 1500) / SCALE)))
        inverse_v += g * g * expected * (1 - expected)
        total += g * (score - expected)
    v, a = 1 / inverse_v, math.log(sigma**2)

    def f(x):
        spread = phi**2 + v + math.exp(x)
        return math.exp(x) * ((v * total) ** 2 - spread) / (2 * spread**2) - (x - a) / tau**2

    low, high = a - 2, a + 1
    assert f(low) > 0 > f(high)
    for _ in range(60):
        middle = (low + high) / 2
        low, high = (middle, high) if f(middle) > 0 else (low, middle)
    sigma = math.exp(low / 2)
    phi = 1 / math.sqrt(1 / (phi**2 + sigma**2) + inverse_v)
    return 1500 + SCALE * (mu + phi**2 * total), min(350, SCALE * phi), sigma


def comparisons(games):
    """(first, second, score, k) from games of (sides, places)."""
    return [
        (
            sides[a],
            sides[b],
            (places[a] < places[b]) + (places[a] == places[b]) / 2,
            3 / (len(sides) + 1),
        )
        for sides, places in games
        for a, b in combinations(range(len(sides)), 2)
        if not places[a] == places[b] == max(places) > min(places)
    ]


def sums(players, games):
    """I and D by player, under the limit on rematches, from (first, second, score, k)."""
    meetings = Counter()
    for *sides, _, weight in games:
        meetings[frozenset(map(frozenset, sides))] += weight
    totals = {}
    for first, second, score, weight in games:
        n = meetings[frozenset(map(frozenset, (first, second)))]
        for own, other, s in ((first, second, score), (second, first, 1 - score)):
            mean = [sum(players[p][0] for p in side) / len(side) for side in (own, other)]
            doubts = {p: (players[p][1] / SCALE / len(t)) ** 2 for t in (own, other) for p in t}
            for player in own:
                v = sum(doubt for p, doubt in doubts.items() if p != player)
                k = weight * min(1, max(1, math.pi**2 / (3 * v)) / n)
                g = 1 / math.sqrt(1 + 3 * v / math.pi**2)
                e, c = 1 / (1 + math.exp(-g * (mean[0] - mean[1]) / SCALE)), g / len(own)
                i, d = totals.get(player, (0, 0))
                totals[player] = i + k * c * c * e * (1 - e), d + k * c * (s - e)
    return totals


def replay(periods):
    """Final values by player, from a list of periods of (first, second, score) games."""
    ratings = {}
    for games in periods:
        before = {p: (1500, 350, 0.06) for game in games for p in game[:2]} | ratings
        ratings = {
            player: rate(
                values,
                [(before[b], s) for a, b, s in games if a == player]
                + [(before[a], 1 - s) for a, b, s in games if b == player],
            )
            for player, values in before.items()
        }
    return ratings
