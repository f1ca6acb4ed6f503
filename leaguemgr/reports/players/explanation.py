"""Why did it change? A player's period, game by game and in plain words."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from leaguemgr.league.ratings import history
from leaguemgr.league.ratings.game_shares import GameShares
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.rating.values import INTERVAL_RDS
from leaguemgr.reports.insights.steps import steps_table
from leaguemgr.reports.players.corrected_rating import corrections_in_words
from leaguemgr.reports.players.game_lines import shares_table
from leaguemgr.reports.players.period_news import PeriodNews
from leaguemgr.reports.players.period_words import low_end_in_words, period_in_words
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
        raise LeagueError("No results are official yet, so no rating has changed.")
    since, until = calendar.start(period), calendar.end(period)
    games = list(league.games.each(Selection(list_id, since, until, [player])))
    played_periods = GameShares(league, list_id, games).played_periods(player)
    news, settings = PeriodNews(league, list_id, period, names), league.club.settings(list_id)
    sentences = [
        *(
            period_in_words(played_periods[0], settings)
            if played_periods
            else [news.absence(player), _idle(league, list_id, player, period)]
        ),
        *(low_end_in_words(each.working) for each in played_periods if settings.ranks_by_low_end),
        *(corrections_in_words(league, list_id, player) if period == league.last_closed else []),
        news.rank(player),
        news.unrated(player),
    ]
    lines = played_periods[0].lines if played_periods else []
    table = replace(
        shares_table(f"Why {names[player]}'s rating changed", lines, names, settings.sides),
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
    if after.rd[-1] == before.rd[-1]:
        return "It is already as uncertain as a newcomer's."
    if not league.club.settings(list_id).ranks_by_low_end:
        return "It grew a little less certain, which widens its likely range."
    was, now = (curve.rating[-1] - INTERVAL_RDS * curve.rd[-1] for curve in (before, after))
    return (
        "It grew a little less certain, which takes the figure that ranks go by "
        f"from {was:.1f} to {now:.1f}."
    )
