"""Forecasting a list's games under other settings, and scoring the forecasts."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple, Self

import numpy as np

from leaguemgr.league.ratings import replay
from leaguemgr.league.ratings.margins import under_margin
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.players import Start
from leaguemgr.model.progress import Progress
from leaguemgr.model.settings import Settings
from leaguemgr.rating import scoring
from leaguemgr.rating.scoring import Past
from leaguemgr.rating.values import Floats
from leaguemgr.storage import rated_games
from leaguemgr.storage.rated_games import RatedGames
from leaguemgr.storage.selection import Selection

LEAST_GAIN = 0.0005
"""In log-loss. Any less doesn't matter."""

# Copies of the players rated at once: more would outgrow the processor's cache.
_PLAYERS_AT_ONCE = 20_000


class Evidence(NamedTuple):
    """All that tuning needs from the file, so that it can run without holding it."""

    list_name: str
    settings: Settings
    rated: RatedGames
    starts: Mapping[int, Start]
    id_limit: int

    @classmethod
    def of(cls, league: Records, list_id: int) -> Self:
        name = league.list_with_id(list_id).name
        starts, settings = league.players.starts(list_id), league.club.settings(list_id)
        scored = rated_games.have_figures(league.file.db, Selection(list_id, rated_only=True))
        rated = league.games.rated(list_id, None, None, points=scored or bool(settings.margin))
        if len(rated.games) < 2:
            raise LeagueError(f"{name} needs some rated games before its ratings can be checked.")
        return cls(name, settings, rated, starts, league.players.id_limit())


class Loss(NamedTuple):
    """Mean log-loss on each half of the games."""

    earlier: float
    later: float


class Trials:
    _EXPECTED_REPLAYS, _MORE_FOR_MARGINS = 60, 45

    def __init__(self, evidence: Evidence, progress: Progress) -> None:
        self._evidence, self._progress, self._forecast = evidence, progress, 0
        games = evidence.rated.games
        self._comparisons = games.comparisons(~evidence.rated.neutral)
        self._game = games.origins.game
        # A game's log-loss is the mean over its comparisons.
        self._part_of_game = 1 / np.bincount(self._game)[self._game]
        self._earlier_games = len(games) // 2
        self.half = int(self._game.searchsorted(self._earlier_games))
        self.later_scores = self._comparisons.score[self.half :]
        self._rated_scores = cache(self._scores_under)
        self.tried: dict[Settings, Loss] = {}

    def best_of(self, candidates: Sequence[Settings]) -> Settings:
        """The first candidate stays unless another does noticeably better."""
        new = [settings for settings in dict.fromkeys(candidates) if settings not in self.tried]
        at_once = max(1, _PLAYERS_AT_ONCE // self._evidence.id_limit)
        for start in range(0, len(new), at_once):
            batch = new[start : start + at_once]
            self.tried.update(
                zip(batch, self._score(self.forecasts(batch), len(batch)), strict=True)
            )
        best = min(candidates, key=lambda settings: self.tried[settings].earlier)
        gain = self.tried[candidates[0]].earlier - self.tried[best].earlier
        return best if gain > LEAST_GAIN else candidates[0]

    def forecasts(self, batch: Sequence[Settings]) -> Iterator[Floats]:
        *_, given, id_limit = self._evidence
        starts = [replay.starts_under(settings, given, id_limit) for settings in batch]
        engines = [settings.engine for settings in batch]
        margins = [settings.margin for settings in batch]
        scores = list(map(self._rated_scores, margins)) if any(margins) else []
        past = self._past(batch[0])
        return self._reporting(scoring.glicko_forecasts(engines, starts, past, scores))

    def later_losses(self, forecasts: Floats) -> Floats:
        """By game, from the forecasts of the later half's comparisons."""
        later = slice(self.half, None)
        losses = scoring.log_loss(forecasts, self.later_scores) * self._part_of_game[later]
        return np.bincount(self._game[later] - self._earlier_games, losses)  # type: ignore[return-value]

    def elo(self, ks: Sequence[float]) -> dict[float, Loss]:
        _, settings, _, given, id_limit = self._evidence
        start = replay.starts_under(settings, given, id_limit).rating
        forecasts = scoring.elo_forecasts(ks, start, self._past(settings))
        forecasts = self._reporting(forecasts)
        return dict(zip(ks, self._score(forecasts, len(ks)), strict=True))

    def _scores_under(self, margin: float) -> Floats:
        rated = self._evidence.rated
        return under_margin(rated.games, rated.points, margin).comparisons().score

    def _reporting(self, periods: Iterator[Floats]) -> Iterator[Floats]:
        for forecasts in periods:
            self._forecast += forecasts.size
            more = 0 if self._evidence.rated.points is None else self._MORE_FOR_MARGINS
            share = self._forecast / len(self._game) / (self._EXPECTED_REPLAYS + more)
            self._progress("Replaying the games", min(share, 1))
            yield forecasts

    def _past(self, settings: Settings) -> Past:
        period = settings.calendar.numbers(self._evidence.rated.date)
        return Past(period[self._game], self._comparisons)

    def _score(self, forecasts: Iterable[Floats], count: int) -> list[Loss]:
        totals, done = np.zeros((2, count)), 0
        for period in forecasts:
            these = slice(done, done + period.shape[1])
            losses = scoring.log_loss(period, self._comparisons.score[these])
            losses *= self._part_of_game[these]
            split = max(0, self.half - done)
            totals += losses[:, :split].sum(axis=1), losses[:, split:].sum(axis=1)
            done += period.shape[1]
        # Settings under which the ratings run away are as bad as can be.
        games = self._earlier_games, len(self._evidence.rated.games) - self._earlier_games
        means = np.nan_to_num(totals.T / games, nan=99.0)
        return [Loss(*pair) for pair in means.tolist()]
