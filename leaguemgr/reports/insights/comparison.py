"""Two players or teams side by side: the forecast, their past games, and what is at stake."""

import math
from collections.abc import Mapping
from statistics import fmean
from typing import NamedTuple

from leaguemgr.league.ratings.history import current_ratings
from leaguemgr.league.ratings.margins import counts_as
from leaguemgr.league.records import Records
from leaguemgr.model.games import Game, Side, Sides, check_sides, side_name
from leaguemgr.model.notation import flipped, parse_result
from leaguemgr.model.results import WIN, Result, tally
from leaguemgr.model.wording import count, listing
from leaguemgr.rating import Rating
from leaguemgr.reports import terms
from leaguemgr.reports.games import games_table
from leaguemgr.reports.table import Column, For, Kind, Table, player_column
from leaguemgr.storage.selection import Selection

_MOST_NAMED = 3
_LATEST_GAMES = 200
_ADVANTAGES = {
    "none": "It allows for the advantage of being named first.",
    "white-black": "It allows for White's advantage.",
    "home-away": "It allows for the advantage of playing at home.",
}
_CLOSE_WIN = parse_result("11-9")


class Stake(NamedTuple):
    player_id: int
    player: str
    rating: float
    rd: float
    expected_score: float
    win: float
    draw: float
    loss: float
    close_win: float
    close_loss: float


class SideBySide(NamedTuple):
    words: str
    sides: list[tuple[str, Rating]]  # a team's is the mean of its players
    stakes: Table
    meetings: Table


def compare(league: Records, list_id: int, sides: Sides) -> SideBySide:
    names, (first, second) = league.players.names(), sides
    check_sides(sides, names)
    settings, everybody = league.club.settings(list_id), current_ratings(league, list_id)
    engine, margin = settings.engine, settings.margin
    ratings = {player: everybody.at(player) for player in first + second}
    expected = engine.forecast([ratings[p] for p in first], [ratings[p] for p in second])
    close = _closest_win(league, list_id, margin) if margin else WIN
    win, close_win = counts_as(WIN, margin), counts_as(close, margin)
    for_first, for_second = (
        [engine.rate_period(ratings, [(first, second, score)]) for score in scores]
        for scores in (
            (win, 0.5, 1 - win, close_win, 1 - close_win),
            (1 - win, 0.5, win, 1 - close_win, close_win),
        )
    )
    stakes = [
        Stake(
            player,
            names[player],
            now.rating,
            now.rd,
            expected if player in first else 1 - expected,
            *(
                o[player].rating - now.rating
                for o in (for_first if player in first else for_second)
            ),
        )
        for player, now in ratings.items()
    ]
    for_draws = For.ALL if settings.draws == "yes" else For.DATA
    columns = [
        player_column(),
        Column("rating", "Rating", Kind.NUMBER, terms.RATING),
        Column("rd", "Uncertainty (RD)", Kind.NUMBER, terms.RD),
        Column("expected_score", "Expected score", Kind.PERCENT, terms.EXPECTED),
        *(
            Column(k, f"After a {k}", Kind.CHANGE, digits=1, audience=audience)
            for k, audience in (("win", For.ALL), ("draw", for_draws), ("loss", For.ALL))
        ),
        *(
            Column(f"close_{k}", f"Close {k}", Kind.CHANGE, digits=1)
            for k in (("win", "loss") if margin else ())
        ),
    ]
    note = (
        f"The margin counts in this list. A win with no score counts as {win:.0%} of a win, and a "
        f"close win, such as {close.text}, as {close_win:.0%}. A wider win counts for more."
        if margin
        else ""
    )

    everywhere = _meetings(league, first, second)
    met = [game for game in everywhere if game.list_id == list_id]
    one, other = _in_brief(first, names), _in_brief(second, names)
    past = (
        _record(met, first, second, one)
        if met
        else _not_met(league, list_id, first, second, everywhere)
    )
    edge = f" {_ADVANTAGES[settings.sides]}" if engine.advantage else ""
    in_ten = f"That is like winning {round(10 * expected)} of every 10 games."
    return SideBySide(
        f"{one} can expect to score {expected:.0%} against {other}. {in_ten}{edge} {past}",
        [(_in_brief(side, names), _as_one([ratings[p] for p in side])) for side in (first, second)],
        Table("What one game would do", columns, stakes, league.list_with_id(list_id).name, note),
        games_table(league, reversed(met), "Their games", list_id),
    )


def _in_brief(side: Side, names: Mapping[int, str]) -> str:
    return side_name(side, names) if len(side) <= _MOST_NAMED else f"{names[side[0]]}'s team"


def _closest_win(league: Records, list_id: int, margin: float) -> Result:
    """Of the list's latest games, so that it is a score that this sport can have."""
    latest = {game.result for game in league.games.latest(Selection(list_id), _LATEST_GAMES)}
    wins = {
        each if each.score else flipped(each)
        for each in latest
        if each.score in (0, 1) and each.figures and not each.placings
    }
    closer = [each for each in wins if counts_as(each, margin) < counts_as(WIN, margin)]
    return min(closer, key=lambda each: (counts_as(each, margin), each.text), default=_CLOSE_WIN)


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
    games = count(len(met), "game")
    if any(game.result.placings for game in met):
        return (
            f"In {games} between them, {name} finished ahead in {wins}, "
            f"level in {draws} and behind in {losses}."
        )
    drew = f", drew {draws}" if draws else ""
    return f"In {games} between them, {name} won {wins}{drew} and lost {losses}."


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
