"""Why did it change? A player's period, game by game and in plain words."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from leaguemgr.league.ratings import history
from leaguemgr.league.ratings.game_shares import GameShares
from leaguemgr.league.records import Records
from leaguemgr.league.tables.ranking import Ranking, stored_ranking
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.wording import count, listing
from leaguemgr.rating.values import INTERVAL_RDS
from leaguemgr.reports.insights.steps import steps_table
from leaguemgr.reports.players.corrected_rating import corrections_in_words
from leaguemgr.reports.players.game_lines import shares_table
from leaguemgr.reports.players.period_words import period_in_words
from leaguemgr.reports.table import Table
from leaguemgr.storage.selection import Selection


class Explanation(NamedTuple):
    words: str
    games: Table
    steps: Table | None


def explain(league: Records, list_id: int, player: int, as_of: date | None = None) -> Explanation:
    """The closed period that holds `as_of`, or the last closed."""
    league.player(player)
    calendar, names = league.calendar, league.players.names()
    if (period := league.closed_as_of(as_of)) is None:
        raise LeagueError(f"No {calendar.period} is closed yet, so no rating has changed.")
    since, until = calendar.start(period), calendar.end(period)
    games = list(league.games.each(Selection(list_id, since, until, [player])))
    played_periods = GameShares(league, list_id, games).played_periods(player)
    before, after = (stored_ranking(league, list_id, number) for number in (period - 1, period))
    sentences = [
        *(
            period_in_words(played_periods[0])
            if played_periods
            else [_idle(league, list_id, player, period)]
        ),
        *(corrections_in_words(league, list_id, player) if period == league.last_closed else []),
        _rank_in_words(player, before, after, names),
        _unrated_in_words(sum(not game.rated for game in games)),
    ]
    lines = played_periods[0].lines if played_periods else []
    table = replace(
        shares_table(f"Why {names[player]}'s rating changed", lines, names),
        subtitle=f"{league.list_with_id(list_id).name} · {calendar.title(period)}",
        empty="No rated games.",
    )
    steps = steps_table(played_periods[0].working, lines, names) if lines else None
    return Explanation(" ".join(filter(None, sentences)), table, steps)


def _idle(league: Records, list_id: int, player: int, period: int) -> str:
    past = history.career(league, list_id, player, league.calendar.start(period))
    if not len(past.rows):
        return "No rated games yet, so there is no rating to explain."
    before, after = (history.curve(league, list_id, past, n) for n in (period - 1, period))
    stays = f"No rated games, so the rating stays at {after.rating[-1]:.0f}."
    if after.rd[-1] == before.rd[-1]:
        return f"{stays} It is already as uncertain as a newcomer's."
    was, now = (curve.rating[-1] - INTERVAL_RDS * curve.rd[-1] for curve in (before, after))
    return (
        f"{stays} It grew a little less certain (RD {before.rd[-1]:.1f} to {after.rd[-1]:.1f}), "
        f"which widens its 95% range and takes the low end from {was:.1f} to {now:.1f}."
    )


def _rank_in_words(player: int, before: Ranking, after: Ranking, names: Mapping[int, str]) -> str:
    was, now = before.by_player(), after.by_player()
    if player not in now:
        return ""
    (old_rating, old_rank), (rating, rank) = was.get(player, (0.0, None)), now[player]
    if rank is None:
        return f"No rank: {after.unranked_because[player]}."
    if old_rank is None or old_rank == rank:
        return f"{'Still' if old_rank else 'Now'} ranked {rank}."
    went = f"from {old_rank} to {rank}"
    if rank < old_rank:
        if rating < old_rating:
            return f"The rank still rose {went}, as others lost more or the rating grew surer."
        return f"The rank rose {went}."
    passed = _overtakers(was, now, old_rank, rank)
    who = listing([names[other] for other in passed], most=3)
    anyway = "Although the rating rose, the" if rating > old_rating else "The"
    return f"{anyway} rank fell {went}{f', as {who} moved ahead' if who else ''}."


def _overtakers(
    was: Mapping[int, tuple[float, int | None]],
    now: Mapping[int, tuple[float, int | None]],
    old_rank: int,
    rank: int,
) -> Sequence[int]:
    ahead = sorted((place, other) for other, (_, place) in now.items() if place and place < rank)
    return [other for _, other in ahead if (was.get(other, (0, None))[1] or old_rank) >= old_rank]


def _unrated_in_words(games: int) -> str:
    return f"{count(games, 'forfeit or unrated game')} didn't count." if games else ""
