"""Two players or pairs side by side: the forecast, their past games, and what is at stake."""

import math
from statistics import fmean
from typing import NamedTuple

from leaguemgr.league.ratings.history import current_ratings
from leaguemgr.league.records import Records
from leaguemgr.model.games import Game, Side, Sides, check_sides, side_name
from leaguemgr.model.results import tally
from leaguemgr.model.wording import count, listing
from leaguemgr.rating import Rating
from leaguemgr.reports import terms
from leaguemgr.reports.games import games_table
from leaguemgr.reports.table import Column, Kind, Table, player_column
from leaguemgr.storage.selection import Selection


class Stake(NamedTuple):
    player_id: int
    player: str
    rating: float
    rd: float
    expected_score: float
    win: float
    draw: float
    loss: float


class Comparison(NamedTuple):
    words: str
    sides: list[tuple[str, Rating]]  # a pair's is the mean of its players
    stakes: Table
    meetings: Table


def compare(league: Records, list_id: int, sides: Sides) -> Comparison:
    names, (first, second) = league.players.names(), sides
    check_sides(sides, names)
    engine, everybody = league.club.settings(list_id).engine, current_ratings(league, list_id)
    ratings = {player: everybody.at(player) for player in first + second}
    expected = engine.forecast([ratings[p] for p in first], [ratings[p] for p in second])
    outcomes = [engine.rate_period(ratings, [(first, second, score)]) for score in (1, 0.5, 0)]
    stakes = [
        Stake(
            player,
            names[player],
            now.rating,
            now.rd,
            expected if player in first else 1 - expected,
            *(o[player].rating - now.rating for o in outcomes[:: 1 if player in first else -1]),
        )
        for player, now in ratings.items()
    ]
    columns = [
        player_column(),
        Column("rating", "Rating", Kind.NUMBER, terms.RATING),
        Column("rd", "RD", Kind.NUMBER, terms.RD),
        Column("expected_score", "Expected", Kind.PERCENT, terms.EXPECTED),
        *(Column(k, f"After a {k}", Kind.CHANGE, digits=1) for k in ("win", "draw", "loss")),
    ]

    everywhere = _meetings(league, first, second)
    met = [game for game in everywhere if game.list_id == list_id]
    one, other = side_name(first, names), side_name(second, names)
    past = (
        _record(met, first, second, one)
        if met
        else _not_met(league, list_id, first, second, everywhere)
    )
    edge = " That includes the first side's advantage." if engine.advantage else ""
    return Comparison(
        f"{one} can expect to score {expected:.0%} against {other}.{edge} {past}",
        [(side_name(side, names), _as_one([ratings[p] for p in side])) for side in (first, second)],
        Table("What one game would do", columns, stakes, league.list_with_id(list_id).name),
        games_table(league, reversed(met), "Their games", list_id),
    )


def _meetings(league: Records, first: Side, second: Side) -> list[Game]:
    """Their games against each other in any list, whoever else played beside them."""
    theirs = league.games.each(Selection(players=first[:1]))
    return [game for game in theirs if _score(game, first, second) is not None]


def _score(game: Game, side: Side, other: Side) -> float | None:
    """None unless each was within a side of its own, and the game compared the two."""
    if other[0] not in game.players:
        return None
    own, theirs = game.side_of(side[0]), game.side_of(other[0])
    together = set(side) <= set(game.sides[own]) and set(other) <= set(game.sides[theirs])
    return game.result.between(own, theirs) if together and own != theirs else None


def _record(met: list[Game], side: Side, other: Side, name: str) -> str:
    wins, draws, losses = tally([_score(game, side, other) or 0 for game in met])
    return (
        f"In {count(len(met), 'game')} between them, {name} won {wins}, "
        f"drew {draws} and lost {losses}."
    )


def _not_met(league: Records, list_id: int, first: Side, second: Side, met: list[Game]) -> str:
    who = "They" if len(first) == len(second) == 1 else "These sides"
    if not met:
        return f"{who} haven't met yet."
    lists = league.club.list_names()
    others = listing(sorted({lists[game.list_id] for game in met}))
    return f"{who} have met in {others}, but not yet in {lists[list_id]}."


def _as_one(side: list[Rating]) -> Rating:
    rd = math.hypot(*(each.rd for each in side)) / len(side)
    return Rating(fmean(each.rating for each in side), rd)
