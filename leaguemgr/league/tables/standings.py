"""The leaderboard: as of any closed period, or live."""

from datetime import date
from typing import NamedTuple

import numpy as np

from leaguemgr.league.ratings import replay
from leaguemgr.league.records import Records
from leaguemgr.league.tables import ranking
from leaguemgr.league.tables.ranking import NO_RANK, Ranking
from leaguemgr.model.names import search_key
from leaguemgr.model.periods import Days
from leaguemgr.rating.values import INTERVAL_RDS, Ints
from leaguemgr.storage.ratings import ROW, RatingRows

FORM_GAMES = 5
FORM_PERIODS = 12  # of those that had games


class Standing(NamedTuple):
    player_id: int
    player: str
    rank: int | None
    rank_change: int | None  # places gained; None without a rank now or before
    rating: float
    rd: float
    volatility: float
    change: float
    wins: int
    draws: int
    losses: int
    provisional: bool
    last_played: date
    status: str  # "new", or why there is no rank
    form: str  # W, D or L for each recent game, with the latest last

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def low(self) -> float:
        return self.rating - INTERVAL_RDS * self.rd

    @property
    def high(self) -> float:
        return self.rating + INTERVAL_RDS * self.rd


class Standings(NamedTuple):
    period: int | None  # None until there is a closed period
    live: bool
    rows: list[Standing]  # best first, then those without a rank


def standings(
    league: Records,
    list_id: int,
    as_of: date | None = None,
    *,
    live: bool = False,
    among: set[int] | None = None,
) -> Standings:
    """As of the closed period that holds `as_of`, or the last. `among` ranks just some players."""
    calendar, period = league.calendar, league.closed_as_of(as_of)
    unstored, open_periods = np.empty(0, ROW), ranking.NO_PERIODS
    if waiting := live and league.games.span(league.waiting()):
        period = calendar.number(waiting[1])
        since = league.waiting().since
        unstored, open_periods, _ = replay.replay(league, list_id, since, waiting[1])
    elif period is None:
        return Standings(None, False, [])

    starts = calendar.starts(np.array([period - 1, period]))
    earlier = league.ratings.latest(list_id, starts[0].item())
    recent = league.ratings.between(list_id, starts[1].item(), starts[1].item())
    rows = np.concatenate((earlier, recent, unstored))
    rows = rows[np.argsort(rows["player"], kind="stable")]
    if among is not None:
        rows = rows[np.isin(rows["player"], list(among))]

    now, before = (
        ranking.rank(league, list_id, number, rows[_last_rows(rows, start)], open_periods)
        for number, start in ((period, starts[1]), (period - 1, starts[0]))
    )
    form = _form(league, list_id, calendar.end(period), open_periods)
    return Standings(period, bool(waiting), _in_order(league, list_id, now, before, form))


def _form(league: Records, list_id: int, until: date, open_periods: Days) -> dict[int, str]:
    periods = np.concatenate((league.ratings.periods(list_id, until, FORM_PERIODS), open_periods))
    if not len(periods):
        return {}
    games = league.games.rated(list_id, periods[-FORM_PERIODS:][0].item(), until).games
    order = np.argsort(games.player, kind="stable")
    outcome = games.outcomes()[games.side_of_seat][order]
    letters = np.select([outcome > 0.5, outcome < 0.5], [b"W", b"L"], b"D").tobytes().decode()
    players, counts = np.unique(games.player, return_counts=True)
    ends = counts.cumsum()
    starts = ends - np.minimum(counts, FORM_GAMES)
    spans = zip(players.tolist(), starts.tolist(), ends.tolist(), strict=True)
    return {player: letters[start:end] for player, start, end in spans}


def _last_rows(rows: RatingRows, start: np.datetime64) -> Ints:
    """Where each player's last row up to a period is."""
    (so_far,) = (rows["period"] <= start).nonzero()
    return np.compress(np.diff(rows["player"][so_far], append=-1) != 0, so_far)


def _in_order(
    league: Records, list_id: int, now: Ranking, before: Ranking, form: dict[int, str]
) -> list[Standing]:
    names, previous = league.players.names(), before.by_player()
    provisional_rd = league.club.settings(list_id).provisional_rd
    start = replay.starting_ratings(league, list_id).rating
    table = []
    for row, rd, rank, merit in zip(
        now.rows.tolist(),
        now.rd.tolist(),
        now.rank.tolist(),
        now.merit.tolist(),
        strict=True,
    ):
        player, _, rating, _, volatility, wins, draws, losses, last_played = row
        old_rating, old_rank = previous.get(player) or (float(start[player]), None)
        standing = Standing(
            player_id=player,
            player=names[player],
            rank=rank or None,
            rank_change=old_rank - rank if old_rank and rank else None,
            rating=rating,
            rd=rd,
            volatility=volatility,
            change=rating - old_rating,
            wins=wins,
            draws=draws,
            losses=losses,
            provisional=rd >= provisional_rd,
            last_played=last_played,
            status=now.unranked_because.get(player, "" if player in previous else "new"),
            form=form.get(player, ""),
        )
        table.append(((rank == NO_RANK, -merit, search_key(standing.player), player), standing))
    return [standing for _, standing in sorted(table)]
