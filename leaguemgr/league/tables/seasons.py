"""A season's table, worked out from its games."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

import numpy as np

from leaguemgr.league.ratings.game_shares import GameShares, ShareArrays
from leaguemgr.league.records import Records
from leaguemgr.model.games import Game, tally
from leaguemgr.model.names import search_key
from leaguemgr.model.progress import watched
from leaguemgr.model.seasons import Season
from leaguemgr.storage.games import Selection

TIE_BREAKS = (
    "Ties go to more wins, then to points in games between those tied, then to fewer games."
)
PERFORMANCE_MARGIN = 400
"""A win counts as playing this far above the opponent, and a loss this far below."""


@dataclass
class SeasonRow:
    player_id: int
    player: str
    games: list[tuple[Game, float]] = field(default_factory=list)  # with the player's score
    closed: ShareArrays | None = None  # their rated games in the closed periods
    rank: int | None = None
    won: int = 0
    drawn: int = 0
    lost: int = 0
    points: float = 0.0
    nights: int = 0
    performance: float | None = None
    gained: float = 0.0

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def percentage(self) -> float:
        return 100 * (self.won + self.drawn / 2) / self.played


class SeasonTable(NamedTuple):
    season: Season
    list_id: int
    rows: list[SeasonRow]  # best first, then those with too few games
    shares: GameShares


def season_table(
    league: Records, season: Season, list_id: int, among: set[int] | None = None
) -> SeasonTable:
    calendar, names = league.calendar, league.players.names()
    # Whole periods, since a game's share of a change depends on the others in its period.
    since = calendar.start_of(season.first_day)
    until = calendar.end_of(season.last_day)
    all_games = list(league.games.each(Selection(None, since, until)))
    closed = league.club.closed_through or date.min
    rated = [game for game in all_games if game.list_id == list_id and game.date <= closed]
    shares = GameShares(league, list_id, rated)

    rows: dict[int, SeasonRow] = {}
    attended: defaultdict[int, set[date]] = defaultdict(set)
    for game in watched(all_games, len(all_games), "Working out the season", league.progress):
        if not within(season, game):
            continue
        for side, score in ((game.first, game.result.score), (game.second, 1 - game.result.score)):
            for player in side:
                if score or not game.result.forfeit:
                    attended[player].add(game.date)
                if game.list_id == list_id and (among is None or player in among):
                    if player not in rows:
                        rows[player] = SeasonRow(player, names[player])
                    rows[player].games.append((game, score))
    lines = shares.lines()
    first_day, last_day = np.datetime64(season.first_day), np.datetime64(season.last_day)
    _add_ratings(rows, lines.where((lines.date >= first_day) & (lines.date <= last_day)))
    for player, row in rows.items():
        scores = [score for _, score in row.games]
        row.won, row.drawn, row.lost = tally(scores)
        row.points = round(sum(points_for(season, score) for score in scores), 6)
        row.nights = len(attended[player])
    return SeasonTable(season, list_id, _ranked(list(rows.values()), season), shares)


def within(season: Season, game: Game) -> bool:
    return season.first_day <= game.date <= season.last_day


def points_for(season: Season, score: float) -> float:
    if score == 0.5:
        return season.draw_points
    return season.win_points if score > 0.5 else season.loss_points


def _add_ratings(rows: dict[int, SeasonRow], lines: ShareArrays) -> None:
    # In doubles, a stronger partner makes the same opponents an easier task.
    task = lines.opponent_rating + lines.own_rating - lines.side_rating
    performance = task + PERFORMANCE_MARGIN * (2 * lines.score - 1)
    players, starts, counts = np.unique(lines.player, return_index=True, return_counts=True)
    performances, gains = (np.add.reduceat(values, starts) for values in (performance, lines.share))
    columns = players, starts, starts + counts, performances / counts, gains
    for player, start, end, mean, gain in zip(*(each.tolist() for each in columns), strict=True):
        if row := rows.get(player):
            row.closed, row.performance, row.gained = lines.where(slice(start, end)), mean, gain


def _ranked(rows: list[SeasonRow], season: Season) -> list[SeasonRow]:
    level: defaultdict[tuple[bool, float, int], set[int]] = defaultdict(set)
    for row in rows:
        level[row.played < season.min_games, row.points, row.won].add(row.player_id)

    def standing(row: SeasonRow) -> tuple[bool, float, int, float, int]:
        too_few = row.played < season.min_games
        tied = level[too_few, row.points, row.won]
        between = sum(
            points_for(season, score)
            for game, score in (row.games if len(tied) > 1 else ())
            if tied.intersection(game.second if row.player_id in game.first else game.first)
        )
        return too_few, -row.points, -row.won, -round(between, 6), row.played

    keys = {row.player_id: standing(row) for row in rows}
    rows.sort(key=lambda row: (keys[row.player_id], search_key(row.player)))
    places: dict[tuple[bool, float, int, float, int], int] = {}
    for place, row in enumerate(rows, start=1):
        if row.played >= season.min_games:
            row.rank = places.setdefault(keys[row.player_id], place)
    return rows
