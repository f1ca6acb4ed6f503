"""A season's table, worked out from its games."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

import numpy as np

from leaguemgr.competition import tiebreaks
from leaguemgr.league.ratings.game_shares import GameShares, ShareArrays
from leaguemgr.league.records import Records
from leaguemgr.model.games import Game
from leaguemgr.model.names import search_key
from leaguemgr.model.progress import watched
from leaguemgr.model.results import tally
from leaguemgr.model.seasons import Season
from leaguemgr.rating.values import Floats
from leaguemgr.storage.selection import Selection

TIE_BREAKS = (tiebreaks.WINS, tiebreaks.HEAD_TO_HEAD, tiebreaks.FEWER_GAMES)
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
    # A game's share of a change depends on the others in its period, so those just before the
    # season are rated too. Those just after it aren't, or they would alter a finished season.
    since = calendar.start_of(season.first_day)
    all_games = list(league.games.each(Selection(None, since, season.last_day)))
    closed = league.club.closed_through or date.min
    rated = [game for game in all_games if game.list_id == list_id and game.date <= closed]
    shares = GameShares(league, list_id, rated)

    played: defaultdict[int, list[tuple[Game, float]]] = defaultdict(list)
    attended: defaultdict[int, set[date]] = defaultdict(set)
    for game in watched(all_games, len(all_games), "Working out the season", league.progress):
        if not within(season, game):
            continue
        day, result, counts = game.date, game.result, game.list_id == list_id
        for index, side in enumerate(game.sides):
            score = result.outcome(index)
            for player in side:
                if score or not result.forfeit:
                    attended[player].add(day)
                if counts:
                    played[player].append((game, score))
    rows = {
        player: SeasonRow(player, names[player], games)
        for player, games in played.items()
        if among is None or player in among
    }
    lines = shares.arrays()
    first_day, last_day = np.datetime64(season.first_day), np.datetime64(season.last_day)
    _add_ratings(rows, lines.where((lines.date >= first_day) & (lines.date <= last_day)))
    for player, row in rows.items():
        scores = [score for _, score in row.games]
        row.won, row.drawn, row.lost = tally(scores)
        row.points = round(_points(season, row), 6)
        row.nights = len(attended[player])
    return SeasonTable(season, list_id, _ranked(list(rows.values()), season), shares)


def is_over(league: Records, season: Season) -> bool:
    return (
        league.today > season.last_day
        or (league.club.closed_through or date.min) >= season.last_day
    )


def last_whole_period(league: Records, season: Season) -> int:
    """The last to end by the season's last day, since the next can hold later games."""
    return league.calendar.number(season.last_day + timedelta(days=1)) - 1


def within(season: Season, game: Game) -> bool:
    return season.first_day <= game.date <= season.last_day


def _points(season: Season, row: SeasonRow) -> float:
    if season.place_points:
        return sum(
            season.points_from(game.result, game.side_of(row.player_id)) for game, _ in row.games
        )
    return (
        row.won * season.win_points + row.drawn * season.draw_points + row.lost * season.loss_points
    )


def _add_ratings(rows: dict[int, SeasonRow], lines: ShareArrays) -> None:
    # In doubles, a stronger partner makes the same opponents an easier task.
    task = lines.opponent_rating + lines.own_rating - lines.side_rating
    performance = task + PERFORMANCE_MARGIN * (2 * lines.score - 1)
    players, starts, counts = np.unique(lines.player, return_index=True, return_counts=True)
    weight = _one_for_each_game(lines)
    performances, games, gains = (
        np.add.reduceat(values, starts) for values in (performance * weight, weight, lines.share)
    )
    columns = players, starts, starts + counts, performances / games, gains
    for player, start, end, mean, gain in zip(*(each.tolist() for each in columns), strict=True):
        if row := rows.get(player):
            row.closed, row.performance, row.gained = lines.where(slice(start, end)), mean, gain


def _one_for_each_game(lines: ShareArrays) -> Floats:
    """Weights by which a race counts as one game, however many comparisons it makes."""
    begins = (np.diff(lines.game, prepend=-1) != 0) | (np.diff(lines.player, prepend=-1) != 0)
    game = begins.cumsum()
    weights: Floats = 1 / np.bincount(game)[game]
    return weights


def _ranked(rows: list[SeasonRow], season: Season) -> list[SeasonRow]:
    by_id = {row.player_id: row for row in rows}
    ordered: list[SeasonRow] = []
    for qualified in (True, False):
        entries = [_entry(r, season) for r in rows if (r.played >= season.min_games) == qualified]
        for level in tiebreaks.in_order(entries, TIE_BREAKS):
            rank = len(ordered) + 1 if qualified else None
            for row in sorted(map(by_id.__getitem__, level), key=lambda r: search_key(r.player)):
                row.rank = rank
                ordered.append(row)
    return ordered


def _entry(row: SeasonRow, season: Season) -> tiebreaks.TableEntry:
    def points_against(tied: Collection[int]) -> float:
        rivals = set(tied) - {row.player_id}
        return sum(
            _points_against(season, game, game.side_of(row.player_id), game.sides.index(side))
            for game, _ in row.games
            for side in game.sides
            if not rivals.isdisjoint(side) and row.player_id not in side
        )

    return tiebreaks.TableEntry(row.player_id, row.points, row.won, row.played, points_against)


def _points_against(season: Season, game: Game, own: int, other: int) -> float:
    """Among several sides, finishing ahead of one counts as beating it, whoever won the game."""
    if (score := game.result.between(own, other)) is None:
        return 0
    # A season scored by place alone may give nothing for a win.
    if game.result.placings and season.win_points <= season.loss_points:
        return score
    return season.points_for(score)
