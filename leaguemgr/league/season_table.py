"""A season's table, worked out from its games."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date
from statistics import fmean
from typing import NamedTuple

from leaguemgr.league.ledger import Account, Ledger
from leaguemgr.league.records import Records
from leaguemgr.model.games import Game
from leaguemgr.model.names import search_key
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
    accounts: list[Account] = field(default_factory=list)  # of the closed periods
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
        return len(self.games)

    @property
    def percentage(self) -> float:
        return 100 * (self.won + self.drawn / 2) / self.played


class SeasonTable(NamedTuple):
    season: Season
    list_id: int
    rows: list[SeasonRow]  # best first, then those with too few games
    ledger: Ledger


def season_table(
    league: Records, season: Season, list_id: int, among: set[int] | None = None
) -> SeasonTable:
    calendar, names = league.calendar, league.players.names()
    # Whole periods, since a game's share of a change depends on the others in its period.
    since = calendar.start(calendar.number(season.first_day))
    until = calendar.end(calendar.number(season.last_day))
    all_games = list(league.games.each(Selection(None, since, until)))
    ledger = Ledger(league, list_id, [game for game in all_games if game.list_id == list_id])

    rows: dict[int, SeasonRow] = {}
    attended: defaultdict[int, set[date]] = defaultdict(set)
    for game in all_games:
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
    closed = league.last_closed
    for player, row in rows.items():
        row.nights = len(attended[player])
        _fill_in(row, season, ledger.accounts(player), closed)
    return SeasonTable(season, list_id, _ranked(list(rows.values()), season), ledger)


def within(season: Season, game: Game) -> bool:
    return season.first_day <= game.date <= season.last_day


def points_for(season: Season, score: float) -> float:
    if score == 0.5:
        return season.draw_points
    return season.win_points if score > 0.5 else season.loss_points


def _fill_in(row: SeasonRow, season: Season, accounts: list[Account], closed: int | None) -> None:
    scores = [score for _, score in row.games]
    row.won, row.drawn = sum(score > 0.5 for score in scores), scores.count(0.5)
    row.lost = row.played - row.won - row.drawn
    row.points = round(sum(points_for(season, score) for score in scores), 6)
    accounts = [
        account._replace(lines=lines)
        for account in accounts
        if (lines := [line for line in account.lines if within(season, line.game)])
    ]
    if accounts:
        # In doubles, a stronger partner makes the same opponents an easier task.
        row.performance = fmean(
            line.opponent_rating
            + (line.own_rating - line.side_rating)
            + PERFORMANCE_MARGIN * (2 * line.score - 1)
            for account in accounts
            for line in account.lines
        )
    row.accounts = [a for a in accounts if closed is not None and a.period <= closed]
    row.gained = sum((line.share for account in row.accounts for line in account.lines), 0.0)


def _ranked(rows: list[SeasonRow], season: Season) -> list[SeasonRow]:
    level: defaultdict[tuple[bool, float, int], set[int]] = defaultdict(set)
    for row in rows:
        level[row.played < season.min_games, row.points, row.won].add(row.player_id)

    def standing(row: SeasonRow) -> tuple[bool, float, int, float, int]:
        too_few = row.played < season.min_games
        tied = level[too_few, row.points, row.won]
        between = sum(
            points_for(season, score)
            for game, score in row.games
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
